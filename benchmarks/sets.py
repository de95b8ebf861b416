"""The public FAQ sets, prepared so that no score can draw on a label."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from calibration import LEFT_OUT
from rejoinder.bot.replay.traffic import Labelled, read_traffic
from rejoinder.knowledge.export import export_faq
from rejoinder.knowledge.importers import read_faq

# Each set, and the public set that its calibrator must not have seen.
FAMILIES = {
    "banking77": "banking77",
    "banking77-10shot": "banking77",
    "banking50-5shot-oos": "banking77",
    "clinc150": "clinc150",
    "hint3-sofmattress": None,
    "covid": None,
}


@dataclass(frozen=True)
class FaqSet:
    name: str
    faq: Path
    test: list[Labelled]
    calibrator: Path | None = None

    def environment(self, data: Path) -> dict[str, str]:
        calibrator = {"REJOINDER_CALIBRATOR": str(self.calibrator)} if self.calibrator else {}
        return {**os.environ, "REJOINDER_DATA": str(data), **calibrator}


def prepare(data: Path, name: str, scratch: Path) -> FaqSet:
    """A placeholder answer, which holds its entry's id, becomes a number."""
    entries = [
        replace(entry, answer=f"#{number}") if entry.id in entry.answer else entry
        for number, entry in enumerate(read_faq(data / name / "faq.csv").entries)
    ]
    export_faq(entries, scratch / f"{name}.jsonl")
    calibrator = LEFT_OUT / f"{FAMILIES[name]}.json" if FAMILIES[name] else None
    return FaqSet(name, scratch / f"{name}.jsonl", read_traffic(data / name / "test.jsonl"), calibrator)
