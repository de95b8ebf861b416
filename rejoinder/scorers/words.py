"""Words, their stems and how common they are in English."""

import re
import unicodedata
from functools import cache, lru_cache

import tantivy
import wordfreq

WORD = re.compile(r"[^\W_]{1,40}(?:'[^\W_]{1,4})?")
RAREST_ZIPF = 1.8  # Below this the frequency list is mostly misspellings and names.

_STEMMER = (
    tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.raw())
    .filter(tantivy.Filter.ascii_fold())
    .filter(tantivy.Filter.stemmer("english"))
    .build()
)


def tidy(text: str) -> str:
    """One spelling of spaces, apostrophes and accents."""
    text = text.encode(errors="replace").decode()  # Half a surrogate pair would stop the tokenizer.
    return " ".join(unicodedata.normalize("NFKC", text.replace("’", "'").replace("´", "'")).split())


def words(text: str) -> list[str]:
    return WORD.findall(tidy(text).lower())


def wording(text: str) -> str:
    """Equal for texts that differ only in case, spacing and closing punctuation."""
    return tidy(text).casefold().rstrip("?!.… ")


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    return _STEMMER.analyze(word)[0]


@cache
def english() -> dict[str, float]:
    """Zipf frequencies, commonest first: 7 for "the", 3 for a word met once in a million."""
    # Bands are a hundredth of a Zipf unit wide. wordfreq's own dictionary would keep all 320,000 words.
    bands = wordfreq.read_cBpack(wordfreq.available_languages("large")["en"])
    kept = bands[: round((9 - RAREST_ZIPF) * 100)]
    return {word: zipf for rank, band in enumerate(kept) for zipf in [9 - rank / 100] for word in band}


def informativeness(word: str) -> float:
    """From about 0 for "the" to 3 for a rare word. A small FAQ is too small to tell this by itself."""
    return min(max(6.3 - english().get(word, 0.0), 0.05), 3.0)


def weighted_stems(text: str) -> tuple[tuple[str, float], ...]:
    return tuple((stem(word), informativeness(word)) for word in words(text))
