import type { Language } from "hangtime";
import { readProject } from "hangtime/page";
import { notify, withdraw } from "../state/notices";
import { language } from "../state/preferences";
import { attempt } from "../state/problem";
import { t } from "../text";
import type { Keeper } from "./keeper";

const INTERVAL_MS = 250;
const INTERVAL_WHILE_STOPPED_MS = 2000;

/** What `hangtime play --watch` serves at `project.json`. */
interface News {
  /** The last project that could be read. */
  readonly project: string;
  /** Why the files cannot be read as they are now. */
  readonly problem: Readonly<Record<Language, string>> | null;
}

/** Keeps the work in step with the command that serves this page, for as long as the page is open. */
export async function watch(keeper: Keeper, firstText: string): Promise<never> {
  const { id } = readProject(firstText);
  let [text, tag, isStopped] = [firstText, "", false];

  function hear({ project: nextText, problem }: News): boolean {
    const project = readProject(nextText);
    // The command has been stopped, and one for another project has its port.
    if (project.id !== id) return false;
    const refusal = nextText === text ? undefined : attempt(() => keeper.follow(project)).problem;
    text = nextText;
    const reason = () => problem?.[language.value] ?? refusal;
    if (!reason()) withdraw("watch");
    else {
      notify({
        topic: "watch",
        isBad: true,
        text: () => `${t.value.notices.badEdit}\n${reason()}`,
      });
    }
    return true;
  }

  async function ask(): Promise<boolean> {
    const response = await fetch("project.json", { headers: { "If-None-Match": tag } });
    if (response.status === 304) return true;
    const isOurs = response.ok && hear((await response.json()) as News);
    tag = response.headers.get("ETag") ?? "";
    return isOurs;
  }

  for (;;) {
    const isServed = await ask().catch(() => false);
    if (!isServed) tag = "";
    if (!isServed && !isStopped) notify({ topic: "watch", text: () => t.value.notices.unwatched });
    isStopped = !isServed;
    const wait = isStopped ? INTERVAL_WHILE_STOPPED_MS : INTERVAL_MS;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
