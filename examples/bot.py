"""A bot for `snake run`: it takes the safe step that ends nearest to food."""

import json
import sys
from typing import Any

STEPS: dict[str, tuple[int, int]] = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}


def cost(state: dict[str, Any], key: str) -> float:
    row, col = (at + step for at, step in zip(state["snake"][0], STEPS[key]))
    inside = 0 <= row < state["rows"] and 0 <= col < state["cols"]
    if not inside or [row, col] in state["snake"] + state["walls"]:
        return float("inf")
    return float(min((abs(row - r) + abs(col - c) for r, c in state["food"]), default=0))


for line in sys.stdin:
    state: dict[str, Any] = json.loads(line)
    print(min(STEPS, key=lambda key: cost(state, key)), flush=True)
