"""Numbers, codes, places and links that belong to one customer. Their shapes hold in most languages."""

import re
from collections.abc import Callable

from rejoinder.knowledge.dialogs.privacy.masks import LINK, after, before, in_link
from rejoinder.knowledge.dialogs.privacy.vocabulary import is_never_name, zipf

_REMOVED = "[removed]"
# Looks like an identifier, but is the same for everybody.
_SHARED = re.compile(
    r"0x[\da-f]+|(?:e|er|err|error|ora|pls|kb|cve|rfc|iso|iec|ieee|usn|lp|http|sql|ts|cs|msb|ce|ws|np|su|nw"
    r"|aadsts|bug)"
    r"[-_#]?\d[\d-]*[a-z]?|err_\w+|\d+x\d+\w*|\d+(?:-?[a-z]{1,8}){1,2}|\d{1,4}-\d{1,4}\w{0,3}|[1-9]\d?0{3,}"
    r"|6553[56]|(?-i:[a-z_-]{3,}\d{1,4}(?:[a-z_-][a-z\d_-]{0,20})?)",
    re.I,
)
_SHARED_LABEL = re.compile(
    r"\b(?:errors?|err|errno|fault|status|exit|exception|version|build|firmware|release|kernel|driver|model"
    r"|part|sku|ports?|bug|issue|pr|commit|(?:md5|sha-?\d*)(?:sum)?|checksum|hash|chmod|form|rfc|kb|text|sms"
    r"|dial|fehler\w*"
    r"|erreur|recv-keys?|(?:error|fault|stop|status|exit|model|part) (?:code|number|no))s?\b\W{0,3}"
    r"(?:(?:is|to|be|of)\W{1,3}){0,2}$",
    re.I,
)
_OWN_LABEL = re.compile(
    r"\b(?:order|ticket|case|tracking|invoice|account|acct|serial|s/n|ref|reference|booking|reservation"
    r"|confirmation|claim|policy|rma|return|transaction|customer|member(?:ship)?|employee|parcel|shipment"
    r"|receipt|incident"
    r"|request|imei|pnr|locator|meter|sort code|flight|seat|gate|room|asset|tag|\w*nummer|bestellung"
    r"|rechnung|commande|pedido"
    r"|factura)\b"
    r"(?:\W{1,3}(?:number|no|nr|id|code|ref|reference|is|was|n[º°])\b){0,3}\W{1,4}$",
    re.I,
)
# ASCII, so that a number counts even in a script that puts no spaces around it.
_TOKEN = re.compile(r"(?<![\w./=-])(?<!\d:)(?=[\w-]*\d)[^\W_]++(?:[_-][^\W_]++)*+(?![/=]|[.:]\w)", re.A)
_CODE_SHAPE = re.compile(
    r"\d{6,}|\d+(?:-\d+){2,}|[A-Z]{1,6}(?:-[A-Z]{1,6})?-?\d{5,}[\w-]*|[A-Z]{1,6}-\d{4}[\d-]*|[A-Z\d]{4,6}"
    r"(?:-[A-Z\d]{4,6}){2,}"
    r"|[a-z]{2,4}_(?=\w*[A-Z])\w{8,}|(?=(?:[A-Z]*\d+[A-Z]){2})[A-Z\d]{6}"
)
_UUID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}", re.I)
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_UNIT = re.compile(
    r" ?(?:[kmgt]i?b|bytes|[kmg]?hz|ms|rows|requests|seconds|minutes|hours|days|weeks|months)\b", re.I
)
_VOUCHER = re.compile(
    r"(?i:\b(?:voucher|coupon|promo(?:tion(?:al)?)?|discount|gift ?card|gutschein\w*|cup[oó]n|code|código"
    r"|reference|ref|locator|pnr)\b(?:\W{1,3}(?:code|is|number|for you)\b){0,3}\W{1,4})"
    r"(?P<code>[A-Z][A-Z\d-]{4,})\b(?!_)"
    r"|(?i:\b(?:voucher|coupon|(?:promo|discount|use|with|enter)(?: the)? code):? "
    r"(?P<typed>[a-z]{3,}\d[a-z\d]*)\b)"
    r"|\b(?P<bare>[A-Z]{3,}-?\d[A-Z\d-]*)\b(?=[^.\n]{0,40}(?:% off|\d off|checkout|discount|voucher|coupon"
    r"|free ))"
)
_PLACE = re.compile(
    r"\b(?=\w)(?:\d{1,5}[A-Za-z]?,? (?:(?:[A-Z][\w'.]{0,20} |\d{1,3}(?:st|nd|rd|th) ){1,3}(?i:street|st|road"
    r"|rd|avenue|ave|lane|ln|drive|dr|close|court|ct|way|boulevard|blvd|place|terrace|crescent|gardens"
    r"|square|grove|row|hill|park|mews|highway|parkway)"
    r"|(?:[a-z]{3,20} ){1,2}(?:street|road|avenue|lane|boulevard|crescent|terrace)"
    r"|(?i:rue|avenue|boulevard))\b|[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b(?<![GMT]B)"
    r"|[A-Z]\d[A-Z] \d[A-Z]\d\b"
    r"|(?<=, )[A-Z]{2} \d{5}\b|(?i:(?:flat|apt\.?|apartment|suite|p\.?o\.? box|(?:zip(?: code)?|post ?code)"
    r"(?: is)?):? #?\d+[a-z]?\b"
    r"|(?:calle|avenida|rua) [\w ]{3,30},? \d)|Via [A-Z]\w{2,20},? \d"
    r"|[A-Z]\w{0,30}(?i:stra(?:ß|ss)e|str\.|weg|platz|gasse|straat|laan|gatan) \d|Stra(?:ß|ss)e \d)"
)
_DEVICE = re.compile(r"(?<![\w:])(?:[\da-f]{2}:){5}[\da-f]{2}(?![\w:])", re.I)
_IP = re.compile(
    r"(?<![\w.-])(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)(?![\w-]|\.\d)"
)
_SHARED_IP = re.compile(
    r"(?:0|10|127|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168|22[4-9]|23\d|255|208\.67|149\.112|94\.140|\d)\."
)
_SERVER_TALK = re.compile(r"\bA record|(?i:\b(?:dns|name ?servers?|ping|allow ?list|whitelist|our)\b)")
_OWN_LINK = re.compile(
    r"//(?:[\w-]+\.)*(?:\w*paste\w*|termbin|sprunge|hastebin|imgur|imagebin|imageshack|gist"
    r"|wetransfer)\.[\w.-]+/[^\s.,)]{3}|(?:docs|drive|meet)\.google\.com/\S{12}|zoom\.us/j/|dropbox\.com/s"
    r"|1drv\.ms|sharepoint\.com/\S"
    r"|[/.](?:track|trace|order|invoice|receipt|ticket|case|booking|reset|verify|confirm|pay|billing|label"
    r"|return|rma|account|invite|share|session|export|statement|unsubscribe|upload|customer)(?:s|ing|ment)?\b"
    r"(?:[\w.-]{0,40}[/=?#-]){1,4}?"
    r"(?:[\w-]{0,20}\d{4}|(?:[a-z]*+\d++[a-z]){2}|(?-i:[A-Z][A-Z\d]{4}|[a-zA-Z]{0,8}\d[A-Z]))"
    r"|[?&](?:\w{0,12}(?:order|user|customer|account|invoice|ticket|track|booking|email)\w{0,12}|uid|ref"
    r"|token)=\w*\d|/[a-z]{1,2}/(?=\w{0,8}\d)(?-i:(?=\w{0,8}[A-Za-z])\w{5,})/?$"
    r"|[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-",
    re.I,
)
_PUBLIC_LINK = re.compile(
    r"[/.](?:help|support|docs?|kb|faq|wiki|articles?|questions|blog|bugs?|learn|manuals?)[/.](?!google)"
)
_HOME = re.compile(r"(?:/home/|/Users/|\\Users\\)(\w++(?:[.-]\w++)*+)")
_ANYBODY = re.compile(r"user\w*|you\w*|me|my\w*|name|public|shared|default|foo|whatever|\w*name\w*", re.I)
_TOLD = re.compile(
    r"(?i:\b(?:user ?name|login|user id|handle)(?: is|:) (?P<login>[a-z]+[\d._][\w.]*))"
    r"|(?i:\b(?:i live (?:in|at|on)|my address is|i(?:'m| am) based in)) (?P<place>(?:\d+ )?[A-Z]\w+"
    r"(?: [A-Z]\w+){0,3})"
    r"|(?i:\b(?:paid|charged(?: me)?|billed(?: me)?|took|owed?|refund of|sent|bill (?:is|was))) [$£€]?"
    r"(?P<amount>\d[\d,]*\.\d\d)\b"
)
_TOLD_CUE = re.compile(r"name|login|user id|handle|live|address|based|\.\d\d\b")
_PIECE = re.compile(r"\w++(?:[.,-]\w++)*+")
_VOUCHER_CUE = re.compile(r"[A-Z]{3}|[A-Z]\d|[a-z]{3}\d")
_DIGIT = re.compile(r"\d")
_ERROR_TALK = re.compile(r"error|\bcode\b|fail|fault|crash|says|show|display|flash|blink|fehler|erreur", re.I)
_EXPLAINED = re.compile(r"error|\b(?:bugs?|means|indicates)\b", re.I)
_COMMAND = re.compile(r"`|\$ |\b(?:sudo|dd|echo|chmod|gpg|sysctl|ulimit|modprobe|grep|docker|git|npm|pip)\b")


