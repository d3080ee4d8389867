import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import {
  Clock,
  formatInputs,
  type Input,
  type Level,
  type Outcome,
  parseInputs,
  type Point,
  type Profile,
} from "hangtime";
import { Controls } from "../input/controls";
import { attempt } from "../state/problem";
import { Ghost } from "./ghost";
import { type Happening, type Moment, Run } from "./run";

const SPEEDS = [1, 0.5, 0.25, 0.1];
const RESPAWN_SECONDS = 0.7;
const NO_NAMES: readonly string[] = [];
const BUTTONS = ["left", "right", "up", "down", "jump", "dash"] as const;

export interface Setup {
  readonly level: ReadonlySignal<Level>;
  readonly profile: ReadonlySignal<Profile>;
  readonly previousProfile?: ReadonlySignal<Profile | undefined>;
  /** A finished game cannot be rewound. */
  readonly isGame?: boolean;
}

/** Drives a run: from the controls or from a route, at some speed, forward or back. */
export class Player {
  readonly setup: Setup;
  readonly controls = new Controls({
    onChange: () => this.#hearControls(),
    onRestart: () => this.restart(),
    onPause: () => this.togglePause(),
  });
  readonly isPaused = signal(false);
  readonly speed = signal(1);
  readonly isOverview = signal(false);
  /** A place to look at in place of the character, until it is moved again. */
  readonly lookingAt = signal<Point | undefined>();
  /** The inputs of the route that is being watched. */
  readonly route = signal<readonly Input[] | undefined>();
  readonly moment = signal<Moment | undefined>();
  readonly outcome = signal<Outcome | undefined>();
  /** Why there is no run, if the body fits nowhere near the start. */
  readonly problem = signal<string | undefined>();
  /** The keys and unlocks that have been picked up. */
  readonly heldNames = computed(() => this.moment.value?.held ?? NO_NAMES);
  /** The profile as those have changed it. */
  readonly tuning = computed(() => {
    const [profile, held] = [this.setup.profile.value, this.heldNames.value];
    return (held.length > 0 && attempt(() => profile.holding(held)).value) || profile;
  });
  readonly canDash = computed(() => "dash.speed" in this.tuning.value.values);
  run: Run | undefined;
  onHappening: ((what: Happening | Outcome) => void) | undefined;
  #clock = new Clock(60);
  #secondsDead = 0;

  constructor(setup: Setup) {
    this.setup = setup;
    effect(() => {
      const [level, profile, previous] = [
        setup.level.value,
        setup.profile.value,
        setup.previousProfile?.value,
      ];
      untracked(() => this.#adopt(level, profile, previous));
    });
  }

  /** What the character is being told now. */
  get held(): Input {
    const routed = this.route.value?.[this.run?.character.tick ?? 0];
    return (
      routed ?? Object.fromEntries(BUTTONS.map((button) => [button, this.controls.holds(button)]))
    );
  }

  /** How far the picture is from the last tick to this one. */
  get blend(): number {
    return this.isPaused.value || this.#isRewinding || this.outcome.value ? 1 : this.#clock.blend;
  }

  get #isRewinding(): boolean {
    return !this.setup.isGame && this.controls.holds("rewind");
  }

  /** Lets a display frame's time pass. */
  frame(seconds: number): void {
    this.controls.poll();
    if (this.isPaused.value && !this.#isRewinding) return;
    this.#clock.frame(seconds * this.speed.value, this.held);
    for (const input of this.#clock.ticks()) {
      if (this.#isRewinding) this.run?.rewind();
      else this.#advance(input);
    }
    this.#publish();
    const isDead = this.outcome.value === "died" || this.outcome.value === "fell";
    this.#secondsDead = isDead && !this.#isRewinding ? this.#secondsDead + seconds : 0;
    if (this.#secondsDead > RESPAWN_SECONDS) this.restart();
  }

  togglePause(): void {
    this.isPaused.value = !this.isPaused.value;
  }

  cycleSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
  }

  step(direction: "forward" | "back"): void {
    this.isPaused.value = true;
    if (direction === "forward") this.#advance(this.held);
    else this.run?.rewind();
    this.#publish();
  }

  restart(): void {
    this.route.value = this.lookingAt.value = undefined;
    const { run } = this;
    // The body may have grown too large for the start since the run began.
    if (run) this.problem.value = attempt(() => run.restart()).problem;
    this.#publish();
  }

  /** Restarts after the goal. Someone who is still steering is only finishing their last jump. */
  playAgain(): boolean {
    const isSteering = this.controls.holds("left") || this.controls.holds("right");
    const isWanted = this.outcome.value === "goal" && !isSteering;
    if (isWanted) this.restart();
    return isWanted;
  }

  /** Plays inputs from the start, until they end or a button is pressed. */
  watch(inputs: string): void {
    this.restart();
    this.route.value = parseInputs(inputs);
    this.isPaused.value = false;
  }

  /** The inputs since the last start, as `hangtime run --inputs` takes them. */
  inputsSoFar(): string {
    const moments = this.run?.recent(Number.POSITIVE_INFINITY) ?? [];
    return formatInputs(moments.map(({ input }) => input ?? {}));
  }

  #advance(input: Input): void {
    const { run } = this;
    if (!run || run.character.outcome) return;
    const routed = this.route.value?.[run.character.tick];
    if (!routed) this.route.value = undefined;
    for (const what of run.advance(routed ?? input)) this.onHappening?.(what);
    const { outcome } = run.character;
    if (!outcome) return;
    this.route.value = undefined;
    this.onHappening?.(outcome);
  }

  #hearControls(): void {
    if (BUTTONS.some((button) => this.controls.holds(button))) {
      this.route.value = this.lookingAt.value = undefined;
    }
    if (!this.isPaused.value) this.#clock.frame(0, this.held);
  }

  #adopt(level: Level, profile: Profile, previous: Profile | undefined): void {
    const before = this.run?.character;
    if (before?.profile.tickRate !== profile.tickRate) this.#clock = new Clock(profile.tickRate);
    this.route.value = undefined;
    if (before?.level === level && before.tick > 0) {
      before.profile = profile;
      this.problem.value = undefined;
    } else {
      const started = attempt(() => new Run(level, profile));
      this.run = started.value;
      this.problem.value = started.problem;
    }
    const { run } = this;
    if (run) run.ghost = previous && attempt(() => new Ghost(run.character, previous)).value;
    this.#publish();
  }

  #publish(): void {
    this.moment.value = this.run?.now;
    this.outcome.value = this.run?.character.outcome;
  }
}
