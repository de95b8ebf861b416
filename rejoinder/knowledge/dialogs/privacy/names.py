"""Takes names out of a turn. One that only addresses or signs just goes; any other leaves "[name]"."""

import re

from rejoinder.knowledge.dialogs.privacy.masks import PLACEHOLDER, after, before, in_link
from rejoinder.knowledge.dialogs.privacy.name_shapes import (
    CLOSING,
    COURTESY,
    GREETING,
    PARTICLE,
    THANKS,
    TITLE,
    WHOLE_COURTESY,
    WORD,
)
from rejoinder.knowledge.dialogs.privacy.vocabulary import (
    GRAMMAR,
    is_chatter,
    is_given_name,
    is_never_name,
    is_ordinary,
)

# Stand where words were taken out, until the text around is mended.
_GAP, _PERSON, _NICK = MARKS = "\0", "\1", "\2"
_NAME = f"[{_PERSON}{_NICK}]"

_MENTION = re.compile(
    rf"(?P<title>\b{TITLE}{PARTICLE})?(?P<open>(?<!\S)[@<\[|_^]{{1,2}}|(?m:^)\((?=\S{{1,30}}\)))?"
    rf"(?P<word>{WORD.pattern})"
    r"(?:(?:[_|^]|(?<!\W)`(?=[:,])|(?(open)[\]>)]|(?!))|-{1,2}(?=[:,>]|$)){1,3}(?!\w))?"
)
_INSIDE_SOMETHING = re.compile(r"(?:[/\\=$~`]|\w[.:@+]|(?<!\w)-{1,2}(?=\Z))\Z")
_AFTER_GREETING = re.compile(rf"\b(?:{GREETING}|{THANKS}|{CLOSING})(?: there| again)?,? +$", re.I)
_LABEL = re.compile(
    r"\b(?:the|an?|my|your|our|this|click|tap|select|choose|press|in|on|of|under|until|\d+\w*) $", re.I
)
_THING = re.compile(r"\b(?:sudo|install|purge|man|run|the|an?) $|(?<!/home)(?<!/Users)/$")
_FULL_NAME = re.compile(
    rf"{_NAME}(?:(?: {PARTICLE}| [A-Z]\. |\.){_NAME})*+(?: [A-Z]\b(?:\.|(?=[,!]))(?<!I))?"
)
_ORG = (
    r"(?:,? (?:from|with|at|in|on) (?:the |our )?[\w&'-]+(?: (?!and\b)[\w&'-]+){0,3}?"
    r"|, your(?: [\w-]+){1,4}?)"
)
_INTRODUCTION = re.compile(
    r"(?im)(?:^|(?<=[.,!?—–-] )|(?<=\bhi )|(?<=\bhello )|(?<=\bhey ))"
    r"(?:(?:my name(?:['’]?s| is)|this is|i['’]?m|i am|it['’]s|you(?:['’]re| are) (?:chatting with"
    rf"|speaking (?:with|to)|through to)|me llamo|je m'appelle|mein name ist) {_NAME}(?: here| speaking"
    r"| again)?"
    rf"|{_NAME} (?:here|speaking)|{_NAME}(?={_ORG}(?: here|\.?\Z))){_ORG}?(?: here| today)?"
    r"(?:,? and |(?= ?[.,!;—–]| - |$))"
)
_INITIALS = re.compile(
    r"(?m)(?:^|(?<= ))(?:\^[A-Z][A-Za-z]{1,11}|(?<=[.!?] )[*/~-] ?[A-Z]{2,3})(?=\.?$| https?://)"
)
_PATTERN_TOOL = re.compile(r"\b(?:e?grep|sed|awk|regex|press|ctrl)\b|\^[A-Z]", re.I)
_PAIR = re.compile(rf"{_NAME} (?:and|&) {_NAME}(?=[,:!])")
_DEAR = re.compile(rf"(?m)^([Dd])ear(?= {_NAME})")
_SUBJECT = re.compile(
    r"['’]s| (?:is(?! (?:it|that|this|there|your|the)\b)|was(?! (?:it|that)\b)|has(?! (?:it|your|the)\b)|had"
    r"|said|says|told|and|or|from|means|meant|\w+ed|(?:will|can|would|should|did|does)(?:n't)?"
    r"(?! (?:you|u|it|that|this|i|the)\b))\b"
)
_OBJECT = re.compile(
    r"(?:\b(?:to|with|for|from|by|of|as|like|about|at|and|or|is|was|am|i'm|it's|are you|ask|asked|tell|told"
    r"|call|called|contact|named|name|user|the|an?|my|meant|says|said|choose|select|pick|e-?mail|message"
    r"|meet|thank|install|use|what|if|when|that|see|ping|holder|colleague|chown|su)|\w:) $",
    re.I,
)
_ENDS_CLAUSE = re.compile(r" {0,2}(?:[.,!?]|[:;]-?[()DP]|$|(?i:i|i'?m|it'?s|that'?s|what|do you|did you)\b)")
_SEAM = re.compile(
    rf"(?P<left>(?:,? ?(?<!\w)(?:--?|[–—~])|[,;])? {{0,3}}){_GAP}(?:[ ,/&]{{0,3}}{_GAP})*+"
    r"(?P<right>(?: ?(?:[,;>]|:(?![)(DPp/](?!\w))|[.!?]{1,3}(?![\w/])|->|[–—-](?= )))*+ *)(?P<next>[a-z']*+)"
)
# Only these take a capital when a name before them goes: any other word may be a command.
_SHELL_WORDS = {"less", "more", "which", "who", "at", "for", "if", "while", "do", "let", "go", "until"}
_OPENERS = (GRAMMAR - _SHELL_WORDS) | {"thanks", "thank", "sorry", "try"}


