//! The graph of a puzzle's states, which the engine works out as a search asks for it.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use crate::search::budget::Budget;
use crate::search::solver::Limit;
use crate::{Direction, Effect, Game, Level, Position, Status};

/// With the searches' own lists, this many states take about 300 MB.
pub(super) const MAX_STATES: usize = 1_800_000;

/// There is room for this many states from the start, so that a small search never has to rehash.
const RESERVED_STATES: usize = 1024;

/// The work of storing a state, beyond that of the move that leads to it.
const STORING_WORK: usize = 16;

/// The longest snake whose moves fit into [`StateBits::body`].
const LONGEST_SNAKE: usize = 64;

/// A state's number, in the order of discovery.
pub(super) type Id = u32;

/// All that tells two states of one puzzle apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct StateBits {
    /// The moves that laid the body, two bits each, with the latest lowest. A 1 bit above them
    /// marks the tail.
    body: u128,
    /// A bit for each meal that has been taken, by its index in [`States::meals`].
    eaten: u64,
    head: (u16, u16),
}

struct State {
    bits: StateBits,
    /// The state and the move by which it was first reached, and the length of that path.
    parent: Id,
    direction: Direction,
    depth: u32,
    is_won: bool,
    exits_are_open: bool,
    /// Where the moves that do not kill lead, once that has been asked. The rest is `NOWHERE`.
    successors: Option<[Id; 4]>,
    /// The last search that visited it.
    visitor: u32,
}

const NOWHERE: Id = Id::MAX;

/// The states found so far, and one game that is moved from state to state.
pub(super) struct States {
    game: Game,
    current: Id,
    states: Vec<State>,
    ids: WordMap<StateBits, Id>,
    /// The cells of the food that has been eaten, and of the exits that have won, in any state.
    meals: Vec<Position>,
    has_pieces: bool,
    capacity: usize,
    searches: u32,
    /// Space for a path, kept to save an allocation for each state.
    path: Vec<Direction>,
}

impl States {
    pub const START: Id = 0;

    /// Starts where `game` stands, and will hold up to `capacity` states.
    pub fn new(game: &Game, capacity: usize) -> Self {
        let level = game.level();
        let mut states = Self {
            game: game.clone(),
            current: Self::START,
            states: Vec::with_capacity(RESERVED_STATES),
            ids: HashMap::with_capacity_and_hasher(RESERVED_STATES, BuildHasherDefault::new()),
            meals: Vec::new(),
            has_pieces: !level.body().is_empty() || level.board().has_pieces(),
            capacity,
            searches: 0,
            path: Vec::new(),
        };
        states.store(body_bits(game), 0, Direction::Up);
        states
    }

    pub fn level(&self) -> &Level {
        self.game.level()
    }

    /// Whether the level has a drawn body, an exit, a plate or a gate.
    pub fn has_pieces(&self) -> bool {
        self.has_pieces
    }

    /// The states found so far, in the order of discovery.
    pub fn ids(&self) -> Range<Id> {
        0..self.states.len() as Id
    }

    /// The length of the path by which a state was first reached.
    pub fn depth(&self, id: Id) -> usize {
        self.state(id).depth as usize
    }

    /// The moves of that path.
    pub fn moves_to(&self, mut id: Id) -> Vec<Direction> {
        let mut moves = Vec::new();
        while id != Self::START {
            moves.push(self.state(id).direction);
            id = self.state(id).parent;
        }
        moves.reverse();
        moves
    }

    /// The states on that path, from the start on.
    pub fn path_to(&self, mut id: Id) -> Vec<Id> {
        let mut path = vec![id];
        while id != Self::START {
            id = self.state(id).parent;
            path.push(id);
        }
        path.reverse();
        path
    }

    pub fn exits_are_open(&self, id: Id) -> bool {
        self.state(id).exits_are_open
    }

    pub fn is_won(&self, id: Id) -> bool {
        self.state(id).is_won
    }

    /// A bit for each food that has been eaten since the start, and for the exit that has won.
    pub fn eaten(&self, id: Id) -> u64 {
        self.state(id).bits.eaten
    }

    pub fn head(&self, id: Id) -> Position {
        let (row, col) = self.state(id).bits.head;
        Position::new(row.into(), col.into())
    }

    /// A number for [`Self::visit`] that no search has used.
    pub fn new_search(&mut self) -> u32 {
        self.searches += 1;
        self.searches
    }

    /// Marks a state, and says whether it is new to `search`. Only the last mark is kept.
    pub fn visit(&mut self, id: Id, search: u32) -> bool {
        std::mem::replace(&mut self.states[id as usize].visitor, search) != search
    }

    /// The state after each move that does not kill. Two moves may lead to the same one.
    #[inline]
    pub fn successors(
        &mut self,
        id: Id,
        budget: &mut Budget,
    ) -> Result<impl Iterator<Item = Id> + use<>, Limit> {
        budget.spend(2)?;
        let successors = match self.state(id).successors {
            Some(known) => known,
            None => self.expand(id, budget)?,
        };
        Ok(successors.into_iter().filter(|&next| next != NOWHERE))
    }

