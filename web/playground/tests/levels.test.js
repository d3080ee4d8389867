import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ldtkProject, MAP, TILESET } from "./samples.js";
import { near, test, WALL } from "./support.js";

const roleOf = (user, subject) => user.page.getByRole("combobox", { name: subject });

test("a Tiled map opens with its external tileset, and a role can be corrected", async (user) => {
  await user.visit();
  // It shares the built-in level's name, and must still count as the user's own.
  await user.choose([user.write("demo.tmx", MAP), user.write("sets/rock.tsx", TILESET)]);
  await user.sees("6 × 3 tiles of 32 × 32 px");
  assert.equal(await roleOf(user, "spikes").inputValue(), "hazard");
  await user.seesVerdict("Goal reachable");

  await roleOf(user, "goal").selectOption("pickup");
  await user.seesVerdict("No goal marked");
  await user.tab("Export");
  const flags = ["--profile", await user.download("Download"), "--json"];
  const [level] = JSON.parse(user.hangtime("level", "demo.tmx", ...flags)).levels;
  assert.deepEqual([level.goals.length, level.pickups.length], [0, 1]);
});

test("a map that is dropped without its tileset waits for it", async (user) => {
  await user.visit();
  await user.drop(user.write("cave.tmx", MAP));
  await user.sees(/also needs .*rock\.tsx/);
  await user.drop(user.write("rock.tsx", TILESET));
  await user.sees("6 × 3 tiles");
});

test("a tileset that is edited and dropped replaces the page's own, and corrections stay", async (user) => {
  user.write("sets/rock.tsx", TILESET);
  await user.visitOutputOf("play", user.write("cave.tmx", MAP), "--no-open", "--goal=right");
  await user.drop(user.write("rock.tsx", TILESET.replace("spikes", "ladder")));
  assert.equal(await roleOf(user, "ladder").inputValue(), "ladder");
  assert.equal(await user.page.getByRole("textbox", { name: "Goal" }).inputValue(), "right");
});

test("a dropped Godot project opens with its player's body", async (user) => {
  await user.visit();
  await user.drop(near("../../../tests/godot/project"));
  await user.sees("44 × 10 tiles of 16 × 16 px");
  await user.seesVerdict("Goal reachable");
  await user.tab("Export");
  assert.match(readFileSync(await user.download("Download"), "utf8"), /height = 22\b/);
});

test("a dropped Unity project opens in Unity's units, with y up", async (user) => {
  await user.visit();
  await user.drop(near("../../../crates/hangtime-formats/tests/levels/unity/newest"));
  await user.sees("13 × 6 tiles of 1 × 1 units");
  await user.seesVerdict("Goal reachable");
  await user.click("Start: Use the place where the character stands");
  const start = await user.page.getByRole("textbox", { name: "Start" }).inputValue();
  assert.equal(start, "-1, -1");
});

const waysToOpenAFolder = {
  chosen: (user, folder) => user.visit().then(() => user.choose(folder, "Folder")),
  "dropped on a page from disk": (user, folder) => user.visit().then(() => user.drop(folder)),
  async "dropped in a browser without file handles"(user, folder) {
    await user.page.addInitScript(() => delete DataTransferItem.prototype.getAsFileSystemHandle);
    await user.useServer();
    await user.visit();
    await user.drop(folder);
  },
};

for (const [way, open] of Object.entries(waysToOpenAFolder)) {
  test(`a folder that is ${way} brings its levels and its profile`, async (user) => {
    for (const name of ["maps/a", "maps/b", "backups/a"]) user.write(`game/${name}.tmx`, MAP);
    user.write("game/maps/sets/rock.tsx", TILESET);
    user.write("game/art.png", "not a level");
    user.write(
      "game/hangtime.toml",
      "body = {width = 20, height = 28}\njump = {height = 77, airtime = 1}\nrun.speed = 99",
    );
    await open(user, join(user.folder, "game"));
    const files = user.page.getByRole("combobox", { name: "File" });
    await files.selectOption("game/maps/b.tmx");
    assert.equal(await files.getByRole("option").count(), 2);
    await user.page.getByRole("heading", { name: "b", exact: true }).waitFor();
    await user.tab("Tune");
    await user.seesValue("jump.height", "77");
  });
}

test("a folder opens on a map that marks a start, and not on its title screen", async (user) => {
  user.write("game/a-title.tmx", MAP.replace('class="start"', ""));
  user.write("game/cave.tmx", MAP);
  user.write("game/sets/rock.tsx", TILESET);
  await user.visit();
  await user.choose(join(user.folder, "game"), "Folder");
  await user.seesLevel("cave");
});

test("a bad file says why, and loses nothing", async (user) => {
  await user.play(WALL);
  await user.type("jump.height", "5");
  await user.choose(user.write("broken.tmx", MAP.slice(0, 150)));
  await user.page.getByRole("alert").getByText("broken.tmx").waitFor();
  await user.choose(user.write("bad.toml", "[jump]\nhieght = 3"));
  await user.page.getByRole("alert").getByText("hieght").waitFor();
  await user.sees("12 × 6 tiles");
  await user.tab("Tune");
  await user.seesValue("jump.height", "5");
});

