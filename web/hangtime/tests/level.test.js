import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { init, Level } from "hangtime";
import { commandLine, refuses } from "./support.js";

await init();

const map = `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
  <tileset firstgid="1" source="../art/rock.tsx"/>
  <layer name="Ground" width="3" height="2"><data encoding="csv">0,0,0,1,1,1</data></layer>
</map>`;
const tileset = `<tileset name="rock" tilewidth="8" tileheight="8" tilecount="1"/>`;

test("a map finds its tileset among loose files, and keeps only what it uses", () => {
  const files = { "cave.tmx": map, "Rock.tsx": tileset, "notes.txt": "to do" };
  assert.deepEqual(Level.find(files), ["cave.tmx"]);
  const [level] = Level.read({ path: "cave.tmx", files });
  assert.deepEqual(Object.keys(level.source().files), ["../art/rock.tsx", "cave.tmx"]);
  assert.deepEqual(Level.read(level.source())[0].blocks(), level.blocks());
  assert.equal(level.blocks().length, 3);
});

test("a Unity project has y up in its reports, and y down for drawing", () => {
  const project = "../../../crates/hangtime-formats/tests/levels/unity/newest";
  const root = fileURLToPath(new URL(project, import.meta.url));
  const paths = readdirSync(root, { recursive: true }).filter((path) => path.includes("."));
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path))]));
  const [level] = Level.read({ path: Level.find(files)[0], files });
  assert.deepEqual([level.name, level.yAxis, level.start], ["Cave", "up", [-1, 1]]);
  assert.deepEqual(level.report().marked_start, level.convert(level.start));
  assert.deepEqual(Level.read(level.source())[0].blocks(), level.blocks());
});

test("a missing file is named", () => {
  refuses(() => Level.read({ path: "maps/cave.tmx", files: { "maps/cave.tmx": map } }), {
    missing: ["art/rock.tsx"],
  });
  refuses(() => Level.read({ path: "cave.tmx", files: {} }), { missing: ["cave.tmx"] });
});

test("settings correct a role", () => {
  const read = (settings) =>
    Level.read({ path: "cave.tmx", files: { "cave.tmx": map, "rock.tsx": tileset }, settings })[0];
  const [{ name }] = read().report().decisions;
  assert.equal(read({ roles: { one_way: [name] } }).blocks()[0].material, "one_way");
  refuses(() => read({ roles: { slid: [name] } }), { message: /slid/ });
});

test("a grid gives geometry to draw, and the command line's report", () => {
  const grid = "S.o.G\n#/=^#\n";
  const level = Level.fromGrid(grid);
  assert.deepEqual(
    [level.start, level.goals[0].area],
    [[8, 16], { left: 64, top: 0, right: 80, bottom: 16 }],
  );
  const ramp = {
    corners: [
      [16, 32],
      [32, 16],
      [32, 32],
      [16, 32],
    ],
    material: "solid",
    surface: {},
  };
  assert.deepEqual(level.blocks({ left: 17, top: 17, right: 31, bottom: 31 }), [ramp]);
  assert.deepEqual(
    level.report(),
    commandLine(["level", "level.txt"], { "level.txt": grid }).levels[0],
  );
});

test("the demo has each feature", () => {
  const level = Level.demo();
  const features = new Set(
    level.blocks().flatMap(({ material, surface }) => [material, ...Object.keys(surface)]),
  );
  assert.deepEqual([...features].sort(), [
    "conveyor",
    "friction",
    "hazard",
    "ladder",
    "one_way",
    "solid",
    "spring",
    "traction",
  ]);
  assert.notDeepEqual(level.platformsAt(1), [level.platforms[0].rect]);
  assert.deepEqual(
    [level.goals.length, level.forbidden.length, level.report().warnings],
    [1, 1, []],
  );
});
