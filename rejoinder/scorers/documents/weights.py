"""The small networks that turn what the models say about documents into probabilities."""

import json
from dataclasses import dataclass
from pathlib import Path

from rejoinder.scorers.network import Network

SHIPPED = Path(__file__).with_name("calibrator.json")


@dataclass(frozen=True, slots=True)
class DocumentWeights:
    """Each gives log-odds."""

    finding: Network  # That an extracted answer is right.
    checked: Network  # The same, once the judge has read it.
    relevance: Network  # That a sentence settles a statement.
    direction: Network  # Added to the relevance for yes, and taken from it for no.
    leaning: Network  # For yes, where the evidence settles nothing. Only staff see such a verdict.
    option: Network  # That an option is the right one, up to a constant.

    @classmethod
    def load(cls) -> "DocumentWeights":
        return cls(**{name: Network(weights) for name, weights in json.loads(SHIPPED.read_text()).items()})
