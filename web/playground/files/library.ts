import { signal } from "@preact/signals";
import { type Files, HangtimeError, Level, type LevelSettings, type Profile } from "hangtime";
import { attempt, describe } from "../state/problem";
import { isDemo, openFile, profileFor, type Workbench } from "../state/work";
import { t } from "../text";
import type { Found } from "./gather";

const PROFILE = /\.toml$/i;
/** What is worth reading in a folder, which also holds art and sound. */
const WORTH_READING =
  /(\.(tm[xj]|ts[xj]|t[xj]|json|xml|ldtkl?|[ct]sv|txt|map|lvl|godot|tscn|tres|gd|cs|uid|gdignore)|\/hangtime\.toml)$/i;
/** What a Unity scene is read from. */
const UNITY_OBJECTS = /\.(unity|prefab|meta)$/i;
/** What it may use besides. Large ones are backdrops, fonts or lighting, and are passed over. */
const UNITY_ASSETS =
  /\/(Assets|Packages|ProjectSettings)\/.*\.(png|asset|anim|(override)?controller|physicsMaterial2D)$/i;
const LARGEST_UNITY_ASSET = 4 * 2 ** 20;
const LARGEST_FILE = 256 * 2 ** 20;

/** A level to open, and the profile that came with it, if one did. */
interface Request {
  readonly path: string;
  readonly profile?: Profile;
}

/** The files that have been opened in this visit, so that a map and its tileset may come apart. */
export class Library {
  /** The paths of those that hold levels. */
  readonly paths = signal<readonly string[]>([]);
  readonly problem = signal<string | undefined>();
  /** A level that waits for a file that it refers to. */
  readonly waiting = signal<Request | undefined>();
  readonly #bench: Workbench;
  #files: Files = {};

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  /** Opens the profile and the level among some files, as one change. Tells whether a level opened. */
  async add(arriving: Promise<Found[] | undefined>): Promise<boolean> {
    try {
      const found = await arriving;
      if (!found) return false;
      this.problem.value = undefined;
      const wanted = found.filter(isWorthReading);
      if (wanted.length === 0) throw new Error(t.value.level.noLevel);
      const read = await Promise.all(wanted.map(contentsOf));
      const [toml] = read
        .filter(([path]) => PROFILE.test(path))
        .sort(([a], [b]) => a.length - b.length);
      const others = read.filter(([path]) => !PROFILE.test(path));

      const profile = toml && profileFor(this.#bench.level.value, toml[1], toml[0]);
      if (others.length > 0) return this.#addLevels(Object.fromEntries(others), profile);
      if (profile) this.#useProfile(profile);
    } catch (error) {
      this.problem.value = describe(error);
    }
    return false;
  }

  /** Tells whether it opened. `extra` is laid over the settings that it would have had. */
  open(request: Request, extra: LevelSettings = {}): boolean {
    const { path, profile = this.#bench.profile.value } = request;
    const { source, levels, level } = this.#bench.file.value;
    // A file that is dropped again, after an edit, keeps its corrections.
    const isAgain = path === source.path && !request.profile;
    const index = isAgain ? levels.indexOf(level) : undefined;
    const read = (settings?: LevelSettings) =>
      openFile({ path, files: this.#files, settings: { ...settings, ...extra } }, index);
    this.problem.value = this.waiting.value = undefined;
    try {
      // Settings that were meant for some other level must not keep this one shut.
      const file = attempt(() => read(isAgain ? source.settings : profile.level)).value ?? read();
      const isNew = !isAgain && !request.profile;
      this.#bench.change({ profile: isNew ? withBodyOf(file.level, profile) : profile, file });
      return true;
    } catch (error) {
      const missing = (error instanceof HangtimeError && error.missing) || [];
      if (missing.length > 0) this.waiting.value = request;
      this.problem.value = missing.length > 0 ? t.value.level.missing(missing) : describe(error);
      return false;
    }
  }

  #addLevels(arrived: Files, profile: Profile | undefined): boolean {
    const { source } = this.#bench.file.value;
    const files = inTheirPlaces(arrived, Object.keys(source.files));
    const levels = Level.find(files);
    const names = Object.keys(files);
    this.#files = { ...source.files, ...this.#files, ...files };
    this.paths.value = [...new Set([...levels, ...this.paths.value])];
    const waiting = levels.length === 0 ? this.waiting.value : undefined;
    if (waiting) return this.open({ path: waiting.path, profile: profile ?? waiting.profile });
    // With no level to be found, reading the first file says what is wrong with it.
    const other = names.some((name) => name in source.files) ? source.path : names[0];
    return this.open({ path: levels[0] ?? other ?? source.path, profile });
  }

  /** Its `[level]` table is for the user's own level, so it waits if none is open. */
  #useProfile(profile: Profile): void {
    const file = this.#bench.file.value;
    const applies = Object.keys(profile.level).length > 0 && !isDemo(file);
    const source = { ...file.source, settings: profile.level };
    this.#bench.change({
      profile,
      file: applies ? openFile(source, file.levels.indexOf(file.level)) : file,
    });
  }
}

function isWorthReading({ path, file }: Found): boolean {
  if (!path.includes("/") || WORTH_READING.test(path) || UNITY_OBJECTS.test(path)) return true;
  return UNITY_ASSETS.test(`/${path}`) && file.size <= LARGEST_UNITY_ASSET;
}

/** A scene's own player sets the body, as it does for the command under a preset. */
function withBodyOf(level: Level, profile: Profile): Profile {
  const { body } = level.report();
  if (!body) return profile;
  const changes = { "body.width": body[0], "body.height": body[1] };
  return attempt(() => profile.with(changes)).value ?? profile;
}

/** A file that comes alone has lost its folder. If one in use has its name, it is an edit of that. */
function inTheirPlaces(files: Files, inUse: readonly string[]): Files {
  const placeOf = (name: string) => inUse.find((path) => path.split("/").at(-1) === name) ?? name;
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [placeOf(path), bytes]));
}

async function contentsOf({ path, file }: Found): Promise<[path: string, contents: Uint8Array]> {
  if (file.size > LARGEST_FILE) throw new Error(t.value.level.tooLarge(path));
  return [path, new Uint8Array(await file.arrayBuffer())];
}
