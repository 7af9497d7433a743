//! Random edits, held against copies of the draft that were taken along the way.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snake::{Direction, Game, Level};

use super::*;

const LEVEL: &str = "> > v _ P\n^ @ < G E\n^ $ X _ _\nlength: 12\nnote: One.\nnote: Two.\npar: 9";

fn draft() -> Draft {
    let level: Level = LEVEL.parse().unwrap();
    Draft::new(level.to_builder(), ParSource::Solver)
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let axis = || prop::sample::select(&[Axis::Row, Axis::Column]);
    let cell = prop::sample::select(&[
        Cell::Empty,
        Cell::Snake,
        Cell::Food,
        Cell::Wall,
        Cell::Exit,
        Cell::Plate,
        Cell::Gate,
    ]);
    let transform = prop_oneof![
        axis().prop_map(Transform::Mirror),
        Just(Transform::RotateLeft),
        Just(Transform::RotateRight),
        prop::sample::select(&Direction::ALL).prop_map(Transform::Shift),
    ];
    let reshape = prop_oneof![
        (axis(), 0..5_usize).prop_map(|(axis, index)| Reshape::Insert(axis, index)),
        (axis(), 0..5_usize).prop_map(|(axis, index)| Reshape::Remove(axis, index)),
        transform.prop_map(Reshape::Transform),
    ];
    let option = prop::sample::select(&[
        (Key::Length, "2"),
        (Key::Food, "respawn"),
        (Key::Edges, "wrap"),
        (Key::Par, "3"),
        (Key::Note, ""),
    ]);
    let other: Level = "@ $".parse().unwrap();
    prop_oneof![
        4 => (0..5_usize, 0..5_usize, cell)
            .prop_map(|(row, col, cell)| Edit::Paint(Position::new(row, col), cell)),
        6 => reshape.prop_map(Edit::Reshape),
        2 => option.prop_map(|(key, text)| Edit::Set(key, text.to_owned())),
        1 => Just(Edit::Body(Vec::new())),
        1 => Just(Edit::Replace(Box::new(other.to_builder()), ParSource::Author)),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn undo_and_redo_pass_through_the_same_drafts(edits in prop::collection::vec(any_edit(), 0..20)) {
        let copy = |draft: &Draft| (draft.level.clone(), draft.origins.clone());
        let mut draft = draft();
        let mut copies = vec![copy(&draft)];
        for edit in edits {
            if let Ok(true) = draft.edit(edit, Step::New) {
                copies.push(copy(&draft));
            }
            prop_assert_eq!(draft.origins.rows().len(), draft.level.board().rows());
        }
        for earlier in copies.iter().rev().skip(1) {
            prop_assert!(draft.undo().unwrap());
            prop_assert_eq!(&copy(&draft), earlier);
        }
        for later in &copies[1..] {
            prop_assert!(draft.redo().unwrap());
            prop_assert_eq!(&copy(&draft), later);
        }
    }
}

#[test]
fn a_row_keeps_its_origin_through_two_quarter_turns() {
    for turn in [Transform::RotateLeft, Transform::RotateRight] {
        let mut draft = draft();
        let turn = Edit::Reshape(Reshape::Transform(turn));
        draft.edit(turn.clone(), Step::New).unwrap();
        assert_eq!(draft.origins.rows(), [None; 5]);
        draft.edit(turn, Step::New).unwrap();
        assert_eq!(draft.origins.rows(), [Some(2), Some(1), Some(0)]);
        assert_eq!(Game::new(&draft.level.build().unwrap()).length(), 7);
    }
}
