import { type Notice, notices, withdraw } from "../state/notices";
import { t } from "../text";
import { Button, IconButton } from "../ui/Button";

/** What concerns no one field: a file that was refused, and where the work came from. */
export function Notices() {
  return notices.value.map((notice) => <Line key={notice.topic} notice={notice} />);
}

function Line({ notice: { topic, text, isBad, action, onClose } }: { notice: Notice }) {
  const close = () => {
    withdraw(topic);
    onClose?.();
  };
  return (
    <div class={isBad ? "notice bad" : "notice"} role={isBad ? "alert" : "status"}>
      <p>{text()}</p>
      {action && (
        <Button
          onClick={() => {
            close();
            action.run();
          }}
        >
          {action.label()}
        </Button>
      )}
      <IconButton icon="close" label={t.value.common.close} onClick={close} />
    </div>
  );
}
