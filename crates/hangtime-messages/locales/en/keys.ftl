### What each key of a profile means.

key-description = { $english }
key-pixels-per-unit = How many pixels make one of the engine's units, for values such as "3 m". 1 unless set.

## The [level] table

level-key-roles = Roles for layers, classes, properties, grid values or characters. They beat every guess.
level-key-only-named = Gives each role in `roles` to nothing else, whatever would have been guessed.
level-key-start = Where the middle of the feet begins, in the editor's pixels.
level-key-goal = The goal, in place of the level's own: [x, y], or "right" for the right edge.
level-key-name = The one level to read from a project that holds several.
level-key-tile-size = The size of a cell in a text or CSV grid, in pixels.
level-key-allow-missing = Reads a map even if a tileset or a template that it uses is missing.
level-key-player = The player in an engine's project: its scene's file, or its node's name.
