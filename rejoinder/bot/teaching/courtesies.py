"""Takes the greeting and the sign-off from a staff reply. English only."""

import re

from rejoinder.knowledge.dialogs.privacy.filler import is_filler
from rejoinder.knowledge.dialogs.privacy.name_shapes import CLOSING, GREETING, THANKS

_SALUTATION = re.compile(rf"\A(?:{GREETING})(?: there| again| \[name\])? ?(?:[,.!:]+|[–—-] |\n)\s*", re.I)
_SIGNATURE = re.compile(rf"(?:\n|(?<=[.!?]) )(?:{CLOSING})[,.!]?(?:\n+[^\n.!?]{{1,40}}){{0,3}}\Z", re.I)
_BETWEEN_SENTENCES = re.compile(r"((?<=[.!?]) +|\n+)")
# "Yes, we do." is filler too, but it is the answer.
_COURTEOUS = re.compile(
    rf"\b(?:{GREETING}|{THANKS}|{CLOSING}|apolog\w+|hope|happy|glad|question|have a|enjoy|one moment)\b", re.I
)
_OFFERS_MORE = re.compile(
    r"(?:(?:please |just |do )?let (?:me|us) know if (?:you (?:have|need)|there|that helps|i can|we can)"
    r"|(?:is there|can i help (?:you )?with) anything else|anything else\b)[\w' ]{0,50}\W*$",
    re.I,
)


def without_courtesies(reply: str) -> str:
    """Empty if it held nothing else."""
    parts = _BETWEEN_SENTENCES.split(_SIGNATURE.sub("", _SALUTATION.sub("", reply.strip())))
    while parts and _is_courtesy(parts[0]):
        del parts[:2]
    while parts and _is_courtesy(parts[-1]):
        del parts[-2:]
    text = "".join(parts).strip()
    return text if reply.lstrip().startswith(text[:20]) else capitalised(text)


def capitalised(text: str) -> str:
    """For a sentence that has lost its start. "iPhone" and an address stay as they are."""
    return text[0].upper() + text[1:] if re.match(r"[a-z']+,?\s", text) else text


def _is_courtesy(sentence: str) -> bool:
    return bool(
        not sentence.strip()
        or _OFFERS_MORE.match(sentence)
        or (
            _COURTEOUS.search(sentence)
            and is_filler(sentence)
            and not re.match(r"(?i)(?:yes|no)\W ", sentence)
        )
    )
