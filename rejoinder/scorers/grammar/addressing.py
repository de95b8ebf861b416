"""What "can you" does: it asks about the organisation, asks about anyone, or requests an act."""

import re

from rejoinder.scorers.grammar.clauses import Clause, before_subordinate
from rejoinder.scorers.grammar.lexicon import MODALS, word_set

_PLEASE = re.compile(r"\b(?:please|pls|kindly)\b", re.IGNORECASE)
_FAVOURS = word_set("help assist tell explain show mind let look check confirm advise recommend describe")
# Requests when done to one particular thing: "Can you cancel it?".
_CASE_WORK = word_set("cancel refund fix resend send delete update process investigate escalate")
# What an organisation offers everyone, even when the customer asks for their own sake.
_SERVICES = word_set("ship deliver accept offer match")
_ORGANISATION_ACTS = _SERVICES | word_set(
    """take provide supply sell send repair replace refund engrave wrap gift price hold invoice guarantee
    do make"""
)
_CUSTOMER = word_set("i me my us our")


def is_request(clause: Clause, message: str) -> bool:
    subject, verb = clause.subject[0].key, clause.verb
    keys = [word.key for word in before_subordinate(clause.predicate)]
    if subject in ("i", "we"):
        return clause.auxiliary in MODALS and (keys[:1] == ["please"] or verb == "ask" or "help" in keys[:3])
    if subject not in ("you", "someone", "somebody", "anyone"):
        return False
    if clause.auxiliary not in ("can", "could", "will", "would"):
        return verb in ("know", "mind", "there")  # "Do you know the price?", "Are you there?"
    if verb in _FAVOURS or _PLEASE.search(message):
        return True
    if clause.auxiliary == "will":  # "Will you charge my card?" asks what happens.
        return verb == "cancel"
    if any(key in _CUSTOMER or key[-4:].isdigit() for key in keys):
        return verb not in _SERVICES
    return verb in _CASE_WORK and any(key in ("the", "this", "that", "it") for key in keys[:2])


def you_is_anyone(clause: Clause) -> bool:
    """True of "Can you freeze it?" and "Do you need an account?", which are not about the organisation."""
    keys = [word.key for word in clause.predicate[clause.verb_place :]]
    if clause.subject[0].key != "you" or _CUSTOMER.intersection(keys):
        return False
    if clause.auxiliary in ("can", "should", "must"):
        return clause.verb not in _ORGANISATION_ACTS
    return clause.verb in ("need", "get") or (
        clause.verb in ("have", "allowed", "supposed") and keys[1:2] == ["to"]
    )
