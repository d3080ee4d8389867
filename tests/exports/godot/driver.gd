extends SceneTree
## Plays the runs of course.json with an exported script, and writes the feet's paths to paths.json.

var course: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://course.json"))
var size := Vector2(course.size[0], course.size[1])
var recorder := Recorder.new()
var stage: Node2D


## Runs after the player on each tick, so what it presses counts for the next one.
class Recorder:
	extends Node
	signal ticked

	func _physics_process(_delta: float) -> void:
		ticked.emit()


class Lift:
	extends AnimatableBody2D
	var velocity := Vector2.ZERO

	func _physics_process(delta: float) -> void:
		position += velocity * delta


func _initialize() -> void:
	recorder.process_physics_priority = 1
	root.add_child(recorder)
	await recorder.ticked
	var paths: Array = []
	for run: Dictionary in course.runs:
		stage = Node2D.new()
		root.add_child(stage)
		paths.append(await play(run))
		stage.free()
	FileAccess.open("res://paths.json", FileAccess.WRITE).store_string(JSON.stringify(paths))
	quit()


func play(run: Dictionary) -> Array:
	for box: Array in run.solids:
		add_box(StaticBody2D.new(), box)
	for box: Array in run.get("oneWays", []):
		add_box(StaticBody2D.new(), box).one_way_collision = true
	for corners: Array in run.get("slopes", []):
		add_slope(corners)
	var lift := Lift.new()
	add_box(lift, run.lift.box if run.has("lift") else [-9000, 0, 1, 1])
	var player: CharacterBody2D = load(course.script).new()
	add_box(player, [run.start[0] - size.x / 2, run.start[1] - size.y, size.x, size.y])

	var path: Array = []
	for input: Dictionary in run.inputs:
		hold("ui_left", input.axis < 0)
		hold("ui_right", input.axis > 0)
		hold("ui_accept", input.jump)
		if run.has("lift") and path.size() == run.lift.startTick:
			lift.velocity = Vector2(run.lift.velocity[0], run.lift.velocity[1])
		await recorder.ticked
		path.append([player.position.x, player.position.y + size.y / 2, player.is_on_floor()])
	return path


## Gives a body a shape of this left, top, width and height.
func add_box(body: PhysicsBody2D, box: Array) -> CollisionShape2D:
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = Vector2(box[2], box[3])
	body.add_child(collider)
	body.position = Rect2(box[0], box[1], box[2], box[3]).get_center()
	stage.add_child(body)
	return collider


func add_slope(corners: Array) -> void:
	var body := StaticBody2D.new()
	var collider := CollisionPolygon2D.new()
	collider.polygon = corners.map(func(at: Array) -> Vector2: return Vector2(at[0], at[1]))
	body.add_child(collider)
	stage.add_child(body)


func hold(action: String, is_held: bool) -> void:
	if is_held and not Input.is_action_pressed(action):
		Input.action_press(action)
	elif not is_held:
		Input.action_release(action)
