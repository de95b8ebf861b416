from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.bot.skills.dialogs.condensing import condensed
from rejoinder.knowledge.dialogs.records import Dialog, Turn
from rejoinder.knowledge.dialogs.replies import reply_kinds

ASKED, TOLD = "my printer is offline", "Restart the print spooler."


def condense(texts, first=0):
    dialog = Dialog("", tuple(Turn(("user", "assistant")[at % 2], t) for at, t in enumerate(texts, first)))
    return condensed(dialog.turns, reply_kinds(dialog))


def test_greetings_and_waiting_go():
    turns, kinds = condense(["hello", "Hi, how can I help?", ASKED, "One moment please.", "sure", TOLD])
    assert [turn.text for turn in turns] == [ASKED, TOLD] and kinds[1] == "reusable"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["hello", "ok", "thanks", "no", ASKED, TOLD]), max_size=8), st.integers(0, 1))
def test_what_is_left_alternates_and_keeps_all_that_matters(texts, first):
    turns, kinds = condense(texts, first)
    assert len(turns) == len(kinds)
    assert all(turns[at].role != turns[at - 1].role for at in range(1, len(turns)))
    assert sum("print" in turn.text for turn in turns) == sum("print" in text for text in texts)


def test_a_short_question_and_its_answer_stay():
    texts = [ASKED, "Is it on?", "no", "Press the power button."]
    assert [turn.text for turn in condense(texts)[0]] == texts
