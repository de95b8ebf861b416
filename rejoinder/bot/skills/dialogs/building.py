"""From stored dialogs to an index of them."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from rejoinder.bot.skills.dialogs.condensing import condensed
from rejoinder.bot.skills.dialogs.selector import Selector
from rejoinder.knowledge.dialogs.records import Dialog
from rejoinder.knowledge.dialogs.replies import Kind, reply_kinds
from rejoinder.retrieval.dialog_index import DialogIndex
from rejoinder.retrieval.vector_cache import embed_cached
from rejoinder.scorers.dialogs.scorer import ReplyScorer
from rejoinder.scorers.dialogs.text import prepared
from rejoinder.scorers.runtime import Floats, OnnxModel
from rejoinder.scorers.words import wording


def build_selector(folder: Path, dialogs: Sequence[Dialog], scorer: ReplyScorer, cache: Path) -> Selector:
    """Not yet adapted. Dialogs with nothing to send or to weigh are left out."""
    kept: list[Dialog] = []
    kinds: list[Kind] = []
    digests = []
    for dialog in dialogs:
        turns, its_kinds = condensed(dialog.turns, reply_kinds(dialog))
        ends = [at + 2 for at, kind in enumerate(its_kinds) if at and kind in ("reusable", "personal")]
        if ends:  # The turn after the last reply tells how it was taken.
            kept.append(Dialog(dialog.id, tuple(turns[: ends[-1]])))
            kinds += its_kinds[: ends[-1]]
            digests.append(dialog.digest)
    texts = [turn.text for dialog in kept for turn in dialog.turns]
    vectors = [embedded(texts, encoder, cache, "Reading the dialogs") for encoder in scorer.encoders]
    return Selector(DialogIndex.build(folder, kept, _made_alike(texts, kinds), digests, vectors), scorer)


def embedded(texts: Sequence[str], encoder: OnnxModel, cache: Path, activity: str) -> Floats:
    inputs = [prepared(text) for text in texts]
    by_text = embed_cached(inputs, encoder, cache, activity)
    return np.array([by_text[text] for text in inputs], np.float32).reshape(-1, encoder.width)


def _made_alike(texts: Sequence[str], kinds: Sequence[Kind]) -> list[Kind]:
    """Words that are personal at least half the time are so too where the rules saw no sign of it."""
    replies = list(zip(map(wording, texts), kinds, strict=True))
    times = Counter(replies)
    return [
        "personal" if kind == "reusable" and times[said, "personal"] >= times[said, kind] else kind
        for said, kind in replies
    ]
