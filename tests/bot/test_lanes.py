import gc
import subprocess
import sys
import threading
from pathlib import Path

from rejoinder.bot.decision import Message
from rejoinder.bot.lanes import Lanes
from rejoinder.bot.skills.skill import Question

SHORT = 0.05


def threads_of(name):
    return [each for each in threading.enumerate() if each.name == name]


def test_a_failing_question_fails_alone_and_is_not_logged(brain_of, word_skill, caplog):
    bot = brain_of(word_skill("faq", breaks_on="4111", refund=0.99), word_skill("dialogs", card=0.9))
    texts = ["refund", "my number is 4111", "my card is 4111", "refund"]
    decisions = [each.finish() for each in bot.begin([[Message("user", text)] for text in texts])]
    assert [(each.skill, each.reason, each.failures) for each in decisions] == [
        ("faq", None, []),
        (None, "error", ["faq failed"]),
        ("dialogs", None, ["faq failed"]),
        ("faq", None, []),
    ]
    assert "The faq skill was given up on: ValueError" in caplog.text
    assert "4111" not in caplog.text


def test_a_hung_skill_gathers_no_threads_or_work_and_recovers(brain_of, word_skill, talk, caplog):
    hung = word_skill("hanging", is_fallback=True, deadline=SHORT, manual=0.9)
    evidence = word_skill("evidence", is_fallback=True, true=0.9)
    hung.free.clear()
    while not hung.entered.is_set():
        assert talk(brain_of(hung), "first manual").reason == "error"
    for _ in range(3):  # As after each change of knowledge.
        decision = talk(brain_of(hung, evidence), "true manual")
        assert (decision.skill, decision.failures) == ("evidence", ["hanging timed out"])
    assert len(threads_of("hanging")) == 1
    assert "The hanging skill was given up on: it is too slow" in caplog.text
    assert "manual" not in caplog.text

    hung.free.set()
    assert any(talk(brain_of(hung), "last manual").skill == "hanging" for _ in range(500))
    assert set(hung.asked) == {"first manual", "last manual"}


def test_a_hung_faq_leaves_the_decision_to_the_rest(brain_of, word_skill, talk):
    faq = word_skill("faq", deadline=SHORT, manual=0.99, refund=0.99)
    bot = brain_of(faq, word_skill("reading", is_fallback=True, manual=0.9))
    faq.free.clear()
    decisions = [talk(bot, text) for text in ("manual", "refund", "thanks", "get me a human")]
    assert [each.skill or each.reason for each in decisions] == [
        "reading",
        "error",
        "smalltalk",
        "asked_for_person",
    ]
    assert len(faq.asked) <= 2


def test_each_question_of_an_offline_batch_has_its_own_deadline(brain_of, word_skill):
    faq, batches = word_skill("faq"), []
    faq.propose = lambda questions: [batches.append(len(questions)) or [] for _ in questions]
    brain_of(faq).decide([[Message("user", "refund")]] * 3)
    assert batches == [1, 1, 1]


def test_threads_end_with_their_lane(word_skill):
    skill, lanes = word_skill("short-lived"), Lanes(float("inf"))
    assert lanes.of(skill).ask(skill, [Question("a", "a", ())])[0].status == "asked"
    threads = threads_of("short-lived")
    del lanes
    gc.collect()
    for each in threads:
        each.join(30)
    assert (len(threads), threads_of("short-lived")) == (2, [])


def test_a_hung_skill_lets_the_process_end():
    program = """
from conftest import SkilledBrain, WordSkill
from rejoinder.bot.decision import Message
hung = WordSkill("reading", is_fallback=True, deadline=0.05)
hung.free.clear()
while not hung.entered.is_set():
    [decision] = SkilledBrain(hung).decide([[Message("user", "manual")]])
print(decision.reason)
"""
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parent,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, done.stdout) == (0, "error\n")
    assert "The reading skill was given up on" in done.stderr
