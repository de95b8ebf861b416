"""The pleasantries of a chat, alone or wrapped around a question. English only."""

import re
from typing import Literal

Pleasantry = Literal["greeting", "thanks", "goodbye", "acknowledgement"]

_TO_WHOM = r"(?: (?:there|all|team|guys|folks|everyone|again|bot|support|sir|madam|mate))?"
_STANDS_ALONE = r"(?=\s*(?:[,.!]|$|(?:thanks?|cheers|got it|ok|okay|cool|great|bye)\b))"
_PAUSE = (
    r"(?:(?:one|just a|give me a|wait a) (?:moment|sec|second|minute|min)|hold on|hang on"
    r"|let me (?:check|try|see|look)(?: that| it)?)"
)
_PLEASANTRIES: dict[Pleasantry, tuple[str, ...]] = {
    "goodbye": (
        r"(?:good ?)?bye+(?: bye)?(?: for now)?|see (?:you|ya)(?: later| soon)?|good ?night",
        r"take care(?! of)|have an? (?:good|nice|great|lovely) (?:day|one|evening|weekend)",
        r"that(?:'?s| is) all(?: for (?:now|today))?",
    ),
    "thanks": (
        r"(?<!no )(?<!no, )(?:many )?(?:thanks?(?: (?:you|u))?|thanx|thx|ty|tysm|cheers)"
        r"(?: (?:a lot|(?:so|very) much))?"
        rf"(?: in advance| for (?:(?:all )?(?:the|your) \w+|that|helping(?: me)?))?{_TO_WHOM}",
        r"much appreciated|i appreciate (?:it|that|your help)",
        r"(?:that|this|it) (?:help(?:s|ed)|work(?:s|ed)|was (?:very )?helpful|(?:solved|fixed|did) it"
        rf"|answer(?:s|ed) my question){_STANDS_ALONE}",
        rf"(?:(?:it )?works now|it(?:'?s| is) working now|all good now|(?:all )?sorted){_STANDS_ALONE}",
        rf"you(?:'?re| are) (?:a star|the best|great){_STANDS_ALONE}",
    ),
    "greeting": (
        rf"(?:hi+|he+y+a?|hel+o+|hallo|hiya|howdy|yo|greetings){_TO_WHOM}",
        rf"good (?:morning|afternoon|evening|day){_TO_WHOM}",
        r"dear (?:support|team|sir|madam)(?: team)?|excuse me|sorry to (?:bother|trouble) you",
        r"(?:how are (?:you|u)(?: doing)?(?: today)?|how'?s it going|what'?s up)(?=\s*(?:[,.!?]|$))",
        r"(?:i )?hope (?:you'?re|you are|all is) (?:doing )?well|(?:is )?any(?:one|body) t?here",
        r"(?:(?:i have|i'?ve got|just) )?(?:a )?quick question|i have a question",
        r"(?:(?:can|could) you (?:please )?help(?: me)?|(?:i need (?:some )?)?help)(?=\s*(?:[,.!?]|$))",
    ),
    "acknowledgement": (
        r"ok(?:ay|ey)?|alright|all right|no(?:pe)?,? thanks?(?: you)?|sounds good|never ?mind",
        r"(?:great|perfect|cool|nice|awesome|fine|sure|good|yes|yeah|yep|no|nope|got it|i see|understood|k"
        rf"|lol|haha+|sorry|oh|ah){_STANDS_ALONE}|[👍👌🙏]+",
        rf"{_PAUSE}(?: please)?{_STANDS_ALONE}",
        r"please|pls|plz|(?:kind|best) regards",
    ),
}
_KINDS = {kind: "|".join(patterns) for kind, patterns in _PLEASANTRIES.items()}
_ANY = "|".join(_KINDS.values())
_OPENING = re.compile(rf"[\W_]*(?:{_ANY})(?![\w'-])[\s,.!?:;)]*", re.IGNORECASE)
# After a question, only what punctuation sets apart, or what can be nothing but courtesy.
_CLOSING = re.compile(
    rf"(?:(?<=[,.!?])\s*(?:{_ANY})"
    r"|\s(?:please|pls|plz|thanks|thank you|thx)(?: in advance| a lot| so much)?)[\W_]*$",
    re.IGNORECASE,
)
_CLOSING_REACH = 60
_MOST_PLEASANTRIES = 6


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
    kinds = (
        kind for kind, pattern in _KINDS.items() if re.search(rf"(?<!\w)(?:{pattern})(?!\w)", text.lower())
    )
    return next(kinds, None)


def is_a_pause(text: str) -> bool:
    """ "One moment": the customer's real message is still to come."""
    return bool(re.search(_PAUSE, text, re.IGNORECASE)) and not unwrapped(text)
