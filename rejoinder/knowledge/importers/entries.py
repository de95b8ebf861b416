"""Checks rows and gathers them into entries: the one path that every format takes."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from rejoinder.knowledge.errors import FaqFileError
from rejoinder.knowledge.ids import IdPool, slug
from rejoinder.knowledge.importers import limits
from rejoinder.knowledge.importers.answers import clean_answer
from rejoinder.knowledge.importers.fields import Row
from rejoinder.knowledge.importers.links import clean_link
from rejoinder.knowledge.importers.text import one_line, quoted, tidy
from rejoinder.knowledge.records import FaqEntry, FaqFile, FollowUp, Skipped


@dataclass(frozen=True, slots=True)
class Qualified:
    """An importer's note that it had to change an id to keep it unique in the file."""

    written: str
    id: str


def build_faq(source: str, found: Iterable[Row | Skipped | Qualified]) -> FaqFile:
    items = list(found)
    skipped = [item for item in items if isinstance(item, Skipped)]
    rows = _with_whole_ids(_cleaned([item for item in items if isinstance(item, Row)], skipped))
    groups = [group for group in _grouped(rows) if _is_complete(group, skipped)]
    if not groups:
        why = "".join(f" Skipped {item.place}: {item.cause}." for item in skipped[:3])
        raise FaqFileError(f"it holds no question with an answer.{why}")

    titles = {group[0].id: _title(group) for group in groups if group[0].id}
    pool = IdPool(titles)
    entries = []
    for group in groups:
        entry_id = group[0].id or pool.claim(slug(_title(group)))
        entries.append(
            FaqEntry(
                id=entry_id,
                questions=_questions(group, skipped),
                answer=_answer(group),
                link=_link(group, skipped),
                follow_ups=_follow_ups(group, titles, skipped),
                context_only=any(row.context_only for row in group),
                source=source,
                taught=tuple(one_line(text) for row in group for text in row.taught),
            )
        )
    generated = frozenset(entry.id for entry in entries if entry.id not in titles)
    qualified = tuple((item.written, item.id) for item in items if isinstance(item, Qualified))
    return FaqFile(source, tuple(entries), tuple(skipped), generated, qualified)


def _cleaned(rows: Iterable[Row], skipped: list[Skipped]) -> list[Row]:
    cleaned_answer = cache(clean_answer)  # A table repeats the answer for every phrasing.
    cleaned = []
    for row in rows:
        questions = tuple(filter(None, map(one_line, row.questions)))
        entry_id, written_link = one_line(row.id), tidy(row.link)
        for field, length, limit in (
            ("question", max(map(len, questions), default=0), limits.MAX_QUESTION_LENGTH),
            ("answer", len(row.answer), limits.MAX_ANSWER_LENGTH),
            ("id", len(entry_id), limits.MAX_ID_LENGTH),
            ("link", len(written_link), limits.MAX_LINK_LENGTH),
        ):
            if length > limit:
                raise FaqFileError(
                    f"{row.place}: the {field} has {length:,} characters; the limit is {limit:,}."
                )
        link = clean_link(written_link) if written_link else ""
        if link is None:
            cause = f"the link {quoted(written_link)} is not an http(s), mailto or relative address"
            skipped.append(Skipped(f"the link in {row.place}", cause))
        try:
            answer = cleaned_answer(row.answer)
        except FaqFileError as error:
            raise FaqFileError(f"{row.place}: {error}") from error
        cleaned.append(replace(row, questions=questions, answer=answer, id=entry_id, link=link or ""))
    return cleaned


def _with_whole_ids(rows: list[Row]) -> list[Row]:
    """Data tools write the ids 1, 2, 3 as 1.0, 2.0, 3.0. Beside 1.1, though, 1.0 is a section number."""
    ids = {row.id for row in rows if row.id}
    if not ids or not all(re.fullmatch(r"\d+\.0", entry_id) for entry_id in ids):
        return rows
    return [
        replace(
            row,
            id=row.id.removesuffix(".0"),
            follow_ups=tuple(FollowUp(f.text, f.entry_id.removesuffix(".0")) for f in row.follow_ups),
        )
        for row in rows
    ]


def _grouped(rows: Sequence[Row]) -> Iterable[list[Row]]:
    """Rows with one id belong together. So do rows with no id and one answer, unless their links differ."""
    ids: dict[str, set[str]] = {}
    links: dict[str, set[str]] = {}
    for row in rows:
        if row.id and row.answer:
            ids.setdefault(row.answer, set()).add(row.id)
        if row.link:
            links.setdefault(row.answer, set()).add(row.link)
    groups: dict[Hashable, list[Row]] = {}
    for number, row in enumerate(rows):
        links_differ = len(links.get(row.answer, ())) > 1
        if not row.id and len(ids.get(row.answer, ())) == 1 and not links_differ:
            row = replace(row, id=min(ids[row.answer]))  # The id was written on one of the rows only.
        key: Hashable = row.id or (row.answer, links_differ and row.link)
        if not row.id and (row.standalone or not row.answer):
            key = number
        groups.setdefault(key, []).append(row)
    return groups.values()


def _title(group: Sequence[Row]) -> str:
    return next((row.questions[0] for row in group if row.questions), "")


def _is_complete(group: Sequence[Row], skipped: list[Skipped]) -> bool:
    title = _title(group)
    if title and any(row.answer for row in group):
        return True
    for row in group:
        cause = f"{quoted(row.questions[0])} has no answer" if row.questions else "it has no question"
        skipped.append(Skipped(row.place, cause))
    return False


def _questions(group: Sequence[Row], skipped: list[Skipped]) -> tuple[str, ...]:
    first_places: dict[str, str] = {}
    for row in group:
        if not row.questions and not row.answer:
            skipped.append(Skipped(row.place, "it has no question"))
        for question in dict.fromkeys(row.questions):
            if question in first_places:
                skipped.append(Skipped(row.place, f"it repeats {first_places[question]}"))
            first_places.setdefault(question, row.place)
    return tuple(first_places)


def _answer(group: Sequence[Row]) -> str:
    first, *others = (row for row in group if row.answer)
    for row in others:
        if row.answer != first.answer and row.answer.split() != first.answer.split():
            raise FaqFileError(
                f"{row.place}: the id {quoted(row.id)} has a different answer in {first.place}. "
                "Give the two the same answer, or different ids."
            )
    return first.answer


def _link(group: Sequence[Row], skipped: list[Skipped]) -> str | None:
    linked = [row for row in group if row.link]
    for row in linked:
        if row.link != linked[0].link:
            cause = f"an entry has one link, and {linked[0].place} gives another"
            skipped.append(Skipped(f"the link in {row.place}", cause))
    return linked[0].link if linked else None


def _follow_ups(group: Sequence[Row], titles: dict[str, str], skipped: list[Skipped]) -> tuple[FollowUp, ...]:
    first_places: dict[FollowUp, str] = {}
    for row in group:
        for written in row.follow_ups:
            target = one_line(written.entry_id)
            first_places.setdefault(
                FollowUp(one_line(written.text) or titles.get(target, ""), target), row.place
            )
    for follow_up, place in first_places.items():
        if follow_up.entry_id not in titles:
            cause = (
                f"{quoted(follow_up.text)} leads to the id {quoted(follow_up.entry_id)}, which no entry has"
            )
            skipped.append(Skipped(f"a follow-up in {place}", cause))
    return tuple(follow_up for follow_up in first_places if follow_up.entry_id in titles)
