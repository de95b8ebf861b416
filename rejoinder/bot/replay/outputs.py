"""The files that a replay writes: checked before it starts, and put in place only when whole."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from rejoinder.bot.replay.errors import ReplayError
from rejoinder.bot.replay.judging import Verdict

Write = Callable[[str], None]


def check_outputs(outputs: Mapping[str, Path], inputs: Sequence[Path]) -> None:
    """Outputs are named by their options."""
    taken: dict[Path, str] = {}
    for option, path in outputs.items():
        with _writing(path):
            target = path.resolve()
            if any(_is_within(target, each) for each in inputs):
                raise ReplayError(f"{option} {path} would write over what is being read. Name another file.")
            if target.exists() and not target.is_file():
                raise ReplayError(f"{option} {path} is not a file. Name a file to write.")
        if taken.setdefault(target, option) != option:
            raise ReplayError(f"{taken[target]} and {option} name the same file, {path}.")


@contextmanager
def drafted(path: Path) -> Iterator[Write]:
    """A run that fails or is stopped leaves the path as it was."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.partial")
    with _writing(path):
        file = draft.open("w", encoding="utf-8", errors="replace")

    def write(text: str) -> None:
        with _writing(path):
            file.write(text)

    try:
        yield write
        with _writing(path):
            file.close()
            draft.replace(target)
    finally:
        with suppress(OSError):
            file.close()
        draft.unlink(missing_ok=True)


def answer_line(verdict: Verdict) -> str:
    """For labelling. Empty unless the bot would have sent an answer."""
    guess = verdict.guess
    if verdict.action != "answer" or guess is None:
        return ""
    record = {
        "place": guess.place,
        "messages": [{"role": each.role, "content": each.content} for each in guess.context],
        "answer": guess.reply,
        "skill": guess.skill,
        "confidence": guess.confidence,
        "real": guess.real,
        "right": guess.right,
    }
    return json.dumps(record, ensure_ascii=False) + "\n"


def _is_within(target: Path, source: Path) -> bool:
    return target.is_relative_to(source.resolve()) or (target.exists() and target.samefile(source))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ReplayError(f"{path}: cannot write it: {error.strerror}.") from error
