// Opens the built page in Chromium, or in Firefox under `npm run test:firefox`. Every test also fails on a
// console error or a network request.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test as plainTest } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

export const near = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const PAGE = process.env.HANGTIME_PAGE ?? near("../../dist/index.html");
export const CLI = process.env.HANGTIME_BIN ?? near("../../../target/debug/hangtime");
const FIREFOX =
  process.env.npm_lifecycle_event === "test:firefox" &&
  (process.env.FIREFOX ?? "/usr/bin/firefox-esr");
const PROJECT = /<script type="application\/json" id="hangtime-project">.*?<\/script>/s;

/** A wall of three tiles stands beside the start, so one full jump at any time clears it. */
export const WALL = `\
............
............
......#.....
......#.....
.....S#....G
############
`;

/** The address bar's hidden pages cost more time than ours does, and the rest use the network. */
const UNWANTED_FEATURES =
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,DialMediaRouteProvider,MediaRouter,OptimizationHints,Translate";

const PATIENCE_MS = Number(process.env.HANGTIME_PATIENCE_MS ?? 60_000);
const downloadsPath = mkdtempSync(join(tmpdir(), "hangtime-downloads-"));

let browser;

before(async () => {
  // Playwright's own Firefox is patched. A stock one is driven through WebDriver BiDi, and from 1.65
  // Playwright needs a command of that which Firefox 153 lacks.
  browser = FIREFOX
    ? await firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX, downloadsPath })
    : await chromium.launch({
        executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
        args: ["--disable-gpu", `--disable-features=${UNWANTED_FEATURES}`],
      });
});
after(async () => {
  await browser?.close();
  rmSync(downloadsPath, { recursive: true });
});

