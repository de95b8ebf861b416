"""Which of a dialog's turns may be sent to somebody else."""

import re
from typing import Literal

from rejoinder.knowledge.dialogs.records import Dialog, Turn

Kind = Literal["customer", "reusable", "personal", "filler"]

_PERSONAL = re.compile(r"\[email\]|\border #?\d|\bI(?: have|'ve) (?:refunded|cancell?ed)", re.I)
_FILLER = re.compile(r"\W*(?:ok(?:ay)?|yes|no|yeah|np|lol|same here|thanks|hi|hello)?\W*", re.I)


def reply_kinds(dialog: Dialog) -> list[Kind]:
    return [_kind(turn) for turn in dialog.turns]


def _kind(turn: Turn) -> Kind:
    if turn.role == "user":
        return "customer"
    if _PERSONAL.search(turn.text):
        return "personal"
    return "filler" if _FILLER.fullmatch(turn.text) else "reusable"
