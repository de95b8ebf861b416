"""Numbers, codes, places and links that belong to one customer. Their shapes hold in most languages."""

import re

from rejoinder.knowledge.dialogs.privacy.masks import LINK, after, before

# Looks like an identifier, but is the same for everybody.
_SHARED = re.compile(
    r"0x[\da-f]+|(?:e|er|err|error|ora|pls|kb|cve|rfc|iso|iec|ieee|usn|lp|http|sql|ts|cs|msb|ce|ws|np|su|nw|aadsts|bug)"
    r"[-_#]?\d[\d-]*[a-z]?|err_\w+|\d+x\d+\w*|\d+(?:-?[a-z]{1,8}){1,2}|\d{1,4}-\d{1,4}\w{0,3}|[1-9]\d?0{3,}|6553[56]"
    r"|(?-i:[a-z_-]{3,}\d{1,4}(?:[a-z_-][a-z\d_-]{0,20})?)",
    re.I,
)
_SHARED_LABEL = re.compile(
    r"\b(?:errors?|err|errno|fault|status|exit|exception|version|build|firmware|release|kernel|driver|model|part|sku|ports?"
    r"|bug|issue|pr|commit|(?:md5|sha-?\d*)(?:sum)?|checksum|hash|chmod|form|rfc|kb|text|sms|dial|fehler\w*|erreur"
    r"|recv-keys?|(?:error|fault|stop|status|exit|model|part) (?:code|number|no))s?\b\W{0,3}(?:(?:is|to|be|of)\W{1,3}){0,2}$",
    re.I,
)
_OWN_LABEL = re.compile(
    r"\b(?:order|ticket|case|tracking|invoice|account|acct|serial|s/n|ref|reference|booking|reservation|confirmation|claim"
    r"|policy|rma|return|transaction|customer|member(?:ship)?|employee|parcel|shipment|receipt|incident|request|imei|pnr"
    r"|locator|meter|sort code|flight|seat|gate|room|asset|tag|\w*nummer|bestellung|rechnung|commande|pedido|factura)\b"
    r"(?:\W{1,3}(?:number|no|nr|id|code|ref|reference|is|was|n[º°])\b){0,3}\W{1,4}$",
    re.I,
)
_TOKEN = re.compile(r"(?<![\w.:/=-])(?=[\w-]*\d)[^\W_]++(?:[_-][^\W_]++)*+(?![/=]|[.:]\w)")
_CODE_SHAPE = re.compile(r"\d{6,}|\d+(?:-\d+){2,}|[A-Z]{1,6}(?:-[A-Z]{1,6})?-\d{4,}[\w-]*|[a-z]{2,4}_(?=\w*[A-Z])\w{8,}")
_UUID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}", re.I)
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_UNIT = re.compile(r" ?(?:[kmgt]i?b|bytes|[kmg]?hz|ms|rows|requests|seconds|minutes|hours|days|weeks|months)\b", re.I)
_VOUCHER = re.compile(
    r"(?i:\b(?:voucher|coupon|promo(?:tion(?:al)?)?|discount|gift ?card|gutschein\w*|cup[oó]n|code|código|reference|ref"
    r"|locator|pnr)\b(?:\W{1,3}(?:code|is|number|for you)\b){0,3}\W{1,4})(?P<code>[A-Z][A-Z\d-]{4,})\b(?!_)"
    r"|\b(?P<bare>[A-Z]{3,}-?\d[A-Z\d-]*)\b(?=[^.\n]{0,40}(?:% off|\d off|checkout|discount|voucher|coupon|free ))"
)
_PLACE = re.compile(
    r"\b\d{1,5}[A-Za-z]?,? (?:[A-Z][\w'.]{0,20} |\d{1,3}(?:st|nd|rd|th) ){1,3}(?i:street|st|road|rd|avenue|ave|lane|ln|drive"
    r"|dr|close|court|ct|way|boulevard|blvd|place|terrace|crescent|gardens|square|grove|row|hill|park|mews|highway|parkway)\b"
    r"|\b\d{1,5}[a-z]? (?:[a-z]{3,20} ){1,2}(?:street|road|avenue|lane|boulevard|crescent|terrace)\b"
    r"|\b[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}\b(?<![GMT]B)|\b[A-Z]\d[A-Z] \d[A-Z]\d\b|, [A-Z]{2} \d{5}\b"
    r"|(?i:\b(?:flat|apt\.?|apartment|suite|p\.?o\.? box|zip(?: code)?(?: is)?|post ?code(?: is)?):? #?\d+[a-z]?\b"
    r"|(?:stra(?:ß|ss)e|str\.|weg|platz|gasse|straat|laan|gatan) \d|\b\d{1,4},? (?:rue|avenue|boulevard) \w"
    r"|\b(?:calle|avenida|rua) [\w ]{3,30},? \d)|\bVia [A-Z]\w{2,20},? \d"
)
_DEVICE = re.compile(r"(?<![\w:])(?:[\da-f]{2}:){5}[\da-f]{2}(?![\w:])", re.I)
_IP = re.compile(r"(?<![\w.-])(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)(?![\w-]|\.\d)")
_SHARED_IP = re.compile(
    r"(?:0|10|127|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168|22[4-9]|23\d|255|208\.67|149\.112|94\.140|\d)\."
)
_SERVER_TALK = re.compile(r"\bA record|(?i:\b(?:dns|name ?servers?|ping|allow ?list|whitelist|our)\b)")
_OWN_LINK = re.compile(
    r"//(?:[\w-]+\.)*(?:\w*paste\w*|termbin|sprunge|hastebin|imgur|imagebin|imageshack|gist|wetransfer)\.[\w.-]+/[^\s.,)]{3}"
    r"|(?:docs|drive|meet)\.google\.com/\S{12}|zoom\.us/j/|dropbox\.com/s|1drv\.ms|sharepoint\.com/\S"
    r"|[/.](?:track|trace|order|invoice|receipt|ticket|case|booking|reset|verify|confirm|pay|billing|label|return|rma|account"
    r"|invite|share|session|export|statement|unsubscribe|upload|customer|user)(?:s|ing|ment)?\b(?:[\w.-]{0,40}[/=?#-]){1,4}?"
    r"(?:[\w-]{0,20}\d{4}|(?:[a-z]*+\d++[a-z]){2}|(?-i:[A-Z][A-Z\d]{4}|[a-zA-Z]{0,8}\d[A-Z]))"
    r"|[?&](?:\w{0,12}(?:order|user|customer|account|invoice|ticket|track|booking|email)\w{0,12}|uid|ref|token)=\w*\d"
    r"|/[a-z]{1,2}/(?=\w{0,8}\d)(?-i:(?=\w{0,8}[A-Za-z])\w{5,})/?$|[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-",
    re.I,
)
_PUBLIC_LINK = re.compile(r"[/.](?:help|support|docs?|kb|faq|wiki|articles?|questions|blog|bugs?|learn|manuals?)[/.](?!google)")
_HOME = re.compile(r"(?:/home/|/Users/|\\Users\\)(\w[\w.-]*+)")
_ANYBODY = re.compile(r"user\w*|you\w*|me|my\w*|name|public|shared|default|foo|whatever|\w*name\w*", re.I)
_DIGIT = re.compile(r"\d")
_ERROR_TALK = re.compile(r"error|\bcode\b|fail|fault|crash|says|show|display|flash|blink|fehler|erreur", re.I)
_COMMAND = re.compile(r"`|\$ |\b(?:sudo|dd|echo|chmod|gpg|sysctl|ulimit|modprobe|grep|docker|git|npm|pip)\b")


