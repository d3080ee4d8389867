// The values in the boxes are the jump that is played, and no edit loses another.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test, WALL } from "./support.js";

const FLAT = ".S.........G\n############\n";

const field = (user, key) => user.page.locator(`[data-key="${key}"]`);
const flip = (user, key) => field(user, key).getByRole("switch").click();
const chooseUnits = (user, label) => user.page.getByLabel("Units").selectOption({ label });

function unfold(user) {
  return user.page.evaluate(() => {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
  });
}

async function open(user, jump, rest = "") {
  const tuning = `${rest}\nbody = { width = 12, height = 14 }\nrun.speed = 120\n[jump]\n${jump}`;
  await user.play(FLAT, "--profile", user.write("own.toml", tuning));
  await unfold(user);
}

async function downloaded(user) {
  await user.tab("Export");
  const toml = readFileSync(await user.download("Download"), "utf8");
  await user.tab("Tune");
  await unfold(user);
  return toml;
}

test("the two values that were set last fix the jump", async (user) => {
  const fixing = async () =>
    (await downloaded(user))
      .split("[jump]")[1]
      .split("[")[0]
      .match(/^(height|airtime|time_to_apex|distance|gravity|speed)\b/gm);
  await open(user, "height = 48\nairtime = 0.5");
  await user.type("jump.gravity", "1000");
  await user.type("jump.speed", "400");
  await user.seesValue("jump.height", "80");
  await user.seesValue("jump.gravity", "1000");
  await user.type("jump.airtime", "1");
  await user.seesValue("jump.gravity", "800");
  assert.deepEqual(await fixing(), ["airtime", "speed"]);
  // Two times say the same thing twice, so the older value stays.
  await user.type("jump.time_to_apex", "0.25");
  assert.deepEqual(await fixing(), ["time_to_apex", "speed"]);
  // Typing the figure that a box already shows sets it too.
  await user.type("jump.height", "50");
  assert.deepEqual(await fixing(), ["height", "time_to_apex"]);
});

test("beside a box stands the airtime that is played, with its cause", async (user) => {
  await open(user, "height = 100\nairtime = 1\nmax_fall_speed = 200");
  await field(user, "jump.airtime").getByText("1.13 s, because of “Fastest fall”.").waitFor();
  await field(user, "jump.distance").getByText("Plays as 136 px").waitFor();
  await user.page.keyboard.press("Space");
  await user.page.locator(".readout").getByText("1.13 s").waitFor();
  await flip(user, "jump.max_fall_speed");
  await user.page.getByText("Plays as").first().waitFor({ state: "detached" });
});

test("the tap's height says how short the press must be", async (user) => {
  await open(user, "height = 100\nairtime = 1\nmin_height = 25");
  await field(user, "jump.min_height")
    .getByText(/3 ticks \(50 ms\) or less.*5 ticks \(83 ms\) rises 3\d/)
    .waitFor();
});

test("one switch shows and takes every value in pixels, tiles, metres or frames", async (user) => {
  await open(user, "gravity = 1800\nspeed = 480\ncoyote_time = 0.1");
  await chooseUnits(user, "Pixels per frame");
  await user.seesValue("jump.gravity", "0.5");
  await user.seesValue("jump.coyote_time", "6");
  await user.type("jump.speed", "10");
  await chooseUnits(user, "Tiles");
  await user.seesValue("jump.speed", "37.5");
  for (const text of ["7/2", "3。5"]) {
    await user.type("run.speed", "1");
    await user.type("run.speed", text);
    await user.seesValue("run.speed", "3.5");
  }
  await chooseUnits(user, "Metres");
  await user.page.getByLabel("Pixels in a metre").fill("100");
  await user.page.keyboard.press("Enter");
  await user.seesValue("jump.gravity", "18");
  await user.type("jump.gravity", "9.81");
  await chooseUnits(user, "Pixels");
  await user.seesValue("jump.gravity", "981");
  assert.match(await downloaded(user), /pixels_per_unit = 100[^]*"10 px\/tick"[^]*"9.81 m\/s\^2"/);
});

test("a value in metres keeps its size in a link", async (user) => {
  await open(user, "height = 48\nairtime = 0.5");
  await chooseUnits(user, "Metres");
  await user.type("jump.height", "2");
  await chooseUnits(user, "Pixels");
  await user.tab("Export");
  await user.visit(await user.page.getByLabel("Link to this tuning").inputValue());
  await user.seesValue("jump.height", "32");
});

test("a switch brings back what it replaced, and its own value, also after a reload", async (user) => {
  await user.play(WALL);
  await unfold(user);
  await user.type("run.time_to_stop", "0.3");
  await user.type("jump.min_height", "2");
  await user.type("jump.max_fall_speed", "31");
  const before = await downloaded(user);
  const keys = ["run.friction", "jump.release_speed", "jump.release_scale", "jump.max_fall_speed"];
  for (const key of keys) await flip(user, key);
  await user.seesValue("run.time_to_stop", "");
  await user.seesValue("jump.min_height", "");
  await user.seesVerdict("Goal reachable");
  await user.page.reload();
  await user.seesValue("jump.max_fall_speed", "");
  await unfold(user);
  for (const key of keys.toReversed()) await flip(user, key);
  assert.equal(await downloaded(user), before);
});