    /// The same for a state whose successors have been worked out. Any other state has none.
    pub fn known_successors(&self, id: Id) -> impl Iterator<Item = Id> + use<> {
        let successors = self.state(id).successors.unwrap_or([NOWHERE; 4]);
        successors.into_iter().filter(|&next| next != NOWHERE)
    }

    /// Finds every state that the puzzle has.
    pub fn expand_all(&mut self, budget: &mut Budget) -> Result<(), Limit> {
        // Depth first, the game seldom has far to go from one state to the next.
        let is_unexpanded = |&id: &Id| self.state(id).successors.is_none();
        let mut pending: Vec<Id> = self.ids().filter(is_unexpanded).collect();
        while let Some(id) = pending.pop() {
            let known = self.ids().end;
            self.expand(id, budget)?;
            pending.extend(known..self.ids().end);
        }
        Ok(())
    }

    fn state(&self, id: Id) -> &State {
        &self.states[id as usize]
    }

    fn expand(&mut self, id: Id, budget: &mut Budget) -> Result<[Id; 4], Limit> {
        self.go_to(id, budget)?;
        if self.states.len() >= self.capacity || self.game.length() >= LONGEST_SNAKE {
            return Err(Limit::Memory);
        }
        let StateBits { body, eaten, .. } = self.state(id).bits;
        let mut successors = [NOWHERE; 4];
        for (direction, successor) in Direction::ALL.into_iter().zip(&mut successors) {
            let effect = self.game.effect_of(direction);
            if matches!(effect, None | Some(Effect::Die(_))) {
                continue;
            }
            budget.count_position()?;
            budget.spend(STORING_WORK)?;
            let status = self.game.go_ahead(direction);
            let tail_mark = 1 << (2 * (self.game.length() - 1));
            let body = (body << 2 | direction as u128) & (tail_mark - 1) | tail_mark;
            let meal = if effect == Some(Effect::Eat) || status == Status::Won {
                self.bit_of_meal()?
            } else {
                0
            };
            *successor = self.store(body, eaten | meal, direction);
            self.game.undo().map_err(|_| Limit::Moves)?;
        }
        self.states[id as usize].successors = Some(successors);
        Ok(successors)
    }

    /// The bit for the meal that the game's last move took. There are bits for 64 meals.
    fn bit_of_meal(&mut self) -> Result<u64, Limit> {
        let head = self.game.head();
        let index = match self.meals.iter().position(|&meal| meal == head) {
            Some(index) => index,
            None => {
                self.meals.push(head);
                self.meals.len() - 1
            }
        };
        1_u64.checked_shl(index as u32).ok_or(Limit::TooMuchFood)
    }

    /// The number of the game's state, which is one move on from `self.current`.
    fn store(&mut self, body: u128, eaten: u64, direction: Direction) -> Id {
        let head = self.game.head();
        let head = (head.row as u16, head.col as u16);
        let bits = StateBits { body, eaten, head };
        *self.ids.entry(bits).or_insert_with(|| {
            let parent = self.states.get(self.current as usize);
            self.states.push(State {
                bits,
                parent: self.current,
                direction,
                depth: parent.map_or(0, |parent| parent.depth + 1),
                is_won: self.game.status() == Status::Won,
                exits_are_open: self.game.exits_are_open(),
                successors: None,
                visitor: 0,
            });
            self.states.len() as Id - 1
        })
    }

    /// Undoes moves back to the last state that the two paths share, and plays on from there.
    fn go_to(&mut self, target: Id, budget: &mut Budget) -> Result<(), Limit> {
        let mut ancestor = target;
        while self.current != ancestor {
            if self.state(self.current).depth >= self.state(ancestor).depth {
                self.game.undo().map_err(|_| Limit::Moves)?;
                self.current = self.state(self.current).parent;
            } else {
                self.path.push(self.state(ancestor).direction);
                ancestor = self.state(ancestor).parent;
            }
        }
        let work = 4 * self.path.len();
        while let Some(direction) = self.path.pop() {
            self.game.go_ahead(direction);
        }
        self.current = target;
        Ok(budget.spend(work)?)
    }
}

/// The [`StateBits::body`] of `game`. It is wrong for a snake that is too long to be expanded.
fn body_bits(game: &Game) -> u128 {
    let snake: Vec<_> = game.snake().take(LONGEST_SNAKE).collect();
    let mut bits = 1;
    for pair in snake.windows(2).rev() {
        let direction = game
            .board()
            .direction_between(pair[1], pair[0], game.rules().edges);
        bits = bits << 2 | direction.map_or(0, |direction| direction as u128);
    }
    bits
}

/// A map whose keys are a few words long.
pub(super) type WordMap<K, V> = HashMap<K, V, BuildHasherDefault<WordHasher>>;

/// A multiplicative hash. The standard one takes most of a search's time on keys this short.
#[derive(Default)]
pub(super) struct WordHasher(u64);

impl Hasher for WordHasher {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            let mixed = (self.0 ^ u64::from_le_bytes(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            self.0 = mixed ^ mixed >> 32;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
