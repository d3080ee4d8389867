import { computed } from "@preact/signals";
import { type Level, type LevelSettings, Profile } from "hangtime";
import type { Project } from "hangtime/page";
import type { Recall } from "../tune/recall";
import { History } from "./history";
import { Shelf } from "./shelf";

/** All that undo steps through, and that is saved. */
export interface Work {
  /** The tuning. Its own level tables are not looked at: the shelf has those. */
  readonly profile: Profile;
  readonly recall?: Recall;
  readonly shelf: Shelf;
}

/** What a page was written with. */
export function workIn({ profile: toml, level: source }: Project): Work {
  const { level } = Shelf.of(source).read();
  const profile = toml === null ? Profile.preset() : profileFor(level, toml);
  return fitted({ profile, shelf: Shelf.of(source, profile.level).joinedIfWorld() });
}

export function profileFor(level: Level, toml: string | Uint8Array, name?: string): Profile {
  return Profile.parse(toml, name, level.tileSize);
}

/** Works out the profile's tiles for the level, and the level's metres for the profile. */
export function fitted({ profile, recall, shelf: given }: Work): Work {
  const pixelsPerUnit = profile.values["pixels_per_unit"] as number | undefined;
  const isScaled = pixelsPerUnit === given.contents.pixelsPerUnit;
  const shelf = isScaled ? given : given.with({ pixelsPerUnit });
  const { tileSize } = shelf.read().level;
  const isFitted = profile.tileSize.join() === tileSize.join();
  return { shelf, recall, profile: isFitted ? profile : profile.withTileSize(tileSize) };
}

/** The work in hand. A change that is refused throws, and changes nothing. */
export class Workbench {
  readonly history: History<Work>;
  readonly profile = computed(() => this.history.present.value.profile);
  readonly shelf = computed(() => this.history.present.value.shelf);
  readonly file = computed(() => this.shelf.value.file);
  readonly level = computed(() => this.file.value.level);
  /** The settings that are in force for the level. */
  readonly settings = computed(() => this.shelf.value.settings);
  /** Hears of a {@link replace} just before it. */
  onReplace: (() => void) | undefined;

  /** The tuning before this one, if there was one on tiles of this size. */
  readonly previousProfile = computed(() => {
    const profile = this.profile.value;
    const previous = this.history.past.value.findLast((work) => work.profile !== profile)?.profile;
    return previous?.tileSize.join() === profile.tileSize.join() ? previous : undefined;
  });

  constructor(history: History<Work>) {
    this.history = history;
  }

  change(changes: Partial<Work>, gesture?: string): void {
    this.history.push(fitted({ ...this.history.present.value, ...changes }), gesture);
  }

  /** A change that puts other work in this one's place. The old stays saved beyond the reach of undo. */
  replace(work: Work): void {
    const next = fitted(work);
    this.onReplace?.();
    this.history.push(next);
  }

  /** Reads the level again with some of its {@link settings} changed, and no other level's. */
  correct(changes: LevelSettings): void {
    this.change({ shelf: this.shelf.value.corrected(changes) });
  }

  /** {@link correct}, for what concerns all the levels of the file. */
  correctFile(changes: LevelSettings): void {
    this.change({ shelf: this.shelf.value.correctedFile(changes) });
  }

  /** The tuning and every level's settings as a `hangtime.toml`. */
  toToml(): string {
    return this.profile.value.withLevel(this.shelf.value.settingsToWrite()).toToml();
  }
}
