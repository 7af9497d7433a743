//! Union-find: which things have been joined so far.

/// The numbers below some count, in sets that can be joined.
pub struct UnionFind {
    parent: Vec<u32>,
}

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self {
            parent: (0..).take(count).collect(),
        }
    }

    /// The member that stands for the set of `member`.
    pub fn find(&mut self, mut member: usize) -> usize {
        while self.parent[member] as usize != member {
            self.parent[member] = self.parent[self.parent[member] as usize];
            member = self.parent[member] as usize;
        }
        member
    }

    /// Joins two sets, and tells whether they were apart.
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let one = self.find(one);
        let other = self.find(other);
        self.parent[one.max(other)] = one.min(other) as u32;
        one != other
    }
}
