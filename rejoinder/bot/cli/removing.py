"""Removes knowledge by name, whichever kind it is."""

from collections.abc import Sequence

from rejoinder.bot.cli.changes import remove_faq
from rejoinder.bot.cli.dialog_changes import remove_dialogs
from rejoinder.bot.cli.workspace import Workspace
from rejoinder.knowledge.errors import UnknownNameError


def remove_named(workspace: Workspace, names: Sequence[str], *, faq: bool, dialogs: bool) -> None:
    """Looks among both kinds unless one is chosen. One bad name removes nothing."""
    of_dialogs = [name for name in names if dialogs or (not faq and workspace.dialogs.has(name))]
    if faq and dialogs:
        raise UnknownNameError("Give --faq or --dialogs, not both.")
    if of_dialogs and not dialogs and (shared := workspace.faq.known(of_dialogs)):
        raise UnknownNameError(f"Both the FAQ and the dialogs have '{min(shared)}'. Add --faq or --dialogs.")
    workspace.dialogs.check_names(of_dialogs)
    if of_faq := [name for name in names if name not in of_dialogs]:
        remove_faq(workspace, of_faq)
    if of_dialogs:
        remove_dialogs(workspace, of_dialogs)
