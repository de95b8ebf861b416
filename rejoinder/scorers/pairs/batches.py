"""Draws training batches from a task, without end."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice

from rejoinder.scorers.pairs.tasks import Item, Pair, RankingTask

_CANDIDATES = 4  # For a question, where each one must be read anew.


def shuffled_batches(items: Sequence[Item], size: int, draw: random.Random) -> Iterator[list[Item]]:
    """Every item comes once before any comes twice."""

    def endless() -> Iterator[Item]:
        while True:
            yield from draw.sample(items, len(items))

    stream = endless()
    while True:
        yield list(islice(stream, min(size, len(items))))


def contests(task: RankingTask, size: int, rivals: int, draw: random.Random) -> Iterator[list[list[Pair]]]:
    """Batches of about `size` pairs to read. A contest is one question's pairs, the right one first.

    Wrong answers are the question's own where it has any. Otherwise they are other questions' answers:
    up to `rivals` from the same batch, which are read anyway, or with no rivals, from the whole task.
    """
    answered = [(question, answer) for question in task.questions for answer in question.right]
    answers = list(dict.fromkeys(answer for _, answer in answered))
    borrows = rivals > 0 and not task.contested
    for batch in shuffled_batches(answered, size if borrows else max(size // _CANDIDATES, 1), draw):
        at_hand = list(dict.fromkeys(answer for _, answer in batch))
        drawn = []
        for question, answer in batch:
            if borrows and len(at_hand) > 1:
                pool, count = at_hand, rivals
            else:
                pool, count = list(question.wrong) or answers, _CANDIDATES - 1
            others = draw.sample(pool, min(count + len(question.right), len(pool)))
            wrong = [each for each in others if each not in question.right][:count]
            drawn.append([(question.text, each) for each in (answer, *wrong)])
        yield drawn
