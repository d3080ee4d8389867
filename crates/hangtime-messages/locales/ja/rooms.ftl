## Keys and locks

read-why-exit = 別の場所へ通じる出口
read-why-gives = 鍵や能力が手に入る
read-why-locked = 鍵を取るまで道をふさぐ
keys-too-many = 鍵と能力の名前が { $limit } 個を超えています。同時に開く扉には同じ名前を使ってください
keys-not-given = 「{ $name }」を前提とするものがありますが、どこでも手に入りません。アイテムにプロパティ `gives = "{ $name }"` を付けるか、それがある部屋を `hangtime world` でつないでください
keys-idle-gift = 「{ $name }」を取っても何も変わりません。それを必要とする扉がなく、プロファイルにもその名前の [unlock] テーブルがありません

## Unlocks

unlock-table = 能力の解放です。この名前を `gives` に持つアイテムを取ると、ここに書いたキーが有効になります。
unlock-needs-name = 能力は [unlock.wings] のように、名前の付いたテーブルで書いてください
unlock-too-many = 1 つのプロファイルに書ける能力は { $limit } 個までです
unlock-fixed-key = 能力で { $key } は変えられません。時間の進め方と体の大きさは途中で変わらないためです
unlock-not-given = 能力「{ $name }」はどこでも手に入りません。マップか [level.properties.NAME] で、アイテムにプロパティ `gives = "{ $name }"` を付けてください
unlock-not-exported = スクリプトには能力の解放（{ $names }）が入りません。何も持っていないときの動きになります

## Joining rooms

level-key-world = `hangtime world` と同じように、すべてのステージを 1 つのワールドにつなぎます。
level-key-rooms = 一緒につなぐほかのファイルです。開くファイルのフォルダーからのパスで指定します。
rooms-too-many = 1 つのワールドの部屋は { $limit } 個までです
rooms-too-many-help = エリアごとに分けてチェックしてください
rooms-limit-cells = 全部屋の合計で 16,777,216 セル
rooms-limit-bytes = マップの合計で 512 MiB
rooms-too-far-apart = すべての部屋を囲む範囲が上限（16,777,216 セル）を超えています
rooms-too-far-apart-help = 遠く離れた部屋を近くへ動かすか、エリアごとに分けてチェックしてください
rooms-not-a-map = ワールドにマップとして登録されていますが、Tiled のマップではありません
rooms-no-maps = この Tiled のワールドにはマップがありません
rooms-no-maps-help = マップを追加するか、パターンに合うマップを同じフォルダーに置いてください
rooms-too-many-patterns = Tiled のワールドのパターンは { $limit } 個までです
rooms-bad-pattern = パターン「{ $pattern }」は、x と y の 2 つのグループを持つ正規表現にしてください。先読みと後読みは使えません
rooms-several-starts = スタートのある部屋が { $count } 個あるため、{ $room } から始めます。{ $front_end ->
        [command] 変えるには --level NAME を指定してください
       *[other] 変えるには [level] に `name` を書いてください
    }
rooms-lined-up = このレイアウトにはステージの順番しかないため、その順に端と端をつなぎました
rooms-in-sequence = 接しているステージも行き先の指定もないため、各ステージのゴールが次のステージのスタートへ通じるものとしました。違う場合はプロパティ `leads_to` を付けてください
rooms-exit-unknown = 出口「{ $name }」の行き先「{ $target }」は、このワールドの部屋にも入口にもありません。その部屋も一緒に開くか、出口にプロパティ `leads_to = "部屋#入口"` を付けてください
rooms-no-entrance = 出口「{ $name }」は { $room } へ通じていますが、その中のどこに出るかがわかりません。出口にプロパティ `leads_to = "{ $room }#入口"` を付けてください
rooms-goal-at-border = 「{ $name }」は隣の部屋との境目にあるため、ゲームのゴールとはみなしませんでした。ゴールなら、[levels."NAME"] にこの部屋の `goal` を書いてください
rooms-not-entered = { $room } へ通じる出口がなく、最初の部屋との位置関係もわかりません。そこへの入り口にプロパティ `leads_to = "{ $room }"` を付けてください
rooms-overlap = { $other } と重なっているため、その部分には両方の当たり判定があります
rooms-more-warnings = 部屋についての警告がほかに { $count } 件あります。`hangtime level` で部屋ごとに確認できます

## Playing through rooms

run-label-held = 持ち物
run-label-rooms = 通った部屋
run-names = { $names }
run-replay-names-rooms = 部屋の一覧はリプレイに入っています。ファイルは最初の 1 つだけにするか、省略してください
open-several-files = 指定できるファイルは 1 つです。複数のファイルを部屋としてつなぐには --world を付けてください

## How keys and rooms were read

key-label = 鍵
key-given-by = アイテム { $count } 個で手に入る
key-given-by-nothing = どこでも手に入らない
key-opens = ブロック { $count } 個が消える
key-needed-by = { $count } か所で必要
key-before = { $count } か所より先に取る想定
room-label = 部屋
room-at = { $name }（{ $at }）
exit-label = 出口
exit-to = { $at } の { $name } から { $to } へ
exit-to-room = { $at } の { $name } から { $room } の { $to } へ
exit-to-nowhere = { $at } の { $name } は行き先が不明

## Levels that a program builds

building-needs-bounds = ステージの範囲を指定してください
building-keeps-bounds = 変更したステージの範囲とタイルの大きさは変えられません。変えるには新しく作ってください
building-needs-shape = 各ブロックには、left と top のほうが小さい `rect` か、面積のある 3〜{ $limit } 個の `corners` のどちらかが必要です
building-no-such-name = 「{ $name }」という鍵や能力はこのステージにありません。あるもの: { $names }
building-has-no-source = コードで作ったり変更したりしたステージには、元になるファイルがありません
route-depends-on-unlocks = 1 本のルート探索では、途中で能力を取りません。ステージ全体をチェックしてください
building-bad-place = 「{ $name }」の範囲は原点から 1 億 px 以内にし、left と top のほうを小さくしてください
