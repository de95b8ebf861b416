"""Multiple-choice questions made from dialogs, to fit a ranker on."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from rejoinder.scorers.dialogs.features import features
from rejoinder.scorers.dialogs.scorer import ReplyScorer
from rejoinder.scorers.dialogs.turns import TURNS_READ
from rejoinder.scorers.runtime import Floats

Place = tuple[int, int]
"""A dialog's number and a turn's."""

_DRAWS_FOR_A_RIVAL = 20


def drills(
    scorer: ReplyScorer, dialogs: Sequence[Sequence[str]], rivals: int, activity: str, most: int | None = None
) -> Floats:
    """Indexed by drill, candidate and feature, with the real reply first."""
    read = scorer.read_dialogs(dialogs, activity)
    rows = []
    for places in _candidates(dialogs, rivals, most):
        asked, real = places[0]
        replies = [read[dialog][turn] for dialog, turn in places]
        rows.append(features(read[asked][:real][-TURNS_READ:], replies, scorer.head))
    return np.array(rows)


def _candidates(dialogs: Sequence[Sequence[str]], rivals: int, most: int | None) -> Iterator[list[Place]]:
    """Seeded. A rival is a reply from another dialog, in other words."""
    rng = random.Random(0)
    replies = [(number, turn) for number, turns in enumerate(dialogs) for turn in range(1, len(turns))]
    for dialog, turn in rng.sample(replies, len(replies) if most is None else min(most, len(replies))):
        drawn = (rng.choice(replies) for _ in range(rivals * _DRAWS_FOR_A_RIVAL))
        fair = (
            each for each in drawn if each[0] != dialog and dialogs[each[0]][each[1]] != dialogs[dialog][turn]
        )
        if len(chosen := list(islice(fair, rivals))) == rivals:
            yield [(dialog, turn), *chosen]
