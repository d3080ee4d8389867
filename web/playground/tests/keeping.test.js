import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MAP, TILESET } from "./samples.js";
import { near, PAGE, test, testBothWays, WALL } from "./support.js";

/** The whole store of the first release's page after some use, and a link that it made. */
const RELEASED = JSON.parse(readFileSync(near("fixtures/format-1-saved.json"), "utf8"));

test("the tuning and the level survive a reload and a later visit", async (user) => {
  await user.visit();
  await user.choose(user.write("mine.txt", WALL));
  await user.sees("12 × 6 tiles");
  await user.tab("Tune");
  await user.type("jump.height", "5");
  await user.page.reload();
  await user.seesValue("jump.height", "5");
  await user.visit();
  await user.seesValue("jump.height", "5");
  assert.equal(await user.page.title(), "mine · hangtime");
});

test("a page written for a level opens with it, and only offers earlier changes", async (user) => {
  await user.visit();
  await user.type("jump.height", "7");
  await user.play(WALL, "--preset", "heavy");
  await user.seesValue("jump.height", "4.25");
  assert.equal(await user.page.title(), "level · hangtime");

  await user.type("jump.height", "6");
  await user.page.reload();
  await user.seesValue("jump.height", "6");
  await user.play(WALL, "--preset", "heavy");
  await user.seesValue("jump.height", "4.25");
  await user.click("Bring that back");
  await user.seesValue("jump.height", "6");
});

test("changes are still offered after the level is edited, and keep the edit", async (user) => {
  await user.play(WALL);
  await user.type("jump.height", "6");
  await user.tab("Level");
  await user.click("Goal: Use the place where the character stands");
  await user.page.reload();
  await user.seesValue("jump.height", "6");

  await user.play(`............\n${WALL}`);
  await user.click("Bring that back");
  await user.seesValue("jump.height", "6");
  await user.tab("Level");
  await user.sees("12 × 7 tiles");
  assert.equal(await user.page.getByRole("textbox", { name: "Goal" }).inputValue(), "88, 80");
});

test("a link holds the tuning, and leaves saved work alone", async (user) => {
  await user.visit();
  await user.click("Floaty");
  await user.type("jump.height", "2");
  await user.tab("Export");
  const link = await user.page.getByRole("textbox", { name: "Link to this tuning" }).inputValue();
  await user.tab("Tune");
  await user.click("Heavy");

  await user.visit(link);
  await user.seesValue("jump.height", "2");
  await user.seesValue("jump.air_jumps", "1");
  await user.type("jump.height", "2.5");
  await user.page.reload();
  await user.seesValue("jump.height", "2.5");
  await user.click("Back to my work");
  await user.seesValue("jump.height", "4.25");

  await user.visit(link.replace("jump.height", "jump.hieght"));
  await user.sees("could not be read");
  await user.seesValue("jump.height", "4.25");
});

test("a link holds the unlocks and the checker's settings too", async (user) => {
  const tuning =
    "body = {width = 12, height = 14}\njump = {height = 77, airtime = 1}\nrun.speed = 99";
  const tables = "[check]\nbuttons_only = true\n[unlock.wings]\njump.air_jumps = 1";
  await user.play(WALL, "--profile", user.write("p.toml", `${tuning}\n${tables}`));
  await user.tab("Export");
  const own = readFileSync(await user.download("Download"), "utf8");
  const link = await user.page.getByRole("textbox", { name: "Link to this tuning" }).inputValue();
  await user.visit(pathToFileURL(PAGE) + new URL(link).hash);
  await user.tab("Export");
  assert.match(own, /buttons_only.*wings/s);
  assert.equal(readFileSync(await user.download("Download"), "utf8"), own);
});

testBothWays("each tab keeps its own work, and lists the other's", async (user) => {
  await user.visit();
  await user.type("jump.height", "4");
  const older = await user.newTab();
  await older.visit();
  await older.seesValue("jump.height", "4");
  await user.page.bringToFront();
  await user.type("jump.height", "5");
  await user.choose(user.write("mine.txt", WALL));
  await user.seesLevel("mine");
  await older.page.bringToFront();
  await older.type("jump.height", "2");

  await older.reload();
  await older.seesValue("jump.height", "2");
  await user.page.bringToFront();
  await user.reload();
  await user.seesValue("jump.height", "5");
  await user.seesLevel("mine");
  await restoreOtherWork(user);
  await user.seesLevel("demo");
  await user.click("Undo");
  await user.seesLevel("mine");
});

async function restoreOtherWork(user) {
  await user.tab("Level");
  await user.page.getByText("Other saved work").click();
  await user.click("Restore");
}

testBothWays("earlier work is still offered after an edit and a reload", async (user) => {
  await user.play(WALL);
  await user.type("jump.height", "6");
  await user.play(WALL);
  await user.type("jump.height", "2");
  await user.reload();
  await user.seesValue("jump.height", "2");
  await user.click("Bring that back");
  await user.seesValue("jump.height", "6");
  await user.reload();
  await user.click("Undo");
  await user.seesValue("jump.height", "2");
});

testBothWays("two projects whose levels have one path keep their work apart", async (user) => {
  const { folder } = user;
  const open = async (project) => {
    user.write(`${project}/level.txt`, WALL);
    const inside = Object.assign(Object.create(user), { folder: join(folder, project) });
    await inside.visitOutputOf("play", "level.txt", "--no-open");
  };
  await open("one");
  await user.type("jump.height", "6");
  await open("two");
  assert.equal(await user.page.getByText("earlier visit").count(), 0);
  await user.type("jump.height", "2");
  await open("one");
  await user.click("Bring that back");
  await user.seesValue("jump.height", "6");
});

