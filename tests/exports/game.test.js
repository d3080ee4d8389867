// The plain JavaScript game in Chromium, played with the keyboard on a display whose frames we time.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { compare, exported, grid, prepare, reaches } from "./course.js";
import { plainCases } from "./profiles.js";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
after(() => browser.close());

const page = await browser.newPage();
const errors = [];
page.on("pageerror", (error) => errors.push(error));

// `show` gives the page some frames, and returns where it drew the feet: the last box of each.
await page.addInitScript(() => {
  let [time, onFrame, feet] = [0];
  performance.now = () => time;
  globalThis.requestAnimationFrame = (callback) => (onFrame = callback);
  const { fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
    feet = [x + width / 2, y + height];
    fillRect.call(this, x, y, width, height);
  };
  globalThis.show = (frames, rate) => Array.from({ length: frames }, () => (onFrame((time += 1000.001 / rate)), feet));
});

const open = ({ files }) => page.goto(pathToFileURL(files[0]).href);
const caseNamed = (wanted) => plainCases.find(({ name }) => name === wanted).profile;

/** Holds keys for some frames. */
async function hold(keys, frames, rate = 60) {
  for (const key of keys) await page.keyboard.down(key);
  const path = await page.evaluate((args) => globalThis.show(...args), [frames, rate]);
  for (const key of keys) await page.keyboard.up(key);
  assert.deepEqual(errors, []);
  return path;
}

for (const { name, profile, height } of plainCases) {
  test(`${name} jumps its height`, async (context) => {
    await open(exported(name, profile, "js", "--style=plain"));
    reaches(context, [...(await hold([], 9, 144)), ...(await hold(["Space"], 200, 144))], height);
  });
}

test("a tutorial's numbers stand in the game as they were typed", () => {
  for (const name of ["perFrame", "perFrameMovedFirst"]) {
    const game = readFileSync(exported(name, caseNamed(name), "js", "--style=plain").files[0], "utf8");
    const constants = { GRAVITY: 0.5, JUMP_SPEED: 10, MAX_FALL_SPEED: 12, RUN_SPEED: 4, ACCELERATION: 0.5, FRICTION: 0.85, AIR_FRICTION: 0.98 };
    for (const [constant, value] of Object.entries(constants)) assert(game.includes(`const ${constant} = ${value};`), constant);
  }
});

test("a tap of one frame rises the least height, and a shorter one is not missed", async (context) => {
  await open(exported("tap", caseNamed("plain"), "js", "--style=plain"));
  reaches(context, [...(await hold([], 5)), ...(await hold(["Space"], 1)), ...(await hold([], 60))], 20);
  await page.keyboard.press("Space");
  const path = await hold([], 10);
  assert(path[9][1] < path[0][1] - 5);
});

test("the display's rate does not change the run", async () => {
  const script = exported("rates", caseNamed("perFrame"), "js", "--style=plain");
  const ends = [];
  for (const rate of [30, 60, 144]) {
    await open(script);
    ends.push((await hold(["ArrowRight"], rate / 2, rate)).at(-1));
  }
  assert.deepEqual(ends, [ends[0], ends[0], ends[0]]);
});

test("a body that is faster than a tile a frame still stops at a wall", async () => {
  await open(exported("fast", { ...caseNamed("plain"), "run.speed": 9000, "run.time_to_speed": 0 }, "js", "--style=plain"));
  assert.deepEqual((await hold(["ArrowRight"], 10)).at(-1), [6 * 16 - 6, 10 * 16]);
});

for (const name of ["perFrame", "perFrameWithEverything"]) {
  test(`${name} moves as in hangtime, on a map of the user's own`, async (context) => {
    const course = prepare(name, caseNamed(name), "js", "--style=plain");
    const level = `const TILE = 16; const MAP = ${JSON.stringify(grid().split("\n"))};`;
    writeFileSync(course.files[0], readFileSync(course.files[0], "utf8").replace(/const TILE = .*?\];/s, level));
    const paths = {};
    for (const [run, { start, inputs }] of Object.entries(course.runs)) {
      await open(course);
      await page.evaluate(`Object.assign(player, { x: ${start[0]} - player.width / 2, y: ${start[1]} - player.height })`);
      paths[run] = await page.evaluate((ticks) => ticks.map(({ axis, jump }, tick) => {
        const wasHeld = tick > 0 && ticks[tick - 1].jump;
        for (const [code, isDown] of Object.entries({ ArrowLeft: axis < 0, ArrowRight: axis > 0, Space: jump })) {
          dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", { code, repeat: wasHeld }));
        }
        return globalThis.show(1, 60)[0];
      }), inputs);
    }
    // A loop that always adds gravity leaves a ledge one tick sooner, so there only the jump is compared.
    const rose = (heights) => Math.min(...heights) < heights[0] - 70;
    for (const run of Object.keys(paths).filter((title) => /ledge|coyote/.test(title))) {
      assert.equal(rose(paths[run].map(([, y]) => y)), rose(course.runs[run].wanted.map(({ y }) => y)), run);
      delete paths[run];
      delete course.runs[run];
    }
    compare(context, course, Object.values(paths));
  });
}
