from rejoinder.knowledge.records import FaqEntry
from rejoinder.retrieval.duplicates import near_duplicates


def test_like_questions_with_different_answers_are_pointed_out(brain_with):
    brain = brain_with(
        FaqEntry("ship", ("How long does shipping take?",), "Two days."),
        FaqEntry("ship-again", ("How long will shipping take?",), "A week."),
        FaqEntry("pay", ("Can I pay by card?", "Payment"), "Yes."),
        FaqEntry("invoice", ("Where is my invoice?", "payment?"), "In your account."),
        FaqEntry("on", ("How do I enable two-factor authentication?",), "Switch it on."),
        FaqEntry("off", ("How do I disable two-factor authentication?",), "Switch it off."),
    )
    pairs = near_duplicates(brain.snapshot.index, {"faq"})
    found = {tuple(each.id for each in pair.entries) for pair in pairs}
    assert found == {
        ("ship", "ship-again"),
        ("pay", "invoice"),
    }
    assert near_duplicates(brain.snapshot.index, {"another source"}) == []
