import assert from "node:assert/strict";
import { test, WALL } from "./support.js";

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
