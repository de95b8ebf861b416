"""The operator's key. There always is one, so nothing privileged is ever open."""

import hmac
import secrets
import tempfile
from pathlib import Path

from filelock import FileLock

from rejoinder.bot.settings import Settings
from rejoinder.errors import RejoinderError

KEY_FILE = "api-key"


class ApiKeyError(RejoinderError):
    """Mend the key file, or set the key in the settings."""


def load_api_key(settings: Settings) -> str:
    """The setting, else a key generated once and kept in the data folder."""
    if settings.api_key and (key := settings.api_key.get_secret_value().strip()):
        return key
    path = settings.data / KEY_FILE
    try:
        return _read(path) or _generate(path)
    except (OSError, UnicodeDecodeError) as error:
        raise ApiKeyError(f"Cannot use {path}: {error}. Mend the file or set REJOINDER_API_KEY.") from error


def is_api_key(offered: str, key: str) -> bool:
    """Takes the same time wherever the two differ."""
    return hmac.compare_digest(offered.encode(errors="surrogatepass"), key.encode(errors="surrogatepass"))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip() if path.exists() else ""


def _generate(path: Path) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Two processes that start together must end up with the same key.
    with FileLock(path.with_suffix(".lock")):
        if not _read(path):
            # A temporary file is born with mode 0600, and renaming it never shows half a key.
            with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
                draft.write(secrets.token_urlsafe(32) + "\n")
            Path(draft.name).replace(path)
        return _read(path)
