"""What a review says about today's bot, which may know more or less than the one that was reviewed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz import fuzz

from rejoinder.bot.budget.calibration import LOWEST_THRESHOLD
from rejoinder.bot.decision import Candidate, Decision
from rejoinder.bot.replay.outcomes import Outcome, suggestions
from rejoinder.bot.reviews.labels import ReviewLabel
from rejoinder.knowledge.records import FaqEntry
from rejoinder.scorers.odds import Correction
from rejoinder.scorers.words import wording

_NEARLY_THE_SAME = 95
_FEWEST_WORDS_TO_RECOGNISE = 3


@dataclass(frozen=True, slots=True)
class Retest:
    """Where asking again is no fair test, the review counts as it was decided at the time.

    Leaving it out would not do: staff teach the questions that went badly, and the rest flatter the bot.
    """

    label: ReviewLabel
    today: Decision
    entries: Mapping[str, FaqEntry]

    @property
    def is_outdated(self) -> bool:
        """The right entry is gone, or the bot now has an answer that the reviewer was not shown."""
        if self.label.expected is not None:
            return self.label.expected not in self.entries
        best = self._best
        return bool(best and best.confidence >= LOWEST_THRESHOLD and best.id not in self.label.offered)

    @property
    def is_taught(self) -> bool:
        """Teaching trims a question and takes out its personal details, so a part of it is enough."""
        best, asked = self._best, wording(self.label.transcript[-1].content)
        if best is None:
            return False
        return best.confidence == 1 or any(
            _FEWEST_WORDS_TO_RECOGNISE <= len(phrasing.split()) <= len(asked.split())
            and fuzz.token_set_ratio(asked, phrasing) >= _NEARLY_THE_SAME
            for phrasing in map(wording, self.entries[best.id].questions)
        )

    def outcome(self, correction: Correction) -> Outcome:
        decision = self._at_the_time(correction) if self.is_outdated or self.is_taught else self.today
        return Outcome(self.label.transcript[-1].content, self.label.expected, decision, 0)

    @property
    def _best(self) -> Candidate | None:
        return next(iter(suggestions(self.today)), None)

    def _at_the_time(self, correction: Correction) -> Decision:
        best = self.label.best
        if best is None:
            return Decision("handoff", "", None, 0.0, reason="unsure")
        # The recorded confidence may have been corrected or not. Take the reading that promises less.
        inverse = Correction(1 / correction.slope, -correction.shift / correction.slope)
        cautious = min if best.id == self.label.expected else max
        confidence = cautious(best.confidence, float(inverse(np.array(best.confidence))))
        return Decision("answer", "", best.skill, confidence, (replace(best, confidence=confidence),))
