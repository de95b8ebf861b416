"""Reads a conversation, and proposes past replies to it."""

from collections.abc import Sequence

from rejoinder.bot.decision import Candidate, Message, Transcript
from rejoinder.bot.pleasantries import pleasantry
from rejoinder.bot.settings import Replies
from rejoinder.bot.skills.dialogs.condensing import condensed
from rejoinder.bot.skills.dialogs.selector import Choice, Selector
from rejoinder.bot.skills.skill import Question
from rejoinder.knowledge.dialogs.records import Dialog, Turn, merged
from rejoinder.knowledge.dialogs.redaction import redacted
from rejoinder.knowledge.dialogs.replies import reply_kinds
from rejoinder.scorers.dialogs.turns import TURNS_READ
from rejoinder.scorers.spelling import Speller
from rejoinder.scorers.words import wording

NAME = "dialogs"
_MOST_CANDIDATES = 5
_LONGEST_TURN = 10_000  # Characters. Many messages in a row make one turn.
_MESSAGES_READ = 4 * TURNS_READ
_REPLIES_COMPARED = 20  # Earlier ones are still never repeated word for word.


class DialogSkill:
    name = NAME
    is_fallback = False

    def __init__(
        self, selector: Selector, speller: Speller, replies: Replies, withdrawn: frozenset[int]
    ) -> None:
        """`withdrawn` are the dialogs that were removed since the index was built."""
        self._withdrawn = withdrawn
        self._selector = selector
        self._speller = speller
        self._replies = replies

    def propose(self, questions: Sequence[Question]) -> list[list[Candidate]]:
        return [self._continue(question) for question in questions]

    def _continue(self, question: Question) -> list[Candidate]:
        courtesy = pleasantry(question.typed)
        goes_on = question.answers_the_bot or (
            courtesy == "acknowledgement" and question.follows_a_past_reply
        )
        if courtesy and not goes_on:
            return []
        history = _open_matter(question.earlier[-_MESSAGES_READ:], self._replies)
        readings = [self._context(each, question.typed) for each in self._subjects(history)]
        if not readings[0]:
            return []
        said = [each.content for each in question.earlier if each.role == "assistant"]
        compared = [text for text in said if not self._replies.includes(text)][-_REPLIES_COMPARED:]
        index = self._selector.index
        hidden = self._withdrawn | (index.copies_of(question.hidden) if question.hidden else set())
        choices = max(
            (self._choose(context, compared, hidden) for context in readings if context),
            key=lambda found: found[0].probability if found else 0,
        )
        repeats = set(map(wording, said))
        candidates = map(self._candidate, choices)
        return [each for each in candidates if wording(each.text) not in repeats][:_MOST_CANDIDATES]

    def _subjects(self, history: Transcript) -> list[Transcript]:
        """The whole history, and the part since the bot last answered as if to a new conversation."""
        for at in range(len(history) - 1, 1, -1):
            if history[at].role == "assistant" and history[at].content in self._selector.index.first_replies:
                return [history, history[at - 1 :]]
        return [history]

    def _choose(self, context: Sequence[str], said: Sequence[str], hidden: frozenset[int]) -> list[Choice]:
        turns = self._selector.scorer.read([*context, *said])
        return self._selector.choose(turns[: len(context)], turns[len(context) :], hidden)

    def _context(self, history: Transcript, typed: str) -> list[str]:
        """Redacted and condensed as the stored dialogs are, so that the same conversation reads the same."""
        turns = merged((each.role, each.content) for each in (*history, Message("user", typed)))
        turns = tuple(Turn(each.role, each.text[-_LONGEST_TURN:]) for each in turns)
        dialog = redacted(Dialog("", turns))
        kept = condensed(dialog.turns, reply_kinds(dialog))[0][-TURNS_READ:]
        if not kept or kept[-1].role != "user":
            return []
        return [self._speller.mend(turn.text) if turn.role == "user" else turn.text for turn in kept]

    def _candidate(self, choice: Choice) -> Candidate:
        """It names no source: the question that it answered is another customer's."""
        index = self._selector.index
        dialog = index.dialog_of(choice.reply)
        place = sum(index.reusable[index.turns_of(dialog).start : choice.reply + 1])
        return Candidate(NAME, f"{index.ids[dialog]}#{place}", index.texts[choice.reply], choice.probability)


def _open_matter(earlier: Transcript, replies: Replies) -> Transcript:
    """What came after the last of the bot's stock phrases. Only its "let me know" leaves a matter open."""
    for back, message in enumerate(reversed(earlier)):
        if (
            message.role == "assistant"
            and replies.includes(message.content)
            and message.content != replies.acknowledgement
        ):
            return earlier[len(earlier) - back :]
    return earlier
