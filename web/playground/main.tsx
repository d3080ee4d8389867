import { effect, signal } from "@preact/signals";
import { init } from "hangtime";
import { readProject } from "hangtime/page";
import { render } from "preact";
import { App } from "./app/app";
import { Game } from "./app/Game";
import { Playground } from "./app/Playground";
import { listenForEditKeys, listenForPlayKeys } from "./app/shortcuts";
import { Player } from "./play/player";
import { Keeper } from "./saving/keeper";
import { watch } from "./saving/watch";
import { language, theme } from "./state/preferences";
import { describe } from "./state/problem";
import { workIn } from "./state/work";
import "./styles/index.css";
import { speakInStep, t } from "./text";
import { Problem } from "./ui/Message";

// Taken before anything is rendered, so that an exported game starts from a clean page.
const page = `<!doctype html>\n${document.documentElement.outerHTML}`;
const root = document.getElementById("root") ?? document.body;

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset["theme"] = theme.value;
});

async function start(): Promise<void> {
  const wasm = await init();
  speakInStep();
  const projectText = document.getElementById("hangtime-project")?.textContent ?? "{}";
  const project = readProject(projectText);

  if (project.mode === "game") {
    const { shelf, profile } = workIn(project);
    const { file } = shelf;
    const player = new Player({
      level: signal(file.level),
      profile: signal(profile),
      isGame: true,
    });
    document.title = file.level.name;
    listenForPlayKeys(player);
    return render(<Game player={player} />, root);
  }

  const app = new App(await Keeper.start(project), wasm, page);
  if (project.is_watched) void watch(app.keeper, projectText);
  app.bench.level.subscribe(({ name }) => (document.title = `${name} · hangtime`));
  listenForPlayKeys(app.player);
  listenForEditKeys(app);
  // A link that is pasted over this page's address loads no new page by itself.
  addEventListener("hashchange", () => location.reload());
  render(<Playground app={app} />, root);
}

start().catch((error: unknown) =>
  render(<Problem text={`${t.value.notices.cannotStart}\n${describe(error)}`} />, root),
);
