//! A set of food, small enough to copy.

use std::ops::Range;

const WORDS: usize = 8;

/// A set of indices into the food map's list of food, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct FoodSet([u64; WORDS]);

impl FoodSet {
    pub const CAPACITY: usize = WORDS * 64;

    /// The first `count` foods.
    pub fn all(count: usize) -> Self {
        let mut set = Self::default();
        for food in 0..count {
            set.0[food / 64] |= 1 << (food % 64);
        }
        set
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn without(mut self, food: usize) -> Self {
        self.0[food / 64] &= !(1 << (food % 64));
        self
    }

    /// The part of this set that lies in `range`.
    pub fn within(mut self, range: &Range<u32>) -> Self {
        for (first, word) in (0..).step_by(64).zip(&mut self.0) {
            let from = |food: u32| u64::MAX.unbounded_shl(food.saturating_sub(first));
            *word &= from(range.start) & !from(range.end);
        }
        self
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |index| {
            let mut word = self.0[index];
            std::iter::from_fn(move || {
                if word == 0 {
                    return None;
                }
                let bit = word.trailing_zeros() as usize;
                word &= word - 1;
                Some(index * 64 + bit)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::FoodSet;

    #[test]
    fn ranges_cross_the_borders_between_words() {
        let set = FoodSet::all(FoodSet::CAPACITY).without(64);
        assert!(set.within(&(62..67)).iter().eq([62, 63, 65, 66]));
        assert_eq!(set.within(&(60..512)).len(), 451);
    }
}
