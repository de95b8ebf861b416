from rejoinder.bot.demo.stocking import stock_the_shop
from rejoinder.knowledge.editing import FaqEditor, version_of
from rejoinder.knowledge.store import FaqStore
from rejoinder.scorers.words import wording


def test_what_was_taught_survives_a_restart(engine):
    stock_the_shop(engine)
    store, editor = FaqStore(engine), FaqEditor(engine, wording)
    reworded, edited, deleted = store.snapshot()[1][:3]
    editor.create("Demo", ["How much does the K3 hold?"], "1.2 liters.")
    editor.add_phrasing("Demo", reworded.id, "A customer's own words")
    editor.edit("Demo", edited.id, version_of(edited), edited.questions, "A better answer.", "")
    editor.delete("Demo", deleted.id, version_of(deleted))
    taught = store.snapshot()
    stock_the_shop(engine)
    assert store.snapshot() == taught
