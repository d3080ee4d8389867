/** Why something was refused. */
export function Problem({ text, id }: { text: string | undefined; id?: string }) {
  if (!text) return null;
  return (
    <p class="message bad" role="alert" id={id}>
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
