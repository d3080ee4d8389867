extends CharacterBody2D
## Moves in the order of Godot's script template: gravity, the jump, then the run.

const SPEED: float = 130.0
const JUMP_VELOCITY: float = -300.0


func _physics_process(delta: float) -> void:
	if not is_on_floor():
		velocity += get_gravity() * delta
	elif Input.is_action_just_pressed("ui_accept"):
		velocity.y = JUMP_VELOCITY
	velocity.x = SPEED * Input.get_axis("ui_left", "ui_right")
	move_and_slide()
