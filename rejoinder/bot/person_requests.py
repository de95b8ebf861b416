"""Recognises a customer who asks for a person, or no longer wants one. English only."""

import re

from rejoinder.scorers.words import wording

_PERSON = (
    r"(?:(?:an?|the|your|some|one of your|a member of(?: the| your)?) )?"
    r"(?:(?:real|live|actual|human|support|customer|service|care|sales|proper) ){0,3}"
    r"(?:humans?|person|(?<=real )people|agents?|operator|representative|rep|advis[eo]r|manager"
    r"|supervisor|executive|owner|staff|employee|some ?(?:one|body)|any(?:one|body)"
    r"|customer (?:service|support|care)|support|team)"
)
# These mean a person even with no word of talking.
_UNMISTAKABLE = (
    r"(?:(?:an?|the|your) )?(?:(?:real|live|actual) (?:human(?: being)?|person|people|agent|operator|chat)"
    r"|human(?: being| agent| help| support| assistance)?|(?:support |service )?(?:agent|representative)"
    r"|operator|person|manager|supervisor|customer (?:service|support|care))"
)
_THEN = (
    r"(?=\s*(?:$|[,.!?]|(?:to|please|now|right|who|i|not|here|there|asap|available|for|on|about|instead"
    r"|and|because|that|immediately|or)\b))"
)
_NOT_A_THING = r"(?! (?:portal|page|site|forum|app|server|account|channel|dashboard|workspace)\b)"
_REQUESTS = (
    rf"\b(?:speak|talk|chat)(?:ing)? (?:directly )?(?:to|with|2) {_PERSON}\b{_NOT_A_THING}",
    r"\b(?:(?:connect|transfer|put|pass|switch|forward|hand|escalate|get) (?:me|us|this chat)|connect(?:ed)?"
    rf"|escalate(?: this)?|(?:be|get) (?:transferred|put))(?: through| over| on| in touch)?"
    rf" (?:to|with) {_PERSON}\b{_NOT_A_THING}",
    rf"\btransfer to {_UNMISTAKABLE}\W*$",
    r"\b(?:want|need|(?:would|'d) like|prefer|get|get me|give me|find me|reach|contact|call|is there"
    rf"|(?:can|could|may) i have|help from|request) {_UNMISTAKABLE}{_THEN}",
    rf"\b(?:can|could|have|let|get|need|want|like) {_PERSON}(?: (?:from|on|in) (?:your|the) \w+)? (?:to )?"
    r"(?:please )?(?:(?:call|contact|phone|e-?mail|ring|get back to) me"
    r"|take over|look (?:at|into)|do (?:it|this))\b",
    r"(?:^|[.,!?] |\bplease )(?:escalate(?: (?:this|it))?|(?:call|phone|ring) me(?: back)?"
    r"|no (?:more )?bots?)"
    r"(?: (?:please|now|asap))?(?:[.,!]|$)",
    rf"\b(?:forward|pass|send) this (?:on )?to {_PERSON}\b",
    rf"\b(?:can|could) {_UNMISTAKABLE} (?:please )?help\b",
    r"\b(?:don'?t|do not) want (?:to (?:talk|speak|chat) (?:to|with) )?(?:a|the|this) (?:ro|chat)?bot\b",
    rf"^\W*+(?:(?:{_UNMISTAKABLE}|staff)\b\W*+){{1,5}}(?:now|asap)?\W*+$",
)
_REQUEST = re.compile("|".join(_REQUESTS))
_DECLINED = re.compile(
    r"(?:(?:don'?t|do not|no longer)(?: (?:want|need|have)(?: to)?)?|no need to|rather not"
    r"|do i (?:have|need) to|without(?: having to)?)\s*$"
)
_DECLINE_REACH = 30

_WITHDRAWAL = (
    r"never ?mind(?: then| that)?|nvm|forget (?:about )?(?:it|that)|don'?t (?:bother|worry about it)"
    r"|(?:i (?:want|would like) to )?(?:cancel(?: (?:the|my|that|this) (?:request|wait|handoff)"
    rf"(?: for {_PERSON})?)?|stop waiting|leave the queue|(?:go )?back to the bot)"
    r"|no (?:need|longer needed)|i (?:don'?t|do not) want to wait"
    r"|(?:i )?(?:(?:don'?t|do not|no longer) (?:need|want)|no need (?:for|to))"
    rf"(?: (?:to )?(?:talk|speak|chat) (?:to|with))? (?:{_PERSON}|(?:any )?help)"
    r"(?: any ?more| now| after all)?"
    r"|i(?:'ve| have)? (?:just )?(?:figured|worked|sorted) it out(?: myself)?"
    r"|i(?:'ve| have)? (?:just )?(?:solved it|fixed it|found the answer)(?: myself)?"
)
_COURTESY = r"actually|oh|ah|ok(?:ay)?|no|please|sorry|thanks?(?: you)?(?: anyway)?|it'?s (?:fine|ok(?:ay)?)"
_AFTERTHOUGHT = r"(?:i(?:'ve| have)? )?(?:found|got) it|it works now|all good|bye"
_WITHDRAWN = re.compile(
    rf"\W*(?:(?:{_COURTESY})\W+)*(?:{_WITHDRAWAL})(?:\W+(?:{_WITHDRAWAL}|{_COURTESY}|{_AFTERTHOUGHT}))*\W*"
)
_LONGEST_WITHDRAWAL = 120


def asks_for_person(text: str) -> bool:
    text = text.lower()
    starts = (match.start() for match in _REQUEST.finditer(text))
    return any(not _DECLINED.search(text, max(start - _DECLINE_REACH, 0), start) for start in starts)


def cancels_wait(text: str) -> bool:
    """Only if the message says nothing else: "cancel my order" is a question."""
    return len(text) <= _LONGEST_WITHDRAWAL and bool(_WITHDRAWN.fullmatch(wording(text)))
