"""Works out who is the customer and who the helper, where a file does not say."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.dialogs.formats.messages import Conversation, Message, Side
from rejoinder.knowledge.dialogs.formats.roles import name_of
from rejoinder.knowledge.dialogs.records import Role

_OFFERS_HELP = re.compile(
    r"\b(how (can|may) (i|we) (help|assist)|what can (i|we) (do for|help) you|(can|may) (i|we) help you"
    r"|welcome to|thank(s| you) for (contacting|reaching out|getting in touch|calling|chatting)"
    r"|you('re| are) (now )?(chatting|speaking|connected) (with|to))\b",
    re.IGNORECASE,
)
_BY_HABIT = "the helper is whoever offers help or takes part in many conversations"
_BY_OPENING = "the customer is whoever speaks first"
_BY_ELIMINATION = "a speaker with no role is on the side that has no other"
_BOT_AS_HELPER = "the bot is the helper, since the file has no other"


@dataclass(frozen=True, slots=True)
class Cast:
    """What the whole file shows about the speakers of one conversation."""

    sides: Set[Side]  # All that the file uses.
    staff: Set[str] = frozenset()


def offers_help(text: str) -> bool:
    return bool(_OFFERS_HELP.search(text[:200]))


def person(message: Message) -> str:
    return message.speaker.casefold()


def with_roles(messages: Sequence[Message], cast: Cast, log: ReadingLog) -> Conversation:
    """The messages of one conversation, in order, each as the customer's or the helper's."""
    roles: dict[Side, Role] = {"user": "user", "assistant": "assistant"}
    present = {message.side for message in messages}
    if "bot" in present and cast.sides <= {"user", "bot"}:
        roles["bot"] = "assistant"
        log.note(_BOT_AS_HELPER)
    # Beside known words for both sides, an unknown role is more likely a machine than a person.
    ignores_others = {"user", "assistant"} <= cast.sides and present != {"other"}
    open_sides = {"unnamed"} if ignores_others else {"unnamed", "other", "peer"}
    unplaced = [message for message in messages if message.side in open_sides and message.speaker]
    people = _placed(unplaced, present, cast, log) if unplaced else {}
    said = []
    for message in messages:
        if role := people.get(person(message)) if message.side in open_sides else roles.get(message.side):
            said.append((role, message.text))
        elif message.side == "bot":
            log.skip(message.place, "a bot's message")
        else:
            log.skip(message.place, "a message from neither the customer nor the helper")
    names = {name_of(name) for message in messages for name in (message.speaker, *message.others.split("\n"))}
    return Conversation(messages[0].place, messages[0].id, said, sorted(names - {""}))


def _placed(
    messages: Sequence[Message], present: Set[Side], cast: Cast, log: ReadingLog
) -> Mapping[str, Role]:
    people = list(dict.fromkeys(map(person, messages)))
    staff = [each for each in people if each in cast.staff]
    if {"user", "assistant"} <= present:
        helpers, assumption = staff, _BY_HABIT
    elif "user" in present or "assistant" in present:
        helpers, assumption = people if "user" in present else [], _BY_ELIMINATION
    elif 0 < len(staff) < len(people):
        helpers, assumption = staff, _BY_HABIT
    elif "peer" not in present and offers_help(messages[0].text):
        helpers, assumption = people[:1], _BY_HABIT
    else:
        helpers, assumption = people[1:], _BY_OPENING
    log.note(assumption)
    return {each: "assistant" if each in helpers else "user" for each in people}
