"""Writes knowledge in a form that `add` reads back unchanged."""

import csv
import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DialogFileError, DocumentError, FaqFileError, FileError
from rejoinder.knowledge.records import FaqEntry

_COLUMNS = ("id", "question", "answer", "link", "follow_ups", "context_only")
_DOCUMENT_FIELDS = ("id", "title", "text", "url", "date")
_LOOKS_LIKE_FORMULA = re.compile(r"'*[=+\-@]")


def export_faq(entries: Sequence[FaqEntry], path: Path | None) -> None:
    """Write in the format that the suffix names, or JSON Lines to standard output."""
    if path is None:
        # Escaped to ASCII, so that it survives any terminal's encoding.
        sys.stdout.write(_json_lines(entries, ensure_ascii=True))
        return
    render = _RENDERERS.get(path.suffix.lower())
    if render is None:
        raise FaqFileError(f"{path}: cannot export this kind of file. Use one of {', '.join(_RENDERERS)}.")
    _write(path, [render(entries)], FaqFileError)


def export_dialogs(dialogs: Iterable[Dialog], path: Path | None) -> None:
    """Write JSON Lines, to standard output if there is no path."""
    records = (
        {"id": dialog.id, "messages": [{"role": turn.role, "content": turn.text} for turn in dialog.turns]}
        for dialog in dialogs
    )
    _export_lines(records, path, "dialogs", DialogFileError)


def export_documents(documents: Iterable[Document], path: Path | None) -> None:
    """Write JSON Lines, to standard output if there is no path."""
    records = ({name: getattr(document, name) for name in _DOCUMENT_FIELDS} for document in documents)
    _export_lines(records, path, "documents", DocumentError)


def _export_lines(records: Iterable[object], path: Path | None, what: str, kind: type[FileError]) -> None:
    lines = (json.dumps(record, ensure_ascii=path is None) + "\n" for record in records)
    if path is None:
        sys.stdout.writelines(lines)
    elif path.suffix.lower() in (".jsonl", ".ndjson"):
        _write(path, lines, kind)
    else:
        raise kind(f"{path}: {what} are exported as JSON Lines. Name a .jsonl file.")


def _write(path: Path, parts: Iterable[str], kind: type[FileError]) -> None:
    # A full disk must not destroy the previous export.
    target = path.resolve()
    draft = target.with_name(f".{target.name}.partial")
    try:
        try:
            with draft.open("w", encoding="utf-8", newline="") as file:
                file.writelines(parts)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise kind(f"{path}: cannot write it: {error.strerror}.") from error


def _record(entry: FaqEntry) -> dict[str, Any]:
    optional = {
        "link": entry.link,
        "follow_ups": [{"text": follow_up.text, "id": follow_up.entry_id} for follow_up in entry.follow_ups],
        "context_only": entry.context_only,
        "taught": list(entry.taught),
    }
    record = {"id": entry.id, "questions": list(entry.questions), "answer": entry.answer}
    return record | {key: value for key, value in optional.items() if value}


def _json(entries: Sequence[FaqEntry]) -> str:
    return json.dumps([_record(entry) for entry in entries], ensure_ascii=False, indent=2) + "\n"


def _json_lines(entries: Sequence[FaqEntry], *, ensure_ascii: bool = False) -> str:
    return "".join(json.dumps(_record(entry), ensure_ascii=ensure_ascii) + "\n" for entry in entries)


def _yaml(entries: Sequence[FaqEntry]) -> str:
    from ruamel.yaml import YAML

    yaml = YAML()
    yaml.width = sys.maxsize  # Folding long lines can add spaces to them.
    text = io.StringIO()
    yaml.dump([_record(entry) for entry in entries], text)
    return text.getvalue()


def _table(entries: Sequence[FaqEntry], separator: str) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # Without it, Excel does not take the file for UTF-8.
    # Unquoted, a semicolon would start a new cell, and so a formula, where Excel splits on semicolons.
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    any_taught = any(entry.taught for entry in entries)
    text.write(separator.join(_COLUMNS + ("taught",) * any_taught) + "\r\n")
    for entry in entries:
        follow_ups = json.dumps(_record(entry)["follow_ups"], ensure_ascii=False) if entry.follow_ups else ""
        context_only = "true" if entry.context_only else ""
        for question in entry.questions:
            cells = [entry.id, question, entry.answer, entry.link or "", follow_ups, context_only]
            cells += [question if question in entry.taught else ""] * any_taught
            writer.writerow(f"'{cell}" if _LOOKS_LIKE_FORMULA.match(cell) else cell for cell in cells)
    return text.getvalue()


_RENDERERS: dict[str, Callable[[Sequence[FaqEntry]], str]] = {
    ".csv": partial(_table, separator=","),
    ".tsv": partial(_table, separator="\t"),
    ".json": _json,
    ".jsonl": _json_lines,
    ".yaml": _yaml,
    ".yml": _yaml,
}