testBothWays(
  "an edit of a link's tuning is offered when the link is opened again",
  async (user) => {
    const link = `${pathToFileURL(PAGE)}#${RELEASED.link}`;
    await user.visit(link);
    await user.type("jump.height", "2.5");
    await user.visit(link);
    await user.seesValue("jump.height", "2");
    await user.click("Bring that back");
    await user.seesValue("jump.height", "2.5");
  },
);

testBothWays(
  "a painting outlasts Demo, another file, a new painting and a reload",
  async (user) => {
    await user.visit();
    await user.tab("Level");
    await user.click("New level");
    await user.setPlace("Columns", "25");
    await user.click("Demo");
    await user.choose(user.write("mine.txt", WALL));
    await user.seesLevel("mine");
    await user.click("New level");
    await user.reload();
    await user.tab("Level");
    await user.sees("40 × 16 tiles");
    await user.list("File").selectOption("painted.txt");
    await user.sees("25 × 16 tiles");
  },
);

testBothWays("each map keeps its corrections, and the list outlasts a reload", async (user) => {
  await user.visit();
  const maps = ["a.tmx", "b.tmx"].map((name) => user.write(name, MAP));
  await user.choose([...maps, user.write("rock.tsx", TILESET)]);
  await user.list("spikes").selectOption("solid");
  await user.list("File").selectOption("b.tmx");
  assert.equal(await user.list("spikes").inputValue(), "hazard");
  await user.reload();
  await user.tab("Level");
  await user.list("File").selectOption("a.tmx");
  assert.equal(await user.list("spikes").inputValue(), "solid");
});

testBothWays("painting keeps what has another role, and a size keeps the goal", async (user) => {
  const spiky = WALL.replace(".....S", "^^...S");
  await user.play(spiky);
  await user.tab("Level");
  await user.list("^").selectOption("empty");
  await user.click("Paint tiles");
  for (let step = 0; step < 12; step++) await user.page.keyboard.press("ArrowUp");
  await user.page.keyboard.press("Enter");
  await user.seesLevel("painted");
  assert.equal(await user.list("^").inputValue(), "empty");
  await user.list("^").selectOption("hazard");
  await user.sees("×2");

  await user.setPlace("Columns", "8");
  await user.sees("would cut off the goal");
  await user.place("Columns").press("Escape");
  await user.setPlace("Rows", "3");
  await user.sees(/\d tiles were cut off/);
  await user.sees("12 × 3 tiles");
});

test("work that another project takes the place of stays saved, until it is deleted", async (user) => {
  await user.visit();
  await user.choose(user.write("mine.txt", WALL));
  await user.setPlace("Goal", "40, 80");
  const profile =
    "body = {width = 12, height = 14}\njump = {height = 77, airtime = 1}\nrun.speed = 99";
  await user.choose([user.write("theirs.txt", WALL), user.write("hangtime.toml", profile)]);
  await user.seesLevel("theirs");
  await user.reload();
  await restoreOtherWork(user);
  await user.seesLevel("mine");
  assert.equal(await user.place("Goal").inputValue(), "40, 80");

  await user.reload();
  await user.tab("Level");
  await user.page.getByText("Other saved work").click();
  const rows = user.page.locator(".saved");
  user.page.on("dialog", (dialog) => dialog.accept());
  await rows.filter({ hasText: "mine" }).getByRole("button", { name: "Delete" }).click();
  await rows.filter({ hasText: "mine" }).waitFor({ state: "detached" });
  // What the deleted work shared with this tab's is still there.
  await user.reload();
  await user.seesLevel("mine");
});

/** Puts what the first release saved into the browser. */
async function saveAsReleased(user) {
  await user.page.evaluate(async (text) => {
    const revive = (_, value) => (value?.utf8 ? new TextEncoder().encode(value.utf8) : value);
    const request = indexedDB.open("hangtime", 1);
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction("work", "readwrite");
    for (const [key, value] of JSON.parse(text, revive)) {
      transaction.objectStore("work").put(value, key);
    }
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, JSON.stringify(RELEASED.store));
}

test("work and a link from the first release still open", async (user) => {
  await user.visit();
  await saveAsReleased(user);
  await user.visit();
  await user.seesValue("jump.height", "5");
  await user.seesLevel("Hall");
  await user.tab("Level");
  assert.equal(await user.place("Goal").inputValue(), "8, 176");
  await user.list("Level").selectOption("Cave");
  assert.equal(await user.place("Goal").inputValue(), "");

  await user.visit(`${pathToFileURL(PAGE)}#${RELEASED.link}`);
  await user.seesValue("jump.height", "2");
  await user.click("Bring that back");
  await user.seesValue("jump.height", "2.75");

  await user.play(WALL, "--preset", "heavy");
  await saveAsReleased(user);
  await user.play(WALL, "--preset", "heavy");
  await user.click("Bring that back");
  await user.seesValue("jump.height", "6");
  await user.tab("Level");
  assert.equal(await user.place("Start").inputValue(), "24, 80");
});

test("where storage is forbidden the page still works, and says so", async (user) => {
  await user.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  });
  await user.visit();
  await user.type("jump.height", "5");
  await user.sees("will not save your work");
  await user.seesValue("jump.height", "5");
});

test("full storage is told once, and loses no change", async (user) => {
  await user.page.addInitScript(() => {
    IDBTransaction.prototype.commit = IDBTransaction.prototype.abort;
  });
  await user.play(WALL);
  await user.type("jump.height", "5");
  await user.sees("will not save your work");
  await user.click("Close");
  await user.type("jump.height", "2");
  await user.seesVerdict("Goal unreachable");
  assert.equal(await user.page.getByText("will not save your work").count(), 0);
});
