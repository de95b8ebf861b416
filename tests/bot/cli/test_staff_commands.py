import pytest
from typer.testing import CliRunner

from rejoinder.bot.cli.main import app
from rejoinder.bot.staff.sign_ins import SignIns


@pytest.fixture
def staff(settings):
    def run(*arguments, typed=None):
        done = CliRunner(env={"REJOINDER_DATA": str(settings.data)}).invoke(app, ["staff", *arguments], typed)
        return str(done.exception) if done.exception else done.stdout

    return run


def test_accounts_are_added_changed_and_removed(staff, engine):
    assert "No accounts yet" in staff("list")
    assert "--password-stdin" in staff("add", "Lead")
    assert "at least 10" in staff("add", "Lead", "--password-stdin", typed="short\n")
    assert (
        staff("add", "Lead", "--admin", "--password-stdin", typed="first password\n")
        == "Added Lead as an admin.\n"
    )
    staff("add", "Nights", "--password-stdin", typed="first password")
    staff("password", "nights", "--password-stdin", typed=" second password\r\n")
    assert SignIns(engine).with_password("Nights", " second password")
    assert staff("list") == "admin  Lead\nagent  Nights\n"
    assert "last admin" in staff("remove", "Lead")
    assert "No account is called 'Days'" in staff("role", "Days", "admin")
    staff("role", "Nights", "admin")
    staff("remove", "Lead")
    assert staff("list") == "admin  Nights\n"


def test_a_display_name_is_given_changed_and_taken_away(staff):
    staff("add", "Lead", "--display-name", "Support", "--password-stdin", typed="first password")
    assert staff("list") == "agent  Lead  (shown as Support)\n"
    assert staff("display-name", "lead", " Front  desk ") == "Customers see Lead as Front desk.\n"
    assert "1 to 60" in staff("display-name", "Lead", "a" * 61)
    assert "No account is called" in staff("display-name", "Days", "Support")
    assert staff("display-name", "Lead", "") == "Customers see Lead without a name.\n"
