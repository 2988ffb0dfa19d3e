//! Numbers, as a language writes them.

use std::fmt::Display;

use super::Lang;

impl Lang {
    /// With its thousands marked.
    pub fn integer(self, number: impl Into<u64>) -> String {
        let mut digits = number.into().to_string();
        for place in (1..digits.len()).rev().skip(2).step_by(3) {
            digits.insert_str(place, self.conventions().thousands_mark);
        }
        digits
    }

    /// With the decimals that `number` displays, as in `format_args!("{metres:.1}")`.
    pub fn decimal(self, number: impl Display) -> String {
        number.to_string().replace('.', self.conventions().decimal_mark)
    }

    /// `number` is out of 100.
    pub fn percent(self, number: impl Display) -> String {
        self.decimal(number) + self.conventions().percent_sign
    }
}
