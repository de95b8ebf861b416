"""Fits the shipped ranker, which reads the general encoder alone."""

import json
import random
from collections.abc import Sequence

import numpy as np

from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.scorers.dialogs.drills import drills
from rejoinder.scorers.dialogs.scorer import SHIPPED_RANKER, ReplyScorer
from rejoinder.scorers.training.ranker import fit_ranker

_MOST_DIALOGS = 6000
_RIVALS = 9


def refit_ranker(stores: Sequence[Sequence[Dialog]], scorer: ReplyScorer) -> None:
    """A reply's rivals come from its own store."""
    parts = []
    for store in stores:
        sample = random.Random(0).sample(store, min(len(store), _MOST_DIALOGS))
        texts = [[turn.text for turn in dialog.turns] for dialog in sample]
        parts.append(drills(scorer, texts, _RIVALS, "Reading"))
    SHIPPED_RANKER.write_text(json.dumps(fit_ranker(np.concatenate(parts)).weights) + "\n")