def without_names(text: str, names: frozenset[str]) -> str:
    marked = text
    if "^" in text or text[-2:].isupper():
        marked = _INITIALS.sub(lambda found: found[0] if _PATTERN_TOOL.search(before(found)) else _GAP, text)
    if names and not names.isdisjoint(WORD.findall(text.lower())):
        marked = _MENTION.sub(lambda found: _mark(found) if _is_name(found, names) else found[0], marked)
    if marked == text:
        return text
    marked = _INTRODUCTION.sub(_GAP, _FULL_NAME.sub(lambda found: found[0][0], marked))
    marked = _PAIR.sub(_PERSON, marked)
    marked = _DEAR.sub(lambda found: "Hello" if found[1] == "D" else "hello", marked)
    marked = re.sub(_NAME, lambda found: _GAP if _only_addresses(found) else "[name]", marked)
    lines = (_mended(line) if _GAP in line else line for line in marked.split("\n"))
    mended = "\n".join(line for line in lines if line is not None).strip()
    return (mended if text.endswith(",") else mended.removesuffix(",")) or "[name]"


def _mark(found: re.Match[str]) -> str:
    is_plain = found["word"].istitle() and found["word"].isalpha() and not found["open"]
    return _PERSON if is_plain else _NICK


def _is_name(found: re.Match[str], names: frozenset[str]) -> bool:
    word = found["word"].lower()
    if word not in names or PLACEHOLDER.match(found[0]) or in_link(found):
        return False
    if found["title"] or found["open"] == "@":
        return True
    lead, rest = before(found), after(found)
    if word.isdigit():
        return False
    if not is_ordinary(word):
        return is_given_name(word) or found["word"].istitle() or not _THING.search(lead)
    if _INSIDE_SOMETHING.search(lead[-3:]) and not lead.endswith((" -", "~")) and lead != "-":
        return False
    if not lead and re.match(r" ?:(?!/)", rest):
        return True
    if is_never_name(word):
        return False
    previous = lead.removesuffix(" ").rpartition(" ")[2].lower()
    if previous in names and is_given_name(previous) and word not in GRAMMAR:
        return True
    stands_apart = re.match(r" ?(?:[,!?;:]|\.(?!\w)|$)", rest)
    if stands_apart and (not lead or lead.endswith(", ") or _AFTER_GREETING.search(lead)):
        return True
    if not found["word"][0].isupper() or _LABEL.search(lead) or re.match(r" \d", rest):
        return False
    following = WORD.match(rest[1:])
    opens_sentence = re.search(r"(?:^|[.!?:>\"“] ?)$", lead)
    return not opens_sentence or bool(
        stands_apart or rest.startswith(" here") or (following and following[0].lower() in names)
    )


def _only_addresses(found: re.Match[str]) -> bool:
    lead, rest = before(found), after(found)
    if re.match(r"['’]s|[/@=]|[.:]\w+[/@]|\.\w", rest) or re.search(r"[/=(\"'`\w]$|\w[.:@-]$", lead):
        return False
    if _AFTER_GREETING.search(lead) and not (lead.endswith(", ") and _SUBJECT.match(rest)):
        return True
    if re.search(rf"(?:^|[.,!?;~–—{_GAP}{_PERSON}{_NICK}-]) *$", lead) or is_chatter(lead.strip().lower()):
        runs_on = found[0] == _PERSON and re.match(r" (?!(?:you|please|try|yes|ok|thanks)\b)[a-z]", rest)
        return not _SUBJECT.match(rest) and not (runs_on and not _ENDS_CLAUSE.match(rest))
    if WHOLE_COURTESY.search(before(found, 60)) and _ENDS_CLAUSE.match(rest):
        return True
    # A nick is tacked on to anything, but "12 rue Victor Hugo" needs its last word.
    may_address = found[0] == _NICK or COURTESY.search(before(found, 60).removesuffix(" "))
    return bool(may_address and _ENDS_CLAUSE.match(rest)) and not _OBJECT.search(lead)


def _mended(line: str) -> str | None:
    """None for a line that held nothing else."""
    return _SEAM.sub(_joined, line).strip() or None


def _joined(seam: re.Match[str]) -> str:
    lead, right, word = before(seam, 3).rstrip(), seam["right"], seam["next"]
    if not lead or lead[-1] in ".!?":
        is_prose = word in _OPENERS and (lead or after(seam, 200).endswith((".", "?", "!")))
        return (" " if lead else "") + (word.capitalize() if is_prose else word)
    if right.strip():
        return re.sub(r"^ ?[:;>]", ",", right) + word
    return ("," if "," in seam["left"] and (word or after(seam)) else "") + " " + word