def own_tokens(text: str) -> set[str]:
    """What a customer's turn holds that would identify them if a reply repeated it."""
    tokens = {name.lower() for name in _HOME.findall(text) if not _ANYBODY.fullmatch(name)}
    for found in _TOLD.finditer(text) if _TOLD_CUE.search(text.lower()) else ():
        words = _PIECE.findall((found["login"] or found["place"] or found["amount"]).lower())
        tokens.update(
            word for word in words if found["amount"] or (zipf(word) < 4.5 and not is_never_name(word))
        )
    if _DIGIT.search(text):
        tokens.update(address for address in _IP.findall(text) if not _SHARED_IP.match(address))
        tokens.update(
            found[0].lower() for found in _TOKEN.finditer(LINK.sub(" ", text)) if _may_identify(found)
        )
    return tokens


def _may_identify(found: re.Match[str]) -> bool:
    token, lead = found[0], before(found)
    if _is_labelled(found):
        return True
    if _SHARED.fullmatch(token) or _SHARED_LABEL.search(lead) or _ERROR_TALK.search(lead + after(found, 20)):
        return False
    return _identifies(found) or (token.isdigit() and len(token) >= 5 and not _UNIT.match(after(found)))


def _is_labelled(found: re.Match[str]) -> bool:
    token, lead = found[0], before(found)
    if len(token) < 3 or _SHARED_LABEL.search(lead.removesuffix("#")) or _UNIT.match(after(found)):
        return False
    if re.fullmatch(r"\d+-?[a-z]+|\d\d?-\d\d?|2FA|0x\w+|[a-z_-]+\d\d?", token) or (
        token.isdigit() and len(token) < 4 and "#" not in lead[-1:]
    ):
        return False
    return bool(_OWN_LABEL.search(lead) or (lead.endswith("#") and token.isdigit()))


