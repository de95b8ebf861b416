"""Digests that tell whether something derived is still valid."""

import hashlib
import json
from functools import cache
from importlib.metadata import version
from pathlib import Path

import rejoinder

_LIBRARIES_THAT_SCORE = ("faiss-cpu", "onnxruntime", "rapidfuzz", "tantivy", "tokenizers", "wordfreq")


@cache
def code_digest(patterns: tuple[str, ...]) -> str:
    """An upgrade that scores differently must find neither the old index nor the old calibration valid."""
    root = Path(rejoinder.__file__).parent
    paths = [path for pattern in patterns for path in sorted(root.glob(pattern))]
    return digest([*(path.read_text("utf-8") for path in paths), *map(version, _LIBRARIES_THAT_SCORE)])


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:16]
