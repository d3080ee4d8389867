import { choose } from "../files/gather";
import { chosenLanguage, chosenTheme, language, theme } from "../state/preferences";
import { t } from "../text";
import { Button, IconButton } from "../ui/Button";
import type { App } from "./app";

export function TopBar({ app }: { app: App }) {
  const { history, level } = app.bench;
  const { bar } = t.value;
  const otherLanguage = language.value === "en" ? "ja" : "en";
  const otherTheme = theme.value === "light" ? "dark" : "light";
  return (
    <header class="bar">
      <h1 class="brand">
        <svg viewBox="0 0 32 26" aria-hidden="true">
          <path
            d="M2 23C4 15 7 10 10 8M22 8c3 2 6 7 8 15"
            fill="none"
            stroke="currentColor"
            stroke-width="2.4"
            stroke-linecap="round"
            stroke-dasharray="0 4.6"
          />
          <rect x="11" y="1" width="10" height="11" rx="3.5" fill="var(--accent)" />
        </svg>
        hangtime
      </h1>
      <div class="level-name" aria-busy={app.opening.value > 0}>
        <p>{level.value.name}</p>
        <Button
          icon="file"
          title={t.value.level.openHint}
          onClick={() => app.open(choose("files"))}
        >
          {bar.open}
        </Button>
      </div>
      <IconButton
        icon="undo"
        label={bar.undo}
        shortcut="Ctrl+Z"
        disabled={!history.canUndo.value}
        onClick={() => history.undo()}
      />
      <IconButton
        icon="redo"
        label={bar.redo}
        shortcut="Ctrl+Shift+Z"
        disabled={!history.canRedo.value}
        onClick={() => history.redo()}
      />
      <button
        type="button"
        class="button quiet"
        lang={otherLanguage}
        onClick={() => (chosenLanguage.value = otherLanguage)}
      >
        {otherLanguage === "ja" ? "日本語" : "English"}
      </button>
      <IconButton
        icon={otherTheme === "dark" ? "moon" : "sun"}
        label={bar.themes[otherTheme]}
        onClick={() => (chosenTheme.value = otherTheme)}
      />
    </header>
  );
}
