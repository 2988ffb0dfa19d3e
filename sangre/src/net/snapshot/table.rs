//! Rows of 16-bit words, sent as their differences from rows that the guest already has.

/// One bit of a mask is left to say that the row is there.
pub const WORDS: usize = 15;

pub type PackedRow = [u16; WORDS];

/// Sorted by key, with no key twice.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct RowTable(Vec<(u16, PackedRow)>);

/// The first words of a row; the rest are 0. Those that change most should come first.
pub fn row<const N: usize>(words: [u16; N]) -> PackedRow {
    const { assert!(N <= WORDS) };
    std::array::from_fn(|place| words.get(place).copied().unwrap_or(0))
}

impl FromIterator<(u16, PackedRow)> for RowTable {
    fn from_iter<I: IntoIterator<Item = (u16, PackedRow)>>(rows: I) -> Self {
        let mut rows: Vec<_> = rows.into_iter().collect();
        rows.sort_by_key(|row| row.0);
        rows.dedup_by_key(|row| row.0);
        Self(rows)
    }
}

impl RowTable {
    pub fn rows(&self) -> &[(u16, PackedRow)] {
        &self.0
    }

    /// Writes how many rows differ from `base`. Each follows as the step from the key before, a
    /// mask of the words that changed (0 for a row that went), and each one's change.
    pub fn write(&self, base: &Self, out: &mut Vec<u16>) {
        let start = out.len();
        out.push(0);
        let (mut old, mut new, mut last) = (base.0.iter().peekable(), self.0.iter().peekable(), 0);
        while let Some(key) = [old.peek(), new.peek()].into_iter().flatten().map(|row| row.0).min()
        {
            let [was, is] = [&mut old, &mut new].map(|rows| rows.next_if(|row| row.0 == key));
            if was == is {
                continue;
            }
            out[start] += 1;
            out.extend([key - std::mem::replace(&mut last, key), u16::from(is.is_some())]);
            let (Some((_, is)), mask) = (is, out.len() - 1) else { continue };
            for (place, (&is, was)) in is.iter().zip(was.map_or([0; WORDS], |it| it.1)).enumerate()
            {
                if is != was {
                    out[mask] |= 2 << place;
                    out.push(zigzag(is.wrapping_sub(was)));
                }
            }
        }
    }

    /// `None` if the words run out, or make no table of at most `most` rows.
    pub fn read(base: &Self, most: usize, words: &mut impl Iterator<Item = u16>) -> Option<Self> {
        let (mut rows, mut old, mut key) = (Vec::new(), base.0.iter().copied().peekable(), 0u16);
        for change in 0..words.next()? {
            key = key.checked_add(words.next().filter(|&step| step > 0 || change == 0)?)?;
            rows.extend(std::iter::from_fn(|| old.next_if(|row| row.0 < key)));
            let mut row = old.next_if(|row| row.0 == key).map_or([0; WORDS], |row| row.1);
            let mask = words.next()?;
            for (_, word) in row.iter_mut().enumerate().filter(|(place, _)| mask & 2 << place != 0)
            {
                *word = word.wrapping_add(unzigzag(words.next()?));
            }
            rows.extend((mask != 0).then_some((key, row)));
        }
        rows.extend(old);
        (rows.len() <= most).then_some(Self(rows))
    }
}

/// Small steps either way become small numbers, which postcard writes in one byte.
pub fn zigzag(step: u16) -> u16 {
    (step << 1) ^ ((step as i16 >> 15) as u16)
}

pub fn unzigzag(word: u16) -> u16 {
    (word >> 1) ^ (word & 1).wrapping_neg()
}
