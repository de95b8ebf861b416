"""Finds, in a conversation, the customer's question and the staff reply that go together."""

from collections.abc import Collection, Sequence

from rejoinder.bot import clarifying
from rejoinder.bot.conversations.records import ChatMessage
from rejoinder.bot.person_requests import asks_for_person
from rejoinder.bot.pleasantries import unwrapped
from rejoinder.bot.teaching.courtesies import without_courtesies
from rejoinder.knowledge.dialogs.privacy.filler import is_filler


def questions_in(messages: Sequence[ChatMessage], not_questions: Collection[int] = ()) -> list[ChatMessage]:
    """The customer's messages, less picked choices, pleasantries and calls for a person."""
    questions = []
    choices: tuple[str, ...] = ()
    for message in messages:
        if message.author == "customer":
            text = unwrapped(message.text)
            is_remark = not text or asks_for_person(text) or clarifying.picked(message.text, list(choices))
            if not is_remark and message.seq not in not_questions:
                questions.append(message)
        choices = message.choices
    return questions


def question_for(
    chosen: ChatMessage,
    messages: Sequence[ChatMessage],
    questions: Sequence[ChatMessage],
    handoffs: Collection[int],
) -> ChatMessage | None:
    """`handoffs` holds the seq of the customer's last message before each handoff."""
    earlier = [each for each in questions if each.seq <= chosen.seq]
    if chosen.author == "customer":
        return earlier[-1] if earlier else chosen
    answered = max((each.seq for each in messages if each.seq < chosen.seq and _tells(each)), default=0)
    # The question that caused the handoff is the first one that staff have yet to answer.
    unanswered = [seq for seq in handoffs if answered < seq < chosen.seq]
    if not unanswered and (since := [each for each in earlier if each.seq > answered and "?" in each.text]):
        return since[-1]
    cause = min(unanswered, default=max((seq for seq in handoffs if seq < chosen.seq), default=chosen.seq))
    return next((each for each in reversed(earlier) if each.seq <= cause), earlier[0] if earlier else None)


def reply_for(chosen: ChatMessage, messages: Sequence[ChatMessage]) -> ChatMessage | None:
    if chosen.author == "staff":
        return chosen
    return next((each for each in messages if each.seq > chosen.seq and _tells(each)), None)


def _tells(message: ChatMessage) -> bool:
    """A staff reply that is more than "let me look" or a question back."""
    text = without_courtesies(message.text) if message.author == "staff" else ""
    return bool(text) and not is_filler(text) and not text.endswith("?")
