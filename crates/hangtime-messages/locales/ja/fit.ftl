### A profile from a game that exists: traces, fitting, and running the game in Godot.

## Reading a trace

trace-no-column = トレースの列名の行がありません（{ $missing } が見つかりません）。1 行目を `time,x,y,input` のようにしてください
trace-column-twice = `{ $column }` という名前の列が 2 つあります。片方の名前を変えてください
trace-extra-values = この行の値の数が、見出しの { $columns } 列より多くなっています。小数点はピリオドで書き、ボタンは空白で区切ってください
trace-not-a-number = `{ $column }` には数値が必要ですが、「{ $value }」になっています
trace-too-far = この位置は、原点からの距離の上限（1 億）を超えています
trace-too-long = トレースの行数が上限の { $limit } 行を超えています。1 分ほどのプレイで十分です
trace-empty = トレースにティックがありません。開始時の 1 行と、ティックごとに 1 行が必要です
trace-uneven = この行は前の行の { $gap } 秒後ですが、通常の間隔は { $usual } 秒です。物理の 1 ティックごとに 1 行を順に記録し、別々の試行には `run` 列で別の値を付けてください
trace-bad-rate = 行の間隔が { $tick } 秒で、毎秒 1〜1,000 ティックの範囲にありません。`time` は秒で書いてください

## Fitting

fit-bad-body = `{ $text }` はサイズではありません。12x14 のように幅と高さを書いてください
fit-rates-differ = このファイルは毎秒 { $rate } ティックですが、{ $first } は毎秒 { $first_rate } ティックです。別々にフィットしてください
fit-no-jump = このトレースには、地面からのジャンプが一度もありません
fit-no-jump-help = 長押しと短押しのジャンプを記録し、`input` 列に `jump` と書いてください。y が上向きの場合は { $front_end ->
        [command] --y-up を付けてください
       *[other] y_up を指定してください
    }
fit-no-running = このトレースでは、入力した方向に一度も移動していません
fit-no-running-help = 走って止まる動きを記録し、`input` 列に `left` か `right` と書いてください
fit-out-of-range = このトレースの速度は、プロファイルで表せる範囲を超えています
fit-no-body = トレースに当たり判定のサイズがないため、組み込みのサイズにしました。{ $front_end ->
        [command] --body WxH
       *[other] オプション body
    } で指定してください
fit-no-rate = トレースに `time` 列がないため、毎秒 { $rate } ティックとみなしました。違う場合は { $front_end ->
        [command] --tick-rate
       *[other] tick_rate
    } で指定してください
fit-rate-overruled = 指定されたレートではなく、`time` 列から求めた毎秒 { $rate } ティックを使います
fit-pixels = { $length } px
fit-units = { $length } ユニット
fit-headline = { $runs } 回の試行、{ $ticks } ティックで、ゲームとのずれは { $error } 以内です。
fit-strays = 試行「{ $run }」でプロファイルが { $error } ずれます。{ $why }
fit-strays-more = { $what }（ほか { $count } 回の試行でも同様です）
fit-mismatch = ティック { $tick } からの、{ $situation ->
        [taking-off] ジャンプ開始時
        [air-jumping] 空中でジャンプを押したとき
        [releasing] ジャンプを離した後
        [rising] 上昇中
        [falling] 落下中
        [landing] 着地時
        [at-wall] 壁に触れたとき
        [dashing] ダッシュ中
        [turning] 方向転換中
        [stopping] 方向キーを離している間
       *[running] 方向キーを押している間
    }の{ $axis ->
        [horizontal] 横
       *[vertical] 縦
    }方向の速度の変化を表せるキーがありません
fit-carried = 坂、リフト、はしご、バネで動かされていたため、{ $total } ティック中 { $ticks } ティックを除外しました
fit-unexplained = ほかの部分と違ってプロファイルで説明できないため、{ $total } ティック中 { $ticks } ティックを除外しました。「{ $run }」のティック { $tick } からで最大 { $error } ずれます。攻撃を受けたか何かに運ばれたか、プロファイルにない動きがゲームにある可能性があります
fit-untried = ゲームに { $keys } があるかどうかは、このトレースからは分かりません。オフのままにしたので、あるものは追加してください

