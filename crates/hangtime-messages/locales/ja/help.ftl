### The command's help. `crates/hangtime-cli/src/help.rs` says how an entry is found.

## Headings

help-heading-commands = コマンド
help-heading-arguments = 引数
help-heading-options = オプション
help-heading-output = 出力
help-heading-the-jump-give-any-two = ジャンプ（どれか 2 つを指定）
help-heading-its-shape = ジャンプの形
help-heading-engine = エンジン
help-heading-level = ステージ
help-heading-running-the-game = ゲームの実行
help-heading-profile = プロファイル
help-heading-checking = 検査
help-heading-the-throw = 投げ方
help-heading-aiming = 狙う
help-heading-the-air = 空気
help-heading-through-a-level = ステージの中で投げる
help-heading-stopping = 止まり方

## Flags that several commands share

help-flag-help = ヘルプを表示します
help-flag-version = バージョンを表示します
help-about-help = このヘルプか、指定したコマンドのヘルプを表示します
help-flag-json = テキストの代わりに JSON を 1 つ出力します
help-flag-lang = テキストとエラーの言語。このフラグで指定すると JSON にも適用します [既定: HANGTIME_LANG、なければシステムの言語]
help-flag-engine = このエンジンの更新順、減衰、速度上限に合わせて解きます [既定: exact]
help-flag-tick-rate = 物理演算の毎秒のティック数 [既定: エンジンの既定値（多くは 60）]
help-flag-damping = エンジン独自の減衰の値。Matter の frictionAir など [既定: エンジンの既定値]
help-flag-substeps = 1 ティックのサブステップ数（あるエンジンのみ） [既定: エンジンの既定値]
help-flag-pixels-per-unit = エンジンの 1 ユニット（1 メートルなど）が何ピクセルか [既定: 1]
help-flag-gravity-scale = 重力を、エンジンの既定の重力に対する倍率で指定します（--gravity の代わり）
help-flag-tile-size = テキストや CSV のグリッドの 1 マスの大きさ。16 や 40x32 など [既定: 16]
help-flag-force = 既存のファイルを、内容にかかわらず上書きします
help-flag-preset = ファイルの代わりに使う内蔵のプロファイル
help-flag-out = 書き出し先のフォルダ。なければ作ります
help-flag-role =
    レイヤー、クラス、プロパティ、値、文字に役割を指定します。例: solid=Walls,Ground

    役割は empty、solid、one_way、slope、ladder、hazard、start、goal、pickup、forbidden、switched です。フラグは繰り返し指定できます。
help-flag-only-named = --role で指定した役割を、そこに挙げた名前だけに限ります。例: --role solid=Walls --only-named
help-flag-start = 足元の中央の開始位置（エディタの座標）
help-flag-goal = 到達したい場所。右端なら `right`
help-flag-level = 複数のステージがあるプロジェクトから選ぶステージ
help-flag-sides = ステージの左右の端の扱い。wall（壁）、smooth（壁ジャンプできない壁）、open（壁なし）から選びます。LEFT,RIGHT で別々にも指定できます
help-flag-smooth = 壁ジャンプも壁ずりもできない壁。例: Ice,Glass
help-flag-allow-missing = タイルセットやテンプレートが見つからなくてもマップを読み込みます
help-flag-player = Godot や Unity のプロジェクトのプレイヤー。シーン、プレハブ、または名前で指定します
help-flag-file = Tiled のマップ、LDtk のプロジェクト、Godot や Unity のシーンやプロジェクト、またはグリッド [既定: デモのステージ]
help-flag-godot = Godot 4 のエディタ [既定: GODOT4、なければ PATH 上の godot4 か godot]
help-flag-action = ボタンに対応する入力アクション。例: jump=leap [既定: 名前から探します]
help-flag-time-limit = プロジェクトのインポートと各ステージの実行に、それぞれかけてよい最大の秒数
help-flag-profile = 動きのプロファイル [既定: 現在のフォルダ、またはステージのフォルダかその上にある hangtime.toml。なければプリセット balanced]
help-flag-start-tick = 動く足場の周期の、このティックから始めます [既定: 0]
help-flag-min-window = ゴールまでのジャンプのうち、猶予がこのティック数より短いものを問題として報告します
help-flag-effort = 未確定の場所を、この倍の手間をかけて探します（1 から 100） [既定: 1]
help-flag-margin = 実際のゲームとモデルのずれの許容幅。これより小さい差で届かない場所は未確定にします [既定: 0]
help-flag-buttons-only = スティックを使わないルートだけを探します（キー操作のゲーム向け）
help-flag-jobs = 同時に検査するステージの数。結果は変わりません [既定: CPU のコア数]
help-flag-style = `full` は hangtime とティック単位で同じ動き、`plain` は入門記事のような短いスクリプトです

