import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";

/** A choice that outlives the page. The first of `choices` is the default. */
function preference<const T extends string>(name: string, ...choices: [T, ...T[]]): Signal<T> {
  const key = `hangtime.${name}`;
  const saved = ifAllowed(() => localStorage.getItem(key));
  const choice = signal(choices.find((each) => each === saved) ?? choices[0]);
  let stored = choice.value;
  effect(() => {
    if (choice.value === stored) return;
    stored = choice.value;
    ifAllowed(() => localStorage.setItem(key, stored));
  });
  return choice;
}

/** Sandboxed frames, as game-hosting sites use, throw at any touch of storage. */
function ifAllowed<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

export const chosenLanguage = preference("language", "auto", "en", "ja");
export const chosenTheme = preference("theme", "auto", "light", "dark");
export const chosenUnit = preference("unit", "auto", "px", "tiles", "m", "frame");

export const layers = {
  trail: preference("trail", "on", "off"),
  arc: preference("arc", "on", "off"),
  ghost: preference("ghost", "on", "off"),
  marks: preference("marks", "on", "off"),
  /** Over a level's own art. Without art, the collision is all that there is to draw. */
  collision: preference("collision", "on", "off"),
};

const prefersDark = media("(prefers-color-scheme: dark)");
export const prefersStillness = media("(prefers-reduced-motion: reduce)");

const browserLanguage = navigator.languages
  .map((tag) => tag.slice(0, 2))
  .find((code) => code === "en" || code === "ja");

export const language = computed(() =>
  chosenLanguage.value === "auto" ? (browserLanguage ?? "en") : chosenLanguage.value,
);

export const theme = computed(() => {
  if (chosenTheme.value !== "auto") return chosenTheme.value;
  return prefersDark.value ? "dark" : "light";
});
