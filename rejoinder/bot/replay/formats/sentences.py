"""Reads answer sentence selection, as in trec-qa: a row for each question and sentence, labelled 0 or 1."""

from pathlib import Path

from rejoinder.bot.pairs.files import read_task
from rejoinder.bot.replay.formats.faults import FormatError
from rejoinder.scorers.pairs.tasks import Question, RankingTask


def read_sentence_choices(path: Path) -> list[Question]:
    """Only the questions with both a right and a wrong sentence: on the others every order scores alike."""
    task = read_task(path, "ranking", "label")
    if not (isinstance(task, RankingTask) and task.contested):
        raise FormatError(f"{path}: no question has both a right sentence (1) and a wrong one (0).")
    return list(task.contested)
