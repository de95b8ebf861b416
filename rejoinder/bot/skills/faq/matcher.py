"""From texts to entries with probabilities. Each dearer model runs only where doubt is left."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np

from rejoinder.bot.skills.faq.evidence import Evidence, careful_numbers, gather
from rejoinder.knowledge.records import FaqEntry
from rejoinder.retrieval.faq_index import FaqIndex, Retrieval
from rejoinder.scorers.confidence import Calibrator, CandidateModel
from rejoinder.scorers.odds import Correction, Reals
from rejoinder.scorers.reservations import has_reservation
from rejoinder.scorers.runtime import Floats

# The best candidate's probability, between which the next stage can change the decision.
_CAREFUL_DOUBT = (0.1, 0.92)
_CHECK_DOUBT = (0.6, 0.96)
_PHRASINGS_THAT_OUTWEIGH_A_CHECK = 4
_RULED_OUT = 1e-4
_RESERVED = 0.49  # Enough to offer in "did you mean", and under any threshold for answering.


@dataclass(frozen=True, slots=True)
class Readers:
    quick: Callable[[list[str]], Floats]
    careful: Callable[[list[str]], Floats] | None = None
    judge: Callable[[list[tuple[str, str]]], Floats] | None = None
    can_read: Callable[[str], bool] = lambda text: True


@dataclass(frozen=True, slots=True)
class Match:
    entry: int
    probability: float
    phrasing: str  # The entry's nearest to the question.


@dataclass(slots=True)
class _Case:
    text: str
    found: Retrieval
    evidence: Evidence
    probabilities: Reals

    @property
    def best(self) -> int:
        return int(self.probabilities.argmax())


def may_need_check(entries: Sequence[FaqEntry]) -> bool:
    return any(len(entry.questions) < _PHRASINGS_THAT_OUTWEIGH_A_CHECK for entry in entries)


def needs_check(probability: float, phrasings: int, negation_differs: bool) -> bool:
    """An entry's own phrasings tell more than a general model does. Encoders are too sure about negation."""
    low, high = _CHECK_DOUBT
    return phrasings < _PHRASINGS_THAT_OUTWEIGH_A_CHECK and low < probability < (
        1 if negation_differs else high
    )


class Matcher:
    def __init__(
        self, index: FaqIndex, readers: Readers, calibrator: Calibrator, adaptation: Correction
    ) -> None:
        self._index = index
        self._readers = readers
        self._calibrator = calibrator
        self._adaptation = adaptation

    def match(self, texts: list[str], offered: Sequence[Collection[int]]) -> list[list[Match]]:
        """Matches for each text, best first. `offered` holds the context-only entries open to it."""
        cases = list(map(self._open, texts, self._readers.quick(texts), offered))
        opened = [case for case in cases if case]
        self._look_carefully(opened)
        self._check(opened)
        return [self._matches(case) if case else [] for case in cases]

    def _open(self, text: str, vector: Floats, offered: Collection[int]) -> _Case | None:
        found = self._index.search(text, vector, offered)
        if found is None:
            return None
        evidence = gather(self._index, found, text, vector)
        return _Case(text, found, evidence, _weigh(self._calibrator.quick, evidence.numbers, evidence))

    def _look_carefully(self, cases: list[_Case]) -> None:
        low, high = _CAREFUL_DOUBT
        doubtful = [case for case in cases if low < case.probabilities.max() < high]
        if not (doubtful and self._readers.careful and self._index.careful):
            return
        for case, vector in zip(
            doubtful, self._readers.careful([case.text for case in doubtful]), strict=True
        ):
            numbers = careful_numbers(self._index.careful, case.found, case.evidence, vector)
            case.probabilities = _weigh(self._calibrator.careful, numbers, case.evidence)

    def _check(self, cases: list[_Case]) -> None:
        doubtful = [
            case
            for case in cases
            if needs_check(
                case.probabilities[case.best],
                self._index.counts[case.found.entries[case.best]],
                case.evidence.negation_differs[case.best],
            )
        ]
        if not (doubtful and self._readers.judge):
            return
        pairs = [(case.text, case.evidence.nearest_phrasings[case.best][0]) for case in doubtful]
        for case, judged in zip(doubtful, self._readers.judge(pairs), strict=True):
            case.probabilities[case.best] = self._calibrator.checked(case.probabilities[case.best], judged)

    def _matches(self, case: _Case) -> list[Match]:
        if not self._readers.can_read(case.text):
            case.probabilities = np.minimum(case.probabilities, case.found.nearest_by_ngrams.clip(0) ** 2)
        order = np.argsort(-case.probabilities, kind="stable")
        probabilities = self._adaptation(case.probabilities[order].clip(max=0.999))
        phrasings = case.evidence.nearest_phrasings
        rivals = [phrasings[row][0] for row in order[1:]]
        if probabilities[0] > _RESERVED and has_reservation(case.text, phrasings[order[0]], rivals):
            probabilities = probabilities.clip(max=_RESERVED)
        # The corrections are fitted on the best candidate. The others share what it leaves.
        probabilities[1:] *= min(1.0, (1 - probabilities[0]) / (probabilities[1:].sum() + 1e-12))
        return [
            Match(int(case.found.entries[row]), float(probability), phrasings[row][0])
            for row, probability in zip(order, probabilities, strict=True)
        ]


def _weigh(model: CandidateModel, numbers: Floats, evidence: Evidence) -> Reals:
    probabilities = np.full(len(numbers), _RULED_OUT)
    if not evidence.ruled_out.all():
        probabilities[~evidence.ruled_out] = model(numbers[~evidence.ruled_out])
    return probabilities
