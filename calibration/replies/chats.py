"""The model-labelled support chats, as the importer would store them."""

from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML

from rejoinder.bot.skills.dialogs.condensing import without_pause
from rejoinder.knowledge.dialogs.records import Dialog, Turn
from rejoinder.knowledge.dialogs.redaction import redacted

CHATS = Path(__file__).parents[1] / "dialogs"
PERSONAL, FILLER = "personal", "filler"


@dataclass(frozen=True)
class Chats:
    """Replies with one label can stand for each other, unless it is `personal` or `filler`."""

    name: str
    dialogs: list[Dialog]
    labels: dict[str, str]  # By the reply's text.


def model_labelled_chats() -> list[Chats]:
    return [_read(path) for path in sorted(CHATS.glob("*.yaml"))]


def _read(path: Path) -> Chats:
    dialogs, labels = [], {}
    for number, chat in enumerate(YAML(typ="safe").load(path)):
        turns = (Turn("user", each) if isinstance(each, str) else Turn("assistant", each[1]) for each in chat)
        dialog = redacted(Dialog(str(number), tuple(turns)))
        written = [each[0] for each in chat if not isinstance(each, str)]
        replies = [turn.text for turn in dialog.turns if turn.role == "assistant"]
        if len(dialog.turns) == len(chat):  # Redaction drops a turn that was only a name.
            dialogs.append(dialog)
            labels.update(zip(map(without_pause, replies), written, strict=True))
    return Chats(path.stem, dialogs, labels)
