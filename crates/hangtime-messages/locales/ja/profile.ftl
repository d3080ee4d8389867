### Profiles, quantities, inputs and replays.

## Tunings

profile-preset = プリセット { $name }
tune-in-place-of = { $setting }（{ $replaced } は削除）
replay-level-missing = このリプレイのステージ { $level } が見つかりません
replay-level-missing-help = ステージを指定してください: `hangtime run LEVEL --replay { $replay }`
