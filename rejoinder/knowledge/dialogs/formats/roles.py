"""The words that files use for who is speaking."""

import re
from functools import lru_cache

from rejoinder.knowledge.dialogs.formats.messages import Side
from rejoinder.knowledge.importers.fields import spelling

_WORDS: dict[Side, str] = {
    "user": "user customer client visitor enduser requester contact guest lead caller asker human "
    "inbound incoming in received kunde cliente",
    "assistant": "assistant agent staff support helper operator admin administrator advisor adviser rep "
    "representative teammate employee moderator technician helpdesk gpt outbound outgoing out agente",
    "bot": "bot chatbot agentbot virtualagent virtualassistant ai",
}
_SIDES = {word: side for side, words in _WORDS.items() for word in words.split()}
_ASIDE = re.compile(
    r"(system|private|internal|agent|staff)(note|comment)s?|system(message|event)?|notes?|private|internal|"
    r"whisper|event|activity|trigger|automation|autoreply|tool|function|developer"
)
# "Acme Support" is nobody, and replies must stay free to say "Acme".
_TEAM = re.compile(r"(?i)\b(support|team|bot|help ?desk|service|care)$|^(support|help|info)@")
# Titles beside a name or a number, such as "Agent Sam" or "Visitor 4711". Tried in this order.
_TITLES: tuple[tuple[Side, re.Pattern[str]], ...] = (
    ("bot", re.compile(r"(?i)\b(chat)?bot\)?$")),
    (
        "assistant",
        re.compile(
            r"(?i)^(agent|support|staff|operator|customer.?(support|service|care|success))(?![a-z])"
            r"|[ (](agent|support|staff|support team)\)?$"
        ),
    ),
    ("user", re.compile(r"(?i)^(customer|visitor|guest|client)(?![a-z])|\((customer|visitor|client)\)$")),
)


@lru_cache(maxsize=1024)
def is_aside(word: str) -> bool:
    """Whether it marks a note between staff or a line from the system."""
    return bool(_ASIDE.fullmatch(spelling(word)))


def side_of_role(word: str) -> Side | None:
    return _SIDES.get(spelling(word))


@lru_cache(maxsize=1024)
def side_of_speaker(speaker: str) -> Side | None:
    titled = (side for side, title in _TITLES if title.search(speaker))
    return side_of_role(speaker) or next(titled, None)


@lru_cache(maxsize=1024)
def name_of(speaker: str) -> str:
    """The speaker without any word for their role, which redaction must not take for a name."""
    if side_of_role(speaker) or _TEAM.search(speaker):
        return ""
    for _, title in _TITLES:
        speaker = title.sub("", speaker)
    name = speaker.strip(" ():#_-")
    return name if any(map(str.isalpha, name)) and not side_of_role(name) else ""
