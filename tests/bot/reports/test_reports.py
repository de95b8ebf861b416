import csv
import io
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import insert

from rejoinder.bot.conversations.tables import handoff_history
from rejoinder.bot.reports import charts
from rejoinder.bot.reports.counting import count
from rejoinder.bot.reports.export import as_csv
from rejoinder.bot.reports.figures import Figures
from rejoinder.bot.reports.period import Period, PeriodError
from rejoinder.bot.reviews.dealer import Dealer
from rejoinder.knowledge.database import writing
from tests.history import insert_decisions

PARIS = ZoneInfo("Europe/Paris")


def today(engine):
    return Figures.sum(count(engine, Period.ending_today(2, PARIS)))


def test_days_end_at_the_zones_midnight_when_the_clocks_change(engine):
    moments = ["24T23:59:59", "25T00:00", "25T23:59:59", "26T00:00"]
    times = [datetime.fromisoformat(f"2026-10-{each}").replace(tzinfo=PARIS).timestamp() for each in moments]
    insert_decisions(engine, *({"created_at": each} for each in times))
    for zone, volumes in ((PARIS, [1, 2, 1]), (ZoneInfo("UTC"), [2, 2, 0])):
        days = count(engine, Period(date(2026, 10, 24), date(2026, 10, 26), zone))
        assert [day.counts["conversations"] for day in days] == volumes
        assert [day.counts["answered"] for day in days] == volumes


def test_silence_is_not_counted_as_helpful_nor_small_talk_as_an_answer(engine):
    others = [{"skill": "smalltalk"}, {"action": "clarify"}, {"action": "handoff", "skill": None}]
    insert_decisions(engine, {}, {}, {"helpful": True}, {"helpful": False}, *others)
    assert +today(engine).counts == {
        "conversations": 7,
        "questions": 6,
        "answered": 4,
        "clarified": 1,
        "not_answered": 1,
        "helpful": 1,
        "not_contradicted": 2,
        "unhelpful": 1,
    }


def test_waits_are_of_those_who_got_a_reply_and_the_rest_are_counted(engine):
    [conversation], opened = insert_decisions(engine, {}), Period.ending_today(1, PARIS).midnights[0]
    rows = [("unsure", opened + 60 * minutes, None) for minutes in range(1, 11)]
    rows += [("unsure", None, None), ("thumbs_down", None, opened + 5), ("claimed", opened, None)]
    with writing(engine) as connection:
        connection.execute(
            insert(handoff_history).values(conversation_id=conversation, opened_at=opened),
            [dict(zip(("reason", "first_reply_at", "ended_at"), row, strict=True)) for row in rows],
        )
    total = today(engine)
    assert (total.wait(50), total.wait(90)) == (300, 540)
    assert [total.counts[each] for each in ("replied", "still_waiting", "ended_unanswered")] == [10, 1, 1]
    assert total.reasons == {"unsure": 11, "thumbs_down": 1, "claimed": 1}


def test_the_wrong_rate_comes_from_reviewed_answers_of_every_skill_alone(engine):
    insert_decisions(engine, *[{"helpful": False}] * 9, {"skill": "dialogs"}, {"skill": "reading"})
    insert_decisions(engine, {"action": "clarify"})
    assert today(engine).wrong_rate().value is None
    dealer, verdicts = Dealer(engine), {"faq": "right", "dialogs": "wrong", "reading": "skipped"}
    while case := dealer.deal("reviewer"):
        dealer.judge(
            "reviewer", case.decision_id, verdicts[case.skill] if case.action == "answer" else "labelled"
        )
    total = today(engine)
    assert str(total.wrong_rate()) == "0.100 (0.003 to 0.445)"
    assert (total.wrong_rate("faq").value, total.wrong_rate("dialogs").value) == (0, 1)
    assert total.counts["skipped"] == 1
    [[point]] = charts.wrong_rates([total], 0.05).lines
    assert point == pytest.approx((0.5, 0.1, 0.0025, 0.445), abs=1e-3)


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text('=+-@\t\r\n";, a'), st.floats(0, 1e9))
def test_no_cell_can_be_a_formula(reason, wait):
    day = Figures(waits=[wait])
    day.reasons[reason] = 2
    text = as_csv(Period(date(2026, 1, 1), date(2026, 1, 1), PARIS), [day])
    headings, cells = csv.reader(io.StringIO(text, newline=""))
    assert all(cell[0].isalnum() for cell in headings + cells if cell)
    assert dict(zip(headings, cells, strict=True))[f"handoffs_{reason}"] == "2"


@pytest.mark.parametrize(
    ("first", "last", "cause"),
    [
        ("2026-02-01", "2026-01-01", "after"),
        ("2024-01-01", "2025-01-01", "366"),
        ("9999-12-31", "9999-12-31", "2999"),
    ],
)
def test_a_bad_period_is_refused(first, last, cause):
    with pytest.raises(PeriodError, match=cause):
        Period(date.fromisoformat(first), date.fromisoformat(last), PARIS)
