import type { Material, Surface } from "./level-types.js";
import type { Point, Rect } from "./values.js";

/** Collision to add to a level: a box, or the corners of a polygon that does not cross itself. */
export type BlockPlan = ({ readonly rect: Rect } | { readonly corners: readonly Point[] }) & {
  /** The default is `solid`. */
  readonly material?: Material;
  readonly surface?: Surface;
  /** The block is gone for a character that holds this name, as a door or a broken wall is. */
  readonly needs?: string;
};

/** A goal or a pickup to put in a level. */
export interface PlacePlan {
  readonly name: string;
  readonly area: Rect;
  /** The names of the keys and unlocks that a pickup gives. */
  readonly gives?: readonly string[];
  /** It counts only for a character that holds all these names. */
  readonly needs?: readonly string[];
  /** It is meant to come after these names. */
  readonly after?: readonly string[];
}

/** What {@link Level.with} changes. Whatever is left out stays as it is. */
export interface LevelChanges {
  readonly name?: string;
  /** Takes out each block that lies wholly within one of these. */
  readonly remove?: readonly Rect[];
  /** Added after that. */
  readonly blocks?: readonly BlockPlan[];
  /** Where the middle of the feet starts. */
  readonly start?: Point;
  /** In place of the level's own. */
  readonly goals?: readonly PlacePlan[];
  /** In place of the level's own. */
  readonly pickups?: readonly PlacePlan[];
}

/** What {@link Level.build} makes a level of. */
export interface LevelPlan extends Omit<LevelChanges, "remove"> {
  /** The box that it covers, which grows right and down to whole tiles. Its sides are walls. */
  readonly bounds: Rect;
  /** What a tile is worth to a profile, in px: 16 if absent. */
  readonly tile_size?: number | Point;
}

/** One tick of a box that the game moves. It carries, pushes and crushes a body. */
export interface MovedPlatform {
  /** Where it is when the tick begins. */
  readonly rect: Rect;
  /** How far it goes during the tick. Without this it stands still. */
  readonly by?: Point;
  /** The default is `solid`. */
  readonly material?: Material;
}

/** What a game has changed in the level that {@link Level.cast} looks at. */
export interface CastOptions {
  /** The blocks that need these names are gone. */
  readonly held?: readonly string[];
  /** These are met where they end the tick. */
  readonly platforms?: readonly MovedPlatform[];
}

/** Where a cast first touches a level. */
export interface Hit {
  /** The share of the move that was made, from 0 to 1. */
  readonly fraction: number;
  /** The unit vector that points out of what was hit. */
  readonly normal: Point;
}
