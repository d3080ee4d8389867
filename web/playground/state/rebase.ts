// Carrying the page's changes over to a level and a profile that have been saved again.

import type { Files, LevelSettings, Point, Profile } from "hangtime";
import { type CheckTable, checkTable, withCheckTable } from "hangtime/page";
import { isSame, merged } from "./plain";
import { attempt } from "./problem";
import type { Work } from "./work";

/** All that both the page and the files can change. */
interface Values {
  readonly stated: Profile["stated"];
  readonly check: CheckTable;
  readonly settings: LevelSettings;
}

/** What the files said when some work was last in step with them. It is plain data. */
export interface Origin {
  readonly toml: string;
  readonly values: Values;
  /** The last value that they gave for each key, though they may have dropped it since. */
  readonly seen: Values;
}

function valuesOf({ profile, shelf }: Work): Values {
  return { stated: profile.stated, check: checkTable(profile), settings: shelf.contents.settings };
}

export function originOf(given: Work, earlier?: Origin): Origin {
  const values = valuesOf(given);
  const seen = merged(undefined, earlier?.seen ?? values, values);
  return { toml: given.profile.toToml(), values, seen };
}

/** The files that a page was written with, unless it has none. */
export function ownFiles(given: Work): Files | undefined {
  return given.shelf.contents.layers[0];
}

/** `mine`, with whatever `given` has changed since `origin`. It is `mine` itself if that is nothing. */
export function rebased(mine: Work, origin: Origin, given: Work): Work {
  const [before, theirs] = [valuesOf(mine), valuesOf(given)];
  const after = merged(origin.values, before, theirs, origin.seen);
  const { stated = {}, check = {}, settings = {} } = after;
  const isRetuned = given.profile.toToml() !== origin.toml;
  const isCorrected = !isSame(settings, before.settings);
  if (!isRetuned && !isCorrected) return mine;
  const { foreignTables } = given.shelf.contents;
  const { tileSize } = mine.profile;
  return {
    recall: mine.recall,
    shelf: mine.shelf.with({ settings, foreignTables }),
    profile: isRetuned
      ? withCheckTable(stating(given.profile, stated, origin.values.stated, tileSize), check)
      : mine.profile,
  };
}

/** Where the two sides' keys cannot stand together, as three values of a jump, the file's are set last. */
function stating(
  file: Profile,
  stated: Profile["stated"],
  old: Profile["stated"],
  tileSize: Point,
): Profile {
  const theirs = attempt(() => file.withTileSize(tileSize)).value ?? file;
  const keys = Object.keys({ ...theirs.stated, ...stated });
  const changed = keys.filter((key) => stated[key] !== theirs.stated[key]);
  const changes = Object.fromEntries(changed.map((key) => [key, stated[key] ?? null]));
  const setEach = () =>
    [...changed, ...keys.filter((key) => theirs.stated[key] !== old[key])].reduce(
      (profile, key) => {
        const value = stated[key];
        return (value !== undefined && attempt(() => profile.withKey(key, value)).value) || profile;
      },
      theirs,
    );
  return attempt(() => theirs.with(changes)).value ?? setEach();
}