def _identifies(found: re.Match[str]) -> bool:
    token = found[0]
    if _is_labelled(found) or _UUID.fullmatch(token):
        return True
    if len(token) < 6 or _SHARED.fullmatch(token) or _DATE.fullmatch(token) or _UNIT.match(after(found)):
        return False
    lead = before(found, 80)
    if (
        _SHARED_LABEL.search(lead)
        or _COMMAND.search(lead)
        or _EXPLAINED.search(lead[-30:] + after(found, 12))
    ):
        return False
    if re.search(r"(?i)\b(?:the|an?|my|your) $", lead) and sum(map(str.isdigit, token)) < 6:
        return False  # A product's model.
    is_long_code = len(token) >= 10 and token.isupper() and sum(map(str.isdigit, token)) >= 6
    return is_long_code or bool(_CODE_SHAPE.fullmatch(token))


def _is_voucher(found: re.Match[str]) -> bool:
    code = found["code"] or found["bare"] or ""
    is_error = _SHARED.fullmatch(code) or re.search(
        r"(?i)\b(?:error|fault|stop|status|swift|bic|tax) $", before(found)
    )
    return not is_error


def _is_own_address(found: re.Match[str]) -> bool:
    if _SHARED_IP.match(found[0]) or _SHARED_LABEL.search(before(found)):
        return False
    return not _SERVER_TALK.search(before(found, 80) + after(found))


def _is_own_link(link: str) -> bool:
    link = link.rstrip(".,)!?")[:300]
    link = link if "://" in link else f"//{link}"
    return bool(_OWN_LINK.search(link)) and not (_PUBLIC_LINK.search(link) and "ticket" not in link)


def holds_identifier(text: str, theirs: set[str]) -> bool:
    """`theirs` is what `own_tokens` found in the customer's turns."""
    if "/" in text:
        if any(map(_is_own_link, LINK.findall(text))):
            return True
        text = LINK.sub(" ", text)
    if theirs and not theirs.isdisjoint(_PIECE.findall(text.lower())):
        return True
    if _VOUCHER_CUE.search(text) and any(map(_is_voucher, _VOUCHER.finditer(text))):
        return True
    return bool(_DIGIT.search(text)) and bool(
        any(map(_identifies, _TOKEN.finditer(text)))
        or _PLACE.search(text)
        or _DEVICE.search(text)
        or any(map(_is_own_address, _IP.finditer(text)))
    )


def without_identifiers(text: str, theirs: set[str]) -> str:
    """Puts "[removed]" for what `holds_identifier` finds, for a text that a person will go on to mend."""
    text = LINK.sub(lambda found: _REMOVED if _is_own_link(found[0]) else found[0], text)
    rules: tuple[tuple[re.Pattern[str], Callable[[re.Match[str]], bool]], ...] = (
        (_PLACE, bool),
        (_DEVICE, bool),
        (_IP, _is_own_address),
        (_VOUCHER, _is_voucher),
        (_TOKEN, _identifies),
        (_PIECE, lambda found: found[0].lower() in theirs),
    )
    for pattern, is_personal in rules:
        spans = [
            found.span(found.lastgroup or 0)
            for found in pattern.finditer(text)
            if is_personal(found) and not in_link(found)
        ]
        for start, end in reversed(spans):
            text = text[:start] + _REMOVED + text[end:]
    return text
