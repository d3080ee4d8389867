import { computed } from "@preact/signals";
import { language } from "../state/preferences";
import { en } from "./en";
import { ja } from "./ja";

/** The page's texts in the language in force. */
export const t = computed(() => (language.value === "ja" ? ja : en));

/** The text for a name that the toolkit supplies, or the name itself if the page has none. */
export function wordFor(words: Readonly<Record<string, string>>, name: string): string {
  return (Object.hasOwn(words, name) && words[name]) || name;
}

/** A number to four significant digits or to the nearest whole, as it could be typed back in. */
export function figure(value: number): string {
  return String(Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}
