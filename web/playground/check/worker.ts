import { checkInStages, init, Level, Profile } from "hangtime";
import { speakAsPage } from "hangtime/page";
import { describe } from "../state/problem";
import type { Answer, Question } from "./messages";

let level: Level | undefined;

const post = (message: Answer) => postMessage(message);

/** Posts an answer after each stage. */
async function answer(question: Question): Promise<void> {
  try {
    await init(question.wasm);
    speakAsPage(question.language, {});
    if (question.level) [level] = Level.read(question.level);
    if (!level) throw new Error("the checker was given no level");
    const profile = Profile.parse(question.toml, undefined, level.tileSize);
    for (const value of checkInStages(level, profile, { effort: question.effort })) post({ value });
  } catch (error) {
    post({ problem: describe(error) });
  }
}

addEventListener("message", ({ data }: MessageEvent<Question>) => answer(data));