## hangtime

help-about = プラットフォーマーの動きづくり: エンジンに合うジャンプを求め、遊んで確かめ、ステージを検査します
help-note = 終了コード: 0 は問題なし、1 は問題あり、2 は入力の誤り、3 は未確定です。

## hangtime jump

help-about-jump = 作りたいジャンプから、エンジンに設定する初速と重力を求めます
help-note-jump = 単位のない数はピクセルと秒です。'3 タイル'、'2 m'、'40 フレーム'、'10 px/frame'、'0.5 px/frame^2' のように単位も付けられます。
help-flag-jump-height = 頂点の高さ
help-flag-jump-airtime = 跳んでから同じ高さに着地するまでの時間
help-flag-jump-time-to-apex = 跳んでから頂点に着くまでの時間
help-flag-jump-speed = 跳び出す瞬間の上向きの速さ（初速）
help-flag-jump-impulse = 初速を、--mass に加える力積で指定します（エンジンの単位）
help-flag-jump-gravity = 上昇中の重力。符号はどちらでもかまいません [既定: ほかの値が 1 つだけなら、エンジンの既定の重力]
help-flag-jump-run-speed = 横方向の速さ。ジャンプの飛距離が決まります
help-flag-jump-distance = ジャンプの飛距離。--run-speed があれば滞空時間の代わりになり、なければ走る速さを求めます
help-flag-jump-fall-multiplier = 落下中に重力を何倍にするか [既定: 1]
help-flag-jump-tile-size = 1 タイルのピクセル数。'3 タイル' などの換算に使います [既定: 16]
help-flag-jump-mass = 力積の計算に使う剛体の質量 [既定: 1]
help-flag-jump-plot = 理論上の軌道とティックごとの軌道を .svg か .png に描きます
help-flag-jump-csv = ティックごとの高さを CSV に書き出します。`-` は標準出力

## hangtime init

help-about-init = 調整の出発点になる、コメント付きの hangtime.toml を書き出します
help-flag-init-files = 読み方も、直せる設定として一緒に書き出すステージ
help-flag-init-preset = 出発点にするプリセット [既定: balanced]
help-flag-init-out = 書き出し先。`-` は標準出力
help-flag-init-schema = エディタで項目の補完と検査ができるように、hangtime.schema.json も書き出します
help-flag-init-force = プロファイルがすでにあれば上書きします

## hangtime fit

help-about-fit = ゲームで記録した軌跡から、同じ動きになるプロファイルを求めます
help-flag-fit-traces = x、y、input の列と、ティックごとの行がある CSV ファイル
help-flag-fit-body = 当たり判定の大きさ。12x14 など [既定: width と height の列]
help-flag-fit-tick-rate = `time` の列がない軌跡の、毎秒のティック数 [既定: 60]
help-flag-fit-y-up = Unity のように、y を上向きとして読みます
help-flag-fit-out = プロファイルをこのファイルに書き出します [既定: 標準出力]
help-flag-fit-force = ファイルがすでにあれば上書きします

## hangtime measure

help-about-measure = Godot のプロジェクトを実行してプレイヤーの動きを記録し、それに合うプロファイルを求めます
help-note-measure = プロジェクトのスクリプトを実行します。プロジェクトのコピーと専用のデータフォルダを使うので、元のファイルは変わりません。
help-flag-measure-file = ステージになっている Godot のシーン
help-flag-measure-out = プロファイルをこのファイルに書き出します [既定: 標準出力]
help-flag-measure-force = ファイルがすでにあれば上書きします

## hangtime play

help-about-play = ブラウザでステージを遊びながら調整します。オフラインで動く HTML ファイル 1 つです
help-flag-play-out = ページの書き出し先 [既定: 一時ファイル]
help-flag-play-no-open = ブラウザを起動しません
help-flag-play-world = `hangtime world` と同じようにステージを部屋としてつないで遊びます。ファイルがなければデモのワールドです
help-flag-play-watch = ページをこのコンピューター内だけに配信し、ステージやプロファイルを保存するたびに更新します
help-flag-play-force = 以前に書き出したプレイグラウンドのページでなくても上書きします

