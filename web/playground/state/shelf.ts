import type { Files, Level, LevelSettings, LevelSource } from "hangtime";
import { inForce, settingsInPixels, tableName } from "hangtime/page";
import { fileName } from "../files/paths";
import { demoSource, isDemo, isPainting, type OpenFile, openFile, showing } from "./level-file";
import { isSame, only, pruned } from "./plain";
import { attempt } from "./problem";
import { confinedTo, rolesWhere, tableOf, withTable, withTablesWhere } from "./tables";

/** The demo's table, as `hangtime_formats::demo::TABLE` names it. */
export const DEMO_TABLE = "(demo)";

/** The side of a tile in px, unless something says otherwise. */
const USUAL_TILE = 16;

/** A shelf as plain data. */
export interface Contents {
  /** The files, in the groups that they came in. A later one hides an earlier one of its path. */
  readonly layers: readonly Files[];
  /** The files that hold levels. */
  readonly paths: readonly string[];
  /** The dropped folder that is the project's own, with its `/`. Tables name files from inside it. */
  readonly root?: string;
  /** `[level]` and each `[levels."NAME"]`, for all of the files. */
  readonly settings: LevelSettings;
  /** Tables for files that are not here, which are only handed on in a download. */
  readonly foreignTables?: LevelSettings["levels"];
  readonly pixelsPerUnit?: number;
  /** The file that is shown. With none it is the demo. */
  readonly path?: string;
  readonly levelName?: string;
}

/** The files that are open, what the user says about their levels, and the level that is shown. */
export class Shelf {
  readonly contents: Contents;
  #files: Files | undefined;
  #file: OpenFile | undefined;

  constructor(contents: Contents) {
    this.contents = contents;
  }

  /** A shelf of one file, whose own settings count in place of the profile's. */
  static of(source: LevelSource | null, inProfile: LevelSettings = {}): Shelf {
    if (source === null || isDemo(source)) {
      const settings = withTable(inProfile, DEMO_TABLE, source?.settings ?? {});
      return new Shelf({ layers: [], paths: [], settings });
    }
    const { path, files, settings = {} } = source;
    const foreignTables = only(inProfile.levels ?? {}, (name) => !settings.levels?.[name]);
    return new Shelf({ layers: [files], paths: [path], settings, foreignTables, path });
  }

