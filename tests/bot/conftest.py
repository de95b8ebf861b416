import threading

import pytest

from rejoinder.bot.brain import Brain
from rejoinder.bot.decision import Candidate, Source
from rejoinder.bot.gate import Gate
from rejoinder.bot.lanes import Lanes
from rejoinder.bot.router import Router
from rejoinder.bot.settings import Replies
from rejoinder.bot.skills.smalltalk import SmallTalk
from rejoinder.scorers.spelling import Speller


class WordSkill:
    """Has a candidate for each word that it knows. A test can make it hang, or raise on a word."""

    def __init__(self, name, *, is_fallback=False, deadline=60, breaks_on=None, **confidences):
        self.name, self.is_fallback, self.lanes = name, is_fallback, Lanes(deadline)
        self.asked = []
        self.entered, self.free = threading.Event(), threading.Event()
        self.free.set()
        self._breaks_on, self._confidences = breaks_on, confidences

    def propose(self, questions):
        self.asked += [each.typed for each in questions]
        self.entered.set()
        self.free.wait()
        return [self._candidates(each.typed.split()) for each in questions]

    def _candidates(self, words):
        if self._breaks_on in words:
            raise ValueError(words)
        return [
            Candidate(self.name, word, f"{self.name} on {word}", confidence, (Source(f"About {word}"),))
            for word, confidence in self._confidences.items()
            if word in words
        ]


class SkilledBrain:
    """The real router over a test's own skills, each with its own deadline."""

    ready = True
    decide = Brain.decide

    def __init__(self, *skills):
        replies, speller, patient = Replies(), Speller(()), Lanes(60)

        def lane_of(skill):
            return getattr(skill, "lanes", patient).of(skill)

        self._router = Router(skills, SmallTalk(replies, [speller]), lane_of, speller, replies)

    def begin(self, transcripts, gate=None, watch=None, hidden=None):
        return self._router.begin(transcripts, gate or Gate(0.85), watch, hidden)


@pytest.fixture
def word_skill():
    made = []

    def make(*arguments, **options):
        made.append(WordSkill(*arguments, **options))
        return made[-1]

    yield make
    for skill in made:
        skill.free.set()


@pytest.fixture
def brain_of():
    return SkilledBrain
