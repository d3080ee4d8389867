import * as wasm from "../wasm/hangtime.js";
import { ask, call, json } from "./boundary.js";
import type { MovedPlatform } from "./building.js";
import { type Input, pack, packAll } from "./input.js";
import type { Exit, Room } from "./level-types.js";
import type { Level } from "./level.js";
import type { Profile } from "./profile.js";
import type { Point, Rect } from "./values.js";

/** Something that happened during a tick. `jump` comes with every kind of jump. */
export type CharacterEvent =
  | "jump"
  | "air_jump"
  | "wall_jump"
  | "drop"
  | "dash"
  | "grab"
  | "crouch"
  | "stand"
  | "wall_slide"
  | "apex"
  | "corner"
  | "bump"
  | "wall_left"
  | "wall_right"
  | "ledge"
  | "land"
  | "spring"
  | "hurt"
  | "crush"
  | "hatch";

/** What a body is doing, for choosing an animation. */
export type Activity =
  | "standing"
  | "running"
  | "crouching"
  | "rising"
  | "falling"
  | "wall_sliding"
  | "climbing"
  | "dashing";

/** How an attempt at a level ended. */
export type Outcome = "goal" | "died" | "fell";

/** A game's own say in one tick, for knockback and moves of its own. Speeds are in px/s. */
export interface Commands {
  /** Sets the speed to the right, and ends a dash. */
  readonly side_speed?: number;
  /** Sets the upward speed, and ends a dash or a climb. */
  readonly up_speed?: number;
  /** Adds to the speeds, to the right and upward. */
  readonly impulse?: readonly [side: number, up: number];
  /** Multiplies gravity for this tick, by 0 to 1,000. */
  readonly gravity_scale?: number;
  /** Ignores left and right, and keeps the sideways speed, for this many seconds. */
  readonly lock_steering?: number;
  /** Gives back the air jumps and air dashes, as landing does. */
  readonly refill?: boolean;
}

/** What is left of a character's moves, as a game shows it on screen. */
export interface MovesLeft {
  /** Until it next stands or climbs. */
  readonly air_jumps: number;
  readonly air_dashes: number;
  /** How much longer the dash that is under way lasts. */
  readonly dash_ticks: number;
  /** How much longer a dash is refused for. */
  readonly cooldown_ticks: number;
  /** For how much longer a jump counts as one from the ground. */
  readonly coyote_ticks: number;
}

/**
 * A body that runs and jumps in a level. The same inputs give the same bits in every browser, in
 * Node and in the Rust crate.
 */
export class Character {
  readonly #raw: wasm.Character;
  #level: Level;
  #profile: Profile;

  /**
   * A body at rest on tick 0.
   *
   * @param position - The middle of the feet, in place of the level's start. It is taken as it
   * is, and the body ignores any wall that it starts inside.
   * @throws {@link HangtimeError} if the body fits nowhere near the start.
   */
  constructor(level: Level, profile: Profile, position?: Point) {
    this.#level = level;
    this.#profile = profile;
    this.#raw = call(() => new wasm.Character(level.raw, profile.raw, json(position)));
  }

  /** Where it plays. Setting it keeps the body as it is, and the names that both levels have. */
  get level(): Level {
    return this.#level;
  }

