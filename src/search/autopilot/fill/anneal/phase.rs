//! Simulated annealing at one temperature, over the cycles that hold the body.

use super::tour::{Splice, Tour};
use crate::board::Rng;
use crate::search::autopilot::fill::value::{CellCosts, Geometry};
use crate::search::autopilot::model::{Node, NodeMap, Scene};

/// The inputs of a run, which do not change.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub scene: &'a Scene<'a>,
    pub food: Node,
    /// The body, head first.
    pub body: &'a [Node],
    /// The first step that may enter each cell.
    pub opens: &'a NodeMap<u32>,
    /// A cell whose two links must stay, so that the cycle's spare cell can take its place.
    pub swap_partner: Option<Node>,
}

impl Problem<'_> {
    /// How many cells of the body are still there when step `steps` eats. The head always counts,
    /// since every tour starts from it.
    fn staying(&self, steps: usize) -> usize {
        (self.scene.body.grown_len() + 1)
            .saturating_sub(steps)
            .clamp(1, self.body.len())
    }

    /// Whether the cells that stay for `steps` lie along `tour` as they do now, given that the
    /// first `known` do.
    pub fn holds_body(&self, tour: &Tour, steps: usize, known: usize) -> bool {
        (known..self.staying(steps)).all(|behind| tour.at(tour.len() - behind) == self.body[behind])
    }
}

/// A tour at one temperature.
pub struct Phase<'a> {
    problem: &'a Problem<'a>,
    costs: CellCosts,
    /// The cells of the body that may not be rewired. The rest will be gone before the snake eats,
    /// so the tour is free to use their cells otherwise.
    fixed: usize,
    /// The mean cost of a cell, which is subtracted so that the costs favour no length of route.
    usual_cost: f32,
    pub energy: f32,
}

impl<'a> Phase<'a> {
    /// A phase that frees the cells which are left within `steps`.
    pub fn new(
        problem: &'a Problem,
        geometry: &Geometry,
        costs: CellCosts,
        tour: &Tour,
        steps: usize,
    ) -> Self {
        let fixed = problem.staying(steps);
        let mut phase = Self {
            problem,
            costs,
            fixed,
            usual_cost: 0.0,
            energy: 0.0,
        };
        let length = tour.place(problem.food) as f32;
        phase.usual_cost = phase
            .energy_of(geometry, tour)
            .map_or(0.0, |energy| energy / length - 1.0);
        phase.energy = length;
        phase
    }

    /// Tries one random splice, and tells whether it changed the route.
    pub fn step(
        &mut self,
        geometry: &Geometry,
        tour: &mut Tour,
        temperature: f32,
        rng: &mut Rng,
    ) -> bool {
        let steps = tour.place(self.problem.food);
        let Some(splice) = self.propose(geometry, tour, steps, rng) else {
            return false;
        };
        let tolerance = temperature * exponential(rng);
        let new_steps = splice.new_place(steps);
        // A better shape seldom makes up for more than half of the added moves, so a much longer
        // route is refused before its cost is worked out.
        if (new_steps as f32 - steps as f32) / 2.0 > tolerance + 2.0 {
            return false;
        }
        tour.apply(splice);
        if *splice.span().start() > steps {
            return false;
        }
        if self.problem.holds_body(tour, new_steps, self.fixed)
            && let Some(energy) = self.energy_of(geometry, tour)
            && energy < self.energy + tolerance
        {
            self.energy = energy;
            self.fixed = self.fixed.max(self.problem.staying(new_steps));
            return true;
        }
        tour.undo(splice);
        false
    }

    /// The route's length plus the cost of its shape; `None` if it would run into a cell before the
    /// tail has left.
    fn energy_of(&self, geometry: &Geometry, tour: &Tour) -> Option<f32> {
        let mut energy = 0.0;
        for (&node, step) in tour.route(tour.place(self.problem.food)).iter().zip(1..) {
            if self.problem.opens[node] as usize > step {
                return None;
            }
            let is_earlier = |other| tour.place(other) < step;
            energy += 1.0 - self.usual_cost + self.costs.cost(geometry, node, is_earlier);
            if geometry.is_wrong_way(tour.at(step - 1), node) {
                energy += self.costs.wrong_way;
            }
        }
        Some(energy)
    }

    /// Picks two links that run side by side, where a loop can be pinched off, and two more where
    /// that loop can join the rest again.
    fn propose(
        &self,
        geometry: &Geometry,
        tour: &Tour,
        steps: usize,
        rng: &mut Rng,
    ) -> Option<Splice> {
        const TRIES_TO_REJOIN: usize = 4;

        let links = tour.len() + 1 - self.fixed;
        let is_kept = |place| Some(tour.at(place)) == self.problem.swap_partner;
        let is_removable = |link| link < links && !is_kept(link) && !is_kept(link + 1);
        // A quarter of the tries start on the route. The rest rewire the cycle anywhere, which
        // makes room for the route to change.
        let random = rng.next_u64();
        let on_route = random & 0b1100 == 0;
        let count = if on_route { steps + 1 } else { links };
        let one = pick(random, count.min(links));
        let (other, end) =
            tour.beside(geometry, [tour.at(one), tour.at(one + 1)], turns(random))?;
        if tour.at(other + 1) != end
            || !is_removable(one)
            || !is_removable(other)
            || one.abs_diff(other) < 2
        {
            return None;
        }
        let first = one.min(other) + 1;
        let last = one.max(other);

        (0..TRIES_TO_REJOIN).find_map(|_| {
            let random = rng.next_u64();
            let seam = first + pick(random, last + 1 - first);
            let after_seam = if seam == last { first } else { seam + 1 };
            let (target, end) = tour.beside(
                geometry,
                [tour.at(seam), tour.at(after_seam)],
                turns(random),
            )?;
            let closes_gap = target + 1 == first;
            let after_target = if closes_gap { last + 1 } else { target + 1 };
            let is_outside = !(first..=last).contains(&target);
            let is_new = !(closes_gap && seam == last);
            let is_free = is_outside && is_new && is_removable(target) && is_removable(seam);
            (is_free && tour.at(after_target) == end).then_some(Splice {
                first,
                last,
                seam,
                target,
            })
        })
    }
}

/// A number below `count`, from the high half of `random`.
fn pick(random: u64, count: usize) -> usize {
    (((random >> 32) * count as u64) >> 32) as usize
}

/// A left or a right turn, from a low bit of `random`.
fn turns(random: u64) -> usize {
    1 + (random & 2) as usize
}

/// Roughly `-ln` of a uniform number: the bits of a float are nearly its logarithm, and unlike `ln`
/// they are the same on every platform.
fn exponential(rng: &mut Rng) -> f32 {
    const BITS_PER_DOUBLING: f32 = (1 << 23) as f32;
    let uniform = ((rng.next_u64() >> 40) + 1) as f32 / (1 << 24) as f32;
    (1.0_f32.to_bits() - uniform.to_bits()) as f32 / BITS_PER_DOUBLING * std::f32::consts::LN_2
}
