//! The list of languages.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Hands the list to another macro. A new language is a line here, and its `.ftl` files.
///
/// A line has the name in the settings file, the code, the language's own name, and how it writes
/// numbers: the decimal mark, the thousands mark and what follows a percentage. The first is the
/// default.
#[doc(hidden)]
#[macro_export]
macro_rules! languages {
    ([$($then:tt)+], $with:tt) => {
        $($then)+! { $with
            Es "es" "Español" "," "\u{a0}" "\u{a0}%",
            En "en" "English" "." "," "%",
        }
    };
}

/// The calling crate's [`Locales`](super::Locales), from its `locales/CODE.ftl`. Given the starts of
/// other paths, it joins each `STARTCODE.ftl`.
#[macro_export]
macro_rules! locales {
    () => { $crate::locales!("locales/") };
    ($($prefix:literal),+) => { $crate::languages!([$crate::locales], [$($prefix)+]) };
    ($prefixes:tt $($lang:ident $code:literal $($rest:literal)+,)+) => {
        $crate::locale::Locales([$($crate::locales!(@join $code $prefixes)),+])
    };
    (@join $code:literal [$($prefix:literal)+]) => {
        concat!($(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $prefix, $code, ".ftl")),
            "\n"
        ),+)
    };
}

pub(super) struct Conventions {
    code: &'static str,
    name: &'static str,
    pub decimal_mark: &'static str,
    pub thousands_mark: &'static str,
    pub percent_sign: &'static str,
}

macro_rules! declare {
    (() $($lang:ident $code:literal $name:literal $decimal:literal $thousands:literal $percent:literal,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Lang {
            $($lang),+
        }

        impl Lang {
            pub const COUNT: usize = [$($code),+].len();
            pub const ALL: [Self; Self::COUNT] = [$(Self::$lang),+];

            pub(super) fn conventions(self) -> Conventions {
                match self {
                    $(Self::$lang => Conventions {
                        code: $code,
                        name: $name,
                        decimal_mark: $decimal,
                        thousands_mark: $thousands,
                        percent_sign: $percent,
                    }),+
                }
            }
        }
    };
}
languages!([declare], ());

impl Lang {
    pub fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    /// The language of a locale such as `en-GB` or `en_US.UTF-8`, or else the default one.
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        code.to_ascii_lowercase().parse().unwrap_or(Self::ALL[0])
    }

    pub fn code(self) -> &'static str {
        self.conventions().code
    }

    /// As its own speakers write it.
    pub fn name(self) -> &'static str {
        self.conventions().name
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Lang {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|lang| lang.code() == code);
        found.ok_or_else(|| format!("valid languages: {}", Self::ALL.map(Self::code).join(", ")))
    }
}
