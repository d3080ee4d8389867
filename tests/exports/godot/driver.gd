# Plays the runs of course.json with platformer.gd, and writes the feet's paths to paths.json.
extends SceneTree

var course: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://course.json"))
var size := Vector2(course.size[0], course.size[1])
var paths := []
var player: CharacterBody2D


# Runs after the player on each tick, so what it presses counts for the next one.
class Recorder extends Node:
	signal ticked

	func _physics_process(_delta: float) -> void:
		ticked.emit()


func _initialize() -> void:
	for box in course.boxes:
		add_box(StaticBody2D.new(), Rect2(box[0], box[1], box[2], box[3]))
	var recorder := Recorder.new()
	recorder.process_physics_priority = 1
	root.add_child(recorder)
	await recorder.ticked
	for run in course.runs:
		var feet := Vector2(run.start[0], run.start[1])
		player = add_box(load("res://platformer.gd").new(), Rect2(feet - size * Vector2(0.5, 1), size))
		paths.append([])
		for input in run.inputs:
			hold("ui_left", input.axis < 0)
			hold("ui_right", input.axis > 0)
			hold("ui_accept", input.jump)
			await recorder.ticked
			paths[-1].append([player.position.x, player.position.y + size.y / 2])
		player.free()
	FileAccess.open("res://paths.json", FileAccess.WRITE).store_string(JSON.stringify(paths))
	quit()


func add_box(body: PhysicsBody2D, box: Rect2) -> PhysicsBody2D:
	var collider := CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = box.size
	body.add_child(collider)
	body.position = box.get_center()
	root.add_child(body)
	return body


func hold(action: String, is_held: bool) -> void:
	if is_held and not Input.is_action_pressed(action):
		Input.action_press(action)
	elif not is_held:
		Input.action_release(action)
