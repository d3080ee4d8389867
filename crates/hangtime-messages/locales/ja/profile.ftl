### Profiles, quantities, inputs and replays.

## Tunings

profile-preset = プリセット { $name }
tune-in-place-of = { $setting }（{ $replaced } は削除）
replay-level-missing = このリプレイのステージ { $level } が見つかりません
replay-level-missing-help = ステージを指定してください: `hangtime run LEVEL --replay { $replay }`

## The file that `init` writes, and its schema

init-introduction =
    キャラクターの動き方の設定です。変更の手触りは `hangtime play` で確かめられます。

    単位のない数はピクセル、秒、度です。引用符で囲めば単位も付けられます。
    例: "3 タイル"、"2 m"、"6 フレーム"、"100 ms"、"2 px/frame"、"0.5 px/frame^2"
    タイルの大きさは遊ぶステージのものです。コメントになっている項目は、無効か既定値です。

    おすすめの調整順: ジャンプの高さと時間（これで重力が決まります）、走りと止まり方、最大落下速度、最後にコヨーテタイムと小ジャンプ。
init-choices = { $what }{ $choices } から選びます。
schema-format = ファイル形式のバージョンです。
schema-example = { $what }例: { $example }
schema-examples = { $what }例: { $examples }

## Quantities

dimension = { $name ->
        [number] 単位のない数
        [length] 長さ
        [time] 時間
        [speed] 速さ
        [acceleration] 加速度
        [angle] 角度
       *[rate] レート
    }
dimension-examples = { $name ->
        [number] `1.5`、`85%`
        [length] `48`（ピクセル）、`3 タイル`、`2 m`
        [time] `0.1`（秒）、`100 ms`、`6 フレーム`
        [speed] `120`（px/秒）、`5 m/s`、`2 px/フレーム`
        [acceleration] `1800`（px/秒²）、`9.81 m/s²`、`0.5 px/フレーム²`
        [angle] `45`（度）、`0.8 rad`
       *[rate] `60`（毎秒のティック数）、`60 Hz`
    }
quantity-empty = 値が空です。`48` や `3 タイル` のように数を書いてください
quantity-not-a-number = `{ $text }` は数ではありません。`48`、`0.5`、`3 タイル` のように書いてください
quantity-comma = `{ $text }` にカンマがあります。小数は `1.5` のように点で、大きな数は `1500` のように区切らずに書いてください
quantity-not-finite = `{ $text }` は有限の数ではありません。ふつうの大きさの値にしてください
quantity-unit-near = `{ $unit }` という単位はありません。`{ $near }` のことでしょうか？
quantity-unit-unknown = `{ $unit }` という単位はありません。px、タイル、m、秒、ms、フレーム、度か、`m/s` や `px/フレーム²` のようにそれらを組み合わせた単位を使ってください
quantity-wrong-dimension = `{ $text }` は{ $found }ですが、ここには{ $expected }が必要です。例: { $examples }
quantity-not-a-pair = `{ $text }` は 2 つの数の組ではありません。`300,40` のようにカンマで区切って書いてください
quantity-not-a-vector = `{ $text }` はベクトルではありません。`3,4` や `3,4,0` のように、2 つか 3 つの数をカンマで区切って書いてください
quantity-half-a-unit = `{ $text }` は最後の数にしか単位がありません。`3 タイル,4 タイル` のようにそれぞれに付けてください
quantity-comma-or-vector = `{ $text }` は 1 つの数ともベクトルとも読めます。小数は `9.81`、大きな数は `1800`、ベクトルは `(0,10)` のように書いてください
quantity-per-frame = `{ $typed }` は{ $is_time ->
        [true] フレーム数
       *[false] { " " }1 フレームあたりの値
    }のようですが、{ $read_as } として読みます。フレーム単位のつもりなら "{ $spelling }" と書いてください
quantity-literal = 時間に付けた f はフレームの意味なので、`{ $typed }` は { $number } フレームです。秒のつもりなら { $number } と書いてください

## Profiles that cannot be read

