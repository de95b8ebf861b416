"""English sentences that are true of one customer only: what was done or promised, and what was looked up.

Advice is imperative, modal or in the simple present. A report on one case shows in its grammar: the first
person acting, a past or progressive tense, "you are", or a time counted from today.
"""

import re

from rejoinder.knowledge.dialogs.privacy.vocabulary import listed


def _any_of(name: str) -> str:
    return f"(?:{'|'.join(sorted(listed(name)))})"


_ACTED, _ACCOUNT = _any_of("actions"), _any_of("accounts") + "s?"
_ADVERB = r"(?:(?:just|now|already|also|still|only|not|then|\w+ly|(?:gone|went|go) ahead and) )*+"
_PARTICIPLE = (
    r"(?:\w{2,}[^e\W]ed|(?:re-?)?(?:sent|set|put|made|given|taken|done|paid|built|written|spoken|told|left"
    r"|let|cut|held"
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
_OPENING = r"(?:^|(?:[,:;—–-]|\b(?:and|but|so|as|because|like|since)) )"

_HELPER_ACTS = re.compile(
    rf"\b(?=[a-z])(?:(?:ive|(?:i|we)(?:'ve| have)) {_ADVERB}(?!used|tried|noticed|learned|wanted|liked"
    r"|wondered|experienced|made sure"
    rf"|found (?:that|it)|run into|installed|worked|played|managed)(?:{_PARTICIPLE}|got you|got that)"
    rf"|(?:i|we) {_ADVERB}(?:{_ACTED} (?:[\w']+ ){{0,4}}(?:your?|link|code|e-?mail|password|{_ACCOUNT})"
    r"|refunded|escalated|credited|waived|cancell?ed)"
    rf"|(?:i(?:'ll| will|'m going to| am going to| shall)|let me) {_ADVERB}(?!need|be\b|have to|check|look"
    r"|see|try|take a"
    r"|have a|find out|guess|assume|bet|say|admit|know|explain|walk|show|think|wait|do my|help|bear|stick"
    r"|use|go\b|google"
    r"|ask you|get this|pull|bring|leave|give it|rephrase|clarify|understand|never|tell you|agree)[a-z]+"
    rf"|(?:i'm|i am|we're|we are) {_ADVERB}(?!guess|assum|think|wonder|say|talk|us|runn|try|go|hav|look"
    r"|check|hop|be|noth"
    r"|someth|kidd|jok|suggest|referr|miss|see|gett|do|read|learn|follow|work|ask|start|lean|play|install"
    r"|download)\w+ing"
    r"|i(?: can| do)? (?:now |also )?see (?:that |from |here )?(?:your?|it|two|both|an?|the|our|\W?\d+|there"
    r"|one|no)(?! (?:point|mean))"
    r"|we(?: can)? see (?:that )?your?|i can (?:confirm|offer|waive|refund|credit|give you \W?\d|drop you"
    r"|do \W?\d)"
    rf"|i {_ADVERB}(?:checked|found|looked (?:at|into|up)|pulled up|reviewed|tested) (?:your?|the {_ACCOUNT})"
    r"|(?:our|my) (?:records?|system|logs) (?:shows?|says?|indicates?)|looking at your|(?:on|from) "
    r"(?:my|our) end|from here"
    r"|for you now|(?:done|sorted|fixed) for you|here(?:'s| is) (?:an?|your) (?:\S+ ){0,2}(?:voucher|coupon"
    r"|credit|refund|discount)"
    r"|as a (?:gesture|one-(?:time|off))|goodwill|in your case)\b"
)
# These are advice after "if" or "once", and a report otherwise.
_REPORT = re.compile(
    rf"\b(?=[^ ])(?:(?:(?:has|have|had)(?:n't)?|'s|'ve) {_ADVERB}been {_ADVERB}(?:{_ACTED}|linked|taken|made"
    r"|set|put)\b(?! (?:in|since|from) )"
    rf"|(?:it|that|this|they|everything)(?:'s|'re| is| are) (?:(?:now|all) (?:{_ACTED}|sorted|active|back"
    r"|done)\b"
    r"|(?:cancell?ed|refunded|booked|unlocked)\b(?! (?:when|within|after|once|by|to|in|as)\b))"
    r"|(?:on|making) (?:its|their) way\b|(?:is|are|'s) (?:now )?(?:on the way|showing|out for delivery"
    r"|due with)\b"
    r"|(?:outage|fault|maintenance|works?|affecting) (?:(?:in|on|at) )?your (?:area|street|line|postcode"
    r"|exchange|building)"
    rf"|(?:on|to|from) your {_ACCOUNT} {_PAST}\b|yours (?:is|are|was|were|has|will|\w+s|\w+ed)\b"
    r"|will (?:\w+ )?(?:call|ring|phone|contact|visit|be in touch with) you\b"
    r"|left (?:with|at|in) (?:your|a) (?:neighbo|porch|safe|door)"
    rf"|there(?:'s| is| are) (?:\w+ ){{1,4}}on your {_ACCOUNT}\b"
    r"|(?:the|your) (?:parcel|package|bag|driver|courier) is (?:at|in|with)\b"
    r"|we(?:'ll| will) (?:get|send|ship) (?:you )?(?:a new one|a replacement|another)"
    r"(?!.*\b(?:if|once|when|after|within)\b)"
    r"|(?:yesterday|last night|this (?:morning|afternoon|evening)|as we speak|(?:minutes?|hours?|days?) ago"
    r"|just now"
    rf"|(?:since|next|last) (?:{_MONTH}|{_DAY})|this {_DAY})\b)"
)
_REPORT_BY_SUBJECT = re.compile(
    rf"{_OPENING}(?:(?:that|this) \w+ is \w+ing\b|yours\b(?! (?:truly|sincerely|faithfully))"
    rf"|you(?:'re| are) {_ADVERB}(?:(?:on|in|at|down|due|out of|over|under|owed|all set|back|eligible|paying"
    rf"|being)\b(?! luck| the right| the wrong)|{_ACTED}\b|\W?\d)"
    rf"|you(?:'ve| have|haven't| haven't| had|'ve got) {_ADVERB}(?:been\b|{_PARTICIPLE}\b|{_AMOUNT}"
    r"|(?:\w+ )?(?:[\d.,]+|one|two|three|no)\b.{0,30}\b(?:left|remaining|available|outstanding|pending"
    r"|unpaid|points|open|active|booked))"
    rf"|(?:in|on|last) (?:{_MONTH}|{_DAY}) you|you {_ADVERB}(?:were|owe|{_ACTED}|opened|joined|signed up"
    r"|bought|used \d)\b"
    rf"|your (?:(?!(?:is|are|be|aren't|isn't|gets?) )[\w'-]+ ){{1,3}}?{_ADVERB}(?:{_PAST}\b|has(?:n't)?\b"
    r"(?! to\b)|have (?:been|\w+ed)|(?:shows|exceeds)\b"
    r"|(?:is|are)(?:n't)? (?:now|currently|still|already|due|out|stuck|overdue|delayed|pending"
    r"|set (?:at|to)|with|\w+ing\b|\W?\d))"
    rf"|your (?:[\w-]+ ){{0,2}}{_ACCOUNT} (?:is|are) {_ADVERB}(?:(?:in|on|at) (?!the app|settings|your"
    r"|the [\w ]{1,20}(?:page|tab|menu|email))|active|inactive|fine|ready|empty"
    rf"|(?:{_ACTED}|expired)\b(?! (?:by|when|within|after|once|every|each|on the day|automatically|monthly"
    r"|in|at|to|as)\b))"
    rf"|(?:the|that|this|both|those) (?:[\w-]+ ){{0,2}}?{_ACCOUNT} {_ADVERB}"
    rf"(?:{_PAST}\b|has (?:been|{_PARTICIPLE})\b|is (?:now|currently|still))"
    rf"|that {_ACCOUNT} (?:is|has|looks)\b|there (?:was|were) (?:an?|two|three|\d+)\b"
    r"|an? (?:new \w+|replacement|refund|credit|engineer|technician) (?:is (?:being|booked|coming)|has been"
    r"|was)\b)"
)
_TERSE_REPORT = re.compile(
    rf"(?:all )?(?:done|sorted|set|{_ACTED})\b(?: it| that)?(?: now| for you)? ?(?:[,!:—–]|- |\.?$)"
    rf"|(?:found|{_ACTED}) your\b|(?:\w+ )?{_ACCOUNT} {_ACTED}(?:[,.!]|$)"
    r"|your (?:user ?name|login|name|date of birth|e-?mail(?: address)?|address|\w+ (?:number|id)"
    r"|post ?code) is"
    r" (?!(?:in|on|at|the|your|under|shown|printed|not|also|what|never|only|\w+ed)\b)"
)
_CONDITION = re.compile(
    r"\b(?:if|once|when|whenever|after|until|unless|whether|before|as soon as|in case|provided|as long as"
    r"|make sure|ensure"
    r"|check|means?|usually|normally|typically|sometimes|might|probably|maybe|perhaps|that have|where"
    r"|assum\w+|guess\w*)\b"
)
_DATED = re.compile(
    rf"\b(?=\w)(?:\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}|{_MONTH} \d\d?(?:st|nd|rd|th)?"
    r"|the \d\d?(?:st|nd|rd|th)(?! (?!and|at|for)[a-z])"
    rf"|\d\d?/\d\d?/\d\d+|\d{{4}}-\d\d-\d\d|(?:on|by|until|for|arrives?|delivered|due) {_DAY}"
    rf"|(?:leaves|departs|lands|arrives|boards) at \d+|in {_MONTH}|today|tomorrow|tonight|right now|so far)\b"
)
_PRICED = re.compile(_AMOUNT)
_ABOUT_THEM = re.compile(
    rf"\b(?:your (?:[\w-]+ ){{0,2}}{_ACCOUNT} (?:is|are|of|comes?|will|stands)|(?<!that )(?:was|were)|went"
    r"|took|came|due|owe|outstanding|left|balance is"
    r"|(?:refund|credit|charge|payment) of|(?:you|it)(?:'ll| will| should) (?:get|see|receive) "
    r"(?:the|your))\b"
)
_SCHEDULED = re.compile(
    r"(?:^|, )your?\b|\b(?:it|they|is|are|will|should|taken|booked|expected|due|was|were)\b|'ll\b"
)
_GENERAL = re.compile(
    r"\b(?:per|each|every|over|under|up to|at least|more than|less than|above|below|costs?"
    r"|a (?:month|year|day|week)|must|can)\b"
)
# Just after a look-up, any statement about a particular thing is taken for its result.
_STATEMENT = re.compile(
    rf"{_OPENING}(?:(?:it|that|they|there|you|he|she|that one|both)(?:'s|'re|'ve|'ll"
    rf"| (?:is|are|has|have|will|looks?|{_PAST}))"
    rf"|(?:your|that|this|those) (?:[\w'-]+ ){{1,3}}?(?:is|are|has|have|will|\w+s|{_PAST})|(?:the|our) "
    rf"(?:[\w'-]+ ){{1,5}}?{_PAST})\b"
    r"(?! (?:welcome|right|need|able|find|have to|to\b|usually|normal|just|okay|ok|fine|great))"
)
_QUESTION = re.compile(
    r"(?:\w+, )?(?:is|are|was|were|has|have|do|does|did|can|could|would|what|which|how|why|anything)\b"
)
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\w)){1,400}+[.!?]?")


def makes_claim(text: str, *, after_lookup: bool) -> bool:
    sentences = _SENTENCE.findall(text.lower().replace("’", "'"))
    return any(_is_claim(sentence.strip(), after_lookup) for sentence in sentences)


def _is_claim(sentence: str, after_lookup: bool) -> bool:
    if _HELPER_ACTS.search(sentence):
        return True
    if _QUESTION.match(sentence) and not sentence.endswith("."):
        return False
    reports = (_REPORT, _REPORT_BY_SUBJECT, _STATEMENT) if after_lookup else (_REPORT, _REPORT_BY_SUBJECT)
    if _TERSE_REPORT.match(sentence) or any(_is_asserted(pattern, sentence) for pattern in reports):
        return True
    is_dated = _is_asserted(_DATED, sentence) and _SCHEDULED.search(sentence)
    is_priced = _is_asserted(_PRICED, sentence) and _ABOUT_THEM.search(sentence)
    return bool(is_dated or is_priced) and not _GENERAL.search(sentence)


def _is_asserted(pattern: re.Pattern[str], sentence: str) -> bool:
    found = pattern.search(sentence)
    return found is not None and not _CONDITION.search(sentence, 0, found.start())
