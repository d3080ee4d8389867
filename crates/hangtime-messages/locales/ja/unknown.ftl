## What a reader guessed or left out, as the reason why a place is undecided

unknown-thing = { $at } の { $name }
unknown-absent = { $thing } は推測で壁として扱っていますが、ただの絵かもしれません
unknown-switched = ゲーム中に切り替わる { $thing } によって、行けるかどうかが変わります
unknown-door = { $thing } が開いたり、別の扉につながっていたりするかもしれません
unknown-portal = { $thing } で別の場所へワープできるかもしれません
unknown-foothold = { $thing } は再現していませんが、乗ったりつかまったりできるかもしれません
unknown-roams = { $thing } は動いたり、乗ったり踏んで跳ねたりできるかもしれません
unknown-throws = { $thing } で跳ばされるかもしれませんが、高さがわかりません
unknown-hazard = { $thing } がいつもダメージを与えるかどうかで、行けるかどうかが変わります
unknown-estimated = { $thing } の輪郭は推定です。Composite Collider 2D を付けてシーンを保存すると、正しい輪郭が保存されます
unknown-grants-moves = { $name } のスクリプトがプレイヤーの動きを変えるかもしれません。その動きを hangtime.toml に（最初から使える動きかアンロックとして）書き、[level] に `{ $line }` と書いてください
unknown-stood-on = { $place } へのルートは { $thing } に乗っています。ここでは止まっているものとして扱いますが、ゲームでは動いたり消えたりするかもしれません。このルートはゲームで確かめてください
unknown-and-setting = { $what }。{ $how }
unknown-settle-solid = 常にあるものなら、[level] に `{ $line }` と書いてください
unknown-settle-still = その場から動かないものなら、[level] に `{ $line }` と書いてください
unknown-settle-hazard = いつも与えるなら、[level] に `{ $line }` と書いてください。通り抜けられるなら `empty` にします
unknown-settle-empty = 何もしないものなら、[level] に `{ $line }` と書いてください。道をふさぐだけなら `solid` にします
unknown-settle-foothold = 何もしないものなら、[level] に `{ $line }` と書いてください。登れるなら `ladder`、乗れるなら `solid` にします
unknown-settle-spring = [level] に `{ $line }` と書き、N をその高さにしてください
doubt-unknown = わかっていないものに左右されます: { $name }
doubt-margin = 足りない距離は許容誤差の範囲内です
