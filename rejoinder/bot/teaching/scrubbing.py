"""Makes one customer's question and the reply to it fit for anybody, and shows what that took out."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import Indel

from rejoinder.bot.pleasantries import unwrapped
from rejoinder.bot.teaching.courtesies import capitalised, without_courtesies
from rejoinder.knowledge.dialogs.privacy.identifiers import own_tokens, without_identifiers
from rejoinder.knowledge.dialogs.privacy.masks import PLACEHOLDER
from rejoinder.knowledge.dialogs.records import Dialog, Turn
from rejoinder.knowledge.dialogs.redaction import redacted
from rejoinder.knowledge.dialogs.replies import reply_kinds
from rejoinder.knowledge.importers.text import one_line

_GAP = re.compile(rf"[ ,(#]*{PLACEHOLDER.pattern}(?:[ ,]*{PLACEHOLDER.pattern})*(?:'s|\))?")
_GIVES_A_DETAIL = re.compile(
    rf"(?:^|(?<=[.!?,] ))(?:and )?(?:(?:my|the|our) [\w -]{{1,30}}(?: is|:)|i'?m|i am|it'?s|this is) #?"
    rf"{PLACEHOLDER.pattern}(?:[.,!] *|$)",
    re.I,
)
_PIECES = re.compile(r"\w+(?:[.@+-]\w+)*|\s+|.")


@dataclass(frozen=True, slots=True)
class Scrubbed:
    text: str
    original: str

    @property
    def pieces(self) -> list[tuple[str, bool]]:
        """The original in pieces, each with whether it was taken out."""
        before = _PIECES.findall(self.original)
        after = _PIECES.findall(PLACEHOLDER.sub("\0", self.text).lower())
        edits = Indel.opcodes([each.lower() for each in before], after).as_list()
        pieces = (("".join(before[start:end]), edit != "equal") for edit, start, end, _, _ in edits)
        return [(text, gone and not text.isspace()) for text, gone in pieces if text]


@dataclass(frozen=True, slots=True)
class Lesson:
    """A draft for staff to approve. Its answer keeps its placeholders, so that they see what to reword."""

    question: Scrubbed
    answer: Scrubbed
    is_personal: bool  # The reply seems to be about this one customer.


def lesson_from(
    question: str,
    reply: str,
    lead_up: Sequence[Turn] = (),
    names: Collection[str] = (),
    email: str | None = None,
) -> Lesson:
    """`lead_up` is what came before the reply, which tells who is named and whose numbers are whose."""
    turns = (Turn("user", question), *lead_up, Turn("assistant", reply))
    if email:
        turns = tuple(Turn(t.role, re.sub(re.escape(email), "[email]", t.text, flags=re.I)) for t in turns)
    asked, *between, told = redacted(Dialog("", turns), [*names, *filter(None, [email])]).turns
    theirs = own_tokens("\n".join(turn.text for turn in (asked, *between) if turn.role == "user"))
    answer = without_identifiers(without_courtesies(told.text), theirs)
    kinds = reply_kinds(Dialog("", (*(between or [asked]), Turn("assistant", answer))))
    return Lesson(
        Scrubbed(_wording(without_identifiers(asked.text, theirs)), question),
        Scrubbed(answer, reply),
        bool(answer) and kinds[-1] == "personal",
    )


def _wording(question: str) -> str:
    """A question does without its details: "Where is my order [removed]?" is asked by everybody."""
    return capitalised(unwrapped(_GAP.sub("", _GIVES_A_DETAIL.sub("", one_line(question))).strip(" ,")))
