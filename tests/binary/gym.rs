//! The Gymnasium environment of `examples/snake_env.py`.

use std::env;
use std::path::Path;
use std::process::Command;

use crate::piped_pieces::GATED;
use crate::sandbox::{Ran, SNAKE, Sandbox, pass_over};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");

/// Like [`crate::sandbox::is_installed`], this fails under CI if the answer is no.
pub fn has_gymnasium() -> bool {
    let import = Command::new("python3")
        .args(["-c", "import gymnasium"])
        .output();
    let has_gymnasium = import.is_ok_and(|import| import.status.success());
    if !has_gymnasium {
        pass_over("python3 cannot import gymnasium");
    }
    has_gymnasium
}

/// Runs a Python `program`, in which `make(ARGUMENT...)` makes an environment, and the file
/// `gated` is a level. A warning from Gymnasium is an error.
fn passes(program: &str) {
    if !has_gymnasium() {
        return;
    }
    let program = format!(
        "import gymnasium as gym\n\
         def make(*arguments): return gym.make('snake_env:Snake-v0', arguments=arguments)\n\
         {program}"
    );
    let mut folders = vec![Path::new(SNAKE).with_file_name("")];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let sandbox = Sandbox::with("gated", GATED);
    let mut python = sandbox.program(
        "python3",
        ["-B", "-W", "error::UserWarning", "-c", &program],
    );
    python.env("PATH", env::join_paths(folders).unwrap());
    python.env("PYTHONPATH", EXAMPLES);
    Ran::from(python.spawn().unwrap()).exits(0);
}

#[test]
fn the_environment_passes_gymnasiums_own_check() {
    passes(
        "
from gymnasium.utils.env_checker import check_env
for env in gym.make('snake_env:Snake-v0'), make('gated'), make('3x3', '--max-moves', '5'):
    check_env(env.unwrapped)
    env.close()
    assert env.unwrapped.game.returncode == 0
",
    );
}

#[test]
fn a_seed_repeats_its_episode_and_those_after_it() {
    passes(
        "
def openings(seed):
    with make('20x30') as env:
        return [env.reset(seed=seed)[0].tobytes()] + [env.reset()[0].tobytes() for _ in range(4)]
assert openings(7) == openings(7) != openings(8)
assert len(set(openings(7))) == 5
board, info = make('20x30').reset(seed=7)
assert board[14, 12] == 5 and info['seed'] == 7, 'this is where `--seed 7` puts the food'
",
    );
}

#[test]
fn the_state_is_that_of_whole_lines_up_to_the_fatal_move() {
    passes(
        "
import json, random, subprocess
random.seed(1)
arguments = ['4x4', '--edges', 'wrap', '--length', '2', '--max-moves', '8']
env = make(*arguments)
ends = set()
for seed in range(40):
    env.reset(seed=seed)
    moves, rewards, terminated, truncated = '', 0, False, False
    while not (terminated or truncated):
        action = random.randrange(4)
        moves += 'wasd'[action]
        _, reward, terminated, truncated, _ = env.step(action)
        rewards += reward
    command = ['snake', *arguments, '--seed', str(seed), '--json', '--quiet']
    whole = json.loads(subprocess.check_output(command, input=moves, text=True))
    for field in 'snake', 'food', 'status', 'moves':
        assert env.unwrapped.state[field] == whole[field], (seed, field)
    assert rewards == whole['score']
    ends.add((terminated, truncated))
assert ends == {(True, False), (False, True)}
",
    );
}

#[test]
fn the_board_shows_the_pieces_and_a_win_is_rewarded() {
    passes(
        "
env = make('gated')
board, _ = env.reset()
assert board.tolist() == [[7, 5, 0, 1, 0], [0, 0, 0, 4, 2], [5, 3, 0, 1, 0]]
steps = [env.step('wasd'.index(move)) for move in 'dsasdwddd']
assert [step[1] for step in steps] == [1, 0, 0, 1, 0, 0, 0, 0, 1]
assert steps[-1][0].tolist() == [[0, 0, 0, 1, 0], [0, 0, 6, 6, 7], [0, 3, 0, 1, 0]]
assert steps[-1][2]
",
    );
}

#[test]
fn a_step_after_the_win_earns_nothing() {
    passes(
        "
env = make('gated').unwrapped
for episode in range(2):
    env.reset()
    rewards = [env.step('wasd'.index(move))[1] for move in 'dsasdwddd' + 'dw']
    assert rewards[-3:] == [1, 0, 0], rewards
",
    );
}

#[test]
fn the_ansi_rendering_is_the_board_that_snake_prints() {
    passes(
        r"
import subprocess
env = gym.make('snake_env:Snake-v0', arguments=['gated'], render_mode='ansi')
env.reset()
frames = [env.render()]
for move in 'dsasdwddd':
    env.step('wasd'.index(move))
    frames.append(env.render())
printed = subprocess.check_output(['snake', 'gated'], input='dsasdwddd', text=True)
boards = [part.split('score:')[0] for part in printed.split('\n\n')]
assert frames == boards[:10], (frames, boards)
assert 'G' in frames[0] and any('g' in frame for frame in frames)
assert make('gated').unwrapped.render() is None
",
    );
}
