### Exported scripts: their comments, and warnings about them.

## Notes, warnings and errors

scripts-leave-out = スクリプトには次の機能が含まれません: { $features }
scripts-open-game = { $file } をブラウザで開くと遊べます。エディタで開くと書き換えられます。
scripts-godot-rate = Godot のティックレートは整数のため、軌道がわずかに変わります
scripts-too-tall = キャラクターの高さが Unity の { $height } ユニットになります。スプライトの Pixels Per Unit を指定してください
scripts-scale-chosen = 1 ユニットを 1 px にすると Unity の速度上限（毎秒 100 ユニット）を超えるため、1 ユニットを { $pixels } px として書き出しました。スプライトの Pixels Per Unit を指定してください
scripts-too-fast = 速さが最大で毎秒 { $speed } ユニットになるため、2D のスクリプトは Unity の Max Translation Speed を既定の 100 から引き上げます
scripts-scale-range = Pixels Per Unit は 0.001 から 100 万の範囲で指定してください
scripts-tile-assumed = タイルの大きさを { $pixels } px として計算しました。--tile-size か、[level] の tile_size で指定できます
scripts-no-jump = ジャンプしても地面を離れません。初速を上げるか、重力を弱めてください
scripts-no-plain-jump = 単純なゲームループでは、このジャンプになる初速がありません。ティックレートを上げるか、full スタイルを使ってください
scripts-no-plain-phaser = Phaser には plain スタイルがありません。full スタイルか、JavaScript の plain スタイルを使ってください

## Features that a script may leave out

feature-hold = 長押し中の等速上昇
feature-corner-correction = 角の補正
feature-hang = 頂点での滞空
feature-platform-inheritance = 動く床の速度の引き継ぎ
feature-slope-inheritance = 坂の速度の引き継ぎ
feature-slope-limit = 登れる坂の上限
feature-steps = 段差の乗り越え
feature-wall-slides = 壁すべり
feature-wall-jumps = 壁ジャンプ
feature-dash = ダッシュ
feature-climbing = はしご
feature-crouching = しゃがみ

## The top of a script

script-title = `{ $command }` で書き出した移動処理です。自由に編集できます。
script-left-out = プロファイルにあって、ここには含まれない機能: { $features }
script-game-name = ジャンプアクション
script-godot-attach = 1. { $width } × { $height } px の RectangleShape2D を持つ CharacterBody2D にアタッチします。
script-godot-rate = 2. プロジェクト設定の Physics Ticks per Second を { $rate } にします。{ $integrator ->
        [exact] ほかの値でも軌道は同じです。
       *[other] { "" }
    }
script-godot-keys = 3. 実行すると矢印キーとスペースで動きます。アクション名はインスペクターで変更できます。
script-js-step = 2. 1 秒に { $rate } 回呼びます:
script-js-move = 3. { $width } × { $height } px の当たり判定を、上へ `rise`、右へ `side`、下へ `fall` の順に動かします。
script-js-contacts = 4. 触れたものを `contacts` に記録して、次のティックに渡します。index.html がその実例です。
script-page-title = `hangtime export js` で書き出したページです。移動処理をコメント抜きで埋め込んであり、そのまま開けます。
script-page-keys = 矢印キーか A・D で移動、スペース・↑・W でジャンプします。長押しすると高く跳びます。
script-phaser-config = 1. ゲームの設定に書きます:
script-phaser-create = 2. { $width } × { $height } px のボディを持ち、地形と衝突する物理スプライトを用意して、create() に書きます:
script-phaser-update = 3. update() に書きます:
script-motor-place = 1. このファイルを、PlatformerBody2D.cs か PlatformerBody3D.cs と一緒に Assets の下に置きます。
script-motor-use = 2. そのファイルの先頭の手順に従います。これは素の C# なので、自作の当たり判定から Step を呼ぶこともできます。
script-body-title = PlatformerMotor で { $component } を動かします。`hangtime export unity` で書き出したもので、自由に編集できます。
script-body2d-add = 1. プレイヤーにこのスクリプトと { $width } × { $height } の BoxCollider2D を追加し、Motor の欄で調整します。
script-body3d-add = 1. プレイヤーにこのスクリプトを追加し、Motor の欄で調整します。カプセルは幅 { $width }、高さ { $height } になります。
script-unity-timestep = 2. Project Settings > Time > Fixed Timestep を { $timestep } にします。{ $integrator ->
        [exact] ほかの値でも軌道は同じです。
       *[other] { "" }
    }
