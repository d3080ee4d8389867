extends Area2D

@export_file("*.tscn") var next_level: String = "res://levels/two.tscn"


func _on_body_entered(_body: Node2D) -> void:
	get_tree().change_scene_to_file.call_deferred(next_level)
