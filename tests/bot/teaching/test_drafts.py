import pytest

from rejoinder.bot.conversations.errors import UnknownConversationError
from rejoinder.bot.conversations.handoff_queue import HandoffQueue
from rejoinder.bot.conversations.store import ConversationStore
from rejoinder.bot.teaching.drafts import draft_from

PETS, ANSWER = "Do you insure pet iguanas?", "Reptiles are covered from eight weeks old."


@pytest.fixture
def taught_from(settings, engine, brain):
    """Plays the lines, of which those that start with ">" are staff's, and drafts from one of them."""
    store, queue = ConversationStore(settings, engine), HandoffQueue(settings, engine)

    def play(*lines, chosen=-1):
        conversation = store.create().id
        for line in lines:
            if line.startswith(">"):
                queue.reply(conversation, line[1:], "agent")
                continue
            store.accept(conversation, line)
            if turn := store.next_turn(conversation):
                store.finish_turn(turn, brain.decide([turn.transcript])[0])
        seqs = {each.text: each.seq for each in store.read(conversation).messages}
        lesson = draft_from(engine, conversation, seqs[lines[chosen].removeprefix(">")]).lesson
        return lesson.question.text, lesson.answer.text

    return play


def test_the_question_is_the_one_that_caused_the_handoff(taught_from):
    lines = ("hello", PETS, ">Hi, let me check.", ">How old is it?", "Two years", f">{ANSWER}")
    assert taught_from(*lines) == taught_from(*lines, chosen=1) == (PETS, ANSWER)


@pytest.mark.parametrize("remark", ["I want to talk to a person", "That didn't help"])
def test_a_call_for_help_stands_for_the_question_before_it(taught_from, remark):
    question = "How do I reset my password?"
    assert taught_from(question, remark, f">{ANSWER}") == (question, ANSWER)


def test_a_later_reply_goes_with_the_later_question(taught_from):
    later = ("And what about parrots?", "Birds are not covered.")
    assert taught_from(PETS, f">{ANSWER}", later[0], f">{later[1]}") == later


def test_an_erased_conversation_teaches_nothing(engine):
    with pytest.raises(UnknownConversationError):
        draft_from(engine, "erased", 1)
