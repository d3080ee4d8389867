import { exportGame } from "hangtime/page";
import { useState } from "preact/hooks";
import type { App } from "../app/app";
import { download } from "../files/download";
import { choose } from "../files/gather";
import { linkTo } from "../state/link";
import { attempt } from "../state/problem";
import { t } from "../text";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Problem } from "../ui/Message";
import { Section } from "../ui/Section";
import { Scripts } from "./Scripts";

export function ExportPanel({ app }: { app: App }) {
  const words = t.value.export;
  const link = linkTo(app.bench.profile.value);
  return (
    <>
      <Section title="hangtime.toml" hint={words.profileHint}>
        <div class="buttons">
          <Button
            primary
            icon="download"
            onClick={() => download("hangtime.toml", app.bench.toToml())}
          >
            {words.download}
          </Button>
          <Button icon="file" onClick={() => app.open(choose("files"))}>
            {words.open}
          </Button>
        </div>
      </Section>
      <Scripts bench={app.bench} />
      <GameExport app={app} />
      <Section
        title={words.link}
        hint={location.protocol === "file:" ? words.localLinkHint : words.linkHint}
      >
        <div class="row">
          <input
            type="text"
            class="wide"
            readOnly
            aria-label={words.link}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <CopyButton text={link} label={t.value.common.copy} />
        </div>
      </Section>
    </>
  );
}

function GameExport({ app: { bench, page } }: { app: App }) {
  const words = t.value.export;
  const [problem, setProblem] = useState<string>();

  function save(format: "html" | "zip") {
    const [level, profile] = [bench.level.value, bench.profile.value];
    const name = level.name.match(/[\p{L}\p{N}_]+/gu)?.join("-") ?? "game";
    setProblem(
      attempt(() => download(`${name}.${format}`, exportGame(page, level, profile, format)))
        .problem,
    );
  }

  return (
    <Section title={words.game} hint={words.gameHint}>
      {bench.level.value.goals.length === 0 && <p class="message">{words.noGoal}</p>}
      <div class="buttons">
        <Button icon="download" onClick={() => save("html")}>
          {words.gameHtml}
        </Button>
        <Button icon="download" onClick={() => save("zip")}>
          {words.gameZip}
        </Button>
      </div>
      <Problem text={problem} />
    </Section>
  );
}
