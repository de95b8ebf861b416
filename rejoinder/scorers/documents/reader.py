"""Finds the words of a text that answer a question, or that none do."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tokenizers import Encoding, Tokenizer

from rejoinder.scorers.runtime import TOKENIZER, OnnxModel

# In tokens.
_WINDOW, _OVERLAP = 384, 128
_LONGEST_QUESTION = 64
_LONGEST_SPAN = 30


@dataclass(frozen=True, slots=True)
class Span:
    """The likeliest answer, if there is one at all."""

    start: int
    end: int
    margin: float  # Log-odds against "no answer".
    strength: float  # Its own logits.
    rival: float  # Log-odds against the best span that does not overlap it.


class Reader:
    def __init__(self, folder: Path) -> None:
        self._model = OnnxModel(folder, _WINDOW)
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()

    def read(self, question: str, text: str, skip: int = 0) -> Span | None:
        """A text of any length. Its first `skip` characters are read, and are never the answer."""
        asked, context = self._encoded(question), self._encoded(text)
        if len(asked) > _LONGEST_QUESTION:
            asked = self._encoded(question[asked.offsets[-_LONGEST_QUESTION][0] :])
        added = self._tokenizer.num_special_tokens_to_add(is_pair=True)
        context.truncate(_WINDOW - len(asked) - added, _OVERLAP)
        pair = self._tokenizer.post_process(asked, context)
        # Offsets come from the context alone: RoBERTa's post-processor would trim them a second time.
        windows = zip([pair, *pair.overflowing], [context, *context.overflowing], strict=True)
        spans = [span for window, part in windows if (span := self._best(window, part.offsets, skip))]
        return max(spans, key=lambda span: span.margin, default=None)

    def _encoded(self, text: str) -> Encoding:
        return self._tokenizer.encode(text, add_special_tokens=False)

    def _best(self, window: Encoding, places: list[tuple[int, int]], skip: int) -> Span | None:
        opening = len(window) - len(places) - 1  # One special token closes the pair.
        offsets = {
            at: (start, end) for at, (start, end) in enumerate(places, opening) if end > max(skip, start)
        }
        if not (tokens := list(offsets)):
            return None
        [logits] = self._model.run_padded([window])
        scores = logits[tokens, :1] + logits[tokens, 1]
        lengths = np.arange(len(tokens)) - np.arange(len(tokens))[:, None]
        scores[(lengths < 0) | (lengths >= _LONGEST_SPAN)] = -np.inf
        first, last = map(int, np.unravel_index(scores.argmax(), scores.shape))
        best, no_answer = float(scores[first, last]), float(logits[0].sum())
        rival = max(scores[:first, :first].max(initial=-20), scores[last + 1 :, last + 1 :].max(initial=-20))
        start, end = max(offsets[tokens[first]][0], skip), offsets[tokens[last]][1]
        return Span(start, end, best - no_answer, best, best - float(rival))
