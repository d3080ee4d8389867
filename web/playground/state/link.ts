import { type Level, Profile } from "hangtime";

/** This page's address with the tuning after the `#`, a part that browsers send to no server. */
export function linkTo(profile: Profile): string {
  const values = Object.entries(profile.stated).map(([key, value]) => [key, String(value)]);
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
  return Profile.from(
    Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
    level.tileSize,
  );
}
