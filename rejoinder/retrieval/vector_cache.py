"""Keeps texts' vectors on disk, so that an edit embeds only what changed."""

import hashlib
import zipfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from rejoinder.scorers.runtime import Floats, OnnxModel


def embed_cached(texts: Iterable[str], encoder: OnnxModel, folder: Path, activity: str) -> dict[str, Floats]:
    """The cache is left holding these texts alone. The caller keeps other writers out."""
    path = folder / f"vectors-{encoder.fingerprint}.npz"
    wanted = {hashlib.sha256(text.encode()).hexdigest()[:32].encode(): text for text in texts}
    known = _read(path)
    missing = [key for key in wanted if key not in known]
    known.update(zip(missing, encoder.run([wanted[key] for key in missing], activity), strict=True))
    if missing or len(known) > len(wanted):
        np.savez(path, keys=np.array(list(wanted)), vectors=np.array([known[key] for key in wanted]))
    return {text: known[key] for key, text in wanted.items()}


def _read(path: Path) -> dict[bytes, Floats]:
    try:
        with path.open("rb") as file, np.load(file) as stored:
            return dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
    except (OSError, ValueError, EOFError, KeyError, zipfile.BadZipFile):
        return {}  # Missing or cut short, and it can always be made again.
