//! The macros that turn one declaration of a setting into its field, its setter and its key.

/// Declares a table of settings. A line reads
/// `name(setter's argument): field type = default; unit, accepted range`,
/// with `horizontal` at the end where a value in tiles counts tile widths.
macro_rules! table {
    (
        $(#[doc = $table_doc:literal])+
        $table:ident $(in $place:ident)? {$(
            $(#[doc = $doc:literal])+
            $name:ident($argument:ty): $type:ty = $default:expr; $unit:ident, $range:expr
            $(, $horizontal:ident)?;
        )+}
        $(tables {$($(#[doc = $child_doc:literal])+ $child:ident: $child_type:ident;)+})?
    ) => {
        $(#[doc = $table_doc])+
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct $table {
            $($(#[doc = $doc])+ pub $name: $type,)+
            $($($(#[doc = $child_doc])+ pub $child: $child_type,)+)?
        }

        impl $table {
            /// Every key at its default.
            pub const fn new() -> Self {
                Self { $($name: $default,)+ $($($child: $child_type::new(),)+)? }
            }

            $(
                $(#[doc = $doc])+
                #[must_use]
                pub fn $name(self, $name: $argument) -> Self {
                    let mut table = self;
                    table.$name = $name.into();
                    table
                }
            )+

            $($(
                $(#[doc = $child_doc])+
                #[must_use]
                pub fn $child(self, $child: $child_type) -> Self {
                    Self { $child, ..self }
                }
            )+)?

            const KEYS: &[Key] = keys!([$($place)?] $(
                $name, $type, $default, $unit, $range, [$($doc)+], [$($horizontal)?];
            )+);
        }

        impl Default for $table {
            fn default() -> Self {
                Self::new()
            }
        }

        $(pub(super) const KEYS: &[&[Key]] = &[$table::KEYS, $($child_type::KEYS),+];)?
    };
}

macro_rules! keys {
    ($place:tt $($name:ident, $type:ty, $default:expr, $unit:ident, $range:expr, $doc:tt, $horizontal:tt;)+) => {
        &[$(keys!(@one $place $name, $type, $default, $unit, $range, $doc, $horizontal)),+]
    };
    (@one [$($place:ident)?] $name:ident, $type:ty, $default:expr, $unit:ident, $range:expr,
        [$($doc:literal)+], [$($horizontal:ident)?]) => {
        Key {
            name: concat!($(stringify!($place), ".",)? stringify!($name)),
            description: concat!($($doc),+),
            unit: Unit::$unit,
            is_horizontal: !stringify!($($horizontal)?).is_empty(),
            range: $range,
            choices: <$type as Field>::CHOICES,
            get: |settings| settings$(.$place)?.$name.to_value(),
            set: |settings, value| {
                settings$(.$place)?.$name = Field::from_value(value)?;
                Some(())
            },
            reset: |settings| settings$(.$place)?.$name = $default,
        }
    };
}

/// Gives the variants of an enum the words that they have in a file.
macro_rules! choices {
    ($type:ident { $($variant:ident = $word:literal),+ }) => {
        impl Field for $type {
            const CHOICES: &'static [&'static str] = &[$($word),+];

            fn to_value(self) -> Option<Value<'static>> {
                Some(Value::Choice(match self { $(Self::$variant => $word),+ }))
            }

            fn from_value(value: Value) -> Option<Self> {
                match value {
                    $(Value::Choice($word) => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }
    };
}

pub(super) use {choices, keys, table};
