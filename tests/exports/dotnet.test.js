// The C# motor on .NET, built for netstandard2.1. The components are only compiled, against stubs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { boxes, compare, folder, prepare } from "./course.js";
import { profiles } from "./profiles.js";

const PIXELS_PER_UNIT = 32;

const project = folder("dotnet");
cpSync(new URL("dotnet", import.meta.url), project, { recursive: true });

function dotnet(args, input) {
  const run = spawnSync(process.env.DOTNET, args, { cwd: project, input, encoding: "utf8" });
  assert.equal(run.status, 0, `${run.error ?? ""}${run.stdout}${run.stderr}`);
  return run.stdout;
}

// A namespace for each profile lets one build serve them all.
const courses = Object.entries(profiles).map(([name, profile]) => {
  const course = prepare(name, profile, "unity", "--pixels-per-unit", String(PIXELS_PER_UNIT));
  for (const file of readdirSync(course.dir).filter((entry) => entry.endsWith(".cs"))) {
    const script = readFileSync(join(course.dir, file), "utf8");
    writeFileSync(join(project, "Scripts", `${name}.${file}`), `namespace ${name} {\n${script}}\n`);
  }
  return { name, ...course };
});

test("the scripts compile with no warning, for Unity before 6 and after", () => {
  const build = (...args) => dotnet(["build", "--disable-build-servers", "-warnaserror", ...args]);
  build("Scripts", "-p:DefineConstants=UNITY_6000_0_OR_NEWER");
  build("Driver", "-p:DefineConstants=ENABLE_LEGACY_INPUT_MANAGER");
});

for (const course of courses) {
  test(`${course.name} moves on .NET as in hangtime`, (context) => {
    const { name, rate, size, runs } = course;
    const job = { name, rate, size, boxes, unit: PIXELS_PER_UNIT, runs: Object.values(runs) };
    compare(context, course, JSON.parse(dotnet(["Driver/bin/Debug/net8.0/Driver.dll"], JSON.stringify(job))));
  });
}
