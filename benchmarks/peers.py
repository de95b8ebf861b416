"""What a team would otherwise build: the nearest question wins. `python -m benchmarks.peers NAME FAQ PORT`"""

import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from aiohttp import web

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
THRESHOLD = 0.7
_THREADS = 2  # Of 1, 2 and 4, this gave the plain stack its best throughput on two cores.

Nearest = list[tuple[str, float]]


class Plain:
    """sentence-transformers on PyTorch, and FAISS."""

    def __init__(self, ids: list[str], questions: list[str]) -> None:
        import faiss
        from sentence_transformers import SentenceTransformer

        self._ids = ids
        self._model = SentenceTransformer(ENCODER, device="cpu")
        vectors = self._model.encode(questions, normalize_embeddings=True)
        self._index = faiss.IndexFlatIP(vectors.shape[1])
        self._index.add(vectors)

    def nearest(self, texts: list[str]) -> Nearest:
        scores, rows = self._index.search(self._model.encode(texts, normalize_embeddings=True), 1)
        return [(self._ids[row], float(score)) for (row,), (score,) in zip(rows, scores, strict=True)]


class Txtai:
    """txtai's hybrid of BM25 and the same encoder."""

    def __init__(self, ids: list[str], questions: list[str]) -> None:
        from txtai import Embeddings

        self._ids = ids
        self._index = Embeddings(path=ENCODER, hybrid=True, gpu=False)
        self._index.index(questions)

    def nearest(self, texts: list[str]) -> Nearest:
        return [
            (self._ids[hits[0][0]], hits[0][1]) if hits else ("", 0.0)
            for hits in self._index.batchsearch(texts, 1)
        ]


PEERS: dict[str, type[Plain | Txtai]] = {"Plain stack": Plain, "txtai": Txtai}


def load(name: str, faq: Path) -> Plain | Txtai:
    entries = [json.loads(line) for line in faq.read_text("utf-8").split("\n") if line]
    pairs = [(entry["id"], question) for entry in entries for question in entry["questions"]]
    return PEERS[name](*map(list, zip(*pairs, strict=True)))


def serve(name: str, faq: Path, port: int) -> None:
    peer, threads = load(name, faq), ThreadPoolExecutor(_THREADS)

    async def ask(request: web.Request) -> web.Response:
        texts = [(await request.json())["text"]]
        [(entry, score)] = await asyncio.get_running_loop().run_in_executor(threads, peer.nearest, texts)
        return web.json_response({"id": entry, "confidence": score})

    app = web.Application()
    app.router.add_post("/v1/ask", ask)
    web.run_app(app, host="127.0.0.1", port=port, access_log=None, print=None)


if __name__ == "__main__":
    serve(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]))
