"""Which of a dialog's turns may be sent to somebody else."""

import re
from typing import Literal

from rejoinder.knowledge.dialogs.privacy.claims import makes_claim
from rejoinder.knowledge.dialogs.privacy.filler import is_filler
from rejoinder.knowledge.dialogs.privacy.identifiers import holds_identifier, own_tokens
from rejoinder.knowledge.dialogs.privacy.masks import PLACEHOLDER
from rejoinder.knowledge.dialogs.privacy.vocabulary import GIVEN_NAMES
from rejoinder.knowledge.dialogs.records import Dialog

Kind = Literal["customer", "reusable", "personal", "filler"]

_CAPITALISED = re.compile(r"(?<![\w/.-])[A-Z][a-zà-ÿ]++(?![\w/-])")


def reply_kinds(dialog: Dialog) -> list[Kind]:
    """One for each turn of a redacted dialog. Only a "reusable" turn may be sent or suggested."""
    theirs = own_tokens("\n".join(turn.text for turn in dialog.turns if turn.role == "user"))
    return ["customer" if turn.role == "user" else _kind(turn.text, theirs) for turn in dialog.turns]


def _kind(reply: str, theirs: set[str]) -> Kind:
    if PLACEHOLDER.search(reply) or _names_somebody(reply) or holds_identifier(reply, theirs) or makes_claim(reply):
        return "personal"
    return "filler" if is_filler(reply) else "reusable"


def _names_somebody(reply: str) -> bool:
    return any(word.lower() in GIVEN_NAMES for word in _CAPITALISED.findall(reply))
