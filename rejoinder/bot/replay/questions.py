"""Draws 1-of-10 questions from dialogs: each real reply against nine helper turns of other dialogs."""

import random
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from rejoinder.bot.replay.trials import CANDIDATES
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.knowledge.dialogs.ubuntu import Ranking
from rejoinder.scorers.words import wording

_DISTRACTORS = CANDIDATES - 1
_DIALOGS_AHEAD = 2000
_POOL = 20_000
_TRIES = 50

_Reply = tuple[str, str]  # Its wording, and its text.


def replied_at(dialog: Dialog) -> list[int]:
    """The places of the helper's turns that follow a customer's."""
    turns = dialog.turns
    return [
        at for at in range(1, len(turns)) if (turns[at - 1].role, turns[at].role) == ("user", "assistant")
    ]


def with_questions(dialogs: Iterable[Dialog]) -> Iterator[tuple[Dialog, list[Ranking]]]:
    """The same dialogs always get the same questions, and none where the others have under nine replies.

    Distractors come from a bounded, even sample of the helper turns so far, read a block of dialogs ahead.
    """
    chance, unread = random.Random(0), enumerate(dialogs)
    pool: list[_Reply] = []
    seen = 0
    while block := list(islice(unread, _DIALOGS_AHEAD)):
        for reply in (reply for _, dialog in block for reply in _replies(dialog)):
            seen += 1
            if len(pool) < _POOL:
                pool.append(reply)
            elif (place := chance.randrange(seen)) < _POOL:
                pool[place] = reply
        distinct = list(dict(pool).items())
        for number, dialog in block:
            yield dialog, list(_questions(dialog, pool, distinct, random.Random(number)))


def _replies(dialog: Dialog) -> list[_Reply]:
    return [(wording(turn.text), turn.text) for turn in dialog.turns if turn.role == "assistant"]


def _questions(
    dialog: Dialog, pool: Sequence[_Reply], distinct: Sequence[_Reply], chance: random.Random
) -> Iterator[Ranking]:
    own, texts = dict(_replies(dialog)), tuple(turn.text for turn in dialog.turns)
    for at in replied_at(dialog):
        # A common reply is as likely a distractor as it is the real one, unless it crowds out all others.
        distractors = _drawn(pool, _TRIES, own, chance) or _drawn(
            distinct, _DISTRACTORS + len(own), own, chance
        )
        if distractors:
            yield Ranking(texts[:at], (texts[at], *distractors))


def _drawn(pool: Sequence[_Reply], tries: int, own: Collection[str], chance: random.Random) -> list[str]:
    others = {key: text for key, text in chance.sample(pool, min(tries, len(pool))) if key not in own}
    return list(others.values())[:_DISTRACTORS] if len(others) >= _DISTRACTORS else []
