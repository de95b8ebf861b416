import random
from itertools import chain, islice

from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.scorers.pairs.batches import contests, shuffled_batches
from rejoinder.scorers.pairs.tasks import RankingTask

ROWS = st.dictionaries(st.tuples(st.sampled_from("pqrs"), st.sampled_from("abcdef")), st.booleans())


def test_every_item_comes_once_before_any_comes_twice():
    drawn = list(chain(*islice(shuffled_batches(range(10), 4, random.Random(0)), 5)))
    assert sorted(drawn[:10]) == sorted(drawn[10:]) == list(range(10))


@settings(derandomize=True, deadline=None)
@given(ROWS, st.integers(1, 12), st.sampled_from([0, 3, 31]))
def test_a_contest_has_one_right_pair_and_it_comes_first(rows, size, rivals):
    rows = rows | {("p", "a"): True}
    task = RankingTask.of(rows, rows.values())
    own_wrong = {each.text: each.wrong for each in task.contested}
    for contest in chain(*islice(contests(task, size, rivals, random.Random(0)), 3)):
        assert [rows.get(pair, False) for pair in contest] == [True] + [False] * (len(contest) - 1)
        [question] = {first for first, _ in contest}
        if question in own_wrong:
            assert len(contest) > 1
            assert {second for _, second in contest[1:]} <= set(own_wrong[question])
