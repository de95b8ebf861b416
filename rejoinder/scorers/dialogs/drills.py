"""Multiple-choice questions made from dialogs, to fit a ranker on and to judge one by."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from rejoinder.scorers.dialogs.features import features
from rejoinder.scorers.dialogs.turns import TURNS_READ, Read
from rejoinder.scorers.runtime import Floats

Place = tuple[int, int]
"""A dialog's number and a turn's."""

_DRAWS_FOR_A_RIVAL = 20


@dataclass(frozen=True, slots=True)
class Drill:
    real: Place
    rivals: tuple[Place, ...]


def drills(dialogs: Sequence[Sequence[str]], replies: Sequence[Place], rivals: int, most: int) -> list[Drill]:
    """Seeded. A rival is a reply from another dialog, in other words."""
    rng = random.Random(0)
    made = []
    for dialog, turn in rng.sample(replies, min(most, len(replies))):
        drawn = (rng.choice(replies) for _ in range(rivals * _DRAWS_FOR_A_RIVAL))
        fair = (
            each for each in drawn if each[0] != dialog and dialogs[each[0]][each[1]] != dialogs[dialog][turn]
        )
        if len(chosen := tuple(islice(fair, rivals))) == rivals:
            made.append(Drill((dialog, turn), chosen))
    return made


def drill_features(
    dialogs: Sequence[Sequence[Read]], questions: Sequence[Drill], head: Floats | None
) -> Floats:
    """Indexed by drill, candidate and feature, with the real reply first."""
    return np.array(
        [
            features(
                dialogs[each.real[0]][: each.real[1]][-TURNS_READ:],
                [dialogs[dialog][turn] for dialog, turn in (each.real, *each.rivals)],
                head,
            )
            for each in questions
        ]
    )
