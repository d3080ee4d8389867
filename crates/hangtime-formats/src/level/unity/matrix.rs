//! Transforms in three dimensions. A 2D game uses the third too: half a turn about y mirrors a
//! thing.

use hangtime::Vec2;

use super::yaml::Value;

/// An affine map, by rows. The last column is the shift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Matrix([[f64; 4]; 3]);

impl Matrix {
    pub const IDENTITY: Self = Self::shift(Vec2::ZERO);

    pub const fn shift(by: Vec2) -> Self {
        Self([[1.0, 0.0, 0.0, by.x], [0.0, 1.0, 0.0, by.y], [0.0, 0.0, 1.0, 0.0]])
    }

    /// A transform's scale, then its rotation, then its `position`.
    pub fn of_transform(transform: &Value, position: &Value) -> Self {
        let part = |of: &Value, name, default| of.get(name).number().unwrap_or(default);
        let (rotation, scale) = (transform.get("m_LocalRotation"), transform.get("m_LocalScale"));
        let [x, y, z] = ["x", "y", "z"].map(|axis| part(rotation, axis, 0.0));
        let mut rows = rotation_rows([x, y, z, part(rotation, "w", 1.0)]);
        let scale = ["x", "y", "z"].map(|axis| part(scale, axis, 1.0));
        for (row, axis) in rows.iter_mut().zip(["x", "y", "z"]) {
            row.iter_mut().zip(scale).for_each(|(entry, scale)| *entry *= scale);
            row[3] = part(position, axis, 0.0);
        }
        Self(rows)
    }

    /// A matrix as it is saved, in the fields `e00` to `e33`.
    pub fn saved(fields: &Value) -> Self {
        let mut rows = Self::IDENTITY.0;
        for (row, entries) in rows.iter_mut().enumerate() {
            for (column, entry) in entries.iter_mut().enumerate() {
                *entry = fields.get(&format!("e{row}{column}")).number().map_or(*entry, exact);
            }
        }
        Self(rows)
    }

    /// `inner`, then this.
    pub fn around(self, inner: Self) -> Self {
        Self(self.0.map(|row| {
            let mut entries = [0.0, 0.0, 0.0, row[3]];
            for (column, entry) in entries.iter_mut().enumerate() {
                *entry += (0..3).map(|axis| row[axis] * inner.0[axis][column]).sum::<f64>();
            }
            entries
        }))
    }

    /// Where a point of the plane goes, seen along z.
    pub fn apply(self, point: Vec2) -> Vec2 {
        self.along(point) + Vec2::new(self.0[0][3], self.0[1][3])
    }

    /// Where a direction goes, which no shift changes.
    pub fn along(self, direction: Vec2) -> Vec2 {
        let [x, y, _] = self.0.map(|row| row[0] * direction.x + row[1] * direction.y);
        Vec2::new(x, y)
    }

    /// The same without its stretching.
    pub fn unscaled(self) -> Self {
        let scale = self.scale();
        Self(self.0.map(|[x, y, z, shift]| [x / scale.x, y / scale.y, z, shift]))
    }

    /// How much it stretches x and y.
    pub fn scale(self) -> Vec2 {
        let stretch = |x, y| self.along(Vec2::new(x, y)).length();
        Vec2::new(stretch(1.0, 0.0), stretch(0.0, 1.0))
    }
}

/// The rotation of a quaternion, which need not be of unit length.
fn rotation_rows([x, y, z, w]: [f64; 4]) -> [[f64; 4]; 3] {
    let norm = x * x + y * y + z * z + w * w;
    let two = if norm > 0.0 { 2.0 / norm } else { 0.0 };
    let rows = [
        [1.0 - two * (y * y + z * z), two * (x * y - z * w), two * (x * z + y * w), 0.0],
        [two * (x * y + z * w), 1.0 - two * (x * x + z * z), two * (y * z - x * w), 0.0],
        [two * (x * z - y * w), two * (y * z + x * w), 1.0 - two * (x * x + y * y), 0.0],
    ];
    rows.map(|row| row.map(exact))
}

/// Unity saves single precision, in which a quarter turn is off by a hair. A box must stay a box.
fn exact(entry: f64) -> f64 {
    if (entry - entry.round()).abs() < 1e-5 { entry.round() } else { entry }
}
