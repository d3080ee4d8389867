### エンジンのシーン、とくに Godot のシーンの読み込み。

## どのエンジンのシーンにも共通

scene-label-scene = シーン「{ $name }」
scene-label-script = スクリプト「{ $name }」
scene-label-group = グループ「{ $name }」
scene-thing-in-doubt = { $title }: { $what }
scene-may-only-set-off = 名前はダメージ判定ですが、仕掛けを動かすだけかもしれません
scene-too-many-files = プロジェクトのファイル数が上限の { $limit } 個を超えています

## 読めないファイル

godot-line = { $line } 行目
godot-node = ノード「{ $path }」
godot-expected = ここには { $expected } が必要です
godot-a-property = プロパティか [セクション]
godot-a-value = 値
godot-ends-early = ファイルが途中で終わっています。末尾が欠けている可能性があります
godot-merge-conflict = マージの競合マーカーが残っています。先に競合を解決してください
godot-undeclared-id = { $kind }「{ $id }」が、宣言される前に使われています
godot-values-too-deep = 値の入れ子が上限の { $limit } 段を超えています
godot-no-header = Godot のシーンやリソースではありません（[gd_scene か [gd_resource で始まる必要があります）
godot-unknown-format = format { $format } は読めません。Godot 3 と Godot 4 が書き出すのは format 2〜4 です
godot-no-nodes = ノードのあるシーンではありません
godot-instance-cycle = シーンが自分自身をインスタンス化しています: { $chain }
godot-instances-too-deep = インスタンスの入れ子が上限の { $limit } 段を超えています
godot-tree-too-deep = ノードの入れ子が上限の { $limit } 段を超えています
godot-too-many-overrides = ノード「{ $path }」の上書きが上限の { $limit } 回を超えています
godot-limit-nodes = ノードと上書き 25 万個（すべてのインスタンスの分を含む）
godot-limit-project-nodes = プロジェクトの全シーン合計でノード 500 万個
godot-limit-cells = 全タイルレイヤー合計で 1600 万セル
godot-limit-motion = アニメーションのキーと移動のティック合計 1000 万個
godot-tile-data-cut-off = タイルデータが途中で切れているか、壊れています
godot-tile-data-version = タイルデータのバージョンに対応していません
godot-restore-the-file = バージョン管理からファイルを戻すか、Godot で保存し直してください

## 手に入らないファイル

godot-file-missing = { $path } が見つかりません
godot-file-binary = { $path } はバイナリ形式のリソースです
godot-file-imported = { $path } はインポートプラグインがシーンに変換するファイルです
godot-may-hold-collision = { $what }（当たり判定を含む可能性があります）
godot-save-as-text =
    { $front_end ->
        [page] Godot で .tscn か .tres として保存してください
       *[command] Godot で .tscn か .tres として保存するか、--allow-missing を付けてそのファイルなしで読み込んでください
    }
godot-put-it-there =
    { $front_end ->
        [page] プロジェクトのフォルダーごとドロップしてください
       *[command] ファイルをその場所に置くか、--allow-missing を付けてそのファイルなしで読み込んでください
    }
godot-no-project =
    { $front_end ->
        [page] project.godot のあるフォルダーごとドロップしてください
       *[command] シーンの上のフォルダーに project.godot がありません。プロジェクトの中にあるシーンを開いてください
    }

## ステージとプレイヤー

godot-no-ground = この Godot シーンにはタイルレイヤーも足場になるボディもないため、ステージではありません
godot-no-levels = この Godot プロジェクトには、当たり判定のあるタイルや StaticBody2D を持つシーンがありません
godot-open-a-scene = 実行中にスクリプトが組み立てるステージは読めません。シーンを直接開くと、その中身を確認できます
godot-no-such-level = 「{ $name }」という名前のステージはありません。あるのは { $names } です
godot-no-such-player = 「{ $name }」という名前のボディも、その名前のシーンにあるボディも見つかりません
godot-name-the-player = プレイヤーは player.tscn のようなシーン名か、ノード名で指定してください
godot-no-player =
    { $front_end ->
        [page] プレイヤーが見つからないため、どの物理レイヤーのものも壁として扱います
       *[command] プレイヤーが見つからないため、どの物理レイヤーのものも壁として扱います。--player SCENE_OR_NAME で指定してください
    }
godot-player-from = プレイヤーは { $scene } のものを使いました
godot-start-guessed =
    { $front_end ->
        [page] スタート地点は、このステージを読み込むシーンに保存されたプレイヤーの位置です。ゲーム中は別の場所かもしれません
       *[command] スタート地点は、このステージを読み込むシーンに保存されたプレイヤーの位置です。ゲーム中に変わる場合は --start X,Y で指定してください
    }
godot-placeholder = ノード「{ $path }」は、スクリプトが読み込むシーンのプレースホルダーです
godot-not-square = レイヤー「{ $path }」のタイルはアイソメトリック、オフセット、六角形のいずれかです
godot-tile = ソース { $source } のタイル { $column }:{ $row }

## その役割になった理由

godot-collides = プレイヤーと衝突します
godot-one-way = 一方通行のコリジョンです
godot-not-in-mask = プレイヤーが衝突するレイヤーにありません
godot-disabled = コリジョンが無効です
godot-no-polygon = タイルにコリジョンポリゴンがありません
godot-custom-data = タイルのカスタムデータから
godot-its-name = 名前から
godot-no-role = 用途の手がかりがありません
godot-the-player = プレイヤーの位置です
godot-creature = プレイヤー以外のキャラクターです
godot-likely-goal = 名前から（ほかにゴールがありません）
godot-script-hurts = スクリプトがプレイヤーにダメージを与えるか、シーンをやり直します
godot-script-leaves = スクリプトがシーンを切り替えます
godot-named-as-device = 名前から、ゲームが動かすギミックと考えられます
godot-has-script = スクリプトが付いています
godot-script-may-move = スクリプトが動かすか、大きさを変える可能性があります
godot-script-may-repaint = スクリプトが当たり判定のあるタイルを描く可能性があります
godot-spawns-solids = スクリプトが壁や足場を生成する可能性があります
godot-grants-moves = スクリプトがプレイヤーの動きを変える可能性があります
godot-may-switch = ゲーム中に消えるか、無効になる可能性があります
godot-moves-unevenly = 回転や瞬間移動をするか、スクリプトの指示で動きます
godot-one-way-sideways = 下向き以外の一方通行です
godot-loose = 物理演算で動きます
godot-throws = プレイヤーを飛ばす可能性があります
godot-teleports = スクリプトがプレイヤーを別の場所へ移す可能性があります

## The plug-in for Godot's editor

addon-next-step = Godot 4.4 以降で「プロジェクト > プロジェクト設定 > プラグイン」から hangtime を有効にし、ステージを保存してください。
addon-no-project = { $folder } に project.godot がないため、このままでは Godot がプラグインを見つけられません
addon-check = チェック
addon-draw = 重ねて表示
addon-checking = チェック中です…
addon-not-checked = シーンを保存するとチェックします。
addon-not-installed = hangtime コマンドが見つかりません。ソースのフォルダーで `cargo install --locked --path crates/hangtime-cli` を実行してインストールするか、エディター設定の Hangtime > Command にパスを指定してください。
addon-no-answer = hangtime コマンドが結果を返さずに終了しました。
addon-no-findings = 問題は見つかりませんでした。
addon-no-goal = このステージにはゴールがありません。
addon-goal = { $verdict ->
        [reachable] ゴールに到達できます。
        [unreachable] ゴールに到達できません。
       *[undecided] ゴールに到達できるかは判定できませんでした。
    }
