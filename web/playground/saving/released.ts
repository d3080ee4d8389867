// Work that the first release saved: one tuning and one level for each page and link. It is only
// read, since pages of that release may still be in use.

import type { Files, LevelSource } from "hangtime";
import { fileName } from "../files/paths";
import { attempt } from "../state/problem";
import { Shelf } from "../state/shelf";
import { fitted, profileFor, type Work } from "../state/work";
import type { Store } from "./store";

const LEVEL = "/level";

/** Its slot's name is these, as JSON. */
type SlotName = [path: string | null, profile: string | null, link: string];

interface SavedLevel extends Omit<LevelSource, "files"> {
  /** Absent while they are the page's own. */
  readonly files?: Files;
  readonly index: number;
}

export interface Slot {
  readonly name: string;
  readonly link: string;
}

/** That release knew a level by its file's name alone. */
export async function slotsFor(
  store: Store,
  path: string | undefined,
  hasProfile: boolean,
): Promise<Slot[]> {
  const keys = (await store.keys("[")).filter((key) => key.endsWith(LEVEL));
  return keys.flatMap((key) => {
    const name = key.slice(0, -LEVEL.length);
    const [itsPath, itsProfile, link] = JSON.parse(name) as SlotName;
    const isOurs =
      path === undefined
        ? itsPath === null && (itsProfile !== null) === hasProfile
        : fileName(itsPath ?? "") === fileName(path);
    return isOurs ? [{ name, link }] : [];
  });
}

export async function loadSlot(store: Store, { name }: Slot, own: Shelf): Promise<Work> {
  const values = await store.get([`${name}/profile`, name + LEVEL]);
  const { index, files, path, settings = {} } = values.get(name + LEVEL) as SavedLevel;
  const read = () => {
    const isOwnLevel = !files && own.contents.path !== undefined;
    if (!isOwnLevel && !files) return Shelf.of(null).correctedFile(settings);
    const whole = files ? Shelf.of({ path, files, settings }) : own.with({ settings });
    const { levels, level } = whole.read();
    // It gave one room's start and goal to every room.
    const { start, goal, ...general } = whole.contents.settings;
    const shown = whole.with({ settings: general, levelName: (levels[index] ?? level).name });
    return start || goal ? shown.corrected({ start, goal }) : shown;
  };
  // Corrections may no longer suit the page's level, and must not cost the tuning.
  const shelf = files ? read() : (attempt(read).value ?? own);
  const toml = values.get(`${name}/profile`) as string;
  return fitted({ shelf, profile: profileFor(shelf.file.level, toml) });
}