script-unity-seams = 床のタイルは CompositeCollider2D でまとめます。継ぎ目に引っかからなくなります。

## Values to tune. Each must fit after a line of GDScript.

script-pixel-units = 単位はピクセルと秒です。どの値も実行中に変更できます。
script-motor-units = 単位は秒とユニット（{ $pixels } px）です。どの値も実行中に変更できます。
script-run-speed = 走る速さの上限
script-time-to-speed = 最高速度に達するまでの時間（0 なら即座）
script-time-to-stop = 止まるまでの時間（0 なら即座）
script-air-time-to-speed = 空中で最高速度に達するまでの時間
script-air-time-to-stop = 空中で止まるまでの時間
script-friction = 摩擦: 1/60 秒ごとに残る速さの割合（0 なら止まるまでの時間を使用）
script-air-friction = 空中での摩擦
script-stop-speed = 摩擦でこの速さを下回ったら止める
script-jump-height = ジャンプの高さ
script-time-to-apex = 頂点に達するまでの時間
script-fall-multiplier = 落下中の重力の倍率
script-max-fall-speed = 落下速度の上限（0 なら無制限）
script-min-height = 短く押したときの高さ
script-release-speed = ボタンを離したときの上昇速度の上限
script-release-scale = ボタンを離したときに上昇速度に掛ける倍率
script-release-gravity = ボタンを離したあとの重力の倍率
script-hold-time = 長押しで初速を保てる時間
script-hang-speed = この速さを下回ると滞空する
script-hang-gravity = 滞空中の重力の倍率
script-coyote-time = コヨーテタイム: 足場を離れても跳べる時間
script-buffer-time = 先行入力: 着地前の入力を覚えておく時間
script-air-jumps = 空中で跳べる回数（1 なら 2 段ジャンプ）
script-air-jump-height = 空中ジャンプの高さ
script-godot-side-speed = ノックバックには `velocity` ではなくこの値を設定します。
script-reads-input = プレイヤーの入力を読み取ります。自分で毎フレーム Control を呼ぶときはオフにします。
script-side-on = x 方向にだけ動きます。

## The code of the full scripts

