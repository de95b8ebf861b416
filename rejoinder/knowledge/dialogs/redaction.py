"""Takes people's details out of a dialog before it is stored."""

import re
from collections.abc import Collection

from rejoinder.knowledge.dialogs.records import Dialog, Turn

_EMAIL = re.compile(r"(?<![\w.+-])(?!git@)[\w.+-]{1,64}@(?:[\w-]{1,63}\.){1,8}[A-Za-z]{2,24}\b")


def redacted(dialog: Dialog, names: Collection[str] = ()) -> Dialog:
    addresses = tuple(f"{name}{mark} " for name in names for mark in ":,")
    return Dialog(dialog.id, tuple(Turn(turn.role, _clean(turn.text, addresses)) for turn in dialog.turns))


def _clean(text: str, addresses: tuple[str, ...]) -> str:
    for address in addresses:
        text = text.removeprefix(address)
    return _EMAIL.sub("[email]", text)
