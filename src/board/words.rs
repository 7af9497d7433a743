//! Enums whose values are written as words, such as `edges: wrap`.

/// Text that does not name a value of the type that it was parsed as.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("bad value `{}`; expected {expected}", found.escape_debug())]
pub struct ParseError {
    found: String,
    expected: String,
}

impl ParseError {
    pub(crate) fn new(found: &str, expected: &str) -> Self {
        Self {
            found: found.to_owned(),
            expected: expected.to_owned(),
        }
    }
}

/// Gives an enum `ALL`, `name`, `Display` and `FromStr` from one list of its words.
macro_rules! named_values {
    ($type:ident { $($value:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            /// Every value, in the order of its declaration.
            pub const ALL: &[Self] = &[$(Self::$value),+];

            /// The word for this value.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name),+
                }
            }

            /// The value that `word` names, in any letter case.
            pub(crate) fn named(word: &str) -> Option<Self> {
                let mut all = Self::ALL.iter().copied();
                all.find(|value| value.name().eq_ignore_ascii_case(word))
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::board::ParseError;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                Self::named(word).ok_or_else(|| Self::Err::new(word, &[$($name),+].join(" or ")))
            }
        }
    };
}
pub(crate) use named_values;
