"""Tells a title in a file's properties from what a program left there."""

import re

_LEFT_BY_A_PROGRAM = re.compile(
    r"^(microsoft \w+ - |(untitled|no title|unknown|title|(word )?document|powerpoint presentation)\W*\d*$)"
    r"|\.(docx?|pdf|odt|rtf|txt|html?|indd|qxd|dvi|tex|pptx?|xlsx?|pages|fm|ai)$|^\W*$|://|^about:blank$",
    re.IGNORECASE,
)


def sensible_title(title: str | None) -> str | None:
    return None if _LEFT_BY_A_PROGRAM.search((title or "").strip()) else title
