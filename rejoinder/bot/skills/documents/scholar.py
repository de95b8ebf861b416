"""The document skills' steps, on a text that is given rather than looked up."""

from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from rejoinder.bot.decision import Candidate
from rejoinder.bot.models import Models
from rejoinder.bot.settings import Replies
from rejoinder.bot.skills.documents.evidence import EvidenceSkill
from rejoinder.bot.skills.documents.library import Library
from rejoinder.bot.skills.documents.options import options_described
from rejoinder.bot.skills.skill import Question
from rejoinder.knowledge.documents.records import Document
from rejoinder.scorers.spelling import Speller
from rejoinder.scorers.words import tidy


def as_news(sentences: Sequence[str]) -> list[Document]:
    return [Document("", text, id=str(number), kind="news") for number, text in enumerate(sentences, 1)]


class Scholar:
    def __init__(self, models: Models, replies: Replies) -> None:
        self._models = models
        self._replies = replies

    def read(self, question: str, paragraph: str) -> str:
        """Empty for "no answer"."""
        span = self._models.reader.read(question, paragraph)
        return paragraph[span.start : span.end] if span and span.margin > 0 else ""

    def select(self, question: str, sentences: Sequence[str]) -> list[float]:
        return self._models.selector.score(question, sentences)

    def weigh(self, question: str, sentences: Sequence[str]) -> Candidate | None:
        library = Library.in_memory(as_news(sentences), self._models.encoder)
        skill = EvidenceSkill(library, self._models, Speller(library.index.vocabulary), self._replies)
        [found] = skill.propose([Question(question, tidy(question), ())])
        return found[0] if found else None

    def choose(
        self, passage: str, question: str, options: Sequence[str], are_statements: bool
    ) -> list[float]:
        """The probability of each option."""
        described = options_described(passage, question, options, are_statements, self._models)
        return [float(each) for each in softmax(np.asarray(self._models.document_weights.option(described)))]
