import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rank_bm25 import BM25Okapi
from sklearn.feature_extraction.text import TfidfVectorizer

from rejoinder.scorers.pairs.lexical import terms
from rejoinder.scorers.pairs.lifecycle import load, save, train, transfer
from rejoinder.scorers.pairs.scorer import Budget, Design
from rejoinder.scorers.pairs.tasks import EntailmentTask, PairError, Question, RankingTask, SimilarityTask

TEXTS = st.lists(st.sampled_from(["disk", "disks", "mount", "boot", "grub", "the"]), min_size=1, max_size=6)
DOCUMENTS = st.lists(TEXTS.map(" ".join), min_size=2, max_size=6, unique=True)
QUICK = settings(derandomize=True, deadline=None, max_examples=25)


def over(documents, name):
    return train(RankingTask((Question("?", (documents[0],), tuple(documents[1:])),)), Design(name))


@QUICK
@given(DOCUMENTS, TEXTS.map(" ".join))
def test_bm25_is_rank_bm25_with_a_positive_idf(documents, query):
    reference = BM25Okapi(list(map(terms, documents)))
    for word in reference.idf:
        holders = sum(word in terms(each) for each in documents)
        reference.idf[word] = math.log(1 + (len(documents) - holders + 0.5) / (holders + 0.5))
    scores = over(documents, "bm25").score([(query, each) for each in documents])
    assert scores == pytest.approx(reference.get_scores(terms(query)))
    assert [score > 0 for score in scores] == [bool({*terms(query)} & {*terms(each)}) for each in documents]


@QUICK
@given(DOCUMENTS)
def test_tfidf_is_scikit_learns(documents):
    vectors = TfidfVectorizer(analyzer=terms, sublinear_tf=True).fit_transform(documents).toarray()
    scores = over(documents, "tfidf").score([(documents[0], each) for each in documents])
    assert scores == pytest.approx(vectors @ vectors[0])


@pytest.mark.parametrize("name", ["tfidf", "bm25"])
def test_a_word_never_met_counts_most_and_no_words_count_nothing(name):
    scorer = over(["the disk", "the boot"], name)
    new, common, none = scorer.score([("the xorg", "xorg now"), ("the xorg", "the now"), ("", "?!")])
    assert new > common > none == 0


def test_the_overlap_is_mapped_onto_the_labels(tmp_path):
    pairs = (("red fox", "red fox"), ("red fox", "red hen"), ("red fox", "old hen")) * 4
    grader = train(SimilarityTask(pairs, (5.0, 2.5, 1.0) * 4), Design("tfidf"))
    assert grader.score(pairs[:3]) == pytest.approx([5, 2.5, 1], abs=0.3)
    for labels in (("same", "other", "other"), ("same", "near", "far")):
        save(train(EntailmentTask(pairs, labels * 4), Design("tfidf")), tmp_path / "judge")
        judge = load(tmp_path / "judge")
        assert tuple(judge.target.classes[row.argmax()] for row in judge.score(pairs[:3])) == labels


def test_transfer_adds_to_the_word_counts(tmp_path):
    early, late = ["the disk", "the boot"], ["the grub", "a disk here"]
    save(over(early, "bm25"), tmp_path / "early")
    both = transfer(RankingTask((Question("?", (late[0],), (late[1],)),)), tmp_path / "early")
    pairs = [("the disk", each) for each in early + late]
    assert both.score(pairs) == pytest.approx(over(early + late, "bm25").score(pairs))


def test_saving_replaces_a_scorer_and_nothing_else(tmp_path):
    scorer, folder = over(["a", "b"], "tfidf"), tmp_path / "scorer"
    save(over(["a", "b"], "bm25"), folder)
    save(scorer, folder)
    assert load(folder).design.name == "tfidf"
    (folder / "notes.txt").write_text("mine")
    for destination, cause in [(folder, "other files"), (folder / "notes.txt" / "below", "is a file")]:
        with pytest.raises(PairError, match=cause):
            save(scorer, destination)
    assert (folder / "notes.txt").read_text() == "mine"
    assert [each.name for each in tmp_path.iterdir()] == ["scorer"]


@pytest.mark.parametrize("name", ["scorer.json", "weights.npz"])
def test_a_damaged_scorer_is_named(tmp_path, name):
    save(over(["a", "b"], "tfidf"), tmp_path / "scorer")
    (tmp_path / "scorer" / name).write_text("{}")
    with pytest.raises(PairError, match="is damaged"):
        load(tmp_path / "scorer")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Design("lstm"), "none of tfidf"),
        (lambda: Design("bm25", "learned"), "neither a head"),
        (lambda: Budget(minutes=math.nan), "minutes"),
        (lambda: Budget(learning_rate=3), "learning rate"),
        (lambda: train(RankingTask((Question("q", ("a",)),)), Design("bm25")), "a wrong one"),
        (lambda: train(EntailmentTask((("a", "b"),), ("yes",)), Design("bm25")), "two different classes"),
    ],
)
def test_what_cannot_be_trained_is_refused(make, cause):
    with pytest.raises(PairError, match=cause):
        make()
