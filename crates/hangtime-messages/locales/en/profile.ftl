### Profiles, quantities, inputs and replays.

## Tunings

profile-preset = the { $name } preset
tune-in-place-of = { $setting } in place of { $replaced }
replay-level-missing = its level { $level } is not there
replay-level-missing-help = name the level: `hangtime run LEVEL --replay { $replay }`