script-step = 直前の移動で触れたものから、1 ティック分の移動量を求めます。`axis` と `wall` は左が -1 です。
script-launch = バネやノックバック用に上昇速度を設定します。ジャンプボタンの影響は受けません。
script-lean = 動き出しが 1 ティック遅れるため、壁をわずかに押して接触を保ちます。
script-strain = 時間を細かく区切り、摩擦に逆らって加速します。
script-fly-exact = 重力が変わる点で区切って放物線をたどるので、どのティックレートでも同じ軌道になります。
script-fly-stepped = { $integrator } のループを 1 回進めます。
script-pull = いま働く重力と、次に重力が変わるときの速度です。
script-next-limit = 次に重力が変わる可能性のある速度です。
script-cut = ボタンを離しても最低の高さの 4 分の 3 までは上昇を続け、残りは惰性で上がります。
script-launch-speed = ティックごとに重力を加えたとき、ちょうどこの高さに届く初速です。
script-rounding = 丸め誤差で頂点のティックがずれるのを防ぎます。
script-along-floor = 坂で減速しないよう、床に沿って動かします。
script-control = 左右の入力は -1 から 1 です。次のステップまでに離したボタンも、押されたものとして扱います。
script-control-3d = ワールド座標の x と z の入力です。次のステップまでに離したボタンも、押されたものとして扱います。
script-js-phase = ジャンプボタンの状態: "free"、"held"、"released"
script-page-room = 部屋は 32 × 18 マスで、ジャンプの高さが 4 マスです。
script-page-sweep = 1 つの軸に沿って動けるところまで動かし、何かに触れたかどうかを返します。
script-godot-margin = 既定の 0.08 px では、ジャンプ全体がその分だけ浮きます。
script-godot-slope-limit = 45 度の坂を壁と見なさないためです。
script-godot-snap = 45 度の下り坂に沿い、マージン内で終わる落下を着地させるのに必要な長さです。
script-phaser-class = 物理ステップごとにボディを動かすので、画面のリフレッシュレートに左右されません。
script-phaser-hit = Arcade のフラグは重なっただけでも立ち、次のステップにも残ります。速度の変化で本当の衝突を見分けます。
script-phaser-press = Arcade は床にめり込んで初めて接地を検出し、ボディの速度を床の速度に合わせます。
script-level-enough = 45 度より急な面は壁として扱います。
script-speed-limit = 既定のままでは、2D 物理の速さが毎秒 100 ユニットに制限されます。
script-disabled-contact = すり抜けている最中の一方通行の床は、接触が無効になっています。
script-floor-move = 最後に乗った床が前のステップから動いた量です。摩擦がないので、その分を自分で動きます。
script-fit-capsule = コンポーネントの追加時に呼ばれます。既定の Step Offset と Skin Width は高さ 2 のカプセル向けです。
script-interpolate = CharacterController には補間がないので、直近の 2 ステップの間の位置に表示します。
script-heading = 移動は heading の向きに沿います。引き返すときは、向きではなく速度の符号が変わります。
script-controller-press = 床は押し付けないと検出されません。45 度の下り坂に沿えるだけ押し付けます。
script-wall-stop = 壁に沿って滑るときは速さを保ち、正面からぶつかったときは止まります。
script-note-floor = 動く床と一緒に動けるよう、床の位置を覚えておきます。
script-teleport = ほかのスクリプトが transform で動かしたときは、その位置に従います。

## The plain scripts

plain-js-keys = ← → で移動、スペースでジャンプします。
plain-js-units = 距離はピクセル、時間はフレーム単位で、y は下向きです。ジャンプの高さは { $height } px になります。
plain-godot-attach = { $width } × { $height } px の当たり判定を持つ CharacterBody2D にアタッチします。矢印キーとスペースで動きます。
plain-godot-units = 単位はピクセルと秒で、y は下向きです。毎秒 { $rate } フレームのとき、ジャンプの高さは { $height } px です。
plain-unity-add = { $width } × { $height } の BoxCollider2D を付けたプレイヤーに追加します。
plain-unity-units = 単位はメートルと秒で、y は上向きです。物理演算が毎秒 { $rate } フレームのとき、ジャンプの高さは { $height } m です。
plain-gravity = 重力加速度
plain-jump-speed = ジャンプの初速
plain-max-fall-speed = 落下速度の上限
plain-coyote-frames = コヨーテタイム: 足場を離れても跳べるフレーム数
plain-buffer-frames = 先行入力: 着地前の入力を覚えておくフレーム数
plain-air-jump-speed = 空中ジャンプの初速
plain-acceleration = 走り出すときの加速度
plain-air-acceleration = 空中での加速度
plain-deceleration = 止まるときの減速度
plain-air-deceleration = 空中での減速度
plain-friction = 摩擦: 1 フレームごとに残る速さの割合
plain-air-friction = 空中での摩擦
plain-set-rate = ジャンプの初速はこのレートに合わせてあります。
plain-do-run = 左右の移動: キーを押している間は加速し、離すと減速します。
plain-do-jump = ジャンプ: ボタンを押したら上向きの速度を与えます。
plain-do-release = 早く離すと低いジャンプになります。
plain-do-gravity = 重力: 毎フレーム、下向きの速度を増やします。
plain-js-do-move = 移動: 横と縦を別々に動かします。壁に当たっても落下は止まりません。
plain-godot-do-move = 速度の分だけ動かし、床や壁で止めます。
plain-js-map = マップです。「#」がブロックになります。自由に描き替えてください。
plain-js-player = x と y は左上の座標、vx と vy は速度です。
plain-js-input = 押されているキーを記録します。ジャンプは押した瞬間も記録して、取りこぼしを防ぎます。
plain-js-move = ブロックをすり抜けないよう、1 つの軸に沿って少しずつ動かします。当たったら端に戻して true を返します。
plain-js-overlaps = この位置のプレイヤーが、ブロックやマップの端にめり込むかを調べます。接しているだけなら false です。
plain-js-loop = update を 1 秒に FPS 回呼びます。画面のリフレッシュレートが違っても、同じ速さで動きます。
plain-unity-no-friction = 壁に張り付くのを防ぎます。
plain-unity-floor = 45 度までの坂を床と見なします。
plain-unity-on-ground = 跳んだ直後も接触が残るため、速度も見ます。

