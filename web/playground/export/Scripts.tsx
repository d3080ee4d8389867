import { signal } from "@preact/signals";
import {
  exportScripts,
  type ScriptOptions,
  type ScriptStyle,
  type ScriptTarget,
  type TextFile,
} from "hangtime";
import { download } from "../files/download";
import { attempt } from "../state/problem";
import type { Workbench } from "../state/work";
import { t } from "../text";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Icon } from "../ui/Icon";
import { Problem, Warnings } from "../ui/Message";
import { Section } from "../ui/Section";
import { Segments } from "../ui/Segments";

const TARGETS: Record<ScriptTarget, string> = {
  godot: "Godot",
  unity: "Unity",
  phaser: "Phaser",
  js: "JavaScript",
};

// Outside the component, so that they survive a visit to another tab.
const target = signal<ScriptTarget>("godot");
const style = signal<ScriptStyle>("full");
const pixelsPerUnit = signal("");

/** The tuning as a movement script for an engine. */
export function Scripts({ bench }: { bench: Workbench }) {
  const words = t.value.scripts;
  const profile = bench.profile.value;
  const isUnity = target.value === "unity";
  const hasStyles = target.value !== "phaser";
  const options: ScriptOptions = {
    style: hasStyles ? style.value : "full",
    ...(isUnity && pixelsPerUnit.value.trim() && { pixels_per_unit: pixelsPerUnit.value }),
  };
  const { value: scripts, problem } = attempt(() => exportScripts(target.value, profile, options));
  return (
    <Section title={words.title} hint={options.style === "plain" ? words.plainHint : words.hint}>
      <Segments
        label={words.engine}
        options={Object.keys(TARGETS) as ScriptTarget[]}
        chosen={target.value}
        nameOf={(name) => TARGETS[name]}
        onChoose={(name) => (target.value = name)}
      />
      {hasStyles && (
        <Segments
          label={words.style}
          options={["full", "plain"] as const}
          chosen={style.value}
          nameOf={(name) => words.styles[name]}
          onChoose={(name) => (style.value = name)}
        />
      )}
      {isUnity && (
        <label class="row size">
          <span class="label">{t.value.options.pixels_per_unit}</span>
          <input
            type="text"
            value={pixelsPerUnit}
            onInput={(event) => (pixelsPerUnit.value = event.currentTarget.value)}
          />
        </label>
      )}
      <Problem text={problem} />
      <Warnings texts={scripts?.warnings ?? []} />
      {scripts?.files.map((file) => (
        <Script key={file.name} file={file} />
      ))}
      <p class="hint">{words.caveat}</p>
    </Section>
  );
}

function Script({ file: { name, text } }: { file: TextFile }) {
  return (
    <div class="script">
      <details>
        <summary>
          <code>{name}</code>
          <Icon name="down" />
        </summary>
        <pre tabIndex={0}>{text}</pre>
      </details>
      <div class="buttons">
        <Button
          icon="download"
          aria-label={`${t.value.export.download}: ${name}`}
          onClick={() => download(name, text)}
        >
          {t.value.export.download}
        </Button>
        <CopyButton text={text} label={t.value.common.copy} />
      </div>
    </div>
  );
}
