"""Learns who is named in a dialog."""

import re
from collections.abc import Collection, Sequence

from rejoinder.knowledge.dialogs.privacy.name_places import named_in
from rejoinder.knowledge.dialogs.privacy.name_shapes import (
    WORD,
    parts,
)
from rejoinder.knowledge.dialogs.privacy.nicks import addressed_in
from rejoinder.knowledge.dialogs.privacy.vocabulary import (
    ROLES,
    is_given_name,
)

_USED_AS_THING = re.compile(
    r"\b(?:sudo|install|installed|remove|purge|run|running|man|use|using|try|open|start|the|an?|my|your|in"
    r"|on|package|file|program)"
    rf" (?=({WORD.pattern}))|(?<![\w-])(?=({WORD.pattern})(?: --?[a-z]|=))"
    rf"|(?:\./|(?<!\w)[`'\"](?={WORD.pattern}[`'\"]))(?=({WORD.pattern}))"
)


def names_in(turns: Sequence[str], speakers: Collection[str]) -> frozenset[str]:
    """The words, in lower case, that name somebody in this dialog."""
    sure = {word for speaker in speakers for word in _of_speaker(speaker)}
    guessed: set[str] = set()
    for asked, text in zip(("", *turns), turns, strict=False):
        guessed.update(addressed_in(text))
        if named := set(named_in(text, asked)):
            guessed |= named
            sure |= named.intersection(word.lower() for word in WORD.findall(text) if word[0].isupper())
    sure.update(filter(is_given_name, guessed))
    if guessed - sure:
        # "mpd: it won't start" looks like an address until somebody says "install mpd".
        guessed -= {word for use in _USED_AS_THING.findall("\n".join(turns).lower()) for word in use}
    return frozenset(sure | guessed)


def _of_speaker(name: str) -> list[str]:
    """A speaker called "Acme Support" is nobody, and "Anna (Support)" is Anna."""
    words = [word.lower() for word in parts(name.partition("@")[0] or name)]
    if any(word in ROLES for word in words):
        return [word for word in words if is_given_name(word)]
    return [word for word in words if not word.isdigit() and (len(word) > 1 or len(words) == 1)]
