"""A sentence as words that keep their spelling and punctuation, so that moving them loses nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rejoinder.scorers.grammar.lexicon import AUXILIARIES, Entry, entry, word_set
from rejoinder.scorers.words import tidy

_STRAY_SPACE = re.compile(r" (?=[?!,;:.]+(?: |$)|n't\b|'(?:s|t|m|re|ve|ll|d)\b)", re.IGNORECASE)
_SPLIT_CLITIC = re.compile(r"(?<=\w) ?' (?=(?:s|t|m|re|ve|ll|d)\b)")
_TOKEN = re.compile(
    r"""(?P<quoted>(?:"[^"]{1,120}"|“[^”]{1,120}”|['‘]\w[^']{0,120}'(?!\w))\S*)|no longer\b\S*|\S+"""
)
_LONGEST_WORD = 40
_PUNCTUATION = ',;:.!?()[]…"*'
_NEGATED = {f"{auxiliary}{ending}": auxiliary for auxiliary in AUXILIARIES for ending in ("n't", "nt")} | {
    "can't": "can", "cant": "can", "cannot": "can", "won't": "will", "wont": "will", "shan't": "shall",
}  # fmt: skip
_CONTRACTED = re.compile(r"(i|you|we|they|he|she|it|there|that|what|who|where|how)'(m|re|s|ve|ll|d)")
_OWNING = word_set("want need own like use order buy get just already")
_IN_FULL = {"m": "am", "re": "are", "s": "is", "ve": "have", "ll": "will", "d": "would"}


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    key: str  # In lower case, without punctuation. Empty for a quotation, which counts as one word.
    is_name: bool = False

    @property
    def entry(self) -> Entry:
        return entry(self.key)

    def respelled(self, key: str) -> "Word":
        """Another word within the same punctuation."""
        start = self.text.lower().find(self.key)
        return Word(self.text[:start] + key + self.text[start + len(self.key) :], key)


Words = Sequence[Word]


def plain(key: str) -> Word:
    return Word(key, key)


def mended(text: str) -> str:
    """Closes the gaps of text that was cut into tokens: "women ' s final ?"."""
    return _STRAY_SPACE.sub("", _SPLIT_CLITIC.sub("'", tidy(text)))


def split(sentence: str) -> list[Word]:
    """Without the closing punctuation, and with contractions spelled out: "don't" is "do" and "n't"."""
    matches = list(_TOKEN.finditer(mended(sentence).rstrip("?!.…, ")))
    # In a sentence With Every Word Capitalised, capitals say nothing.
    capitals_tell = not all(match[0][0].isupper() for match in matches[:3]) or any(
        match[0].islower() for match in matches
    )
    words: list[Word] = []
    for match in matches:
        text = match[0]
        key = "" if match["quoted"] or len(text) > _LONGEST_WORD else text.lower().strip(_PUNCTUATION)
        is_capitalised = text[0].isupper() and key.partition("'")[0] != "i"
        is_emphasis = text.isupper() and key in ("not", "my", "you")
        word = Word(
            text, key, not key or (is_capitalised and capitals_tell and bool(words) and not is_emphasis)
        )
        words += [word] if word.is_name else _spelled_out(word)
    return [replace(word, is_name=True) if _is_numeral(words, n) else word for n, word in enumerate(words)]


def joined(words: Words) -> str:
    """As a sentence, with a capital and a full stop."""
    text = " ".join(word.text for word in words).replace(" n't", " not").rstrip(",;: ")
    if words and words[0].text.islower():  # "iPhone" stays.
        text = text[0].upper() + text[1:]
    return text if text.endswith((".", '."', '!"', '?"')) else f"{text}."


def _is_numeral(words: Words, place: int) -> bool:
    """The "I" of "World War I" and "Elizabeth I", but not that of "the Aurora I bought"."""
    if place == 0 or words[place].key != "i":
        return False
    before, following = words[place - 1], words[place + 1 : place + 2]
    has_verb = any(word.key in AUXILIARIES | _OWNING or "VBD" in word.entry.tags for word in following)
    return before.key == "war" or (before.is_name and before.text.isalpha() and not has_verb)


def _spelled_out(word: Word) -> list[Word]:
    if word.key in _NEGATED:
        return [plain(_NEGATED[word.key]), word.respelled("n't")]
    if parts := _CONTRACTED.fullmatch(word.key):
        return [Word(word.text.partition("'")[0], parts[1]), word.respelled(_IN_FULL[parts[2]])]
    return [replace(word, key="you", text="you")] if word.text == "u" else [word]
