"""Takes people's details out of a dialog before it is stored."""

import re
from collections.abc import Collection

from rejoinder.knowledge.dialogs.privacy.contacts import without_emails, without_phones
from rejoinder.knowledge.dialogs.privacy.keys import without_keys
from rejoinder.knowledge.dialogs.privacy.names import MARKS, without_names
from rejoinder.knowledge.dialogs.privacy.naming import names_in
from rejoinder.knowledge.dialogs.privacy.passwords import without_passwords
from rejoinder.knowledge.dialogs.privacy.payments import without_payment_details
from rejoinder.knowledge.dialogs.records import Dialog, Turn

_MARKS = re.compile("|".join(MARKS))
_MOST_PASSES = 6


def redacted(dialog: Dialog, names: Collection[str] = ()) -> Dialog:
    """`names` are the speakers' names or nicks, where known. Every turn stays, and none is left empty."""
    texts = [_MARKS.sub("", turn.text) for turn in dialog.turns]
    # Taking one thing out can bare another ("ann: bob: try this"), so go on until nothing changes.
    for _ in range(_MOST_PASSES):
        previous, texts = texts, _cleaned(texts, names)
        if texts == previous:
            break
    else:
        texts = ["[removed]"] * len(texts)
    turns = (Turn(turn.role, text) for turn, text in zip(dialog.turns, texts, strict=True))
    return Dialog(dialog.id, tuple(turns))


def _cleaned(texts: list[str], speakers: Collection[str]) -> list[str]:
    masked = [_masked(text, asked) for asked, text in zip(["", *texts], texts, strict=False)]
    names = names_in(masked, speakers)
    return [without_names(text, names) for text in masked]


def _masked(text: str, asked: str) -> str:
    lowered = text.lower()
    text = without_passwords(without_keys(text, lowered), lowered, asked)
    text = without_emails(text, lowered)
    return without_phones(without_payment_details(text, asked), asked)
