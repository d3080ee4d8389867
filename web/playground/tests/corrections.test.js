// A correction belongs to one level, and the command makes of a download what the page does.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ldtkProject, MAP, TILESET } from "./samples.js";
import { near, test, testWithFolder, WALL } from "./support.js";

/** Downloads the profile, and gives the flags that use it. */
async function downloaded(user) {
  await user.tab("Export");
  return ["--profile", await user.download("Download")];
}

/** The command's verdict on each level's goal. */
function verdicts(user, ...args) {
  return user.answerOf("check", ...args).levels.map(({ goal }) => goal?.verdict ?? null);
}

test("a goal stays in its room, and out of that room's namesake in another project", async (user) => {
  const project = JSON.stringify(ldtkProject("Cave", "Hall", "Roof"));
  await user.visit();
  await user.choose(user.write("one.ldtk", project));
  await user.setPlace("Goal", "88, 176");
  await user.seesVerdict("Goal unreachable");
  await user.list("Level").selectOption("Hall");
  await user.seesVerdict("No goal marked");
  await user.setPlace("Goal", "８，１７６");
  await user.seesVerdict("Goal reachable");
  await user.choose(user.write("two.ldtk", project));
  await user.seesVerdict("No goal marked");

  const flags = await downloaded(user);
  assert.deepEqual(verdicts(user, "one.ldtk", ...flags), ["unreachable", "reachable", null]);
  assert.deepEqual(verdicts(user, "two.ldtk", ...flags), [null, null, null]);
});

test("clearing a goal that all the rooms were given leaves it to the others", async (user) => {
  user.write("one.ldtk", JSON.stringify(ldtkProject("Cave", "Hall")));
  await user.visitOutputOf("play", "one.ldtk", "--no-open", "--goal=8,176");
  await user.setPlace("Goal", "");
  await user.seesVerdict("No goal marked");
  assert.deepEqual(verdicts(user, "one.ldtk", ...(await downloaded(user))), [null, "reachable"]);
});

test("a profile's goal goes to no map that is opened later, even one of the same name", async (user) => {
  user.hangtime("init");
  const profile = readFileSync(join(user.folder, "hangtime.toml"), "utf8");
  user.write("hangtime.toml", profile.replace("[level]\n", "[level]\ngoal = [40, 80]\n"));
  await user.visit();
  await user.choose(join(user.folder, "hangtime.toml"));
  await user.choose(user.write("level.txt", WALL));
  await user.seesLevel("level");
  assert.equal(await user.place("Goal").inputValue(), "40, 80");
  await user.choose(user.write("other.txt", WALL));
  await user.seesLevel("other");
  assert.equal(await user.place("Goal").inputValue(), "");

  await user.choose(user.write("b/level.txt", "S....G\n######\n"));
  await user.sees("without the earlier one's corrections");
  assert.equal(await user.place("Goal").inputValue(), "");
  await user.click("It is the same level");
  assert.equal(await user.place("Goal").inputValue(), "40, 80");
});

test("maps of one file name are told apart, from any folder", async (user) => {
  const paths = ["level.txt", "a/level.txt", "b/level.txt"];
  for (const path of paths) user.write(path, WALL);
  for (const [path, goal] of [
    [paths[0], "8, 80"],
    [paths[1], "24, 80"],
  ]) {
    await user.visitOutputOf("play", path, "--no-open");
    await user.tab("Level");
    assert.equal(await user.place("Goal").inputValue(), "");
    await user.setPlace("Goal", goal);
    copyFileSync((await downloaded(user))[1], join(user.folder, "hangtime.toml"));
  }
  const goalOf = (from, path) => from.answerOf("level", path).levels[0].goals[0].x;
  const inside = (name) => Object.assign(Object.create(user), { folder: join(user.folder, name) });
  assert.deepEqual(
    paths.map((path) => goalOf(user, path)),
    [8, 24, 184],
  );
  assert.deepEqual(
    ["a", "b"].map((name) => goalOf(inside(name), "level.txt")),
    [24, 184],
  );
});

test("the demo's goal and a painting's goal and roles are in the download", async (user) => {
  await user.visit();
  await user.setPlace("Goal", "40, -400");
  await user.seesVerdict("Goal unreachable");
  await user.click("New level");
  await user.seesVerdict("Goal reachable");
  await user.list('"G"').selectOption("pickup");
  await user.seesVerdict("No goal marked");
  await user.setPlace("Goal", "300, 16");
  await user.seesVerdict("Goal unreachable");
  const painted = await user.download("painted.txt");

  const flags = await downloaded(user);
  assert.deepEqual(verdicts(user, ...flags), ["unreachable"]);
  const [level] = user.answerOf("check", painted, ...flags).levels;
  assert.deepEqual([level.goal.verdict, level.pickups.length], ["unreachable", 1]);
});

test("a role can be given to every level, and each keeps its size of tile", async (user) => {
  await user.visit();
  await user.choose(user.write("grid.txt", WALL));
  const maps = ["a.tmx", "b.tmx"].map((name) => user.write(name, MAP));
  await user.choose([...maps, user.write("sets/rock.tsx", TILESET)]);
  await user.list("spikes").selectOption("solid");
  await user.click("Use these roles in every level");
  const flags = await downloaded(user);
  const read = (path) => user.answerOf("level", path, ...flags).levels[0];
  assert.equal(read("b.tmx").cells.solid, 6);
  assert.deepEqual(read("grid.txt").tile_size, [16, 16]);
});

const ENGINE_PROJECTS = {
  Godot: near("../../../tests/godot/project"),
  Unity: near("../../../crates/hangtime-formats/tests/levels/unity/newest"),
};

for (const [engine, folder] of Object.entries(ENGINE_PROJECTS)) {
  testWithFolder(
    `a ${engine} scene's goal outlasts a reload, and reaches the command`,
    async (user) => {
      await user.visit();
      await user.choose(folder, "Folder");
      await user.page.waitForFunction(() => !document.title.startsWith("demo"));
      await user.click("Goal: Use the place where the character stands");
      const x = Number.parseFloat(await user.place("Goal").inputValue());
      await user.reload();
      await user.seesVerdict("Goal reachable");
      const flags = await downloaded(user);
      const name = await user.page.locator(".level-name p").textContent();
      const { levels } = user.answerOf("level", folder, ...flags);
      const corrected = levels.filter(({ goals }) => Math.abs(goals[0]?.x - x) < 0.01);
      assert.deepEqual(
        corrected.map((level) => level.name),
        [name],
      );
    },
  );
}
