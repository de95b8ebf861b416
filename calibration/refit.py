"""Refits the shipped calibrator: `python -m calibration.refit DATA/faq`.

It also writes one calibrator without each public set, which the benchmark uses on that set.
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from calibration import LEFT_OUT
from calibration.network import fit_network
from calibration.observations import Observation, Observer
from calibration.tasks import PUBLIC_FAMILIES, model_labelled_tasks, public_tasks
from rejoinder.bot.models import Models
from rejoinder.bot.settings import load_settings
from rejoinder.bot.skills.faq.matcher import needs_check
from rejoinder.progress import console, shown
from rejoinder.scorers.confidence import SHIPPED, CandidateModel, check_evidence
from rejoinder.scorers.odds import fit_logistic
from rejoinder.scorers.runtime import Floats
from rejoinder.scorers.training.network import rounded


def main(data: Path) -> None:
    settings = load_settings()
    models = Models(settings)
    observer = Observer(models, settings.careful_limit)
    tasks = [*model_labelled_tasks(), *public_tasks(data)]
    with threadpool_limits(1, "blas"):
        observations = [each for task in shown(tasks, "Asking") for each in observer.observe(task)]
    write_all(observations, models)


def write_all(observations: Sequence[Observation], models: Models) -> None:
    judged: dict[tuple[str, str], Floats] = {}
    LEFT_OUT.mkdir(exist_ok=True)
    for family, path in [(None, SHIPPED), *((each, LEFT_OUT / f"{each}.json") for each in PUBLIC_FAMILIES)]:
        kept = [each for each in observations if each.task.family != family]
        small = [each for each in kept if each.careful is not None]
        quick, careful = _fit_stage(kept, "quick"), _fit_stage(small, "careful")
        check = _fit_check(small, CandidateModel(careful), models, judged)
        path.write_text(json.dumps({"quick": quick, "careful": careful, "check": check}) + "\n")
        console.print(f"Wrote {path} from {len(kept):,} questions")


def _fit_stage(observations: Sequence[Observation], stage: str) -> dict[str, Any]:
    return fit_network(
        [getattr(each, stage) for each in observations],
        [each.right for each in observations],
        [each.task.weight for each in observations],
    )


def _fit_check(
    observations: Sequence[Observation],
    careful: CandidateModel,
    models: Models,
    judged: dict[tuple[str, str], Floats],
) -> list[float]:
    cases = []
    for each in observations:
        probabilities = careful(each.careful)
        best = int(probabilities.argmax())
        if needs_check(probabilities[best], each.phrasing_counts[best], each.negation_differs[best]):
            pair = (each.text, each.nearest_phrasings[best])
            cases.append((pair, probabilities[best], each.right[best], each.task.weight))
    pairs, probabilities, right, importance = zip(*cases, strict=True)
    missing = sorted(set(pairs) - judged.keys())
    judged.update(zip(missing, models.cross_encoder.judge(missing), strict=True))
    inputs = np.array([check_evidence(p, judged[pair]) for pair, p in zip(pairs, probabilities, strict=True)])
    unchanged = np.eye(inputs.shape[1])[1]
    return rounded(
        fit_logistic(inputs, np.array(right), np.array(importance), unchanged, np.full_like(unchanged, 5))
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
