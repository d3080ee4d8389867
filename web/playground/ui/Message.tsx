/** Why something was refused. */
export function Problem({ text }: { text: string | undefined }) {
  if (!text) return null;
  return (
    <p class="message bad" role="alert">
      {text}
    </p>
  );
}

export function Warnings({ texts }: { texts: readonly string[] }) {
  return (
    <>
      {[...new Set(texts)].map((text) => (
        <p key={text} class="message" lang="en">
          {text}
        </p>
      ))}
    </>
  );
}
