"""English sentences that are true of one customer only: what was done or promised, and what was looked up.

Advice is imperative, modal or in the simple present. A report on one case shows in its grammar: the first person
acting, a past or progressive tense, "you are", or a time counted from today.
"""

import re

from rejoinder.knowledge.dialogs.privacy.vocabulary import listed


def _any_of(name: str) -> str:
    return f"(?:{'|'.join(sorted(listed(name)))})"


_ACTED, _ACCOUNT = _any_of("actions"), _any_of("accounts") + "s?"
_ADVERB = r"(?:(?:just|now|already|also|still|only|not|then|\w+ly|(?:gone|went|go) ahead and) )*+"
_PARTICIPLE = (
    r"(?:\w{2,}[^e\W]ed|(?:re-?)?(?:sent|set|put|made|given|taken|done|paid|built|written|spoken|told|left|let|cut|held"
    r"|found|frozen|brought|bought|spent|run|gone|split|withdrawn|kept|lost|hit))"
)
_PAST = (
    r"(?:was|were|had|did|went|came|took|got|left|ran|hit|sent|paid|made|mistook|fell|began"
    r"|\w{2,}[^e\W]ed(?= (?:on|at|in|because|this|last|our|your|it|the|a|an|to|us|out|back)\b|\W*$))(?:n't)?"
)
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|march|april|may|june|july|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?"
    r"|(?:nov|dec)(?:ember)?)"
)
_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_AMOUNT = r"(?:[$£€₹¥] ?\d|\d ?(?:[$£€₹¥]|(?:usd|eur|gbp|dollars|euros?|pounds)\b))"
_OPENING = r"(?:^|(?<=[,:;—–] )|(?<=- )|(?<=\band )|(?<=\bbut )|(?<=\bso )|(?<=\bas )|(?<=\bbecause )|(?<=\blike )|(?<=\bsince ))"

