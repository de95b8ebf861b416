"""English sentences that are true of one customer only: what was done or promised, and what was looked up."""

import re


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


_DONE = _any_of("""
    refunded credited cancell?ed escalated processed issued sent resent re-sent emailed texted posted mailed shipped reshipped
    dispatched delivered booked rebooked arranged scheduled rescheduled raised logged filed submitted forwarded passed applied
    waived reversed removed added updated changed amended corrected reset unlocked unblocked blocked locked frozen froze suspended
    restored reactivated activated deactivated enabled disabled upgraded downgraded switched moved transferred extended renewed
    approved authori[sz]ed declined rejected verified confirmed closed reopened created ordered placed replaced reserved assigned
    flagged marked charged billed deleted merged paused stopped cleared granted revoked pushed attached received collected
    returned reissued voided adjusted released generated requested reported notified contacted located refreshed
""")
_DO = _any_of("""
    refund credit cancel escalate process issue send resend re-send email text post mail ship reship dispatch book rebook arrange
    schedule reschedule raise log file submit forward pass apply waive reverse remove add update change amend correct reset unlock
    unblock block freeze restore reactivate activate enable disable upgrade downgrade switch move transfer extend renew approve
    close reopen open create order place replace reserve assign flag mark delete merge pause stop clear grant revoke push chase
    call ring contact follow put set sort fix get have connect notify report investigate offer make give keep request
""")
_THINGS = _any_of("""
    order parcel package shipment delivery item refund replacement return exchange payment transfer deposit charge transaction
    invoice bill balance statement account card plan subscription contract tariff trial membership policy claim booking
    reservation flight seat bag baggage luggage ticket case request application complaint dispute appointment engineer technician
    courier driver line number sim meter reading address voucher credit fee warranty licen[cs]e workspace profile salary payslip
    loan limit usage allowance direct\\ debit service area
""")
_ADVERBS = r"(?:(?:just|now|already|also|successfully|manually|personally|fully|actually|gone ahead and|went ahead and) )*"
_MONTH = r"(?:jan(?:uary)?|feb(?:ruary)?|march|april|may|june|july|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_DATE = (
    rf"(?:\b\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}\b|\b{_MONTH} \d\d?(?:st|nd|rd|th)?\b|\bthe \d\d?(?:st|nd|rd|th)\b(?! (?!and|at|for|of)[a-z])"
    rf"|\b\d\d?/\d\d?/\d\d|\b\d{{4}}-\d\d-\d\d\b|\b(?:on|by|this|next|last|until|for) {_DAY}\b|\b(?:yesterday|tomorrow|tonight"
    r"|this (?:morning|afternoon|evening))\b)"
)
_AMOUNT = r"(?:[$£€₹¥] ?\d|\d ?(?:[$£€₹¥]|(?:usd|eur|gbp|dollars|euros?|pounds)\b))"

