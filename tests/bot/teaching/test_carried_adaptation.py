from pathlib import Path

import calibration
from rejoinder.bot.brain import Brain
from rejoinder.knowledge.editing import FaqEditor
from rejoinder.knowledge.history import History
from rejoinder.knowledge.importers import read_faq
from rejoinder.knowledge.store import FaqStore
from rejoinder.scorers.odds import Correction
from rejoinder.scorers.words import wording


def test_only_many_written_phrasings_move_the_adaptation(settings, engine, models, answer_to):
    file = read_faq(Path(calibration.__file__).parent / "sets/gym/faq.csv")
    FaqStore(engine).replace_sources([file])
    brain = Brain(settings.model_copy(update={"careful_limit": 0}), engine, models)
    brain.refresh()
    first, editor, entry_id = brain.snapshot, FaqEditor(engine, wording), file.entries[0].id
    assert first.adaptation != Correction()

    change = editor.create("agent", ["May I bring my iguana?"], "No pets.")
    brain.refresh()
    assert answer_to(brain, "May I bring my iguana?") == "may-i-bring-my-iguana"
    assert brain.snapshot.adaptation == first.adaptation
    assert brain.snapshot.fingerprint.scoring != first.fingerprint.scoring

    History(engine).undo(change, "agent")
    brain.refresh()
    assert brain.snapshot.fingerprint == first.fingerprint  # So a calibration holds again.

    for number in range(20):
        editor.add_phrasing("agent", entry_id, f"What is behind door {number}?")
    brain.refresh()
    assert brain.snapshot.adaptation == first.adaptation
    assert brain.snapshot.fingerprint.scoring == first.fingerprint.scoring

    editor.create("agent", [f"Is there a class on floor {number}?" for number in range(20)], "No.")
    brain.refresh()
    assert brain.snapshot.adaptation != first.adaptation