test("a preset keeps the game's loop and body, and the plain one has no aid", async (user) => {
  const loop = 'tick_rate = 30\nintegrator = "velocity-first"';
  await open(user, "height = 48\nairtime = 0.5", `${loop}\ncheck.margin = 2`);
  await user.click("Floaty");
  await user.page.getByRole("button", { name: "Floaty", pressed: true }).waitFor();
  await user.seesValue("jump.air_jumps", "1");
  await user.click("Plain");
  const toml = await downloaded(user);
  assert.ok(toml.includes(`${loop}\n\n[body]\nwidth = 12\nheight = 14\n`), toml);
  assert.match(toml, /\[jump\]\nspeed = .*\ngravity = .*\n\n\[run\]\nspeed = .*\n\n[^]*margin = 2/);
});

test(
  "a wrong value is refused in Japanese, by what was typed",
  async (user) => {
    await user.play(WALL);
    const cases = [
      ["jump.height", "あ", /あ/],
      ["jump.height", "3,5", /3,5/],
      ["jump.height", "3秒", /3秒/],
      ["jump.height", "-3マス", /0より大きい/],
      ["jump.height", "", /2つの値/],
      ["jump.time_to_apex", "3マス", /3マス/],
      ["run.speed", "", /値を入力/],
    ];
    for (const [key, text, reason] of cases) {
      await user.type(key, text);
      const alert = field(user, key).getByRole("alert").filter({ hasText: reason });
      assert.doesNotMatch(await alert.textContent(), /jump|run|must|-48/);
    }
    await user.tab("ステージ");
    await user.page.getByRole("textbox", { name: "ゴール" }).fill("あ");
    await user.page.keyboard.press("Enter");
    assert.match(await user.page.getByRole("alert").textContent(), /あ.*[ぁ-ん]/);
    await user.page.getByRole("textbox", { name: "ゴール" }).fill("４０、８０");
    await user.page.keyboard.press("Enter");
    await user.page.getByRole("alert").waitFor({ state: "detached" });
    await user.tab("書き出し");
    await user.click("Unity");
    await user.page.getByLabel("1ユニットのピクセル数").fill("abc");
    assert.match(await user.page.getByRole("alert").textContent(), /ピクセル数.*abc.*[ぁ-ん]/);
  },
  { locale: "ja-JP" },
);

test("refused text does not come back with the value that it was typed over", async (user) => {
  await user.play(WALL);
  await user.type("jump.height", "abc");
  await user.click("Heavy");
  await user.click("Undo");
  await user.seesValue("jump.height", "3.5");
  assert.equal(await user.page.getByRole("alert").count(), 0);
});

test("after Enter in a box, the keys play and undo", async (user) => {
  await user.play(WALL);
  await user.type("jump.height", "4");
  await user.playToGoal();
  await user.seesValue("jump.height", "4");
  await user.page.keyboard.press("Control+z");
  await user.seesValue("jump.height", "3.5");
});

test("the jump calculator starts on the textbook's numbers", async (user) => {
  await user.visit();
  await user.tab("Calculate");
  // 48 px in 0.5 s: 4h/t and 8h/t².
  assert.match(await user.page.locator(".answers").textContent(), /384px\/s.*1536px\/s²/);
});

test("the point calculator sets aside the boxes that an end replaces", async (user) => {
  const { page } = user;
  await user.visit();
  await user.tab("Calculate");
  await user.click("Point");
  await page.getByLabel("Start y").fill("5");
  await page.getByLabel("End x").fill("30");
  await page.locator(".answers").getByText("30px").first().waitFor();
  assert.match(await page.locator(".answers").textContent(), /End y5px.*Distance30px/);
  assert.ok(await page.getByRole("textbox", { name: "Angle" }).isDisabled());
  await page.getByLabel("End x").fill("");
  await page.getByRole("textbox", { name: "Angle", disabled: false }).waitFor();
});

test("a dropped trace is fitted, and undo brings the tuning back", async (user) => {
  const tuning =
    "body = { width = 12, height = 14 }\njump = { gravity = 1000, speed = 300 }\nrun.speed = 100";
  const long = `${".".repeat(40)}\n`.repeat(5) + `.S${".".repeat(38)}\n${"#".repeat(40)}\n`;
  const inputs = "5; 30 right; 10; 50 jump; 5; 45 right jump; 10";
  user.write("long.txt", long);
  user.write("own.toml", tuning);
  user.hangtime("run", "long.txt", "--profile=own.toml", `--inputs=${inputs}`, "--csv=play.csv");
  await user.play(WALL);
  await user.drop(`${user.folder}/play.csv`);
  await user.sees("Tuned to the recording");
  await user.seesValue("jump.height", "45");
  await user.seesValue("run.speed", "100");
  await user.click("Undo");
  await user.seesValue("jump.height", "3.5");
});
