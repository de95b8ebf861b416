import random
from dataclasses import replace

import pytest

from rejoinder.bot.decision import Message
from rejoinder.knowledge.records import FaqEntry, FollowUp


def entry(name, question, answer=None, **more):
    return FaqEntry(name, (question,), answer or f"Answer {name}.", **more)


BANK = [
    entry("lost", "What should I do if I lose my card?", "Freeze it in the app and order a new one."),
    entry("transfer", "How long does a transfer take?", "Most transfers arrive within one working day."),
    entry("travel", "Do you offer travel insurance?", "Premium accounts include worldwide travel cover."),
    entry("pin", "How do I change my PIN?", "You can change your PIN at any cash machine."),
    entry("alerts", "How do I enable payment alerts?", "Open Settings and switch on Payment alerts."),
]

SHOP_QUESTIONS = {
    "forgot password": "reset-password",
    "how do i resett my pasword": "reset-password",
    "Good morning team! I hope you're well. when do I get my refund? Many thanks": "refund-time",
    "do you ship to Spain?": "shipping-abroad",
    "how do I switch off two factor authentication": "disable-2fa",
    "how can i activate two factor auth": "enable-2fa",
    "I don't want the newsletter": "newsletter-unsubscribe",
    "I do not want to cancel my order": None,
    "I don't want to delete my account": None,
    "how do I create an account": None,
    "how do I change my phone number": None,
}


def test_the_sample_shop(brain, answer_to):
    assert {text: answer_to(brain, text) for text in SHOP_QUESTIONS} == SHOP_QUESTIONS


def test_one_customers_decision_does_not_depend_on_the_others(brain):
    transcripts = [[Message("user", text)] for text in [*SHOP_QUESTIONS, "delivery", "hi", "HELP " * 300]]
    random.Random(0).shuffle(transcripts)
    for transcript, batched in zip(transcripts, brain.begin(transcripts), strict=True):
        [alone], together = brain.decide([transcript]), batched.finish()
        assert (alone.action, alone.text) == (together.action, together.text)
        assert alone.confidence == pytest.approx(together.confidence, abs=1e-4)


def test_noise_off_topic_questions_near_misses_and_missing_twins_are_not_answered(brain_with, answer_to):
    brain = brain_with(*BANK)
    texts = ["qwv zzkp lrrt", "????", "🙂", "how long do I boil an egg", "do you insure pets"]
    texts += ["how do I disable payment alerts", "I don't want payment alerts", "Do you offer car insurance?"]
    assert [text for text in texts if answer_to(brain, text)] == []
    assert answer_to(brain, "I lost my card, what now?") == "lost"


@pytest.mark.parametrize("size", [1, 2])
def test_the_smallest_faq_answers_its_own_and_declines_the_rest(brain_with, talk, answer_to, size):
    brain = brain_with(*BANK[:size])
    assert talk(brain, "my ladder is purple").action == "handoff"
    assert answer_to(brain, "what do I do about a lost card") == "lost"


def test_the_answers_text_finds_an_entry(brain_with, talk):
    pay = entry("pay", "Which methods do you accept?", "We take Visa, Mastercard, PayPal and bank transfer.")
    assert talk(brain_with(*BANK, pay), "can I use paypal").candidates[0].id == "pay"


def test_one_model_number_is_not_another(brain_with, answer_to):
    brain = brain_with(
        *(entry(f"x{n}", f"How do I descale the X{n} kettle?") for n in (100, 200, 300)), *BANK
    )
    assert answer_to(brain, "how can I descale my X200 kettle") == "x200"
    assert answer_to(brain, "How do I descale the X400 kettle?") is None


def test_a_script_that_the_encoder_cannot_read_is_matched_by_its_words_alone(brain_with, answer_to):
    brain = brain_with(entry("thai", "ค่าจัดส่งเท่าไหร่"), entry("korean", "배송비는 얼마인가요"), BANK[0])
    assert [answer_to(brain, text) for text in ("ฉันต้องการคืนสินค้า", "영업 시간이 언제인가요")] == [None, None]
    assert answer_to(brain, "배송비는 얼마인가요?") == "korean"


