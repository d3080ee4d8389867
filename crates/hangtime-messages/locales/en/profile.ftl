### Profiles, quantities, inputs and replays.
