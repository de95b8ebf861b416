import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.bot.replay.bootstrap import Ledger, difference, estimate
from rejoinder.bot.replay.metrics import Share

conversation = st.integers(0, 6).flatmap(lambda of: st.tuples(st.integers(0, of), st.just(of)))


def ledger(conversations):
    made = Ledger()
    for hits, of in conversations:
        made.add(hits, of)
    return made


def questions(right):
    return ledger((each, 1) for each in right)


def width(share):
    return share.high - share.low


@pytest.mark.parametrize(("right", "of"), [(0, 10), (1, 40), (30, 100), (200, 200)])
def test_single_questions_get_the_exact_interval_even_with_no_mistake(right, of):
    found, exact = estimate(questions(np.arange(of) < right)), Share.counted(right, of)
    assert found.value == exact.value
    assert (found.low, found.high) == pytest.approx((exact.low, exact.high), abs=0.07 * width(exact))


def test_turns_that_fail_together_count_as_one():
    together, apart = ledger([(10, 10), (0, 10)] * 20), questions([1, 0] * 200)
    assert width(estimate(together)) == pytest.approx(width(Share.counted(20, 40)), rel=0.07)
    assert width(estimate(together)) > 2.5 * width(estimate(apart))


def test_intervals_hold_the_truth_though_conversations_differ():
    random = np.random.default_rng(0)
    held = 0
    for _ in range(60):
        lengths = random.geometric(0.3, 30)
        share = estimate(
            ledger(zip(random.binomial(lengths, random.beta(0.2, 1.8, 30)), lengths, strict=True))
        )
        held += share.low <= 0.1 <= share.high
    assert held >= 56


def test_pairing_shows_a_gain_that_separate_intervals_hide():
    before, after = questions(np.arange(300) < 150), questions(np.arange(300) < 162)
    assert estimate(before).high > estimate(after).value
    gain = difference(before, after)
    assert gain.value == pytest.approx(0.04)
    assert gain.low > 0
    assert difference(before, questions(np.arange(300) >= 138)).low < 0


def test_nothing_to_count_gives_no_value():
    assert estimate(Ledger()).value is estimate(ledger([(0, 0)])).value is None
    assert difference(ledger([(0, 0)]), ledger([(1, 1)])).value is None


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(conversation, conversation), max_size=12))
def test_intervals_repeat_surround_the_value_and_never_collapse(pairs):
    before, after = (ledger(side) for side in zip(((1, 1), (0, 1)), *pairs, strict=True))
    share, change, back = estimate(before), difference(before, after), difference(after, before)
    assert (share, change) == (estimate(before), difference(before, after))
    assert 0 <= share.low <= share.value <= share.high <= 1
    assert -1 <= change.low <= change.value <= change.high <= 1
    assert min(width(share), width(change)) > 0
    assert (back.value, back.low) == pytest.approx((-change.value, -change.high), abs=0.05)
    same = difference(before, before)
    assert same.low < same.value == 0 < same.high
