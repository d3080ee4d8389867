//! Small vectors of our own, so that no other library's version is part of the API.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

macro_rules! vector {
    ($(#[$doc:meta])* $name:ident, $mint:ident, [$($axis:ident),+; $count:literal]) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub struct $name {
            $(
                #[doc = concat!("The ", stringify!($axis), " component.")]
                pub $axis: f64,
            )+
        }

        impl $name {
            /// Every component zero.
            pub const ZERO: Self = Self { $($axis: 0.0),+ };

            /// A vector of these components.
            pub const fn new($($axis: f64),+) -> Self {
                Self { $($axis),+ }
            }

            /// The dot product.
            pub fn dot(self, other: Self) -> f64 {
                0.0 $(+ self.$axis * other.$axis)+
            }

            /// The Euclidean length.
            pub fn length(self) -> f64 {
                libm::sqrt(self.dot(self))
            }

            /// Whether no component is infinite or NaN.
            pub fn is_finite(self) -> bool {
                $(self.$axis.is_finite())&&+
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self { $($axis: self.$axis + other.$axis),+ }
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self { $($axis: self.$axis - other.$axis),+ }
            }
        }

        impl Mul<f64> for $name {
            type Output = Self;
            fn mul(self, factor: f64) -> Self {
                Self { $($axis: self.$axis * factor),+ }
            }
        }

        impl Div<f64> for $name {
            type Output = Self;
            fn div(self, divisor: f64) -> Self {
                Self { $($axis: self.$axis / divisor),+ }
            }
        }

        impl Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self { $($axis: -self.$axis),+ }
            }
        }

        impl From<[f64; $count]> for $name {
            fn from([$($axis),+]: [f64; $count]) -> Self {
                Self { $($axis),+ }
            }
        }

        impl From<$name> for [f64; $count] {
            fn from(vector: $name) -> Self {
                [$(vector.$axis),+]
            }
        }

        #[cfg(feature = "mint")]
        impl<T: Into<f64>> From<mint::$mint<T>> for $name {
            fn from(vector: mint::$mint<T>) -> Self {
                Self { $($axis: vector.$axis.into()),+ }
            }
        }

        #[cfg(feature = "mint")]
        impl From<$name> for mint::$mint<f64> {
            fn from(vector: $name) -> Self {
                Self { $($axis: vector.$axis),+ }
            }
        }
    };
}

vector!(
    /// A point or a direction in a plane.
    Vec2, Vector2, [x, y; 2]
);
vector!(
    /// A point or a direction in space.
    Vec3, Vector3, [x, y, z; 3]
);
