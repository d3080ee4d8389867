### Jumps, throws, speeds and points.

## Values of options

value-missing = 値が必要です
value-not-whole = 整数にしてください
value-too-small = 小さすぎます。0 か、1e-12 以上の値にしてください
value-too-large = 大きすぎます。上限は 1e12 です
value-negative = 負の値は使えません。符号を付けずに大きさだけを指定してください
value-not-positive = 0 より大きい値（1e-9 以上）にしてください
value-outside = { $least } から { $most } までの値にしてください
value-excluded = { $other } と同時には指定できません。どちらかを外してください
value-one-of = 次のどれかにしてください: { $choices }
value-not-of-engine = { $problem }。指定を外すか、{ $option } で使うエンジンを選んでください
value-engine-near = `{ $typed }` というエンジンはありません。{ $near } のことでしょうか？
value-engine-unknown = `{ $typed }` というエンジンはありません。使えるのは { $names } です
check-the-units = 単位を確かめてください。単位のない数は 1 フレームあたりではなく 1 秒あたりの値です
package-no-option = ここでは使えないオプションです。使えるのは { $known } です
package-too-many-ticks = JavaScript での上限である 100 万ティックを超えます

## Engines

engine-title = { $name ->
        [exact] 理論どおりの曲線
        [velocity-first] 速度を先に更新するループ
        [position-first] 位置を先に更新するループ
        [phaser-damping] Phaser Arcade（useDamping あり）
        [godot-jolt] Godot RigidBody3D（Jolt）
       *[other] { $title }
    }
engine-tick-rate = ティックレートは毎秒 1 から 1,000 までにしてください
engine-pixels-per-unit = 1 ユニットあたりのピクセル数は 0.000001 から 1,000,000 までにしてください
engine-substeps = 1 ティックのサブステップ数は 1 から 1,000 までにしてください
engine-no-substeps = `{ $engine }` にサブステップはありません
engine-no-damping = `{ $engine }` に減衰はありません
engine-damping = `{ $engine }` の減衰は{ $engine ->
        [matter] 、1/60 秒で失う速度の割合です。0 以上、ティックレート ÷ 60 未満
        [chipmunk] 、1 秒後に残る速度の割合です。0 より大きく 1（減衰なし）以下
        [phaser-damping] 、1 秒後に残る速度の割合です。0（減衰なし）から 1 まで
        [phaser] 、減速度です。0 から 1,000,000 まで
        [gamemaker] 、減速度です。0 から 1,000,000 まで
        [box2d2] 、1 秒あたりの率です。0 から 1,000,000 まで
        [box2d3] 、1 秒あたりの率です。0 から 1,000,000 まで
        [planck] 、1 秒あたりの率です。0 から 1,000,000 まで
        [rapier] 、1 秒あたりの率です。0 から 1,000,000 まで
        [unity-2d] 、1 秒あたりの率です。0 から 1,000,000 まで
        [avian] 、1 秒あたりの率です。0 から 1,000,000 まで
       *[other] 、1 秒あたりの率です。0 以上、ティックレート未満
    }にしてください

## Jumps that cannot be solved

jump-value = { $name ->
        [height] 高さ
        [airtime] 滞空時間
        [time_to_apex] 頂点までの時間
        [speed] 初速
        [gravity] 重力
        [run_speed] 走る速さ
        [distance] 飛距離
        [fall_multiplier] 落下時の重力倍率
       *[other] { $words }
    }
