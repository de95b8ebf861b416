import random
import shutil

import pytest

from rejoinder.bot.brain import Brain
from rejoinder.bot.decision import Message
from rejoinder.knowledge.dialogs.store import DialogStore

DROPS = "My wifi keeps dropping every few minutes"
WHICH = "Are you on the 2.4 GHz band or the 5 GHz band?"
CHANNEL = "Change the router to channel 11, as that band is crowded."
CLOSER = "Move closer to the router, as that band has a short range."
SPOOLER = "Restart the print spooler, then switch the printer off and on."
SSL = "Your network blocks it. Set the protocol to SSL in the client and reconnect."
REFUND = "I was charged twice for my subscription this month"
CHATS = [
    [DROPS, WHICH, "It is on the 2.4 GHz band", CHANNEL, "thanks, that worked", "You're welcome!"],
    ["The wifi drops out all the time on my laptop", WHICH, "I use the 5 GHz band", CLOSER],
    ["Hello", "Hi, how can I help?", "My printer says that it is offline", f"Hi Maria, {SPOOLER.lower()}"],
    ["The printer shows as offline and will not print", SPOOLER, "It is still offline", SPOOLER],
    ["printer is offline", SPOOLER],
    ["The VPN fails with error 809 when I connect", SSL],
    [REFUND, "I have refunded the second charge on order 48213977."],
    ["Does anybody else find the dashboard slow today?", "same here"],
    ["How do I enable two-factor authentication?", "Open Security and switch on two-factor authentication."],
    [
        "My mail is bo@example.org and the newsletter never arrives",
        "Look for the newsletter in your spam folder.",
    ],
]


@pytest.fixture
def bot(brain_knowing, dialog_file):
    return brain_knowing(dialog_file(CHATS))


def after(brain, *texts):
    messages = [Message(("user", "assistant")[at % 2], text) for at, text in enumerate(texts)]
    return brain.decide([messages])[0]


def sent(decision):
    return decision.text if (decision.action, decision.skill) == ("answer", "dialogs") else None


def suggested(decision):
    return [each.text for each in decision.candidates]


def test_it_continues_a_conversation_by_what_the_customer_answers(bot):
    assert sent(after(bot, "Hi, my wifi keeps dropping every few minutes!")) == WHICH
    assert sent(after(bot, DROPS, WHICH, "it is on the 2.4 GHz band")) == CHANNEL
    assert suggested(after(bot, DROPS, WHICH, "I use the 5 GHz band"))[0] == CLOSER
    assert sent(after(bot, DROPS, WHICH, "I use the 5 GHz band")) in (CLOSER, None)


def test_it_answers_other_words_for_a_known_problem_and_follows_a_change_of_subject(bot):
    assert "print spooler" in sent(after(bot, "my printer is showing as offline"))
    changed = after(bot, DROPS, WHICH, "Never mind. The printer shows as offline and will not print")
    assert "print spooler" in suggested(changed)[0]


def test_when_unsure_it_hands_off_with_suggestions(bot):
    for question in (
        "How do I replace the toner in my printer?",
        "The VPN fails with code 812 when I connect",
        "How do I disable two-factor authentication?",
        "What is the capital of Peru?",
        "I use the 5 GHz band",
    ):
        decision = after(bot, question)
        assert (decision.action, decision.reason) == ("handoff", "unsure"), question
        assert decision.candidates


def test_personal_replies_filler_and_customers_words_are_never_offered(bot):
    assert after(bot, REFUND).action == after(bot, CHATS[7][0]).action == "handoff"
    everything = " ".join(repr(after(bot, *chat[:at])) for chat in CHATS for at in range(1, len(chat), 2))
    for secret in ("48213977", "refunded", "same here", "Maria", "bo@example", "never arrives", DROPS):
        assert secret not in everything


def test_it_never_repeats_a_reply_even_reworded_or_long_ago(bot):
    again = after(bot, CHATS[3][0], SPOOLER, "It is still offline")
    assert again.action == "handoff" and not any("spooler" in text for text in suggested(again))
    detour = [
        text for number in range(30) for text in (f"Tell me about plan {number}", f"It has {number} seats.")
    ]
    assert SPOOLER not in suggested(after(bot, CHATS[3][0], SPOOLER, *detour, CHATS[3][0]))


def test_no_sequence_of_messages_draws_a_repeat(bot):
    rng, typed = random.Random(0), [text for chat in CHATS for text in chat[::2]]
    for _ in range(8):
        texts, answers = [], []
        for text in rng.choices(typed, k=8):
            decision = after(bot, *texts, text)
            texts += [text, decision.text]
            answers += filter(None, [sent(decision)])
        assert len(answers) == len(set(answers))