/** A test with a browser profile and a scratch folder of its own. */
export function test(name, body, options = {}) {
  plainTest(name, async () => {
    const folder = mkdtempSync(join(tmpdir(), "hangtime-"));
    const viewport = { width: 1000, height: 640 };
    const context = await browser.newContext({ viewport, locale: "en-GB", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const complaints = [];
    context.on("console", (line) => line.type() === "error" && complaints.push(line.text()));
    context.on("weberror", (error) => complaints.push(String(error.error())));
    const user = new Visitor(await context.newPage(), folder);
    context.on("request", (request) => {
      const url = request.url();
      const isThePage = url.startsWith("file:") && request.isNavigationRequest();
      const isExpected = /^(data|blob):/.test(url) || isThePage || user.served?.test(url);
      if (!isExpected) complaints.push(`asked for ${url}`);
    });
    try {
      await body(user);
    } finally {
      await context.close();
      rmSync(folder, { recursive: true });
      assert.deepEqual(complaints, []);
    }
  });
}

/** A test that chooses a folder, which Firefox cannot be made to do. */
export function testWithFolder(name, body) {
  if (!FIREFOX) test(name, body);
}

/** Waits for Firefox to save a file, since Playwright does not hear of that. */
async function savedByFirefox() {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(50)) {
    // Until it is whole, there is an empty file or a `.part` one.
    const [name, ...others] = readdirSync(downloadsPath);
    const path =
      name && others.length === 0 && !name.endsWith(".part") && join(downloadsPath, name);
    if (path && statSync(path, { throwIfNoEntry: false })?.size) {
      return { suggestedFilename: () => name, saveAs: (to) => renameSync(path, to) };
    }
  }
  return assert.fail("nothing was downloaded");
}

/** A test that is run on a page from the disk, and in Chromium on one from a server too. */
export function testBothWays(name, body, options) {
  test(`${name}, from the disk`, body, options);
  if (FIREFOX) return;
  test(`${name}, from a server`, (user) => user.useServer().then(() => body(user)), options);
}

/** Someone who uses the page, through what it shows and by its labels. */
class Visitor {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
    // Listening begins some time after the first listener is added, and a click must not beat it.
    page.on("filechooser", () => {});
  }

  write(name, contents) {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    return path;
  }

  hangtime(...args) {
    return execFileSync(CLI, args, { cwd: this.folder, encoding: "utf8", stdio: "pipe" });
  }

  /** A command's JSON, whatever its verdict. */
  answerOf(...args) {
    const run = spawnSync(CLI, [...args, "--json"], { cwd: this.folder, encoding: "utf8" });
    assert.notEqual(run.status, 2, run.stderr);
    return JSON.parse(run.stdout);
  }

  /** From now on, files are visited as if a web server had them. No socket is opened. */
  async useServer() {
    this.served = /^http:\/\/localhost\//;
    await this.page
      .context()
      .route(this.served, (route) =>
        route.fulfill({ path: decodeURIComponent(new URL(route.request().url()).pathname) }),
      );
    this.origin = "http://localhost";
  }

  /** The same person in another tab. */
  async newTab() {
    const { served, origin } = this;
    const page = await this.page.context().newPage();
    return Object.assign(new Visitor(page, this.folder), { served, origin });
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("canvas").waitFor();
  }

  /** Visits an address or a file as a new tab would. */
  async visit(place = PAGE) {
    await this.page.goto("about:blank");
    const address = /^(file|http):/.test(place) ? place : pathToFileURL(place).href;
    await this.page.goto(address.replace("file://", this.origin ?? "file://"));
    await this.page.locator("canvas").waitFor();
  }

  /** Visits the page under test, holding the project that a command put into the CLI's own copy. */
  async visitOutputOf(...args) {
    const path = join(this.folder, "page.html");
    rmSync(path, { force: true });
    this.hangtime(...args, "--out", path);
    const [project] = readFileSync(path, "utf8").match(PROJECT);
    writeFileSync(
      path,
      readFileSync(PAGE, "utf8").replace(PROJECT, () => project),
    );
    await this.visit(path);
  }

  play(grid, ...flags) {
    return this.visitOutputOf("play", this.write("level.txt", grid), "--no-open", ...flags);
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  click(name) {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  box(key) {
    return this.page.locator(`[data-key="${key}"] [type=text]`);
  }

  slider(key) {
    return this.page.locator(`[data-key="${key}"] [type=range]`);
  }

  async type(key, text) {
    await this.box(key).fill(text);
    await this.box(key).press("Enter");
  }

  /** Waits until a key's box shows this. */
  async seesValue(key, text) {
    const shows = ([id, wanted]) => document.getElementById(id)?.value === wanted;
    await this.page.waitForFunction(shows, [key, text]).catch(() => {});
    assert.equal(await this.box(key).inputValue(), text);
  }

  seesVerdict(text) {
    return this.page
      .getByRole("status")
      .and(this.page.locator("[aria-busy=false]"))
      .getByText(text)
      .waitFor();
  }

  /** A box of the Level tab. */
  place(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  async setPlace(name, text) {
    await this.tab("Level");
    await this.place(name).fill(text);
    await this.place(name).press("Enter");
  }

  list(name) {
    return this.page.getByRole("combobox", { name });
  }

  /** Waits until the level of this name is shown. */
  seesLevel(name) {
    return this.page.locator(".level-name").getByText(name, { exact: true }).waitFor();
  }

  async choose(paths, button = "Open files") {
    await this.tab("Level");
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.click(button),
    ]);
    await chooser.setFiles(paths);
    await this.seesFilesRead();
  }

  seesFilesRead() {
    return this.page.locator(".level-name[aria-busy=false]").waitFor({ state: "attached" });
  }

  /** Clicks a button, and gives the path of the file that it saves. */
  async download(button) {
    const saved = FIREFOX ? savedByFirefox() : this.page.waitForEvent("download");
    const [file] = await Promise.all([saved, this.click(button)]);
    const path = this.write(join("downloads", file.suggestedFilename()), "");
    await file.saveAs(path);
    return path;
  }

  /** Plays {@link WALL} with the keyboard. */
  async playToGoal() {
    const { keyboard } = this.page;
    for (const key of ["ArrowRight", "Space"]) await keyboard.down(key);
    await this.sees("Goal!");
    for (const key of ["ArrowRight", "Space"]) await keyboard.up(key);
  }

  /** Drags files or folders from the disk onto the page. */
  async drop(...files) {
    const browserItself = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await browserItself.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    }
    await this.seesFilesRead();
  }

  /** The tick and the place that the page shows while it is paused. */
  async paused() {
    const [tick, x, y] = (await this.page.locator(".tick").textContent())
      .match(/-?[\d.]+/g)
      .map(Number);
    return { tick, x, y };
  }
}
