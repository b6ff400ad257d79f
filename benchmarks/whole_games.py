"""Plays the whole games that several benchmarks compare. With a log, each is played only once."""

import argparse
import json
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import clinic_solver


class Played(NamedTuple):
    status: str
    score: int  # 0 for no game
    bound: int | None
    seconds: float
    megabytes: int


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=20, help="for each game")
    parser.add_argument("--workers", type=int, default=1, help="games at once")
    parser.add_argument("--log", type=Path, help="keeps each game's result, and goes on from it")
    parser.add_argument("--quick", action="store_true", help="a smoke run")


def solo(seed: int, *expansions: str) -> dict:
    return {"step": "setup", "until": "end", "seed": seed, "expansions": list(expansions)}


def _play(seconds: float, game: dict) -> Played:
    start, ask = time.perf_counter(), clinic_solver.solve
    result = (partial(clinic_solver.layout, game=True) if "card" in game else ask)(game, time_limit=seconds)
    took, memory = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return Played(result.status, result.values.get("score", 0), result.bound, round(took, 1), memory)


def played(games: list[dict], asked: argparse.Namespace) -> list[Played]:
    lines = asked.log.read_text().splitlines() if asked.log and asked.log.exists() else []
    known = {key: Played(*result) for key, result in map(json.loads, lines)}
    keys = [json.dumps([asked.seconds, game]) for game in games]
    due = {key: game for key, game in zip(keys, games, strict=True) if key not in known}
    with ProcessPoolExecutor(asked.workers, max_tasks_per_child=1) as pool:
        for key, result in zip(due, pool.map(partial(_play, asked.seconds), due.values()), strict=True):
            known[key] = result
            if asked.log:
                with asked.log.open("a") as file:
                    print(json.dumps([key, result]), file=file)
    return [known[key] for key in keys]