## hangtime level

help-about-level = ステージの読み方を表示します。何を何と見なしたか、その理由、変え方が分かります
help-flag-level-file = Tiled のマップ、LDtk のプロジェクト、Godot や Unity のシーンやプロジェクト、またはグリッド
help-flag-level-world = `hangtime world` と同じように、すべてのステージを 1 つのワールドにつなぎます
help-flag-level-plot = 読み取った当たり判定を .svg か .png に描きます
help-flag-level-shapes = 読み取った当たり判定をすべて多角形として出力します

## hangtime run

help-about-run = 入力の列やリプレイをステージで再生します
help-note-run = ボタンは left、right、up、down、jump、dash です。数だけを書くと、その間は何も押しません。ゴール、危険物、ステージの外への落下で再生は止まります。どの結果でも終了コードは 0 です。
help-flag-run-file = Tiled のマップ、LDtk のプロジェクト、Godot や Unity のシーンやプロジェクト、またはグリッド
help-flag-run-world = `hangtime world` と同じようにステージを部屋としてつなぎ、通して再生します。ファイルがなければデモのワールドです
help-flag-run-inputs = 手順の列。各手順はティック数と押すボタンです。例: '30 right; 20 right jump; 10'
help-flag-run-inputs-file = 手順をファイルから読みます。改行も手順の区切りになり、# から後はコメントです
help-flag-run-replay = 保存したリプレイを再生します。ほかに指定がなければ、記録されたステージとプロファイルを使います
help-flag-run-plot = 軌跡をステージに重ねて .svg か .png に描きます
help-flag-run-csv = ティックごとの状態を CSV に書き出します。`-` は標準出力
help-flag-run-save-replay = --replay で再生できるように、設定とハッシュとともに保存します

## hangtime check

help-about-check = ステージを検査します。ゴール、アイテム、立入禁止の場所、詰み、シビアなジャンプを調べます
help-note-check = 「到達できる」は `hangtime run` で実際にそこへ着く入力があるとき、「到達できない」は証明があるときだけです。それ以外は「未確定」です。終了コード: 0 は問題なし、1 は問題あり、2 は入力の誤り、3 は未確定です。
help-flag-check-files = Tiled のマップ、LDtk のプロジェクト、Godot や Unity のシーンやプロジェクト、またはグリッド [既定: 内蔵のデモのステージ]
help-flag-check-only = ゴールへのルート、またはすべての判定が出た時点で止めます。猶予、足りない距離、高さの提案は求めません
help-flag-check-baseline = 以前のプロファイル。調整の変更で悪化した点と解消した点だけを表示します
help-flag-check-strict = ゴールがない、スタート地点が推測、自分のプロファイルがない、のどれかに当たるステージでは、終了コードを 0 ではなく 3 にします
help-flag-check-confirm = Godot のプロジェクトを実行し、各ルートを実際のプレイヤーで試します
help-flag-check-verbose = すべての場所とジャンプを、ルートの入力とともに表示します
help-flag-check-plot = 判定で色分けした床、ルート、ジャンプ、問題を .svg か .png に描きます
help-flag-check-tiled = 1 つのステージについて、同じ印を新しい Tiled のマップに書き出します
help-flag-check-map = 立てる場所すべてとルートの軌跡を JSON に加えます

## hangtime world

help-about-world = ゲーム全体を検査します。部屋、鍵、能力の解放、行ける場所が広がる順番、シーケンスブレイクを調べます
help-note-world = 隣り合う部屋は端でつながり、出口は leads_to に書かれた場所へつながります。ルートはすべてワールドのスタート地点から始まり、`hangtime run --world` で再生できます。終了コード: 0 は問題なし、1 は問題あり、2 は入力の誤り、3 は未確定です。
help-flag-world-files = LDtk のプロジェクト、Tiled の .world、または複数のマップやシーン [既定: 内蔵のデモのワールド]
help-flag-world-only = ゴールへのルート、またはすべての判定が出た時点で止めます。猶予と足りない距離は求めません
help-flag-world-baseline = 以前のプロファイル。調整の変更で悪化した点と解消した点だけを表示します
help-flag-world-strict = ゴールがない、スタート地点が推測、自分のプロファイルがない、のどれかに当たるワールドでは、終了コードを 0 ではなく 3 にします
help-flag-world-verbose = すべての部屋、場所、ジャンプを、ルートの入力とともに表示します
help-flag-world-plot = 行けるようになる段階で色分けした地図を .svg か .png に描きます
help-flag-world-map = 立てる場所すべてとルートの軌跡を JSON に加えます
help-flag-world-jobs = 同時に進める証明や段階の数。結果は変わりません [既定: コアの数]

