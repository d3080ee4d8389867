//! The names that tutorials give to the numbers of a player's script.

/// A pattern for a field's name. Each string is a list of words.
#[derive(Clone, Copy)]
pub struct Name {
    /// The name has a word from each of these.
    with: &'static [&'static str],
    /// It has none of these.
    without: &'static [&'static str],
}

impl Name {
    const fn new(with: &'static [&'static str], without: &'static [&'static str]) -> Self {
        Self { with, without }
    }

    pub fn matches(self, words: &[String]) -> bool {
        let has_one = |list: &str| {
            list.split_whitespace().any(|listed| words.iter().any(|word| word == listed))
        };
        self.with.iter().all(|list| has_one(list)) && !self.without.iter().any(|list| has_one(list))
    }
}

const JUMP: &str = "jump jumping jumps";
const STRENGTH: &str = "force speed velocity vel power strength impulse thrust";

/// Words that make a field about something else than the plain run or jump.
const OTHER_MOVES: &str = "wall air double extra second water swim dash dashing slide sliding \
    climb climbing ladder crouch fall falling cut hang low min short multiplier mult modifier time \
    timer duration bounce knock knockback hurt bullet roll sprint rotation rotate tilt camera \
    animation anim attack boost fade smooth current";

pub const JUMP_SPEED: Name = Name::new(&[JUMP, STRENGTH], &[OTHER_MOVES]);
pub const JUMP_HEIGHT: Name = Name::new(&[JUMP, "height"], &[OTHER_MOVES]);
pub const TIME_TO_APEX: Name = Name::new(&["time", "apex"], &["hang"]);
pub const AIR_JUMPS: Name =
    Name::new(&["air extra", JUMP], &["force speed velocity power height time"]);
pub const AIR_JUMP_SPEED: Name =
    Name::new(&["air double extra second", JUMP, STRENGTH], &["wall multiplier mult"]);
pub const WALL_JUMP_SPEED: Name =
    Name::new(&["wall", JUMP, STRENGTH], &["time duration x horizontal"]);

pub const GRAVITY: Name =
    Name::new(&["gravity"], &["fall jump wall scale modifier mult multiplier"]);
pub const GRAVITY_SCALE: Name =
    Name::new(&["gravity", "scale modifier"], &["fall jump wall climb"]);
pub const FALL_GRAVITY: Name =
    Name::new(&["fall falling", "gravity", "mult multiplier"], &["fast"]);
pub const FALL_MULTIPLIER: Name = Name::new(&["fall falling", "mult multiplier"], &["fast speed"]);

pub const RUN_SPEED: Name = Name::new(
    &["move moving movement run running walk walking max horizontal player", "speed velocity"],
    &[OTHER_MOVES, JUMP],
);
pub const ANY_SPEED: Name = Name::new(&["speed"], &[OTHER_MOVES, JUMP]);

pub const CLIMB_SPEED: Name = Name::new(&["climb climbing ladder", "speed"], &["wall"]);

/// The keys that take a field's value as it is.
pub const PLAIN_KEYS: [(&str, Name); 6] = [
    ("jump.max_fall_speed", Name::new(&["max", "fall", "speed velocity"], &["fast wall"])),
    ("jump.coyote_time", Name::new(&["coyote"], &["counter timer wall frames"])),
    ("jump.buffer_time", Name::new(&[JUMP, "buffer"], &["counter timer wall frames"])),
    ("wall.slide_speed", Name::new(&["wall", "slide sliding", "speed"], &[])),
    ("dash.speed", Name::new(&["dash dashing", "speed power velocity"], &["end"])),
    (
        "dash.time",
        Name::new(&["dash dashing", "time duration"], &["cooldown sleep end buffer refill"]),
    ),
];
