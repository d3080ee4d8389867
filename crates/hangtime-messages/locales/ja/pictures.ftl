### Keys, titles and tooltips of pictures.

mark-solid = 地形
mark-surface = 特殊な床
mark-spring = ばね
mark-one-way = すり抜け床
mark-ladder = はしご
mark-hazard = 危険物
mark-platform = 動く足場
mark-not-simulated = 再現していないもの
mark-start = スタート
mark-start-at = スタート { $x }, { $y }
mark-buried-start = スタート（体が入りません）
mark-goal = ゴール
mark-pickup = アイテム
mark-forbidden = 立入禁止
mark-route = ルート
mark-jump-window = ジャンプと猶予のティック数
mark-tight-jump = シビアなジャンプ
mark-jump-under-least = 猶予が下限未満のジャンプ
mark-any-tick = 任意
mark-falls-short = 届かないジャンプ
mark-out-of-reach = 届かない場所
mark-forbidden-reached = 入れてしまう立入禁止の場所
mark-soft-lock = 詰み
mark-possible-soft-lock = 詰みの疑い
mark-deadly-start = 必ずミスになるスタート
mark-path = 足元の軌跡
mark-jump = ジャンプ
mark-landing = 着地
mark-landing-with-run-up = 助走ありの着地
mark-take-off = 踏み切り
mark-play-from = --start { $start } を付けて再生します
mark-event = { $what }: { $tick } ティック目、位置 { $x }, { $y }
mark-end = 終了位置
mark-died = ミス
mark-throw = 軌道
mark-first-hit = 最初に当たる位置

## Charts

chart-time = 時間（秒）
chart-distance = 距離（{ $unit }）
chart-height = 高さ（{ $unit }）
chart-jump = ジャンプの軌道と、更新順による違い
chart-jump-in = { $engine } でのジャンプ
chart-ideal = 理論値: { $height } { $unit }、{ $airtime } 秒
chart-stepped = { $name } での計算: { $height } { $unit }、{ $ticks }
chart-speed = 初速 { $speed } { $unit }/s
chart-gravity = 重力 { $gravity } { $unit }/s²
chart-falling = 落下時は { $times } 倍
chart-linear-drag = 空気抵抗（1 次） { $drag }/s
chart-quadratic-drag = 空気抵抗（2 次） { $drag }/{ $unit }
chart-fall-cap = 最大落下速度 { $speed }
chart-engine = { $engine }（{ $rate } Hz）
chart-throw = 初速 { $speed } で投げた軌道
chart-aim = { $hits ->
        [true] 目標に当たる軌道
       *[false] 目標に届きません
    }
chart-shot = { $angle }°、{ $time } 秒
chart-shot-range = { $shot }、{ $range } { $unit }
chart-launch = { $speed }、{ $shot }
chart-farthest = 最も飛ぶ軌道: { $shot }
chart-target = 目標
chart-target-path = 目標の動き
