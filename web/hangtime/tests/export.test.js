import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { exportScripts, init, Profile } from "hangtime";
import { commandLineIn, inFolder, refuses } from "./support.js";

await init();

test("scripts are the command line's", () => {
  const profile = Profile.preset("floaty").withTileSize([32, 32]);
  const kinds = ["godot", "unity", "js"].flatMap((name) => [
    [name, "full"],
    [name, "plain"],
  ]);
  for (const [target, style] of [...kinds, ["phaser", "full"]]) {
    inFolder({}, (folder) => {
      commandLineIn(folder, [
        "export",
        target,
        "--preset=floaty",
        "--tile-size=32",
        `--style=${style}`,
      ]);
      const { files } = exportScripts(target, profile, { style });
      assert.notEqual(files.length, 0);
      for (const { name, text } of files) {
        assert.equal(text, readFileSync(join(folder, name), "utf8"));
      }
    });
  }
});

test("a bad target, style or scale is named", () => {
  refuses(() => exportScripts("quake", Profile.preset()), { key: "target" });
  refuses(() => exportScripts("phaser", Profile.preset(), { style: "plain" }), { key: "style" });
  refuses(() => exportScripts("unity", Profile.preset(), { pixels_per_unit: 0 }), {
    key: "pixels_per_unit",
  });
});