def test_small_talk_stays_small_talk_but_a_no_to_a_question_reaches_somebody(bot):
    assert after(bot, "hello").skill == after(bot, DROPS, WHICH, "thanks").skill == "smalltalk"
    assert {after(bot, DROPS, WHICH, text).action for text in ("no", "yes, thanks")} == {"handoff"}
    assert after(bot, "Can I pay by card?", "Yes. Anything else?", "no").skill == "smalltalk"


def test_the_surer_of_the_faq_and_the_dialogs_answers(brain, brain_knowing, dialog_file, talk):
    before = talk(brain, "how can I track my order")
    both = brain_knowing(dialog_file(CHATS))
    assert (before.skill, talk(both, "how can I track my order").text) == ("faq", before.text)
    assert sent(talk(both, "printer is offline"))
    confidences = [each.confidence for each in talk(both, "Can I print a copy of my warranty?").candidates]
    assert confidences == sorted(confidences, reverse=True)


@pytest.mark.parametrize(
    "chats", [[CHATS[6]], [CHATS[7]], [["hi", "hello"]], [CHATS[6], CHATS[7]]], ids=lambda each: each[0][1]
)
def test_a_store_with_nothing_to_send_hands_off(brain_knowing, dialog_file, chats):
    decision = after(brain_knowing(dialog_file(chats)), REFUND)
    assert (decision.action, decision.candidates) == ("handoff", ())


def test_one_dialog_is_enough_to_answer_its_question_and_no_other(brain_knowing, dialog_file):
    bot = brain_knowing(dialog_file([CHATS[5]]))
    assert sent(after(bot, CHATS[5][0])) == SSL
    assert after(bot, "How do I install the VPN?").action == "handoff"


def test_a_removed_dialog_leaves_the_answers_and_the_indexes(bot, engine, settings):
    store = DialogStore(engine)
    store.remove(["chats-5"])
    assert not bot.ready and bot.refresh() and bot.ready
    assert SSL not in suggested(after(bot, CHATS[5][0]))
    files = [path for path in (settings.data / "indexes").rglob("*") if path.is_file()]
    assert not any(b"error 809" in path.read_bytes() for path in files)
    store.remove(["chats.jsonl"])
    bot.refresh()
    assert bot.dialogs is None and not (settings.data / "indexes" / "dialogs").exists()


def test_a_damaged_index_is_built_again(bot, settings, engine, models):
    before = after(bot, "my printer is showing as offline")
    [index] = (settings.data / "indexes" / "dialogs").glob("index-*")
    shutil.rmtree(index / "keywords")
    restarted = Brain(settings, engine, models)
    restarted.refresh()
    assert after(restarted, "my printer is showing as offline") == before


def test_a_store_whose_helpers_never_agree_is_trusted_less(brain_knowing, dialog_file, settings):
    rng = random.Random(0)
    things = ["printer", "scanner", "monitor", "keyboard", "router", "webcam", "speaker", "battery"]
    words = [
        "driver",
        "cable",
        "kernel",
        "socket",
        "firmware",
        "switch",
        "fuse",
        "daemon",
        "cache",
        "profile",
    ]
    words += ["adapter", "bracket", "sensor", "filter", "registry", "partition", "certificate", "antenna"]
    questions = [
        f"My {thing} {fault}" for thing in things for fault in ("will not start up", "is not starting")
    ]
    questions += [f"Why does my {thing} fail to start?" for thing in things]

    def shift(reply_to):
        return brain_knowing(dialog_file([[each, reply_to(each)] for each in questions])).dialogs.shift

    steady = shift(
        lambda asked: next(
            f"Reseat the {w} of the {t}." for t, w in zip(things, words, strict=False) if t in asked
        )
    )
    erratic = shift(lambda _: "{}, {} or {}?".format(*rng.sample(words, 3)))
    assert erratic < steady - 0.3 and steady > -0.3


def test_a_removed_reply_is_withdrawn_while_another_process_indexes(bot, settings, engine, models):
    with Brain(settings, engine, models).dialog_snapshots.alone():
        DialogStore(engine).remove(["chats-5"])
        bot.refresh()
        assert not bot.ready and SSL not in suggested(after(bot, CHATS[5][0]))
        assert sent(after(bot, DROPS)) == WHICH
    assert bot.refresh() and bot.ready


def test_an_earlier_turn_can_rule_a_reply_out(brain_knowing, dialog_file):
    asked, told = "Which version of Windows are you on?", "I am on Windows 11"
    toggle = "Switch it on under Settings, then Sync."
    stored = [[CHATS[5][0], asked, told, SSL], ["How do I enable calendar sync?", asked, told, toggle]]
    bot = brain_knowing(dialog_file(stored))
    assert [sent(after(bot, *each[:3])) for each in stored] == [SSL, toggle]
    for opening in ("The VPN fails with error 815 when I connect", "How do I disable calendar sync?"):
        assert after(bot, opening, asked, told).action == "handoff"