def test_sharing_an_entrys_words_is_not_asking_for_it(brain_with, answer_to):
    brain = brain_with(
        entry("lock", "How do I lock my gift card?"),
        entry("reset", "How do I reset my password?"),
        entry("paypal", "Can I pay with PayPal?"),
        entry("canada", "Do you ship to Canada?"),
        entry("release", "When is the next release?"),
        entry("join", "How do I subscribe to the newsletter?"),
        entry("leave", "How do I unsubscribe from the newsletter?"),
    )
    texts = ["my gift card is locked", "why is my gift card locked?", "I locked my gift card by mistake"]
    texts += ["someone reset my password", "I already reset my password", "Can I pay without PayPal?"]
    texts += [
        "Do you ship from Canada?",
        "Do you ship outside Canada?",
        "When was the last release?",
        "newsletter",
    ]
    assert [text for text in texts if answer_to(brain, text)] == []
    assert answer_to(brain, "I need to get my gift card locked") == "lock"


def test_an_entry_imported_twice_is_as_sure_as_once(brain_with, answer_to):
    brain = brain_with(*BANK, *(replace(each, id=f"{each.id}-copy") for each in BANK))
    assert answer_to(brain, "I lost my card, what now?") == "lost"


def test_the_same_question_with_two_answers_goes_to_a_person(brain_with, talk):
    decision = talk(
        brain_with(entry("a", "What is the fee?"), entry("b", "what is the fee")), "What is the fee?"
    )
    assert decision.action == "handoff"
    assert {each.id for each in decision.candidates} == {"a", "b"}


def test_follow_ups_lean_on_the_turn_before(brain_with, answer_to):
    brain = brain_with(
        entry("express", "Do you offer express delivery?"),
        entry("express-price", "How much does express delivery cost?"),
        entry("wrap", "Do you offer gift wrapping?"),
        entry("wrap-price", "How much does gift wrapping cost?"),
        entry("price", "How much does it cost?"),
        entry("alerts-off", "How do I disable payment alerts?"),
        *BANK,
    )
    assert answer_to(brain, "Do you offer express delivery?", "How much does it cost?") == "express-price"
    assert answer_to(brain, "Do you offer gift wrapping?", "thanks", "how much is it?") == "wrap-price"
    assert answer_to(brain, "How much does gift wrapping cost?", "and express delivery?") == "express-price"
    assert answer_to(brain, "How do I enable payment alerts?", "and how do I turn them off?") == "alerts-off"
    assert answer_to(brain, "Do you offer gift wrapping?", "and how do I change my PIN?") == "pin"
    assert answer_to(brain, "Do you offer travel insurance?", "what does it cost?") is None
    assert answer_to(brain, "How do I change my PIN?", "How much does it cost?") == "price"
    assert answer_to(brain, "How much does it cost?") == "price"


def test_a_place_from_the_turn_before_is_not_dropped(brain_with, answer_to):
    brain = brain_with(
        entry("canada", "Do you ship to Canada?"), entry("time", "How long does delivery take?")
    )
    assert answer_to(brain, "Do you ship to Canada?", "how long does delivery take there?") is None


def test_a_context_only_entry_is_reached_through_its_prompt_alone(brain_with, talk, answer_to):
    prompts = (FollowUp("On a laptop", "laptop"), FollowUp("On a phone", "phone"))
    brain = brain_with(
        entry("setup", "How do I set up the app?", follow_ups=prompts),
        entry("laptop", "Set up on a laptop", context_only=True),
        entry("phone", "Set up on a phone", context_only=True),
    )
    assert talk(brain, "How do I set up the app?").choices == ("On a laptop", "On a phone")
    assert answer_to(brain, "How do I set up the app?", "on a laptop") == "laptop"
    assert answer_to(brain, "How do I set up the app?", "the second one") == "phone"
    assert answer_to(brain, "How do I set up the app?", "On a laptop", "On a phone") == "phone"
    assert {each.id for each in talk(brain, "Set up on a laptop").candidates} == {"setup"}


def test_the_faqs_own_greeting_wins_and_thanks_is_no_topic(brain_with, talk):
    brain = brain_with(entry("hello", "Hello"), entry("cards", "Thank you cards"))
    assert talk(brain, "hello!").text == "Answer hello."
    assert talk(brain, "thank you").skill == "smalltalk"
