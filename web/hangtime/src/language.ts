import * as wasm from "../wasm/hangtime.js";
import { call } from "./boundary.js";

/** A language that hangtime speaks. */
export type Language = "en" | "ja";

/**
 * Sets the language of the errors, warnings, reasons and comments that are made from now on. It is
 * English until this is called.
 */
export function setLanguage(language: Language): void {
  call(() => wasm.set_language(language));
}
