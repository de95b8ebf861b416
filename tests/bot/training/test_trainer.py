import random

import pytest
from filelock import FileLock
from typer.testing import CliRunner
from wordfreq import top_n_list

from rejoinder.bot.cli.main import app
from rejoinder.bot.decision import Message
from rejoinder.bot.skills.dialogs.versions import TrainingError
from rejoinder.knowledge.dialogs.files import read_dialogs
from rejoinder.knowledge.dialogs.store import DialogStore

# Only training can tell which remedy goes with which product.
PRODUCTS = ["falcon", "maple", "quartz", "harbor", "violet", "tundra", "copper", "lotus", "comet", "walrus"]
REMEDIES = ["cable", "battery", "firmware", "filter", "antenna", "cache", "fuse", "driver", "lens", "belt"]
FAULTS = ["is broken", "has stopped", "will not start", "keeps failing", "is stuck", "froze", "died"]
WHEN = ["today", "again", "at home", "at work", "since noon"]
VERBS = ["Replace", "Check", "Reset", "Inspect"]


def chats(remedy_for):
    rng = random.Random(0)
    return [
        [f"My {product} {fault} {when}", f"{rng.choice(VERBS)} the {remedy_for(product)}."]
        for product in PRODUCTS
        for fault in FAULTS
        for when in WHEN
    ]


@pytest.fixture
def train(settings, monkeypatch):
    monkeypatch.setenv("REJOINDER_DATA", str(settings.data))

    def run(*options):
        return CliRunner().invoke(app, ["train", "dialogs", *options], catch_exceptions=False)

    return run


def scores(brain):
    return [
        brain.rank([f"the {product} is dead"], [f"Fix the {r}." for r in REMEDIES]) for product in PRODUCTS
    ]


def learnt(brain):
    return sum(row.index(max(row)) == number for number, row in enumerate(scores(brain)))


def test_a_stopped_run_resumes_wins_serves_and_rolls_back(
    brain, brain_knowing, dialog_file, train, monkeypatch, settings
):
    bot = brain_knowing(dialog_file(chats(dict(zip(PRODUCTS, REMEDIES, strict=True)).get)))
    about_the_faq = [[Message("user", "how can I track my order")]]
    untrained, faq = scores(bot), bot.decide(about_the_faq)[0].candidates[0]
    assert learnt(bot) < 5

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("rejoinder.bot.training.challenger.convert", interrupt)
        stopped = train("--minutes", "10")
    assert stopped.exit_code and "resumes" in stopped.output
    assert not bot.refresh()

    finished = train("--minutes", "10")
    assert "Resuming" in finished.output and "Adopted." in finished.output
    assert scores(bot) == untrained
    indexes = sorted((settings.data / "indexes" / "dialogs").iterdir())
    assert bot.refresh() and learnt(bot) >= 8
    assert sorted((settings.data / "indexes" / "dialogs").iterdir()) == indexes
    assert "lens" in bot.decide([[Message("user", "My comet is stuck today")]])[0].candidates[0].text
    assert bot.decide(about_the_faq)[0].candidates[0] == faq

    assert "untrained" in train("--rollback").output
    assert bot.refresh() and scores(bot) == untrained
    with pytest.raises(TrainingError, match="nothing to roll back"):
        train("--rollback")


def test_a_model_that_does_not_win_is_not_kept(brain_knowing, dialog_file, train, settings):
    # Each reply repeats its question's own words, so the scorer in use is perfect and cannot lose by chance.
    rare = [word for word in top_n_list("en", 12_000)[8000:] if word.isalpha() and len(word) > 6]
    things = [" ".join(rare[at : at + 4]) for at in range(0, 800, 4)]
    bot = brain_knowing(dialog_file([[f"How do I clean {each}?", f"Wipe {each}."] for each in things]))
    output = train("--minutes", "0.001").output
    assert "against 1.000 for the scorer in use" in output and "Not adopted" in output
    assert not bot.refresh() and not bot.dialog_snapshots.versions.unfinished()
    with (
        FileLock(settings.data / "models/dialogs/training.lock"),
        pytest.raises(TrainingError, match="Another"),
    ):
        train()


def test_too_few_or_too_alike_dialogs_are_refused(train, engine, dialog_file):
    with pytest.raises(TrainingError, match="needs 100 different dialogs, and 0 are stored"):
        train()
    DialogStore(engine).replace_sources({"alike": read_dialogs(dialog_file(chats(lambda _: "cable")))})
    with pytest.raises(TrainingError, match="too much alike"):
        train()
