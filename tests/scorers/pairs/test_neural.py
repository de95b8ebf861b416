import numpy as np
import pytest

from rejoinder.scorers.models import ModelError
from rejoinder.scorers.pairs.evaluation import evaluate
from rejoinder.scorers.pairs.lifecycle import load, save, train, transfer
from rejoinder.scorers.pairs.scorer import Budget, Design
from rejoinder.scorers.pairs.tasks import EntailmentTask, SimilarityTask

SMALL = ["avg", "dan", "cnn", "rnn", "rnn-cnn", "attention"]
AWKWARD = [
    ("hello", "a reply of one two three four five six"),
    ("a longer question than the others, with a comma", "no"),
    ("", "\ud83d"),
    ("very " * 5000, "long"),
]


def worst_figure(scorer, task):
    return min(each.value for each in evaluate(scorer, task).figures().values())


@pytest.fixture(scope="module", params=[*SMALL, "bi-encoder", "cross-encoder"])
def trained(request, tasks):
    budget = Budget(20, batch=16) if request.param in SMALL else Budget(25, batch=16, learning_rate=3e-4)
    return train(tasks["ranking"], Design(request.param, "learned", max_tokens=12), budget)


def test_it_learns_to_rank(trained, tasks):
    assert worst_figure(trained, tasks["ranking"]) >= 0.75


def test_padding_and_neighbours_leave_a_score_alone(trained):
    together = trained.score(AWKWARD)
    assert np.isfinite(together).all()
    assert together == pytest.approx([trained.score([pair])[0] for pair in AWKWARD], abs=1e-5)
    assert trained.score([]).shape == (0,)


def test_it_scores_the_same_once_saved_and_loaded(trained, tmp_path):
    save(trained, tmp_path / "scorer")
    loaded = load(tmp_path / "scorer")
    assert (loaded.design, loaded.target) == (trained.design, trained.target)
    assert loaded.score(AWKWARD) == pytest.approx(trained.score(AWKWARD), abs=1e-5)


@pytest.mark.parametrize("name", ["right answers only", "similarity", "entailment"])
def test_one_path_trains_each_kind_of_task(tasks, name):
    scorer = train(tasks[name], Design("avg"), Budget(0))
    assert worst_figure(scorer, tasks[name]) <= 0.75
    scorer.fit(tasks[name], Budget(40, batch=16))
    figures = evaluate(scorer, tasks[name]).figures()
    assert next(iter(figures.values())).value > 0.95


def test_similarity_is_on_the_scale_of_its_labels_and_a_seed_repeats_a_run(tasks):
    task = tasks["similarity"]
    once, again = (train(task, Design("dan"), Budget(60, batch=16)).score(task.pairs) for _ in range(2))
    assert once == pytest.approx(task.labels, abs=1)
    assert once.tolist() == again.tolist()


def test_transfer_keeps_the_encoder_and_fits_a_head_to_the_new_task(tasks, tmp_path):
    save(train(tasks["ranking"], Design("cnn"), Budget(20, batch=16)), tmp_path / "ranker")
    assert worst_figure(transfer(tasks["similarity"], tmp_path / "ranker", Budget(0)), tasks["ranking"]) == 1

    three = EntailmentTask(tasks["entailment"].pairs[:3], ("a", "b", "c"))
    save(transfer(three, tmp_path / "ranker", Budget(20)), tmp_path / "judge")
    probabilities = load(tmp_path / "judge").score(three.pairs)
    assert probabilities.argmax(1).tolist() == [0, 1, 2]
    assert probabilities.sum(1) == pytest.approx(1)


def test_the_cosine_head_starts_as_the_encoders_own_cosine(models):
    pair = ("Where is my parcel?", "Has my order been sent?")
    scorer = train(SimilarityTask((pair, pair), (0.0, 1.0)), Design("bi-encoder"), Budget(0))
    first, second = models.encoder.run(pair)
    assert scorer.score([pair])[0] == pytest.approx(first @ second, abs=0.03)


def test_a_model_that_cannot_be_loaded_is_named(tasks, tmp_path):
    with pytest.raises(ModelError, match=tmp_path.name):
        train(tasks["ranking"], Design("avg", encoder=str(tmp_path)))
