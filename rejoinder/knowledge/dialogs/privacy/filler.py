"""Replies that say nothing by themselves."""

import re

from rejoinder.knowledge.dialogs.privacy.vocabulary import GRAMMAR, is_chatter, listed

_EMPTY = (GRAMMAR | listed("small-talk")) - {"per", "than", "less", "only", "once", "off", "until"}
_EMOTICON = re.compile(r"(?<!\S)(?:[:;=8x]['-]?[()dpos3/|\\]+|[o^>-][_.]+[o^<-]|\\?o/|<3|\+1)(?!\S)")
_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?")
_SYNTAX = re.compile(r"`|(?<!\S)(?:--?|[/~$#])[a-z/]|\w[/=]\w| [|>] ")
_STOCK = re.compile(
    r"\b(?=\w)(?:(?:let me|lemme|i'll|i will|while i|i'm|just) (?:just |quickly )?(?:check|look|see|try"
    r"|find out|take a look|have a look|pull|bring|investigate)(?:ing)?(?: (?:into|at|up|on))?"
    r"(?: (?:that|this|it|your \w+|the \w+))?"
    r"|(?:thanks|thank you)(?: so much| very much)? for(?: [\w']+){1,5}"
    r"|(?:sorry|apologi[sz]e|apologies) (?:for|about|to hear)(?: [\w']+){1,5}"
    r"|(?:glad|happy|pleased) (?:to|it|that|you|we|i)(?:'s)?(?: [\w']+){1,3}|look(?:ing)? forward to"
    r"(?: \w+){1,4}|any time|go ahead"
    r"|(?:safe|happy) (?:\w+ing|travels|trip|journey|flight|holidays?)|fingers crossed(?: [\w']+){0,4}"
    r"|enjoy(?: (?:the|your)(?: \w+){1,2})?|(?:\w+ )?(?:desk|support|team) here|easily done|great stuff"
    r"|hope (?:it|that|this|you)(?: [\w']+){1,4}"
    r"|take your time|feel free to(?: \w+){1,3}|(?:reach|reaching) out|get in touch"
    r"|(?:i )?(?:have|got) the same(?: \w+)?"
    r"|same (?:issue|error)|welcome to(?: \w+){1,3}|(?:have|enjoy) (?:an?|the|your)(?: \w+){0,4} "
    r"(?:day|evening|night|weekend"
    r"|trip|flight|one)|(?:that|it) (?:works|worked|helps|helped)|works (?:fine )?(?:for me|here)"
    r"|never (?:used|tried|heard of|seen|had)|(?:give me|gimme) (?:a|one|two|\d)(?: few| couple of)? "
    r"(?:sec|second|moment|minute|min)s?"
    r"|\d (?:sec|moment))\b"
)
_ABUSE = re.compile(
    r"\b(?:\w*fuck\w*|f[*u]+c?k(?:ing)?|(?:bull)?shit\w*|bitch\w*|cunt|asshole|arsehole|dumbass|bastard"
    r"|dickhead|wanker|retard(?:ed)?|idiots?|morons?|stfu|gtfo|rtfm|shut up|piss off|screw you"
    r"|(?:you(?:'re| are)?|u r|ur) (?:an? |so )?"
    r"(?:stupid|dumb|suck|noob|troll))\b"
)


def is_filler(text: str) -> bool:
    """Swearing counts too: whatever else such a reply says, it must not be sent."""
    lowered = text.lower().replace("’", "'")
    if _ABUSE.search(lowered):
        return True
    if len(lowered) > 300:
        return False
    lowered = _EMOTICON.sub(" ", lowered)
    words = _WORD.findall(_STOCK.sub(" ", lowered))
    return all(word in _EMPTY or is_chatter(word) for word in words) and not _SYNTAX.search(lowered)
