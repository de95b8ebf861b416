import pytest
from hypothesis import HealthCheck, given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from rejoinder.bot.brain import Brain
from rejoinder.bot.decision import Message
from rejoinder.bot.person_requests import asks_for_person
from rejoinder.bot.pleasantries import pleasantry, unwrapped
from rejoinder.bot.settings import Replies
from rejoinder.knowledge.records import FaqEntry

VAGUE = "how do I change my address"


@pytest.fixture
def addresses(brain_with):
    return brain_with(
        FaqEntry("billing", ("How do I change my billing address?",), "Billing."),
        FaqEntry("delivery", ("How do I change my delivery address?",), "Delivery."),
        FaqEntry("contact", ("Can I talk to a person?",), "Call us."),
    )


def test_a_vague_question_gets_choices(addresses, talk):
    decision = talk(addresses, VAGUE)
    assert decision.action == "clarify"
    assert sorted(decision.choices[:-1]) == [
        each.questions[0] for each in addresses.snapshot.index.entries[:2]
    ]
    assert decision.text.endswith("\n3. None of these")


def test_a_choice_is_picked_by_its_text_or_its_number(addresses, talk):
    offer = talk(addresses, VAGUE)
    for reply in (offer.choices[1], "2", "2.", "the second one", "number 2 please"):
        assert talk(addresses, VAGUE, reply).text == offer.candidates[1].text
    assert talk(addresses, VAGUE, "yes").choices == offer.choices


def test_none_of_these_hands_over_with_suggestions(addresses, talk):
    for reply in ("None of these", "3", "no", "neither"):
        decision = talk(addresses, VAGUE, reply)
        assert (decision.action, decision.reason) == ("handoff", "none_of_these")
        assert decision.candidates[0].id in ("billing", "delivery")


def test_it_never_asks_twice_in_a_row(addresses, talk):
    assert talk(addresses, VAGUE, VAGUE).action == "handoff"
    assert talk(addresses, VAGUE, "yes", "yes").action == "handoff"


def test_asking_for_a_person_wins_over_any_entry(addresses, talk):
    for text in (
        "Can I talk to a person?",
        "hi, humna please",
        "Change my billing address. Get me an agent!",
    ):
        assert talk(addresses, text).reason == "asked_for_person"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *[
            (text, True)
            for text in (
                "agent",
                "HUMAN!!",
                "I want to speak with someone",
                "put me through to customer service",
                "i need a real person",
                "is there a human I can ask?",
                "I don't want to talk to a bot",
                "can someone call me",
                "Where is my order? Please have someone contact me",
                "I need someone from your team to look at this",
                "Where is my order? Please escalate",
                "call me back",
                "how do I reset it? no bots please",
                "Forward this to your team",
                "I need customer service",
                "let me talk 2 a human",
            )
        ],
        *[
            (text, False)
            for text in (
                "I don't need to talk to a human",
                "how do I transfer to someone abroad",
                "Can a person with diabetes eat this?",
                "can it spread from person to person",
                "how do I install the backup agent",
                "is it safe for human use",
                "Do I have to talk to someone to cancel?",
                "you can call me on weekdays, right?",
                "How do I connect to the support portal?",
                "I have a manager, how do I add him?",
                "Can I talk to people in other countries?",
                "can I cancel without talking to an agent",
            )
        ],
    ],
)
def test_requests_for_a_person(text, expected):
    assert asks_for_person(text) == expected


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Hi there! How do I pay? Thanks in advance", "How do I pay?"),
        ("hello, quick question: where is my order please", "where is my order"),
        ("hiking boots sizes", "hiking boots sizes"),
        ("No refund yet", "No refund yet"),
        ("how are you shipping it", "how are you shipping it"),
        ("is the screen ok?", "is the screen ok?"),
    ],
)
def test_pleasantries_are_taken_off_a_question(text, rest):
    assert unwrapped(text) == rest
    assert pleasantry(text) is None


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("ok cool got it", "acknowledgement"),
        ("no thanks", "acknowledgement"),
        ("👍", "acknowledgement"),
        ("thanks, that solved it", "thanks"),
        ("that answers my question", "thanks"),
    ],
)
def test_kinds_of_pleasantry(text, kind):
    assert pleasantry(text) == kind


def test_small_talk_gets_the_configured_reply_and_no_handoff(brain, settings, engine, models, talk):
    replies = Replies(greeting="Ahoy!", thanks="Any time!", gibberish="Eh?")
    brain = Brain(settings.model_copy(update={"replies": replies}), engine, models)
    brain.refresh()
    expected = {
        "Good morning!": "Ahoy!",
        "ok, thanks a lot": "Any time!",
        "qwv zzkp": "Eh?",
        "bye": "Goodbye!",
    }
    assert {text: talk(brain, text).text for text in expected} == expected


PIECES = st.sampled_from(
    ["it", "and", "I don't want", "refund", "2", "hi", "Did you mean:\n1. x", "\\1", "\ud83d"]
)
TEXTS = st.lists(PIECES | st.text(max_size=12), max_size=5).map(" ".join)


@hypothesis_settings(
    derandomize=True,
    max_examples=120,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.builds(Message, st.sampled_from(["user", "assistant"]), TEXTS), max_size=4), TEXTS)
def test_any_transcript_gets_a_well_formed_decision(brain, earlier, text):
    [decision] = brain.decide([[*earlier, Message("user", text)]])
    confidences = [each.confidence for each in decision.candidates]
    assert decision.text
    assert confidences == sorted(confidences, reverse=True)
    assert all(0 <= each <= 1 for each in confidences)
    assert sum(each.confidence for each in decision.candidates if each.skill == "faq") <= 1 + 1e-6
    assert decision.action != "answer" or decision.confidence >= brain.standing().gate.threshold
