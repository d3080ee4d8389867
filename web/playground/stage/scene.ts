import type { Character, Level, Outcome, Point, Rect } from "hangtime";
import type { Art } from "../art/artwork";
import type { Checker } from "../check/checker";
import { predictArc } from "../play/arc";
import type { Player } from "../play/player";
import type { Happening, Run } from "../play/run";
import { layers, prefersStillness, theme } from "../state/preferences";
import { lengthText } from "../text/units";
import { drawBackdrop } from "./backdrop";
import { Camera } from "./camera";
import { cornersOf, grown, middleOf } from "./geometry";
import { drawArc, drawTrail } from "./guides";
import { drawGhost, Hero, type Pose } from "./hero";
import { drawExits } from "./locks";
import { drawMarks } from "./marks";
import { onStage } from "./report";
import { palettes } from "./palette";
import { type Sheet, strokeLine } from "./pen";
import { Sparks } from "./sparks";
import { Terrain } from "./terrain";
import { drawPlaces, drawPlatforms } from "./things";

const TRAIL_SECONDS = 2;
/** Denser displays gain nothing that can be seen in motion, and cost much more to fill. */
const MAX_DENSITY = 2;

/** Draws the level and the run on a canvas, back to front. */
export class Scene {
  readonly camera = new Camera();
  /** The cell under the brush. */
  cursor: Rect | undefined;
  /** The level's own art, to draw in place of ours. */
  art: Art | undefined;
  readonly #player: Player;
  readonly #checker: Checker | undefined;
  readonly #terrain = new Terrain();
  readonly #hero = new Hero();
  readonly #sparks = new Sparks();
  #level: Level | undefined;
  #age = 0;
  #tick = 0;

  constructor(player: Player, checker?: Checker) {
    this.#player = player;
    this.#checker = checker;
    player.onHappening = (what) => this.#react(what);
  }