  set level(level: Level) {
    call(() => this.#raw.enter(level.raw));
    this.#level = level;
  }

  /**
   * How it moves before any unlock. Setting it retunes the body where it is; a new size applies
   * once it fits.
   */
  get profile(): Profile {
    return this.#profile;
  }

  set profile(profile: Profile) {
    call(() => this.#raw.retune(profile.raw));
    this.#profile = profile;
  }

  /**
   * Plays one tick, and tells what happened. It picks up keys and unlocks, and takes exits. It goes
   * on after an {@link Character.outcome}.
   *
   * @param platforms - The boxes that the game moves. They are there only on ticks that list them.
   */
  step(
    input: Input = {},
    commands?: Commands,
    platforms?: readonly MovedPlatform[],
  ): CharacterEvent[] {
    const raw = this.#raw;
    const events = call(() =>
      raw.step(pack(input), commands && json(commands), platforms && json(platforms)),
    );
    return events === 0 ? [] : (wasm.event_names(events) as CharacterEvent[]);
  }

  /**
   * Puts the middle of the feet at a point, and keeps the speed and the moves that are left.
   *
   * @returns Whether the body fits there. If not, nothing changes.
   */
  teleport([x, y]: Point): boolean {
    return this.#raw.teleport(x, y);
  }

  /**
   * The keys and unlocks that it holds, in the order of {@link Level.names}. Set it to open or
   * close doors by the game's own rules.
   *
   * @throws {@link HangtimeError} if it is set to a name that the level lacks.
   */
  get held(): readonly string[] {
    return this.#raw.held();
  }

  set held(names: readonly string[]) {
    call(() => this.#raw.hold([...names]));
  }

  /** In a world, the room that holds the feet, or else the nearest. */
  get room(): Room | undefined {
    return this.#level.rooms[this.#raw.room() ?? -1];
  }

  /** The exit that the last tick went through, if it did. */
  get exit(): Exit | undefined {
    return this.#level.exits[this.#raw.exit_taken() ?? -1];
  }

  /**
   * The index of the moving platform that the feet are on. {@link Level.platforms} come first, and
   * then those of the last {@link Character.step}.
   */
  get platform(): number | undefined {
    return this.#raw.platform();
  }

  get movesLeft(): MovesLeft {
    return ask(() => this.#raw.moves_left());
  }

  /** The middle of the feet, in px. */
  get x(): number {
    return this.#raw.x();
  }

  /** The feet, in px with y down. */
  get y(): number {
    return this.#raw.y();
  }

  /** The speed to the right, in px/s. On the ground it is relative to the ground. */
  get vx(): number {
    return this.#raw.vx();
  }

  /** The downward speed, in px/s. */
  get vy(): number {
    return this.#raw.vy();
  }

  /** The width and height of the collision box, which is lower in a crouch. */
  get size(): Point {
    return [this.#raw.width(), this.#raw.height()];
  }

  /** Whether the feet are on walkable ground. */
  get grounded(): boolean {
    return this.#raw.is_grounded();
  }

  /** The way that it last steered: -1 for left and 1 for right. */
  get facing(): -1 | 1 {
    return this.#raw.faces_left() ? -1 : 1;
  }

  /** What it is doing, for choosing an animation. */
  get activity(): Activity {
    return this.#raw.activity() as Activity;
  }

  /** The number of ticks played. Divided by the tick rate, it is the moving platforms' clock. */
  get tick(): number {
    return this.#raw.tick();
  }

  /** How the attempt has ended, if the body is now at a goal, dead or below the level. */
  get outcome(): Outcome | undefined {
    return this.#raw.outcome() as Outcome | undefined;
  }

  /** Where to draw the feet, from the previous tick (0) to this one (1): see {@link Clock.blend}. */
  positionAt(blend: number): Point {
    const [x, y] = [this.#raw.previous_x(), this.#raw.previous_y()];
    return [x + (this.x - x) * blend, y + (this.y - y) * blend];
  }

  /** Whether the body shares more than an edge with `area`, such as a pickup's. */
  overlaps({ left, top, right, bottom }: Rect): boolean {
    return this.#raw.overlaps(left, top, right, bottom);
  }

  /**
   * Where the feet would go under these inputs, one point a tick from the present one. It ends
   * early at a landing, an exit or an outcome. The character itself does not move.
   *
   * @example
   * ```ts
   * const arc = player.predict("120 right jump");
   * ```
   */
  predict(inputs: string | readonly Input[]): Point[] {
    return ask(() => this.#raw.predict(packAll(inputs)));
  }

  /** The whole state, with what is held, in under 200 bytes, for rewind, rollback and saved games. */
  save(): Uint8Array {
    return this.#raw.save();
  }

  /**
   * Goes back to what {@link Character.save} gave, in this or any earlier release.
   *
   * @throws {@link HangtimeError} if the bytes are not a saved character.
   */
  restore(saved: Uint8Array): void {
    call(() => this.#raw.restore(saved));
  }

  /** Releases its memory now, and not when it is collected. It cannot be used afterwards. */
  free(): void {
    this.#raw.free();
  }
}
