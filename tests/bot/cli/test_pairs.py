import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from rejoinder.bot.cli.pairs import commands
from rejoinder.errors import RejoinderError

PAIRS = """premise,hypothesis,score,label
The red fox runs,The red fox runs,5.0,same
A tall man sings,A tall man sings loudly,4.5,same
The red fox runs,A tall man sings,0.5,other
Rain falls today,The old boat sinks,1.0,other
"""


@pytest.fixture
def pairs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pairs.csv").write_text(PAIRS)

    def run(line, *more):
        result = CliRunner().invoke(commands, ["pairs", *line.split(), *more], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return run


def test_train_evaluate_and_score(pairs):
    assert "tfidf for similarity" in pairs("train pairs.csv --scorer tfidf --label score --out a")
    pairs("train pairs.csv --scorer bm25 --task similarity --out b")
    report = json.loads(pairs("evaluate a pairs.csv --against b --json"))
    assert (report["task"], report["size"], list(report["gains"])) == (
        "similarity",
        4,
        ["pearson", "spearman"],
    )
    assert report["figures"]["pearson"]["value"] > 0.95
    assert pairs("evaluate a pairs.csv").startswith("similarity, 4 pairs\npearson      0.9")
    scored = list(map(json.loads, pairs("score a pairs.csv").splitlines()))
    assert [each["score"] for each in scored] == pytest.approx([5, 4.5, 0.5, 1], abs=0.5)
    assert json.loads(pairs("score a", "Rain falls today", "The old boat sinks")) == scored[3]


def test_a_scorer_goes_on_to_another_task(pairs):
    pairs("train pairs.csv --scorer avg --task similarity --steps 2 --out a")
    assert "avg for entailment" in pairs("train pairs.csv --from a --task entailment --steps 30 --out a")
    verdict = json.loads(pairs("score a", "The red fox runs", "The red fox runs"))
    assert verdict["label"] == "same"
    assert verdict["probabilities"]["same"] > 0.9


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("train missing.csv --out a", "missing.csv: cannot read it"),
        ("train pairs.csv --out .", "the one that you are in"),
        ("train pairs.csv --out a --from b --scorer cnn", "Leave them out"),
        ("train pairs.csv --out a --minutes 0", "above 0"),
        ("evaluate a pairs.csv", "holds no scorer"),
        ("score a one two three", "or two texts"),
    ],
)
def test_a_mistake_is_named_and_leaves_nothing_behind(pairs, tmp_path, line, cause):
    with pytest.raises(RejoinderError, match=cause):
        pairs(line)
    assert [each.name for each in tmp_path.iterdir()] == ["pairs.csv"]


def test_the_commands_import_nothing_heavy():
    check = "import sys, rejoinder.bot.cli.pairs; print({'numpy', 'torch', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
