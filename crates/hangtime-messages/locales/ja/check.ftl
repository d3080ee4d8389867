### What the checker finds, and why it cannot decide.

## Places and their verdicts

check-verdict = { $verdict ->
        [reachable] 到達できる
        [unreachable] 到達できない
       *[undecided] 未確定
    }
check-kind = { $kind ->
        [goal] ゴール
        [pickup] アイテム
       *[forbidden] 立入禁止の場所
    }
check-place = { $at } の{ $kind }
check-named-place = { $at } の{ $kind }「{ $name }」
check-place-is = { $place }{ $verdict ->
        [reachable] に到達できます
        [unreachable] には到達できません
       *[undecided] に到達できるかは未確定です
    }
check-sealed = 壁で閉ざされていて、どんなジャンプでも届きません
check-shortfall = 足元が届くのは { $from } までで、{ $to } には { $by } 足りません
check-by-a-hair = ごくわずか
in-pixels = { $number } px
in-units = { $number } ユニット
check-by-both = 横に { $across }、上に { $up }
check-advice = { $change } にすると届きます
check-pickups-unreachable = { $count } 個のアイテムに到達できません
check-pickups-at = { $said }。位置: { $at }
check-all-sealed = 壁で閉ざされていて、どんなジャンプでも届きません
check-advice-all = { $change } にすると届きます
check-advice-some = { $change } にすると、少なくとも { $count } 個に届きます

## Why a place is undecided

check-jump-in-doubt = { $from } から { $to } へのジャンプは、方法が見つからず、不可能とも証明できていません
check-out-of-states = 探索が上限に達しました
check-search-harder = { $front_end ->
        [page] 「時間をかけて調べる」で決まることがあります
       *[command] --effort を上げると、さらに詳しく探します
    }
doubt-moving-platform = 動く足場に届くため、その近くでは厳密な証明ができません
doubt-platform-beside-wall = 動く足場が壁や滑る斜面につながっているため、証明できるのは高すぎる場所と閉ざされた場所だけです
doubt-wall-jump = 壁ジャンプでステージの上に出られる可能性があるため、証明できるのは高すぎる場所と閉ざされた場所だけです
doubt-repeated-release = ボタンを離すたびにジャンプが減速するため、証明できるのは高すぎる場所と閉ざされた場所だけです
doubt-slope-inheritance = ジャンプが斜面の速度を引き継ぐため、証明できるのは高すぎる場所と閉ざされた場所だけです
doubt-budget = 動き方が多すぎるため、証明できるのは高すぎる場所と閉ざされた場所だけです
doubt-unknown-shape = 再現していないものの近くでは何も証明できません: { $name }
doubt-too-large = ステージの図形が多すぎて証明できません

## Findings

check-deadly-start = スタート地点 { $at } からは、どう操作してもミスになります
check-soft-lock = { $at } で詰みます。そこからはゴールすることもミスしてやり直すこともできません
check-possible-soft-lock = { $at } から抜け出す方法は見つかりませんでしたが、不可能とも証明できていません
check-jump = { $from } から { $to } への{ $kind ->
        [air] 空中ジャンプ
        [wall] 壁ジャンプ
       *[other] ジャンプ
    }の猶予は { $window }です
check-window-open = { $ticks }以上
check-window-coyote = { $ticks }（すべてコヨーテタイム中）
check-start-mended = スタート地点 { $at } で必ずミスになることはなくなりました
check-soft-lock-mended = { $at } の詰みは見つからなくなりました
check-jump-mended = { $at } からのシビアなジャンプはルートからなくなりました
check-effect = { $effect ->
        [broke] 悪化
        [fixed] 解消
       *[unsettled] 未確定
    }

## A level's report

check-goal-is = ゴールは{ $verdict }
check-no-goal = ゴールの指定なし
check-headline-works = { $goal }、問題なし
check-headline-undecided = { $goal }、未確定 { $count } か所
check-headline-fails = { $goal }、問題 { $count } 件
check-give-goal = 指定がありません。--goal X,Y か --goal right で指定してください
check-jumps = { $count } 回。最もシビアなのは { $at } からのジャンプで、猶予は { $window }
check-tally = { $verdict } { $count }
check-more = ほか { $count } 件。--verbose ですべて表示します
check-long-inputs = { $count } 手（--verbose で表示します）
check-summary = { $tunings } で { $count } ステージを検査
check-summary-status = { $status ->
        [works] 問題なし
        [undecided] 未確定
       *[fails] 問題あり
    } { $count }
check-summary-compared = { $status ->
        [works] 悪化なし
        [undecided] 未確定
       *[fails] 悪化
    } { $count }
check-progress = 検査中
check-window-too-long = どのジャンプよりも長い値です。ふつうは 4 ティックほどにします
check-tiled-one-level = 対象にできるステージは 1 つですが、{ $count } 個あります
check-tiled-help = ファイルを 1 つだけ指定し、--level NAME でステージを選んでください

## Ranges

range-not-a-number = { $key } は数値ではないため、範囲を調べられません
range-no-step = 0 より大きくしてください（指定された値: { $step }）
range-backward = { $to } は { $first } の { $from } より小さい値です
range-step-too-fine = { $step } は細かすぎます。値の有効桁数は { $digits } 桁なので、この刻みでは値が変わりません
range-too-many = 調べる値が { $count } 個になります。上限は 10,000 個です
range-too-many-help = まず大きな刻みで調べてから、境目の前後に範囲を絞ってください
range-not-whole = { $key } は整数なので、{ $first } と { $step } も整数にしてください
range-mixed-units = ステージごとにタイルの大きさが違うため、{ $first } と同じ単位にしてください
range-title = { $key }（{ $count } ステージ）
range-key-in = { $key }、単位は { $unit }
range-span = { $low } から { $high }
range-status = { $status ->
        [works] 問題なし
        [undecided] 未確定
       *[fails] 問題あり
    }
range-limit = { $value } のとき、{ $level }: { $why }

## Stages and routes

check-stage = { $level }: { $stage ->
        [goal] ゴールを探索中 ({ $decided } / { $total } 判定済み)
        [verdicts] { $decided } / { $total } 判定済み
        [windows] ジャンプの猶予を計測中
       *[advice] 届かない距離を計測中
    }
check-no-way-back = { $at } は戻れない場所です。ここからスタート地点に戻るルートも、ミスになる方法も見つかりませんでした
check-side-jump = { $place } へのルートは、{ $at } でステージ端の見えない壁を壁ジャンプで登っています。ほかのルートは見つかりませんでした。ゲームにこの壁がない場合は、ステージの設定で sides = "smooth" か "open" を指定してください
