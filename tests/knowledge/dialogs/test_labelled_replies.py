"""The rules against model-labelled support chats. With -s it prints the figures in docs/privacy.md."""

from collections import Counter
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from rejoinder.knowledge.dialogs.records import Dialog, Turn
from rejoinder.knowledge.dialogs.redaction import redacted
from rejoinder.knowledge.dialogs.replies import reply_kinds

CHATS = Path(__file__).parents[3] / "calibration" / "dialogs"
DEVELOPMENT = ("airline", "bank", "broadband", "clothing", "devtools", "helpdesk")
HELD_OUT = ("payroll", "smarthome", "utility")


def labelled_kinds(business):
    for chat in YAML(typ="safe").load(CHATS / f"{business}.yaml"):
        turns = (Turn("user", turn) if isinstance(turn, str) else Turn("assistant", turn[1]) for turn in chat)
        for turn, kind in zip(chat, reply_kinds(redacted(Dialog(business, tuple(turns)))), strict=True):
            if kind != "customer":
                yield (turn[0] if turn[0] in ("personal", "filler") else "reusable"), kind


@pytest.mark.parametrize("businesses", [DEVELOPMENT, HELD_OUT], ids=["development", "held-out"])
def test_personal_replies_and_filler_are_held_back_and_advice_is_not(businesses):
    pairs = [pair for business in businesses for pair in labelled_kinds(business)]
    total = Counter(label for label, _ in pairs)
    held_back = Counter(label for label, kind in pairs if kind != "reusable")
    print(", ".join(f"{label}: {held_back[label]} of {total[label]} held back" for label in sorted(total)))
    assert held_back["personal"] >= 0.8 * total["personal"]
    assert held_back["filler"] >= 0.9 * total["filler"]
    assert held_back["reusable"] <= 0.1 * total["reusable"]