_HELPER_ACTS = re.compile(
    rf"\b(?:(?:i|we)(?:'ve| have) {_ADVERB}(?!used|tried|noticed|learned|wanted|liked|wondered|experienced|made sure"
    rf"|found (?:that|it)|run into|installed|worked|played|managed)(?:{_PARTICIPLE}|got you|got that)"
    rf"|(?:i|we) {_ADVERB}(?:{_ACTED} (?:[\w']+ ){{0,4}}(?:your?|{_ACCOUNT})|refunded|escalated|credited|waived|cancell?ed)"
    rf"|(?:i(?:'ll| will|'m going to| am going to| shall)|let me) {_ADVERB}(?!need|be\b|have to|check|look|see|try|take a"
    r"|have a|find out|guess|assume|bet|say|admit|know|explain|walk|show|think|wait|do my|help|bear|stick|use|go\b|google"
    r"|ask you|get this|pull|bring|leave|give it|rephrase|clarify|understand|never|tell you|agree)[a-z]+"
    rf"|(?:i'm|i am|we're|we are) {_ADVERB}(?!guess|assum|think|wonder|say|talk|us|runn|try|go|hav|look|check|hop|be|noth"
    r"|someth|kidd|jok|suggest|referr|miss|see|gett|do|read|learn|follow|work|ask|start|lean|play|install|download)\w+ing"
    r"|i(?: can| do)? (?:now |also )?see (?:that |from |here )?(?:your?|it|two|both|an?|the|our|\W?\d+|there|one|no)(?! (?:point|mean))"
    rf"|we(?: can)? see (?:that )?your?|i can (?:confirm|offer|waive|refund|credit|give you \W?\d|drop you|do \W?\d)"
    rf"|i {_ADVERB}(?:checked|found|looked (?:at|into|up)|pulled up|reviewed|tested) (?:your?|the {_ACCOUNT})"
    r"|(?:our|my) (?:records?|system|logs) (?:shows?|says?|indicates?)|looking at your|(?:on|from) (?:my|our) end|from here"
    r"|as a (?:gesture|one-(?:time|off))|goodwill|in your case)\b"
)
# These are advice after "if" or "once", and a report otherwise.
_REPORT = re.compile(
    rf"(?:\b(?:has|have|had)(?:n't)?|'s|'ve) {_ADVERB}been {_ADVERB}(?:{_ACTED}|linked|taken|made|set|put)\b(?! (?:in|since|from) )"
    rf"|\b(?:it|that|this|they|everything)(?:'s|'re| is| are) (?:now|all) (?:{_ACTED}|sorted|active|back|done)\b"
    r"|\b(?:on|making) (?:its|their) way\b|\b(?:is|are) on the way\b|\b(?:is|are|'s) (?:now )?(?:showing|out for delivery|due with)\b"
    r"|\b(?:outage|fault|maintenance|works?|affecting) (?:(?:in|on|at) )?your (?:area|street|line|postcode|exchange|building)"
    rf"|\b(?:on|to|from) your {_ACCOUNT} {_PAST}\b|\byours (?:is|are|was|were|has|will|\w+s|\w+ed)\b"
    rf"|{_OPENING}(?:yours\b(?! (?:truly|sincerely|faithfully))"
    rf"|you(?:'re| are) {_ADVERB}(?:(?:on|in|at|down|due|out of|over|under|owed|all set|back|eligible|paying|being)\b(?! luck| the right| the wrong)|{_ACTED}\b|\W?\d)"
    rf"|you(?:'ve| have|haven't| haven't| had|'ve got) {_ADVERB}(?:been\b|{_PARTICIPLE}\b|{_AMOUNT}|(?:\w+ )?(?:[\d.,]+|one|two|three|no)\b.{{0,30}}\b(?:left|remaining|available|outstanding|pending|unpaid|points|open|active|booked))"
    rf"|you {_ADVERB}(?:were|owe|{_ACTED}|opened|joined|signed up|bought|used \d)\b"
    rf"|your (?:[\w'-]+ ){{1,3}}?{_ADVERB}(?:{_PAST}\b|has(?:n't)?\b(?! to\b)|have (?:been|\w+ed)|(?:shows|exceeds)\b"
    rf"|(?:is|are)(?:n't)? (?:now|currently|still|already|due|out|stuck|overdue|delayed|pending|set (?:at|to)|with|\w+ing\b|\W?\d))"
    rf"|your (?:[\w-]+ ){{0,2}}{_ACCOUNT} (?:is|are) {_ADVERB}(?:(?:in|on|at) (?!the app|settings|your|the [\w ]{{1,20}}(?:page|tab|menu|email))|active|inactive|fine|ready|empty"
    rf"|(?:{_ACTED}|expired)\b(?! (?:by|when|within|after|once|every|each|on the day|automatically|monthly|in|at|to|as)\b))"
    rf"|(?:the|that|this|both|those) (?:[\w-]+ ){{0,2}}?{_ACCOUNT} {_ADVERB}(?:{_PAST}\b|has (?:been|{_PARTICIPLE})\b|is (?:now|currently|still))"
    rf"|that {_ACCOUNT} (?:is|has|looks)\b|there (?:was|were) (?:an?|two|three|\d+)\b"
    rf"|an? (?:new \w+|replacement|refund|credit|engineer|technician) (?:is (?:being|booked|coming)|has been|was)\b)"
    rf"|^(?:all )?(?:done|sorted|set|{_ACTED})\b(?: it| that)?(?: now| for you)? ?(?:[,!:—–-]|\.?$)|^(?:found|{_ACTED}) your\b"
    rf"|\b(?:it|that)(?:'s| is) (?:cancell?ed|refunded|booked|unlocked)\b(?! (?:when|within|after|once|by|to|in|as)\b)"
    rf"|\b(?:yesterday|last night|this (?:morning|afternoon|evening)|as we speak|(?:minutes?|hours?|days?) ago|just now"
    rf"|since {_DAY}|(?:since|next|last) {_MONTH}|(?:this|next|last) {_DAY})\b"
)
_CONDITION = re.compile(
    r"\b(?:if|once|when|whenever|after|until|unless|whether|before|as soon as|in case|provided|as long as|make sure|ensure"
    r"|check|means?|usually|normally|typically|sometimes|might|probably|maybe|perhaps|that have|where|assum\w+|guess\w*)\b"
)
_DATED = re.compile(
    rf"\b(?:\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}|{_MONTH} \d\d?(?:st|nd|rd|th)?|the \d\d?(?:st|nd|rd|th)(?! (?!and|at|for)[a-z])"
    rf"|\d\d?/\d\d?/\d\d+|\d{{4}}-\d\d-\d\d|(?:on|by|until|for) {_DAY}|in {_MONTH}|today|tomorrow|tonight|right now|so far)\b"
)
_PRICED = re.compile(_AMOUNT)
_ABOUT_THEM = re.compile(
    rf"\b(?:your (?:[\w-]+ ){{0,2}}{_ACCOUNT} (?:is|are|of|comes?|will|stands)|was|were|went|took|came|due|owe|left|balance is"
    r"|(?:refund|credit|charge|payment) of|(?:you|it)(?:'ll| will| should) (?:get|see|receive) (?:the|your))\b"
)
_SCHEDULED = re.compile(r"\b(?:your?|it|they|is|are|will|should|taken|booked|expected|due|was|were)\b|'ll\b")
_GENERAL = re.compile(
    r"\b(?:per|each|every|over|under|up to|at least|more than|less than|above|below|costs?|a (?:month|year|day|week)|must|can)\b"
)
# Just after a look-up, any statement about a particular thing is taken for its result.
_STATEMENT = re.compile(
    rf"{_OPENING}(?:(?:it|that|they|there|you|he|she|that one|both)(?:'s|'re|'ve|'ll| (?:is|are|has|have|will|looks?|{_PAST}))"
    rf"|(?:your|that|this|those) (?:[\w'-]+ ){{1,3}}?(?:is|are|has|have|will|\w+s|{_PAST})|(?:the|our) (?:[\w'-]+ ){{1,5}}?{_PAST})\b"
    r"(?! (?:welcome|right|need|able|find|have to|to\b|usually|normal|just|okay|ok|fine|great))"
)
_QUESTION = re.compile(r"(?:\w+, )?(?:is|are|was|were|has|have|do|does|did|can|could|would|what|which|how|why|anything)\b")
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\w)){1,400}+[.!?]?")


def makes_claim(text: str, *, after_lookup: bool) -> bool:
    sentences = _SENTENCE.findall(text.lower().replace("’", "'"))
    return any(_is_claim(sentence.strip(), after_lookup) for sentence in sentences)


def _is_claim(sentence: str, after_lookup: bool) -> bool:
    if _HELPER_ACTS.search(sentence):
        return True
    if _QUESTION.match(sentence) and not sentence.endswith("."):
        return False
    if _is_asserted(_REPORT, sentence) or (after_lookup and _is_asserted(_STATEMENT, sentence)):
        return True
    is_dated = _is_asserted(_DATED, sentence) and _SCHEDULED.search(sentence)
    is_priced = _is_asserted(_PRICED, sentence) and _ABOUT_THEM.search(sentence)
    return bool(is_dated or is_priced) and not _GENERAL.search(sentence)


def _is_asserted(pattern: re.Pattern[str], sentence: str) -> bool:
    found = pattern.search(sentence)
    return found is not None and not _CONDITION.search(sentence, 0, found.start())
