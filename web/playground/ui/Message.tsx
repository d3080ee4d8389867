import { t } from "../text";

const WARNINGS_SHOWN = 2;

/** A sentence of the toolkit's, with what it quotes between backticks set as code. */
export function Prose({ text }: { text: string }) {
  return text
    .split(/`([^`\n]+)`/)
    .map((part, index) => (index % 2 === 0 ? part : <code key={index}>{part}</code>));
}

/** Why something was refused. */
export function Problem({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <p class="message bad" role="alert">
      <Prose text={text} />
    </p>
  );
}

/** The first few, with the rest folded away so that they bury no control. */
export function Warnings({ texts }: { texts: readonly string[] }) {
  const messages = [...new Set(texts)].map((text) => (
    <p key={text} class="message">
      <Prose text={text} />
    </p>
  ));
  const rest = messages.splice(WARNINGS_SHOWN);
  return (
    <>
      {messages}
      {rest.length > 0 && (
        <details class="more">
          <summary>{t.value.common.andMore(rest.length)}</summary>
          <div class="stack">{rest}</div>
        </details>
      )}
    </>
  );
}
