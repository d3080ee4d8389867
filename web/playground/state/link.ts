import { type Level, Profile } from "hangtime";

/** The tables that end a profile's text and have no dotted keys. A link holds them as they are. */
const OTHER_TABLES = /^\[(check\]|unlock\.).*/ms;
const TABLES = "tables";

/** This page's address with the tuning after the `#`, a part that browsers send to no server. */
export function linkTo(profile: Profile): string {
  const values = Object.entries(profile.stated).map(([key, value]) => [key, String(value)]);
  const tables = profile.withLevel({}).toToml().match(OTHER_TABLES)?.[0];
  if (tables) values.push([TABLES, tables]);
  return `${plainAddress()}#${new URLSearchParams(values)}`;
}

export function plainAddress(): string {
  return location.href.replace(/#.*/, "");
}

/** The part of the address from its `#`, if that is a tuning. */
export function linkInAddress(): string {
  return location.hash.includes("=") ? location.hash : "";
}

export function linkedProfile(level: Level): Profile {
  const values = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const { [TABLES]: tables, ...keys } = values;
  const profile = Profile.from(keys, level.tileSize);
  return tables
    ? Profile.parse(`${profile.toToml()}\n${tables}`, undefined, level.tileSize)
    : profile;
}
