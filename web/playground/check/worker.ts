import { check, init, Level, Profile } from "hangtime";
import { speakAsPage } from "hangtime/page";
import { describe } from "../state/problem";
import type { Answer, Question } from "./messages";

let level: Level | undefined;

async function answer(question: Question): Promise<Answer> {
  try {
    await init(question.wasm);
    speakAsPage(question.language, {});
    if (question.level) [level] = Level.read(question.level);
    if (!level) throw new Error("the checker was given no level");
    const profile = Profile.parse(question.toml, undefined, level.tileSize);
    return { value: check(level, profile, { effort: question.effort }) };
  } catch (error) {
    return { problem: describe(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Question>) =>
  postMessage(await answer(data)),
);
