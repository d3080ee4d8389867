### Reading levels.

## Files

read-file-too-large = ファイルが上限の { $mebibytes } MiB を超えています
read-file-is-binary = テキストではなくバイナリファイルです
read-no-such-file = ファイルがありません
read-file-ambiguous = { $path } と { $other } のどちらか分かりません
read-a-tileset = タイルセット
read-a-template = テンプレート
read-too-much-art = 絵のタイルが { $limit } 個を超えるため、当たり判定だけを描きます
read-a-level-file = レベルファイル
read-reference-cycle = 参照が循環しています: { $chain } -> { $path }
read-reference-missing = { $what } { $path } が見つかりません
read-reference-unreadable = { $what } { $path } を読めません: { $why }
read-files-missing = タイルセットかテンプレートが見つかりません。探した場所: { $paths }
read-files-missing-help = { $front_end ->
    [page] そのファイルもドロップするか、フォルダごと開いてください
   *[command] そこにファイルを置くか、--allow-missing を付けてファイルなしで読み込んでください
}
read-may-hold-collision = { $path } が見つからず、当たり判定が含まれている可能性があります
read-unused-tileset-missing = タイルセット { $path } が見つかりませんが、プレイに関わるものには使われていません
read-art-tileset-missing = { $path } が見つからず、当たり判定が含まれている可能性があるため、検査は未確定になります。レイヤー「{ $layer }」がただの絵なら、{ $front_end ->
    [page] 「ステージ」タブで「なし」にしてください
   *[command] --role 'empty={ $layer }' を付けてください
}
read-collision-file-missing = { $path } が見つからず、当たり判定が含まれている可能性があるため、検査は未確定になります
read-encoding-guessed = { $path } は Unicode ではないため、文字コードを { $encoding } と推測して読みました。名前が文字化けすると役割を判別できないので、UTF-8 で保存してください
read-encoding-not-followed = { $path } は文字コードを { $declared } と宣言していますが、{ $encoding } として読みました。名前が文字化けすると役割を判別できないので、UTF-8 で保存してください

## Files that are no level

read-what-a-level-is = ステージとして開けるのは、Tiled のマップ、LDtk のプロジェクト、Godot や Unity のシーン、CSV またはテキストのグリッドです
read-unknown-format = この { $syntax } ファイルは Tiled のマップでも LDtk のプロジェクトでもありません
read-no-grid = このファイルにはグリッドがありません
read-only-text = このファイルにはグリッドがありません。ステージではなく、ふつうの文章のようです
read-only-data = ステージではなく、データの表のようです
read-looks-like = ステージではないようです（{ $kind }）
read-kind-godot-resource = Godot のリソース
read-kind-unity-asset = ゲームオブジェクトを含まない Unity のアセット
read-kind-import-settings = エンジンのインポート設定
read-kind-web-page = Web ページの一部
read-kind-script = スクリプトまたはソースコード
read-kind-licence = ライセンス文
read-kind-documentation = README などの文書
read-kind-configuration = 設定ファイル
read-kind-log = ログ
read-map-inside-text = スクリプトやコメントなど、ほかのテキストの中にマップが入っています
read-map-inside-text-help = エディターが保存したままの .tmx、.tmj、.ldtk ファイルを開いてください

## Limits

read-size-in-cells = { $columns } × { $rows } セル
read-the-grid = グリッド
read-too-many-cells = { $what }は上限の 1600 万セルを超えています
read-split-the-level = ステージを小さく分けてください
read-too-deep = グループの入れ子が上限の { $limit } 段を超えています
read-past-limit = ステージが上限（{ $limit }）を超えています
read-limit-shapes = 図形 100 万個
read-limit-layers = レイヤー 1 万枚
read-limit-kinds = セル 100 万種類
read-limit-layer-cells = 全レイヤーの合計で 1 億 2800 万セル
read-limit-details = プロパティと多角形の頂点で 800 万個
read-world-tile-size = タイルの縦と横は 0.001 から 100 万ピクセルの間にしてください
read-world-coordinate = 座標が、原点から 1 億ピクセル以内の数値ではありません
read-world-shapes = ステージに置ける図形は 100 万個までです
read-world-tiles = ステージで使えるタイルは 65,536 種類までです

## Faults in a file

