"""The installed command, in processes of its own."""

import json
import os
import re
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

COMMAND = str(Path(sys.executable).with_name("rejoinder"))
FAQ = """id,question,answer
hours,When are you open?,From nine to five on weekdays.
parking,Where can I park?,Behind the building.
parking-too,Where can I park my car?,In the street.
"""


@pytest.fixture
def environment(tmp_path, models):
    (tmp_path / "faq.csv").write_text(FAQ)
    variables = {"REJOINDER_DATA": str(tmp_path / "data"), "REJOINDER_API_KEY": "key"}
    return {"cwd": tmp_path, "env": os.environ | variables, "text": True}


@pytest.fixture
def rejoinder(environment):
    def run(*arguments, typed=None, status=0):
        done = subprocess.run([COMMAND, *arguments], input=typed, capture_output=True, **environment)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done.stderr if status else done.stdout

    return run


@contextmanager
def running(command, environment):
    with subprocess.Popen([COMMAND, command, "--port", "0"], stdout=subprocess.PIPE, **environment) as server:
        try:
            url = next(
                found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+", line))
            )

            def call(path, body=None, token="key"):
                data = None if body is None else json.dumps(body).encode()
                headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
                with urllib.request.urlopen(urllib.request.Request(url + path, data, headers)) as response:
                    return json.load(response)

            yield call
        finally:
            server.terminate()


def test_help_imports_nothing_heavy():
    program = (
        "import sys, rejoinder.bot.cli.main; print({'numpy', 'sqlalchemy', 'pydantic'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "set()\n"


def test_the_life_of_an_faq(rejoinder, tmp_path):
    added = rejoinder("add", "faq", "faq.csv")
    assert "3 added, 0 changed" in added
    assert re.search(r"Near-duplicates.*\n  parking .* parking-too", added)
    assert "3 entries, 3 phrasings" in rejoinder("list")
    decision = json.loads(rejoinder("ask", "what time do you open", "--json"))
    assert (decision["action"], decision["skill"], decision["candidates"][0]["id"]) == (
        "answer",
        "faq",
        "hours",
    )
    assert "explanation" not in decision
    explanation = json.loads(rejoinder("ask", "what time do you open", "--json", "--explain"))["explanation"]
    assert explanation["steps"][0]["candidates"] == decision["candidates"]
    assert rejoinder("ask", "what time do you open", "--explain").endswith(f"\n{explanation['why']}\n")
    assert re.search(r"(?s)Hello!.*From nine", rejoinder("chat", typed="hi\n\nWhen are you open?\n"))

    (tmp_path / "faq.csv").write_text(FAQ.replace("five", "six"))
    assert "1 changed, 2 unchanged" in rejoinder("add", "faq", "faq.csv")
    assert rejoinder("remove", "parking", "parking-too") == "Removed 2 entries.\n"
    assert "--force" in rejoinder("export", "faq.csv", status=1)
    assert json.loads(rejoinder("export"))["answer"] == "From nine to six on weekdays."


def test_one_bad_file_stops_the_whole_import(rejoinder, tmp_path):
    (tmp_path / "bad.csv").write_text("id,question,answer\na,Fine?,Yes.\na,Sure?,No.\n")
    assert re.search(r"bad\.csv.*(row|line) 3", rejoinder("add", "faq", "faq.csv", "bad.csv", status=1))
    assert rejoinder("export") == ""


def test_replay_and_calibrate(rejoinder, tmp_path):
    rejoinder("add", "faq", "faq.csv")
    lines = [
        {"text": "what time do you open", "expected": "hours"},
        {"text": "boil an egg", "expected": None},
    ]
    (tmp_path / "traffic.jsonl").write_text("\n".join(map(json.dumps, lines)))
    figures = json.loads(rejoinder("replay", "traffic.jsonl", "--json"))
    assert (figures["accuracy"], figures["wrong"], figures["coverage"]) == (1, 0, 1)
    assert "needs about 152 more" in rejoinder("calibrate", "traffic.jsonl", "--max-error", "0.05")
    assert "such as 0.05" in rejoinder("calibrate", "--max-error", "5", status=1)
    assert "stale" in rejoinder("remove", "parking")
    rejoinder("calibrate", "--reset")
    assert "no labels yet" in rejoinder("calibrate", status=1)


def test_a_bad_setting_is_named(rejoinder, tmp_path):
    (tmp_path / "rejoinder.toml").write_text("max_eror = 0.1\n")
    assert "max_eror" in rejoinder("list", status=1)


def test_a_running_server_follows_the_command_line(rejoinder, environment):
    with running("serve", environment) as call:
        for change, action in ((("add", "faq", "faq.csv"), "answer"), (("remove", "faq.csv"), "handoff")):
            rejoinder(*change)
            for _ in range(300):
                if (seen := call("/v1/ask", {"text": "what time do you open"})["action"]) == action:
                    break
                time.sleep(0.1)
            assert seen == action


def test_the_demo_hands_over_and_leaves_the_operators_knowledge_alone(rejoinder, environment):
    with running("demo", environment) as call:
        assert call("/v1/ask", {"text": "where is my parcel?"})["candidates"][0]["id"] == "track-order"
        visitor = call("/v1/conversations", {})
        path = f"/v1/conversations/{visitor['id']}"
        question = {"text": "Do you hire apprentices?", "client_id": "1"}
        assert call(f"{path}/messages", question, visitor["token"])["status"] == "waiting"
        assert [each["id"] for each in call("/v1/handoffs")["handoffs"]] == [visitor["id"]]
        call(f"{path}/reply", {"text": "We do."})
        assert call(f"{path}/messages", token=visitor["token"])["messages"][-1]["text"] == "We do."
    assert rejoinder("export") == ""
