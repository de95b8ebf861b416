"""Reads JSON Lines with a conversation or a message to a line, and the same records in one JSON value."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rejoinder.knowledge.dialogs.formats.fields import find_layout
from rejoinder.knowledge.dialogs.formats.log import ReadingLog
from rejoinder.knowledge.dialogs.formats.messages import Message
from rejoinder.knowledge.dialogs.formats.text_file import TextFile
from rejoinder.knowledge.errors import FileError
from rejoinder.knowledge.importers.fields import spelling
from rejoinder.knowledge.importers.json_file import DECODER, json_values
from rejoinder.knowledge.importers.limits import MAX_FILE_BYTES, megabytes
from rejoinder.knowledge.importers.text import one_line, tidy, unfenced

_START = re.compile(r"(\s*+(#|//).*+)*+\s*+(\{|\[\s*[{\[\]])")
_LISTS = ["messages", "turns", "utterances", "comments", "transcript", "conversation", "conversations"]
_LISTS += ["dialog", "dialogue", "chat"]
_COLLECTIONS = ["conversations", "dialogs", "dialogues", "chats", "tickets", "messages", "data", "items"]


def is_json(file: TextFile) -> bool:
    """Also with comments on top, which the reader then refuses by their line."""
    return bool(_START.match(unfenced("".join(file.head))))


def read_json(file: TextFile, log: ReadingLog) -> Iterator[Message | list[Message]]:
    """A list is a whole conversation, in the file's order."""
    for place, value in _values(file, log):
        yield from _records(place, value, log)


def _values(file: TextFile, log: ReadingLog) -> Iterator[tuple[str, Any]]:
    # A small file may spread a value over lines. A large one is never held whole.
    if not _is_whole(next(filter(tidy, file.head))) and file.path.stat().st_size <= MAX_FILE_BYTES:
        yield from json_values(unfenced("".join(file.lines())))
        return
    for number, line in enumerate(file.lines(log.advance), 1):
        try:
            yield from json_values(line.rstrip("\n"), first_line=number)
        except FileError as error:
            if number > 1:
                raise
            raise FileError(f"{error} Over {megabytes(MAX_FILE_BYTES)}, write a record to a line.") from error


def _is_whole(line: str) -> bool:
    try:
        DECODER.decode(line)
    except (json.JSONDecodeError, FileError):
        return False
    return True


def _records(place: str, value: Any, log: ReadingLog) -> Iterator[Message | list[Message]]:
    if isinstance(value, list):
        if value and all(_is_message(item) and not _names_conversation(item) for item in value):
            yield _conversation(place, {}, value, log)
        else:
            for number, item in enumerate(value, 1):
                yield from _records(f"{place}, item {number}", item, log)
        return
    if not isinstance(value, dict):
        raise FileError(f"{place}: it is not an object with 'messages'.")
    lists = {spelling(key): item for key, item in value.items() if isinstance(item, list)}
    messages = next((lists[key] for key in _LISTS if key in lists), None)
    if messages is not None and (_id(value) or not any(map(_stands_alone, messages))):
        yield _conversation(place, value, messages, log)
    elif _is_message(value):
        if not _id(value):
            raise FileError(f"{place}: a message on its own needs a 'conversation_id'.")
        if message := _message(place, value, log):
            yield message
    elif collection := next((lists[key] for key in _COLLECTIONS if key in lists), None):
        yield from _records(place, collection, log)
    else:
        raise FileError(f"{place}: it has no list of 'messages', and is no message with a role and a text.")


def _conversation(place: str, about: Mapping[str, Any], records: list[Any], log: ReadingLog) -> list[Message]:
    facts = _flat({key: value for key, value in about.items() if not isinstance(value, list)})
    dialog_id, others = _id(about), find_layout(tuple(facts)).others(list(facts.values()))
    messages = []
    if not records:
        log.skip(place, "a conversation with no messages")
    for number, record in enumerate(records, 1):
        within = f"{place}, message {number}"
        if not isinstance(record, dict):
            raise FileError(f"{within}: it is not an object with a 'role' and a 'content'.")
        if message := _message(within, record, log):
            messages.append(replace(message, place=place, id=dialog_id, others=f"{others}\n{message.others}"))
    return messages


def _message(place: str, record: Mapping[str, Any], log: ReadingLog) -> Message | None:
    flat = _flat(record)
    layout = find_layout(tuple(flat))
    if "speaker" in layout.missing:
        raise FileError(f"{place}: it has no 'role' or 'speaker'.")
    message = layout.message(place, list(flat.values()), log)
    if message and "text" in layout.missing:
        log.skip(place, "a message with no 'content' or 'text'")
        return None
    return message


def _is_message(value: Any) -> bool:
    return isinstance(value, dict) and set(find_layout(tuple(_flat(value))).missing) <= {"conversation"}


def _names_conversation(message: Mapping[str, Any]) -> bool:
    """A bare 'id' on a message in a list is the message's own."""
    return bool(_id({key: value for key, value in message.items() if spelling(key) != "id"}))


def _stands_alone(item: Any) -> bool:
    """Whether an item of a list is a record in its own right, and not part of one conversation."""
    if not isinstance(item, dict):
        return False
    if _is_message(item):
        return _names_conversation(item)
    return any(spelling(key) in _LISTS and isinstance(value, list) for key, value in item.items())


def _id(record: Mapping[str, Any]) -> str:
    plain = {key: value for key, value in record.items() if isinstance(value, str)}
    columns = find_layout(tuple(plain)).columns.get("conversation")
    return one_line(list(plain.values())[columns[0]]) if columns else ""


def _flat(record: Mapping[str, Any]) -> dict[str, str]:
    """Values as text. {"author": {"name": ...}} gives "author name", and parts of content are joined."""
    flat: dict[str, str] = {}
    for key, value in record.items():
        if isinstance(value, dict):
            flat |= {f"{key} {inner}": _text(item) for inner, item in value.items()}
            if "text" not in value:
                continue
        flat[key] = _text(value)
    return flat


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(filter(None, map(_text, value)))
    if isinstance(value, dict):
        return _text(value.get("text"))
    return "" if value is None else str(value)
