"""Prints the tables of docs/benchmarks.md: `python -m benchmarks.faq DATA/faq`."""

import tempfile
from collections.abc import Sequence
from dataclasses import astuple
from pathlib import Path

import numpy as np
import typer
from scipy import stats

from benchmarks import quality, speed
from benchmarks.catalogue import catalogue
from benchmarks.peers import PEERS
from benchmarks.servers import CLIENTS, OURS
from benchmarks.sets import FAMILIES, FaqSet, prepare
from benchmarks.tables import print_table
from rejoinder.bot.replay.metrics import Share
from rejoinder.bot.replay.traffic import read_traffic

_ACCURACY_TARGETS = dict(zip(FAMILIES, (0.945, 0.88, 0.75, 0.968, 0.81, 0.75), strict=True))
_SPEED_ROWS = (
    "Import to first answer, s (target: 1.5 times better)",
    "Restart to first answer, s (target: 3)",
    "Median latency, ms (target: 2 times better)",
    f"Answers a second, {CLIENTS} clients (target: 3 times better)",
    "Memory after the load, MB (target: 500)",
)


def main(data: Path, timing: bool = True, scores: bool = True, peers: bool = True, rounds: int = 3) -> None:
    rivals = list(PEERS) if peers else []
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        sets = {name: prepare(data, name, scratch) for name in FAMILIES}
        # Timing comes first, while this process is small and idle.
        if timing:
            for name in ("banking77", "covid"):
                _print_speed(sets[name], [OURS, *rivals], rounds)
            _print_speed(catalogue(10_000, scratch), [OURS], 1)
        if scores:
            _print_quality(sets, rivals, data, scratch)


def _print_speed(faq_set: FaqSet, systems: list[str], rounds: int) -> None:
    # By round, system and figure. Systems take turns, so that a slow spell of the machine hits them all.
    figures = np.array(
        [[astuple(speed.time_round(each, faq_set, seed)) for each in systems] for seed in range(rounds)]
    )
    rows = []
    for column, label in enumerate(_SPEED_ROWS):
        values = figures[:, :, column]
        ratios = values[:, 1:] / values[:, :1]
        better = 1 / ratios if label.startswith("Answers") else ratios
        means = [f"{mean:.1f}" if mean < 100 else f"{mean:.0f}" for mean in values.mean(axis=0)]
        rows.append([label, *means, *map(_ratio, better.T)])
    print_table(
        f"Speed: {faq_set.name}", ["", *systems, *(f"Times better than {each}" for each in systems[1:])], rows
    )


def _ratio(by_round: np.ndarray) -> str:
    logs = np.log(by_round)
    if len(logs) < 2:
        return f"{by_round[0]:.2f}"
    low, high = np.exp(stats.t.interval(0.95, len(logs) - 1, logs.mean(), stats.sem(logs)))
    return f"{np.exp(logs.mean()):.2f} ({low:.2f} to {high:.2f})"


def _print_quality(sets: dict[str, FaqSet], rivals: list[str], data: Path, scratch: Path) -> None:
    own = {name: quality.of_rejoinder(each, scratch) for name, each in sets.items()}
    labels = read_traffic(data / "clinc150" / "valid.jsonl")
    shifted, standing = quality.after_calibrating(own["clinc150"].workspace, labels, sets["clinc150"].test)
    results = {
        name: [own[name].quality, *(quality.of_peer(each, sets[name]) for each in rivals)] for name in sets
    }
    systems = [OURS, *rivals]

    accuracy = [[name, _ACCURACY_TARGETS[name], *(each.accuracy for each in results[name])] for name in sets]
    print_table("Accuracy", ["Set", "Target", *systems], accuracy)
    at_ten = [[name, *(each.coverage_at_ten for each in results[name])] for name in sets]
    print_table("Coverage at 10% wrong (target on hint3-sofmattress: .48)", ["Set", *systems], at_ten)

    shares = {
        name: [share for each in results[name] for share in (each.wrong, each.coverage)] for name in sets
    }
    means = map(_mean, zip(*(shares[name] for name in sets if name != "banking77"), strict=True))
    print_table(
        "No labelled traffic (targets: mean wrong .07, mean coverage .42, no set's wrong above .15)",
        ["Set", *(f"{each}: {figure}" for each in systems for figure in ("wrong", "coverage"))],
        [*([name, *shares[name]] for name in sets), ["Mean without banking77", *means]],
    )
    print_table(
        f"Calibrated on half (target: within budget in 18 of {quality.DRAWS} draws)",
        ["Set", "Budget", "Within it", "Promised", "Mean wrong", "Mean coverage"],
        [
            [name, budget, draws.within_budget, draws.promised, f"{draws.wrong:.3f}", f"{draws.coverage:.3f}"]
            for name in sets
            for budget, draws in own[name].draws.items()
        ],
    )
    print_table(
        "clinc150: calibrated for 5% on valid, asked test",
        ["Wrong", "Coverage", "The bot says"],
        [[shifted.wrong, shifted.coverage, standing]],
    )
    print_table(
        "Median latency in process, ms", list(sets), [[f"{each.median_ms:.1f}" for each in own.values()]]
    )


def _mean(shares: Sequence[Share]) -> Share:
    """The sets are taken as independent, so their intervals add in quadrature."""
    value = float(np.mean([each.value or 0 for each in shares]))
    margin = float(np.linalg.norm([(each.high - each.low) / 2 for each in shares])) / len(shares)
    return Share(value, max(value - margin, 0), value + margin)


if __name__ == "__main__":
    typer.run(main)
