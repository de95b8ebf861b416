"""The sample shop's page, and the widget's look on it."""

from pathlib import Path

from rejoinder.bot.demo import QUESTIONS
from rejoinder.bot.widget_settings import WidgetSettings

TEMPLATE = Path(__file__).with_name("shop.html")
FILES = (TEMPLATE.with_suffix(".css"), TEMPLATE.with_suffix(".js"))

_LOOK = {
    "title": "Imaginary Kitchen",
    "colour": "#1f5c4a",
    "starters": tuple(QUESTIONS)[:3],  # The page has room for them all.
}


def styled(widget: WidgetSettings) -> WidgetSettings:
    """The operator's own settings win, so the demo is a place to try them."""
    unset = {name: value for name, value in _LOOK.items() if name not in widget.model_fields_set}
    return widget.model_copy(update=unset)
