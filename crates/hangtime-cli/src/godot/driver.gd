extends SceneTree
## Plays inputs into a project's own player, for `hangtime measure` and `hangtime check --confirm`.
##
## Each line on standard input says that a request waits in a JSON file, and is answered by one
## marked line of JSON on standard output. No time passes in the game between two requests.

const HangtimeStage: GDScript = preload("stage.gd")
const REQUEST_FILE: String = "res://.hangtime/request.json"
const REPLY_MARK: String = "@hangtime "

## A player is at rest once it has stood still for this many ticks, since some answer input late.
const TICKS_TO_REST: int = 3
## The longest opening countdown that is waited out, in seconds.
const LONGEST_PAUSE: int = 15
## A move of over this many pixels that is also far longer than the last one is a respawn.
const LONGEST_STEP: float = 48.0

var _clock: HangtimeClock = HangtimeClock.new()
var _stage: HangtimeStage
var _held: Array = []
var _last_step: float = 0.0
## Loaded files are kept, so that a scene is read from disk only once.
var _scenes: Dictionary = {}


## Signals the end of each frame, after every other node has had its tick.
class HangtimeClock:
	extends Node

	signal ticked

	func _init() -> void:
		process_priority = 1 << 30
		process_mode = Node.PROCESS_MODE_ALWAYS

	func _process(_delta: float) -> void:
		ticked.emit()


func _initialize() -> void:
	_serve.call_deferred()


func _serve() -> void:
	root.add_child(_clock)
	await _clock.ticked
	while OS.read_string_from_stdin().strip_edges() != "":
		var request: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(REQUEST_FILE))
		var reply: Dictionary
		if request.has("stage"):
			reply = await _set_stage(request["stage"])
		else:
			reply = await _play(request["play"])
		print("\n", REPLY_MARK, JSON.stringify(reply, "", false, true))
	quit()


func _set_stage(request: Dictionary) -> Dictionary:
	await _clear_stage()
	for path: Variant in [request["scene"], request["player_scene"]]:
		if path != null and not _scenes.has(path):
			_scenes[path] = load(path)
		if path != null and not _scenes[path] is PackedScene:
			return {"failure": "unloadable"}
	seed(0)
	_stage = HangtimeStage.new()
	if not _stage.build(self, request, _scenes):
		return {"failure": "no_player"}
	for _tick: int in LONGEST_PAUSE * Engine.physics_ticks_per_second:
		if not paused:
			break
		await _clock.ticked
	_last_step = 0.0
	return {"actions": InputMap.get_actions(), "floor": _stage.floor_rules()}


func _clear_stage() -> void:
	if _stage == null:
		return
	_hold([])
	_stage.dismantle()
	Engine.time_scale = 1.0
	paused = false
	await _clock.ticked
	await _clock.ticked


func _play(request: Dictionary) -> Dictionary:
	var played: Dictionary = {"path": [], "arrivals": [], "end": "done"}
	var still_ticks: int = 0
	if request["opens_trapdoor"]:
		_stage.open_trapdoor()
	if request["until"] == "floor" and _is_going_on() and _stage.is_on_floor():
		played["end"] = "met"
		return played
	for step: Dictionary in request["steps"]:
		_hold(step["actions"])
		for _tick: int in int(step["ticks"]):
			if not await _play_tick(played):
				played["end"] = "lost"
				return played
			var is_on_floor: bool = request["until"] != "done" and _stage.is_on_floor()
			still_ticks = still_ticks + 1 if is_on_floor and _stage.is_still(_last_step) else 0
			if is_on_floor and (request["until"] == "floor" or still_ticks >= TICKS_TO_REST):
				played["end"] = "met"
				return played
	return played


## Adds one tick to what has been played, and says whether the player is still in play.
func _play_tick(played: Dictionary) -> bool:
	if not _is_going_on():
		return false
	var before: Vector2 = _stage.feet()
	await _clock.ticked
	if not _stage.has_player():
		return false
	var feet: Vector2 = _stage.feet()
	var step: float = feet.distance_to(before)
	if not feet.is_finite() or step > LONGEST_STEP + 2.0 * _last_step:
		return false
	_last_step = step
	played["path"].append([feet.x, feet.y])
	for target: int in _stage.newly_reached():
		played["arrivals"].append({"target": target, "ticks": played["path"].size()})
	return _is_going_on()


func _is_going_on() -> bool:
	return _stage.has_player() and Engine.time_scale == 1.0 and not paused


## Sends the key that is bound to each action, so that polling and `_input` both see it.
func _hold(actions: Array) -> void:
	for action: String in _held + actions:
		if (action in actions) != (action in _held):
			var event: InputEvent = _event_for(action)
			event.pressed = action in actions
			Input.parse_input_event(event)
	_held = actions


func _event_for(action: String) -> InputEvent:
	for bound: InputEvent in InputMap.action_get_events(action):
		if bound is InputEventKey:
			return bound.duplicate()
	var event: InputEventAction = InputEventAction.new()
	event.action = action
	return event
