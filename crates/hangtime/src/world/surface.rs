//! What a block does to a body that touches it.

/// What a block does to a body that stands on it, or touches its side.
///
/// ```
/// # use hangtime::Surface;
/// let ice = Surface::new().friction(0.98).traction(0.2);
/// let belt = Surface::new().conveyor(-60.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// The share of speed kept each 1/60 s, from 0 to 1, in place of the profile's way of
    /// stopping: about 0.98 for ice and 0.7 for sand.
    pub friction: Option<f64>,
    /// Multiplies the profile's acceleration. 1 unless set.
    pub traction: f64,
    /// The speed at which it carries a body to the right, in px/s.
    pub conveyor: f64,
    /// The height to which it throws a body, in px. 0 for no spring.
    pub spring: f64,
    /// Whether its sides give no wall slide and no wall jump.
    pub is_smooth: bool,
}

impl Surface {
    /// Plain ground.
    pub const fn new() -> Self {
        Self { friction: None, traction: 1.0, conveyor: 0.0, spring: 0.0, is_smooth: false }
    }

    /// Sets [`friction`](Self#structfield.friction).
    #[must_use]
    pub const fn friction(self, kept_per_frame: f64) -> Self {
        Self { friction: Some(kept_per_frame), ..self }
    }

    /// Sets [`traction`](Self#structfield.traction).
    #[must_use]
    pub const fn traction(self, traction: f64) -> Self {
        Self { traction, ..self }
    }

    /// Sets [`conveyor`](Self#structfield.conveyor).
    #[must_use]
    pub const fn conveyor(self, speed: f64) -> Self {
        Self { conveyor: speed, ..self }
    }

    /// Sets [`spring`](Self#structfield.spring).
    #[must_use]
    pub const fn spring(self, height: f64) -> Self {
        Self { spring: height, ..self }
    }

    /// Sets [`is_smooth`](Self#structfield.is_smooth).
    #[must_use]
    pub const fn smooth(self, is_smooth: bool) -> Self {
        Self { is_smooth, ..self }
    }

    pub(crate) fn is_valid(&self) -> bool {
        self.friction.is_none_or(|kept| (0.0..=1.0).contains(&kept))
            && (0.0..=1e3).contains(&self.traction)
            && (-1e7..=1e7).contains(&self.conveyor)
            && (0.0..=1e6).contains(&self.spring)
    }
}

impl Default for Surface {
    fn default() -> Self {
        Self::new()
    }
}
