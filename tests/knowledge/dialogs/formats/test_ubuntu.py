import pytest

from rejoinder.knowledge.dialogs.files import find_sources, read_dialogs
from rejoinder.knowledge.dialogs.ubuntu import Ranking, is_ranking_file, read_rankings
from rejoinder.knowledge.errors import DialogFileError

V1 = "no sound __EOS__ which card __EOS__ intel"
V2 = "no sound __eou__ __eot__ which card __eou__ __eot__ intel __eou__ __eot__ "
TABS = "no sound\twhich card\tintel"
TURNS = ("no sound", "which card", "intel")
SCRIPT = ["user: no sound", "assistant: which card", "user: intel", "assistant: tri alsamix"]
WRONG = tuple(f"wrong {letter}" for letter in "abcdefghi")
TRAINING = [
    f"{V1},tri alsamix,1\n{V1},wrong,0\n",
    f"{V1},tri alsamix,1,\r\n{V1},wrong,0,\r\n",
    f"1\t{TABS}\ttri alsamix\n0\t{TABS}\twrong\n",
    f"Context,Utterance,Label\n{V2},wrong __eou__,0.0\n{V2},tri alsamix __eou__,1.0\n",
]
BLOCK = [("tri alsamix", 1), *((reply, 0) for reply in WRONG)]
TESTS = [
    "".join(f"{V1.replace('__EOS__', '</s>')},{reply},{flag}\n" for reply, flag in BLOCK) * 2,
    "".join(f"{flag}\t{TABS}\t{reply}\n" for reply, flag in [*BLOCK[1:], BLOCK[0]]) * 2,
    "Context,Ground Truth Utterance,"
    + ",".join(f"Distractor_{number}" for number in range(9))
    + f"\n{V2},{','.join(f'{reply} __eou__' for reply, _ in BLOCK)}" * 2,
]
LOG = [
    ("2008-04-23T14:55:00.000Z", "admin", "", '"no sound'),
    ("2008-04-23T14:55:00.000Z", "zq_9", "admin", "try alsamixer"),
    ("2008-04-23T14:56:00.000Z", "admin", "zq_9", "that works"),
]
LOG_TURNS = [("user", '"no sound'), ("assistant", "try alsamixer"), ("user", "that works")]


@pytest.mark.parametrize("content", TRAINING + TESTS, ids=range(7))
def test_only_right_replies_are_imported(scripts, content):
    assert list(scripts(content).values()) == [SCRIPT]


def test_a_reply_by_the_asker_is_not_the_helpers(scripts):
    row = "no sound __eou__ at all __eou__ __eot__ which card __eou__ __eot__,intel __eou__,1"
    [script] = scripts(f"Context,Utterance,Label\n{row}\n").values()
    assert script == ["user: no sound\nat all", "assistant: which card", "user: intel"]


@pytest.mark.parametrize("content", TESTS, ids=range(3))
def test_a_test_file_gives_rankings_with_the_right_reply_first(saved, content):
    assert is_ranking_file(saved(content))
    assert list(read_rankings(saved(content))) == [Ranking(TURNS, ("tri alsamix", *WRONG))] * 2


@pytest.mark.parametrize(
    "content", [*(each * 9 for each in TRAINING), '{"messages": []}', "a,b\n", ""], ids=range(7)
)
def test_other_files_are_not_rankings(saved, content):
    assert not is_ranking_file(saved(content))


def test_a_block_cut_short_is_named(saved):
    with pytest.raises(DialogFileError, match="row 11: a test needs"):
        list(read_rankings(saved(TESTS[0].rsplit("\n", 2)[0])))


@pytest.mark.parametrize(("row", "cause"), [("a,b,maybe", "the label must be"), ("a,b", "it has 2 cells")])
def test_a_bad_row_is_named(refused, row, cause):
    assert f"row 3: {cause}" in refused(f"{TRAINING[0]}{row}\n")


def test_a_folder_of_logs_is_one_source_and_reads_like_the_joined_table(tmp_path, saved, log):
    joined = "folder,dialogueID,date,from,to,text\n"
    for folder in "34":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "1.tsv").write_text("".join("\t".join(line) + "\n" for line in LOG))
        for *about, text in LOG:
            joined += ",".join([folder, "1.tsv", *about, '"{}"'.format(text.replace('"', '""'))]) + "\n"
    (tmp_path / "4" / "2.tsv").touch()
    dialogs = list(read_dialogs(tmp_path, log))
    assert find_sources([tmp_path]) == [tmp_path]
    assert [dialog.id for dialog in dialogs] == ["3/1.tsv", "4/1.tsv"]
    assert [(turn.role, turn.text) for turn in dialogs[0].turns] == LOG_TURNS
    assert log.skips() == ["4/2.tsv: a file that is not a log, in a folder of logs"]
    assert list(read_dialogs(saved(joined))) == dialogs


def test_any_other_folder_is_a_source_for_each_file(tmp_path):
    for name in ("a.csv", "b.csv", ".hidden.csv", "readme.md"):
        (tmp_path / name).write_text(TRAINING[0])
    assert find_sources([tmp_path, tmp_path / "a.csv"]) == [tmp_path / "a.csv", tmp_path / "b.csv"]
