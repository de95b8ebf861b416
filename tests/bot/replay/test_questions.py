from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.bot.replay.questions import with_questions
from rejoinder.bot.replay.trials import ranking_counts
from rejoinder.knowledge.dialogs.records import Dialog, merged


def dialog(name, *replies):
    messages = [each for reply in replies for each in (("user", f"asked in {name}"), ("assistant", reply))]
    return Dialog(str(name), merged(messages))


def test_a_question_holds_the_conversation_so_far_and_the_real_reply_first():
    turns = [("assistant", "Welcome"), ("user", "a"), ("assistant", "b"), ("user", "c"), ("assistant", "d")]
    dialogs = [Dialog("own", merged(turns)), *(dialog(n, f"reply {n}") for n in range(9))]
    (_, questions), *_ = with_questions(dialogs)
    assert [(each.context, each.candidates[0]) for each in questions] == [
        (("Welcome", "a"), "b"),
        (("Welcome", "a", "b", "c"), "d"),
    ]
    assert sorted(questions[0].candidates[1:]) == [f"reply {n}" for n in range(9)]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.lists(st.sampled_from([*"abcdefghijklmn", "A", "a."]), max_size=4), max_size=25))
def test_distractors_differ_come_from_other_dialogs_and_repeat_between_runs(replies):
    dialogs = [dialog(n, *each) for n, each in enumerate(replies)]
    drawn = list(with_questions(iter(dialogs)))
    assert drawn == list(with_questions(dialogs))
    assert [each for each, _ in drawn] == dialogs
    everything = {text[0].lower() for each in replies for text in each}
    for own, (_, questions) in zip(replies, drawn, strict=True):
        others = everything - {text[0].lower() for text in own}
        assert [each.candidates[0] for each in questions] == (own if len(others) >= 9 else [])
        for question in questions:
            assert len(question.candidates) == 10
            assert len({text[0].lower() for text in question.candidates[1:]} & others) == 9


def test_one_canned_reply_does_not_crowd_out_the_distractors():
    dialogs = [dialog(n, "Have you restarted it?" if n > 9 else f"reply {n}") for n in range(400)]
    assert all(len(questions) == 1 for _, questions in with_questions(dialogs))


def test_an_endless_stream_is_read_only_a_little_ahead():
    numbers = count()
    drawn = list(islice(with_questions(dialog(n, f"reply {n}") for n in numbers), 3))
    assert [len(questions) for _, questions in drawn] == [1, 1, 1]
    assert next(numbers) <= 2000


@pytest.mark.parametrize(
    ("scores", "recalls", "mrr"),
    [
        ([9, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1], 1),
        ([5, 1, 5, 1, 1, 1, 1, 1, 1, 1], [0, 1, 1, 1], 1 / 2),
        ([5, 6, 7, 8, 9, 1, 1, 1, 1, 1], [0, 0, 1, 0], 1 / 5),
        ([0] * 10, [0, 0, 0, 0], 1 / 10),
        ([float("nan")] + [0] * 9, [0, 0, 0, 0], 1 / 10),
    ],
)
def test_ties_count_against_the_bot(scores, recalls, mrr):
    names = ["recall_1_of_10", "recall_2_of_10", "recall_5_of_10", "recall_1_of_2", "mrr"]
    assert ranking_counts(scores) == {
        name: (hit, 1) for name, hit in zip(names, [*recalls, mrr], strict=True)
    }


def test_two_candidates_say_nothing_of_ten():
    counts = ranking_counts([2, 1])
    assert (counts["recall_1_of_2"], counts["recall_5_of_10"]) == ((1, 1), (0, 0))
