## Files that cannot be read

unity-binary = Unity のバイナリ形式で保存されています。読み込めるのはテキスト形式だけです
unity-binary-help = Unity で Edit > Project Settings > Editor > Asset Serialization > Mode を Force Text にしてください。すべてのシーンとプレハブがテキストで保存されます
unity-pointer = これは Git LFS のポインターで、ファイルの実体ではありません
unity-pointer-help = プロジェクトで `git lfs pull` を実行してください
unity-not-objects = Unity が保存したシーンやプレハブではありません
unity-line = { $line } 行目
unity-bad-heading = オブジェクトの見出しは `--- !u!4 &1234` の形でなければなりません
unity-bad-yaml = YAML として正しくありません（{ $why }）
unity-bad-yaml-help = Unity で保存し直すか、バージョン管理から復元してください
unity-conflict = ここからマージのコンフリクトが始まっています
unity-conflict-help = コンフリクトを解消してから、Unity でシーンを開いて保存してください
unity-too-deep = フィールドの入れ子が深すぎます
unity-cycle = プレハブが互いを含んで循環しています: { $chain }
unity-cycle-help = どれか 1 つのインスタンスを削除してください。このままでは Unity でも開けません
unity-nested = プレハブの入れ子が上限の { $limit } 段を超えています
unity-hierarchy-too-deep = ゲームオブジェクトの入れ子が上限の { $limit } 段を超えています
unity-own-parent = ゲームオブジェクト「{ $name }」の親子関係が循環しています
unity-limit-objects = ゲームオブジェクトとコンポーネント 100 万個（プレハブの各インスタンスの中身を含む）
unity-limit-overrides = プレハブのオーバーライド 100 万個
unity-limit-copies = オーバーライドが追加または複製するフィールドと配列要素 400 万個
unity-limit-pixels = タイルの画像の合計 2 億 5600 万ピクセル

## Prefabs that are not there

unity-prefab-missing = 「{ $instance }」の元のプレハブ { $file } が見つかりません
unity-prefab-unknown = 「{ $instance }」の元のプレハブが見つかりません。GUID { $guid } を持つ .meta ファイルがありません
unity-prefab-missing-help = プレハブを .meta ファイルと一緒に復元するか、{ $front_end ->
        [page] それなしでステージを開くよう選んでください
       *[command] --allow-missing を付けて、それなしでシーンを読み込んでください
    }
unity-prefab-needs-meta = .meta ファイルは作り直すと GUID が変わるため、バージョン管理から復元してください。.meta ファイルのないプレハブ: { $files }
unity-prefab-needs-project = { $front_end ->
        [page] Assets と ProjectSettings を含むプロジェクトのフォルダーごとドロップしてください
       *[command] Assets と ProjectSettings を含むプロジェクトの中に置いたままシーンを開いてください
    }
unity-imported-prefab = エディターが { $file } からインポートする「{ $instance }」

## Scenes that are no level

unity-only-3d = このシーンには 3D のコライダーしかありません。読み込めるのは 2D のコライダーだけです
unity-no-colliders = このシーンには 2D のコライダーがないため、ステージではありません
unity-no-colliders-help = 地面のあるシーンを開いてください。実行時にスクリプトで生成するステージは読み込めません
unity-no-levels = このプロジェクトの { $count } 個のシーンには、プレイヤーが立てる 2D の地面がありません
unity-no-such-level = このプロジェクトに「{ $name }」というステージはありません。シーンは { $names } です
unity-scene-skipped = ビルドに含まれない { $scene } は読み飛ばしました: { $problem }

## The project

unity-no-project = このシーンの上の階層に Unity のプロジェクトが見つからないため、物理とレイヤーは Unity の既定値を使います。スクリプトの名前もわかりません
unity-settings-unread = ProjectSettings の次のファイルが見つからないかバイナリ形式のため、Unity の既定値を使います: { $files }
unity-gravity-not-down = このプロジェクトの重力は下向きではありませんが、下向きとしてチェックします

## The player

unity-no-player = プレイヤーが見つからないため、体の大きさはゲームのものではありません。プレイヤーに `Player` タグを付けるか、{ $front_end ->
        [page] [level] の `player` に名前かプレハブを指定してください
       *[command] --player で名前かプレハブを指定してください
    }
unity-no-player-but = プレイヤーが見つからないため、体の大きさはゲームのものではありません。{ $names } のどれかなら、{ $front_end ->
        [page] [level] の `player` にその名前を指定してください
       *[command] --player でその名前を指定してください
    }
unity-player-from-prefab = このシーンにはプレイヤーがいないため、体の大きさは { $prefab } から取ります
unity-no-such-player = 2D のコライダーを持つ「{ $name }」というゲームオブジェクトもプレハブもありません
unity-no-such-player-help = ヒエラルキーでのプレイヤーの名前か、Assets から始まるプレハブのパスを指定してください
unity-player-no-size = プレイヤー「{ $player }」のコライダーに大きさがありません

## What a collider was taken for

