import { HangtimeError } from "hangtime";

/** Why something was refused, with the place and the fix where they are known. */
export function describe(error: unknown): string {
  if (!(error instanceof HangtimeError)) {
    return error instanceof Error ? error.message : String(error);
  }
  const { file, line, column, message, help } = error;
  const place = file && !message.includes(file) && [file, line, column].filter(Boolean).join(":");
  return [place ? `${place}: ${message}` : message, help].filter(Boolean).join("\n");
}

export type Tried<T> =
  | { value: T; problem?: undefined }
  | { value?: undefined; problem: string; key?: string };

/** The result of an action that the toolkit may refuse, or why it did. */
export function attempt<T>(action: () => T): Tried<T> {
  try {
    return { value: action() };
  } catch (error) {
    return {
      problem: describe(error),
      key: error instanceof HangtimeError ? error.key : undefined,
    };
  }
}
