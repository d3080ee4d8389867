## Files that cannot be read

unity-binary = this is saved in Unity's binary format, and only its text format can be read
unity-binary-help = in Unity, set Edit > Project Settings > Editor > Asset Serialization > Mode to Force Text, which saves every scene and prefab as text
unity-pointer = this is a Git LFS pointer, and not the file that it stands for
unity-pointer-help = run `git lfs pull` in the project
unity-not-objects = this is not a scene or a prefab as Unity saves them
unity-line = line { $line }
unity-bad-heading = an object's heading must look like `--- !u!4 &1234`
unity-bad-yaml = this is not valid YAML ({ $why })
unity-bad-yaml-help = save the file again in Unity, or restore it from version control
unity-conflict = a merge conflict begins here
unity-conflict-help = resolve the conflict, then open the scene in Unity and save it
unity-too-deep = fields are nested too deeply
unity-cycle = prefabs hold each other in a cycle: { $chain }
unity-cycle-help = remove one of those instances; Unity cannot open them either
unity-nested = prefabs are nested more than { $limit } deep, which is the limit
unity-hierarchy-too-deep = game objects are nested more than { $limit } deep, which is the limit
unity-own-parent = the game object "{ $name }" is its own ancestor, in a cycle of parents
unity-limit-objects = 1 million game objects and components, counting those in every instance of a prefab
unity-limit-overrides = 1 million overrides of prefabs
unity-limit-copies = 4 million fields and array slots that overrides add or copy
unity-limit-pixels = 256 million pixels in the images of its tiles

## Prefabs that are not there

unity-prefab-missing = "{ $instance }" is an instance of the prefab { $file }, which is missing
unity-prefab-unknown = "{ $instance }" is an instance of a missing prefab: no .meta file has the GUID { $guid }
unity-prefab-missing-help = restore the prefab with its .meta file, or { $front_end ->
        [page] choose to open the level without it
       *[command] pass --allow-missing to read the scene without it
    }
unity-prefab-needs-meta = restore the .meta file from version control, since a new one gets another GUID; these prefabs have none: { $files }
unity-prefab-needs-project = { $front_end ->
        [page] drop the project's whole folder, which holds Assets and ProjectSettings
       *[command] open the scene where it lies in its project, below the folder that holds Assets and ProjectSettings
    }
unity-imported-prefab = "{ $instance }", which the editor imports from { $file }

## Scenes that are no level

unity-only-3d = this scene has only 3D colliders, and only 2D ones are read
unity-no-colliders = this scene has no 2D collider, so it is not a level
unity-no-colliders-help = open a scene that has ground; a level that a script builds at run time cannot be read
unity-no-levels = none of this project's { $count } scenes has 2D ground that the player could stand on
unity-no-such-level = this project has no level called "{ $name }"; its scenes are { $names }
unity-scene-skipped = { $scene } is not in the build, and was left out: { $problem }

## The project

unity-no-project = no Unity project was found above this scene, so Unity's default physics and layers are used, and its scripts have no names
unity-settings-unread = Unity's defaults are used in place of these files of ProjectSettings, which are missing or binary: { $files }
unity-gravity-not-down = this project's gravity does not point down, but the level is checked as if it did

## The player

unity-no-player = no player was found, so the body is not the game's; tag the player `Player`, or { $front_end ->
        [page] set `player` under [level] to its name or its prefab
       *[command] name it or its prefab with --player
    }
unity-no-player-but = no player was found, so the body is not the game's; if it is one of { $names }, { $front_end ->
        [page] set `player` under [level] to that name
       *[command] name it with --player
    }
unity-player-from-prefab = no player is in this scene, so the body is taken from { $prefab }
unity-no-such-player = no game object with a 2D collider, and no prefab with one, is called "{ $name }"
unity-no-such-player-help = give the player's name in the Hierarchy, or its prefab's path from Assets
unity-player-no-size = the collider of the player "{ $player }" has no size

## What a collider was taken for

