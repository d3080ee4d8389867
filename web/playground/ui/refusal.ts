import { useLayoutEffect, useState } from "preact/hooks";
import { attempt } from "../state/problem";

/** Why the last change to `subject` was refused. It is forgotten once `subject` changes. */
export function useRefusal(subject: unknown) {
  const [reason, setReason] = useState<string>();
  useLayoutEffect(() => setReason(undefined), [subject]);
  return {
    reason,
    forget: () => setReason(undefined),
    /** Makes a change that may throw, and tells whether it was taken. */
    tryTo(change: () => void): boolean {
      const { problem } = attempt(change);
      setReason(problem);
      return problem === undefined;
    },
  };
}
