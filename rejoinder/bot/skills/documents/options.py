"""Describes each option of a multiple-choice question by what a passage says about it."""

from collections.abc import Sequence

import numpy as np

from rejoinder.bot.models import Models
from rejoinder.knowledge.documents.passages import passages
from rejoinder.knowledge.documents.records import Document
from rejoinder.scorers.documents.proximity import proximity
from rejoinder.scorers.grammar.answers import answered
from rejoinder.scorers.runtime import Floats

_LONGEST_PREMISE = 700  # Characters.


def options_described(
    passage: str, question: str, options: Sequence[str], are_statements: bool, models: Models
) -> Floats:
    """Each option is made a statement, and judged against the sentences that are most relevant to it."""
    sentences = [each.text for part in passages(Document("", passage)) for each in part.sentences] or [
        passage
    ]
    claims = options if are_statements else [answered(question, each) for each in options]
    relevance = np.array(
        models.selector.score(" ".join([question, *_distinct_words(question, options)]), sentences)
    )
    premise = _most_relevant(sentences, relevance)
    judged = models.judge.judge([(premise, claim) for claim in claims])
    rows = np.column_stack([judged, [proximity(passage, question, each) for each in options]])
    described: Floats = (rows - rows.mean(axis=0)).astype("f")
    return described


def _distinct_words(question: str, options: Sequence[str]) -> list[str]:
    asked = question.rstrip("?").split()
    return list(
        dict.fromkeys(word for each in options for word in each.rstrip(".").split() if word not in asked)
    )


def _most_relevant(sentences: Sequence[str], relevance: Floats) -> str:
    """In their own order. A sentence gains from its neighbours, which name its "he" and "then"."""
    smoothed = np.convolve(np.pad(relevance, 1, mode="edge"), [0.2, 0.6, 0.2], "valid")
    order = np.argsort(-smoothed)
    fitting = np.searchsorted(np.cumsum([len(sentences[at]) for at in order]), _LONGEST_PREMISE)
    return " ".join(sentences[at] for at in sorted(order[: max(fitting, 1)]))
