"""Fits the network that picks among the options of a multiple-choice question."""

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from calibration.documents.networks import fit
from calibration.documents.sets import stories
from rejoinder.bot.models import Models
from rejoinder.bot.skills.documents.options import options_described
from rejoinder.scorers.network import Network

_HIDDEN, _DECAY = 1, 2e-2


def networks(models: Models) -> dict[str, Network]:
    asked = [(story["text"], each) for story in stories() for each in story["questions"]]
    rows = [
        options_described(text, each["q"], list(map(str, each["options"])), False, models)
        for text, each in asked
    ]
    right = torch.tensor([each["right"] for _, each in asked])
    [network] = fit(
        np.concatenate(rows), lambda odds: cross_entropy(odds.view(len(asked), -1), right), [_HIDDEN], _DECAY
    )
    return {"option": network}