toml-invalid = TOML として正しくありません: { $why }
toml-duplicate = 2 回書かれています。1 つだけ残してください
toml-write = `{ $key } = { $value }` と書いてください
toml-needs-quotes = この値は引用符で囲んでください: `{ $key } = "{ $value }"`
toml-unknown-format = 不明な形式です。`format = { $format }` と書いてください
toml-newer-format = このファイルは形式 { $found } ですが、このバージョンが読めるのは形式 { $format } までです。hangtime を更新してください
profile-unknown-key = `{ $name }` という項目はありません。`{ $nearest }` のことでしょうか？
profile-unknown-table = `[{ $name }]` というテーブルはありません。`[{ $nearest }]` のことでしょうか？
profile-is-a-table = `{ $name }` はテーブルです。`[{ $name }]` と書いて、その下に項目を並べてください
profile-wrong-type = この型（{ $found }）の値は使えません。例: { $examples }
profile-bad-scale = 0.000001 から 1,000,000 までのピクセル数にしてください（指定された値: `{ $typed }`）
profile-add-key = { $problem }。[{ $table }] の下に `{ $name } = ...` を加えてください

## Inputs

inputs-not-a-count = `{ $word }` はティック数ではありません。`30 right; 20 right jump; 10` のように、各手順を整数で始めてください
inputs-too-long = 入力の長さが上限の 1,000 万ティックを超えています
inputs-bad-tilt = スティックの傾きは -1 から 1 までの数です。例: `stick=-0.5`
inputs-another-step = `{ $word }` から次の手順が始まっています。その前に `;` を入れてください
inputs-button-near = `{ $word }` というボタンはありません。`{ $near }` のことでしょうか？
inputs-button-unknown = `{ $word }` というボタンはありません。ボタンは { $names } です。数だけを書くと、その間は何も押しません

## Replays

replay-no-table = { "[replay]" } テーブルがないため、リプレイではありません
replay-damaged = このリプレイは壊れています: { $why }
replay-bad-hash = ハッシュは 16 桁の 16 進数です
replay-differs = リプレイが記録どおりに再生されません（記録時は { $then }、今は { $now }）。{ $why }
replay-ending = `{ $outcome }`、ハッシュ { $hash }
replay-and = { $first }。また、{ $second }
replay-or = { $first }。それが原因でなければ、{ $second }
replay-rules = 記録時の移動ルールはバージョン { $then } で、今はバージョン { $now } です
replay-profile = プロファイルが記録時と違います
replay-level = ステージのファイルが変わっています
replay-level-settings = ステージの設定が記録時と違います
replay-edited = リプレイが編集されたか、ステージが参照するファイルが変わっています
replay-comment = hangtime のリプレイです。`hangtime run --replay FILE` で再生します。

## Settings that do not compile, or do nothing

setting-missing = { $key } がありません。この項目に既定値はありません
setting-alternative = { $key } と { $other } は同時に指定できません。どちらか一方だけを残してください
setting-unsolved = { $key } の設定からジャンプを求められません。{ $why }
setting-endless-rise = { $key } の上昇が 100,000 ティックを超えます。重力を強くしてください
setting-hold-too-long = { $speed } のまま { $key } のあいだ上昇すると、{ $height } を超えます。時間を短くしてください
setting-not-a-choice = { $key } には { $choices } のいずれかを指定してください。{ $given } は使えません
setting-not-a-count = { $key } には { $low } から { $high } までの整数を指定してください。{ $given } は使えません
setting-not-a-time = { $key } には { $low } 秒から { $high } 秒までの時間を指定してください。{ $given } は使えません
setting-not-a-number = { $key } には { $low } から { $high } までの数を指定してください。{ $given } は使えません
setting-tap-is-full = { $key } がジャンプの高さを超えているため、軽く押しても最大ジャンプになります
setting-needs-air-jumps = { $key } は、{ $needed } を 1 以上にするまで効果がありません
setting-needs = { $key } は、{ $needed } を設定するまで効果がありません
setting-no-wall-jumps = { $needed } を設定するまで、壁ジャンプは無効です
setting-no-dash = { $needed } を設定するまで、ダッシュは無効です
setting-no-climbing = { $needed } を設定するまで、はしごは登れません
setting-no-crouching = { $needed } を設定するまで、しゃがみは無効です
setting-crouch-no-lower = { $key } が { $body } より低くないため、しゃがんでも遅くなるだけです