def own_tokens(text: str) -> set[str]:
    """What a customer's turn holds that would identify them if a reply repeated it."""
    tokens = {name for name in _HOME.findall(text) if not _ANYBODY.fullmatch(name)}
    if _DIGIT.search(text):
        tokens.update(address for address in _IP.findall(text) if not _SHARED_IP.match(address))
        tokens.update(found[0].lower() for found in _TOKEN.finditer(LINK.sub(" ", text)) if _may_identify(found))
    return tokens


def _may_identify(found: re.Match[str]) -> bool:
    token, lead = found[0], before(found)
    if _is_labelled(found):
        return True
    if _SHARED.fullmatch(token) or _SHARED_LABEL.search(lead) or _ERROR_TALK.search(lead + after(found, 20)):
        return False
    return sum(map(str.isdigit, token)) >= 5 and not _UNIT.match(after(found))


def _is_labelled(found: re.Match[str]) -> bool:
    token, lead = found[0], before(found)
    if len(token) < 3 or _SHARED_LABEL.search(lead.removesuffix("#")) or _UNIT.match(after(found)):
        return False
    if re.fullmatch(r"\d+-?[a-z]+|\d\d?-\d\d?|2FA|0x\w+|[a-z_-]+\d\d?", token) or (token.isdigit() and len(token) < 4 and "#" not in lead[-1:]):
        return False
    return bool(_OWN_LABEL.search(lead) or (lead.endswith("#") and token.isdigit()))


def _identifies(found: re.Match[str], theirs: set[str]) -> bool:
    token = found[0]
    if token.lower() in theirs or _is_labelled(found) or _UUID.fullmatch(token):
        return True
    if len(token) < 6 or _SHARED.fullmatch(token) or _DATE.fullmatch(token) or _UNIT.match(after(found)):
        return False
    lead = before(found, 80)
    if _SHARED_LABEL.search(lead) or _COMMAND.search(lead) or re.search(r"(?i)error|\bbugs?\b", lead[-30:] + after(found, 12)):
        return False
    is_long_code = len(token) >= 10 and token.isupper() and sum(map(str.isdigit, token)) >= 6
    return is_long_code or bool(_CODE_SHAPE.fullmatch(token))


def _is_voucher(found: re.Match[str]) -> bool:
    code = found["code"] or found["bare"]
    is_error = _SHARED.fullmatch(code) or re.search(r"(?i)\b(?:error|fault|stop|status|swift|bic|tax) $", before(found))
    return not is_error


def _is_own_address(found: re.Match[str], theirs: set[str]) -> bool:
    if _SHARED_IP.match(found[0]) or _SHARED_LABEL.search(before(found)):
        return False
    return found[0] in theirs or not _SERVER_TALK.search(before(found, 80) + after(found))


def _is_own_link(link: str) -> bool:
    link = link.rstrip(".,)!?")[:300]
    return bool(_OWN_LINK.search(link)) and not (_PUBLIC_LINK.search(link) and "ticket" not in link)


def holds_identifier(text: str, theirs: set[str]) -> bool:
    """`theirs` is what `own_tokens` found in the customer's turns."""
    if "/" in text or "\\" in text:
        if any(map(_is_own_link, LINK.findall(text))) or not theirs.isdisjoint(_HOME.findall(text)):
            return True
        text = LINK.sub(" ", text)
    if not text.islower() and any(map(_is_voucher, _VOUCHER.finditer(text))):
        return True
    return bool(_DIGIT.search(text)) and bool(
        any(_identifies(found, theirs) for found in _TOKEN.finditer(text))
        or _PLACE.search(text)
        or _DEVICE.search(text)
        or any(_is_own_address(found, theirs) for found in _IP.finditer(text))
    )
