import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { CLI, test, WALL } from "./support.js";

const profile = (height, speed) =>
  `body = {width = 12, height = 14}\njump = {height = ${height}, airtime = 0.8}\nrun.speed = ${speed}\n`;

test("the page follows each save, and keeps its own changes through a broken one", async (user) => {
  const saveByRenaming = (name, text) =>
    renameSync(user.write("draft", text), join(user.folder, name));
  user.write("level.txt", WALL);
  user.write("hangtime.toml", profile(64, 100));
  const options = { cwd: user.folder, stdio: ["ignore", "pipe", "ignore"] };
  const command = spawn(CLI, ["play", "level.txt", "--watch", "--no-open"], options);
  try {
    const [address] = await once(createInterface(command.stdout), "line");
    user.served = new RegExp(`^${address}(project.json)?$`);
    await user.visit(address);
    await user.type("run.speed", "150");
    await user.setPlace("Start", "24, 80");

    saveByRenaming("level.txt", `............\n${WALL}`);
    await user.sees("12 × 7 tiles");
    user.write("hangtime.toml", profile(20, 100).slice(0, 45));
    await user.page.getByRole("alert").getByText("hangtime.toml").waitFor();
    await user.seesVerdict("Goal reachable");
    saveByRenaming("hangtime.toml", profile(20, 100));
    await user.seesVerdict("Goal unreachable");
    assert.equal(await user.page.getByRole("alert").count(), 0);

    await user.reload();
    await user.seesValue("jump.height", "20");
    await user.seesValue("run.speed", "150");
    await user.click("Undo");
    await user.seesValue("jump.height", "64");
    await user.tab("Level");
    await user.sees("12 × 7 tiles");
    assert.equal(await user.place("Start").inputValue(), "24, 80");
    await user.page.goto("about:blank");
  } finally {
    command.kill();
  }
});
