"""The set phrases of a support chat: pleasantries, and asking for a person. English only."""

import re
from typing import Literal

Pleasantry = Literal["greeting", "thanks", "goodbye", "acknowledgement"]

_ADDRESSEE = r"(?: (?:there|all|team|guys|folks|everyone|again|bot|support|sir|madam|mate))?"
_PLEASANTRIES: dict[Pleasantry, str] = {
    "goodbye": r"(?:good ?)?bye+(?: bye)?(?: for now)?|see (?:you|ya)(?: later| soon)?|good ?night|take care"
    r"|have an? (?:good|nice|great|lovely) (?:day|one|evening|weekend)|that(?:'?s| is) all(?: for (?:now|today))?",
    "thanks": r"(?:many )?(?:thanks?(?: (?:you|u))?|thanx|thx|ty|tysm|cheers)(?: (?:a lot|(?:so|very) much|a million))?"
    rf"(?: in advance| for (?:the|your|all the) (?:help|info|information|answer|time))?{_ADDRESSEE}"
    r"|(?:much appreciated|i appreciate (?:it|that|your help))|that (?:helps|helped|worked|was (?:very )?helpful)",
    "greeting": rf"(?:hi+|he+y+a?|hel+o+|hallo|hiya|howdy|yo|greetings|good (?:morning|afternoon|evening|day)){_ADDRESSEE}"
    r"|dear (?:support|team|sir|madam)(?: team)?|how are (?:you|u)(?: doing)?(?: today)?|how'?s it going|what'?s up"
    r"|(?:i )?hope (?:you'?re|you are|all is) (?:doing )?well|(?:is )?any(?:one|body) t?here|excuse me"
    r"|sorry to (?:bother|trouble) you|(?:(?:i have|i'?ve got|just) )?(?:a )?quick question|i have a question"
    r"|(?:can|could) you (?:please )?help(?: me)?(?=\s*(?:[,.!?]|$))",
    "acknowledgement": r"ok(?:ay|ey)?|kk?|alright|all right|got it|i see|understood|no(?:pe)?,? thanks?(?: you)?"
    r"|(?:great|perfect|cool|nice|awesome|fine|sure|good|yes|yeah|yep|no|nope)(?=\s*(?:[,.!]|thank|$))"
    r"|sounds good|never ?mind|please|pls|plz|(?:kind|best) regards",
}
_GAP = r"[\W_]*"
_ANY = "|".join(f"(?:{pattern})" for pattern in _PLEASANTRIES.values())
_OPENING = re.compile(rf"{_GAP}(?:{_ANY})(?![\w'-])[\s,.!?:;)]*", re.IGNORECASE)
_KINDS = {kind: re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE) for kind, pattern in _PLEASANTRIES.items()}
# After a question, only what punctuation sets apart or what can be nothing but courtesy.
_CLOSING = re.compile(
    rf"(?:(?<=[,.!?])\s*(?:{_ANY})|\s(?:please|pls|plz|thanks|thank you|thx)(?: in advance| a lot| so much)?)[\W_]*$",
    re.IGNORECASE,
)
_CLOSING_REACH = 60
_MOST_PLEASANTRIES = 6

_PERSON = (
    r"(?:(?:an?|the|your|some|one of your) )?(?:(?:real|live|actual|human|support|customer|service|care) ){0,3}"
    r"(?:humans?(?: being)?|person|people|agents?|operator|representative|rep|advis[eo]r|manager|supervisor|executive"
    r"|staff(?: member)?|member of staff|employee|some(?:one|body)(?: real| else)?|any(?:one|body)"
    r"|customer (?:service|support|care)|support(?: team)?|team)"
)
_UNMISTAKABLE = (
    r"(?:an? )?(?:(?:real|live|actual) (?:human|person|people|agent|operator|chat|support)|human(?: being| agent| help"
    r"| support)?|agent|operator|representative)"
)
_ASKS_FOR_PERSON = re.compile(
    rf"\b(?:(?:speak|talk|chat)(?:ing)? (?:directly )?(?:to|with) {_PERSON}"
    rf"|(?:connect|transfer|put|pass|switch|forward|hand|escalate)(?: (?:me|this|the chat))(?: through| over| on)?"
    rf" (?:to|with) {_PERSON}|(?:connect|escalate) (?:to|with) {_PERSON}|(?:get|give|find) me (?:an? |the |your )"
    rf"(?:person|manager|supervisor)|(?:want|need|like|prefer|get|get me|give me|reach|contact|call|have|is there"
    rf"|help from) (?:{_UNMISTAKABLE}|a person)(?=\s*(?:$|[,.!?]|(?:to|please|now|right|who|i|not|here|there|asap"
    rf"|available|for|on|about|instead|and|because)\b))|(?:can|could) (?:{_UNMISTAKABLE}|a person) (?:please )?(?:help|look|take)"
    rf"|(?:don'?t|do not) want (?:to (?:talk|speak|chat) (?:to|with) )?(?:a|the|this) (?:ro|chat)?bot)\b"
    rf"|^\W*(?:(?:{_UNMISTAKABLE}|(?:a )?person|staff|manager|customer (?:service|support|care))\W*)+(?:now|asap)?\W*$",
    re.IGNORECASE,
)
_DECLINES = re.compile(
    r"(?:(?:don'?t|do not|no longer) (?:want|need|have)(?: to)?|no need to|rather not|don'?t|do not|without(?: having to)?)\s*$",
    re.IGNORECASE,
)


def unwrapped(text: str) -> str:
    """The text without the pleasantries around it. Empty if it held nothing else."""
    for _ in range(_MOST_PLEASANTRIES):
        if opening := _OPENING.match(text):
            text = text[opening.end() :]
            if not any(map(str.isalnum, text)):
                return ""
        elif closing := _CLOSING.search(text, max(len(text) - _CLOSING_REACH, 0)):
            text = text[: closing.start()].rstrip(", ")
        else:
            break
    return text


def pleasantry(text: str) -> Pleasantry | None:
    """The kind of a text that is nothing but pleasantries."""
    if unwrapped(text):
        return None
    return next((kind for kind, pattern in _KINDS.items() if pattern.search(text)), None)


def asks_for_person(text: str) -> bool:
    return any(not _DECLINES.search(text[: match.start()][-40:]) for match in _ASKS_FOR_PERSON.finditer(text))
