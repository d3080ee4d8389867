import { Character, type CharacterEvent, type Input, type Profile } from "hangtime";

/**
 * The previous tuning, given the same inputs. Left alone it would soon be somewhere else
 * altogether, so it rejoins the player at each take-off and each rest.
 */
export class Ghost {
  readonly character: Character;

  constructor(player: Character, profile: Profile) {
    this.character = new Character(player.level, player.profile);
    this.character.profile = profile;
    this.join(player.save());
  }

  /** Plays the tick that the player has just played from the state `before`. */
  follow(
    player: Character,
    before: Uint8Array,
    input: Input,
    events: readonly CharacterEvent[],
  ): void {
    const { character } = this;
    const tookOff =
      events.includes("jump") && !events.includes("air_jump") && !events.includes("wall_jump");
    const areResting = [player, character].every(({ activity }) => activity === "standing");
    if (tookOff || areResting || character.outcome) this.join(before);
    character.step(input);
  }

  join(state: Uint8Array): void {
    const { character } = this;
    const { profile } = character;
    character.restore(state);
    // The state holds the player's size, and retuning gives the ghost its own again.
    character.profile = profile;
  }
}
