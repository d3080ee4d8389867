/**
 * Platformer movement: exact jumps, a deterministic controller and a level checker.
 *
 * Call {@link init} once; everything else is synchronous. Plain numbers are pixels, seconds and
 * degrees. Levels have y down, as editors do, and the calculators have up positive. Options and
 * reports are spelled as in `hangtime.toml` and the command line's JSON. A later release may add
 * fields to a report, and names to a union such as {@link CharacterEvent}.
 *
 * @example
 * ```ts
 * await init();
 * const player = new Character(Level.demo(), Profile.preset("balanced"));
 * player.step({ right: true, jump: true }); // ["jump"]
 * ```
 *
 * @packageDocumentation
 */

export { init, type WasmModule } from "./init.js";
export { HangtimeError } from "./error.js";
export type { Point, Quantity, Rect, TextFile } from "./values.js";

export type * from "./building.js";
export * from "./calculators/engine.js";
export * from "./calculators/jump.js";
export * from "./calculators/point.js";
export * from "./calculators/speed.js";
export * from "./calculators/throw.js";
export * from "./character.js";
export * from "./check.js";
export * from "./clock.js";
export * from "./export.js";
export * from "./fit.js";
export { formatInputs, parseInputs, type Input } from "./input.js";
export * from "./language.js";
export * from "./level.js";
export type * from "./level-types.js";
export * from "./profile.js";
export * from "./router.js";
export * from "./run.js";
