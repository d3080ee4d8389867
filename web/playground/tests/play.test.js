import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { near, test, WALL } from "./support.js";

const FLAT = ".S.........G\n############\n";

test("key presses play a level to its goal", async (user) => {
  await user.play(WALL);
  await user.playToGoal();
  await user.page.keyboard.press("r");
  await user.page.getByText("Goal!").waitFor({ state: "hidden" });
});

test("a run played in the page has the hash that the command line gives it", async (user) => {
  const { page } = user;
  await user.play(WALL, "--preset", "precise");
  await user.playToGoal();
  await user.tab("Check");
  await page.getByText("Replay").click();
  await user.click("Use this run");

  const inputs = await page.getByLabel("Inputs").inputValue();
  const flags = ["--preset=precise", `--inputs=${inputs}`, "--json"];
  const { outcome, hash } = JSON.parse(user.hangtime("run", "level.txt", ...flags));
  assert.deepEqual([outcome, hash], ["goal", await page.locator(".figures code").textContent()]);
});

test("single steps follow the command line's run, and rewinding undoes them", async (user) => {
  const { keyboard } = user.page;
  await user.play(WALL);
  await keyboard.press("p");
  // Not by a restart: rewinding would go on through that, and only pass tick 0 on its way.
  await keyboard.down("q");
  await user.sees("tick 0");
  await keyboard.up("q");
  await keyboard.down("d");
  await keyboard.down("z");
  for (let tick = 0; tick < 8; tick++) await keyboard.press(".");

  const { ticks } = JSON.parse(
    user.hangtime("run", "level.txt", "--inputs", "8 right jump", "--json"),
  );
  const at = (tick) => ({
    tick,
    x: Number(ticks[tick].x.toFixed(1)),
    y: Number(ticks[tick].y.toFixed(1)),
  });
  assert.deepEqual(await user.paused(), at(8));
  await keyboard.press(",");
  assert.deepEqual(await user.paused(), at(7));
  await keyboard.down("q");
  await user.sees("tick 0");
  assert.deepEqual(await user.paused(), at(0));
});

test("a full jump measures the height that was typed", async (user) => {
  await user.play(WALL);
  await user.type("jump.height", "2.5");
  await user.page.keyboard.down("Space");
  await user.page.locator(".readout").getByText("2.50 tiles").waitFor();
});

test("the readout keeps a jump's ticks and time when the tick rate changes", async (user) => {
  const { page } = user;
  const tuning =
    "body = { width = 12, height = 14 }\njump = { height = 20, airtime = 0.49 }\nrun.speed = 90";
  await user.play(FLAT, "--profile", user.write("hop.toml", tuning));
  await page.keyboard.press("Space");
  await user.sees("30 ticks");
  await page.getByRole("heading", { name: "Simulation" }).click();
  await user.type("tick_rate", "30");
  await user.seesValue("tick_rate", "30");
  assert.match(await page.locator(".readout").textContent(), /0\.50 s30 ticks/);
});

for (const key of ["Space", "Enter"]) {
  test(`${key} plays again after the goal`, async (user) => {
    await user.play(WALL);
    await user.playToGoal();
    await user.page.keyboard.press(key);
    await user.page.getByText("Goal!").waitFor({ state: "hidden" });
  });
}

test("the keys to restart and to climb are named when they become of use", async (user) => {
  const hints = user.page.locator(".key-hints");
  await user.play("......H#\n.S....H#\n########\n");
  assert.doesNotMatch(await hints.textContent(), /restart|climb/);
  await user.page.keyboard.down("ArrowRight");
  await hints.getByText("restart").waitFor();
  await hints.getByText("climb").waitFor();
});

test("a gamepad plays", async (user) => {
  await user.page.addInitScript(() => {
    navigator.getGamepads = () => [null, { axes: [1, 0], buttons: [] }];
  });
  await user.play(FLAT);
  await user.sees("Goal!");
});

test(
  "a thumb plays on a phone, and the page fits its screen",
  async (user) => {
    await user.play(FLAT);
    const { x, y } = await user.page.locator("[data-control=right]").boundingBox();
    const screen = await user.page.context().newCDPSession(user.page);
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 20, y: y + 20 }],
    });
    await user.sees("Goal!");
    assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  { viewport: { width: 360, height: 720 }, isMobile: true, hasTouch: true },
);

test("the button exports a game that plays, with the tuning inside", async (user) => {
  await user.play(WALL.replace("............\n......#", "......#.....\n......#"));
  // The wall is now too high for the built-in jump.
  await user.type("jump.height", "4.5");
  await user.tab("Export");
  await user.visit(await user.download("HTML file"));
  assert.equal(await user.page.getByRole("tab").count(), 0);
  await user.playToGoal();
});

test("the command line exports a game that plays", async (user) => {
  await user.visitOutputOf("export", "game", user.write("wall.txt", WALL));
  assert.equal(await user.page.title(), "wall");
  await user.playToGoal();
});

test("the button's ZIP holds the game as index.html", async (user) => {
  await user.play(WALL);
  await user.tab("Export");
  const zip = readFileSync(await user.download("ZIP"));
  const [nameAt, nameLength, extraLength] = [30, zip.readUInt16LE(26), zip.readUInt16LE(28)];
  assert.equal(zip.toString("utf8", nameAt, nameAt + nameLength), "index.html");
  const page = inflateRawSync(zip.subarray(nameAt + nameLength + extraLength));
  assert.ok(page.equals(readFileSync(await user.download("HTML file"))));
});

test("the package's canvas example draws a body that keys move", async (user) => {
  const { page } = user;
  const bodyIsAt = (x, y) =>
    page.waitForFunction(
      (place) => {
        const pen = document.querySelector("canvas").getContext("2d");
        return pen.getImageData(...place, 1, 1).data.join() === "255,99,71,255";
      },
      [x, y],
    );
  await user.useServer();
  await user.visit(near("../../hangtime/examples/canvas.html"));
  await bodyIsAt(72, 270);
  await page.keyboard.down("ArrowLeft");
  await bodyIsAt(2, 270);
});