unity-is-player = the player
unity-is-named-start = named as the start
unity-is-solid-pickup = a pickup that is solid until it is taken
unity-is-changing-hazard = a hazard that may move or switch off
unity-is-door = a door, which may lead anywhere
unity-is-water = water or a rope, which may hold the player up
unity-is-scripted-trigger = a trigger with a script
unity-pushes = an effector or a bouncy material
unity-may-travel = held still, though a script or an animation may move it
unity-may-change = held still, though a script may move or remove it
unity-may-be-switched-on = inactive or disabled, though a script may switch it on
unity-is-solid = a collider
unity-is-one-way = a one-way effector
unity-is-one-way-wall = a one-way effector that does not face up, taken as solid
unity-is-hazard = its name, tag, script or layer says that it hurts
unity-is-named-trigger = a trigger, by its name, tag, script or layer
unity-is-named-solid = a collider, by its name, tag, script or layer
unity-is-likely-goal = a door, and nothing else is a goal
unity-is-other-trigger = a trigger with no known meaning
unity-is-spring = a spring whose height is not saved
unity-is-creature = a creature, which is left out
unity-is-loose = moved by physics, so it is left out
unity-is-switched-off = inactive or disabled
unity-is-on-other-layer = the layer matrix keeps it from the player
unity-mostly-switched-off = most of this scene's solid colliders are inactive or disabled ({ $count } off, { $on } on), among them { $names }; if a script switches them on, activate them and save the scene

## Shapes that are estimates

unity-traced = Unity traces the outline of some tiles in "{ $path }" and does not save it, so it is estimated; a Composite Collider 2D saves it
unity-sprite-no-meta = tiles in "{ $path }" are taken as whole cells, because no .meta file describes their sprite (GUID { $guid }); restore the image and its .meta file
unity-sprite-pointer = tiles in "{ $path }" are taken as boxes, because { $image } is a Git LFS pointer; run `git lfs pull` in the project
unity-sprite-unreadable = tiles in "{ $path }" are taken as boxes, because { $image } is missing or is not a PNG image that can be read; a Composite Collider 2D saves their true outline
unity-subtracted = the composite "{ $path }" has no saved outline, and only members that merge are rebuilt; save the scene again in Unity
unity-stale = the saved outline of "{ $path }" disagrees with its tiles or colliders, and is the one used; choose Regenerate Collider on its Composite Collider 2D and save the scene
unity-grid-not-rectangular = "{ $path }", a tilemap on a hexagonal or isometric grid with no saved outline

## Where a proposed value comes from

unity-from-field = { $field } is saved as { $value }
unity-from-nothing = Nothing saved gives this, so it is the built-in profile's
unity-from-time-step = Project Settings > Time > Fixed Timestep
unity-from-physics = Unity's physics adds gravity to the velocity, and then moves the body
unity-from-collider = The box around the collider of "{ $player }"
unity-from-slopes = A guess: Unity's physics sets no limit, and a script that writes the velocity climbs steep slopes
unity-from-round-feet = The player's collider is round, and rides over a corner this high
unity-from-contact-offset = Project Settings > Physics 2D > Default Contact Offset
unity-from-gravity = The project's gravity of { $gravity }, times a scale: { $source }
unity-gravity-scale = the Rigidbody 2D's Gravity Scale is { $scale }
unity-from-gravity-alone = The project's gravity of { $gravity }. No scale is saved that physics would use, so a script may set one
unity-as-speed = { $field }, taken as a speed
unity-height-as-speed = { $field }, since it is too high for a height. If the script works out a speed from it, write `height` in place of `speed`
unity-as-force = { $field }, taken as a force that acts for one step on a mass of { $mass }
unity-as-height = { $field }, taken as a speed that rises this high
unity-as-added-gravity = { $field }, taken as the script that adds that many times the project's gravity, less one
unity-from-having = { $field }, so there seems to be one

## A proposed profile

unity-proposal =
    This is a proposal, made from what the scene has saved on its player. Correct it before you trust a check: a script may scale, replace or ignore any of these values. To measure the real player instead, add TraceRecorder.cs from `hangtime export unity` and give its trace to `hangtime fit`.

    Plain numbers are Unity's units and seconds.
unity-profile-in-pixels = the profile's body is { $height } high and this scene's player is { $saved }: in a Unity scene, plain numbers are Unity's units and not pixels
