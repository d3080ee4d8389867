//! The one table of words that roles are guessed from.

use crate::level::Role;

/// What a name or a property says. Where a thing has several, the earliest here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    /// The player, and nothing else.
    Player,
    /// Some other creature.
    Actor,
    Forbidden,
    Hazard,
    Ladder,
    OneWay,
    Moving,
    Spring,
    /// A body that physics moves.
    Loose,
    Slope,
    Goal,
    Pickup,
    /// A start that does not say whose.
    Spawn,
    /// Something of the player's, which may be the start.
    Players,
    /// One-way beside other ground, and solid on its own.
    Platform,
    /// Said outright not to collide.
    Passable,
    /// Said outright to collide.
    Solid,
    /// A note to the game, such as a camera's bounds or a checkpoint.
    Note,
    Art,
    /// Named like ground, which art often is too.
    Ground,
    /// Water, air and the like.
    Open,
    /// A layer's name that says only that it is the main one.
    Main,
}

impl Meaning {
    /// The meaning of a role that is plain collision.
    pub fn of_collision(role: Role) -> Option<Self> {
        [Solid, OneWay, Hazard].into_iter().find(|meaning| meaning.role() == role)
    }

    pub fn role(self) -> Role {
        match self {
            Player | Spawn | Players => Role::Start,
            Forbidden => Role::Forbidden,
            Hazard => Role::Hazard,
            Ladder => Role::Ladder,
            OneWay | Platform => Role::OneWay,
            Slope => Role::Slope,
            Goal => Role::Goal,
            Pickup => Role::Pickup,
            Solid | Ground | Moving | Spring => Role::Solid,
            Actor | Loose | Passable | Note | Art | Open | Main => Role::Empty,
        }
    }
}

/// The part that a word plays in a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    Is(Meaning),
    /// Counts only if every other word is known: "level end", but not "bridge end".
    Alone(Meaning),
    /// Solid, unless another word says what kind of collision.
    Collision,
    Not,
    And,
    Filler,
}

use Meaning::*;
use Term::*;

