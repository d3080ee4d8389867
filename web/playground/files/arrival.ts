// What some files that arrive together do to the work.

import { type Files, Level, Profile } from "hangtime";
import { isPainting } from "../state/level-file";
import { areSameBytes, isSame, only } from "../state/plain";
import { attempt } from "../state/problem";
import { isDemoTable, Shelf } from "../state/shelf";
import { profileFor, type Work } from "../state/work";
import { extension, folderOf, likeliest, likeness } from "./paths";

const PROFILE = /\.toml$/i;
/** The file that stands for an engine's project, after the project's folder. */
const ENGINE_PROJECT = /(^|(?<=\/))(project\.godot|ProjectSettings\/ProjectVersion\.txt)$/;

export interface Arrival {
  readonly files: Files;
  /** The paths of the levels among them. */
  readonly levels: readonly string[];
  readonly toml?: readonly [path: string, content: string | Uint8Array];
}

/**
 * Sorts files into a profile, levels and the rest. A file that comes alone has lost its folder, so it
 * takes the place of one of its name that is `missing`, in use or open.
 */
export function sorted(found: Files, shelf: Shelf, missing: readonly string[]): Arrival {
  const { paths } = shelf.contents;
  const inUse = shelf.contents.path === undefined ? [] : Object.keys(shelf.file.source.files);
  const placeOf = (name: string) => {
    if (name.includes("/")) return name;
    const namesakes = Object.keys(shelf.files).filter((path) => likeness(path, name) > 0);
    const open = namesakes.length === 1 ? namesakes[0] : undefined;
    return likeliest(name, missing) ?? likeliest(name, inUse) ?? open ?? name;
  };
  const entries = Object.entries(found);
  const [toml] = entries
    .filter(([path]) => PROFILE.test(path))
    .sort(([a], [b]) => a.length - b.length);
  const others = entries.filter(([path]) => !PROFILE.test(path));
  const files = Object.fromEntries(others.map(([path, content]) => [placeOf(path), content]));
  // An LDtk level or a Godot scene can be opened by itself, but not when it is here as a part.
  const isPart = (path: string) =>
    !paths.includes(path) &&
    (inUse.includes(path) || missing.some((wanted) => likeness(wanted, path) > 0));
  const levels = Level.find(files).filter((path) => !isPart(path));
  // A Tiled world is shown before its own maps.
  const rank = (path: string) => Number(extension(path) !== "world");
  return { files, toml, levels: levels.sort((one, other) => rank(one) - rank(other)) };
}

export function isEngineProject(path: string): boolean {
  return ENGINE_PROJECT.test(path);
}

/**
 * The shelf with these files on it, showing the one at `path`, which is not read yet. New levels that
 * come with a profile or as an engine's project are another project, and leave only the paintings.
 */
export function shelved(old: Shelf, arrival: Arrival, path: string | undefined): Shelf {
  const { files, levels, toml } = arrival;
  const { paths, settings } = old.contents;
  // A level that is open may come again in its folder, as when that is dropped for the art.
  const moved = (open: string) =>
    levels.find((it) => it.endsWith(`/${open}`) && areSameBytes(files[it], old.files[open])) ??
    open;
  const known = paths.map(moved);
  const isStranger = levels.length > 0 && !levels.some((level) => known.includes(level));
  const marker = levels.find(isEngineProject);
  let shelf = old.with({ paths: known });

  if (isStranger && (toml || marker)) {
    const root = toml ? folderOf(toml[0]) : marker?.replace(ENGINE_PROJECT, "");
    const paintings = only(old.files, isPainting);
    // A profile that was opened before any level is for the first that comes.
    const isWaiting = paths.every(isPainting);
    shelf = new Shelf({
      layers: Object.keys(paintings).length > 0 ? [paintings] : [],
      paths: paths.filter(isPainting),
      settings: isWaiting ? settings : { levels: tablesOfPage(old) },
      root,
    });
  }
  if (Object.keys(files).length > 0) shelf = shelf.adding(files, levels);
  const shown = old.contents.path && moved(old.contents.path);
  const levelName = path === undefined || path === shown ? old.contents.levelName : undefined;
  return shelf.with({ path: path ?? shown, levelName });
}

/** The work under the profile that came, whose tables take the place of the page's if it has any. */
export function underProfile(shelf: Shelf, [name, content]: NonNullable<Arrival["toml"]>): Work {
  // The tiles that it must be checked for are the level's, whose size it may state itself.
  const tiles = attempt(() => shelf.read().level).value;
  const { level } =
    (tiles && attempt(() => profileFor(tiles, content, name)).value) ??
    Profile.parse(content, name);
  const settings = { ...level, levels: { ...tablesOfPage(shelf), ...level.levels } };
  const next = isSame(level, {}) ? shelf : shelf.with({ settings, foreignTables: undefined });
  return { shelf: next, profile: profileFor(next.read().level, content, name) };
}

/** The tables of the demo and of paintings, which no other project speaks for. */
function tablesOfPage({ contents }: Shelf) {
  return only(contents.settings.levels ?? {}, (name) => isDemoTable(name) || isPainting(name));
}

/** Of an engine's project, which may have many thousands of files, keeps what its levels were read from. */
export function thinned(shelf: Shelf, { files, levels }: Arrival): Shelf {
  const { path = "", layers } = shelf.contents;
  if (!isEngineProject(path) || levels.length !== 1) return shelf;
  const used = shelf.read().source.files;
  return shelf.with({ layers: layers.map((layer) => (layer === files ? used : layer)) });
}

/** A scene's own player sets the body, as it does for the command under a preset. */
export function withBodyOf(level: Level, profile: Profile): Profile {
  const { body } = level.report();
  if (!body) return profile;
  const changes = { "body.width": body[0], "body.height": body[1] };
  return attempt(() => profile.with(changes)).value ?? profile;
}
