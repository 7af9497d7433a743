"""A bot for `snake run`: it takes the safe step that ends nearest to food, or to an exit."""

import json
import sys
from typing import Any

STEPS: dict[str, tuple[int, int]] = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}


def cost(state: dict[str, Any], key: str) -> float:
    row, col = (at + step for at, step in zip(state["snake"][0], STEPS[key]))
    inside = 0 <= row < state["rows"] and 0 <= col < state["cols"]
    gates_are_open = all(plate in state["snake"] for plate in state["plates"])
    deadly = state["snake"] + state["walls"] + ([] if gates_are_open else state["gates"])
    if not inside or [row, col] in deadly:
        return float("inf")
    targets = state["food"] or state["exits"]
    return float(min((abs(row - r) + abs(col - c) for r, c in targets), default=0))


for line in sys.stdin:
    state: dict[str, Any] = json.loads(line)
    print(min(STEPS, key=lambda key: cost(state, key)), flush=True)
