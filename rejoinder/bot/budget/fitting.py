"""Turns the router's results on labelled traffic into a calibration."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rejoinder.bot.budget.calibration import LOWEST_THRESHOLD, Calibration, Doubt, default_threshold
from rejoinder.bot.replay.outcomes import Outcome
from rejoinder.bot.skills.faq.snapshots import Fingerprint
from rejoinder.scorers.odds import Correction, Flags, Reals
from rejoinder.scorers.risk import answers_needed, certified_threshold, observed_threshold
from rejoinder.scorers.words import wording

_OUT_OF_SCOPE_TO_WITHSTAND = 0.2
_FEWEST_OUT_OF_SCOPE = 10


@dataclass(frozen=True, slots=True)
class Fit:
    calibration: Calibration
    more_labels: int | None  # 0 once promised. None where more of the same would not help.
    counted: list[Outcome]


def fit(
    outcomes: Sequence[Outcome], max_error: float, fingerprint: Fingerprint, max_error_setting: float
) -> Fit:
    """The outcomes are those of a router with no threshold and no correction."""
    unseen = counted(outcomes)
    answers = [each for each in unseen if each.answered]
    confidences = np.array([each.decision.confidence for each in answers])
    right = np.array([each.right_first for each in answers], bool)
    eligible = confidences >= LOWEST_THRESHOLD

    certified = certified_threshold(confidences[eligible], right[eligible], max_error)
    if certified is None:
        # Labels that cannot vouch for the default threshold can still speak against it. Then both they
        # and each answer's own confidence must leave half the budget to spare.
        threshold = default_threshold(min(max_error, max_error_setting))
        if not right[confidences >= threshold].all():
            cautious = observed_threshold(confidences, right, np.ones(len(right)), max_error / 2)
            threshold = max(threshold, cautious, 1 - max_error / 2)
        more_labels = _more_labels(len(unseen), confidences[eligible], right[eligible], max_error)
    else:
        threshold = max(certified, _stressed_threshold(unseen, confidences, right, max_error))
        more_labels = 0

    scored = confidences < 1
    correction = Correction.fit(confidences[scored], right[scored], np.ones(scored.sum()))
    # The same questions that the drift watch will count, the hopeless ones included.
    watched = [each.decision for each in outcomes if each.decision.reason in (None, "unsure")]
    doubt = Doubt.of([each.confidence for each in watched if each.candidates and each.confidence < 1])
    calibration = Calibration(
        max_error, threshold, correction, certified is not None, fingerprint, max_error_setting, doubt
    )
    return Fit(calibration, more_labels, unseen)


def counted(outcomes: Sequence[Outcome]) -> list[Outcome]:
    """A repeated question, or one that is now among the FAQ's phrasings, says nothing about a new one."""
    distinct = {(wording(each.text), each.expected): each for each in outcomes}.values()
    return [each for each in distinct if not (each.is_answered_at(1) and each.right_first)]


def _stressed_threshold(
    outcomes: Sequence[Outcome], confidences: Reals, right: Flags, max_error: float
) -> float:
    """Labelled sets tend to hold fewer unanswerable questions than live traffic, so weigh those up."""
    outside = sum(each.expected is None for each in outcomes)
    if outside < _FEWEST_OUT_OF_SCOPE:
        return LOWEST_THRESHOLD
    odds = _OUT_OF_SCOPE_TO_WITHSTAND / (1 - _OUT_OF_SCOPE_TO_WITHSTAND)
    weight = max(1.0, odds * (len(outcomes) - outside) / outside)
    weights = np.array([1.0 if each.expected else weight for each in outcomes if each.answered])
    return observed_threshold(confidences, right, weights, max_error)


def _more_labels(labelled: int, confidences: Reals, right: Flags, max_error: float) -> int | None:
    """An estimate: the fewest with which the surest answers would pass, if they stay as they are."""
    surest_first = right[np.argsort(-confidences, kind="stable")]
    totals = []
    for share in (0.25, 0.5, 0.75, 1.0):
        surest = surest_first[: math.ceil(share * len(right))]
        if len(surest) and (needed := answers_needed(max_error, 1 - surest.mean())):
            totals.append(math.ceil(needed * labelled / len(surest)))
    if totals:
        return max(min(totals) - labelled, math.ceil(labelled / 4))
    # Too few answers to tell whether the bot is wrong or was unlucky.
    fewest = answers_needed(max_error)
    return max(fewest, labelled) if fewest and len(right) < fewest else None