jump-not-positive = { $value }は 0 より大きい有限の数にしてください
jump-out-of-range = { $value }は 1e-9 から 1e12 までにしてください
jump-too-few-values = ジャンプを決めるには、高さ・滞空時間・頂点までの時間・初速・重力のうち 2 つが必要です
jump-only-times = 時間だけではジャンプは決まりません。高さ・初速・重力のどれかも必要です
jump-contradiction = 値が矛盾しています。ほかの値から求めると、{ $value }は { $asked } ではなく { $implied } になります
jump-too-short = { $value }がティックレートに対して短すぎます。最低でも { $least } ティック必要です
jump-too-long = ジャンプの長さが上限の { $limit } ティックを超えます
jump-search-too-long = ティック数が多すぎて、この落下時の重力倍率と減衰では解けません
jump-never-lands = エンジンの抵抗が重力を打ち消すため、いつまでも落ちてきません
jump-past-cap = このジャンプには { $needed } の速さが必要ですが、エンジンの速度上限は { $cap } です
jump-out-of-reach = このエンジンの、このティックレートと減衰では、両方の値を満たすジャンプはありません
jump-help-no-sign = エンジンの y 軸の向きにかかわらず、符号を付けずに大きさだけを指定してください
jump-help-too-few = { $front_end ->
        [page] 2 つを入力してください。飛距離と走る速さの組も滞空時間の代わりになります
       *[command] 例: `hangtime jump --height 120 --airtime 0.5`。--distance と --run-speed の組も滞空時間の代わりになります
    }
jump-help-only-times = { $height }、{ $speed }、{ $gravity } のどれかを加えてください
jump-help-contradiction = ジャンプは 2 つの値で決まります。1 つ外してください
jump-help-too-short = 時間を長くするか、{ $rate } を上げてください
jump-help-cap = 速度上限はエンジンの長さの単位で決まっています。ピクセルで指定しているなら、1 ユニットが何ピクセルかを { $option } で指定してください（{ $least } 以上ならこのジャンプが収まります）
jump-help-never-lands = { $damping } を下げるか、{ $gravity } を上げてください
jump-help-out-of-reach = どちらかの値を変えるか、{ $damping } を下げるか、{ $rate } を上げてください

## Warnings about a jump

jump-rounded = { $value }の { $asked } ティックを { $ticks } ティックに丸めました
jump-capped = エンジンの速度上限（毎秒 { $cap }）がこのジャンプに影響します
jump-capped-when-running = この走る速さではエンジンの速度上限（毎秒 { $cap }）に達するため、走りながらのジャンプはこの結果と異なります
jump-never-leaves-ground = 最初のティックでジャンプが終わるため、地面を離れるティックがありません
jump-unverified = { $engine } のモデルはドキュメントやソースに基づくもので、実際のエンジンでは試していません。エンジン上でジャンプを確かめてください
jump-cap-note = 速度上限はエンジンの単位で決まっています。--pixels-per-unit も確かめてください。

## Throws that have no answer

throw-invalid = { $input ->
        [drag] エンジンには独自の減衰があるため、空気抵抗は同時に指定できません
        [friction] 摩擦は 1 フレーム後に残る速度の割合です。0 より大きく 1 より小さい値にしてください
        [the-target] 目標は発射位置から離れた場所にしてください
        [the-size] 大きさは 0 以上にしてください
       *[other] 値が範囲外です（{ $name }: { $rule }）
    }
throw-no-gravity = 重力がないと放物線になりません。初速か飛行時間を指定してください
throw-apex-too-low = 頂点が目標より低くなっています。頂点を高くしてください
throw-past-cap = エンジンの速度上限のため届きません
throw-no-launch = 空気抵抗か落下速度の上限のため、どう投げても目標に届きません
throw-never-lands = いつまでも地面に落ちてきません
throw-too-long = 飛行時間が上限の 1,000 万ティックを超えます
throw-apex-below-launch = 発射位置より高くしてください。どちらも地面からの高さです
throw-no-start = スタート地点がありません
throw-no-start-help = 投げる位置を --start X,Y で指定してください
throw-out-of-range = 目標に届きません
throw-out-of-range-by = 目標に届きません。この初速で目標の高さに届く距離は最大 { $range } です
throw-help-speed = 初速は { $speed } 必要です
throw-help-held-back = 空気抵抗か落下速度の上限のため、どんな初速でも届きません。それを弱めるか、時間を長くしてください
throw-help-no-gravity = 重力がないとまっすぐ飛び続けます。{ $gravity } を指定するか、{ $target } で目標を決めてください
throw-help-buried = 地面より下から投げていて、地面の上まで届きません。{ $speed } か { $angle } を上げてください
throw-help-cap = { $engine } の速度上限は { $cap } です。上限はエンジンの長さの単位で決まるので、1 ユニットが何ピクセルかを { $option } で指定してください
throw-help-damping = { $engine } と一緒に使うときは { $damping } を指定してください
throw-capped = { $engine } の速度上限 { $cap } のため、飛び方が変わります。上限はエンジンの単位で決まるので、{ $front_end ->
        [page] 1 ユニットのピクセル数を
       *[command] --pixels-per-unit を
    }指定してください

