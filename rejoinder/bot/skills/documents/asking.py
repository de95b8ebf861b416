"""A customer's message as a question that stands alone, to put to the documents."""

import re

from rejoinder.bot.pleasantries import unwrapped
from rejoinder.bot.skills.readings import MESSAGES_RECALLED, readings
from rejoinder.bot.skills.skill import Question
from rejoinder.scorers.grammar.questions import core
from rejoinder.scorers.spelling import Speller
from rejoinder.scorers.words import WORD, tidy

_NAME = re.compile(r"(?<= )(?:[A-Za-z]+\d+\w*|[A-Z][a-z]+(?: [A-Z]\w+)*)\b")
_ANOTHER_ONE = re.compile(
    rf"(?i:(?:and |what about |how about )+(?:for |to |in )?(?:the )?)(?P<name>{_NAME.pattern})\W*"
)
_LONGEST = 400  # Characters. Beyond that the models lose the question in its background.


def standing_alone(question: Question, speller: Speller) -> str:
    """With typos mended, and the subject of an earlier question where it leans on one. Empty if too long."""
    recalled = question.earlier[::-1][:MESSAGES_RECALLED]
    earlier = [_cleaned(each.content, speller) for each in recalled if each.role == "user"]
    text = _cleaned(question.typed, speller)
    if other := _ANOTHER_ONE.fullmatch(text):
        last = next((each for each in earlier if not _ANOTHER_ONE.fullmatch(each)), "")
        if len(_NAME.findall(last)) == 1:
            return _NAME.sub(other["name"], last)
    return readings(text, earlier)[0].text if text else ""


def _cleaned(message: str, speller: Speller) -> str:
    text = tidy(message)
    text = text if len(text) <= _LONGEST else core(text)
    if len(text) > _LONGEST:
        return ""
    # A name that the documents lack must not become one that they have.
    return WORD.sub(lambda word: speller.mend(word[0]) if word[0].islower() else word[0], unwrapped(text))