read-problem-at = { $place }: { $problem }
read-broken-xml = XML が壊れています: { $error }
read-xml-entities = XML の実体宣言は読めません。Tiled で保存し直してください
read-broken-json = JSON が壊れています: { $error }
read-unexpected-json = JSON の内容が想定と違います: { $error }
read-property-out-of-range = { $key } が `{ $text }` です。{ $low } から { $high } までの数値にしてください
read-tiled-part = ステージではなく、Tiled の{ $what }です
read-tiled-part-help = これを使っているマップを開いてください
read-tiled-wrong-part = { $what }として参照されていますが、{ $what }ではありません
read-tiled-empty-template = テンプレートにオブジェクトがありません
read-tiled-orientation = このマップの種類は orthogonal（長方形）ではなく { $orientation } です
read-tiled-orientation-help = 読み込めるのは、長方形のグリッドでできた横視点のマップだけです
read-tiled-no-tile-size = マップには 0 より大きい tilewidth と tileheight が必要です
read-tiled-no-size = マップには 0 より大きい width と height が必要です
read-tiled-bad-number = { $line } 行目: `{ $value }` は <{ $tag }> の { $name } に使える数値ではありません
read-tiled-bad-id = `{ $text }` はタイル ID ではありません
read-tiled-bad-json-id = { $value } はタイル ID ではありません
read-tiled-json-data-long = 上限の 1600 万セルを超えています
read-tiled-data-short = データは { $found } セルですが、宣言された大きさは { $count } セルです
read-tiled-data-long = データが、宣言された大きさの { $count } セルを超えています
read-tiled-data-broken = データが壊れています: { $error }
read-tiled-encoding = エンコード方式 `{ $name }` には対応していません
read-tiled-compression = 圧縮方式 `{ $name }` には対応していません
read-tiled-use-csv = Tiled のマップのプロパティで、タイルレイヤーの形式を CSV にしてください
read-ldtk-no-levels = プロジェクトにレベルがありません
read-ldtk-no-size = pxWid と pxHei は 0 より大きくしてください
read-ldtk-file-has-no-layers = このレベルファイルにはレイヤーがありません
read-ldtk-level-has-no-layers = レイヤーも専用のファイルもありません
read-ldtk-wrong-size = intGridCsv は { $found } セルですが、宣言された大きさは { $count } セルです
read-project-missing = プロジェクトがないと、このレベルの値の名前が分かりません。.ldtk ファイルを開いてください
read-grid-tab = { $row } 行目にタブがあり、何セル分か分かりません
read-grid-tab-help = 空のセルには、1 つずつ `.` かスペースを書いてください
read-grid-open-quote = { $line } 行目: 引用符が閉じていません
read-grid-open-quote-help = 引用符そのものを入れるセルは """" と書いてください
read-line-skipped = 「{ $line }」の行はグリッドに含めていません

## Settings

read-not-a-role = `{ $text }` という役割はありません。役割は { $names } です
read-not-roles = `{ $text }` は「役割=名前」の形ではありません。solid=Walls,Ground のように書いてください
read-not-a-place = `{ $text }` は位置として読めません。40,96 や "2.5 tiles,6 tiles" のように X,Y で書いてください
read-not-a-goal = `{ $text }` はゴールとして読めません。400,96 のように X,Y で書くか、`right` と書いてください
read-not-a-tile-size = `{ $text }` はタイルの大きさとして読めません。16 や 40x32 のように、0 より大きいピクセル数で書いてください
read-no-such-level = 「{ $name }」というステージはありません
read-the-levels-are = あるステージは { $names } です
read-unused-role = 「{ $name }」という名前のものがないため、{ $front_end ->
    [page] その役割の指定
   *[command] --role { $role }={ $name } の指定
}は効果がありません
read-idle-tile-size = タイルの大きさはファイルに書かれているため、{ $front_end ->
    [page] 「タイルの大きさ」
   *[command] --tile-size{ " " }
}の指定は効果がありません
read-idle-level-name = ファイルにはステージが 1 つしかないため、{ $front_end ->
    [page] { $name }
   *[command] --level { $name }
} の指定は効果がありません
read-idle-only-named = { $front_end ->
    [page] 役割の指定がないため、only_named
   *[command] --role の指定がないため、--only-named
} は効果がありません
read-marks-overruled = レイヤー「{ $layer }」全体が { $role } になりました。ほかの印を残すには、{ $front_end ->
    [page] hangtime.toml で役割を指定してください:
   *[command] 次を付けてください:
} { $marks }
read-role-setting = { $front_end ->
    [page] { $role } = "{ $name }"
   *[command] --role '{ $role }={ $name }'
}
read-role-settings = { $earlier } { $next }
read-goal-outside = 指定されたゴールはステージの外にあります

## Guesses

read-ground-layer-guessed = ブロックの印がないため、レイヤー「{ $layer }」をブロックとみなしました。違う場合は{ $front_end ->
    [page] 「ステージ」タブで選んでください
   *[command] { " " }--role solid=名前 で指定してください
}
read-ground-symbol-guessed = ブロックの印がないため、{ $symbol }をブロックとみなしました
read-air-guessed = レイヤー「{ $layer }」に空のセルがないため、{ $value } を空中とみなしました。ほかにもあれば { $front_end ->
    [page] hangtime.toml で empty に
   *[command] --role empty=番号 で
}指定してください
read-start-symbol-guessed = S がないため、{ $symbol }をスタートとみなしました
read-unknown-symbols = 次の記号は凡例にないため、空とみなしました: { $symbols }。{ $front_end ->
    [page] 「ステージ」タブで
   *[command] --role 'solid={ $first }' のように
}役割を指定してください
read-slopes-guessed = 坂のセル { $count } 個は向きが分からないため、反転されていなければ右上がりとしました。タイルに多角形か、left_height と right_height を設定してください
read-nothing-solid = ブロックがありません。{ $front_end ->
    [page] 「ステージ」タブで地面を選んでください
   *[command] --role solid=名前 で地面を指定してください
}
read-several-starts = スタートが { $count } 個あるため、最初のものを使いました。{ $front_end ->
    [page] 「ステージ」タブで
   *[command] --start X,Y で
}指定できます
read-no-start = スタートがないため、いちばん左の床（{ $taken }）を使いました。{ $front_end ->
    [page] 「ステージ」タブで
   *[command] --start X,Y で
}指定できます
read-start-moved = スタート { $marked } には体が収まらないため、{ $taken } に移しました

## Collision that is not simulated

read-not-simulated = { $what }。これは再現されないため、検査が未確定になることがあります
read-motion-unstated = 動く床の動きは、speed と、move_x、move_y、path のどれかで指定してください。止めておくには{ $front_end ->
    [page] 「ステージ」タブで「ブロック」にします
   *[command] { " " }--role solid=名前 を付けます
}
read-thing-is = レイヤー「{ $layer }」の{ $title } は{ $what }です
read-thing-has = レイヤー「{ $layer }」の{ $title } には{ $what }があります
read-what-point = 大きさの分からない点
read-what-ellipse = 楕円
read-what-capsule = カプセル形
read-what-too-many-corners = 頂点が 2,000 個を超える多角形
read-what-crossing-polygon = 辺が交差している多角形
read-what-slope = 多角形も高さもない坂
read-what-spring = 高さ（spring_height）のないバネ
read-what-physics = 物理演算で動く物体
read-what-platform = 経路か速さのない動く床

## The parts of a level

read-level-called = ステージ「{ $name }」
read-the-start = スタート
read-the-goal = ゴール
read-a-cell = セル
read-an-object = オブジェクト
read-object-with-id = オブジェクト { $id }
read-object-with-name = オブジェクト { $id }（{ $name }）
read-tile-with-id = タイル { $id }
read-tile-of-tileset = タイルセット「{ $tileset }」のタイル { $id }
read-a-tile-of-tileset = タイルセット「{ $tileset }」のタイル
read-label-layer = レイヤー「{ $name }」
read-label-object = オブジェクト「{ $name }」
read-label-class = クラス「{ $name }」
read-label-entity = エンティティ「{ $name }」
read-label-tag = タグ「{ $name }」
read-label-property = プロパティ { $name }
read-label-value = 値「{ $name }」
read-label-number = 値 { $name }
read-label-character = 文字「{ $name }」
read-label-template = テンプレート「{ $name }」
read-label-image = 画像「{ $name }」
read-label-tileset = タイルセット「{ $name }」

## Why a thing has its role

read-why-setting = 設定で指定
read-why-not-named = 設定でほかのものだけを指定
read-why-own-name = 名前から
read-why-own-property = プロパティから
read-why-layer-name = レイヤー名から
read-why-layer-property = レイヤーのプロパティから
read-why-unmarked = 手がかりなし
read-why-name-has-no-role = 名前に役割がない
read-why-creature = ほかのキャラクター
read-why-moved-by-physics = 物理演算で動く
read-why-does-not-collide = 当たり判定がない
read-why-parallax = 視差スクロールする
read-why-paints-over-values = IntGrid の上の絵
read-why-has-shapes = タイルに当たり判定の形がある
read-why-others-are-marked-solid = ほかのタイルだけに solid の印がある
read-why-others-have-shapes = ほかのタイルだけに形がある
read-why-values-are-solid = 値は名前で示さない限りブロック
read-why-collision-is-elsewhere = 当たり判定は別のレイヤーにある
read-why-fills-the-map = 背景のようにマップ全体を埋めている
read-why-start-is-inside = スタートがこの中にある
read-why-other-layers-are-marked-solid = ほかのレイヤーだけに solid のプロパティがある
read-why-other-layers-are-marked-passable = ほかのレイヤーだけが当たり判定なしとされている
read-why-traces-the-tiles = 形がタイルをなぞっている
read-why-nothing-else-is-solid = ほかにブロックがない
read-why-sky = 空と思われる
read-why-platforms-beside-ground = 地面とは別の足場
read-why-platforms-are-the-ground = 足場が主な地面
read-why-no-size = 点には大きさがない
read-why-another-start = 別のスタートを採用
read-why-path = 移動経路
read-why-moving-platform = 動く床
read-why-not-simulated = 再現できない
read-why-bottom-row = 最下段を埋めている
read-why-player-symbol = プレイヤーによく使われる文字
read-why-commonest = いちばん多い文字
read-why-not-in-legend = 凡例にない
read-why-legend = 凡例から
read-why-own-key = ファイル内の凡例から
read-why-negative = 負の値
read-why-positive = 正の値
read-why-minus-one = 空のセルが -1
read-why-zero = 値が 0
read-why-group = グループ「{ $name }」から
read-why-switched-by-name = 名前から、切り替わると判断
read-why-beside-collision = 当たり判定用のレイヤーが別にある
read-why-entrance = スタート横の入口
read-why-only-way-out = ただ 1 つの出口

## Goals and custom types

read-goal-guessed = ゴールの印がないため、{ $subject }をゴールとみなしました。{ $front_end ->
    [page] 違う場合は「ステージ」タブで直してください
   *[command] 正しければ --role 'goal={ $name }' を付け、違う場合は別のものを指定してください
}
read-a-project = プロジェクト
read-custom-type-missing = カスタムタイプ「{ $name }」を定義した .tiled-project がないため、既定値や値の名前が分かりません。{ $front_end ->
    [page] そのファイルもドロップしてください
   *[command] マップをプロジェクトのフォルダ内に置いてください
}
read-project-unreadable = プロジェクト { $path } を読めなかったため、カスタムタイプが分かりません: { $why }
read-unused-properties = 「{ $name }」という名前のものがないため、そのプロパティの指定は効果がありません
read-levels-need-tables = `{ $key }` の前にステージ名が必要です。[levels."名前"] の下に書いてください
read-bad-margin = check.margin は、2 や "0.25 tiles" のような 0 以上の長さにしてください

## The tables about levels

level-key-properties = 名前を指定して与えるプロパティです。マップに書かれている場合と同じに扱われます。
levels-table = 1 つのステージだけに使う [level] のキーです。ステージ名、拡張子なしのファイル名、パスのどれかで指定します。
check-key-margin = 実際のゲームとモデルの差として見込む量（ピクセル）です。これより小さい差で届かない場所は未確定になります。
check-key-buttons-only = ルートでスティックを途中まで倒す操作を使いません。
check-key-strict = ゴールがないステージやスタートを推測したステージを、問題なしではなく未確定とします。

## Strict checks, and checks of nothing

check-headline-nothing = ゴールがないため、何も検査していません
check-summary-nothing = 検査対象なし { $count }
strict-headline = 問題は見つかりませんでしたが、厳密な検査では未確定です
strict-no-goal = ステージにゴールがありません。{ $front_end ->
    [page] 「ステージ」タブで
   *[command] --goal か --role goal=名前 で
}指定してください
strict-no-start = スタートは推測したものです。{ $front_end ->
    [page] 「ステージ」タブで
   *[command] --start X,Y で
}指定してください
strict-no-profile = 動きがゲームのものではなく、組み込みの設定です。hangtime.toml を{ $front_end ->
    [page] 書いてください
   *[command] 書くか、--preset を指定してください
}

## A new profile's settings for levels

init-levels-remark = { $subject }: { $reason }
init-levels-unmarked = このステージには次の指定がありません。コメントを外して、正しい値に直してください。
init-levels-introduction =
    ステージをどう読んだかの一覧です。直すには、名前を別の役割のリストに移してください。
    コメントになっている名前は、推測か、確かでないものです。正しければコメントを外してください。

## A level's sides

read-not-sides = `{ $text }` は端の種類として読めません。wall、smooth、open のどれかを書くか、wall,open のように左右それぞれを書いてください
level-key-sides = ステージの左右の端です。"wall"（壁）、"smooth"（壁ジャンプできない壁）、"open"（何もない）のどれかか、[左, 右] で指定します。
init-levels-next-step = 動きの設定と役割を直してから、`hangtime check { $file }{ $flag }` を試してください。
read-spring-height-unstated = バネの高さは、hangtime.toml の [level] に `properties.{ $name }.spring_height = N` と書いて指定できます
