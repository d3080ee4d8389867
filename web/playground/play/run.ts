import {
  Character,
  type CharacterEvent,
  type Input,
  type Level,
  type Place,
  type Point,
  type Profile,
  type Room,
} from "hangtime";
import { isOpen } from "../stage/locks";
import type { Ghost } from "./ghost";

/** The time off the ground that is going on, or else the last one. */
export interface Flight {
  readonly from: Point;
  readonly to: Point;
  /** The highest place so far. */
  readonly peak: Point;
  readonly ticks: number;
  /** Counted as it goes, since the tick rate may change afterwards. */
  readonly seconds: number;
}

/** All that rewinding must bring back. */
export interface Moment {
  readonly state: Uint8Array;
  readonly feet: Point;
  /** What led here from the moment before; nothing at a start. */
  readonly input?: Input;
  readonly flight?: Flight;
  readonly collected: ReadonlySet<Place>;
  /** The keys and unlocks. It is the same array for as long as they are the same. */
  readonly held: readonly string[];
  readonly room: Room | undefined;
  /** The time since the first press. */
  readonly seconds: number;
}

export type Happening = CharacterEvent | "pickup" | "exit";

/** Ten minutes at 60 ticks a second. */
const MAX_MOMENTS = 36_000;

/** A character in a level, with a past to rewind through. */
export class Run {
  readonly character: Character;
  ghost: Ghost | undefined;
  #now: Moment;
  readonly #past: Moment[] = [];

  /** @throws if the body fits nowhere near the start. */
  constructor(level: Level, profile: Profile) {
    this.character = new Character(level, profile);
    this.#now = startOf(this.character);
  }

  get now(): Moment {
    return this.#now;
  }

  /** Up to `count` moments since the last start, oldest first. */
  recent(count: number): Moment[] {
    const kept = Math.min(count, this.character.tick) - 1;
    return kept < 0 ? [] : [...this.#past.slice(Math.max(this.#past.length - kept, 0)), this.#now];
  }

  advance(input: Input): Happening[] {
    const { character } = this;
    const before = this.#now;
    const wasGrounded = character.grounded || character.activity === "climbing";
    const events = character.step(input);
    this.ghost?.follow(character, before.state, input, events);

    const feet: Point = [character.x, character.y];
    const isFlying = !character.grounded && character.activity !== "climbing";
    const earlier = wasGrounded || !before.flight ? takeOff(before.feet) : before.flight;
    const tickSeconds = 1 / character.profile.tickRate;
    const flight = isFlying || !wasGrounded ? extended(earlier, feet, tickSeconds) : before.flight;
    const held = character.held.length === before.held.length ? before.held : character.held;
    const found = character.level.pickups.filter(
      (it) => !before.collected.has(it) && character.overlaps(it.area) && isOpen(it, held),
    );
    const collected =
      found.length > 0 ? new Set([...before.collected, ...found]) : before.collected;
    const hasBegun = before.seconds > 0 || Object.values(input).some(Boolean);
    const seconds = hasBegun ? before.seconds + tickSeconds : 0;
    const { room } = character;
    this.#record({ state: character.save(), feet, input, flight, collected, held, room, seconds });
    const happenings: Happening[] = [...events];
    if (found.length > 0) happenings.push("pickup");
    if (character.exit) happenings.push("exit");
    return happenings;
  }

  /** Goes back to the start. Rewinding undoes this too, so a death can be taken back. */
  restart(): void {
    const start = startOf(new Character(this.character.level, this.character.profile));
    this.#record(start);
    this.#enter(start);
  }

  rewind(): void {
    const earlier = this.#past.pop();
    if (earlier) this.#enter(earlier);
  }

  #record(moment: Moment): void {
    this.#past.push(this.#now);
    this.#now = moment;
    if (this.#past.length > MAX_MOMENTS) this.#past.splice(0, MAX_MOMENTS / 10);
  }

  #enter(moment: Moment): void {
    const { character } = this;
    const { profile } = character;
    this.#now = moment;
    character.restore(moment.state);
    // The moment may be from before the body was resized.
    character.profile = profile;
    this.ghost?.join(moment.state);
  }
}

function startOf(character: Character): Moment {
  return {
    state: character.save(),
    feet: [character.x, character.y],
    collected: new Set(),
    held: character.held,
    room: character.room,
    seconds: 0,
  };
}

function takeOff(feet: Point): Flight {
  return { from: feet, to: feet, peak: feet, ticks: 0, seconds: 0 };
}

function extended({ from, peak, ticks, seconds }: Flight, feet: Point, time: number): Flight {
  return {
    from,
    to: feet,
    peak: feet[1] < peak[1] ? feet : peak,
    ticks: ticks + 1,
    seconds: seconds + time,
  };
}
