"""The pieces of English sentences that the rules about replies share. All work on lower case."""

import re

from rejoinder.knowledge.dialogs.privacy.vocabulary import listed


def _any_of(name: str) -> str:
    return f"(?:{'|'.join(sorted(listed(name)))})"


ACTED, ACCOUNT = _any_of("actions"), _any_of("accounts") + "s?"
ADVERB = r"(?:(?:just|now|already|also|still|only|not|then|\w+ly|(?:gone|went|go) ahead and) )*+"
PARTICIPLE = (
    r"(?:\w{2,}[^e\W]ed|(?:re-?)?(?:sent|set|put|made|given|taken|done|paid|built|written|spoken|told|left"
    r"|let|cut|held"
    r"|found|frozen|brought|bought|spent|run|gone|split|withdrawn|kept|lost|hit))"
)
PAST = (
    r"(?:was|were|had|did|went|came|took|got|left|ran|hit|sent|paid|made|mistook|fell|began"
    r"|\w{2,}[^e\W]ed(?= (?:on|at|in|because|this|last|our|your|it|the|a|an|to|us|out|back)\b|\W*$))(?:n't)?"
)
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|march|april|may|june|july|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?"
    r"|(?:nov|dec)(?:ember)?)"
)
DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
OPENING = r"(?:^|(?:[,:;—–-]|\b(?:and|but|so|as|because|like|since)) )"

_CONDITION = re.compile(
    r"\b(?:if|once|when|whenever|after|until|unless|whether|before|as soon as|in case|provided|as long as"
    r"|make sure|ensure"
    r"|check|means?|usually|normally|typically|sometimes|might|probably|maybe|perhaps|that have|where"
    r"|assum\w+|guess\w*)\b"
)
_QUESTION = re.compile(
    r"(?:\w+, )?(?:is|are|was|were|has|have|do|does|did|can|could|would|what|which|how|why|anything)\b"
)
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\w)){1,400}+[.!?]?")


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE.findall(text.lower().replace("’", "'"))]


def is_question(sentence: str) -> bool:
    return bool(_QUESTION.match(sentence)) and not sentence.endswith(".")


def is_asserted(pattern: re.Pattern[str], sentence: str) -> bool:
    found = pattern.search(sentence)
    return found is not None and not _CONDITION.search(sentence, 0, found.start())