## Speeds and points

speed-not-a-speed = 止められるのは速さで、加速度ではありません
point-incomplete = 値が必要です。{ $to } か、{ $speed }・{ $angle }・{ $time } の 3 つすべてを指定してください

## An engine's own units and gravity

value-no-default-gravity = { $engine } には倍率を掛ける既定の重力がありません
value-no-default-gravity-help = { $engine } で unity-2d などのエンジンを選ぶか、重力そのものを指定してください
value-tiles-need-scale = `{ $typed }` はタイル単位ですが、{ $engine } の単位は { $unit } で、1 タイルが何 { $unit } かが分かりません
value-tiles-need-scale-help = 1 ユニットが何ピクセルかを { $scale } で指定してください。1 タイルが 1 ユニットなら { $tile } を 1 にします
value-metre-is-unit = `m` はエンジンの単位の意味で、{ $engine } ではセンチメートルです。メートルの値は 100 倍してください
jump-default-gravity = 重力にはエンジンの既定値を使いました。
throw-unverified = { $engine } のモデルはドキュメントやソースに基づくもので、実際のエンジンでは試していません。エンジン上で軌道を確かめてください
throw-level-is-2d = ステージは 2D なので、ベクトルの成分は 2 つにしてください

## The calculators' answers

jump-for = { $engine }（{ $rate } Hz）での値
jump-loops-would-miss = この値をそのままゲームループに入れると、高さがずれます
jump-name-your-engine = --engine NAME を付けると、そのエンジンでぴったり合う値を求めます。
jump-settings = エンジンに設定する値
throw-apex = { $height }（{ $time }後）
throw-best = { $angle }°（飛距離 { $range }）
throw-velocity = 右 { $right }、上 { $up }
throw-hits = { $at } の{ $surface ->
        [wall] 壁
        [floor] 床
        [slope] 坂
       *[ceiling] 天井
    }
throw-hits-nothing = 何にも当たりません。
speed-per-second = { $unit }/秒{ $power }
speed-tiles = タイル/秒{ $power }
speed-per-frame = { $unit }/フレーム{ $power }（{ $rate } Hz）
speed-friction = 1 フレームあたりの摩擦（{ $rate } Hz）
speed-to-stop = { $unit } 進んで止まります
speed-to-stop-in-loop = { $unit } 進んで止まります（{ $order ->
        [velocity-first] 速度
       *[position-first] 位置
    }を先に更新するループ、{ $rate } Hz）
label-jump-speed = 初速
label-gravity = 重力
label-fall-gravity = 落下時の重力
label-run-speed = 走る速さ
label-ideal = 理論値
label-stepped = ティックごとの計算
label-height = 高さ
label-time-to-apex = 頂点までの時間
label-airtime = 滞空時間
label-distance = 距離
label-range = 飛距離
label-lands-at = 着地点
label-impact-speed = 衝突時の速さ
label-best-angle = 最も飛ぶ角度
label-angle = 角度
label-speed = 初速
label-velocity = 速度
label-meets-at = 当たる位置
label-low-arc = 低い軌道
label-high-arc = 高い軌道
label-hits = 当たる場所
label-to = 終点
