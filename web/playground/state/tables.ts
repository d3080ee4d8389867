// Editing a profile's `[level]` and `[levels."NAME"]`. Which of them apply where is the toolkit's to say.

import type { LevelSettings, Role } from "hangtime";
import { only, pruned } from "./plain";

export type Roles = NonNullable<LevelSettings["roles"]>;

export type Places = Pick<LevelSettings, "start" | "goal">;

export function placesIn({ start, goal }: LevelSettings): Places {
  return pruned({ start, goal });
}

/** The settings that say how a project's levels are made. Any other is about one level or one file. */
const HABITS = new Set(["roles", "only_named", "properties", "sides", "tile_size", "levels"]);

export function tableOf(settings: LevelSettings, name: string): LevelSettings {
  return Object.entries(settings.levels ?? {}).find(([each]) => each === name)?.[1] ?? {};
}

/** Lays changes over one table. A change to `undefined` takes that setting out. */
export function withTable(
  settings: LevelSettings,
  name: string,
  changes: LevelSettings,
): LevelSettings {
  const table = pruned({ ...tableOf(settings, name), ...changes });
  return pruned({ ...settings, levels: pruned({ ...settings.levels, [name]: table }) });
}

export function withTablesWhere(
  settings: LevelSettings,
  isKept: (name: string) => boolean,
): LevelSettings {
  return pruned({ ...settings, levels: only(settings.levels ?? {}, isKept) });
}

/** Moves a start, a goal and the like from `[level]` into these tables, so that no other level gets them. */
export function confinedTo(settings: LevelSettings, names: readonly string[]): LevelSettings {
  const particular = only(settings, (key) => !HABITS.has(key));
  return names.reduce(
    (all, name) => withTable(all, name, { ...particular, ...tableOf(all, name) }),
    only(settings, (key) => HABITS.has(key)),
  );
}

export function rolesWhere(roles: Roles, isKept: (name: string, role: Role) => boolean): Roles {
  const entries = Object.entries(roles).map(
    ([role, names]) => [role, names.filter((name) => isKept(name, role as Role))] as const,
  );
  return Object.fromEntries(entries.filter(([, names]) => names.length > 0));
}

export function withRole(roles: Roles, name: string, role: Role): Roles {
  const others = rolesWhere(roles, (each) => each !== name);
  return { ...others, [role]: [...(others[role] ?? []), name] };
}

function rolesBesides(roles: Roles | undefined, given: Roles): Roles {
  const names = Object.values(given).flat();
  return rolesWhere(roles ?? {}, (name) => !names.includes(name));
}

/** Takes the names that have these roles out of some tables. */
export function withoutRoles(
  settings: LevelSettings,
  given: Roles,
  isChanged: (table: string) => boolean,
): LevelSettings {
  return Object.entries(settings.levels ?? {})
    .filter(([name]) => isChanged(name))
    .reduce(
      (all, [name, table]) => withTable(all, name, { roles: rolesBesides(table.roles, given) }),
      settings,
    );
}

/** Gives some roles in `[level]`, and takes their names out of every table that would beat that. */
export function withRolesEverywhere(settings: LevelSettings, given: Roles): LevelSettings {
  const roles = { ...rolesBesides(settings.roles, given) };
  for (const role of Object.keys(given) as Role[]) {
    roles[role] = [...(roles[role] ?? []), ...(given[role] ?? [])];
  }
  return withoutRoles({ ...settings, roles }, given, () => true);
}
