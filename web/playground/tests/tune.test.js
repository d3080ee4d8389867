import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test, WALL } from "./support.js";

test("a verdict flips as a slider moves, and undo flips it back", async (user) => {
  await user.play(WALL);
  await user.seesVerdict("Goal reachable");
  const { mouse } = user.page;
  const { x, y, width, height } = await user.slider("jump.height").boundingBox();
  await mouse.move(x + width * 0.4, y + height / 2);
  await mouse.down();
  await mouse.move(x + width * 0.2, y + height / 2, { steps: 4 });
  await user.seesVerdict("Goal unreachable");
  await mouse.up();
  await user.click("Undo");
  await user.seesValue("jump.height", "3.5");
  await user.seesVerdict("Goal reachable");
});

test("raising the jump as advised reaches the goal, when gravity states the jump", async (user) => {
  const tuning = `body = { width = 12, height = 14 }
    jump = { gravity = 900, time_to_apex = 0.3 }
    run.speed = 120`;
  await user.play("S..........G\n###.......##", "--profile", user.write("slow.toml", tuning));
  await user.seesVerdict("Goal unreachable");
  await user.tab("Check");
  await user.page.getByRole("button", { name: /Raise the jump/ }).click();
  await user.seesVerdict("Goal reachable");
});

test(
  "a refusal quotes what was typed and names the field, in the page's language",
  async (user) => {
    await user.play(WALL);
    await user.type("jump.height", "６フレーム");
    await user.sees("高さ: ６フレーム は時間ですが");
    await user.type("jump.height", "２．５f");
    await user.seesValue("jump.height", "2.5");
  },
  { locale: "ja-JP" },
);

test("a route plays to the goal, unless a key takes over", async (user) => {
  await user.play(WALL);
  await user.tab("Check");
  await user.click("Watch the route");
  await user.sees("Goal!");

  await user.click("Slow motion");
  await user.click("Slow motion");
  await user.click("Watch the route");
  await user.sees("Watching a route");
  await user.page.keyboard.press("ArrowLeft");
  await user.page.getByText("Watching a route").waitFor({ state: "hidden" });
  assert.equal(await user.page.getByText("Goal!").count(), 0);
});

test("every key of a profile has a field", async (user) => {
  const { properties } = JSON.parse(user.hangtime("schema"));
  const keys = Object.entries(properties)
    .filter(
      ([name]) =>
        !["format", "pixels_per_unit", "level", "levels", "check", "unlock", "replay"].includes(
          name,
        ),
    )
    .flatMap(([name, table]) =>
      table.properties ? Object.keys(table.properties).map((key) => `${name}.${key}`) : [name],
    );
  await user.visit();
  const fields = await user.page
    .locator("[data-key]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.key));
  assert.deepEqual(fields.sort(), keys.sort());
});

test("every slider's ends and every switch make a tuning", async (user) => {
  await user.play(WALL);
  const refusals = await user.page.evaluate(async () => {
    const rendered = () => new Promise((resolve) => setTimeout(resolve));
    const found = [];
    for (const field of document.querySelectorAll("[data-key]:has([type=range])")) {
      const slider = field.querySelector("[type=range]");
      const moveTo = (value) => () =>
        Object.assign(slider, { value }).dispatchEvent(new Event("input"));
      const flip = () => field.querySelector("[role=switch]")?.click();
      for (const act of [flip, moveTo(slider.min), moveTo(slider.max), moveTo(slider.value)]) {
        act();
        await rendered();
        found.push(field.querySelector("[role=alert]")?.textContent);
      }
    }
    return found.filter(Boolean);
  });
  assert.deepEqual(refusals, []);
});

test("a bad value is refused in place, and a unit is understood", async (user) => {
  await user.visit();
  await user.type("jump.height", "-2");
  await user.page.locator('[data-key="jump.height"]').getByText("must be above 0").waitFor();
  assert.equal(await user.slider("jump.height").inputValue(), "3.5");
  assert.ok(await user.page.getByRole("button", { name: "Undo" }).isDisabled());
  await user.type("jump.height", "40 px");
  await user.seesValue("jump.height", "2.5");
  await user.type("jump.time_to_apex", "３０フレーム");
  await user.seesValue("jump.time_to_apex", "0.5");
  assert.equal(await user.page.getByRole("alert").count(), 0);
});

test("stating a third value of the jump replaces one, and the file says so", async (user) => {
  await user.visit();
  await user.page.getByText("More").first().click();
  await user.type("jump.gravity", "112");
  await user.seesValue("jump.time_to_apex", "0.25");
  await user.tab("Export");
  const toml = readFileSync(await user.download("Download"), "utf8");
  assert.match(toml, /^gravity = "112 tiles/m);
  assert.doesNotMatch(toml, /^time_to_apex/m);
});

test("the jump calculator agrees with the command line", async (user) => {
  await user.visit();
  await user.tab("Calculate");
  await user.page.getByLabel("Engine").selectOption("phaser");
  await user.page.getByRole("textbox", { name: "Height" }).fill("100");
  const { speed } = JSON.parse(
    user.hangtime("jump", "--height", "100", "--airtime", "0.5", "--engine", "phaser", "--json"),
  );
  await user.sees(String(Number(speed.toPrecision(6))));
  for (const name of ["Throw", "Aim", "Speed", "Point", "Jump"]) {
    await user.click(name);
    await user.page.getByRole("img").locator("polyline").first().waitFor();
    assert.equal(await user.page.getByRole("alert").count(), 0, name);
  }
});

test("the script panel gives the command line's script", async (user) => {
  await user.visit();
  await user.tab("Export");
  user.hangtime("export", "godot", "--out", "godot");
  const name = await user.page.locator(".script code").first().textContent();
  const saved = await user.download(`Download: ${name}`);
  assert.equal(readFileSync(saved, "utf8"), readFileSync(`${user.folder}/godot/${name}`, "utf8"));
});

test("the plain script and the downloaded tuning keep the size of the level's tiles", async (user) => {
  const map = `<map orientation="orthogonal" width="4" height="3" tilewidth="32" tileheight="32">
    <objectgroup name="Solid"><object y="64" width="128" height="32"/></objectgroup></map>`;
  await user.visit();
  await user.drop(user.write("big.tmx", map));
  await user.page.getByRole("heading", { name: "big", exact: true }).waitFor();
  await user.tab("Export");
  await user.click("Plain");
  const script = readFileSync(await user.download("Download: player.gd"), "utf8");
  user.hangtime("export", "godot", "--style=plain", "--profile", await user.download("Download"));
  assert.match(script, /rises 112 px/);
  assert.equal(script, readFileSync(`${user.folder}/player.gd`, "utf8"));
});

test(
  "the language and the theme follow the browser until they are chosen",
  async (user) => {
    const root = user.page.locator("html");
    await user.visit();
    await user.sees("頂点までの時間");
    assert.equal(await root.getAttribute("data-theme"), "dark");
    await user.click("English");
    await user.click("Light theme");
    await user.page.reload();
    await user.sees("Time to the top");
    assert.equal(await root.getAttribute("data-theme"), "light");
  },
  { locale: "ja-JP", colorScheme: "dark" },
);

test("a tab is as it was left", async (user) => {
  await user.play(WALL);
  await user.page.getByRole("heading", { name: "Walls" }).click();
  await user.box("wall.lock_time").scrollIntoViewIfNeeded();
  const before = await user.box("wall.lock_time").boundingBox();
  await user.tab("Check");
  await user.tab("Tune");
  assert.deepEqual(await user.box("wall.lock_time").boundingBox(), before);
});
