import logging

from rejoinder.bot.conversations.failure_log import QUIET_SECONDS, FailureLog


def test_names_the_place_and_the_cause_but_quotes_no_message(caplog):
    private = "my card number"
    try:
        raise RuntimeError(private) from KeyError(private)
    except RuntimeError as error:
        FailureLog(logging.getLogger(), "It failed").report(error)
    assert "RuntimeError" in caplog.text
    assert "caused by KeyError" in caplog.text
    assert "in test_names_the_place" in caplog.text
    assert private not in caplog.text


def test_repeats_a_failure_only_after_a_quiet_spell(caplog):
    now = 0
    log = FailureLog(logging.getLogger(), "It failed", lambda: now)
    for description in "abab":
        log.report_text(description)
    now += QUIET_SECONDS
    log.report_text("a")
    assert caplog.messages == ["It failed: a", "It failed: b", "It failed: a"]