  get files(): Files {
    return (this.#files ??= Object.assign({}, ...this.contents.layers) as Files);
  }

  /** The file that is shown. It throws if that cannot be read. */
  read(): OpenFile {
    return (this.#file ??= openFile(this.#source(), this.contents.levelName));
  }

  /** {@link read}, for a shelf from before its files were edited, whose settings may no longer suit. */
  get file(): OpenFile {
    return (this.#file ??=
      attempt(() => this.read()).value ??
      attempt(() => openFile({ ...this.#source(), settings: {} })).value ??
      openFile(demoSource()));
  }

  with(changes: Partial<Contents>): Shelf {
    const shelf = new Shelf({ ...this.contents, ...changes });
    const { layers, path, levelName } = shelf.contents;
    const file = this.#file;
    const isSameFile = layers === this.contents.layers && path === this.contents.path;
    if (file && isSameFile && isSame(shelf.#source().settings, file.source.settings)) {
      shelf.#file = levelName === this.contents.levelName ? file : showing(file, levelName);
    }
    return shelf;
  }

  /** With no path, the demo. */
  showing(path?: string): Shelf {
    return path === this.contents.path ? this : this.with({ path, levelName: undefined });
  }

  /** With more files, and with those at `levels` listed. None of them gets another's start or goal. */
  adding(files: Files, levels: readonly string[] = []): Shelf {
    const { layers, paths, settings } = this.contents;
    const fresh = levels.filter((path) => !paths.includes(path));
    const isSeen = (layer: Files) => Object.keys(layer).some((path) => !Object.hasOwn(files, path));
    const names = paths.map((path) => this.#nameOf(path));
    return this.with({
      // The first may be the page's own files, which keep their place for when they are saved again.
      layers: [...layers.filter((layer, index) => index === 0 || isSeen(layer)), files],
      paths: [...paths, ...fresh],
      settings: fresh.length > 0 && paths.length > 0 ? confinedTo(settings, names) : settings,
    });
  }

  /** Without what was said about the file that is shown, as for another level under its name. */
  forgetting(): Shelf {
    const { paths, path, settings } = this.contents;
    const others = paths.filter((each) => each !== path).map((each) => this.#nameOf(each));
    const own = this.file.levels.flatMap((level) => this.#inForce(level).tables);
    return this.with({
      settings: confinedTo(
        withTablesWhere(settings, (name) => !own.includes(name)),
        others,
      ),
    });
  }

  /** Without the file that is shown. */
  closing(): Shelf {
    const paths = this.contents.paths.filter((path) => path !== this.contents.path);
    return this.forgetting().with({ paths }).showing(paths.at(-1));
  }

  /** All that is in force for the level that is shown. */
  get settings(): LevelSettings {
    return this.#inForce(this.file.level).settings;
  }

  /** What is said about that level alone. */
  get corrections(): LevelSettings {
    return tableOf(this.contents.settings, this.#tableFor(this.file.level));
  }

  /** Changes {@link settings} for the level that is shown, and for no other. */
  corrected(changes: LevelSettings): Shelf {
    const { level } = this.file;
    const name = this.#tableFor(level);
    const cleared = (Object.keys(changes) as (keyof LevelSettings)[]).filter(
      (key) => changes[key] === undefined,
    );
    const settings = cleared.reduce((all, key) => this.#clear(all, key), this.contents.settings);
    const beneath = this.#inForce(level, withTable(settings, name, { roles: undefined })).settings;
    const roles = changes.roles && {
      roles: rolesWhere(changes.roles, (each, role) => !beneath.roles?.[role]?.includes(each)),
    };
    return this.with({
      settings: withTable(settings, name, { ...changes, ...roles }),
      levelName: level.name,
    });
  }

  /** Changes the settings of the whole file that is shown, without reading it. */
  correctedFile(changes: LevelSettings): Shelf {
    const { settings, path } = this.contents;
    const name = path === undefined ? DEMO_TABLE : this.#nameOf(path);
    return this.with({ settings: withTable(settings, name, changes) });
  }

  /**
   * The settings for a `hangtime.toml`. `[level]` states tiles of an unusual size, since
   * `hangtime export` has no level to take it from, and so a file with other tiles states its own.
   */
  settingsToWrite(): LevelSettings {
    const { paths, path, foreignTables, settings } = this.contents;
    let written = pruned<LevelSettings>({
      ...settings,
      levels: { ...foreignTables, ...settings.levels },
    });
    const { tileSize } = this.file.level;
    const isUsual = tileSize.every((side) => side === USUAL_TILE);
    if (path === undefined || (isUsual && settings.tile_size === undefined)) return written;
    for (const other of paths) {
      const own = attempt(() => this.showing(other).read().level.tileSize).value ?? tileSize;
      if (!isSame(own, tileSize)) {
        written = withTable(written, this.#nameOf(other), { tile_size: own });
      }
    }
    return { ...written, tile_size: tileSize };
  }

  /** Takes a setting out of every table that gives it to this level, and leaves it to the other levels. */
  #clear(before: LevelSettings, key: keyof LevelSettings): LevelSettings {
    const { level, levels } = this.file;
    const { paths, path } = this.contents;
    let after = path === undefined ? before : only(before, (each) => each !== key);
    for (const name of this.#inForce(level, before).tables) {
      after = withTable(after, name, { [key]: undefined });
    }
    const keep = (name: string, find: (settings: LevelSettings) => LevelSettings) => {
      const value = find(before)[key];
      if (!isSame(value, find(after)[key])) after = withTable(after, name, { [key]: value });
    };
    for (const other of levels.filter((each) => each !== level)) {
      keep(this.#tableFor(other), (settings) => this.#inForce(other, settings).settings);
    }
    for (const other of paths.filter((each) => each !== path)) {
      keep(this.#nameOf(other), (all) => inForce(this.#suitedTo(other, all), other).settings);
    }
    return after;
  }

  #source(): LevelSource {
    const { path, settings, pixelsPerUnit } = this.contents;
    if (path === undefined) return { ...demoSource(), settings: tableOf(settings, DEMO_TABLE) };
    const suited = this.#suitedTo(path, settings);
    return {
      path,
      // A painting is read at each move of the brush, and needs no other file.
      files: isPainting(path) ? only(this.files, (each) => each === path) : this.files,
      settings: pixelsPerUnit ? settingsInPixels(suited, pixelsPerUnit) : suited,
    };
  }

  #inForce(level: Level, settings = this.contents.settings): ReturnType<typeof inForce> {
    const { path } = this.contents;
    if (path !== undefined) return inForce(this.#suitedTo(path, settings), path, level);
    return { settings: tableOf(settings, DEMO_TABLE), tables: [DEMO_TABLE] };
  }

  /** Without the tables of another file of this one's name, as the command leaves them out. */
  #suitedTo(path: string, settings: LevelSettings): LevelSettings {
    const { paths, root = "" } = this.contents;
    const namesakes = paths.filter((each) => each !== path && fileName(each) === fileName(path));
    const isFor = (name: string, file: string) =>
      [name, root + name].some((each) => `${each}/`.startsWith(`${file}/`));
    return withTablesWhere(
      settings,
      (name) => name !== DEMO_TABLE && !namesakes.some((other) => isFor(name, other)),
    );
  }

  #tableFor(level: Level): string {
    return this.contents.path === undefined ? DEMO_TABLE : this.#nameOf(tableName(level));
  }

  /** A path from inside the project's folder, unless another file's path ends like that. */
  #nameOf(path: string): string {
    const { paths, root = "" } = this.contents;
    const name = path.startsWith(root) ? path.slice(root.length) : path;
    return paths.some((other) => other !== path && other.endsWith(`/${name}`)) ? path : name;
  }
}