## Starting Godot

godot-run-notice = { $file } とそのプロジェクトのスクリプトを、一時的なコピーの中で { $godot } を使って実行します
godot-run-absent = Godot が見つかりません
godot-run-not-a-program = 実行できるプログラムではありません
godot-run-absent-help = Godot 4 のエディターを --godot PATH か環境変数 GODOT4 で指定するか、godot4 または godot という名前で PATH に置いてください
godot-run-unstarted = 起動できませんでした: { $why }
godot-run-no-project = このシーンは Godot のプロジェクトの中にないため、実行できません。上のフォルダーに project.godot がありません
godot-run-version-3 = これは Godot 3 のプロジェクトです。実行できるのは Godot 4 だけです
godot-run-version-3-help = ゲーム内でトレースを記録し、`hangtime fit` を使ってください
godot-run-uncopied = プロジェクトの一時的なコピーを書き込めませんでした: { $why }
godot-run-import-hangs = Godot がプロジェクトのインポートを { $seconds } 秒以内に終えませんでした
godot-run-hangs = ゲームが止まっています。Godot が { $seconds } 秒以内に応答しませんでした
godot-run-no-reply = Godot の応答を読み取れませんでした。バージョン 4.3 以降が必要です
godot-run-unloadable = Godot が { $scene } か、それに必要なものを読み込めませんでした
godot-run-no-player = Godot で { $scene } を読み込むと、プレイヤーがいません
godot-run-said =
    { $problem }。Godot のエラー:
    { $errors }

## Driving the game's player

game-not-godot = 実行できるのは Godot のプロジェクトのシーンだけです
game-not-godot-help = ほかのエンジンでは、トレースを記録して `hangtime fit` を使ってください
game-no-player = このシーンのプレイヤーが見つかりません
game-no-player-help = --player SCENE_OR_NAME で指定してください
game-bad-action = jump=leap のように BUTTON=ACTION の形で書いてください。ボタンは { $buttons } です
game-unknown-action = ゲームに入力アクション `{ $action }` はありません。あるのは { $actions } です
game-no-action = プレイヤーを{ $button ->
        [jump] ジャンプさせる
        [left] 左に動かす
       *[right] 右に動かす
    }入力アクションが見つかりません（試したもの: { $tried }）
game-no-action-help = --action { $button }=NAME でアクションを指定してください。また、ステージを読み込んだ直後からプレイヤーを操作できる必要があります
game-never-rests = プレイヤーが開始位置の床の上で静止しません
game-lost-at-start = 何も入力しないうちに、プレイヤーが消えるか別の場所に移されるか、ゲームが一時停止します
game-quit = ゲームが自分で終了しました
game-time-help = --time-limit で秒数を増やしてください

## Measuring

measure-never-lands = プレイヤーがジャンプから降りてきません
measure-out-of-time = すべての試行を終える前に制限時間になりました
measure-cut-short = { $trials } の途中で、プレイヤーがやられたかゲームが止まりました
measure-other-actions = ゲームのほかのアクション（{ $actions }）は試していません。それらが必要な場所は、到達不能と判定されることがあります

## Confirming

label-confirmed = Godot で確認
label-unconfirmed = 未確認
confirm-other-rate = プロファイルは毎秒 { $profile } ティックですが、ゲームは毎秒 { $game } ティックです
confirm-measure-help = `hangtime measure` でこのゲームのプロファイルを作ってください
confirm-no-profile = 組み込みのプロファイルでルートを考えるため、ほとんど到達できません。`hangtime measure` でこのゲームのプロファイルを作ってください
confirm-tally = 到達可能な { $count } か所のうち { $confirmed } か所を確認しました
confirm-removed = { $tally }（敵など { $count } 体を取り除いています: { $names }）
confirm-place = { $at } の { $name }
confirm-not-found = モデルでは到達可能ですが、試した入力ではゲーム内で到達できませんでした
confirm-not-repeated = モデルでは到達可能で、ゲーム内でも一度は到達しましたが、新しいプロセスでは再現しませんでした
confirm-out-of-time = モデルでは到達可能ですが、ゲーム内で到達する前に制限時間になりました
