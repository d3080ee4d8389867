### What the checker finds in a world: rooms, keys, unlocks and their order.

## Places

world-room = 部屋「{ $name }」
world-in-room = { $room }: { $what }
world-locked = { $names } が必要ですが、先に手に入れることができません
world-all-locked = { $names } が必要ですが、先に手に入れることができません
world-sequence = { $verdict ->
        [reachable] シーケンスブレイクです。{ $at } の「{ $name }」は { $after } を手に入れた後に行く想定ですが、なくても到達できます
        [unreachable] { $at } の「{ $name }」には、{ $after } を手に入れるまで到達できません
       *[undecided] { $at } の「{ $name }」に { $after } なしで到達できるかは未確定です
    }

## Why a place is undecided

doubt-unlock = 能力の解放で空中の動きが変わることがあるため、証明できるのは高すぎる場所と閉ざされた場所だけです
doubt-orders = 能力を手に入れる順番が多すぎて証明できません
doubt-not-given = { $name } が必要ですが、それをくれるアイテムがここにはありません。あるなら、そのアイテムにプロパティ gives = "{ $name }" を付けてください
doubt-exit = 行き先のわからない出口があります: { $name }
doubt-exit-and-setting = 出口（{ $exit }）の行き先がわからないため、ここへつながっている可能性があります。その出口の leads_to プロパティに部屋の名前を書いてください

## The order in which it opens

label-rooms = 部屋
label-stage = 段階 { $stage }
label-needs = 必要なもの
world-from-the-start = 最初から
world-with = { $names } の入手後
world-nothing-new = 新しく行ける場所はなし
world-needed-by = { $what } には { $names } が必要
world-more-rooms = ほか { $count } 部屋
world-name = 「{ $name }」
world-pickups = アイテム { $count } 個
world-spots = 立てる場所 { $count } か所
world-the-goal = ゴール

## The report

world-checked-apart = これらのステージは隣り合うか行き来できますが、1 つずつ別々に検査しました。1 つのゲームの部屋どうしなら、`hangtime world` でまとめて検査できます
world-summary = { $tuning } で { $count } 部屋を検査
world-status = { $status ->
        [works] 問題なし
        [undecided] 未確定
       *[fails] 問題あり
    }
world-compared = { $status ->
        [works] 悪化なし
        [undecided] 未確定
       *[fails] 悪化
    }
world-too-large = マスの数 { $cells } と、鍵と能力の数 { $names } の積が、検査の上限 { $limit } を超えています
world-too-large-help = ワールドを分けて検査するか、遠く離れた部屋を近づけてください
mark-door = 扉
mark-exit = 出口
mark-sequence-break = シーケンスブレイク
