import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { HangtimeError, init, Level, Profile, run } from "hangtime";

test("a server that answers with a page is named, with the fix", async (context) => {
  context.mock.method(globalThis, "fetch", async () => new Response("<!doctype html>"));
  await assert.rejects(init("/deps/hangtime_bg.wasm"), /\/deps\/hangtime_bg\.wasm is not .*Vite/);
});

test("a call before init says what to do, and a failed init can be tried again", async () => {
  assert.throws(() => Level.demo(), /await init\(\)/);
  await assert.rejects(init(new Uint8Array(8)), WebAssembly.CompileError);
  assert.equal(await init(), await init());
  assert.throws(() => Profile.preset("nimble"), HangtimeError);
});

test("a worker plays the same run from the posted module, level and profile", async () => {
  const [level, profile] = [Level.demo(), Profile.preset("heavy")];
  const script = `
    const { parentPort, workerData: { entry, module, source, toml } } = require("node:worker_threads");
    import(entry).then(async ({ init, Level, Profile, run }) => {
      await init(module);
      parentPort.postMessage(run(Level.read(source)[0], Profile.parse(toml), "90 right jump").hash);
    });`;
  const entry = import.meta.resolve("hangtime");
  const workerData = {
    entry,
    module: await init(),
    source: level.source(),
    toml: profile.toToml(),
  };
  const [hash] = await once(new Worker(script, { eval: true, workerData }), "message");
  assert.equal(hash, run(level, profile, "90 right jump").hash);
});
