// Which of the files that a user hands over are read. A game's folder is mostly sound and pictures.

import type { Files } from "hangtime";
import { textOf } from "../state/plain";
import { t } from "../text";
import type { Found } from "./gather";
import { fileName, IMAGE } from "./paths";

/** The files of Tiled and LDtk, which may name images. */
const OF_EDITORS = /\.(tm[xj]|ts[xj]|t[xj]|json|xml|ldtkl?|tiled-project|world)$/i;
const OF_OTHERS =
  /(\.([ct]sv|txt|map|lvl|godot|tscn|tres|gd|cs|uid|gdignore|unity|prefab|meta)|\/hangtime\.toml)$/i;
/** What a Unity scene may use besides. Large ones are backdrops, fonts or lighting, and are passed over. */
const UNITY_ASSETS =
  /\/(Assets|Packages|ProjectSettings)\/.*\.(png|asset|anim|(override)?controller|physicsMaterial2D)$/i;
const LARGEST_UNITY_ASSET = 4 * 2 ** 20;
const LARGEST_FILE = 256 * 2 ** 20;

/** Each file that came alone, what may be part of a level, and the images that those or `known` name. */
export async function readUseful(found: readonly Found[], known: Files): Promise<Files> {
  const files = await readAll(found.filter(mayBeOfLevel));
  const images = found.filter(({ path }) => IMAGE.test(path) && !Object.hasOwn(files, path));
  if (images.length === 0) return files;
  const named = imagesNamedIn({ ...known, ...files });
  const isNamed = ({ path }: Found) => named.has(fileName(path).toLowerCase());
  return { ...files, ...(await readAll(images.filter(isNamed))) };
}

function mayBeOfLevel({ path, file }: Found): boolean {
  if (!path.includes("/") || OF_EDITORS.test(path) || OF_OTHERS.test(path)) return true;
  return UNITY_ASSETS.test(`/${path}`) && file.size <= LARGEST_UNITY_ASSET;
}

/** Both XML and JSON put a path between quotes, so no map needs to be parsed for this. */
function imagesNamedIn(files: Files): Set<string> {
  const texts = Object.entries(files).filter(([path]) => OF_EDITORS.test(path));
  const quoted = texts.flatMap(([, content]) =>
    textOf(content)
      .split(/["']/)
      .filter((text) => IMAGE.test(text)),
  );
  return new Set(quoted.map((path) => fileName(path.replaceAll("\\", "/")).toLowerCase()));
}

async function readAll(found: readonly Found[]): Promise<Files> {
  const read = async ({ path, file }: Found) => {
    if (file.size > LARGEST_FILE) throw new Error(t.value.level.tooLarge(path));
    return [path, new Uint8Array(await file.arrayBuffer())] as const;
  };
  return Object.fromEntries(await Promise.all(found.map(read)));
}
