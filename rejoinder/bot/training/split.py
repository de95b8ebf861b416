"""Parts the dialogs into those to train on, to fit the ranker on, and to judge by."""

from collections.abc import Iterable
from dataclasses import dataclass

from rejoinder.bot.fingerprints import digest
from rejoinder.bot.skills.dialogs.versions import TrainingError
from rejoinder.knowledge.dialogs.records import Dialog

FEWEST_DIALOGS = 100

_MOST_HELD_OUT, _LARGEST_SHARE = 800, 0.15
_OPENING = 3  # Turns.


@dataclass(frozen=True, slots=True)
class Split:
    training: list[Dialog]
    tuning: list[Dialog]
    judging: list[Dialog]


def split(dialogs: Iterable[Dialog]) -> Split:
    """By a hash of the opening, so that copies and longer cuts of a dialog stay on one side.

    The held-out parts are the two ends of the hash's range. They only shrink as a store grows, so a dialog
    that an earlier model was trained on does not come to judge it.
    """
    distinct = list({each.digest: each for each in dialogs if len(each.turns) > 1}.values())
    if len(distinct) < FEWEST_DIALOGS:
        raise TrainingError(
            f"Training needs {FEWEST_DIALOGS} different dialogs, and {len(distinct)} are stored. "
            "`rejoinder add dialogs` adds more. The bot answers from them without training."
        )
    share = min(_LARGEST_SHARE, _MOST_HELD_OUT / len(distinct))
    parts = Split([], [], [])
    for dialog in distinct:
        place = int(digest([turn.text for turn in dialog.turns[:_OPENING]]), 16) / 16**16
        (parts.judging if place < share else parts.tuning if place > 1 - share else parts.training).append(
            dialog
        )
    return parts
