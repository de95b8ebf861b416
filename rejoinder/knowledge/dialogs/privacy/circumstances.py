"""English sentences that hold in their circumstances only: a favour to one customer, or a passing state."""

import re

from rejoinder.knowledge.dialogs.privacy.grammar import ADVERB, OPENING, is_asserted, is_question, sentences

_FAVOUR = re.compile(
    r"\b(?:good ?will|as an? (?:gesture|courtesy|favou?r|exception|apology|thank[- ]you|one[- ](?:time|off))"
    r"|in your (?:particular )?(?:case|situation|circumstances)|this (?:once|one time)|on this occasion"
    r"|(?<!not )(?<!n't )(?<!never )(?<!unable to )(?:make|making|made|grant\w*) (?:you )?an? "
    r"(?:\S+ )?exception"
    rf"|exceptionally(?=,)|bend the rules|{OPENING}for you(?=,)|{OPENING}(?:given|considering|because of"
    r"|in (?:light|view) of) (?:your|the (?:circumstances|situation|delay|trouble)"
    r"|what happened|(?:that|how long) you)|(?:just|only|e?specially) for you|on (?:us|the house)(?=[,.!]|$)"
    r"|to make (?:up for (?:it|this|that|the)|it up to you)"
    r"|(?:waive|allow|accept|honou?r|overlook|free|no charge|no fee)\b.{0,40}\bthis time(?! of))\b"
)
# These are policy after "if".
_OFFER = re.compile(
    rf"\b(?:i|we)(?:'ll| will| can| could) {ADVERB}(?:waive|extend|hold|keep|allow|match|reduce|drop|stretch"
    r"|honou?r|squeeze|knock|throw|take)\b.{0,50}\bfor you\b"
    rf"|{OPENING}(?:as|since|because|seeing as) you\b.{{0,70}}"
    r"\b(?:qualify|eligible|entitled|discount|% off|waive|(?:we|i)(?:'ll| will| can))\b"
)
_NOW = re.compile(
    r"\b(?:at the (?:moment|minute)|right now|currently|presently|at present|for the time being|temporarily"
    r"|today|tonight|this (?:week|weekend|month))\b"
)
_CHANGEABLE = re.compile(
    r"\b(?:stock|(?<!currently )available|(?<!resource temporarily )unavailable"
    r"|outages?|queue|backlog|delay(?:s|ed)?|busy|booked|maintenance|experiencing"
    r"|volumes?|wait(?:ing)? times?|wait is|running (?:late|behind|low)|out of|sale|on offer"
    r"|(?:is|are|'s|'re) (?:\w+ )?(?:down|offline|closed|full|slow|paused|suspended)"
    r"|(?:having|seeing) (?:\w+ ){0,2}(?:issues|problems|trouble)|(?:none|nothing|any) left"
    r"|(?:have|are|is|about|around"
    r"|takes?|taking|only) (?:\d+(?![\d.]*\.\d)|one|two|three|four|five|six|a few)"
    r"(?! (?:plans|tiers|options|ways)))\b"
)
# These are of the moment without saying so.
_PASSING_STATE = re.compile(
    r"(?:(?:\b(?:is|are)(?:n't)?|'s|'re|^|\bwe (?:\w+ ){0,2}have(?: \w+){0,3}) ?"
    r"(?:(?:all|now|still|not|back) )?"
    r"\b(?:in stock|out of stock|sold out|fully booked|on back-?order)(?! (?:items|products|sizes))"
    r"|(?:^|\b(?:only|just|are|is|have|got|'s) )(?:\d+|one|two|three|four|five|a few|none)(?: \w+)? left"
    r"(?=[,.!]|$| (?:in|on|for|at)\b)"
    r"|\bwe(?:'re| are) (?:experiencing|aware of|investigating|working on (?:it|a fix))"
    r"|\bthere(?:'s| is) an? (?:\w+ )?(?:outage|backlog)|\b(?:ahead of you|number \d+) in the queue"
    r"|\b(?:our \w+|the (?:app|site|website|system)) (?:is|are) (?:down|offline)|\bwe(?:'re| are) out of"
    r"|\bwe(?: have|'ve got) \d+ (?:in|at) (?:the|our))\b"
)


def depends_on_circumstances(text: str) -> bool:
    return any(_FAVOUR.search(sentence) or _states_one(sentence) for sentence in sentences(text))


def _states_one(sentence: str) -> bool:
    if is_question(sentence):
        return False
    is_of_now = _NOW.search(sentence) and is_asserted(_CHANGEABLE, sentence)
    return bool(is_of_now) or is_asserted(_PASSING_STATE, sentence) or is_asserted(_OFFER, sentence)
