import assert from "node:assert/strict";
import { test, WALL } from "./support.js";

const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

/** Puts a finger down on a slider's track, away from its thumb, and moves it by so much. */
async function swipe(user, key, across, down) {
  await user.slider(key).scrollIntoViewIfNeeded();
  const box = await user.slider(key).boundingBox();
  const [x, y] = [box.x + box.width * 0.7, box.y + box.height / 2];
  const screen = await user.page.context().newCDPSession(user.page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const share of [0.05, 0.25, 0.5, 0.75, 1]) {
    await touch("touchMove", { x: x + across * share, y: y + down * share });
  }
  await touch("touchEnd");
}

test(
  "scrolling from a slider's track changes nothing, and sliding along it does",
  async (user) => {
    const { page } = user;
    await user.play(WALL);
    await swipe(user, "jump.height", 60, 2);
    await page.getByRole("button", { name: "Undo", disabled: false }).waitFor();
    assert.ok(Number(await user.box("jump.height").inputValue()) > 6);
    await user.click("Undo");

    const scrolled = await page.locator("#panel").evaluate((panel) => panel.scrollTop);
    await swipe(user, "jump.height", 4, -90);
    await page.waitForFunction((top) => document.getElementById("panel").scrollTop > top, scrolled);
    assert.equal(await user.slider("jump.height").inputValue(), "3.5");
    assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  },
  PHONE,
);

test(
  "the touch pad does not cover the button that plays again",
  async (user) => {
    const { page } = user;
    await user.play(WALL);
    await user.playToGoal();
    const again = page.getByRole("button", { name: "Play again" });
    await again.tap({ position: { x: 12, y: 32 } });
    await again.waitFor({ state: "detached" });
  },
  PHONE,
);

test(
  "on the narrowest phone, buttons suit a thumb, layers are named and verdicts keep to a line",
  async (user) => {
    const { page } = user;
    await user.visit();
    await user.seesVerdict("クリア可能");
    await user.click("表示");
    await page.getByText("到達範囲").waitFor();
    const boxesOf = (selector) =>
      page
        .locator(selector)
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    for (const { width, height, right } of await boxesOf(".transport button, .bar > button")) {
      assert.ok(width >= 44 && height >= 44 && right <= 320, `${width} by ${height} to ${right}`);
    }
    for (const { height, right } of await boxesOf(".summary .verdict")) {
      assert.ok(height < 30 && right <= 320);
    }
  },
  { ...PHONE, locale: "ja-JP" },
);