## Unity's projectile and gravity

plain-projectile-title = 生成されると同時に飛んでいく弾です。`hangtime export unity --style plain` で書き出したもので、自由に編集できます。
plain-projectile-add = { $collider } を付けたプレハブに追加します。地面や投げる本人に触れない位置に Instantiate してください。
plain-projectile-speed = 初速（m/s）
plain-projectile-angle = { $dimensions ->
        [2] 右向きから測った角度（度）。45 で右上、135 で左上です。
       *[other] 正面から上へ測った角度（度）
    }
plain-projectile-target = 当てたい相手。設定すると、初速と角度は自動で決まります。
plain-projectile-time = 相手に届くまでの秒数。長いほど高い弧を描きます。
plain-projectile-impulse = 力積を加えると、速度は「力積 ÷ 質量」だけ変わります。
plain-projectile-formula = 「距離 = 初速 × 時間 + 重力 × 時間² ÷ 2」を初速について解きます。
plain-projectile-step = Unity は動かす前に 1 ステップ分の重力を加えるので、その分を fixedDeltaTime で補います。
plain-projectile-hit = 何かに当たったら消えます。
plain-gravity-title = 向きを変えたり止めたりできる、物体ごとの重力です。`hangtime export unity --style plain` で書き出しました。
plain-gravity-add = 箱やボールに追加します。PlayerMovement は自前の重力を持つので、一緒には使いません。
plain-gravity-vector = 重力の向きと強さ（m/s²）
plain-gravity-on = オフにすると、そのときの速度のまま漂います。
plain-gravity-toggle = 自分のスクリプトや、ボタンの On Click から呼び出します。
plain-gravity-turn = 90 で下向きが右向きに、180 で上下が逆になります。
plain-gravity-replace = Unity 標準の重力の代わりに、このスクリプトで重力をかけます。
plain-gravity-force = 「力 = 質量 × 加速度」なので、重いものも軽いものも同じように落ちます。

## The recorder for Unity

recorder-title = `hangtime fit` のために、いまのプレイヤーの動きを記録します。見ているだけで何も変えず、ほかのスクリプトも要りません。
recorder-add = 1. これをプレイヤーに付けて、1 分ほど遊びます。走る、止まる、向きを変える、小さく跳ぶ、大きく跳ぶ、を含めてください。
recorder-stop = 2. 再生を止めると、記録からプロファイルを作るコマンドが Console に表示されます。
recorder-order = ゲームのスクリプトより先に動くので、直前の物理ステップが終わったときの位置を記録します。
recorder-dead-zone = スティックの傾きがこれより小さければ、入力なしとします。
recorder-control = プレイヤーのスクリプトがこのフレームに読む入力です。左右は -1 から 1、それにジャンプボタンです。
recorder-row = 各行は、ステップ後の位置と、そのステップで押されていた入力です。
recorder-feet = スプライトを反転するとコライダーがずれるため、足元の位置は最初に 1 回だけ測ります。
recorder-new-file = 有効になるたびに新しいファイルを作り、上書きはしません。
recorder-origin = Transform はステップの間で補間されることがありますが、Rigidbody の位置は補間されません。
