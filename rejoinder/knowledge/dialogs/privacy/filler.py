"""Replies that say nothing by themselves."""

import re

from rejoinder.knowledge.dialogs.privacy.vocabulary import GRAMMAR, is_chatter, listed

_EMPTY = GRAMMAR | listed("small-talk")
_EMOTICON = re.compile(r"(?<!\S)(?:[:;=8x]['-]?[()dpos3/|\\]+|[o^>-][_.]+[o^<-]|\\?o/|<3|\+1)(?!\S)")
_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?")
_SYNTAX = re.compile(r"`|(?<!\S)(?:--?|[/~$#])[a-z/]|\w[/=]\w| [|>] ")
_STOCK = re.compile(
    r"\b(?:(?:let me|lemme|i'll|i will|while i|i'm|just) (?:just |quickly )?(?:check|look|see|try|find out|take a look|have a look"
    r"|pull|bring|investigate)(?:ing)?(?: (?:into|at|up|on))?(?: (?:that|this|it|your \w+|the \w+))?"
    r"|(?:thanks|thank you)(?: so much| very much)? for(?: [\w']+){1,5}"
    r"|(?:sorry|apologi[sz]e|apologies) (?:for|about|to hear)(?: [\w']+){1,5}"
    r"|(?:glad|happy|pleased) (?:to|it|that|you|we|i)(?:'s)?(?: [\w']+){1,3}|look(?:ing)? forward to(?: \w+){1,4}|any time|go ahead"
    r"|(?:safe|happy) (?:\w+ing|travels|trip|journey|flight|holidays?)|fingers crossed(?: [\w']+){0,4}|enjoy(?: (?:the|your)(?: \w+){1,2})?"
    r"|(?:\w+ )?(?:desk|support|team) here|easily done|great stuff|hope (?:it|that|this|you)(?: [\w']+){1,4}|take your time"
    r"|welcome to(?: \w+){1,3}|(?:have|enjoy) (?:an?|the|your)(?: \w+){0,4} (?:day|evening|night|weekend|trip|flight|one)"
    r"|(?:that|it) (?:works|worked|helps|helped)|works (?:fine )?(?:for me|here)|never (?:used|tried|heard of|seen|had)"
    r"|give me (?:a|one|two|\d)(?: few| couple of)? (?:sec|second|moment|minute|min)s?|\d (?:sec|moment))\b"
)
_ABUSE = re.compile(
    r"\b(?:\w*fuck\w*|f[*u]+c?k(?:ing)?|(?:bull)?shit\w*|bitch\w*|cunt|asshole|arsehole|dumbass|bastard|dickhead|wanker|retard(?:ed)?"
    r"|idiots?|morons?|stfu|gtfo|rtfm|shut up|piss off|screw you|(?:you(?:'re| are)?|u r|ur) (?:an? |so )?(?:stupid|dumb|suck|noob|troll))\b"
)


def is_filler(text: str) -> bool:
    """Swearing counts too: whatever else such a reply says, it must not be sent."""
    lowered = text.lower().replace("’", "'")
    if _ABUSE.search(lowered):
        return True
    if len(lowered) > 300:
        return False
    lowered = _EMOTICON.sub(" ", lowered)
    if _SYNTAX.search(lowered):
        return False
    return all(word in _EMPTY or is_chatter(word) for word in _WORD.findall(_STOCK.sub(" ", lowered)))
