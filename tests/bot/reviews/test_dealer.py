import time
from collections import Counter
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from scipy.stats import chisquare
from sqlalchemy import delete, select

from rejoinder.bot.conversations.tables import conversations
from rejoinder.bot.privacy import subjects
from rejoinder.bot.privacy.erasure import Eraser
from rejoinder.bot.reviews.dealer import HOLD_SECONDS, Dealer, NotYoursError, Progress
from rejoinder.bot.reviews.drawing import draw
from rejoinder.bot.reviews.tables import reviews
from rejoinder.knowledge.database import writing
from tests.history import chat, insert_decisions

SMALL_TALK = {"skill": "smalltalk"}


def handoff(reason):
    return {"action": "handoff", "skill": None, "reason": reason}


def ticking_dealer(engine):
    return Dealer(engine, Random(0), count(time.time()).__next__)


def test_only_recent_decisions_that_a_threshold_governs_are_dealt(engine):
    wanted = [{}, {"skill": "dialogs"}, {"action": "clarify"}, handoff("unsure")]
    others = [SMALL_TALK, handoff("asked_for_person"), handoff("error"), {"action": "clarify", "skill": None}]
    insert_decisions(engine, {"created_at": time.time() - 31 * 24 * 3600}, *wanted, *others)
    dealer = Dealer(engine)
    cases = [dealer.deal(f"reviewer {number}") for number in range(5)]
    assert cases.pop() is None
    assert sorted(each.decision_id for each in cases) == [2, 3, 4, 5]


@pytest.mark.parametrize("gap", [20, 5000])
def test_each_has_the_same_chance_whatever_its_thumb_or_the_gap_before_it(engine, gap):
    insert_decisions(
        engine, {}, {"helpful": False}, *[SMALL_TALK] * gap, {"helpful": True}, handoff("unsure")
    )
    random = Random(0)
    with engine.connect() as connection:
        drawn = Counter(draw(connection, time.time(), random) for _ in range(240))
    assert sorted(drawn) == [1, 2, gap + 3, gap + 4]
    assert chisquare(list(drawn.values())).pvalue > 0.01


def test_looking_again_deals_the_same_and_walking_away_passes_it_on(engine):
    insert_decisions(engine, *[{}] * 50)
    dealer = Dealer(engine)
    held = dealer.deal("first").decision_id
    assert dealer.deal("first").decision_id == held
    later = Dealer(engine, clock=lambda: time.time() + HOLD_SECONDS)
    assert later.deal("second").decision_id == held
    with pytest.raises(NotYoursError):
        dealer.judge("first", held, "right")


def test_undo_brings_it_back_ahead_of_the_next(engine):
    insert_decisions(engine, *[{}] * 50)
    dealer = ticking_dealer(engine)
    first = dealer.deal("reviewer").decision_id
    dealer.judge("reviewer", first, "skipped")
    second = dealer.deal("reviewer").decision_id
    assert dealer.progress("reviewer") == Progress(reviewed=0, skipped=1, undoable=first)
    with pytest.raises(NotYoursError):
        dealer.undo("other", first)
    dealer.undo("reviewer", first)
    assert dealer.progress("reviewer") == Progress(0, 0, None)
    assert dealer.deal("reviewer").decision_id == first
    dealer.judge("reviewer", first, "wrong")
    assert dealer.deal("reviewer").decision_id == second


@settings(max_examples=15, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from(["right", "skipped", "undo"])), max_size=12)
)
def test_no_two_reviewers_get_the_same_and_the_counts_add_up(engine, moves):
    with writing(engine) as connection:
        connection.execute(delete(conversations))
    insert_decisions(engine, *[{}] * 6)
    dealer, reviewers, verdicts = ticking_dealer(engine), {}, {}
    for reviewer, move in moves:
        case, last = dealer.deal(reviewer), dealer.progress(reviewer).undoable
        if case:
            assert reviewers.setdefault(case.decision_id, reviewer) == reviewer
            assert case.decision_id not in verdicts
        if move == "undo" and last:
            dealer.undo(reviewer, last)
            del verdicts[last]
        elif move != "undo" and case:
            dealer.judge(reviewer, case.decision_id, move)
            verdicts[case.decision_id] = move
    progress, counts = dealer.progress("a"), Counter(verdicts.values())
    assert (progress.reviewed, progress.skipped) == (counts["right"], counts["skipped"])


def test_a_case_ends_at_its_question_and_goes_with_its_conversation(settings, engine, brain):
    conversation = chat(settings, engine, brain, "hello", "where is my parcel?", "thanks")
    case = Dealer(engine).deal("reviewer")
    assert case.lines == (
        ("customer", "hello"),
        ("bot", settings.replies.greeting),
        ("customer", "where is my parcel?"),
    )
    assert case.reply == case.candidates[0].text
    assert (case.entry_sent({"track-order"}), case.entry_sent(())) == ("track-order", None)
    Eraser(settings, engine).erase(subjects.conversation(conversation))
    with engine.connect() as connection:
        assert connection.execute(select(reviews)).all() == []
