import type { Files, Level, LevelSettings, LevelSource } from "hangtime";
import { inForce, settingsInPixels, tableName } from "hangtime/page";
import { extension, fileName, likeliest, likeness, relativeTo } from "../files/paths";
import {
  demoSource,
  demoWorldSource,
  isDemo,
  isPainting,
  type OpenFile,
  openFile,
  showing,
} from "./level-file";
import { isSame, only, pruned } from "./plain";
import { attempt } from "./problem";
import {
  confinedTo,
  type Places,
  placesIn,
  type Roles,
  rolesWhere,
  tableOf,
  withoutRoles,
  withTable,
  withTablesWhere,
} from "./tables";

/** The demos' tables, as `hangtime_formats::demo` names them. */
const [DEMO_TABLE, DEMO_WORLD_TABLE] = ["(demo)", "(demo world)"];

export function isDemoTable(name: string): boolean {
  return name === DEMO_TABLE || name === DEMO_WORLD_TABLE;
}

/** The side of a tile in px, unless something says otherwise. */
const USUAL_TILE = 16;

const NO_PLACES = { start: undefined, goal: undefined };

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
  /** Which demo that is. */
  readonly isDemoWorld?: boolean;
  /** The start and the goal of each world whose rooms have been set apart again, by its path. */
  readonly worldPlaces?: Readonly<Record<string, Places>>;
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
    const rooms =
      settings.rooms?.flatMap((room) => likeliest(room, Object.keys(files)) ?? []) ?? [];
    return new Shelf({
      layers: [files],
      paths: [...new Set([path, ...rooms])],
      // Each of the other files can then be shown alone.
      settings: rooms.length > 0 ? confinedTo(settings, [path]) : settings,
      foreignTables,
      path,
    });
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
    const { levelName } = shelf.contents;
    const file = this.#file;
    const isSameFile = (["layers", "path", "isDemoWorld"] as const).every(
      (key) => shelf.contents[key] === this.contents[key],
    );
    if (file && isSameFile && isSame(shelf.#source().settings, file.source.settings)) {
      shelf.#file = levelName === this.contents.levelName ? file : showing(file, levelName);
    }
    return shelf;
  }

  /** With no path, a demo. */
  showing(path?: string): Shelf {
    return path === this.contents.path ? this : this.with({ path, levelName: undefined });
  }

  showingDemo(isDemoWorld: boolean): Shelf {
    return this.with({ path: undefined, levelName: undefined, isDemoWorld });
  }

  /** Whether the level that is shown is made of rooms. */
  get isJoined(): boolean {
    return this.file.level.rooms.length > 0;
  }

  /** Whether there is a choice of joining the file that is shown. */
  get hasRooms(): boolean {
    if (this.contents.path === undefined) return false;
    return this.isJoined || this.file.levels.length > 1 || this.#partners.length > 0;
  }

  /**
   * With the levels of the file that is shown as one world, or else it and the other maps of its kind.
   * The file's table then speaks for the world, so a start or a goal in it goes to the rooms' own.
   */
  joined(): Shelf {
    const { path = "", worldPlaces, settings: before } = this.contents;
    const { levels } = this.file;
    const places = placesIn(tableOf(before, this.#fileTable));
    const settings = levels
      .map((level) => this.#roomTable(level))
      .reduce((all, name) => withTable(all, name, { ...places, ...tableOf(all, name) }), before);
    const rooms = levels.length > 1 ? [] : this.#partners.map((other) => relativeTo(path, other));
    return this.with({ settings }).correctedFile({
      ...NO_PLACES,
      ...worldPlaces?.[path],
      world: true,
      rooms: rooms.length > 0 ? rooms : undefined,
    });
  }

  /** Undoes {@link joined}, and keeps the world's start and goal for the next time. */
  apart(): Shelf {
    const { path = "", worldPlaces } = this.contents;
    const shelf = this.corrected({ ...NO_PLACES, world: undefined, rooms: undefined }).with({
      worldPlaces: { ...worldPlaces, [path]: placesIn(this.settings) },
    });
    const { level, levels } = shelf.read();
    const [name, { settings }] = [shelf.#roomTable(level), shelf.contents];
    if (levels.length > 1 || name === shelf.#tableFor(level)) return shelf;
    return shelf
      .with({ settings: withTable(settings, name, NO_PLACES) })
      .correctedFile(placesIn(tableOf(settings, name)));
  }

  /** A Tiled world says how its maps are joined, and so it opens that way if it can. */
  joinedIfWorld(): Shelf {
    const { path = "", settings } = this.contents;
    if (extension(path) !== "world" || settings.name !== undefined || this.isJoined) return this;
    const joined = this.joined();
    return attempt(() => joined.read()).value ? joined : this;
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
    const given = this.#unopposed(changes.roles ?? {});
    const settings = cleared.reduce((all, key) => this.#clear(all, key), given);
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
    return this.with({ settings: withTable(this.contents.settings, this.#fileTable, changes) });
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

  /** The settings, with nothing in a room's table that would beat a new role for its world. */
  #unopposed(roles: Roles): LevelSettings {
    const { settings } = this.contents;
    if (!this.isJoined) return settings;
    const [old, own] = [this.settings.roles, this.#fileTable];
    const fresh = rolesWhere(roles, (name, role) => !old?.[role]?.includes(name));
    const files = Object.keys(this.file.source.files);
    const isOfRoom = (name: string) =>
      name.startsWith(`${own}/`) || files.some((path) => likeness(path, name) > 0);
    return withoutRoles(settings, fresh, isOfRoom);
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
    const { path, settings, pixelsPerUnit, isDemoWorld } = this.contents;
    if (path === undefined) {
      const demo = isDemoWorld ? demoWorldSource() : demoSource();
      return { ...demo, settings: { ...demo.settings, ...tableOf(settings, this.#fileTable) } };
    }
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
    if (path === undefined) {
      return { settings: tableOf(settings, this.#fileTable), tables: [this.#fileTable] };
    }
    return inForce(
      this.#suitedTo(path, settings),
      path,
      level.rooms.length > 0 ? undefined : level,
    );
  }

  /** Without the tables of another file of this one's name, as the command leaves them out. */
  #suitedTo(path: string, settings: LevelSettings): LevelSettings {
    const { paths, root = "" } = this.contents;
    const namesakes = paths.filter((each) => each !== path && fileName(each) === fileName(path));
    const isFor = (name: string, file: string) =>
      [name, root + name].some((each) => `${each}/`.startsWith(`${file}/`));
    return withTablesWhere(
      settings,
      (name) => !isDemoTable(name) && !namesakes.some((other) => isFor(name, other)),
    );
  }

  #tableFor(level: Level): string {
    return this.contents.path === undefined ? this.#fileTable : this.#nameOf(tableName(level));
  }

  /** A table for one level that is not its file's too. */
  #roomTable(level: Level): string {
    const name = this.#tableFor(level);
    return name === this.#fileTable ? `${name}/${level.name}` : name;
  }

  get #fileTable(): string {
    const { path, isDemoWorld } = this.contents;
    if (path !== undefined) return this.#nameOf(path);
    return isDemoWorld ? DEMO_WORLD_TABLE : DEMO_TABLE;
  }

  /** The other open maps that the one that is shown could be joined with. */
  get #partners(): string[] {
    const { paths, path = "" } = this.contents;
    const alike: string[] = paths.filter(
      (it) => extension(it) === extension(path) && !isPainting(it),
    );
    return alike.includes(path) ? alike.filter((it) => it !== path) : [];
  }

  /** A path from inside the project's folder, unless another file's path ends like that. */
  #nameOf(path: string): string {
    const { paths, root = "" } = this.contents;
    const name = path.startsWith(root) ? path.slice(root.length) : path;
    return paths.some((other) => other !== path && other.endsWith(`/${name}`)) ? path : name;
  }
}
