//! Each planner proposes only sound plans, so that the check costs no moves.

use super::*;
use crate::search::autopilot::cover;
use crate::search::autopilot::fill::{Annealer, Streets};
use crate::search::autopilot::model::{Cycle, Scene};
use crate::search::autopilot::planner::follow;
use crate::search::autopilot::safety::{Plan, Refuge, approve};

/// Plays `game` to the end with no planner but `plan`, which must never fail.
fn play_with(game: &mut Game, graph: &Graph, mut plan: impl FnMut(&Scene, &Cycle) -> Option<Plan>) {
    let start = Scene::of(&Sight::of(game), graph);
    let cycle = cover::complete(graph, &start.body, &mut Budget::unlimited());
    let mut refuge = cycle.unwrap().map(Refuge::from);
    while game.status() == Status::Playing {
        let mut scene = Scene::of(&Sight::of(game), graph);
        scene.hunger = usize::MAX;
        let plan = plan(&scene, &refuge.as_ref().unwrap().cycle).expect("a plan");
        for node in approve(&scene, plan, &mut refuge).expect("a sound plan") {
            game.go_ahead(graph.direction(graph.node(game.head()), node).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_streets_alone_win(
        rows in 2..5_usize,
        cols in 2..5_usize,
        foods in 0..3_usize,
        rules in any_rules(),
        seed: u64,
    ) {
        let mut cells = vec!["0".repeat(2 * cols); 2 * rows];
        cells[0].replace_range(..foods, &"2".repeat(foods));
        cells[1].replace_range(..1, "1");
        let length = rules.length.min((4 * rows * cols) as u32);
        let rules = Rules { edges: Edges::Solid, length, ..rules };
        let level = level(&cells.join(" "), "").with_rules(rules);
        let mut game = Game::new(&level.unwrap().with_seed(seed).unwrap());
        let graph = graph_of(&game);
        let mut streets = Streets::new(&graph).unwrap();
        play_with(&mut game, &graph, |scene, _| streets.plan(scene));
        prop_assert_eq!(game.status(), Status::Won);
    }

    #[test]
    fn annealing_alone_wins_and_so_do_shortcuts(level in any_level(6, 0)) {
        let game = Game::new(&level);
        let graph = graph_of(&game);
        prop_assume!(graph.rows().min(graph.cols()) > 1 && graph.area().is_multiple_of(2));
        let mut annealed = game.clone();
        let mut cut_short = game;
        let mut annealer = Annealer::new(&graph).unwrap();
        play_with(&mut annealed, &graph, |scene, cycle| annealer.plan(scene, cycle));
        play_with(&mut cut_short, &graph, follow::shortcut);
        prop_assert_eq!([annealed.status(), cut_short.status()], [Status::Won; 2]);
    }
}
