"""Works out from the transcript alone what the last message is: a question, a choice or a call for help."""

from collections.abc import Container
from dataclasses import dataclass, replace

from rejoinder.bot import clarifying, setbacks
from rejoinder.bot.decision import Message, Transcript
from rejoinder.bot.person_requests import asks_for_person
from rejoinder.bot.pleasantries import is_a_pause, unwrapped
from rejoinder.bot.settings import Replies
from rejoinder.bot.skills.dialogs.follow_ups import needs_acting_on
from rejoinder.bot.skills.skill import Question
from rejoinder.scorers.spelling import Speller
from rejoinder.scorers.words import tidy


@dataclass(frozen=True, slots=True)
class Intent:
    question: Question
    remark: str | None = None  # What the customer did instead of asking something.
    handoff_reason: str | None = None
    may_clarify: bool = True
    choices_again: tuple[str, ...] = ()
    complains: bool = False  # About the last answer. Only a sure and different one spares it a handoff.
    ignores_choices: bool = False


class IntentReader:
    def __init__(self, speller: Speller, replies: Replies, past_replies: Container[str]) -> None:
        self._speller = speller
        self._replies = replies
        self._past_replies = past_replies

    def read(self, transcript: Transcript) -> Intent:
        transcript = [*self._without_pauses(transcript[:-1]), transcript[-1]]
        choices = clarifying.pending_choices(transcript, self._replies)
        choice = clarifying.picked(transcript[-1].content, choices)
        if choice and choice == choices[-1]:
            # Staff get suggestions for the question that was not understood.
            asked = transcript[:-2] or transcript
            question = self._question(asked[-1].content, asked[:-1])
            return Intent(question, "the customer wanted none of the choices", "none_of_these")
        if choice:
            question = Question(choice, tidy(choice), transcript[:-1], was_a_choice=True)
            return Intent(question, "the customer picked a choice", may_clarify=False)
        question = self._question(transcript[-1].content, transcript[:-1])
        if choices and clarifying.is_bare_yes(question.typed):
            if clarifying.pending_choices(transcript[:-2], self._replies):
                return Intent(question, "the customer twice said yes and picked no choice", "unsure")
            return Intent(question, "the customer said yes to several choices", choices_again=tuple(choices))
        if asks_for_person(unwrapped(question.mended)):
            return Intent(question, "the customer asked for a person", "asked_for_person")
        return self._complaint(question, transcript[:-1]) or Intent(question, ignores_choices=bool(choices))

    def _complaint(self, question: Question, earlier: Transcript) -> Intent | None:
        said = setbacks.recent_replies(earlier, self._replies)
        if all(map(self._replies.includes, said)):
            return None
        rest = setbacks.after_complaint(question.mended)
        if rest is None:
            return None
        at = setbacks.failed_question(earlier, self._replies)
        # There may be a new question in the rest, and past dialogs may know what to try next.
        if rest or question.follows_a_past_reply or at is None:
            return Intent(question, may_clarify=False, complains=True)
        failed = self._question(earlier[at].content, earlier[:at])
        return Intent(failed, "the customer said that the answer did not help", "unhelpful", complains=True)

    def _question(self, text: str, earlier: Transcript) -> Question:
        question = Question(text, self._speller.mend(tidy(text)), earlier)
        if not (earlier and earlier[-1].role == "assistant" and earlier[-1].content in self._past_replies):
            return question
        answers = needs_acting_on(text, earlier[-1].content)
        return replace(question, follows_a_past_reply=True, answers_the_bot=answers)

    def _without_pauses(self, earlier: Transcript) -> Transcript:
        kept: list[Message] = []
        for message in earlier:
            if kept and self._replies.includes(message.content) and is_a_pause(kept[-1].content):
                kept.pop()
            else:
                kept.append(message)
        return kept
