"""What a team would otherwise build to read documents: sentence-transformers, FAISS and a PyTorch reader."""

from collections.abc import Sequence

import faiss
import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

from benchmarks.peers import ENCODER
from rejoinder.bot.decision import Candidate, Decision, Transcript

# The defaults of transformers' own example for SQuAD.
_WINDOW, _STRIDE, _LONGEST_SPAN = 384, 128, 30
_PARAGRAPHS_READ = 3


class TorchReader:
    def __init__(self, name: str) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(name)
        self._model = AutoModelForQuestionAnswering.from_pretrained(name).eval()

    def read(self, question: str, paragraph: str) -> str:
        lead, span = self.best_span(question, paragraph)
        return span if lead >= 0 else ""

    @torch.inference_mode()
    def best_span(self, question: str, paragraph: str) -> tuple[float, str]:
        """Over all windows, with its lead on the lowest score for "no answer"."""
        windows = self._tokenizer(
            question,
            paragraph,
            truncation="only_second",
            max_length=_WINDOW,
            stride=_STRIDE,
            padding=True,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
            return_tensors="pt",
        )
        logits = self._model(**{name: windows[name] for name in self._tokenizer.model_input_names})
        scores = logits.start_logits[:, :, None] + logits.end_logits[:, None, :]
        within = torch.tensor([[part == 1 for part in windows.sequence_ids(at)] for at in range(len(scores))])
        allowed = (within[:, :, None] & within[:, None, :]).triu().tril(_LONGEST_SPAN - 1)
        best = scores.masked_fill(~allowed, -torch.inf).argmax()
        window, start, end = torch.unravel_index(best, scores.shape)
        offsets = windows["offset_mapping"][window]
        lead = float(scores[window, start, end] - scores[:, 0, 0].min())
        return lead, paragraph[offsets[start, 0] : offsets[end, 1]]


class PlainStack:
    """It always answers, with the surest span of the nearest three paragraphs."""

    def __init__(self, reader: TorchReader, paragraphs: Sequence[str]) -> None:
        self._reader = reader
        self._paragraphs = list(paragraphs)
        self._encoder = SentenceTransformer(ENCODER, device="cpu")
        vectors = self._encoder.encode(self._paragraphs, normalize_embeddings=True)
        self._index = faiss.IndexFlatIP(vectors.shape[1])
        self._index.add(vectors)

    def decide(self, transcripts: Sequence[Transcript]) -> list[Decision]:
        return [self._answer(each[-1].content) for each in transcripts]

    def _answer(self, question: str) -> Decision:
        vectors = self._encoder.encode([question], normalize_embeddings=True)
        _, [rows] = self._index.search(vectors, min(_PARAGRAPHS_READ, len(self._paragraphs)))
        _, span = max(self._reader.best_span(question, self._paragraphs[row]) for row in rows)
        return Decision("answer", span, "reading", 1, (Candidate("reading", "", span, 1, span=span),))
