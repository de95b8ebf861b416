"""Refits the shipped calibrator: `python -m calibration.refit DATA/faq`.

It also writes one calibrator without each public set, which the benchmark uses on that set.
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from calibration.network import fit_network, rounded
from calibration.observations import Observation, Observer
from calibration.tasks import PUBLIC_FAMILIES, model_labelled_tasks, public_tasks
from rejoinder.bot.models import Models
from rejoinder.bot.settings import load_settings
from rejoinder.bot.skills.faq.matcher import needs_check
from rejoinder.progress import console, shown
from rejoinder.scorers.confidence import SHIPPED, CandidateModel, check_evidence
from rejoinder.scorers.odds import fit_logistic
from rejoinder.scorers.runtime import Floats

LEFT_OUT = Path(__file__).parent / "left-out"


def main(data: Path) -> None:
    models = Models(load_settings())
    observer = Observer(models)
    tasks = [*model_labelled_tasks(), *public_tasks(data)]
    with threadpool_limits(1, "blas"):
        observations = [each for task in shown(tasks, "Asking") for each in observer.observe(task)]
    write_all(observations, models)


def write_all(observations: Sequence[Observation], models: Models) -> None:
    judged: dict[tuple[str, str], Floats] = {}
    LEFT_OUT.mkdir(exist_ok=True)
    for family, path in [(None, SHIPPED), *((each, LEFT_OUT / f"{each}.json") for each in PUBLIC_FAMILIES)]:
        kept = [each for each in observations if each.task.family != family]
        right, importance = [each.right for each in kept], [each.task.weight for each in kept]
        quick = fit_network([each.quick for each in kept], right, importance)
        careful = fit_network([each.careful for each in kept], right, importance)
        check = _fit_check(kept, CandidateModel(careful), models, judged)
        path.write_text(json.dumps({"quick": quick, "careful": careful, "check": check}) + "\n")
        console.print(f"Wrote {path} from {len(kept):,} questions")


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
