"""The units of knowledge."""

from dataclasses import dataclass

CONSOLE = "console"
"""The source of the entries that staff wrote."""


@dataclass(frozen=True, slots=True)
class FollowUp:
    """A prompt offered after an answer, and the entry that it leads to."""

    text: str
    entry_id: str


@dataclass(frozen=True, slots=True)
class FaqEntry:
    """One answer and the ways of asking for it. The first question is its title."""

    id: str
    questions: tuple[str, ...]
    answer: str
    link: str | None = None
    follow_ups: tuple[FollowUp, ...] = ()
    context_only: bool = False  # Reachable only as a follow-up of another entry.
    source: str = ""
    taught: tuple[str, ...] = ()  # Those of its questions, but never the title, that came from conversations.

    def __post_init__(self) -> None:
        if taught := set(self.taught):
            object.__setattr__(self, "taught", tuple(each for each in self.questions[1:] if each in taught))


@dataclass(frozen=True, slots=True)
class Skipped:
    """Something in a file that was left out: where it is ("row 7") and why."""

    place: str
    cause: str


@dataclass(frozen=True, slots=True)
class FaqFile:
    """What one file holds. Ids are unique within it, and follow-ups stay within it."""

    source: str
    entries: tuple[FaqEntry, ...]
    skipped: tuple[Skipped, ...] = ()
    generated_ids: frozenset[str] = frozenset()  # Made up by the importer, so the store may pick others.
    qualified: tuple[tuple[str, str], ...] = ()  # (id as written, id here) where another sheet had it.


@dataclass(frozen=True, slots=True)
class ImportReport:
    """What importing one file did, by entry id."""

    source: str
    added: tuple[str, ...]
    changed: tuple[str, ...]
    unchanged: tuple[str, ...]
    removed: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    qualified: tuple[tuple[str, str], ...]  # (id in the file, id in the store) where it was taken.
    kept: tuple[tuple[str, str], ...] = ()  # (id, what of staff's work stands).
    overruled: tuple[tuple[str, str], ...] = ()  # (id, what the file did to staff's work).

    @property
    def counts(self) -> str:
        names = ("added", "changed", "unchanged", "removed", "skipped")
        return ", ".join(f"{len(getattr(self, name)):,} {name}" for name in names)


@dataclass(frozen=True, slots=True)
class SourceSummary:
    """An imported file and how much of it is stored."""

    source: str
    entries: int
    phrasings: int
