"""English sentences that are true of one customer only: what was done or promised, and what was looked up.

Advice is imperative, modal or in the simple present. A report on one case shows in its grammar: the first
person acting, a past or progressive tense, "you are", or a time counted from today.
"""

import re

from rejoinder.knowledge.dialogs.privacy.grammar import (
    ACCOUNT,
    ACTED,
    ADVERB,
    DAY,
    MONTH,
    OPENING,
    PARTICIPLE,
    PAST,
    is_asserted,
    is_question,
    sentences,
)

_AMOUNT = r"(?:[$£€₹¥] ?\d|\d ?(?:[$£€₹¥]|(?:usd|eur|gbp|dollars|euros?|pounds)\b))"

_HELPER_ACTS = re.compile(
    rf"\b(?=[a-z])(?:(?:ive|(?:i|we)(?:'ve| have)) {ADVERB}(?!used|tried|noticed|learned|wanted|liked"
    r"|wondered|experienced|made sure"
    rf"|found (?:that|it)|run into|installed|worked|played|managed)(?:{PARTICIPLE}|got you|got that)"
    rf"|(?:i|we) {ADVERB}(?:{ACTED} (?:[\w']+ ){{0,4}}(?:your?|link|code|e-?mail|password|{ACCOUNT})"
    r"|refunded|escalated|credited|waived|cancell?ed)"
    rf"|(?:i(?:'ll| will|'m going to| am going to| shall)|let me) {ADVERB}(?!need|be\b|have to|check|look"
    r"|see|try|take a"
    r"|have a|find out|guess|assume|bet|say|admit|know|explain|walk|show|think|wait|do my|help|bear|stick"
    r"|use|go\b|google"
    r"|ask you|get this|pull|bring|leave|give it|rephrase|clarify|understand|never|tell you|agree)[a-z]+"
    rf"|(?:i'm|i am|we're|we are) {ADVERB}(?!guess|assum|think|wonder|say|talk|us|runn|try|go|hav|look"
    r"|check|hop|be|noth"
    r"|someth|kidd|jok|suggest|referr|miss|see|gett|do|read|learn|follow|work|ask|start|lean|play|install"
    r"|download)\w+ing"
    r"|i(?: can| do)? (?:now |also )?see (?:that |from |here )?(?:your?|it|two|both|an?|the|our|\W?\d+|there"
    r"|one|no)(?! (?:point|mean))"
    r"|we(?: can)? see (?:that )?your?|i can (?:confirm|offer|waive|refund|credit|give you \W?\d|drop you"
    r"|do \W?\d)"
    rf"|i {ADVERB}(?:checked|found|looked (?:at|into|up)|pulled up|reviewed|tested) (?:your?|the {ACCOUNT})"
    r"|(?:our|my) (?:records?|system|logs) (?:shows?|says?|indicates?)|looking at your|(?:on|from) "
    r"(?:my|our) end|from here"
    r"|for you now|(?:done|sorted|fixed) for you|here(?:'s| is) (?:an?|your) (?:\S+ ){0,2}(?:voucher|coupon"
    r"|credit|refund|discount))\b"
)
# These are advice after "if" or "once", and a report otherwise.
_REPORT = re.compile(
    rf"\b(?=[^ ])(?:(?:(?:has|have|had)(?:n't)?|'s|'ve) {ADVERB}been {ADVERB}(?:{ACTED}|linked|taken|made"
    r"|set|put)\b(?! (?:in|since|from) )"
    rf"|(?:it|that|this|they|everything)(?:'s|'re| is| are) (?:(?:now|all) (?:{ACTED}|sorted|active|back"
    r"|done)\b"
    r"|(?:cancell?ed|refunded|booked|unlocked)\b(?! (?:when|within|after|once|by|to|in|as)\b))"
    r"|(?:on|making) (?:its|their) way\b|(?:is|are|'s) (?:now )?(?:on the way|showing|out for delivery"
    r"|due with)\b"
    r"|(?:outage|fault|maintenance|works?|affecting) (?:(?:in|on|at) )?your (?:area|street|line|postcode"
    r"|exchange|building)"
    rf"|(?:on|to|from) your {ACCOUNT} {PAST}\b|yours (?:is|are|was|were|has|will|\w+s|\w+ed)\b"
    r"|will (?:\w+ )?(?:call|ring|phone|contact|visit|be in touch with) you\b"
    r"|left (?:with|at|in) (?:your|a) (?:neighbo|porch|safe|door)"
    rf"|there(?:'s| is| are) (?:\w+ ){{1,4}}on your {ACCOUNT}\b"
    r"|(?:the|your) (?:parcel|package|bag|driver|courier) is (?:at|in|with)\b"
    r"|we(?:'ll| will) (?:get|send|ship) (?:you )?(?:a new one|a replacement|another)"
    r"(?!.*\b(?:if|once|when|after|within)\b)"
    r"|(?:yesterday|last night|this (?:morning|afternoon|evening)|as we speak|(?:minutes?|hours?|days?) ago"
    r"|just now"
    rf"|(?:since|next|last) (?:{MONTH}|{DAY})|this {DAY})\b)"
)
_REPORT_BY_SUBJECT = re.compile(
    rf"{OPENING}(?:(?:that|this) \w+ is \w+ing\b|yours\b(?! (?:truly|sincerely|faithfully))"
    rf"|you(?:'re| are) {ADVERB}(?:(?:on|in|at|down|due|out of|over|under|owed|all set|back|eligible|paying"
    rf"|being)\b(?! luck| the right| the wrong)|{ACTED}\b|\W?\d)"
    rf"|you(?:'ve| have|haven't| haven't| had|'ve got) {ADVERB}(?:been\b|{PARTICIPLE}\b|{_AMOUNT}"
    r"|(?:\w+ )?(?:[\d.,]+|one|two|three|no)\b.{0,30}\b(?:left|remaining|available|outstanding|pending"
    r"|unpaid|points|open|active|booked))"
    rf"|(?:in|on|last) (?:{MONTH}|{DAY}) you|you {ADVERB}(?:were|owe|{ACTED}|opened|joined|signed up"
    r"|bought|used \d)\b"
    rf"|your (?:(?!(?:is|are|be|aren't|isn't|gets?) )[\w'-]+ ){{1,3}}?{ADVERB}(?:{PAST}\b|has(?:n't)?\b"
    r"(?! to\b)|have (?:been|\w+ed)|(?:shows|exceeds)\b"
    r"|(?:is|are)(?:n't)? (?:now|currently|still|already|due|out|stuck|overdue|delayed|pending"
    r"|set (?:at|to)|with|\w+ing\b|\W?\d))"
    rf"|your (?:[\w-]+ ){{0,2}}{ACCOUNT} (?:is|are) {ADVERB}(?:(?:in|on|at) (?!the app|settings|your"
    r"|the [\w ]{1,20}(?:page|tab|menu|email))|active|inactive|fine|ready|empty"
    rf"|(?:{ACTED}|expired)\b(?! (?:by|when|within|after|once|every|each|on the day|automatically|monthly"
    r"|in|at|to|as)\b))"
    rf"|(?:the|that|this|both|those) (?:[\w-]+ ){{0,2}}?{ACCOUNT} {ADVERB}"
    rf"(?:{PAST}\b|has (?:been|{PARTICIPLE})\b|is (?:now|currently|still))"
    rf"|that {ACCOUNT} (?:is|has|looks)\b|there (?:was|were) (?:an?|two|three|\d+)\b"
    r"|an? (?:new \w+|replacement|refund|credit|engineer|technician) (?:is (?:being|booked|coming)|has been"
    r"|was)\b)"
)
_TERSE_REPORT = re.compile(
    rf"(?:all )?(?:done|sorted|set|{ACTED})\b(?: it| that)?(?: now| for you)? ?(?:[,!:—–]|- |\.?$)"
    rf"|(?:found|{ACTED}) your\b|(?:\w+ )?{ACCOUNT} {ACTED}(?:[,.!]|$)"
    r"|your (?:user ?name|login|name|date of birth|e-?mail(?: address)?|address|\w+ (?:number|id)"
    r"|post ?code) is"
    r" (?!(?:in|on|at|the|your|under|shown|printed|not|also|what|never|only|\w+ed)\b)"
)
_DATED = re.compile(
    rf"\b(?=\w)(?:\d\d?(?:st|nd|rd|th)? (?:of )?{MONTH}|{MONTH} \d\d?(?:st|nd|rd|th)?"
    r"|the \d\d?(?:st|nd|rd|th)(?! (?!and|at|for)[a-z])"
    rf"|\d\d?/\d\d?/\d\d+|\d{{4}}-\d\d-\d\d|(?:on|by|until|for|arrives?|delivered|due) {DAY}"
    rf"|(?:leaves|departs|lands|arrives|boards) at \d+|in {MONTH}|today|tomorrow|tonight|right now|so far)\b"
)
_PRICED = re.compile(_AMOUNT)
_ABOUT_THEM = re.compile(
    rf"\b(?:your (?:[\w-]+ ){{0,2}}{ACCOUNT} (?:is|are|of|comes?|will|stands)|(?<!that )(?:was|were)|went"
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
    rf"{OPENING}(?:(?:it|that|they|there|you|he|she|that one|both)(?:'s|'re|'ve|'ll"
    rf"| (?:is|are|has|have|will|looks?|{PAST}))"
    rf"|(?:your|that|this|those) (?:[\w'-]+ ){{1,3}}?(?:is|are|has|have|will|\w+s|{PAST})|(?:the|our) "
    rf"(?:[\w'-]+ ){{1,5}}?{PAST})\b"
    r"(?! (?:welcome|right|need|able|find|have to|to\b|usually|normal|just|okay|ok|fine|great))"
)


def makes_claim(text: str, *, after_lookup: bool) -> bool:
    return any(_is_claim(sentence, after_lookup) for sentence in sentences(text))


def _is_claim(sentence: str, after_lookup: bool) -> bool:
    if _HELPER_ACTS.search(sentence):
        return True
    if is_question(sentence):
        return False
    reports = (_REPORT, _REPORT_BY_SUBJECT, _STATEMENT) if after_lookup else (_REPORT, _REPORT_BY_SUBJECT)
    if _TERSE_REPORT.match(sentence) or any(is_asserted(pattern, sentence) for pattern in reports):
        return True
    is_dated = is_asserted(_DATED, sentence) and _SCHEDULED.search(sentence)
    is_priced = is_asserted(_PRICED, sentence) and _ABOUT_THEM.search(sentence)
    return bool(is_dated or is_priced) and not _GENERAL.search(sentence)
