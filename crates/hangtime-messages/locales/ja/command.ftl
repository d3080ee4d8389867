### Files, flags and reports of the command.

## Opening levels

open-demo = ステージの指定がないため、内蔵のデモを検査します
open-not-given = 渡されたファイルの中にありません
open-level-title = { $file } のステージ { $level }
open-level-taken = { $count } ステージのうち { $level } を使います。--level NAME で選べます
open-passage-skipped = スタート地点も床もないため、検査しません
open-no-start-help = { $front_end ->
        [page] 「ステージ」タブで、別のスタート地点を指定するか、地形の役割を直してください
       *[command] --start X,Y で別のスタート地点を指定するか、--role で地形の役割を直してください
    }
spawn-no-room = スタート地点 ({ $x }, { $y }) にも、その 2 タイル以内にも体が入りません
spawn-no-floor = スタート地点の指定がなく、体が入る床もありません

## Files

file-absent = ファイルが見つかりません
file-absent-help = パスを確かめてください
file-is-folder = これはフォルダです
file-is-folder-help = ファイルを指定してください
file-not-regular = 通常のファイルではありません
file-unreadable = 読み込めません: { $why }
file-unwritable = 書き込めません: { $why }
file-written = { $path } を書き出しました
file-is-input = このファイルはコマンドの入力に使われています
file-read-only = このファイルは読み取り専用です
file-other-name-help = 別の名前で書き出してください
file-twice = 2 つの出力が同じ名前になっています
file-twice-help = それぞれ別の名前にしてください
file-exists = このファイルはすでにあります
file-not-ours = このファイルはすでにあり、以前に書き出した同じ種類の出力ではありません
file-force-help = 上書きするには --force を付けてください
file-no-folder = 書き出し先のフォルダがありません
file-no-folder-help = フォルダを作るか、パスを確かめてください
stdout-twice = 2 つの出力がどちらも標準出力に向いています
stdout-twice-help = `-` の代わりにファイル名を指定するか、--json を外してください
stdout-unwritable = 標準出力に書き込めません: { $why }
picture-failed = 画像を描けません: { $why }
picture-failed-help = 代わりに .svg で書き出してください
picture-scaled = PNG を { $percent }% に縮小しました。SVG なら細部まで残ります

## Labels of rows and columns

label-warning = 警告:
label-goal = ゴール
label-route = ルート
label-jump = ジャンプ
label-jumps = ジャンプ
label-place = 場所
label-pickups = アイテム
label-forbidden = 立入禁止
label-spots = 立てる場所
label-finding = 問題
label-note = 補足
label-inputs = 入力
label-profile = プロファイル
label-start = スタート
label-end = 終了
label-events = イベント
label-hash = ハッシュ
label-cells = マス
label-role = 役割
label-what = 対象
label-count = 数
label-why = 理由
label-role-name = --role での名前

## hangtime level

level-report-size = { $columns } x { $rows } タイル（1 タイル { $tile }）
level-report-ignored = 無視
level-report-in-layer = { $layer } の{ $subject }
level-report-objects = { $count } 個
level-report-cells = { $count } マス
level-report-more = ほか { $count } 件
level-report-no-start = なし。--start X,Y で指定してください
level-report-buried-start = { $at } は地形の中です。地形の役割を直すか、--start X,Y を指定してください
level-report-leftmost = { $at }（いちばん左の床）
level-report-no-goal = なし。--goal X,Y か --goal right で指定してください
level-report-goals = { $at } ほか { $count } か所
level-report-advice = 読み方を変えるには、右端の列の名前に役割を指定します。例: --role { $example }

## hangtime run

run-headline = { $ticks }（{ $seconds } 秒）で{ $outcome ->
        [goal] ゴールしました
        [died] ミスしました
        [fell] ステージの外に落ちました
       *[ended] 入力が終わりました
    }
run-place = { $x }, { $y }（{ $is_grounded ->
        [true] 地上
       *[false] 空中
    }）
run-touched = { $all } 個中 { $count } 個
run-replayed = { $hash }（{ $matches ->
        [true] 記録どおり
       *[false] 記録と異なります
    }）

## hangtime reach

reach-title = { $tuning } で越えられる最大の幅。単位は px（かっこ内は { $tile } px のタイル数）
reach-rise = 高低差
reach-standing = 助走なし
reach-running = 助走あり
reach-with-coyote = コヨーテ込み
reach-too-high = 高すぎる
reach-headline = { $from } から 1 回のジャンプで行ける場所は { $count } か所
reach-take-off = { $has_run_up ->
        [true] 助走あり
       *[false] 助走なし
    }

## Pages, scripts and profiles that are written

play-no-temporary = 一時ファイルを書き込めません: { $why }
play-no-temporary-help = ページの保存先を --out で指定してください
play-no-browser = ブラウザを起動できませんでした。{ $page } を開いてください
play-no-port = このコンピューター内のアドレスで待ち受けできません: { $why }
play-watching = 保存するたびにページへ反映します。終了するには Ctrl+C を押してください。
play-updated = ページを更新しました。
page-damaged = ページ内のステージが壊れています: { $why }
game-no-goal = ゴールの指定がないため、このゲームには終わりがありません。--goal で指定してください
game-extension = ゲームは .html か .zip で書き出します
game-extension-help = 名前の末尾をどちらかにしてください。例: --out game.html
scripts-next-step = 組み込み方は { $file } の先頭に書いてあります。
scripts-no-folder = このフォルダを作れません: { $why }
scripts-no-folder-help = --out にはフォルダを指定します。スクリプトはその中に決まった名前で書き出されます
init-next-step = プリセット { $preset } を書き出しました。値を編集して、`hangtime play{ $flag }` で手触りを確かめてください。
completions-no-json = 補完スクリプトは JSON では出力できません
completions-no-json-help = --json を外してください
level-report-no-cells = なし

## Arguments that cannot be parsed

label-help = 対処:
usage-heading = 使い方:
usage-default = { "[" }既定: { $value }]
usage-choices = { "[" }選べる値: { $choices }]
usage-no-value = '{ $flag }' には値が必要です
usage-invalid = '{ $flag }' の値 '{ $value }' が正しくありません: { $why }
usage-unexpected = 引数 '{ $flag }' はここでは使えません
usage-no-command = '{ $name }' というコマンドはありません
usage-needs-command = コマンドを指定してください: { $names }
usage-missing = 必要な引数がありません: { $flags }
usage-twice = '{ $flag }' は 1 回しか指定できません
usage-conflict = '{ $flag }' と '{ $other }' は同時には指定できません
usage-not-text = UTF-8 として正しくない引数があります
usage-near = '{ $near }' のことでしょうか？
usage-see-help = --help で、このコマンドの引数を確かめられます
picture-extension = 画像の名前は .svg か .png で終えてください
picture-too-large = 大きすぎます
tiled-extension = 名前は .tmx で終えてください
usage-examples = 例:
