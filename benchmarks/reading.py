"""Answer extraction on the sets in SQuAD's format, beside the same reader in PyTorch."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from benchmarks.comparing import figure_row, in_turns, latency_row, sample
from benchmarks.servers import OURS
from benchmarks.tables import print_table
from rejoinder.bot.brain import Brain
from rejoinder.bot.replay.formats.squad import Article
from rejoinder.bot.replay.judging import Verdict
from rejoinder.bot.replay.metrics import latency_ms
from rejoinder.bot.replay.reading import Asked, Decide, asked_of, held_by, of_paragraphs, of_search, searched
from rejoinder.bot.replay.tally import Tally
from rejoinder.bot.replay.trials import PARAGRAPH, SEARCH

_READ, _TIMED = 1000, 200
_WARM_UP = Asked("", "Who wrote the report, and in which year?", ())


def print_given(brain: Brain, reader: str, articles: Sequence[Article], limit: int | None) -> None:
    from benchmarks.reading_peer import TorchReader  # PyTorch is loaded only by the parts that use it.

    asked = sample(asked_of(articles), _READ, limit)
    both = [
        Tally(PARAGRAPH, of_paragraphs(each.read, asked)) for each in (brain.scholar, TorchReader(reader))
    ]
    print_table(
        f"squad2, paragraph given, {len(asked):,} questions (target: F1 within .01 of PyTorch)",
        ["", OURS, "The same model in PyTorch", "Difference"],
        [figure_row(each.label, each.name, *both) for each in PARAGRAPH.figures],
    )


def print_speed(name: str, brain: Brain, reader: str, articles: Sequence[Article], limit: int | None) -> None:
    from benchmarks.reading_peer import PlainStack, TorchReader

    paragraphs = [each.text for article in articles for each in article.paragraphs]
    systems = [
        brain.among([each.document for each in articles]),
        PlainStack(TorchReader(reader), paragraphs).decide,
    ]
    asked = sample(asked_of(articles), _TIMED, limit)
    for decide in systems:
        searched(decide, _WARM_UP)
    ours, plain = in_turns([partial(_each_searched, decide) for decide in systems], asked)
    seconds = [[each.seconds for each in verdicts] for verdicts in (plain, ours)]
    print_table(
        f"{name} beside the plain stack, {len(asked):,} questions (target: its median is 3 times ours)",
        ["", "Plain stack, reading the top 3", OURS, "Plain stack against ours"],
        [
            figure_row("F1", "search_f1", _tally(asked, plain), _tally(asked, ours)),
            latency_row("Median latency, ms", 50, *seconds),
            latency_row("95th percentile, ms", 95, *seconds),
        ],
    )


def print_search(
    title: str,
    brain: Brain,
    articles: Sequence[Article],
    indexed: Sequence[Article],
    limit: int | None,
    in_squad2: Sequence[Article] = (),
) -> None:
    """Articles that are in squad2's file get a row without them, as the bot was developed on that file."""
    documents, seen = [each.document for each in indexed], {each.title for each in in_squad2}
    decide, asked = brain.among(documents), sample(asked_of(articles), limit)
    held, unseen = (
        held_by(documents, asked),
        set(asked_of(each for each in articles if each.title not in seen)),
    )
    apart, shared = (
        of_search(decide, [each for each in asked if (each in unseen) == wanted], held)
        for wanted in (True, False)
    )
    tallies = {"All": Tally(SEARCH, apart + shared)}
    if apart and shared:
        tallies["Not in squad2's file"] = Tally(SEARCH, apart)
    print_table(
        title,
        [
            "Articles",
            "Questions",
            "Answerable",
            "Skills failed or late",
            *(each.label for each in SEARCH.figures),
            "Median latency, ms",
        ],
        [
            [
                label,
                len(each),
                each.answerable,
                each.failures.total(),
                *each.shares().values(),
                f"{latency_ms(each.seconds)['median']:.1f}",
            ]
            for label, each in tallies.items()
        ],
    )


def _each_searched(decide: Decide, asked: Sequence[Asked]) -> list[Verdict]:
    return [searched(decide, each) for each in asked]


def _tally(asked: Sequence[Asked], verdicts: Sequence[Verdict]) -> Tally:
    by_paragraph = defaultdict(list)
    for each, verdict in zip(asked, verdicts, strict=True):
        by_paragraph[each.paragraph].append(verdict)
    return Tally(SEARCH, by_paragraph.values())
