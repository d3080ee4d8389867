import { computed, effect, signal, untracked } from "@preact/signals";
import type { Files, Level } from "hangtime";
import { type ArtImage, artOf } from "hangtime/page";
import { IMAGE, likeliest } from "../files/paths";
import { bytesOf } from "../state/plain";
import { attempt } from "../state/problem";
import type { Workbench } from "../state/work";

/** A level's art, ready to draw. */
export interface Art {
  /** Each is absent if its file is missing, or is no picture that the browser can read. */
  readonly images: readonly (ImageBitmap | undefined)[];
  /** As {@link artOf} gives them. */
  readonly stamps: Float32Array;
}

/** Finds and decodes the art of the level that is shown, if any images have been opened. */
export class Artwork {
  readonly art = signal<Art | undefined>();
  /** The images that the level names and that cannot be drawn. */
  readonly missing = signal<readonly string[]>([]);
  readonly problem = signal<string | undefined>();

  constructor(bench: Workbench) {
    // A correction reads the level anew, and changes none of these.
    const layers = computed(() => bench.shelf.value.contents.layers);
    const place = computed(() => {
      const { source, levels, level } = bench.file.value;
      return JSON.stringify([source.path, levels.length, level.name, level.rooms]);
    });
    effect(() => {
      void [layers.value, place.value];
      const outdated = new AbortController();
      untracked(() => void this.#load(bench.level.value, bench.shelf.value.files, outdated.signal));
      return () => outdated.abort();
    });
  }

  async #load(level: Level, files: Files, outdated: AbortSignal): Promise<void> {
    const paths = Object.keys(files).filter((path) => IMAGE.test(path));
    const { value, problem } = attempt(() => (paths.length > 0 ? artOf(level) : undefined));
    [this.art.value, this.missing.value, this.problem.value] = [undefined, [], problem];
    if (!value || value.stamps.length === 0) return;
    const decodeFound = (image: ArtImage) => {
      const content = files[likeliest(image.path, paths) ?? ""];
      return content && decode(bytesOf(content), image.key_colour).catch(() => undefined);
    };
    const images = await Promise.all(
      value.images.map(async (it) => (await decodeFound(it)) || undefined),
    );
    if (outdated.aborted) return;
    this.missing.value = value.images.filter((_, index) => !images[index]).map(({ path }) => path);
    if (images.some(Boolean)) this.art.value = { images, stamps: value.stamps };
  }
}

async function decode(bytes: Uint8Array, keyColour: number | null): Promise<ImageBitmap> {
  const image = await createImageBitmap(new Blob([bytes as BlobPart]));
  if (keyColour === null) return image;
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  if (!pen) return image;
  pen.drawImage(image, 0, 0);
  const pixels = pen.getImageData(0, 0, image.width, image.height);
  const view = new DataView(pixels.data.buffer);
  for (let at = 0; at < view.byteLength; at += 4) {
    if (view.getUint32(at) >>> 8 === keyColour) view.setUint32(at, 0);
  }
  return createImageBitmap(pixels);
}
