import type { Character, Input, Point } from "hangtime";

const SECONDS_AHEAD = 3;

/** On the ground, the full jump that could be made now. In the air, where the held buttons lead. */
export function predictArc(character: Character, held: Input): Point[] {
  const length = Math.ceil(SECONDS_AHEAD * character.profile.tickRate);
  if (character.activity === "climbing") return [];
  if (!character.grounded) return character.predict(Array.from({ length }, () => held));
  const onward = { left: character.facing < 0, right: character.facing > 0 };
  // A button that is still down from the last jump must come up before it can jump again.
  return character.predict(
    Array.from({ length }, (_, tick) => ({ ...onward, jump: tick > 0 || !held.jump })),
  );
}
