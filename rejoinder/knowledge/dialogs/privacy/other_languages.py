"""What a helper says they did or will do, in six languages besides English.

"We send" is left out: it is how policy is worded, and in Spanish and Portuguese it is also the past tense.
"""

import re

from rejoinder.knowledge.dialogs.privacy.grammar import sentences

_GAP = r"(?: [\w'€.-]++(?:,\d+)?){0,12}?"
# German and Dutch put the participle last, which tells it from other words of its shape.
_GERMAN = (
    rf"(?:ich habe?|habe? ich|wir haben|haben wir){_GAP} (?!geöffnet|geschlossen|insgesamt|bereit\b)"
    r"(?!\w*(?:gebot|gerät|gebiet|gebühr|geschäft))"
    r"(?:\w{0,8}ge\w{2,}(?:t|en)|(?:er|ver|be|über|ent|hinter)\w{3,}t|\w{3,}iert|überwiesen|behoben|erhalten)"
    r"(?= ?[,.!;]|$| und )"
    r"|ich (?:werde|schicke|sende|erstatte|storniere|leite|kümmere|buche|veranlasse)"
    r"|(?:werde|schicke|sende|erstatte|storniere|leite|buche) ich|wir werden (?:ihnen|dir|ihre?n?)"
)
_DUTCH = (
    rf"(?:ik heb|heb ik|(?:we|wij) hebben|hebben (?:we|wij)){_GAP} (?!geopend|gesloten)"
    r"(?:\w{0,8}ge\w{2,}(?:[dt]|en)|(?:ver|be|her|ont)\w{3,}[dt]|verzonden|ontvangen)"
    r"(?= ?[,.!;]|$| (?:en|naar|voor|op|aan) )"
    r"|ik (?:zal|stuur|annuleer|regel|ga (?:het|dit|dat|u|je|een))|(?:zal|stuur) ik"
    r"|(?:we|wij) zullen (?:u|uw|je)"
)
_FRENCH = (
    r"(?:j'ai|je (?:[\w']+ )?(?:l')?ai|nous (?:\w+ )?(?:l')?avons)(?: (?:bien|déjà|donc|\w+ment))? "
    r"(?:\w+ée?s?|fait|mis|remis|transmis|pris|reçu)"
    r"|(?:je viens|nous venons) d(?:e|'\w+)|je vais|nous allons vous"
    r"|je (?:vous |te |le |la |l')?(?:r?envoie|rembourse|transfère|transmets|\w{3,}rai)|j'(?:annule|envoie)"
)
_SPANISH = (
    r"(?:he|hemos) (?:\w{2,}[aií]do|hecho|devuelto|puesto|resuelto|abierto)|acab(?:o|amos) de \w+r(?:l[aeo])?"
    r"|voy a \w+r(?:l[aeo]|te)?|(?:le|te|se lo) (?:envío|mando|devuelvo|reembolso)"
    r"|(?:(?:re)?envi|mand|cancel|reembols|anul|cambi|tramit)(?:ar)?é(?= (?:el|la|su|tu|un[ao]?|otr[ao])\b)"
)
_ITALIAN = (
    r"(?:ho|abbiamo)(?: (?:già|appena))? (?:\w{2,}(?:at|it|ut)[oaie]|fatto|emesso|chiuso|aperto|risolto)"
    r"|(?:le|ti|vi) (?:invio|mando|spedisco|rimborso)|\w{3,}[ei]rò"
)
_PORTUGUESE = (
    r"(?:(?:re)?envi|mand|cancel|reembols|estorn|alter|solicit|encaminh|atualiz|agend|process|verifiqu)(?:ar)?ei"
    r"|(?:acabei|acabámos|acabamos) de \w+r|vou (?:lhe |te )?\w+[aei]r|já (?:fiz|emiti|devolvi|\w{3,}[aá]mos)"
)
_ACTION = re.compile(rf"\b(?:{_GERMAN}|{_DUTCH}|{_FRENCH}|{_SPANISH}|{_ITALIAN}|{_PORTUGUESE})(?!\w)")


def reports_action(text: str) -> bool:
    return any(map(_ACTION.search, sentences(text)))
