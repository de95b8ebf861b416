import re
from pathlib import Path

import pytest
import typer

from rejoinder.bot.cli.main import app
from rejoinder.bot.settings import Replies, Settings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_every_setting_is_documented():
    page = (ROOT / "docs/settings.md").read_text()
    assert [name for name in [*Settings.model_fields, *Replies.model_fields] if f"`{name}`" not in page] == []


def test_every_command_is_documented():
    page = (ROOT / "README.md").read_text()
    assert [name for name in typer.main.get_command(app).commands if f"rejoinder {name}" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", page.read_text())
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
