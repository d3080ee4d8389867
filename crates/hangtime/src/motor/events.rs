//! What happened during a tick, for animation and sound.

use core::fmt;

macro_rules! events {
    ($($(#[$doc:meta])+ $variant:ident = $name:literal,)+) => {
        /// Something that happened during a tick.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Event {
            $($(#[$doc])+ $variant,)+
        }

        impl Event {
            /// Every event.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// Its name in traces, such as `air_jump`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }
    };
}

events! {
    /// A jump of any kind began.
    Jump = "jump",
    /// The jump was made in the air.
    AirJump = "air_jump",
    /// The jump was made off a wall.
    WallJump = "wall_jump",
    /// The body dropped through a one-way platform.
    Drop = "drop",
    /// A dash began.
    Dash = "dash",
    /// The body took hold of a ladder.
    Grab = "grab",
    /// The body crouched.
    Crouch = "crouch",
    /// The body stood up from a crouch.
    Stand = "stand",
    /// A wall slide began.
    WallSlide = "wall_slide",
    /// The body stopped rising without meeting anything.
    Apex = "apex",
    /// The body was nudged round a corner: of a ceiling, or of a ledge that it then stands on.
    Corner = "corner",
    /// The head met a ceiling.
    Bump = "bump",
    /// The body met a wall on its left.
    WallLeft = "wall_left",
    /// The body met a wall on its right.
    WallRight = "wall_right",
    /// The ground ended under the body.
    Ledge = "ledge",
    /// The feet met the ground.
    Land = "land",
    /// A spring threw the body.
    Spring = "spring",
    /// The body entered a hazard.
    Hurt = "hurt",
    /// A moving platform began to squeeze the body.
    Crush = "crush",
    /// A ladder took the body through a solid floor.
    Hatch = "hatch",
}

/// The events of one tick.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Events(u32);

impl Events {
    /// Whether this happened.
    #[inline]
    pub fn contains(self, event: Event) -> bool {
        self.0 & 1 << event as u32 != 0
    }

    /// Whether nothing happened.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// What happened, in the order of [`Event::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Event> {
        Event::ALL.iter().copied().filter(move |&event| self.contains(event))
    }

    #[inline]
    pub(crate) fn add(&mut self, event: Event) {
        self.add_if(true, event);
    }

    #[inline]
    pub(crate) fn add_if(&mut self, happened: bool, event: Event) {
        self.0 |= u32::from(happened) << event as u32;
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
