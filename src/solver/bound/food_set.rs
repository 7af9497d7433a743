//! A small set of food.

use std::ops::{BitAnd, Range};

/// A set of indices into the survey's list of food, one bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct FoodSet(u128);

impl FoodSet {
    pub const CAPACITY: usize = u128::BITS as usize;

    pub fn of(food: Range<u32>) -> Self {
        Self(!u128::MAX.unbounded_shl(food.end) & u128::MAX.unbounded_shl(food.start))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn without(self, food: usize) -> Self {
        Self(self.0 & !(1 << food))
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let food = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(food)
        })
    }
}

impl BitAnd for FoodSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
