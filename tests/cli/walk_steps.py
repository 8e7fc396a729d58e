"""Draws the steps of a random walk. A step is the name of a method of walk_model.Model, and its arguments.

Every step makes sense after any others, if only by doing nothing, so a walk can be shortened by leaving steps out.
"""

import random

from walk_model import LAYOUTS, PICTURES

ROUNDS = 5
SLUGS = ("a", "b", "c", "d", "e")


def draw_change(dice, ids, serial):
    id = dice.choice(ids)
    weights = {
        ("add", dice.choice((5, 6)), dice.choice(SLUGS)): 2,
        ("rewrite", id, dice.randrange(4), serial): 5,
        ("tag", id, serial): 1,
        ("comment", id, serial): 1,
        ("rename", id, dice.choice(SLUGS)): 3,
        ("swap_slugs", id, dice.choice(ids)): 2,
        ("toggle_private", id): 5,
        ("delete", id): 2,
        ("toggle_picture", id, dice.choice(PICTURES)): 2,
        ("edit", id, dice.randrange(5), serial): 6,
        ("format", id): 2,
        ("move", id, serial): 2,
        ("move_bundle", id, serial): 1,
        ("remove", id): 1,
        ("retouch", dice.choice(PICTURES), serial): 2,
        ("git_commit",): 1,
        ("git_reset",): 1,
        ("git_reset_and_clean",): 1,
        ("toggle_status_flag",): 1,
        ("lay_out", dice.choice(list(LAYOUTS))): 2,
    }
    return dice.choices(list(weights), list(weights.values()))[0]


def draw_flags(dice, ids):
    id = dice.choice(ids)
    flags = [flag for flag in ("--merge", "--prune=all") if dice.random() < 0.5]
    return flags + dice.choices([[], [f"--force={id}"], [f"--keep-edits={id}"], ["--force"], ["--keep-edits"]],
                                [14, 3, 3, 1, 1])[0]


def draw_walk(seed):
    dice = random.Random(seed)
    # Faults come from several things happening to one post, so most steps go to the same two.
    ids = [1, 2, 3, 4, 5] + dice.sample([1, 2, 3, 4], 2) * 4
    steps = [("lay_out", dice.choice(list(LAYOUTS)))]
    if dice.random() < 0.4:
        steps.append(("toggle_status_flag",))
    steps += [("first_run",), ("git_commit",)]
    for _ in range(ROUNDS):
        for _ in range(dice.randint(1, 4)):
            steps.append(draw_change(dice, ids, len(steps)))
        if dice.random() < 0.25:
            steps.append(("killed_run", dice.randint(1, 12), *draw_flags(dice, ids)))
        else:
            steps.append(("run", *draw_flags(dice, ids)))
    if steps[-1][0] == "killed_run":
        steps.append(("run", *draw_flags(dice, ids)))
    return steps
