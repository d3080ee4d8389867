import type { ComponentChildren } from "preact";
import { plainAddress } from "../state/link";
import { notice } from "../state/startup";
import { t } from "../text";
import { Button, IconButton } from "../ui/Button";
import type { App } from "./app";

/** What concerns no one field: a file that was refused, and where the work came from. */
export function Notices({ app }: { app: App }) {
  const { problem, waiting } = app.library;
  const request = waiting.value;
  const { notices } = t.value;
  const now = notice.value;
  const dismiss = () => (notice.value = undefined);
  return (
    <>
      {problem.value && (
        <Notice
          isBad
          text={`${notices.badFile}\n${problem.value}`}
          onClose={() => (problem.value = waiting.value = undefined)}
        >
          {request && (
            <Button
              onClick={() => {
                if (app.library.open(request, { allow_missing: true })) app.tab.value = "level";
              }}
            >
              {notices.openAnyway}
            </Button>
          )}
        </Notice>
      )}
      {now && (
        <Notice
          isBad={"problem" in now}
          text={"problem" in now ? `${notices[now.kind]}\n${now.problem}` : notices[now.kind]}
          onClose={dismiss}
        >
          {now.kind === "shared" && (
            <Button onClick={() => location.assign(plainAddress())}>{notices.backToMine}</Button>
          )}
          {now.kind === "earlier" && (
            <Button
              onClick={() => {
                app.bench.change(now.work);
                dismiss();
              }}
            >
              {notices.restore}
            </Button>
          )}
        </Notice>
      )}
    </>
  );
}

function Notice(props: {
  text: string;
  isBad: boolean;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  return (
    <div class={props.isBad ? "notice bad" : "notice"} role={props.isBad ? "alert" : "status"}>
      <p>{props.text}</p>
      {props.children}
      <IconButton icon="close" label={t.value.common.close} onClick={props.onClose} />
    </div>
  );
}
