"""Joins the files in `client/` and the settings into /widget.js."""

import json
from importlib.resources import files

from rejoinder.bot.widget_settings import WidgetSettings

# They share one scope, and each uses only those before it.
_SCRIPTS = (
    "dom",
    "memory",
    "api",
    "link",
    "chat",
    "messages",
    "prompts",
    "composer",
    "panel",
    "frame",
    "main",
)
_STYLES = ("frame", "messages")
_PUBLIC_SETTINGS = {"title", "colour", "position", "language", "direction", "starters", "words", "origins"}
_WHITE_READS_BETTER_BELOW = 0.179  # The luminance at which black and white have the same contrast, 4.58.


def widget_script(widget: WidgetSettings, max_message_length: int) -> str:
    config = widget.model_dump(include=_PUBLIC_SETTINGS) | {
        "textColour": text_colour(widget.colour),
        "identityRequired": widget.identity_required,
        "maxLength": max_message_length,
        "css": "".join(_source(f"{name}.css") for name in _STYLES),
    }
    code = "\n".join(_source(f"{name}.js") for name in _SCRIPTS)
    return f'(() => {{\n"use strict";\nconst config = {json.dumps(config)};\n{code}}})();\n'


def text_colour(background: str) -> str:
    """Black or white, whichever has more contrast by WCAG's formula."""
    channels = [each / 255 for each in bytes.fromhex(background[1:])]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return "#fff" if 0.2126 * red + 0.7152 * green + 0.0722 * blue < _WHITE_READS_BETTER_BELOW else "#000"


def _source(name: str) -> str:
    return (files(__package__) / "client" / name).read_text(encoding="utf-8")
