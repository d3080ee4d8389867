import * as wasm from "../wasm/hangtime.js";
import { ask, call, json } from "./boundary.js";
import { Character } from "./character.js";
import type { SearchOptions, Verdict } from "./check.js";
import type { Level } from "./level.js";
import type { Profile } from "./profile.js";
import type { Point, Rect } from "./values.js";

/** A body at rest. */
export interface RouteStart {
  /** The middle of the feet, in place of the level's start. */
  readonly position?: Point;
  /** The tick of the moving platforms' cycles. The default is 0. */
  readonly tick?: number;
}

/** One route, or why there is none. */
export interface Route {
  readonly verdict: Verdict;
  /** If it is reachable, inputs that get there and end on arrival, for {@link parseInputs}. */
  readonly inputs?: string;
  /** Where those inputs first jump off an invisible side of the level, if they do. */
  readonly side_jump?: Point;
  /** What leaves it undecided, where that is more than a route that was not found. */
  readonly reason?: string;
  /** How many states the searches stepped through. */
  readonly states: number;
}

/**
 * Finds single routes in one level. It prepares the level once, and each question then searches
 * only until it has its answer, which is far quicker than a {@link check}.
 *
 * @example
 * ```ts
 * const router = new Router(level, profile);
 * const { inputs } = router.route(player);
 * ```
 */
export class Router {
  readonly #raw: wasm.Router;

  /** @throws {@link HangtimeError} if the body fits nowhere near the start. */
  constructor(level: Level, profile: Profile, options: SearchOptions = {}) {
    this.#raw = call(() => new wasm.Router(level.raw, profile.raw, json(options)));
  }

  /**
   * A route from a character as it is now, or from rest, until the body overlaps an area. It uses
   * what the character holds, and is undecided where it would take a further unlock.
   *
   * @param to - An area as a check's report gives it. The default is any goal of the level.
   */
  route(from: Character | RouteStart = {}, to?: Rect): Route {
    const area = json(to && [to.left, to.top, to.right, to.bottom]);
    return ask(() =>
      from instanceof Character
        ? this.#raw.route_from_body(from.save(), area)
        : this.#raw.route_from_rest(json(from), area),
    );
  }

  /** Releases its memory now, and not when it is collected. It cannot be used afterwards. */
  free(): void {
    this.#raw.free();
  }
}
