"""How the calibrator does on stores that it was not fitted on."""

from collections.abc import Iterator, Sequence

import numpy as np

from calibration.replies.calibrator import IRC, Observed, fit_calibrator
from rejoinder.bot.budget.calibration import default_threshold
from rejoinder.bot.replay.metrics import Share
from rejoinder.bot.settings import Settings
from rejoinder.scorers.odds import sigmoid

_FOLDS = 4


def cross_validated(observed: Sequence[Observed], stage: str) -> Iterator[str]:
    """At the default threshold, before reservations and a store's own shift."""
    stores = sorted({each.store for each in observed} - {IRC}, key=lambda name: (name.endswith("FAQ"), name))
    threshold, results = default_threshold(Settings().max_error), []
    for fold in range(_FOLDS):
        left_out = stores[fold::_FOLDS]
        calibrator = fit_calibrator([each for each in observed if each.store not in left_out], stage)
        for each in observed:
            if each.store in left_out and each.is_natural:
                probabilities = sigmoid(calibrator(getattr(each, stage)))
                sent = probabilities.max() >= threshold
                results.append((each.store.endswith("FAQ"), sent, each.right[probabilities.argmax()]))
    is_faq, sent, right = np.array(results).T
    for name, among in (("Chats", ~is_faq), ("FAQs as dialogs", is_faq)):
        answers = int((sent & among).sum())
        wrong = Share.counted(int((sent & among & ~right).sum()), answers)
        yield f"{name}, {stage} stage: {answers} of {among.sum()} turns answered, wrong {wrong}"
