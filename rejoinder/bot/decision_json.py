"""Decisions and their parts as JSON, for the API, the terminal and the handoff queue."""

from dataclasses import is_dataclass
from typing import Any

from pydantic_core import to_json

from rejoinder.bot.decision import Decision

_ONLY_WHERE_THEY_APPLY = frozenset({"span", "offsets", "verdict", "says", "skipped_because"})


def as_json(value: object, indent: int | None = None) -> bytes:
    """A confidence may be a NumPy scalar."""
    return to_json(plain(value), indent=indent, fallback=float, inf_nan_mode="null")


def plain(value: object) -> Any:
    """Records as dictionaries. A decision's explanation is left out: see `explained`."""
    if isinstance(value, tuple):
        return [plain(each) for each in value]
    if not is_dataclass(value):
        return value
    return {
        name: plain(each)
        for name in value.__dataclass_fields__
        if name != "explanation"
        and ((each := getattr(value, name)) is not None or name not in _ONLY_WHERE_THEY_APPLY)
    }


def explained(decision: Decision) -> dict[str, Any]:
    return {**plain(decision), "explanation": plain(decision.explanation)}
