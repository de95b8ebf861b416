"""Short replies to greetings, thanks and gibberish, which would otherwise fill the queue."""

from collections.abc import Sequence

from rejoinder.bot.decision import Candidate
from rejoinder.bot.pleasantries import pleasantry
from rejoinder.bot.settings import Replies
from rejoinder.bot.skills.skill import Question
from rejoinder.scorers.spelling import Speller

NAME = "smalltalk"


class SmallTalk:
    name = NAME
    is_fallback = False

    def __init__(self, replies: Replies, spellers: Sequence[Speller]) -> None:
        self._replies = replies
        self._spellers = spellers

    def propose(self, questions: Sequence[Question]) -> list[list[Candidate]]:
        kinds = [self._kind(question) for question in questions]
        return [[Candidate(NAME, kind, getattr(self._replies, kind), 1.0)] if kind else [] for kind in kinds]

    def _kind(self, question: Question) -> str | None:
        kind: str | None = pleasantry(question.typed) or pleasantry(question.mended)
        if not kind and all(speller.is_gibberish(question.typed) for speller in self._spellers):
            kind = "gibberish"
        return None if question.answers_the_bot else kind
