### What each key of a profile means.

key-description = { $key ->
        [tick_rate] 1 秒あたりのティック数です。タイマーはティック単位に丸められます。
        [integrator] `exact` はどのティックレートでも同じ動きになります。ほかの値は自作のゲームループや Godot のテンプレートの更新順を再現するので、すでにあるゲームの検査に使えます。
        [body-width] 当たり判定の幅です。1 タイルより少し小さくすると、すき間に入りやすくなります。
        [body-height] 当たり判定の高さです。
        [jump-height] 最大ジャンプで足元が上がる高さです。登れる段差の高さの上限になります。
        [jump-airtime] 跳んでから同じ高さに戻るまでの時間です（滞空補正、長押し、最大落下速度は含みません）。短いほどキビキビします。
        [jump-time_to_apex] 跳んでから頂点に着くまでの時間です（滞空補正と長押しは含みません）。
        [jump-speed] 跳び出す瞬間の上向きの速さ（初速）です。
        [jump-gravity] 上昇中の重力です。
        [jump-distance] 最高速度で最大ジャンプをしたときの飛距離です。滞空時間の代わりに使えます。
        [jump-running_height] 最高速度で走りながら跳んだときの高さです。速さに応じて 4 段階で高くなります。
        [jump-fall_multiplier] 落下中に重力を何倍にするかです。1.5〜2 で重みが出ます。
        [jump-max_fall_speed] 落下速度の上限です。低くすると、高い所から落ちても狙いやすくなります。
        [jump-min_height] ボタンを一瞬だけ押したときの高さです。押す長さに応じて、最大の高さまで変わります。
        [jump-release_speed] `min_height` の代わりに使います。ボタンを離すと、上昇速度をこの値までに抑えます。
        [jump-release_scale] `min_height` の代わりに使います。ボタンを離すと、上昇速度にこの値を掛けます。
        [jump-release_gravity] `min_height` の代わりに使います。ボタンを離すと、頂点まで重力にこの値を掛けます。
        [jump-release_mode] `release_scale` を、最初にボタンを離したときだけ掛けるか、離すたびに掛けるかです。
        [jump-hold_time] ボタンを押している間、初速を保つ時間です。指定した高さは変わりません。
        [jump-coyote_time] 足場を離れてからもジャンプできる時間（コヨーテタイム）です。ふつうは 6〜10 ティックです。
        [jump-buffer_time] ボタン入力を覚えておく時間（先行入力）です。着地の直前に押しても跳べるようになります。
        [jump-trigger] 跳ぶたびに押し直すか、押したままなら着地ですぐにまた跳ぶかです。
        [jump-delay] ボタンを押してから跳ぶまでの時間です。予備動作や、1 ティック遅れて跳ぶスクリプトの再現に使います。
        [jump-air_jumps] 着地までに空中で跳べる回数です。1 で 2 段ジャンプになります。
        [jump-air_jump_height] 静止状態からの空中ジャンプの高さです。指定しなければ最大ジャンプと同じです。
        [jump-air_jump_mode] 空中ジャンプが上昇速度を置き換えるか、それに加わるかです。
        [jump-air_jump_boost] 空中ジャンプで横の速さに掛ける倍率です。上限は最高速度のこの倍です。
        [jump-corner_correction] 上昇中に頭が角に当たりそうなとき、横にずらしてよける最大の距離です。
        [jump-ledge_snap] 上昇を終えた体がわずかに届かない足場に、引き上げて乗せる最大の距離です。
        [jump-hang_speed] 上下の速さがこれを下回ると、頂点でふわっと滞空します。指定した高さは変わりません。
        [jump-hang_gravity] 滞空中に重力に掛ける倍率です。小さいほど長く浮きます。
        [jump-platform_inheritance] 動く足場やベルトコンベアを離れるときに、その速度を引き継ぐ割合です。
        [jump-slope_inheritance] 坂を駆け上がる上向きの速度を、ジャンプに加える割合です。
        [jump-spring_boost] ジャンプボタンを押したままばねに乗ったときに、跳ぶ高さに掛ける倍率です。
        [run-speed] 最高速度です。
        [run-time_to_speed] 静止から最高速度に達するまでの時間です。0 なら即座に最高速度になり、0.3 秒を超えると重く感じます。
        [run-time_to_stop] 最高速度から止まるまでの時間です。0 ならピタッと止まり、長いほど滑ります。
        [run-acceleration] `time_to_speed` の代わりに使います。1 秒あたりに増える速さ（加速度）です。
        [run-deceleration] `time_to_stop` の代わりに使います。方向キーを離している間、1 秒あたりに減る速さです。
        [run-turn_acceleration] 進行方向と逆に入力している間の加速度です。大きいほど鋭く切り返します。
        [run-air_speed] 空中での最高速度です。指定しなければ地上と同じです。
        [run-air_time_to_speed] 空中で最高速度に達するまでの時間です。指定しなければ地上と同じです。
        [run-air_time_to_stop] 空中で止まるまでの時間です。指定しなければ地上と同じように止まります。
        [run-air_acceleration] `air_time_to_speed` の代わりに使います。空中で 1 秒あたりに増える速さです。
        [run-air_deceleration] `air_time_to_stop` の代わりに使います。空中で 1 秒あたりに減る速さです。
        [run-air_turn_acceleration] 空中で切り返すときの加速度です。指定しなければ `turn_acceleration` と同じです。
        [run-friction] `time_to_stop` の代わりに使います。1 フレームごとに残る速度の割合で、ふつうは 0.8〜0.95 です。
        [run-air_friction] `air_time_to_stop` の代わりに使います。空中で 1 フレームごとに残る速度の割合です。
        [run-friction_rate] 2 つの摩擦を調整したときのフレームレートです。
        [run-friction_mode] 摩擦を、方向キーを離している間だけ掛けるか、常に掛けるかです。
        [run-stop_speed] 摩擦だけでは速さが 0 にならないため、これを下回ったら止めます。指定しなければ最高速度の 1000 分の 1 です。
        [ground-max_slope] 歩いて登れる坂の最大の角度です。これより急な坂では滑り落ちます。
        [ground-slope_speed] 坂で何を走る速さに保つかです。`horizontal` は横方向の速さ、`constant` は坂に沿った速さを保ちます。`slide` は Godot の既定と同じく、上り坂でだけ遅くなります。
        [ground-step_up] ジャンプせずに歩いて上がれる段差の高さです。
        [ground-step_down] 地面を離れずに歩いて下りられる段差の深さです。指定しなければ `step_up` と同じです。
        [wall-slide_speed] 壁に向かって入力している間の落下速度の上限です。指定すると壁ずりが有効になります。
        [wall-jump_height] 壁ジャンプの高さです。指定すると壁ジャンプが有効になります。
        [wall-push_speed] 壁から離れる速さです。指定しなければ走る速さと同じです。
        [wall-lock_time] 壁ジャンプの後、左右の入力を受け付けない時間です。長くすると、同じ壁を登り続けられなくなります。
        [wall-coyote_time] 壁を離れてからも壁ジャンプができる時間です。
        [dash-speed] ダッシュの速さです。指定するとダッシュが有効になります。
        [dash-time] ダッシュが続く時間です。
        [dash-cooldown] ダッシュが終わってから次のダッシュができるまでの時間です。
        [dash-air_dashes] 着地までに空中で出せるダッシュの回数です。
        [dash-jump_carry] ダッシュから跳んだとき、同じ方向に入力している間、ダッシュで増えた速さを保つ割合です。
        [climb-speed] はしごを上り下りする速さです。指定するとはしごが使えるようになります。
        [climb-through_floor] はしごで通り抜けられる床の最大の厚さです。
        [crouch-height] しゃがんだときの体の高さです。指定するとしゃがめるようになります。
        [crouch-speed] しゃがんでいるときの最高速度です。指定しなければ走る速さの半分です。
       *[other] { $english }
    }
key-pixels-per-unit = エンジンの 1 ユニットが何ピクセルかです。"3 m" のような値に使います。指定しなければ 1 です。

## The [level] table

level-key-roles = レイヤー、クラス、プロパティ、グリッドの値や文字に役割を指定します。どの推測よりも優先されます。
level-key-only-named = `roles` に書いた役割を、そこに挙げた名前だけに限ります。ほかのものには推測で付けません。
level-key-start = 足元の中央の開始位置です。エディタのピクセル座標で指定します。
level-key-goal = ステージにあるゴールの代わりに使うゴールです。[x, y] か、右端なら "right" と書きます。
level-key-name = 複数のステージがあるプロジェクトから、読み込むステージを 1 つ選びます。
level-key-tile-size = テキストや CSV のグリッドの 1 マスの大きさ（ピクセル）です。
level-key-allow-missing = タイルセットやテンプレートが見つからなくてもマップを読み込みます。
level-key-player = エンジンのプロジェクトでのプレイヤーです。シーンのファイルか、ノードの名前で指定します。