unity-is-player = プレイヤー
unity-is-named-start = スタート位置を示す名前
unity-is-solid-pickup = 取るまでは当たり判定のあるアイテム
unity-is-changing-hazard = 動いたり消えたりするかもしれないダメージ判定
unity-is-door = どこに通じるかわからないドア
unity-is-water = 体を支えるかもしれない水やロープ
unity-is-scripted-trigger = スクリプトの付いたトリガー
unity-pushes = エフェクター、または弾むマテリアル
unity-may-travel = スクリプトやアニメーションで動くかもしれないが、静止として扱う
unity-may-change = スクリプトで動いたり消えたりするかもしれないが、静止として扱う
unity-may-be-switched-on = 非アクティブまたは無効だが、スクリプトで有効になるかもしれない
unity-is-solid = コライダー
unity-is-one-way = 一方通行のエフェクター
unity-is-one-way-wall = 上向きでない一方通行のエフェクターで、壁として扱う
unity-is-hazard = 名前、タグ、スクリプト、レイヤーのどれかがダメージを示す
unity-is-named-trigger = トリガーの名前、タグ、スクリプト、レイヤーから
unity-is-named-solid = コライダーの名前、タグ、スクリプト、レイヤーから
unity-is-likely-goal = ドアで、ほかにゴールがない
unity-is-other-trigger = 意味のわからないトリガー
unity-is-spring = 高さが保存されていないジャンプ台
unity-is-creature = 敵などのキャラクターなので除外
unity-is-loose = 物理演算で動くので除外
unity-is-switched-off = 非アクティブまたは無効
unity-is-on-other-layer = レイヤーの衝突マトリックスでプレイヤーと衝突しない
unity-mostly-switched-off = このシーンのコライダーの大半が非アクティブか無効です（無効 { $count } 個、有効 { $on } 個。{ $names } など）。スクリプトで有効にしているなら、アクティブにしてシーンを保存してください

## Shapes that are estimates

unity-traced = 「{ $path }」の一部のタイルは Unity が輪郭を自動生成し、保存しないため、推定しています。Composite Collider 2D を付けると保存されます
unity-sprite-no-meta = スプライト（GUID { $guid }）の .meta ファイルがないため、「{ $path }」のタイルはセル全体として扱います。画像と .meta ファイルを復元してください
unity-sprite-pointer = { $image } が Git LFS のポインターのため、「{ $path }」のタイルは四角形として扱います。プロジェクトで `git lfs pull` を実行してください
unity-sprite-unreadable = { $image } が見つからないか、読み込める PNG 画像ではないため、「{ $path }」のタイルは四角形として扱います。Composite Collider 2D を付けると正しい輪郭が保存されます
unity-subtracted = コンポジット「{ $path }」には輪郭が保存されておらず、再構成できるのは Merge のコライダーだけです。Unity でシーンを保存し直してください
unity-stale = 「{ $path }」の保存された輪郭がタイルやコライダーと一致しません。保存された輪郭を使います。Composite Collider 2D の Regenerate Collider を実行してシーンを保存してください
unity-grid-not-rectangular = 六角形またはアイソメトリックのグリッド上にあり、輪郭が保存されていないタイルマップ「{ $path }」

## Where a proposed value comes from

unity-from-field = { $field } の保存値は { $value }
unity-from-nothing = 保存された値がないため、組み込みのプロファイルの値
unity-from-time-step = Project Settings > Time > Fixed Timestep の値
unity-from-physics = Unity の物理演算は、速度に重力を加えてから動かします
unity-from-collider = 「{ $player }」のコライダーを囲む四角形
unity-from-slopes = 推測です。Unity の物理演算には上限がなく、速度を直接書き換えるスクリプトは急な坂も登れます
unity-from-round-feet = プレイヤーのコライダーは丸いので、この高さまでの角を乗り越えます
unity-from-contact-offset = Project Settings > Physics 2D > Default Contact Offset の値
unity-from-gravity = プロジェクトの重力 { $gravity } に倍率を掛けた値（{ $source }）
unity-gravity-scale = Rigidbody 2D の Gravity Scale は { $scale }
unity-from-gravity-alone = プロジェクトの重力 { $gravity }。物理演算が使う倍率は保存されていないため、スクリプトで設定しているかもしれません
unity-as-speed = { $field }。これを速さとみなしました
unity-height-as-speed = { $field }。高さにしては大きすぎるためです。スクリプトがこの値から速さを計算しているなら、`speed` を `height` に書き換えてください
unity-as-force = { $field }。これを質量 { $mass } に 1 ステップだけ働く力とみなしました
unity-as-height = { $field }。これを速さとみなしたときに届く高さ
unity-as-added-gravity = { $field }。プロジェクトの重力の（この値 − 1）倍を加えるスクリプトとみなしました
unity-from-having = { $field }。このため 1 回できるとみなしました

## A proposed profile

unity-proposal =
    これは、シーンのプレイヤーに保存された値から作った提案です。スクリプトがどの値も変えたり無視したりできるため、チェックの結果を信じる前に確かめて直してください。実際の動きを測るには、`hangtime export unity` の TraceRecorder.cs を付けて記録し、`hangtime fit` に渡します。

    単位のない数値は、Unity のユニットと秒です。
unity-profile-in-pixels = プロファイルの体の高さが { $height } ですが、このシーンのプレイヤーは { $saved } です。Unity のシーンでは、単位のない数値はピクセルではなく Unity のユニットです
