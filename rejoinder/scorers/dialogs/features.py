"""What speaks for a reply as the next turn of a conversation, as the numbers that the ranker weighs.

A change here calls for `make dialog-calibrator`.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from rejoinder.scorers.dialogs.manner import HABITS, MOVES
from rejoinder.scorers.dialogs.turns import Read, Terms, recall_weights, turn_weights, unit
from rejoinder.scorers.runtime import Floats

_OTHER_SPEAKER, _REPLIER = 3, 4  # Rows of the views.
_RARE = 4.0  # An inverse document frequency: under one turn in fifty.


def features(context: Sequence[Read], replies: Sequence[Read], head: Floats | None) -> Floats:
    """A row for each reply. The speakers take turns. With a trained head, more columns come at the end."""
    views = _views(context)
    columns = [
        _meaning([each.vector for each in context], [each.vector for each in replies], views),
        _overlap([each.terms for each in context], [each.terms for each in replies], views),
        _speakers(
            np.array([each.manner for each in context]), np.array([each.manner for each in replies]), views
        ),
    ]
    if head is not None:
        tuned = np.array([each.tuned for each in replies])
        columns += [
            tuned @ expected_reply(context, head),
            _meaning(np.array([each.tuned for each in context]), tuned, views),
        ]
    return np.column_stack(columns).astype(np.float32)


def expected_reply(context: Sequence[Read], head: Floats) -> Floats:
    """Where, among the trained encoder's vectors, the next turn should lie."""
    weights = recall_weights([len(each.terms) for each in context])
    expected: Floats = (
        unit(weights @ np.array([each.tuned for each in context])).ravel() @ head[:-1] + head[-1]
    )
    return expected


def _views(context: Sequence[Read]) -> Floats:
    """Weights over the turns: all, the last, the first, the other speaker's, the replier's, their last."""
    weights = turn_weights([len(each.terms) for each in context])
    age = np.arange(len(context))[::-1]
    views = [weights, age == 0, age == age[0], weights * (age % 2 == 0), weights * (age % 2), age == 1]
    return np.array(views, np.float32)


def _meaning(context: ArrayLike, replies: ArrayLike, views: Floats) -> Floats:
    turns, vectors = np.asarray(context), np.asarray(replies)
    by_turn = vectors @ turns.T
    pooled = unit(views @ turns)
    on_topic = np.full(len(vectors), pooled[0] @ turns[-1])
    return np.column_stack([vectors @ pooled.T, by_turn.max(axis=1), by_turn.min(axis=1), on_topic])


def _overlap(context: Sequence[Terms], replies: Sequence[Terms], views: Floats) -> Floats:
    """TF-IDF cosine with each view, then how rare the shared words are."""
    rarity = {term: weight for turn in context for term, weight in turn.items()}
    columns = {term: column for column, term in enumerate(rarity)}
    weights = np.fromiter(rarity.values(), np.float32, len(rarity))

    def weighed(turns: Sequence[Terms]) -> Floats:
        matrix = np.zeros((len(turns), len(columns)), np.float32)
        for row, turn in enumerate(turns):
            matrix[row, [columns[term] for term in turn.keys() & columns.keys()]] = 1
        return matrix * weights

    shared = weighed(replies)
    sizes = np.array([math.hypot(1, *each.values()) for each in replies])
    cosines = shared @ unit(views @ weighed(context)).T / sizes[:, None]
    rare = np.log1p((shared - _RARE).clip(0).sum(axis=1))
    return np.column_stack([np.sqrt(cosines), shared.max(axis=1, initial=0), rare, np.log(sizes)])


def _speakers(context: Floats, replies: Floats, views: Floats) -> Floats:
    """Whether the reply is in the replier's manner, and the moves that it and the last turn make."""
    usual = views @ context / (views.sum(axis=1, keepdims=True) + 0.3)
    about_context = [math.log(len(context)), len(context) > 1, len(context) % 2, *context[-1, MOVES]]
    return np.column_stack(
        [
            replies * usual[_REPLIER],
            replies[:, HABITS] @ usual[_OTHER_SPEAKER, HABITS],
            replies[:, MOVES],
            np.tile(about_context, (len(replies), 1)),
        ]
    )
