"""The benchmark's bot: it parses each line that it gets, and answers with a lap's next move.

With `serve LAP` it is a bot for `snake run`. With `step LAP COUNT COMMAND...` it starts the game
itself and prints the seconds that a step takes, and with `new` the seconds that `new SEED` takes.
"""

import itertools
import json
import subprocess
import sys
import time
from collections.abc import Iterable


def serve(lap: str) -> None:
    for line, move in zip(sys.stdin, itertools.cycle(lap)):
        json.loads(line)
        print(move, flush=True)


def drive(words: Iterable[str], count: int, command: list[str]) -> float:
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdin and game.stdout
        game.stdout.readline()
        start = time.perf_counter()
        for word in itertools.islice(words, count):
            print(word, file=game.stdin, flush=True)
            assert json.loads(game.stdout.readline())["status"] == "playing"
        return (time.perf_counter() - start) / count


def main() -> None:
    mode, lap, *rest = sys.argv[1:]
    if mode == "serve":
        serve(lap)
    else:
        words = itertools.cycle(lap) if mode == "step" else (f"new {n}" for n in itertools.count())
        print(drive(words, int(rest[0]), rest[1:]))


if __name__ == "__main__":
    main()
