//! What the player holds during one tick.

use core::fmt;
use core::ops::{BitOr, BitOrAssign};

/// Stick positions are whole numbers of this, so that inputs can be compared, hashed and sent.
const FULL_TILT: i16 = 1000;

/// What the player holds during one tick. The motor works out presses and releases.
///
/// ```
/// # use hangtime::Input;
/// let leap = Input::RIGHT | Input::JUMP;
/// assert_eq!(leap.to_string(), "right jump");
/// assert_eq!(Input::NONE.with_stick(-0.5).axis(), -0.5);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Input {
    buttons: u8,
    stick: i16,
}

impl Input {
    /// Nothing held.
    pub const NONE: Self = Self::button(0);
    /// Run left. Held with [`RIGHT`](Self::RIGHT), the two cancel.
    pub const LEFT: Self = Self::button(1);
    /// Run right.
    pub const RIGHT: Self = Self::button(2);
    /// Climb up.
    pub const UP: Self = Self::button(4);
    /// Climb down or crouch. With a jump, drop through a one-way platform.
    pub const DOWN: Self = Self::button(8);
    /// Jump.
    pub const JUMP: Self = Self::button(16);
    /// Dash.
    pub const DASH: Self = Self::button(32);

    /// Each button with its name in a string of inputs.
    pub const BUTTONS: &'static [(&'static str, Self)] = &[
        ("left", Self::LEFT),
        ("right", Self::RIGHT),
        ("up", Self::UP),
        ("down", Self::DOWN),
        ("jump", Self::JUMP),
        ("dash", Self::DASH),
    ];

    const fn button(buttons: u8) -> Self {
        Self { buttons, stick: 0 }
    }

    /// Whether all of these buttons are held.
    #[inline]
    pub const fn holds(self, buttons: Self) -> bool {
        self.buttons & buttons.buttons == buttons.buttons
    }

    /// Whether any of these buttons is held.
    #[inline]
    pub(super) const fn holds_any(self, buttons: Self) -> bool {
        self.buttons & buttons.buttons != 0
    }

    /// The same, with these buttons held or let go.
    #[must_use]
    pub const fn with(self, buttons: Self, held: bool) -> Self {
        let buttons =
            if held { self.buttons | buttons.buttons } else { self.buttons & !buttons.buttons };
        Self { buttons, ..self }
    }

    /// The same, with an analogue stick from -1 (left) to 1 (right), kept to a thousandth.
    /// Half tilt runs at half speed. The left and right buttons override it.
    #[must_use]
    pub fn with_stick(self, tilt: f64) -> Self {
        Self { stick: libm::round(tilt.clamp(-1.0, 1.0) * f64::from(FULL_TILT)) as i16, ..self }
    }

    /// The sideways steering, from -1 (left) to 1 (right).
    #[inline]
    pub fn axis(self) -> f64 {
        // Neither button, left, right, and both.
        const AXES: [f64; 4] = [0.0, -1.0, 1.0, 0.0];
        let held = self.buttons & (Self::LEFT.buttons | Self::RIGHT.buttons);
        if self.stick != 0 && held == 0 {
            return f64::from(self.stick) / f64::from(FULL_TILT);
        }
        AXES[usize::from(held)]
    }
}

impl BitOr for Input {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        let stick = if other.stick == 0 { self.stick } else { other.stick };
        Self { stick, ..self.with(other, true) }
    }
}

impl BitOrAssign for Input {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The names of the held buttons, then `stick=-0.5` if it is tilted.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut gap = "";
        for (name, _) in Self::BUTTONS.iter().filter(|(_, button)| self.holds(*button)) {
            write!(f, "{gap}{name}")?;
            gap = " ";
        }
        match self.stick {
            0 => Ok(()),
            stick => write!(f, "{gap}stick={}", f64::from(stick) / f64::from(FULL_TILT)),
        }
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Input({self})")
    }
}
