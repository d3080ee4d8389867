import { useEffect, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./Button";

/** Copies some text, and says whether that worked. */
export function CopyButton({ text, label }: { text: string; label: string }) {
  const [result, setResult] = useState<"copied" | "notCopied">();
  useEffect(() => {
    const timer = setTimeout(() => setResult(undefined), 2500);
    return () => clearTimeout(timer);
  }, [result]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setResult("copied");
    } catch {
      setResult("notCopied");
    }
  }

  return (
    <Button icon={result === "copied" ? "tick" : "copy"} aria-live="polite" onClick={copy}>
      {result ? t.value.common[result] : label}
    </Button>
  );
}
