"""What a team would otherwise build on past dialogs. `python -m benchmarks.dialog_peer FOLDER PORT`

sentence-transformers with exact FAISS, and rank-bm25, over each past reply's context, fused by rank.
"""

import asyncio
import json
import re
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import faiss
import numpy as np
from aiohttp import web
from rank_bm25 import BM25Okapi
from scipy.stats import rankdata
from sentence_transformers import SentenceTransformer

from benchmarks.peers import ENCODER

EXCHANGES, VECTORS = "exchanges.json", "vectors.npy"
_RETRIEVED, _SUGGESTED, _FUSION = 50, 5, 60


class Stack:
    def __init__(self, folder: Path) -> None:
        contexts, self._replies = zip(*json.loads((folder / EXCHANGES).read_text()), strict=True)
        self.encoder = SentenceTransformer(ENCODER, device="cpu")
        if not (folder / VECTORS).exists():
            np.save(folder / VECTORS, self.embed(contexts))
        vectors = np.load(folder / VECTORS)
        self._index = faiss.IndexFlatIP(vectors.shape[1])
        self._index.add(vectors)
        self._bm25 = BM25Okapi([_words(each) for each in contexts])

    def embed(self, texts: Sequence[str]) -> Any:
        return self.encoder.encode(list(texts), normalize_embeddings=True)

    def suggest(self, context: str) -> list[str]:
        dense = self._index.search(self.embed([context]), _RETRIEVED)[1][0]
        lexical = np.argsort(-self._bm25.get_scores(_words(context)))[:_RETRIEVED]
        return [self._replies[row] for row, _ in _fused(dense, lexical).most_common(_SUGGESTED)]

    def score(self, context: str, candidates: Sequence[str], cosines: Any) -> Any:
        """The same fusion over given candidates, with the store's word weights."""
        bm25 = BM25Okapi([_words(each) or [""] for each in candidates])
        bm25.idf = self._bm25.idf
        scores = (cosines, bm25.get_scores(_words(context)))
        # The cosine breaks ties, which are common among ten.
        return sum(1 / (_FUSION + rankdata(-each)) for each in scores) + 1e-7 * cosines


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _fused(*rankings: Any) -> Counter[int]:
    fused = Counter[int]()
    for ranking in rankings:
        fused.update({int(row): 1 / (_FUSION + place) for place, row in enumerate(ranking)})
    return fused


def serve(folder: Path, port: int) -> None:
    stack = Stack(folder)

    async def ask(request: web.Request) -> web.Response:
        context = " ".join(each["content"] for each in (await request.json())["messages"])
        replies = await asyncio.to_thread(stack.suggest, context)
        return web.json_response({"candidates": [{"text": each} for each in replies]})

    app = web.Application()
    app.router.add_post("/v1/ask", ask)
    web.run_app(app, host="127.0.0.1", port=port, access_log=None, print=None)


if __name__ == "__main__":
    serve(Path(sys.argv[1]), int(sys.argv[2]))