def test_another_order_number_does_not_rule_a_reply_out(brain_knowing, dialog_file):
    told = "Print a label from the Returns page and hand the parcel in at any post office."
    bot = brain_knowing(dialog_file([*CHATS, ["How do I return the shoes from order 48213977?", told]]))
    best = after(bot, "How do I return the shoes from order 50118232?").candidates[0]
    assert best.text == told and best.confidence > 0.5


def test_words_that_are_mostly_personal_are_never_sent(brain_knowing, dialog_file):
    told = "It's with the driver."
    stored = [[f"Where is my parcel? The order is 4821397{number}", told] for number in range(3)]
    bot = brain_knowing(dialog_file([*stored, ["Where is my parcel?", told]]))
    assert suggested(after(bot, "Where is my parcel?")) == []


def test_a_follow_up_to_a_past_reply_does_not_count_as_faq_traffic(brain, brain_knowing, dialog_file):
    both, watched = brain_knowing(dialog_file(CHATS)), []
    follow_up = [Message("user", DROPS), Message("assistant", WHICH), Message("user", "the 5 GHz band")]
    both.decide([follow_up, follow_up[:1]], both.standing().gate, watched.extend)
    assert len(watched) == 1


DEAD, LIGHT = "My battery will not charge", "Does the light on the charger come on when you plug it in?"
FUSE, SOCKET = "Then the charger's fuse has blown. Fit the spare one.", "Then clean the battery's socket."
PAIR, HOLD = "The app will not pair with my bike", "Hold both buttons for five seconds and pair again."
REINSTALL = "Delete the bike from your Bluetooth list and reinstall the app."
BRANCHES = [
    [DEAD, LIGHT, "no, no light at all", FUSE],
    ["The battery is not charging", LIGHT, "no", FUSE],
    [DEAD, LIGHT, "yes, it is green", SOCKET],
    ["battery does not charge any more", LIGHT, "yes", SOCKET],
    [PAIR, HOLD, "that didn't work", REINSTALL],
    ["I cannot pair the app", HOLD, "it still does not work", REINSTALL],
    ["How do I reset my password?", "One moment please.\nTap Forgot password on the sign-in page."],
]


@pytest.fixture
def branching(brain_knowing, dialog_file):
    return brain_knowing(dialog_file(CHATS + BRANCHES))


def test_a_follow_up_never_gets_the_other_branch(branching):
    assert [sent(after(branching, DEAD, LIGHT, text)) for text in ("no", "yes, it is green")] == [
        FUSE,
        SOCKET,
    ]
    for text in ("it lights up", "the light comes on", "yes"):
        assert sent(after(branching, DEAD, LIGHT, text)) in (SOCKET, None), text
    for text in ("it does not", "the light stays off", "nothing"):
        assert sent(after(branching, DEAD, LIGHT, text)) in (FUSE, None), text
    for text in ("which light?", "sometimes", "yes and no", "no idea"):
        assert after(branching, DEAD, LIGHT, text).action == "handoff", text


def test_a_report_of_success_does_not_get_the_next_step(branching):
    assert sent(after(branching, PAIR, HOLD, "That did not work")) == REINSTALL
    for text in ("works now", "great, it works now", "it's paired now", "it's better", "how do I do that?"):
        assert sent(after(branching, PAIR, HOLD, text)) is None, text


def test_an_earlier_subject_or_a_pause_does_not_lose_the_thread(branching, talk):
    assert sent(talk(branching, "printer is offline", DEAD, "no")) == FUSE
    for pause in ("one moment", "thanks, let me check"):
        assert talk(branching, DEAD, pause).skill == "smalltalk"
        assert sent(talk(branching, DEAD, pause, "no")) == FUSE


def test_the_customers_own_details_do_not_make_it_another_question(branching):
    for detail in ("My email is kim@example.org", "Order VT-100200", "Call me on 07700 900123"):
        decision = after(branching, f"How do I reset my password? {detail}")
        assert sent(decision) == "Tap Forgot password on the sign-in page.", detail


def test_a_no_to_anything_else_ends_the_matter_and_a_no_to_did_it_help_does_not(brain_knowing, dialog_file):
    closing, checking = "Tap Forgot password. Anything else?", "Restart the spooler. Did that help?"
    bot = brain_knowing(dialog_file([["I forgot my password", closing], ["printer is offline", checking]]))
    assert after(bot, "I forgot my password", closing, "no thanks").skill == "smalltalk"
    assert after(bot, "printer is offline", checking, "yes thanks").skill == "smalltalk"
    assert after(bot, "printer is offline", checking, "no").action == "handoff"