/// Lower case, without accents, and singular. A phrase is written as one word.
#[rustfmt::skip]
pub const VOCABULARY: &[(Term, &str)] = &[
    (Is(Solid), "solid impassable unpassable impassible blocked blocking blocker solido solide"),
    (Collision, "collision collide collider collidable collideable collidible colliding colision \
        colission collission collison colider coll colisao colisoe collisione kollision \
        kollisionen kolizje 当たり判定 あたり判定 衝突 コリジョン 碰撞 충돌 коллизия коллизии"),
    (Alone(Solid), "physic hitbox"),
    (Is(Ground), "ground wall terrain floor ceiling block brick obstacle barrier geom geometry \
        land dirt pipe sol mur muro suelo tierra piso pared parede chao terreno boden wande \
        地面 地形 壁 床 ブロック 墙 земля стены"),
    (Alone(Ground), "border"),
    (Is(Platform), "platform plateform plateforme plattform plattformen plataforma piattaforma \
        ledge 足場 平台 платформы"),
    (Is(OneWay), "oneway 1way onesided jumpthrough jumpthru passthrough passthru dropthrough \
        dropthru fallthrough dropdown semisolid semi unisolid halfsolid topsolid solidtop toponly \
        shelf shelves thinplatform softplatform cloudplatform すり抜け 一方通行 单向"),
    (Is(Slope), "slope lslope rslope ramp incline rampa pente 坂 斜面 斜坡"),
    (Is(Ladder), "ladder climb climbable climbing echelle escalera escada leiter leitern \
        梯子 はしご ハシゴ"),
    (Alone(Ladder), "vine rope"),
    (Is(Hazard), "hazard hazardous spike spiky lava acid kill killer killing instakill death \
        deadly deadzone lethal fatal damage damaging danger dangerous hurt harm harmful saw \
        sawblade buzzsaw trap thorn poison toxic donttouch donottouch notouch pique piege pincho \
        dmg spiked spikeball landmine trampa espinho peligro stachel stacheln トゲ とげ 棘 針 溶岩 ダメージ 尖刺 陷阱 шипы"),
    (Alone(Hazard), "fire flame laser pit dead die magma mine"),
    (Is(Forbidden), "forbidden offlimit unreachable 立入禁止"),
    (Is(Goal), "goal exit finish victory nextlevel nextmap nextstage nextscene nextroom nextlvl \
        levelchange changelevel mapchange changemap scenechange changescene levelswitch \
        leveltransition scenetransition maptransition levelcomplete levelclear stageclear \
        flagpole goalpost sortie arrivee victoire niveausuivant salida llegada victoria \
        siguientenivel nivelsiguiente saida chegada vitoria proximonivel proximafase uscita \
        traguardo ziel ausgang zielflagge nachsteslevel levelende выход финиш победа \
        следующийуровень ゴール 出口 クリア 終点 次のステージ 终点 終點 通关 過關 下一关 출구 도착 골인"),
    (Alone(Goal), "end ending win winning flag objective trophy complete fin drapeau objectif \
        meta bandera objetivo fim bandeira arrivo bandiera ende flagge fahne конец цель флаг \
        旗 目标 깃발"),
    (Is(Pickup), "pickup collectible collectable coin gem diamond treasure chest fruit loot \
        powerup jewel moneda moeda munze munzen コイン アイテム 宝 金币 монеты"),
    (Alone(Pickup), "item key star gold silver heart cherry apple banana strawberry ring crystal \
        orb potion ability upgrade bonus money collect"),
    (Is(Player), "player hero protagonist joueur jugador jogador spieler giocatore \
        プレイヤー プレーヤー 主人公 玩家 игрок"),
    (Alone(Spawn), "spawn spawner start starting begin beginning entrance entry depart debut \
        inicio character avatar スタート 開始 起点 出生点"),
    (Is(Moving), "movingplatform movingplat movingblock movingground movingfloor elevator lift \
        動く床"),
    (Is(Spring), "springboard springpad trampoline bouncepad bouncer bouncy jumppad launchpad \
        バネ ジャンプ台"),
    (Alone(Spring), "spring"),
    (Is(Loose), "pushable pushblock movable moveable fallingplatform fallingblock"),
    (Is(Actor), "enemy monster mob npc boss foe baddie creature ai ennemi enemigo inimigo gegner \
        敵 敌人"),
    (Is(Note), "camera cam checkpoint respawn savepoint save patrol waypoint route text label \
        previous prev comment note dialog dialogue sound music audio particle hud ui navmesh 中間"),
    (Alone(Note), "path sign"),
    (Is(Art), "background backdrop backwall bg back behind far distant parallax deco decor \
        decoration decorative decorator decal detail doodad ornament scenery art visual cosmetic overlay \
        shadow shading lighting wallpaper foliage above overhead fake \
        fond fondo fundo hintergrund decoracion \
        背景 装飾 飾り 装饰 фон"),
    (Alone(Art), "prop"),
    (Is(Passable), "passable sensor nocollide nocollision"),
    (Is(Open), "water liquid eau agua wasser"),
    (Alone(Open), "empty air sky cloud tree bush plant flower none nothing void blank light \
        trigger door doorway portal teleport teleporter warp secret 水 空"),
    (Alone(Main), "main level world map stage foreground fg front midground middleground mid \
        middle gameplay environment niveau nivel fase livello уровень уровня 前景"),
    (Not, "no non not without"),
    (And, "and n"),
    (Filler, "the of de del du do da di la le el final is has can to me my point pos position location loc area zone region line \
        marker mark entity object obj actor layer tile tileset int grid game new default initial \
        first one pad box rect type"),
];

/// The words for ground that, as a tile's class, set the tile apart from the art around it.
pub const GROUND_MARKS: &[&str] =
    &["wall", "ground", "floor", "terrain", "obstacle", "壁", "地面", "床"];

/// Properties whose value is a name for the thing itself, as in `type=ladder`.
#[rustfmt::skip]
pub const DESCRIBING_KEYS: &[&str] = &[
    "type", "class", "tag", "kind", "role", "name", "id", "category", "entity", "label", "material",
    "behavior", "behaviour", "variant", "body", "bodytype",
];

/// Properties that lead to another level when their value names one, as in `to=map2`.
pub const LEADING_KEYS: &[&str] =
    &["to", "next", "goto", "target", "destination", "dest", "leads", "load", "warp", "teleport"];

/// The endings of the maps that a property may lead to.
pub const LEVEL_FILES: &[&str] = &[".tmx", ".tmj"];

/// Pairs of properties that give a slope's left and right edges, and whether they are measured
/// down from the top of the tile.
pub const SLOPE_KEYS: &[([&str; 2], bool)] = &[
    (["leftheight", "rightheight"], false),
    (["lefttop", "righttop"], false),
    (["slopetopleft", "slopetopright"], true),
];
