import assert from "node:assert/strict";
import { browserTest, WALL } from "./support.js";

const FLAT = ".S.........G\n############\n";

browserTest("key presses play a level to its goal", async (user) => {
  await user.play(WALL);
  await user.playToGoal();
  await user.page.keyboard.press("r");
  await user.page.getByText("Goal!").waitFor({ state: "hidden" });
});

browserTest(
  "a run played in the page has the hash that the command line gives it",
  async (user) => {
    const { page } = user;
    await user.play(WALL, "--preset", "precise");
    await page.keyboard.down("ArrowRight");
    await page.keyboard.press("Space", { delay: 200 });
    await page.keyboard.press("x", { delay: 100 });
    await page.keyboard.up("ArrowRight");
    await user.tab("Check");
    await page.getByText("Replay").click();
    await user.click("Use this run");

    const inputs = await page.getByLabel("Inputs").inputValue();
    assert.match(inputs, /right jump/);
    const report = user.hangtime(
      "run",
      "level.txt",
      "--preset",
      "precise",
      "--inputs",
      inputs,
      "--json",
    );
    assert.equal(await page.locator(".figures code").textContent(), JSON.parse(report).hash);
  },
);

browserTest(
  "single steps follow the command line's run, and rewinding undoes them",
  async (user) => {
    const { keyboard } = user.page;
    await user.play(WALL);
    await keyboard.press("p");
    await keyboard.press("r");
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
  },
);

browserTest("a full jump measures the height that was typed", async (user) => {
  await user.play(WALL);
  await user.type("jump.height", "2.5");
  await user.page.keyboard.press("Escape");
  await user.page.keyboard.down("Space");
  await user.page.locator(".readout").getByText("2.50 tiles").waitFor();
});

browserTest("a gamepad plays", async (user) => {
  await user.page.addInitScript(() => {
    navigator.getGamepads = () => [null, { axes: [1, 0], buttons: [] }];
  });
  await user.play(FLAT);
  await user.sees("Goal!");
});

browserTest(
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

browserTest("the button exports a game that plays, with the tuning inside", async (user) => {
  await user.play(WALL.replace("............\n......#", "......#.....\n......#"));
  // The wall is now too high for the built-in jump.
  await user.type("jump.height", "4.5");
  await user.tab("Export");
  await user.visit(await user.download("HTML file"));
  assert.equal(await user.page.getByRole("tab").count(), 0);
  await user.playToGoal();
});

browserTest("the command line exports a game that plays", async (user) => {
  await user.visitOutputOf("export", "game", user.write("wall.txt", WALL));
  assert.equal(await user.page.title(), "wall");
  await user.playToGoal();
});
