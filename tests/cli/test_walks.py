"""Random walks through the life of a site. WALKS says how many to take, and WALK_SEED is the seed of the first."""

import os
import sys
import tempfile
import unittest
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from support import IS_SANITIZED
from walk_model import Broken, Model
from walk_steps import draw_walk

WALKS = int(os.environ.get("WALKS", 10 if IS_SANITIZED else 50))
FIRST_SEED = int(os.environ.get("WALK_SEED", 1))


def take(steps):
    """Returns the first promise that the steps break and how, or None."""
    with tempfile.TemporaryDirectory() as scratch:
        model = Model(Path(scratch))
        try:
            for name, *arguments in steps:
                getattr(model, name)(*arguments)
        except Broken as broken:
            return broken.args
    return None


def without(steps, at, flag):
    if flag is None:
        return steps[:at] + steps[at + 1:]
    return [*steps[:at], tuple(word for word in steps[at] if word != flag), *steps[at + 1:]]


def shorten(steps, promise):
    """Leaves out steps and flags until the promise would hold without any one of the rest."""
    before = None
    while steps != before:
        before = steps
        for at in reversed(range(len(steps))):
            for flag in [None, *(word for word in steps[at] if str(word).startswith("--"))]:
                fault = take(without(steps, at, flag))
                if fault and fault[0] == promise:
                    steps = without(steps, at, flag)
                    if flag is None:
                        break
    return steps


class Walks(unittest.TestCase):
    def test_no_walk_breaks_a_promise(self):
        seeds = range(FIRST_SEED, FIRST_SEED + WALKS)
        with ProcessPoolExecutor() as pool:
            failures = {seed: fault for seed, fault in zip(seeds, pool.map(take, map(draw_walk, seeds))) if fault}
        if failures:
            seed = min(failures)
            steps = shorten(draw_walk(seed), failures[seed][0])
            promise, detail = take(steps)
            lines = "".join(f"\n    {step}," for step in steps)
            self.fail(f"{len(failures)} of {WALKS} walks failed, with the seeds {list(failures)}.\n"
                      f"WALK_SEED={seed} breaks \"{promise}\": {detail}{lines}")

    @unittest.skipUnless(sys.platform == "linux", "the library that kills a run is for Linux")
    def test_a_killed_run_stops_part_way(self):
        with tempfile.TemporaryDirectory() as scratch:
            model = Model(Path(scratch))
            model.killed_run(4)
            self.assertTrue(model.file_of(1))
            self.assertIsNone(model.file_of(4))