## hangtime range

help-about-range = すべてのステージが成り立ち、立入禁止も守られる値の範囲を、1 つの項目について調べます
help-note-range = その値で `hangtime check` が通れば「問題なし」です。ジャンプを高くすると立入禁止の場所に入れることもあるため、すべての値を調べます。問題のない値が 1 つでもあれば、終了コードは 0 です。
help-flag-range-files = Tiled のマップ、LDtk のプロジェクト、Godot や Unity のシーンやプロジェクト、またはグリッド
help-flag-range-world = `hangtime world` と同じように部屋をつなぎ、シーケンスブレイクも問題として数えます
help-flag-range-vary = プロファイルの数値の項目。jump.height や run.speed など
help-flag-range-from = 最初の値。単位を付けると、結果もその単位になります
help-flag-range-to = 最後の値
help-flag-range-step = 値の刻み

## hangtime reach

help-about-reach = 高低差ごとに越えられる最大の幅を表示します。ステージを指定すると、1 回のジャンプで行ける場所を表示します
help-flag-reach-file = 着地できる場所を調べるステージ。スタート地点か --start X,Y から跳びます
help-flag-reach-rise = 調べる高低差。下りは負の値で、繰り返し指定できます [既定: 1 タイルごと]
help-flag-reach-csv = 幅の表を CSV に書き出します。`-` は標準出力
help-flag-reach-plot = 着地できる場所をステージに重ねて .svg か .png に描きます
help-flag-reach-tiled = 着地できる場所を、その入力とともに新しい Tiled のマップに書き出します

## hangtime export

help-about-export = 調整した動きを、エンジン用のスクリプトや遊べるゲームとして書き出します

## hangtime export godot

help-about-export-godot = Godot 4 の CharacterBody2D 用の GDScript
help-flag-export-godot-force = 既存のファイルを上書きします
help-flag-export-godot-tile-size = タイル単位のプロファイルで使うタイルの大きさ。16 や 40x32 など [既定: プロファイルの level.tile_size、なければ 16]

## hangtime export unity

help-about-export-unity = C# の移動処理と、Rigidbody2D 用、CharacterController 用のコンポーネント
help-flag-export-unity-pixels-per-unit = Unity の 1 ユニットが何ピクセルか。スプライトのインポート設定の値です [既定: プロファイルの pixels_per_unit。なければ 1（Unity の速度上限を超える場合は 1 タイル）]
help-flag-export-unity-force = 既存のファイルを上書きします
help-flag-export-unity-tile-size = タイル単位のプロファイルで使うタイルの大きさ。16 や 40x32 など [既定: プロファイルの level.tile_size、なければ 16]

## hangtime export phaser

help-about-export-phaser = Phaser の Arcade ボディ用の ES モジュール
help-flag-export-phaser-force = 既存のファイルを上書きします
help-flag-export-phaser-tile-size = タイル単位のプロファイルで使うタイルの大きさ。16 や 40x32 など [既定: プロファイルの level.tile_size、なければ 16]

## hangtime export js

help-about-export-js = 依存のない ES モジュールと、試すための canvas のページ
help-flag-export-js-force = 既存のファイルを上書きします
help-flag-export-js-tile-size = タイル単位のプロファイルで使うタイルの大きさ。16 や 40x32 など [既定: プロファイルの level.tile_size、なければ 16]

## hangtime export game

help-about-export-game = ステージとプロファイルを遊べるゲームにします。HTML ファイル 1 つか、投稿サイト用の ZIP です
help-note-export-game = ゲームにはステージのファイルと、それが参照するファイルが入ります。画像は入りません。
help-flag-export-game-out = 書き出すゲーム。ZIP には index.html として入ります
help-flag-export-game-force = ファイルがすでにあれば上書きします

## hangtime export godot-addon

