"""Reads labelled traffic: JSON Lines of {text, expected}."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from rejoinder.errors import RejoinderError
from rejoinder.knowledge.importers.text import decode


class TrafficError(RejoinderError):
    """Mend the file of labelled traffic."""


@dataclass(frozen=True, slots=True)
class Labelled:
    text: str
    expected: str | None  # An entry's id, or None where no entry should be sent.


def read_traffic(path: Path) -> list[Labelled]:
    try:
        lines = decode(path.read_bytes()).split("\n")
    except OSError as error:
        raise TrafficError(f"{path}: cannot read it: {error.strerror}.") from error
    except RejoinderError as error:
        raise TrafficError(f"{path}: {error}") from error
    traffic = [_parse(line, f"{path}, line {number}") for number, line in enumerate(lines, 1) if line.strip()]
    if not traffic:
        raise TrafficError(f"{path}: it holds no questions.")
    return traffic


def is_labelled(line: str) -> bool:
    try:
        _parse(line, "")
    except TrafficError:
        return False
    return True


def check_ids(traffic: Sequence[Labelled], ids: Collection[str]) -> None:
    """A mistyped id would count against the bot without anyone noticing."""
    unknown = sorted({each.expected for each in traffic if each.expected and each.expected not in ids})
    if unknown:
        named = ", ".join(unknown[:5]) + (f" and {len(unknown) - 5} more" if len(unknown) > 5 else "")
        raise TrafficError(
            f"The labels name entries that are not in the FAQ: {named}. "
            "`rejoinder list --entries` shows the ids. Use null where no entry should be sent."
        )


def _parse(line: str, place: str) -> Labelled:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise TrafficError(f"{place}: it is not one JSON object on one line ({error}).") from error
    fields = (
        {name.strip().lower(): value for name, value in record.items()} if isinstance(record, dict) else {}
    )
    text, expected = fields.get("text"), fields.get("expected", ...)
    if not isinstance(text, str):
        raise TrafficError(f'{place}: "text" must be the customer\'s question.')
    if isinstance(expected, bool) or not isinstance(expected, str | int | None):
        raise TrafficError(f'{place}: "expected" must be an entry\'s id, or null.')
    return Labelled(text, None if expected is None else str(expected).strip() or None)
