import { signal } from "@preact/signals";
import { type FitReport, Profile, type TraceFile, type WasmModule } from "hangtime";
import { isTrace } from "hangtime/page";
import type { Found } from "../files/gather";
import { attempt, type Tried } from "../state/problem";
import type { Workbench } from "../state/work";
import { Background } from "../worker/background";

const TABLE = /\.([ct]sv|txt)$/i;
/** Enough of a file to hold its header. */
const HEAD_BYTES = 2 ** 16;

/** The traces that were dropped last, and what came of them. */
export interface Fitting {
  readonly traces: readonly TraceFile[];
  readonly isYUp: boolean;
  /** Absent while the worker is at it. */
  readonly result?: Tried<FitReport>;
}

/** Fits a tuning to recordings of the user's own game, in a worker. */
export class Fitter {
  readonly fitting = signal<Fitting | undefined>();
  readonly #bench: Workbench;
  readonly #wasm: WasmModule;
  #worker: Background<FitReport> | undefined;

  constructor(bench: Workbench, wasm: WasmModule) {
    this.#bench = bench;
    this.#wasm = wasm;
  }

  /** Fits some files if they are all traces, and tells whether they were. */
  async take(arriving: Promise<Found[] | undefined>): Promise<boolean> {
    // Files that cannot be read are left to whoever opens levels, to say why.
    const traces = await arriving.then(tracesIn).catch(() => undefined);
    if (traces) this.fit(traces);
    return traces !== undefined;
  }

  fit(traces: readonly TraceFile[], isYUp = false): void {
    this.dismiss();
    this.fitting.value = { traces, isYUp };
    this.#worker = new Background<FitReport>(this.#wasm, (answer) => {
      this.dismiss();
      const { value } = answer;
      const refusal = value && attempt(() => this.#adopt(value)).problem;
      this.fitting.value = { traces, isYUp, result: refusal ? { problem: refusal } : answer };
    });
    this.#worker.ask({ kind: "fit", traces, options: { y_up: isYUp } });
  }

  dismiss(): void {
    this.#worker?.stop();
    this.#worker = this.fitting.value = undefined;
  }

  /** Takes the movement alone. Traces that give no size have the built-in body, which is not taken. */
  #adopt(report: FitReport): void {
    const own = this.#bench.profile.value;
    const { stated } = Profile.parse(report.profile, undefined, own.tileSize);
    const usual = Profile.preset().stated;
    const isKept = (key: string) =>
      key === "pixels_per_unit" || (key.startsWith("body.") && stated[key] === usual[key]);
    const keys = Object.keys({ ...own.stated, ...stated }).filter((key) => !isKept(key));
    const changes = Object.fromEntries(keys.map((key) => [key, stated[key] ?? null]));
    this.#bench.change({ profile: own.with(changes), recall: {} });
  }
}

async function tracesIn(found: Found[] = []): Promise<TraceFile[] | undefined> {
  const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
  if (found.length === 0 || !found.every(({ path }) => TABLE.test(path))) return undefined;
  const heads = await Promise.all(found.map(({ file }) => bytesOf(file.slice(0, HEAD_BYTES))));
  if (!heads.every(isTrace)) return undefined;
  return Promise.all(
    found.map(async ({ path, file }) => ({ name: path, text: await bytesOf(file) })),
  );
}
