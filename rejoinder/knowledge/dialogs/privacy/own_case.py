"""Questions about the customer's own case, and answers that tell its story instead of advising."""

import re

from rejoinder.knowledge.dialogs.privacy.grammar import (
    ACCOUNT,
    ADVERB,
    DAY,
    OPENING,
    PARTICIPLE,
    is_asserted,
    is_question,
    sentences,
)

_MY = r"(?:my|our)"
_CASE = rf"{_MY} (?:[\w'-]+ ){{0,2}}(?:{ACCOUNT}|repair|money|pay|wages|results?|prescription)\b"
# "Why is my ..." counts only of an order or the like: of a device, the diagnosis suits anybody.
_OWN_CASE = re.compile(
    rf"\b(?:why (?:was|were|has|have|did)(?:n'?t)? (?:{_MY}|i|you)\b|why (?:is|are)(?:n'?t)? {_CASE}"
    rf"|why am i being|when(?:'s| will| is| are| does| do| can) "
    rf"(?:{_MY}|(?:i|we) (?:get|receive|collect|be))\b"
    rf"|where(?:'?s| is| are) {_MY}\b|how (?:much )?long(?:er)? (?:until|till|before|will) {_MY}\b"
    rf"|(?:status|progress|update|news|happen(?:ed|ing)|going on|waiting) (?:of|on|to|with|for|about) {_MY}\b"
    rf"|(?:know|tell me|check|ask|wondering|explain|see) (?:why|when|where|if|whether) {_MY}\b"
    rf"|how(?:'s| is) {_MY} (?:\w+ ){{1,2}}(?:doing|going|coming)|why can'?t i (?:withdraw|pay|order|book)"
    r"|what(?:'?s| is) the status|any (?:update|news)\b"
    rf"|{_MY} (?:[\w'-]+ ){{1,3}}(?:(?:has|have|did)(?:n'?t| not)|never) (?:arrive|come|came|turn(?:ed)? up)"
    rf"|{_CASE} (?:was|got|has been|is (?:late|missing|delayed|stuck)))"
    rf"|{OPENING}(?:(?:has|have|did|was|were) (?:{_MY}|you (?:\w+ ){{1,2}}{_MY})\b"
    rf"|(?:is|are) {_MY} (?:[\w'-]+ ){{1,3}}(?:ready|done|still|yet|approved|coming|on (?:its|the) way)\b)"
)

_WORD = r"(?!(?:is|are|be|gets?|to|can|should|that|you|will|and|or)\b)[\w'-]+"
_SUBJECT = (
    r"(?:it|they|he|she|there|that|some(?:one|body)|no(?:body|thing)|everything|both"
    r"|driver|courier|engineer|mechanic|order|parcel|payment|refund"
    rf"|(?:the|our|your|an?|that|this)(?: {_WORD}){{1,4}}?)"
)
_HAPPENED = (
    rf"(?:(?:was|were|had|did)(?:n't)?|(?!set|put|let|run|cut){PARTICIPLE}|went|came|took|got|ran|fell|broke|said"
    r"|saw|gave|wrote|began)\b"
)
_EVENT = re.compile(
    rf"{OPENING}(?:(?:{_SUBJECT}|we|you) {ADVERB}{_HAPPENED}"
    rf"|(?:{_SUBJECT}|we)(?:'s|'re| is| are)(?:n't)? {ADVERB}(?!\w*thing)\w{{2,}}ing\b"
    rf"|(?:{_SUBJECT}|we)(?:'s|'ve| has| have)(?:n't)? {ADVERB}(?:been|seen|come|{PARTICIPLE})\b(?! in\b))"
)
_STATE = re.compile(
    rf"{OPENING}{_SUBJECT}(?:'s|'re|'ll| (?:is|are|has|have|needs?|will|won't|should be))(?:n't)?\b"
    r"(?! (?:best|worth|possible|easy|easiest|normal|free|a good|no need|to)\b)"
    # An answer with its subject left out.
    r"|^(?:(?:yes|no|sorry)\W+)?(?:not yet|still|almost|nearly|ready|stuck|waiting|because|due to|out for"
    rf"|(?:at|with) the|(?:(?:on|by|after|around|at) )?(?:today|tomorrow|tonight|{DAY}|\d[\d:.]* ?[ap]m))\b"
)
# A state is no news where it is a rule, or says where to look.
_RULE_OR_PLACE = re.compile(
    r"\b(?:usually|normally|typically|generally|always|often|automatically|every|each|per|within|if|when|once"
    r"|as soon as|up to|\d+ ?(?:to|-|–) ?\d+ (?:\w+ )?(?:days|weeks)"
    r"|working days|business days|days long|common"
    r"|on the (?:bottom|back|underside|label|box)"
    r"|e-?mail|app|link|page|tab|menu|settings|website|portal|dashboard|folder|directory|panel"
    r"|under(?! review| investigation))\b"
    r"| > |(?<!\w)[~/][\w./]"
)


def asks_about_own_case(text: str) -> bool:
    return any(map(_OWN_CASE.search, sentences(text)))


def narrates(reply: str) -> bool:
    return any(
        is_asserted(_EVENT, sentence)
        or (is_asserted(_STATE, sentence) and not _RULE_OR_PLACE.search(sentence))
        for sentence in sentences(reply)
        if not is_question(sentence)
    )
