### Reading engines' scenes, and Godot's above all.

## Any engine's scene

scene-label-scene = scene "{ $name }"
scene-label-script = script "{ $name }"
scene-label-group = group "{ $name }"
scene-thing-in-doubt = { $title }: { $what }
scene-may-only-set-off = named after a hazard, though it may only set one off
scene-too-many-files = the project is past the limit of { $limit } files

## Files that cannot be read

godot-line = line { $line }
godot-node = node "{ $path }"
godot-expected = expected { $expected }
godot-a-property = a property or a [section]
godot-a-value = a value
godot-ends-early = the file ends too early, so it may have been cut off
godot-merge-conflict = a merge conflict is still marked here; resolve it first
godot-undeclared-id = { $kind } "{ $id }" is used and not declared above
godot-values-too-deep = values are nested past the limit of { $limit } deep
godot-no-header = this is not a Godot scene or resource, which begins with [gd_scene or [gd_resource
godot-unknown-format = format { $format } is not read; Godot 3 and Godot 4 write formats 2 to 4
godot-no-nodes = this is not a scene with any node
godot-instance-cycle = a scene instances itself: { $chain }
godot-instances-too-deep = instances are nested past the limit of { $limit } deep
godot-tree-too-deep = nodes are nested past the limit of { $limit } deep
godot-too-many-overrides = node "{ $path }" is overridden past the limit of { $limit } times
godot-limit-nodes = 250,000 nodes and overrides, counting those of every instance
godot-limit-project-nodes = 5 million nodes in all the project's scenes together
godot-limit-cells = 16 million cells in all tile layers together
godot-limit-motion = 10 million animation keys and ticks of motion
godot-tile-data-cut-off = its tile data is cut off or damaged
godot-tile-data-version = its tile data is of a version that is not known
godot-restore-the-file = restore the file from version control, or save it again in Godot

## Files that are not to be had

godot-file-missing = { $path } is missing
godot-file-binary = { $path } is a binary resource
godot-file-imported = { $path } is made into a scene by an import plug-in
godot-may-hold-collision = { $what }, and may hold collision
godot-save-as-text =
    { $front_end ->
        [page] in Godot, save it as .tscn or .tres
       *[command] in Godot, save it as .tscn or .tres; or read the scene without it with --allow-missing
    }
godot-put-it-there =
    { $front_end ->
        [page] drop the project's whole folder
       *[command] put the file there, or read the scene without it with --allow-missing
    }
godot-no-project =
    { $front_end ->
        [page] drop the project's whole folder, with its project.godot
       *[command] no project.godot was found above the scene; open the scene within its project
    }

## Levels and players

godot-no-ground = this Godot scene has no tile layer and no body to stand on, so it is not a level
godot-no-levels = no scene of this Godot project has tiles or static bodies that collide
godot-open-a-scene = a level that a script builds as the game runs cannot be read; open a scene itself to see what it holds
godot-no-such-level = no level is called "{ $name }"; the project has { $names }
godot-no-such-player = no body of the project is called "{ $name }", or is in a scene of that name
godot-name-the-player = name the player by its scene, such as player.tscn, or by its node
godot-no-player =
    { $front_end ->
        [page] no player was found, so everything on any physics layer is solid
       *[command] no player was found, so everything on any physics layer is solid; name it with --player SCENE_OR_NAME
    }
godot-player-from = the player was taken from { $scene }
godot-start-guessed =
    { $front_end ->
        [page] the start is where the scene that loads this level has the player saved, and the game may move it
       *[command] the start is where the scene that loads this level has the player saved; if the game moves it, choose with --start X,Y
    }
godot-placeholder = node "{ $path }" stands for a scene that a script loads
godot-not-square = layer "{ $path }" has tiles that are isometric, offset or hexagonal
godot-tile = tile { $column }:{ $row } of source { $source }

## Why a thing has its role

godot-collides = the player collides with it
godot-one-way = its collision is one-way
godot-not-in-mask = not on a layer that the player collides with
godot-disabled = its collision is off
godot-no-polygon = its tiles have no collision polygon
godot-custom-data = its tiles' custom data
godot-its-name = its name
godot-no-role = nothing says what it is for
godot-the-player = the player is there
godot-creature = another creature
godot-likely-goal = its name, and nothing else is a goal
godot-script-hurts = its script hurts the player or restarts the scene
godot-script-leaves = its script changes the scene
godot-named-as-device = its name says that the game works it
godot-has-script = it carries a script
godot-script-may-move = a script may move or resize it
godot-script-may-repaint = a script may paint solid tiles in it
godot-spawns-solids = its script may add solids
godot-grants-moves = its script may change how the player moves
godot-may-switch = the game may remove it or turn it off
godot-moves-unevenly = it turns, leaps, or moves when a script says
godot-one-way-sideways = it is one-way in a direction other than down
godot-loose = physics moves it
godot-throws = it may throw the player
godot-teleports = its script may move the player elsewhere

## The plug-in for Godot's editor

addon-next-step = In Godot 4.4 or later, turn hangtime on under Project > Project Settings > Plugins, and save a level.
addon-no-project = { $folder } has no project.godot, so Godot will not find the plug-in there
addon-check = Check
addon-draw = Draw
addon-checking = Checking…
addon-not-checked = Save the scene to check it.
addon-not-installed = The hangtime command was not found. Install it by running `cargo install --locked --path crates/hangtime-cli` in its source, or give its path in Editor Settings, under Hangtime > Command.
addon-no-answer = The hangtime command ended without an answer.
addon-no-findings = No findings.
addon-no-goal = The level has no goal.
addon-goal = { $verdict ->
        [reachable] The goal is reachable.
        [unreachable] The goal is unreachable.
       *[undecided] The goal is undecided.
    }
