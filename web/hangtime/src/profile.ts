import * as wasm from "../wasm/hangtime.js";
import { ask, bytes, call, json } from "./boundary.js";
import type { LevelSettings } from "./level-types.js";
import type { Point, Quantity } from "./values.js";

/** A ready-made tuning. `balanced` is the built-in profile. */
export type Preset = "balanced" | "precise" | "floaty" | "heavy";

/** What a key measures: px, px/s, px/s², seconds, degrees, ticks a second, or no unit. */
export type Unit =
  | "length"
  | "speed"
  | "acceleration"
  | "time"
  | "angle"
  | "rate"
  | "ratio"
  | "count"
  | "choice";

/** One setting of `hangtime.toml`. */
export interface Key {
  /** The dotted name, such as `jump.height` or `tick_rate`. */
  readonly name: string;
  /** What it means and how it feels, on one line. */
  readonly description: string;
  readonly unit: Unit;
  /** Whether a value in tiles counts tile widths, and not tile heights. */
  readonly is_horizontal: boolean;
  /** The least and the greatest number that it accepts; `null` for a choice. */
  readonly range: readonly [low: number, high: number] | null;
  /** The words that it accepts; empty for a number. */
  readonly choices: readonly string[];
  /** Its value when a profile leaves it out; `null` if it is then off or worked out. */
  readonly default: number | string | null;
}

/** New values by dotted key. `null` takes a key out. */
export type Changes = Readonly<Record<string, Quantity | null>>;

/** What a profile's jump and run come to, whichever keys state them. */
export interface Solved {
  /** The upward speed at take-off, in px/s. */
  readonly jump_speed: number;
  /** Gravity while rising, in px/s². */
  readonly gravity: number;
  /** How far the feet rise in a full jump, in px. */
  readonly jump_height: number;
  /** The top running speed, in px/s. */
  readonly run_speed: number;
}

interface Summary {
  readonly values: Readonly<Record<string, number | string>>;
  readonly stated: Readonly<Record<string, Quantity>>;
  readonly solved: Solved;
  readonly tile_size: Point;
  readonly level: LevelSettings;
  readonly unlocks: Profile["unlocks"];
  readonly warnings: readonly string[];
}

/**
 * How a character moves: a checked `hangtime.toml`. It never changes; {@link Profile.with} makes
 * another.
 *
 * Values in tiles follow the level that the profile is used on.
 *
 * @example
 * ```ts
 * const profile = Profile.preset("balanced").with({ "jump.height": "4 tiles", "jump.air_jumps": 1 });
 * ```
 */
export class Profile {
  /** @internal */
  readonly raw: wasm.Profile;
  /** Each key that has a value, in pixels, seconds and degrees. Defaults are included. */
  readonly values: Readonly<Record<string, number | string>>;
  /** Each key that the profile states, as it was written: `48` or `"3 tiles"`. */
  readonly stated: Readonly<Record<string, Quantity>>;
  readonly solved: Solved;
  /** The width and height of the tiles that `values` and `solved` are for, in px. */
  readonly tileSize: Point;
  /** The `[level]` table. Pass it to {@link Level.read} to apply it. */
  readonly level: LevelSettings;
  /** The keys that each `[unlock.NAME]` table sets, as they were written. */
  readonly unlocks: Readonly<Record<string, Readonly<Record<string, Quantity>>>>;
  /** What was rounded, or has no effect, each as a sentence. */
  readonly warnings: readonly string[];

  private constructor(make: () => unknown) {
    this.raw = call(make) as wasm.Profile;
    const summary = ask<Summary>(() => this.raw.summary());
    this.values = summary.values;
    this.stated = summary.stated;
    this.solved = summary.solved;
    this.tileSize = summary.tile_size;
    this.level = summary.level;
    this.unlocks = summary.unlocks;
    this.warnings = summary.warnings;
  }

  /** @internal */
  static wrap(make: () => wasm.Profile): Profile {
    return new Profile(make);
  }

  /** Every key, table by table, in the order in which one tunes. */
  static keys(): Key[] {
    return ask(() => wasm.keys());
  }

  /** The name of every preset. */
  static presets(): Preset[] {
    return ask(() => wasm.presets());
  }

  /** A ready-made tuning, stated in tiles. */
  static preset(name: Preset = "balanced"): Profile {
    return new Profile(() => wasm.Profile.preset(name));
  }

  /**
   * Reads a `hangtime.toml`.
   *
   * @param name - What errors call the file.
   * @param tileSize - The tiles to check it for, which matters only if it mixes tiles and pixels.
   * @throws {@link HangtimeError} with the line and the column.
   */
  static parse(toml: string | Uint8Array, name = "hangtime.toml", tileSize?: Point): Profile {
    return new Profile(() => wasm.Profile.parse(name, bytes(toml), json(tileSize)));
  }

  /**
   * A profile of just these keys. The body's size, the run speed and two values of the jump are
   * needed.
   *
   * @throws {@link HangtimeError} with the `key` at fault.
   */
  static from(values: Changes, tileSize?: Point): Profile {
    return new Profile(() => wasm.Profile.from_values(json(values), json(tileSize)));
  }

  /** Ticks a second. */
  get tickRate(): number {
    return this.values["tick_rate"] as number;
  }

  /**
   * This profile with some keys changed. They are checked together, so one call can swap
   * `jump.airtime` for `jump.gravity`.
   *
   * @throws {@link HangtimeError} with the `key` at fault.
   */
  with(changes: Changes): Profile {
    return new Profile(() => this.raw.with(json(changes)));
  }

  /**
   * This profile with one key set, and without the keys that it replaces. Two values fix a jump,
   * so setting a third keeps the height, else the gravity, else a time.
   *
   * @throws {@link HangtimeError} with the `key` at fault.
   */
  withKey(name: string, value: Quantity): Profile {
    return new Profile(() => this.raw.with_key(name, String(value)));
  }

  /** This profile with `values` and `solved` worked out for other tiles than 16 by 16 px. */
  withTileSize(tileSize: Point): Profile {
    return new Profile(() => this.raw.with_tile_size(json(tileSize)));
  }

  /** This profile with another `[level]` table. */
  withLevel(settings: LevelSettings): Profile {
    return new Profile(() => this.raw.with_level(json(settings)));
  }

  /** This profile as it is for a character that holds these names. */
  holding(names: readonly string[]): Profile {
    return new Profile(() => this.raw.holding([...names]));
  }

  /** The text of a `hangtime.toml`, with the units that the values were stated in. */
  toToml(): string {
    return this.raw.to_toml();
  }

  /** Releases its memory now, and not when it is collected. It cannot be used afterwards. */
  free(): void {
    this.raw.free();
  }
}
