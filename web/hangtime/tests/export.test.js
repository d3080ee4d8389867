import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exportGame, exportScripts, init, Level, Profile, readProject } from "hangtime";
import { commandLineIn, inFolder, refuses } from "./support.js";

await init();

/** The text of a file that the command line writes. */
function written(name, args, files = {}) {
  return inFolder(files, (folder) => {
    commandLineIn(folder, args);
    return readFileSync(join(folder, name), "utf8");
  });
}

test("scripts are the command line's", () => {
  for (const target of ["godot", "unity", "phaser", "js"]) {
    const [{ name, text }] = exportScripts(target, Profile.preset("floaty").withTileSize([32, 32])).files;
    assert.equal(text, written(name, ["export", target, "--preset=floaty", "--tile-size=32", "--out=."]));
  }
  refuses(() => exportScripts("quake", Profile.preset()), { key: "target" });
  refuses(() => exportScripts("unity", Profile.preset(), { pixels_per_unit: 0 }), { key: "pixels_per_unit" });
});

test("a game is the command line's, and gives its level back", () => {
  const files = { "level.txt": "S..G\n####" };
  const page = written("page.html", ["play", "--out=page.html", "--no-open"]);
  const level = Level.fromGrid(files["level.txt"]);
  const game = new TextDecoder().decode(exportGame(page, level, Profile.preset()));
  assert.ok(game === written("game.html", ["export", "game", "level.txt", "--out=game.html"], files));

  const project = readProject(game.match(/id="hangtime-project">(.*?)<\/script>/)[1]);
  assert.deepEqual(project, { mode: "game", profile: Profile.preset().toToml(), level: level.source() });
  assert.equal(new TextDecoder().decode(exportGame(page, level, Profile.preset(), "zip").slice(30, 40)), "index.html");
  refuses(() => exportGame("<h1>Mine</h1>", level, Profile.preset()), { message: /hangtime play/ });
});
