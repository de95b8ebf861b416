import json
import unicodedata

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rejoinder.bot.cli.printing import print_decision, print_explanation, print_json
from rejoinder.bot.decision import Candidate, Decision, Explanation, Source, Step
from rejoinder.bot.decision_json import as_json

TEXT = "Yes.\r\n> It runs.\r\n> — Ferry runs, 2024-05-02"
SOURCE = Source("Ferry runs", "https://example.com/a", "2024-05-02", "It runs.", "yes")
VERDICT = Candidate("evidence", "ferry", TEXT, 0.9, (SOURCE, SOURCE), verdict="yes")
SPAN = Candidate("reading", "pier", "It leaves at 9.", 0.4, span="9", offsets=(13, 14))


def answer(candidate, *steps):
    return Decision("answer", candidate.text, None, 0.9, (candidate,), explanation=Explanation("Why.", steps))


def test_an_answer_keeps_its_lines_and_names_each_link_once(capsys):
    print_decision(answer(VERDICT, Step("reading", "timed_out")))
    assert capsys.readouterr() == (
        "Yes.\n> It runs.\n> — Ferry runs, 2024-05-02\n  https://example.com/a\n",
        "[answer, ferry at 0.90, reading timed out]\n",
    )


def test_an_explanation_has_every_skill(capsys):
    steps = (
        Step("faq", "failed", 0.002),
        Step("dialogs", "skipped", skipped_because="its threshold cannot be reached"),
        Step("smalltalk", "asked", 0.0001),
        Step("reading", "asked", 0.05, (SPAN,), 0.85),
        Step("evidence", "asked", 0.3, (VERDICT,), 0.85),
    )
    print_explanation(answer(VERDICT, *steps))
    source = ["source that says yes: Ferry runs, 2024-05-02, https://example.com/a", "> It runs."]
    assert [line.strip() for line in capsys.readouterr().out.splitlines() if line] == [
        "faq: failed after 2.0 ms",
        "dialogs: skipped, because its threshold cannot be reached",
        "smalltalk: 0.1 ms, no candidates",
        "reading: 50.0 ms, threshold 0.850",
        "0.400  pier: It leaves at 9.",
        "span: 9 (characters 13 to 14)",
        "evidence: 300.0 ms, threshold 0.850",
        "0.900  ferry: Yes. > It runs. > — Ferry runs, 2024-05-02",
        "verdict: yes",
        *source * 2,
        "Why.",
    ]


CODES = st.sampled_from(["\x1b]0;title\x07", "\x9b2J", "\r", "\x08", "\x7f", "\u202e", "\\"])


@settings(derandomize=True, max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(CODES | st.text(max_size=4), max_size=5).map("".join))
def test_no_text_can_command_the_terminal(capsys, text):
    candidate = Candidate("reading", text, text, 0.9, (Source(text, text, text, text),), span=text)
    decision = answer(candidate, Step("reading", "asked", 0.1, (candidate,), 0.85))
    print_json(as_json(decision, 2))
    document = capsys.readouterr().out
    assert json.loads(document)["text"] == text
    print_decision(decision)
    print_explanation(decision)
    printed = set("".join([document, *capsys.readouterr()])) - set("\n\t")
    assert not [each for each in printed if unicodedata.category(each) == "Cc" or each == "\u202e"]
