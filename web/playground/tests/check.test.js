import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "./support.js";

/** A wall that no jump clears, with something at its foot. */
const beforeWall = (
  name,
) => `<map orientation="orthogonal" width="12" height="12" tilewidth="16" tileheight="16">
  <objectgroup name="Solid"><object y="176" width="192" height="16"/>
    <object x="128" y="80" width="64" height="96"/></objectgroup>
  <objectgroup name="Things"><object name="Start" x="16" y="160" width="16" height="16"/>
    <object name="${name}" x="96" y="160" width="16" height="16"/>
    <object name="Goal" x="160" y="64" width="16" height="16"/></objectgroup></map>`;

test("an undecided goal names the thing and the line that settle it, and a button writes that", async (user) => {
  await user.visitOutputOf("play", user.write("map.tmx", beforeWall("Teleporter")), "--no-open");
  await user.seesVerdict("Goal undecided");
  await user.tab("Check");
  await user.page.locator("code").getByText('roles.empty = ["Teleporter"]').waitFor();
  await user.click("Set “Teleporter” to Nothing");
  await user.seesVerdict("Goal unreachable");
});

test("a cannon of unknown height is settled by typing one", async (user) => {
  await user.visitOutputOf("play", user.write("map.tmx", beforeWall("Cannon")), "--no-open");
  await user.seesVerdict("Goal undecided");
  await user.tab("Check");
  await user.page.getByLabel("How high “Cannon” throws").fill("１４０");
  await user.page.keyboard.press("Enter");
  await user.seesVerdict("Goal reachable");
});

test("a margin turns a near miss undecided, and is in the downloaded file", async (user) => {
  await user.play("......#..\n".repeat(3) + ".S....#.G\n#########\n");
  await user.seesVerdict("Goal unreachable");
  await user.tab("Check");
  await user.page.getByRole("heading", { name: "Assumptions" }).click();
  await user.page.getByLabel("Margin").fill("1 tile");
  await user.page.keyboard.press("Enter");
  await user.seesVerdict("Goal undecided");
  await user.tab("Export");
  assert.match(readFileSync(await user.download("Download"), "utf8"), /margin = "1 tile"/);
});