help-about-export-godot-addon = Godot のエディタ用のプラグイン。シーンの保存時に検査して、結果を描きます
help-flag-export-godot-addon-out = project.godot のあるフォルダ。プラグインはその addons/hangtime に入ります
help-flag-export-godot-addon-force = 既存のファイルを上書きします

## hangtime throw

help-about-throw = 投げた物の落下地点や、目標に当たる投げ方を求めます
help-note-throw = 単位のない数はピクセル、秒、度です。'3 タイル'、'2 m'、'40 フレーム'、'10 px/frame' のように単位も付けられます。目標に届かないときの終了コードは 1 です。
help-flag-throw-gravity = 重力。符号にかかわらず下向きです。y が上向きのベクトルや 0 も指定できます [既定: エンジンの既定の重力]
help-flag-throw-speed = 初速
help-flag-throw-angle = 投げる角度（度）。0 が右、90 が上です
help-flag-throw-velocity = 初速を y が上向きのベクトルで指定します（--speed と --angle の代わり）
help-flag-throw-from-height = 発射位置の地面からの高さ [既定: 0]
help-flag-throw-target = 目標の位置。--speed、--airtime、--apex のどれもなければ、最も遅い投げ方を求めます
help-flag-throw-airtime = この時間の後に当てます
help-flag-throw-apex = 地面からこの高さまで上がってから、目標に落とします
help-flag-throw-target-velocity = この速度で動く目標を先読みして狙います。上が正です
help-flag-throw-drag = 速さに比例する空気抵抗の係数
help-flag-throw-quadratic-drag = 速さの 2 乗に比例する空気抵抗の係数
help-flag-throw-max-fall-speed = 落下速度の上限
help-flag-throw-file = このステージのスタート地点から投げて、最初に当たる場所を求めます
help-flag-throw-start = 投げる位置（エディタの座標）
help-flag-throw-size = 投げる箱の大きさ [既定: 0,0]
help-flag-throw-role = レイヤー、クラス、プロパティ、値、文字に役割を指定します。例: solid=Walls,Ground
help-flag-throw-level = LDtk のプロジェクトから選ぶステージ
help-flag-throw-tile-size = 1 タイルのピクセル数。'3 タイル' などの換算に使います [既定: 16]
help-flag-throw-plot = 軌道を .svg か .png に描きます
help-flag-throw-csv = ティックごとの位置と速度を CSV に書き出します。`-` は標準出力

## hangtime speed

help-about-speed = 速さ、加速度、摩擦を、秒あたり、フレームあたり、タイル単位に換算します
help-flag-speed-quantity = 速さか加速度。240、'4 px/frame'、'0.5 px/frame^2' など
help-flag-speed-tick-rate = 毎秒のティック数。'6 フレーム' や '2 px/frame' の換算に使います [既定: 60]
help-flag-speed-tile-size = 1 タイルのピクセル数。'3 タイル' などの換算に使います [既定: 16]
help-flag-speed-to-tick-rate = このレートで同じ動きになる 1 フレームあたりの値も求めます
help-flag-speed-friction = 1 フレームごとに残る速度の割合（0.85 など）。止まるまでの距離を求めます
help-flag-speed-friction-rate = 摩擦を調整したときのフレームレート [既定: 60]
help-flag-speed-deceleration = 摩擦の代わりに使う一定の減速度。止まるまでの距離を求めます

## hangtime point

help-about-point = まっすぐ進んだ先の座標や、2 点間の距離と角度を求めます
help-note-point = y は高さで、上が正です。
help-flag-point-from = 始点
help-flag-point-to = 終点
help-flag-point-speed = 速さ
help-flag-point-angle = 向き（度）。0 が右、90 が上です
help-flag-point-time = 進む時間
help-flag-point-tick-rate = 毎秒のティック数。'6 フレーム' や '2 px/frame' の換算に使います [既定: 60]
help-flag-point-tile-size = 1 タイルのピクセル数。'3 タイル' などの換算に使います [既定: 16]

## hangtime schema

help-about-schema = エディタ用に hangtime.toml の JSON Schema を出力します
help-note-schema = プロファイルの隣に保存し、プロファイルの 1 行目を `#:schema ./hangtime.schema.json` にします。`hangtime init --schema` はその両方を行います。

## hangtime completions

help-about-completions = コマンドとフラグをシェルで補完するためのスクリプトを出力します
help-flag-completions-shell = 対象のシェル
