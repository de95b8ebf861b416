"""Which of a dialog's turns may be sent to somebody else."""

import re
from collections.abc import Sequence
from typing import Literal

from rejoinder.knowledge.dialogs.privacy.circumstances import depends_on_circumstances
from rejoinder.knowledge.dialogs.privacy.claims import makes_claim
from rejoinder.knowledge.dialogs.privacy.filler import is_filler
from rejoinder.knowledge.dialogs.privacy.identifiers import holds_identifier, own_tokens
from rejoinder.knowledge.dialogs.privacy.masks import PLACEHOLDER
from rejoinder.knowledge.dialogs.privacy.other_languages import reports_action
from rejoinder.knowledge.dialogs.privacy.own_case import asks_about_own_case, narrates
from rejoinder.knowledge.dialogs.privacy.vocabulary import GIVEN_NAMES
from rejoinder.knowledge.dialogs.records import Dialog, Turn

Kind = Literal["customer", "reusable", "personal", "filler"]

_CONTACT = re.compile(r"\[(?:email|phone|card|iban)\]")
_GOES_TO_LOOK = re.compile(
    r"(?:order|account|booking|ticket|customer|serial|employee) (?:number|ref|id)|date of birth|post ?code"
    r"|(?:let me|i'll|while i) (?:just )?(?:check|look|pull|take a look|have a look)|one moment|bear with"
)
# Short names in lower case ("ada", "lee") are too often something else.
_POSSIBLE_NAME = re.compile(r"(?<![\w/.-])(?:[A-Z]|[a-z]{3})[a-zà-ÿ]++(?![\w/-]|\.\w)")


def reply_kinds(dialog: Dialog) -> list[Kind]:
    """One for each turn of a redacted dialog. Only a "reusable" turn may be sent or suggested."""
    theirs = own_tokens("\n".join(turn.text for turn in dialog.turns if turn.role == "user"))
    kinds: list[Kind] = []
    on_own_case = False
    for place, turn in enumerate(dialog.turns):
        if turn.role == "user":
            # The subject stands until the customer asks something else.
            on_own_case = asks_about_own_case(turn.text) or (on_own_case and "?" not in turn.text)
            kinds.append("customer")
        else:
            kinds.append(_kind(turn.text, theirs, dialog.turns[max(place - 2, 0) : place], on_own_case))
    return kinds


def _kind(reply: str, theirs: set[str], lead_up: Sequence[Turn], on_own_case: bool) -> Kind:
    if PLACEHOLDER.search(reply) or _names_somebody(reply) or holds_identifier(reply, theirs):
        return "personal"
    if makes_claim(reply, after_lookup=any(_invites_lookup(turn, theirs) for turn in lead_up)):
        return "personal"
    if depends_on_circumstances(reply) or reports_action(reply) or (on_own_case and narrates(reply)):
        return "personal"
    return "filler" if is_filler(reply) else "reusable"


def _invites_lookup(turn: Turn, theirs: set[str]) -> bool:
    """The customer has just said who they are, or the helper has gone to look."""
    if turn.role == "assistant":
        return bool(_GOES_TO_LOOK.search(turn.text.lower()))
    return bool(_CONTACT.search(turn.text) or (theirs and holds_identifier(turn.text, theirs)))


def _names_somebody(reply: str) -> bool:
    return not GIVEN_NAMES.isdisjoint(map(str.lower, _POSSIBLE_NAME.findall(reply)))
