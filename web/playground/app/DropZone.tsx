import { useEffect, useState } from "preact/hooks";
import { dropped } from "../files/gather";
import { t } from "../text";
import type { App } from "./app";

/** Takes files that are dropped anywhere on the page. */
export function DropZone({ app }: { app: App }) {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", act: (transfer: DataTransfer) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on("dragover", () => setIsOver(true));
    on("dragleave", () => setIsOver(false));
    on("drop", (transfer) => {
      setIsOver(false);
      void app.open(dropped(transfer));
    });
    return () => listening.abort();
  }, [app]);
  return isOver ? <div class="drop-zone">{t.value.level.drop}</div> : null;
}
