/** Bad input. The message says what is wrong, and the other fields say where, if that is known. */
export class HangtimeError extends Error {
  override readonly name = "HangtimeError";
  /** The profile key, such as `jump.height`, or the option that is at fault. */
  declare readonly key?: string;
  /** The file at fault, which may be one that a level refers to. */
  declare readonly file?: string;
  /** The line in that file, from 1. */
  declare readonly line?: number;
  /** The column in that line, from 1. */
  declare readonly column?: number;
  /** What to do about it, where the message does not say. */
  declare readonly help?: string;
  /** The paths that a level refers to and that were not supplied. */
  declare readonly missing?: readonly string[];
}
