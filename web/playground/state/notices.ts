import { signal } from "@preact/signals";

/** A new notice takes the place of the one on its topic. */
type Topic = "files" | "link" | "earlier" | "storage" | "watch";

/** Something to say that concerns no one field. Its words are asked for anew in each language. */
export interface Notice {
  readonly topic: Topic;
  readonly text: () => string;
  readonly isBad?: boolean;
  /** Taking it closes the notice. */
  readonly action?: { readonly label: () => string; readonly run: () => void };
  readonly onClose?: () => void;
}

export const notices = signal<readonly Notice[]>([]);

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter(({ topic }) => topic !== notice.topic), notice];
}

export function withdraw(topic: Topic): void {
  const others = notices.peek().filter((notice) => notice.topic !== topic);
  if (others.length < notices.peek().length) notices.value = others;
}
