"""A Gymnasium environment for Snake. One `snake` process plays all of its episodes.

`arguments` are a level and its flags, as on the command line. An observation holds a code for each
cell. The actions are up, left, down and right, and each food gives a reward of 1, as does a win.
With `render_mode="ansi"`, `render` returns the board as `snake` prints it.
"""

import json
import subprocess
from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

Board = NDArray[np.uint8]
# An empty cell is 0. A later code covers an earlier one, as the snake covers a plate.
CODES = {"walls": 1, "exits": 2, "plates": 3, "gates": 4, "food": 5, "snake": 6}
HEAD = 7
# The symbol of each code. An open gate is a small `g`.
SYMBOLS = "_XEPG$#@"


class SnakeEnv(gym.Env[Board, np.int64]):
    metadata = {"render_modes": ["ansi"], "render_fps": 8}

    def __init__(
        self, arguments: Sequence[str] = ("10x10", "--max-moves", "1000"), render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be None or 'ansi', not {render_mode!r}")
        self.render_mode = render_mode
        command = ["snake", *arguments, "--json", "--brief", "--keep-going"]
        self.game = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.state = self.read()
        self.action_space = gym.spaces.Discrete(4)
        self.observation_space = gym.spaces.Box(0, HEAD, self.board().shape, np.uint8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Board, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(2**32))
        self.state = self.ask(f"new {seed % 2**64}")
        return self.board(), {"seed": self.state["seed"]}

    def step(self, action: np.int64) -> tuple[Board, float, bool, bool, dict[str, Any]]:
        line = self.ask("wasd"[action])
        has_just_won = line["status"] == "won" and self.state["status"] != "won"
        reward = line["score"] - self.state["score"] + has_just_won
        if "head" in line and line["status"] != "dead":
            line["snake"] = [line["head"], *self.state["snake"]][: line["length"]]
        self.state.update(line)
        terminated = line["status"] != "playing"
        truncated = "stopped" in line and not terminated
        info = {"score": line["score"], "cause": line["cause"]}
        return self.board(), float(reward), terminated, truncated, info

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        text = "".join(" ".join(SYMBOLS[code] for code in row) + "\n" for row in self.board())
        gates_are_open = all(plate in self.state["snake"] for plate in self.state["plates"])
        return text.replace("G", "g") if gates_are_open else text

    def close(self) -> None:
        if self.game.poll() is None:
            self.game.communicate("quit\n")

    def ask(self, word: str) -> dict[str, Any]:
        print(word, file=self.game.stdin, flush=True)
        return self.read()

    def read(self) -> dict[str, Any]:
        assert self.game.stdout
        text = self.game.stdout.readline()
        if not text:
            raise RuntimeError(f"snake ended with exit code {self.game.wait()}")
        return dict(json.loads(text))

    def board(self) -> Board:
        board = np.zeros((self.state["rows"], self.state["cols"]), np.uint8)
        for field, code in CODES.items():
            for row, col in self.state[field]:
                board[row, col] = code
        board[tuple(self.state["snake"][0])] = HEAD
        return board


gym.register("Snake-v0", entry_point=f"{__name__}:SnakeEnv")
