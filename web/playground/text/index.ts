import { computed, effect } from "@preact/signals";
import { speakAsPage } from "hangtime/page";
import { language } from "../state/preferences";
import { en } from "./en";
import { ja } from "./ja";

/** The page's texts in the language in force. */
export const t = computed(() => (language.value === "ja" ? ja : en));

/** What the page calls each option of a calculator and each key of a profile. */
const labels = computed(() => ({
  ...t.value.options,
  ...Object.fromEntries(Object.entries(t.value.keys).map(([name, [label]]) => [name, label])),
}));

/** Keeps the toolkit's own messages in the page's language. */
export function speakInStep(): void {
  effect(() => speakAsPage(language.value, labels.value));
}

/** An answer of the toolkit's, which a signal that reads it asks for again in another language. */
export function inLanguage<T>(ask: () => T): T {
  void language.value;
  return ask();
}

/** The text for a name that the toolkit supplies, or the name itself if the page has none. */
export function wordFor(words: Readonly<Record<string, string>>, name: string): string {
  return (Object.hasOwn(words, name) && words[name]) || name;
}

/** A number to four significant digits or to the nearest whole, as it could be typed back in. */
export function figure(value: number): string {
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}
