// Rooms, keys and unlocks, in play and in the check.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "./support.js";

/** A room of 8 by 8 tiles with a floor, and these objects standing on it. */
const room = (...objects) => `<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
  <objectgroup name="Solid"><object y="112" width="128" height="16"/></objectgroup>
  <objectgroup name="Things">${objects.join("")}</objectgroup></map>`;

function thing(type, x, height, properties = {}) {
  const lines = Object.entries(properties).map(([name, value]) => `<property name="${name}" value="${value}"/>`);
  return `<object name="${type}" type="${type}" x="${x}" y="${112 - height}" width="16" height="${height}">
    <properties>${lines.join("")}</properties></object>`;
}

/** The start and a pickup in the west, and then a room with these and the goal. */
function twoRooms(user, gives, ...obstacles) {
  const maps = ["west", "east"].map((name, index) => ({ fileName: `${name}.tmx`, x: 128 * index, y: 0 }));
  return [
    user.write("two.world", JSON.stringify({ type: "world", maps })),
    user.write("west.tmx", room(thing("Start", 16, 16), thing("Pickup", 64, 16, { gives }))),
    user.write("east.tmx", room(...obstacles, thing("Goal", 96, 16))),
  ];
}

const held = (user) => user.page.getByRole("list", { name: "Held" });
const map = (user) => user.page.getByRole("figure", { name: "Map" });

test("a key opens a door in the next room, and starting again gives it back", async (user) => {
  const { keyboard } = user.page;
  await user.visit();
  await user.choose(twoRooms(user, "brass", thing("Door", 32, 112, { needs: "brass" })));
  await map(user).locator("figcaption").getByText("west").waitFor();
  await keyboard.press("Escape");
  await keyboard.down("ArrowRight");
  await user.sees("Goal!");
  await keyboard.up("ArrowRight");
  await held(user).getByText("brass").waitFor();
  await map(user).locator("figcaption").getByText("east").waitFor();
  await keyboard.press("r");
  await held(user).waitFor({ state: "detached" });
  await user.tab("Check");
  await user.sees("With “brass”");
});

test("an unlock is tuned in the page, opens the way, and does so in the command too", async (user) => {
  const { page } = user;
  const files = twoRooms(user, "wings", thing("Solid", 32, 80));
  await user.visit();
  await user.choose(files);
  await user.seesVerdict("Goal unreachable");
  await user.tab("Tune");
  await page.getByRole("heading", { name: "Unlocks" }).click();
  await page.getByLabel("With “wings”").selectOption("jump.height");
  await user.type("unlock.wings.jump.height", "6");
  await user.seesValue("jump.height", "3.5");
  await user.seesVerdict("Goal reachable");
  await user.tab("Check");
  await user.sees("It takes “wings”.");
  await user.click("Watch the route");
  await held(user).getByText("Height").waitFor();
  await user.sees("Goal!");

  await user.tab("Export");
  const profile = await user.download("Download");
  assert.match(readFileSync(profile, "utf8"), /\[unlock.wings\]\njump.height = "6 tiles"/);
  const report = JSON.parse(user.hangtime("world", files[0], "--profile", profile, "--json"));
  assert.equal(report.goal.verdict, "reachable");
});

test("the demo world's sequence break replays without the key", async (user) => {
  const { page } = user;
  await user.visit();
  await user.tab("Level");
  await user.click("Demo world");
  await user.seesVerdict("Goal reachable");
  await user.tab("Check");
  const broken = page.locator(".finding", { hasText: "It can be reached without “key”." });
  await broken.getByRole("button", { name: /Watch the route/ }).click();
  await user.sees("Watching a route");
  await page.getByText("Watching a route").waitFor({ state: "detached" });
  assert.equal(await held(user).count(), 0);
  await page.reload();
  await map(user).waitFor();
});
