// The npm package, as a user's own Vite project serves it.

import { execSync } from "node:child_process";
import { createServer } from "vite";
import { near, test } from "./support.js";

const PAGE = `<link rel="icon" href="data:,"><script type="module" src="main.js"></script>`;
const PROGRAM = `
  import { init, Profile } from "hangtime";
  await init();
  document.body.textContent = Profile.preset("heavy").toToml();`;

test("the packed package loads under Vite's development server, with no settings", async (user) => {
  user.write("package.json", JSON.stringify({ type: "module" }));
  user.write("index.html", PAGE);
  user.write("main.js", PROGRAM);
  const options = { cwd: user.folder, encoding: "utf8" };
  const tarball = execSync(`npm pack --silent "${near("../../hangtime")}"`, options).trim();
  execSync(`npm install --offline --no-audit --no-fund ./${tarball}`, options);

  const server = await createServer({ root: user.folder, configFile: false, logLevel: "warn" });
  try {
    await server.listen();
    user.served = /^http:\/\/localhost:/;
    await user.page.goto(server.resolvedUrls.local[0]);
    await user.sees("format = 1");
  } finally {
    await user.page.goto("about:blank");
    await server.close();
  }
});
