import { Level, type LevelSource } from "hangtime";
import { mainLevel } from "hangtime/page";
import { areSameBytes } from "./plain";

/** A level's file as it was read, and the level in it that is shown. */
export interface OpenFile {
  /** With only the files that its levels were read from. */
  readonly source: LevelSource;
  readonly levels: readonly [Level, ...Level[]];
  readonly level: Level;
}

/** Shows the level of this name, or else the one that the command line would take. */
export function openFile(source: LevelSource, name?: string): OpenFile {
  const levels = Level.read(source);
  // The levels of one file share their files.
  return showing({ source: { ...source, files: levels[0].source().files }, levels }, name);
}

export function showing(file: Omit<OpenFile, "level">, name: string | undefined): OpenFile {
  const level = file.levels.find((each) => each.name === name) ?? mainLevel(file.levels);
  return { ...file, level };
}

let demo: LevelSource | undefined;
let demoWorld: LevelSource | undefined;

export function demoSource(): LevelSource {
  return (demo ??= Level.demo().source());
}

export function demoWorldSource(): LevelSource {
  return (demoWorld ??= Level.demoWorld().source());
}

export function isDemo({ path, files }: LevelSource): boolean {
  return path === demoSource().path && areSameBytes(files[path], demoSource().files[path]);
}

/** Whether a file is one that the page names and edits itself. */
export function isPainting(path: string | undefined): path is string {
  return /^painted(-\d+)?\.txt$/.test(path ?? "");
}
