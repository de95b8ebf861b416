import numpy as np
import pytest

from rejoinder.scorers.dialogs.agreement import agree
from rejoinder.scorers.dialogs.scorer import ReplyScorer
from rejoinder.scorers.dialogs.text import prepared

PRINTER, SOUND = "my printer is not detected", "there is no sound from my speakers"
REPLIES = ["add the printer on the CUPS page", "unmute the speakers in alsamixer", "try a tar archive"]


@pytest.fixture
def scorer(models):
    return ReplyScorer(models.encoder)


def test_the_whole_conversation_counts_and_recent_turns_most(scorer):
    assert np.argmax(scorer.rank([PRINTER, "since when?", "since yesterday"], REPLIES)) == 0
    assert np.argmax(scorer.rank([SOUND, "since when?", "since yesterday"], REPLIES)) == 1
    assert np.argmax(scorer.rank([PRINTER, "is it plugged in?", f"fixed. now {SOUND}"], REPLIES)) == 1


def test_a_score_does_not_depend_on_the_other_candidates_or_on_what_was_asked_before(scorer, models):
    together = scorer.rank([PRINTER], REPLIES)
    alone = [ReplyScorer(models.encoder).rank([PRINTER], [each])[0] for each in REPLIES]
    assert together == pytest.approx(alone, abs=1e-3)


@pytest.mark.parametrize("text", ["", " ", "?", "\N{PILE OF POO}", "打印机", "log " * 50_000], ids=len)
def test_any_text_gets_a_finite_score(scorer, text):
    assert np.isfinite(scorer.rank([text], [text, PRINTER]) + scorer.rank([], [text])).all()


def test_stems_and_split_words_are_made_whole_and_plain_text_is_left():
    assert prepared("i ca n't instal the packag __eou__") == "i can't installed the package"
    assert prepared("Import the file with sudo apt-get") == "Import the file with sudo apt-get"


def test_replies_agree_if_they_say_the_same(scorer):
    first, reworded, other = scorer.read(
        [
            "Restart the print spooler and try again.",
            "Try restarting the print spooler.",
            "Replace the toner.",
        ]
    )
    assert agree(first, reworded) and not agree(first, other)
