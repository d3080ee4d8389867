import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as hangtime from "hangtime";
import { event_names } from "../wasm/hangtime.js";
import { commandLine, compile, inFolder, near, TSCONFIG } from "./support.js";

const { engines, Level, Profile } = hangtime;
await hangtime.init();

function membersOf(union, file) {
  const declarations = readFileSync(new URL(`../dist/${file}.d.ts`, import.meta.url), "utf8");
  const [, members] = declarations.match(new RegExp(`type ${union} =([^;]*);`));
  return new Set(members.split("|").map((member) => JSON.parse(member)));
}

test("the unions of names are those that the WebAssembly has", () => {
  assert.deepEqual(
    membersOf("EngineName", "calculators/engine"),
    new Set(engines().map(({ name }) => name)),
  );
  assert.deepEqual(membersOf("Preset", "profile"), new Set(Profile.presets()));
  assert.deepEqual(membersOf("Unit", "profile"), new Set(Profile.keys().map(({ unit }) => unit)));
  assert.deepEqual(membersOf("CharacterEvent", "character"), new Set(event_names(2 ** 32 - 1)));
});

test("the package exports these names, which no release may take away", () => {
  const classes = ["Character", "Clock", "HangtimeError", "Level", "Profile", "Router"];
  const calculators = [
    "aim",
    "convertSpeed",
    "engines",
    "solveJump",
    "solvePoint",
    "solveThrow",
    "aimVector",
    "solveVectorThrow",
  ];
  const others = [
    "check",
    "checkInStages",
    "exportScripts",
    "fit",
    "formatInputs",
    "init",
    "parseInputs",
    "run",
    "setLanguage",
  ];
  const exported = Object.keys(hangtime);
  assert.deepEqual(new Set(exported), new Set([...classes, ...calculators, ...others]));
});

/** Real answers by the name of their type, chosen so that the optional fields occur. */
function samples() {
  const [level, world, profile] = [Level.demo(), Level.demoWorld(), Profile.preset()];
  const trap = Level.fromGrid("S.....G.o\n##.######\n##.######\n##.######\n##.######\n#########");
  const low = profile.with({ "jump.height": "2 tiles" });
  const shot = { speed: 500, gravity: 980 };
  return {
    "Engine[]": engines(),
    "JumpReport[]": ["exact", "rapier"].map((engine) =>
      hangtime.solveJump({ height: 48, airtime: 0.5, engine }),
    ),
    ThrowReport: hangtime.solveThrow({ ...shot, angle: 40 }),
    "AimReport[]": [100, 9000].map((x) => hangtime.aim({ ...shot, target: [x, 0] })),
    SpeedReport: hangtime.convertSpeed(240, { friction: 0.9, to_tick_rate: 144 }),
    PointReport: hangtime.solvePoint({ from: [0, 0], to: [3, 4] }),
    "Key[]": Profile.keys(),
    Solved: profile.solved,
    "LevelReport[]": [level.report(), world.report()],
    "Block[]": [...level.blocks(), ...world.blocks()],
    "Platform[]": level.platforms,
    "RunReport[]": [level, world].map((it) => hangtime.run(it, profile, "30 right jump")),
    "CheckReport[]": [level, trap, world].map((it) => hangtime.check(it, low)),
    Scripts: hangtime.exportScripts("godot", profile),
  };
}

test("each type has exactly the fields of the real answers", () => {
  const settings = ["levels", ...Object.keys(commandLine(["schema"]).properties.level.properties)];
  const program = [
    `import type * as hangtime from ${JSON.stringify(near("../dist/index.js"))};`,
    ...Object.entries(samples()).map(
      ([type, value]) => `(${JSON.stringify(value, null, 1)}) satisfies hangtime.${type};`,
    ),
    `({ ${settings.map((name) => `${name}: 0`)} }) satisfies Record<keyof hangtime.LevelSettings, 0>;`,
  ];
  inFolder({ "tsconfig.json": TSCONFIG, "answers.mts": program.join("\n") }, compile);
});
