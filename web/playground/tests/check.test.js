import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test, WALL } from "./support.js";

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

for (const name of ["Spring", "Cannon"]) {
  test(`a ${name} of unknown height is settled by typing one`, async (user) => {
    await user.visitOutputOf("play", user.write("map.tmx", beforeWall(name)), "--no-open");
    await user.seesVerdict("Goal undecided");
    await user.tab("Check");
    await user.page.getByLabel(`How high “${name}” throws`).fill("１４０");
    await user.page.keyboard.press("Enter");
    await user.seesVerdict("Goal reachable");
  });
}

test("the goal's verdict is shown before the later stages have come", async (user) => {
  const { page } = user;
  await page.addInitScript(() => {
    const listen = Worker.prototype.addEventListener;
    const waiting = [];
    globalThis.hearTheRest = () => waiting.splice(0).map((hear) => hear());
    Worker.prototype.addEventListener = function (type, hear, options) {
      const holdBack = (event) =>
        event.data?.value?.stage === "goal" ? hear(event) : waiting.push(() => hear(event));
      listen.call(this, type, holdBack, options);
    };
  });
  await user.play(WALL);
  await user.tab("Check");
  await page.getByRole("heading", { name: "Goal reachable" }).waitFor();
  assert.equal(await page.locator(".legend").count(), 0);
  await page.waitForFunction(() => hearTheRest() && document.querySelector(".legend"));
});

test("a route that climbs the level's side is named, and goes once the side is smooth", async (user) => {
  const tuning = `body = { width = 12, height = 14 }
    jump = { height = 40, airtime = 0.6 }
    run = { speed = 120, time_to_speed = 0.05 }
    wall = { slide_speed = 60, jump_height = 40, push_speed = 40 }`;
  const tower = `G.....\n${"......\n".repeat(6)}.S....\n######\n`;
  await user.play(tower, "--profile", user.write("climber.toml", tuning));
  await user.seesVerdict("Goal reachable");
  await user.tab("Check");
  await user.sees("invisible side wall");
  await user.page.getByRole("heading", { name: "Assumptions" }).click();
  await user.click("Smooth walls");
  await user.seesVerdict("Goal unreachable");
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