test("a level's name stays text, in the playground and in the game that it exports", async (user) => {
  const name = "</script><img src=x>";
  const layer = {
    __identifier: "Solid",
    __type: "IntGrid",
    __cWid: 3,
    __cHei: 2,
    __gridSize: 16,
    intGridCsv: [0, 0, 0, 1, 1, 1],
  };
  const level = { identifier: name, pxWid: 48, pxHei: 32, layerInstances: [layer] };
  const project = {
    jsonVersion: "1.5.3",
    defs: { layers: [], entities: [], tilesets: [] },
    levels: [level],
  };
  const staysText = async () => {
    await user.page.getByRole("heading", { name }).waitFor();
    assert.ok((await user.page.title()).startsWith(name));
    assert.equal(await user.page.locator("img").count(), 0);
  };
  await user.visitOutputOf("play", user.write("world.ldtk", JSON.stringify(project)), "--no-open");
  await user.tab("Level");
  await staysText();
  await user.tab("Export");
  await user.visit(await user.download("HTML file"));
  await staysText();
});

test("a stroke of the brush changes the level, and undoes as one", async (user) => {
  const { mouse } = user.page;
  await user.visit();
  await user.tab("Level");
  await user.click("New level");
  await user.seesVerdict("Goal reachable");
  const { x, y, height } = await user.page.locator("canvas").boundingBox();
  await mouse.move(x + 300, y + height - 5);
  await mouse.down();
  await mouse.move(x + 300, y + 5, { steps: 3 });
  await mouse.up();
  await user.seesVerdict("Goal unreachable");
  await user.click("Undo");
  await user.seesVerdict("Goal reachable");
});

test("the keyboard alone paints a level", async (user) => {
  const press = async (...keys) => {
    for (const key of keys) await user.page.keyboard.press(key);
  };
  const tabTo = async (name) => {
    for (let presses = 0; presses < 40; presses++) {
      await press("Tab");
      if (await user.page.evaluate((text) => document.activeElement.textContent === text, name)) {
        return;
      }
    }
    assert.fail(`Tab never reaches ${name}`);
  };
  await user.play(WALL);
  await tabTo("Tune");
  await press("ArrowRight", "ArrowRight");
  await tabTo("Paint tiles");
  await press(
    "Enter",
    ...Array(12).fill("ArrowLeft"),
    ...Array(6).fill("ArrowUp"),
    "Enter",
    "Shift+ArrowRight",
  );
  const painted = readFileSync(await user.download("painted.txt"), "utf8");
  assert.equal(painted, `##${WALL.slice(2)}`);
});

test("a tileset that only art needs can be added once the map is open", async (user) => {
  const decorated = MAP.replace("<layer", '<tileset firstgid="9" source="moss.tsx"/><layer');
  await user.visit();
  await user.drop(user.write("rock.tsx", TILESET));
  await user.sees("kept for one that does");
  await user.drop(user.write("cave.tmx", decorated));
  await user.sees(/moss\.tsx/);
  await user.drop(user.write("moss.tsx", TILESET));
  await user.page.getByText(/moss\.tsx/).waitFor({ state: "detached" });
  await user.seesLevel("cave");
});

test("an LDtk project names all its missing levels, and takes them one at a time", async (user) => {
  const project = ldtkProject("Cave", "Hall", "Roof");
  const parts = project.levels.map((it) =>
    user.write(`${it.identifier}.ldtkl`, JSON.stringify(it)),
  );
  for (const level of project.levels) {
    Object.assign(level, { layerInstances: null, externalRelPath: `w/${level.identifier}.ldtkl` });
  }
  await user.visit();
  await user.drop(user.write("w.ldtk", JSON.stringify(project)));
  await user.sees("needs w/Cave.ldtkl, w/Hall.ldtkl, w/Roof.ldtkl.");
  await user.drop(parts[1]);
  await user.sees("needs w/Cave.ldtkl, w/Roof.ldtkl.");
  await user.drop(parts[0], parts[2]);
  await user.list("Level").selectOption("Roof");
  assert.equal(await user.list("File").count(), 0);
});

test("a Godot scene names the scenes that it lacks, and takes them one at a time", async (user) => {
  const block = `[gd_scene format=3]
[sub_resource type="RectangleShape2D" id="1"]
size = Vector2(320, 16)
[node name="Block" type="StaticBody2D"]
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("1")`;
  const level = `[gd_scene format=3]
[ext_resource type="PackedScene" path="res://parts/floor.tscn" id="1"]
[ext_resource type="PackedScene" path="res://parts/ledge.tscn" id="2"]
[node name="Yard" type="Node2D"]
[node name="Floor" parent="." instance=ExtResource("1")]
[node name="Ledge" parent="." instance=ExtResource("2")]
position = Vector2(400, 0)`;
  await user.visit();
  await user.drop(user.write("yard.tscn", level));
  await user.sees("needs parts/floor.tscn, parts/ledge.tscn.");
  await user.drop(user.write("floor.tscn", block));
  await user.sees("needs parts/ledge.tscn.");
  await user.drop(user.write("ledge.tscn", block));
  await user.seesLevel("yard");
});

test("each style of script is the one that the command writes", async (user) => {
  await user.visit();
  await user.type("jump.height", "5");
  await user.tab("Export");
  const profile = await user.download("Download");
  for (const [engine, target] of [
    ["Godot", "godot"],
    ["Unity", "unity"],
    ["JavaScript", "js"],
  ]) {
    for (const [label, style] of [
      ["Plain", "plain"],
      ["Full", "full"],
    ]) {
      await user.click(engine);
      await user.click(label);
      const name = await user.page.locator(".script code").first().textContent();
      const saved = await user.download(`Download: ${name}`);
      const out = join(user.folder, target + style);
      user.hangtime("export", target, "--style", style, "--profile", profile, "--out", out);
      assert.equal(readFileSync(saved, "utf8"), readFileSync(join(out, name), "utf8"));
    }
  }
});
