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
  | "forbidden"
  | "switched";

/** A side of a level. A smooth one is a wall that gives no wall jump. */
type Edge = "wall" | "smooth" | "open";

/** Supplies what a level's file leaves open, and beats every guess: the `[level]` table. */
export interface LevelSettings {
  /** Roles for layers, classes, properties, grid values or characters, by name. */
  readonly roles?: Readonly<Partial<Record<Role, readonly string[]>>>;
  /** Gives each role in `roles` to nothing else, whatever would have been guessed. */
  readonly only_named?: boolean;
  /** Where the middle of the feet begins. */
  readonly start?: readonly [x: Quantity, y: Quantity] | string;
  /** The goal, in place of the file's own: a place, or `"right"` for the right edge. */
  readonly goal?: readonly [x: Quantity, y: Quantity] | string;
  /** The one level to read from a project that holds several. */
  readonly name?: string;
  /** The size of a cell in a text or CSV grid, in px: 16 if absent. */
  readonly tile_size?: number | Point | string;
  /** Reads a map even if a tileset or a template that it uses is missing. */
  readonly allow_missing?: boolean;
  /** The player in an engine's project: its scene's file, or its node's name. */
  readonly player?: string;
  /** What the body meets at both sides, or at the left and the right. */
  readonly sides?: Edge | readonly [left: Edge, right: Edge];
  /**
   * Joins all the levels into one, as its rooms. Then `start` and `goal` are in the world's
   * coordinates, and `name` is the room to start in.
   */
  readonly world?: boolean;
  /** Further files to join, by their paths from the folder of the one that is read. */
  readonly rooms?: readonly string[];
  /** Properties for whatever has a name, as if the map stated them. */
  readonly properties?: Readonly<
    Record<string, Readonly<Record<string, number | string | boolean>>>
  >;
  /** Settings for single levels, by their name, file stem or path. They beat the others here. */
  readonly levels?: Readonly<Record<string, LevelSettings>>;
}

/** Files by path, with `/` between folders. */
export type Files = Readonly<Record<string, string | Uint8Array>>;

/** All that a level is read from. It is plain data, so it can be stored or posted to a worker. */
export interface LevelSource {
  /** The path, among `files`, of a map, a grid, or a scene or project of Godot or Unity. */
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
  /** The block is gone for a character that holds this name. One that needs two is listed twice. */
  readonly needs?: string;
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

/** A goal, a pickup or a forbidden place, with the keys and unlocks that it is tied to. */
export interface LevelPlace extends Place {
  /** A character that touches a pickup holds these for good. */
  readonly gives: readonly string[];
  /** It counts only for a character that holds all of these. */
  readonly needs: readonly string[];
  /** It is meant to come after these. Reaching it sooner is a sequence break. */
  readonly after: readonly string[];
}

/** A place that sends a body elsewhere, on the tick on which the body enters it. */
export interface Exit extends LevelPlace {
  /** Where the middle of the feet arrives, at rest. If that is not known, it does nothing. */
  readonly to: Point | null;
}

/** The part of a world that was a level of its own. */
export type Room = Place;

/** The role that some cells or objects were given. `empty` means that they were ignored. */
export interface Decision {
  readonly role: Role;
  /** The layer that holds them, after its groups. Empty in a grid. */
  readonly layer: string;
  /** What they have in common, such as `class "Spike"` or `layer "Ground"`. */
  readonly subject: string;
  /** The name that gives them another role in {@link LevelSettings.roles}. */
  readonly name: string;
  /** Why, in a few words. */
  readonly reason: string;
  /** What the reason rests on: the settings, a label in the file, or a need for some ground. */
  readonly basis: "setting" | "label" | "fallback";
  /** How many cells this covers. */
  readonly cells: number;
  /** How many objects this covers. */
  readonly objects: number;
}

/** A named box in a report, by its centre and its size. */
export interface PlaceReport {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Each of these three is absent where it would be empty. */
  readonly gives?: readonly string[];
  readonly needs?: readonly string[];
  readonly after?: readonly string[];
}

/** How many things are tied to one key or unlock. */
export interface KeyReport {
  readonly name: string;
  /** The pickups that give it. */
  readonly given_by: number;
  /** The blocks that are gone once it is held. */
  readonly blocks: number;
  /** The places that count only once it is held. */
  readonly needed_by: number;
  /** The places that are meant to come after it. */
  readonly before: number;
}

/** How a level was read: an entry of `hangtime level --json`. */
export interface LevelReport {
  readonly name: string;
  readonly format: "tiled" | "ldtk" | "csv" | "text" | "godot" | "unity";
  /** Which way y points in this report: `up` for a Unity scene. */
  readonly y_axis?: "down" | "up";
  /** In tiles. */
  readonly width: number;
  /** In tiles. */
  readonly height: number;
  readonly tile_size: Point;
  /** The top left corner, which an infinite map may have anywhere. */
  readonly origin: Point;
  /** How many cells have each role. */
  readonly cells: Readonly<Partial<Record<Role, number>>>;
  /** How many objects have each role. */
  readonly objects: Readonly<Partial<Record<Role, number>>>;
  /** Where the body's feet start; `null` if it fits nowhere. */
  readonly start: Point | null;
  /** The start as the file or the settings give it. */
  readonly marked_start: Point | null;
  /** The width and height of the player's collider, where an engine's scene has one. */
  readonly body: Point | null;
  readonly goals: readonly PlaceReport[];
  readonly pickups: readonly PlaceReport[];
  readonly forbidden: readonly PlaceReport[];
  /** Each with the point and the room that it leads to, or `null` if that is not known. */
  readonly exits: readonly (PlaceReport & {
    readonly to: Point | null;
    readonly to_room: string | null;
  })[];
  /** Empty unless it is a world. */
  readonly rooms: readonly PlaceReport[];
  readonly keys: readonly KeyReport[];
  /** How many moving platforms there are. */
  readonly platforms: number;
  /** Collision that the file has and the level lacks, such as an ellipse. */
  readonly unknown_shapes: readonly PlaceReport[];
  /** What was guessed or ignored and could change a verdict, with the number of its boxes. */
  readonly unknowns: readonly { readonly name: string; readonly count: number }[];
  /** All collision as filled polygons, if it was asked for. A moving one is as on tick 0. */
  readonly shapes?: readonly {
    readonly role: Role;
    readonly points: readonly Point[];
    readonly moving: boolean;
  }[];
  /** What was taken for what and why, with what was ignored last. */
  readonly decisions: readonly Decision[];
  /** Harmless things that were passed over, such as a title above a grid. */
  readonly notes: readonly string[];
  /** What may make the level differ from the game's. */
  readonly warnings: readonly string[];
}