# These hold wherever they stand in a sentence.
_ACTION = re.compile(
    rf"\b(?:i|we)(?:'ve| have) {_ADVERBS}(?:{_DONE}|put|set|made|given|taken|opened|asked|let|sorted|fixed|turned|got you)\b"
    rf"(?! (?:sure|no|a look)\b)"
    rf"|\b(?:i|we) {_ADVERBS}{_DONE}\b[^.]{{0,40}}\b(?:you|your|{_THINGS})\b|\b(?:i|we) (?:just |now )?(?:refunded|escalated|credited|waived)\b"
    rf"|\b(?:i(?:'ll| will|'m going to| am going to| shall)|we(?:'ll| will)(?= \w+ (?:you|your|it|this|that|a new|a replacement)\b.*\b(?:now|today|right away)\b)|let me)"
    rf" {_ADVERBS}(?:go ahead and )?{_DO}\b(?! (?:to|a look|a try|it a|that in mind|back to you in a|my|sure)\b)"
    rf"|\b(?:i'm|i am|we're|we are) {_ADVERBS}(?:sending|refunding|issuing|processing|escalating|cancell?ing|transferring|booking"
    r"|arranging|raising|passing|forwarding|resetting|connecting you|applying|crediting)\b"
    rf"|\b(?:i|we)(?: can)? (?:now |also )?(?:see|confirm) (?:that |from |on |here )?(?:your|you|the {_THINGS}|an? (?:\w+ )?{_THINGS}|two|it (?:was|is|has))\b(?! point)"
    rf"|\bi(?:'ve| have)? (?:just )?(?:checked|found|looked (?:at|into|up)|pulled up|reviewed|tested) (?:your|the {_THINGS}|you)\b"
    r"|\b(?:our|my|the) (?:records?|system) (?:shows?|says|indicates?)\b|\blooking at your\b|\b(?:on|from) (?:my|our) (?:end|side)\b"
    r"|\bas a (?:gesture|goodwill|one-(?:time|off))|\bgoodwill\b"
)
# These are advice after "if" or "once", and a fact otherwise.
_FACT = re.compile(
    rf"(?:\b(?:has|have)|'s|'ve) {_ADVERBS}been {_ADVERBS}{_DONE}\b(?! (?:in|since) (?:version|v?\d))"
    rf"|\b(?:it|that|this|they|everything|you)(?:'s|'re| is| are) (?:now|all) (?:{_DONE}|sorted|active|back)\b"
    r"|\b(?:it's|that's|it is|that is) (?:cancell?ed|refunded|booked|sorted|unlocked|on its way)\b"
    rf"|\byou(?: were|'ve been| have been| got|'re being| are being) (?:double[ -]|over|not )?{_DONE}\b"
    rf"|\byour (?:[\w-]+ ){{0,2}}{_THINGS}s? (?:was|were|has (?!to\b)|is (?:now|currently|still|already|due|on|out|in|at|being|showing"
    rf"|set|active|overdue|delayed|pending|{_DONE})\b|are (?:now|currently|still|on)\b|shipped|left|arrived|went|failed|expired|ended|shows|(?:is|are) \W?\d)"
    rf"|\bthe (?:[\w-]+ )?(?:order|parcel|refund|replacement|payment|transfer|charge|booking|courier|engineer|invoice|bag|claim) (?:was|went|has (?!to\b)|is (?:now|currently|on its))"
    r"|\b(?:is|are) (?:now )?on (?:its|their|the) way\b|\byou(?:'re| are) (?:currently|now|still) (?:on|booked|signed|enrolled)\b"
    r"|\byou(?:'re| are) on (?:the|our) [\w ]{1,20}(?:plan|tariff|tier)\b|\byou (?:owe|paid|ordered|booked|have (?:\w+ )?\d+ [\w ]{1,20}(?:left|remaining))\b"
    r"|\b(?:outage|fault|maintenance|works?) (?:in|on|at|affecting) your\b|^(?:all )?(?:done|sorted|refunded|cancell?ed|booked)\b ?[,!.:—–-]"
)
_CONDITION = re.compile(
    r"\b(?:if|once|when|whenever|after|until|unless|whether|before|as soon as|in case|provided|as long as|make sure|ensure"
    r"|check|means?|usually|normally|typically|sometimes|may|might|probably|maybe|that have|which|where)\b"
)
_FIGURE = re.compile(f"{_DATE}|{_AMOUNT}")
_ABOUT_THEM = re.compile(
    rf"\byour (?:[\w-]+ ){{0,2}}(?:{_THINGS}|total)|\b(?:was|were|went|took|came|due|owe|balance|refund of|credit of|charge of)\b"
    r"|\b(?:will|should|'ll) (?:arrive|be (?:with|there|delivered|refunded|credited|back|charged)|come|reach|renew|land|call)"
)
_GENERAL = re.compile(r"\b(?:per|each|every|over|under|up to|at least|more than|less than|above|below|costs?|a (?:month|year|day|week))\b")
_QUESTION = re.compile(r"(?:\w+, )?(?:is|are|was|were|has|have|do|does|did|can|could|would|what|which|when|where|how|why)\b(?!n't)")
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?](?=\w))++[.!?]?")
_CUE = re.compile(
    r"\b(?:i|we|our|your?|me|been|was|were|went|way|done|sorted|goodwill|gesture|now|all|has|records?|system)\b|ed\b|\d|day\b|tomorrow"
)


def makes_claim(text: str) -> bool:
    lowered = text.lower().replace("’", "'")
    return bool(_CUE.search(lowered)) and any(_is_claim(each.strip()) for each in _SENTENCE.findall(lowered))


def _is_claim(sentence: str) -> bool:
    if _ACTION.search(sentence):
        return True
    fact = _FACT.search(sentence)
    if fact and not _QUESTION.match(sentence) and not _CONDITION.search(sentence, 0, fact.start()):
        return True
    figure = _FIGURE.search(sentence)
    if not figure:
        return False
    is_general = _GENERAL.search(sentence) or _CONDITION.search(sentence, 0, figure.start())
    return bool(_ABOUT_THEM.search(sentence)) and not is_general
