"""Fits the networks that say whether an extracted answer is right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from torch.nn.functional import binary_cross_entropy_with_logits

from calibration.documents.networks import fit, tensor
from calibration.documents.sets import Questions
from rejoinder.bot.decision import Candidate
from rejoinder.bot.models import Models
from rejoinder.bot.replay.formats.spans import is_right
from rejoinder.bot.skills.documents.asking import standing_alone
from rejoinder.bot.skills.documents.findings import SENTENCES_SCORED, Finding, Perusal
from rejoinder.bot.skills.documents.library import Library
from rejoinder.bot.skills.documents.reading import MOST_READ, WORTH_READING, candidate
from rejoinder.bot.skills.skill import Question
from rejoinder.scorers.grammar.statements import statement
from rejoinder.scorers.network import Network
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.spelling import Speller

# Chosen by cross-validation, with whole sets left out.
_HIDDEN, _DECAY = 6, 3e-3
_LIBRARY_WEIGHT = 2
_WORTH_CHECKING = -2.5  # Log-odds.


@dataclass(frozen=True)
class Example:
    source: Questions
    perusal: Perusal
    finding: Finding
    right: bool


def examples(source: Questions, library: Library, models: Models) -> Iterator[Example]:
    speller = Speller(library.index.vocabulary)
    for text, answers in source.asked:
        question = standing_alone(Question(text, text, ()), speller)
        if statement(question):
            continue
        perusal = Perusal(question, library.look_up(question, SENTENCES_SCORED), library, models)
        passages = list(islice(perusal.passages(), MOST_READ))
        for passage in passages:
            if passages[0].score - passage.score < WORTH_READING and (finding := perusal.read(passage)):
                right = serves(candidate(finding, 0, perusal.is_how_to), answers, source)
                yield Example(source, perusal, finding, right)


def serves(found: Candidate, answers: Sequence[str], source: Questions) -> bool:
    """SQuAD labels the span. The libraries label what the customer is sent."""
    if not source.is_written:
        return is_right(found.span or "", answers)
    sent = (found.sources[0].quote or "").replace("*", "").replace("`", "").lower()
    return any(each.lower() in sent for each in answers)


def networks(found: Sequence[Example]) -> dict[str, Network]:
    first = _network(found, [each.finding.evidence for each in found])
    likely = [each for each in found if first(each.finding.evidence) > _WORTH_CHECKING]
    return {
        "finding": first,
        "checked": _network(likely, [each.perusal.check(each.finding) for each in likely]),
    }


def _network(found: Sequence[Example], rows: Sequence[Floats]) -> Network:
    right = tensor([each.right for each in found])
    weights = tensor([_LIBRARY_WEIGHT if each.source.is_written else 1 for each in found])
    [network] = fit(
        np.array(rows),
        lambda odds: binary_cross_entropy_with_logits(odds, right, weights / weights.mean()),
        [_HIDDEN],
        _DECAY,
    )
    return network
