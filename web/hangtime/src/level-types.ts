import type { Point, Quantity, Rect } from "./values.js";

/** What a cell or an object means to the player. */
export type Role =
  | "empty"
  | "solid"
  | "one_way"
  | "slope"
  | "ladder"
  | "hazard"
  | "start"
  | "goal"
  | "pickup"
  | "forbidden";

/** Supplies what a level's file leaves open, and beats every guess: the `[level]` table. */
export interface LevelSettings {
  /** Roles for layers, classes, properties, grid values or characters, by name. */
  readonly roles?: Readonly<Partial<Record<Role, readonly string[]>>>;
  /** Where the middle of the feet begins. */
  readonly start?: readonly [x: Quantity, y: Quantity] | string;
  /** The goal, in place of the file's own: a place, or `"right"` for the right edge. */
  readonly goal?: readonly [x: Quantity, y: Quantity] | string;
  /** The one level to read from a project that holds several. */
  readonly name?: string;
  /** The size of a cell in a text or CSV grid, in px: 16 if absent. */
  readonly tile_size?: number | Point | string;
}

/** Files by path, with `/` between folders. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

/** All that a level is read from. It is plain data, so it can be stored or posted to a worker. */
export interface LevelSource {
  /** The path, among `files`, of a Tiled map, an LDtk project, a CSV grid or a text grid. */
  readonly path: string;
  /** That file, and the tilesets, templates and levels that it refers to. */
  readonly files: Files;
  readonly settings?: LevelSettings;
}

/** What a block does to a body. */
export type Material = "solid" | "one_way" | "ladder" | "hazard";

/** What the ground does to a body that stands on it. A field is absent where it is plain. */
export interface Surface {
  /** The share of speed kept each 1/60 s: about 0.98 for ice. */
  readonly friction?: number;
  /** Multiplies the profile's acceleration. */
  readonly traction?: number;
  /** The speed at which it carries a body to the right, in px/s. */
  readonly conveyor?: number;
  /** The height to which it throws a body, in px. */
  readonly spring?: number;
}

/** One piece of fixed collision: a box, a ramp or a line, with upright left and right sides. */
export interface Block {
  /** Clockwise from the top left. Some may coincide. */
  readonly corners: readonly [Point, Point, Point, Point];
  readonly material: Material;
  readonly surface: Surface;
}

/** A moving platform. {@link Level.platformsAt} says where it is. */
export interface Platform {
  /** Where it is at time 0. */
  readonly rect: Rect;
  /** The further points of its path, as offsets from `rect`. */
  readonly path: readonly Point[];
  /** Whether it goes from the last point straight to the first, and not back along the path. */
  readonly looped: boolean;
  readonly material: Material;
  readonly surface: Surface;
}

/** A named box. The body is there while it overlaps `area`. */
export interface Place {
  readonly name: string;
  readonly area: Rect;
}

/** What one layer, class, value or character of a file was taken for. */
export interface Reading {
  /** What it is, such as `layer "Walls"`. */
  readonly what: string;
  /** The name that gives it another role in {@link LevelSettings.roles}. */
  readonly name: string;
  readonly role: Role;
  /** Why it has that role. */
  readonly reason: string;
  /** How many cells or objects it stands for. */
  readonly count: number;
}

/** How a level was read: an entry of `hangtime level --json`. */
export interface LevelReport {
  readonly name: string;
  /** In tiles. */
  readonly width: number;
  /** In tiles. */
  readonly height: number;
  readonly tile_size: Point;
  /** How many cells have each role. */
  readonly cells: Readonly<Partial<Record<Role, number>>>;
  /** What was taken for what and why, ignored parts included. */
  readonly readings: readonly Reading[];
  readonly warnings: readonly string[];
}
