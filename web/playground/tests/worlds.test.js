// Rooms, keys and unlocks, in play and in the check.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ldtkProject } from "./samples.js";
import { test, testWithFolder } from "./support.js";

/** A room of 8 by 8 tiles with a floor, and these objects standing on it. */
const room = (
  ...objects
) => `<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
  <objectgroup name="Solid"><object y="112" width="128" height="16"/></objectgroup>
  <objectgroup name="Things">${objects.join("")}</objectgroup></map>`;

function thing(type, x, height, properties = {}) {
  const lines = Object.entries(properties).map(
    ([name, value]) => `<property name="${name}" value="${value}"/>`,
  );
  return `<object name="${type}" type="${type}" x="${x}" y="${112 - height}" width="16" height="${height}">
    <properties>${lines.join("")}</properties></object>`;
}

/** The start and a pickup in the west, and then a room with these and the goal. */
function twoRooms(user, gives, ...obstacles) {
  const maps = ["west", "east"].map((name, index) => ({
    fileName: `${name}.tmx`,
    x: 128 * index,
    y: 0,
  }));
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

const joining = (user) => user.page.getByRole("switch", { name: "Join the rooms" });

test("the demo world's goal is in the download, and is not the demo's", async (user) => {
  await user.visit();
  await user.tab("Level");
  await user.click("Demo world");
  await user.setPlace("Goal", "40, -900");
  await user.seesVerdict("Goal unreachable");
  await user.tab("Export");
  const flags = ["--profile", await user.download("Download")];
  assert.equal(user.answerOf("world", ...flags).goal.verdict, "unreachable");
  assert.equal(user.answerOf("check", ...flags).levels[0].goal.verdict, "reachable");
});

test("rooms that touch are offered as a world, whose goal no room takes", async (user) => {
  const project = ldtkProject("Cave", "Hall");
  project.levels[1].worldX = 96;
  const verdicts = async () => {
    await user.tab("Export");
    const flags = ["--profile", await user.download("Download")];
    return user.answerOf("check", "one.ldtk", ...flags).levels.map(({ goal }) => goal?.verdict);
  };
  await user.visit();
  await user.choose(user.write("one.ldtk", JSON.stringify({ ...project, worldLayout: "Free" })));
  await user.seesLevel("Cave");
  await user.tab("Check");
  await user.click("Join the rooms");
  await user.setPlace("Goal", "8, 176");
  await user.seesVerdict("Goal reachable");
  assert.deepEqual(await verdicts(), ["reachable"]);

  await user.tab("Level");
  await joining(user).uncheck();
  await user.seesVerdict("No goal marked");
  assert.deepEqual(await verdicts(), [undefined, undefined]);
  await user.reload();
  await user.tab("Level");
  await joining(user).check();
  assert.equal(await user.place("Goal").inputValue(), "8, 176");
});

testWithFolder(
  "maps are joined by their exits, and each keeps its own corrections",
  async (user) => {
    const way = thing("Exit", 96, 16, { leads_to: "far" });
    user.write("game/maps/a.tmx", room(thing("Start", 16, 16), way));
    user.write("game/more/far.tmx", room(thing("Start", 16, 16), thing("Goal", 96, 16)));
    await user.visit();
    await user.choose(join(user.folder, "game"), "Folder");
    await user.setPlace("Start", "40, 112");
    await joining(user).check();
    await user.seesVerdict("Goal reachable");
    await user.tab("Export");
    const flags = ["--profile", await user.download("Download")];
    const [world] = user.answerOf("level", "game/maps/a.tmx", ...flags).levels;
    assert.deepEqual([world.rooms.length, world.start], [2, [40, 112]]);
    await user.page.keyboard.down("ArrowRight");
    await user.sees("Goal!");
    await user.page.keyboard.up("ArrowRight");
    await map(user).locator("figcaption").getByText("far").waitFor();

    await user.tab("Level");
    await joining(user).uncheck();
    assert.equal(await user.place("Start").inputValue(), "40, 112");
    await user.setPlace("Start", "56, 112");
    assert.equal(await user.place("Start").inputValue(), "56, 112");
  },
);

test("the command opens a world in the page, which exports it as a game", async (user) => {
  twoRooms(user, "brass", thing("Door", 32, 112, { needs: "brass" }));
  await user.visitOutputOf("play", "two.world", "--world", "--no-open");
  await user.tab("Export");
  await user.visit(await user.download("HTML file"));
  await user.page.keyboard.down("ArrowRight");
  await user.sees("Goal!");
  await held(user).getByText("brass").waitFor();
});

test("maps that the command joined can be set apart, and joined again", async (user) => {
  user.write("a.tmx", room(thing("Start", 16, 16), thing("Exit", 96, 16, { leads_to: "far" })));
  user.write("more/far.tmx", room(thing("Start", 16, 16), thing("Goal", 96, 16)));
  await user.visitOutputOf("play", "a.tmx", "more/far.tmx", "--world", "--no-open");
  await user.tab("Level");
  await joining(user).uncheck();
  await map(user).waitFor({ state: "detached" });
  await joining(user).check();
  await map(user).waitFor();
  await user.list("File").selectOption("more/far.tmx");
  await map(user).waitFor({ state: "detached" });
});
