import { signal } from "@preact/signals";
import type { WasmModule } from "hangtime";
import { Artwork } from "../art/artwork";
import { Calculators } from "../calculators/calculators";
import { Checker } from "../check/checker";
import { Library } from "../files/library";
import type { Found } from "../files/gather";
import { Painter } from "../paint/painter";
import { Player } from "../play/player";
import type { Keeper } from "../saving/keeper";
import { isPainting } from "../state/level-file";
import type { Workbench } from "../state/work";
import { isInUnits } from "../text/units";
import { Fitter } from "../tune/fitter";

export const TABS = ["tune", "check", "level", "calculate", "export"] as const;
export type Tab = (typeof TABS)[number];

/** The playground's parts, which its components share. */
export class App {
  readonly tab = signal<Tab>("tune");
  /** How many lots of files are being read. A project's folder can take seconds. */
  readonly opening = signal(0);
  readonly calculators = new Calculators();
  readonly keeper: Keeper;
  readonly bench: Workbench;
  readonly artwork: Artwork;
  readonly player: Player;
  readonly checker: Checker;
  readonly fitter: Fitter;
  readonly library: Library;
  readonly painter: Painter;
  /** The page's HTML as it was loaded, which an exported game is made from. */
  readonly page: string;

  constructor(keeper: Keeper, wasm: WasmModule, page: string) {
    const { bench } = keeper;
    this.keeper = keeper;
    this.bench = bench;
    this.artwork = new Artwork(bench);
    this.page = page;
    this.player = new Player(bench);
    this.checker = new Checker(bench, wasm);
    this.fitter = new Fitter(bench, wasm);
    this.library = new Library(bench);
    this.painter = new Painter(bench);
    this.tab.subscribe(() => this.painter.stop());
    bench.file.subscribe((file) => {
      isInUnits.value = file.level.yAxis === "up";
      // Undoing a first stroke also leads to another file, and keeps the brush.
      if (!isPainting(file.source.path) && !bench.history.canRedo.peek()) this.painter.stop();
      if (!this.painter.brush.value) this.player.lookingAt.value = undefined;
    });
  }

  /** Opens files, and turns to what was made of a level among them. */
  async open(found: Promise<Found[] | undefined>): Promise<void> {
    this.opening.value++;
    try {
      if (await this.fitter.take(found)) this.tab.value = "tune";
      else if (await this.library.add(found)) this.tab.value = "level";
    } finally {
      this.opening.value--;
    }
  }
}