  draw(canvas: HTMLCanvasElement, seconds: number): void {
    const pen = canvas.getContext("2d", { alpha: false });
    if (!pen || canvas.clientWidth === 0 || canvas.clientHeight === 0) return;
    const { camera } = this;
    const level = this.#player.setup.level.value;
    const density = this.#fit(canvas);
    const zoomBefore = camera.zoom;
    this.#aim(level, seconds);

    const palette = palettes[theme.value];
    pen.setTransform(density, 0, 0, density, 0, 0);
    drawBackdrop(pen, camera, palette);

    const { view } = camera;
    const scale = camera.zoom * density;
    pen.setTransform(
      scale,
      0,
      0,
      scale,
      Math.round(-view.left * scale),
      Math.round(-view.top * scale),
    );
    const sheet: Sheet = { pen, palette, tile: Math.min(...level.tileSize), dot: 1 / camera.zoom };
    const hasCollision = layers.collision.value === "on";
    const look = { level, art: this.art, hasCollision, held: this.#player.heldNames.value };
    this.#terrain.draw(sheet, look, view, scale, camera.zoom !== zoomBefore);
    this.#drawMoving(sheet, level, this.#gameSeconds(seconds));
    if (this.cursor) {
      const corners = cornersOf(this.cursor);
      strokeLine(sheet, [...corners, corners[0]], palette.hero, 2 * sheet.dot);
    }
  }

  /** The time that has passed in the game during a frame. In a pause, only single steps count. */
  #gameSeconds(seconds: number): number {
    const { run, isPaused, speed, setup } = this.#player;
    const before = this.#tick;
    this.#tick = run?.character.tick ?? 0;
    return isPaused.value
      ? Math.abs(this.#tick - before) / setup.profile.value.tickRate
      : seconds * speed.value;
  }

  /** Matches the canvas to its element, and gives its pixels for each CSS pixel. */
  #fit(canvas: HTMLCanvasElement): number {
    const density = Math.min(devicePixelRatio, MAX_DENSITY);
    const [width, height] = [
      Math.round(canvas.clientWidth * density),
      Math.round(canvas.clientHeight * density),
    ];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.camera.cut();
    }
    Object.assign(this.camera, { width: width / density, height: height / density });
    return density;
  }

  #aim(level: Level, seconds: number): void {
    const { run, blend, lookingAt, isOverview, setup } = this.#player;
    if (level !== this.#level || prefersStillness.value) this.camera.cut();
    this.#level = level;
    const subject =
      lookingAt.value ?? run?.character.positionAt(blend) ?? level.start ?? middleOf(level.bounds);
    const { values, solved } = setup.profile.value;
    const tile = level.tileSize[1];
    // In whole tiles, so that the picture holds still under a slider unless the jump outgrows it.
    const unit =
      tile * Math.ceil(Math.max(Number(values["body.height"]) / 2, solved.jump_height / 9) / tile);
    const isStanding = run?.character.grounded ?? true;
    const closeFraming = lookingAt.value ? "centre" : isStanding ? "standing" : "loose";
    this.camera.follow(
      {
        subject,
        bounds: level.bounds,
        unit,
        framing: isOverview.value ? "overview" : closeFraming,
      },
      seconds,
    );
  }

  #drawMoving(sheet: Sheet, level: Level, seconds: number): void {
    const { run, blend, setup } = this.#player;
    const { tickRate } = setup.profile.value;
    const view = grown(this.camera.view, sheet.tile * 2);
    if (!prefersStillness.value) this.#age += seconds;
    drawPlatforms(sheet, level, Math.max((run?.character.tick ?? 0) - 1 + blend, 0) / tickRate);
    const now = run?.now ?? { collected: new Set(), held: [] };
    drawExits(sheet, level, view, now.held);
    drawPlaces(sheet, level, setup.profile.value, view, now, this.#age);

    const report = this.#checker?.answer.value?.value;
    if (report && layers.marks.value === "on") {
      sheet.pen.globalAlpha = this.#checker?.isBusy.value ? 0.5 : 1;
      drawMarks(sheet, onStage(report, level), view);
      sheet.pen.globalAlpha = 1;
    }
    if (run && !setup.isGame) this.#drawGuides(sheet, run);
    if (run && run.character.outcome !== "died") {
      const pose = poseOf(run.character, blend);
      this.#hero.animate(pose, seconds);
      this.#hero.draw(sheet.pen, pose, sheet.palette);
    }
    this.#sparks.animate(seconds);
    this.#sparks.draw(sheet.pen);
  }

  #drawGuides(sheet: Sheet, run: Run): void {
    const { character } = run;
    const { held, blend } = this.#player;
    const { palette } = sheet;
    const ghost =
      layers.ghost.value === "on" && !character.outcome ? run.ghost?.character : undefined;
    if (layers.trail.value === "on") {
      drawTrail(sheet, run.recent(Math.ceil(TRAIL_SECONDS * character.profile.tickRate)));
    }
    if (layers.arc.value === "on" && !character.outcome) {
      if (ghost) drawArc(sheet, predictArc(ghost, held), palette.ghost);
      const label = (rise: number) => lengthText(rise, character.profile);
      drawArc(
        sheet,
        predictArc(character, held),
        palette.hero,
        character.activity === "standing" ? label : undefined,
      );
    }
    const isApart = ghost && (ghost.x !== character.x || ghost.y !== character.y);
    if (isApart) drawGhost(sheet.pen, poseOf(ghost, blend), palette);
  }

  #react(what: Happening | Outcome): void {
    const character = this.#player.run?.character;
    if (!character) return;
    if (what === "exit") this.camera.cut();
    if (what === "jump" || what === "spring") this.#hero.spring();
    if (what === "land" || what === "bump" || what === "dash") this.#hero.squash();
    if (prefersStillness.value) return;

    const palette = palettes[theme.value];
    const size = Math.min(...character.size);
    const feet: Point = [character.x, character.y];
    const middle: Point = [character.x, character.y - character.size[1] / 2];
    if (what === "jump" || what === "land" || what === "dash") {
      this.#sparks.burst(feet, size * 1.2, palette.dust, 7, 1);
    }
    if (what === "pickup") this.#sparks.burst(middle, size * 1.5, palette.coin, 9);
    if (what === "died") this.#sparks.burst(middle, size * 2.6, palette.hero, 14);
    if (what === "goal") {
      for (const colour of [palette.coin, palette.turf, palette.spring]) {
        this.#sparks.burst(middle, size * 3.5, colour, 10);
      }
    }
  }
}

function poseOf(character: Character, blend: number): Pose {
  const { run_speed, jump_speed } = character.profile.solved;
  const pace: Point = character.outcome
    ? [0, 0]
    : [character.vx / (run_speed || 1), character.vy / jump_speed];
  return {
    feet: character.positionAt(blend),
    size: character.size,
    pace,
    isGrounded: character.grounded,
  };
}
