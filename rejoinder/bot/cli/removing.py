"""Removes knowledge by name, whichever kind it is."""

from collections import defaultdict
from collections.abc import Sequence
from typing import get_args

from rejoinder.bot.cli.changes import remove_faq
from rejoinder.bot.cli.dialog_changes import remove_dialogs
from rejoinder.bot.cli.document_changes import remove_documents
from rejoinder.bot.cli.workspace import Workspace
from rejoinder.knowledge.documents.naming import sayable
from rejoinder.knowledge.documents.records import Kind
from rejoinder.knowledge.errors import UnknownNameError

_OWNERS = {"faq": "the FAQ", "dialogs": "the dialogs", "docs": "the documents", "news": "the news"}


def remove_named(workspace: Workspace, names: Sequence[str], kind: str | None) -> None:
    """Looks among all kinds unless one is chosen. One bad name removes nothing."""
    by_kind = {kind: names} if kind else _by_kind(workspace, names)
    of_documents = {each: by_kind[each] for each in get_args(Kind) if each in by_kind}
    workspace.dialogs.check_names(by_kind.get("dialogs", []))
    for each, its_names in of_documents.items():
        workspace.documents.check_names(its_names, each)
    if "faq" in by_kind:
        remove_faq(workspace, by_kind["faq"])
    if "dialogs" in by_kind:
        remove_dialogs(workspace, by_kind["dialogs"])
    if of_documents:
        remove_documents(workspace, of_documents)


def _by_kind(workspace: Workspace, names: Sequence[str]) -> dict[str, Sequence[str]]:
    known = {"faq": workspace.faq.known(names), "dialogs": set(filter(workspace.dialogs.has, names))}
    known |= {kind: workspace.documents.known(names, kind) for kind in get_args(Kind)}
    by_kind = defaultdict(list)
    for name in names:
        match [kind for kind in known if name in known[kind]]:
            case [kind]:
                by_kind[kind].append(name)
            case [one, other, *_]:
                owners = f"{_OWNERS[one]} and {_OWNERS[other]}"
                raise UnknownNameError(f"Both {owners} have '{sayable(name)}'. Add --{one} or --{other}.")
            case _:
                raise UnknownNameError(
                    f"No entry, document or source is called '{sayable(name)}'. `rejoinder list` shows them."
                )
    return dict(by_kind)
