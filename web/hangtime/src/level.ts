import * as wasm from "../wasm/hangtime.js";
import { ask, call, json } from "./boundary.js";
import { lendFiles, takeFiles } from "./files.js";
import type {
  Block,
  Files,
  LevelReport,
  LevelSettings,
  LevelSource,
  Place,
  Platform,
} from "./level-types.js";
import { Profile } from "./profile.js";
import type { Point, Rect } from "./values.js";

interface Outline {
  readonly name: string;
  readonly y_axis: "down" | "up";
  readonly bounds: Rect;
  readonly tile_size: Point;
  readonly start: Point | null;
  readonly platforms: readonly Platform[];
  readonly goals: readonly Place[];
  readonly pickups: readonly Place[];
  readonly forbidden: readonly Place[];
}

/**
 * Collision, a start and places to reach, in the editor's pixels with y down. It never changes.
 * A Unity scene is in Unity's units, and y is down here too; see {@link Level.yAxis}.
 *
 * @example
 * ```ts
 * const level = Level.fromGrid("S...G\n##.##");
 * const [cave] = Level.read({ path: "cave.tmx", files: { "cave.tmx": map, "rock.tsx": tileset } });
 * ```
 */
export class Level {
  /** @internal */
  readonly raw: wasm.Level;
  readonly name: string;
  /**
   * Which way y points in the level's editor, and so in its settings and in reports. It is `up` for a
   * Unity scene. In this class and in `Character`, y always points down.
   */
  readonly yAxis: "down" | "up";
  /** The box that the level covers. Its sides are walls, and its top and bottom are open. */
  readonly bounds: Rect;
  /** The width and height of a tile, in px. */
  readonly tileSize: Point;
  /** Where the middle of the feet starts. Without one, a character takes the leftmost floor. */
  readonly start: Point | null;
  readonly platforms: readonly Platform[];
  /** Reaching any of these finishes the level. */
  readonly goals: readonly Place[];
  /** Each of these should be reachable. */
  readonly pickups: readonly Place[];
  /** None of these should be reachable. */
  readonly forbidden: readonly Place[];

  private constructor(raw: unknown) {
    this.raw = raw as wasm.Level;
    const outline = ask<Outline>(() => this.raw.outline());
    this.name = outline.name;
    this.yAxis = outline.y_axis;
    this.bounds = outline.bounds;
    this.tileSize = outline.tile_size;
    this.start = outline.start;
    this.platforms = outline.platforms;
    this.goals = outline.goals;
    this.pickups = outline.pickups;
    this.forbidden = outline.forbidden;
  }

  /**
   * Reads a Tiled map, an LDtk project, a CSV grid or a text grid. Only a project has several
   * levels.
   *
   * @throws {@link HangtimeError} with the `file` at fault, and any `missing` ones.
   */
  static read({ path, files, settings = {} }: LevelSource): [Level, ...Level[]] {
    const levels = call(() => lendFiles(files, (raw) => raw.read(path, json(settings))));
    return levels.map((raw) => new Level(raw)) as [Level, ...Level[]];
  }

  /**
   * Reads a text grid: `#` solid, `=` one-way, `/` and `\` slopes, `H` ladder, `^` hazard,
   * `S` start, `G` goal, `o` pickup, `!` forbidden, and `.` or a space for nothing.
   */
  static fromGrid(text: string, settings: LevelSettings = {}): Level {
    return Level.read({ path: "level.txt", files: { "level.txt": text }, settings })[0];
  }

  /** The built-in level, which shows off each feature. */
  static demo(): Level {
    return new Level(call(() => wasm.Level.demo()));
  }

  /** The paths among `files`, such as a dropped folder, that look like levels. */
  static find(files: Files): string[] {
    return ask(() => lendFiles(files, (raw) => raw.find()));
  }

  /** What {@link Level.read} needs to read this one level again, with no file that it does not use. */
  source(): LevelSource {
    const files = takeFiles(this.raw.files());
    return { ...ask<Omit<LevelSource, "files">>(() => this.raw.source()), files };
  }

  /** What the level's file was taken for, and why, and where this profile's body starts. */
  report(
    profile: Profile = Profile.preset(),
    options: { readonly shapes?: boolean } = {},
  ): LevelReport {
    return ask(() => this.raw.report(profile.raw, options.shapes ?? false));
  }

  /** Takes a point of this level to the axes of its editor, or one from a report back. */
  convert([x, y]: Point): Point {
    return [x, this.yAxis === "up" ? 0 - y : y];
  }

  /** The fixed collision that overlaps `area`, for drawing. Each tile is a block of its own. */
  blocks(area?: Rect): Block[] {
    return ask(() => this.raw.blocks(json(area)));
  }

  /** Where each of the {@link Level.platforms} is, `seconds` after tick 0. */
  platformsAt(seconds: number): Rect[] {
    return ask(() => this.raw.platforms_at(seconds));
  }

  /** Releases its memory now, and not when it is collected. It cannot be used afterwards. */
  free(): void {
    this.raw.free();
  }
}
