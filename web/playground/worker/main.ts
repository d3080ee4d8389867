import { checkInStages, fit, init, Level, Profile } from "hangtime";
import { speakAsPage } from "hangtime/page";
import { describe } from "../state/problem";
import type { CheckQuestion, Question } from "./questions";

let level: Level | undefined;

function check({ level: source, toml, effort }: CheckQuestion): Iterable<unknown> {
  if (source) [level] = Level.read(source);
  if (!level) throw new Error("the checker was given no level");
  return checkInStages(level, Profile.parse(toml, undefined, level.tileSize), { effort });
}

async function answer(question: Question): Promise<void> {
  try {
    await init(question.wasm);
    speakAsPage(question.language, {});
    const answers =
      question.kind === "fit" ? [fit(question.traces, question.options)] : check(question);
    for (const value of answers) postMessage({ value });
  } catch (error) {
    postMessage({ problem: describe(error) });
  }
}

addEventListener("message", ({ data }: MessageEvent<Question>) => answer(data));
