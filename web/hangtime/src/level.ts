import * as wasm from "../wasm/hangtime.js";
import { ask, call, json } from "./boundary.js";
import type { CastOptions, Hit, LevelChanges, LevelPlan } from "./building.js";
import { lendFiles, takeFiles } from "./files.js";
import type {
  Block,
  Exit,
  Files,
  LevelPlace,
  LevelReport,
  LevelSettings,
  LevelSource,
  Platform,
  Room,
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
  readonly goals: readonly LevelPlace[];
  readonly pickups: readonly LevelPlace[];
  readonly forbidden: readonly LevelPlace[];
  readonly names: readonly string[];
  readonly exits: readonly Exit[];
  readonly rooms: readonly Room[];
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
  readonly goals: readonly LevelPlace[];
  /** Each of these should be reachable. */
  readonly pickups: readonly LevelPlace[];
  /** None of these should be reachable. */
  readonly forbidden: readonly LevelPlace[];
  /** The names of its keys and unlocks. */
  readonly names: readonly string[];
  readonly exits: readonly Exit[];
  /** The levels that it was joined from, if it was read with {@link LevelSettings.world}. */
  readonly rooms: readonly Room[];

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
    this.names = outline.names;
    this.exits = outline.exits;
    this.rooms = outline.rooms;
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

  /** The built-in world: three rooms with a key, a gate and a sequence break. */
  static demoWorld(): Level {
    return new Level(call(() => wasm.Level.demo_world()));
  }

  /**
   * A level made in code.
   *
   * @example
   * ```ts
   * const floor = { left: 0, top: 160, right: 320, bottom: 176 };
   * const level = Level.build({ bounds: { ...floor, top: 0 }, blocks: [{ rect: floor }] });
   * ```
   */
  static build(plan: LevelPlan): Level {
    return new Level(call(() => wasm.Level.build(json(plan))));
  }

  /** Whether some levels of a source touch or lead to one another, and so make a world. */
  static canJoin({ path, files, settings = {} }: LevelSource): boolean {
    return call(() => lendFiles(files, (raw) => raw.can_join(path, json(settings))));
  }

  /** The paths among `files`, such as a dropped folder, that look like levels. */
  static find(files: Files): string[] {
    return ask(() => lendFiles(files, (raw) => raw.find()));
  }

  /**
   * What {@link Level.read} needs to read this one level again, with no file that it does not use.
   *
   * @throws {@link HangtimeError} if it was built or changed in code.
   */
  source(): LevelSource {
    const files = takeFiles(this.raw.files());
    return { ...ask<Omit<LevelSource, "files">>(() => this.raw.source()), files };
  }

  /** A copy with some changes. Set {@link Character.level} to go on playing in it. */
  with(changes: LevelChanges): Level {
    return new Level(call(() => this.raw.with(json(changes))));
  }

  /**
   * The first solid, or top of a one-way platform, that a box meets as it moves. The box may have
   * no size. It passes through the level's own moving platforms.
   */
  cast(from: Rect, [x, y]: Point, options: CastOptions = {}): Hit | null {
    return ask(() => this.raw.cast(json(from), x, y, json(options)));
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
