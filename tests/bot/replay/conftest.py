import csv
import json

import pytest

from rejoinder.bot.replay.job import Job

EXCHANGES = {
    "How do I find which kernel version I am running?": "Run uname -r to print the kernel version.",
    "My wifi keeps dropping every few minutes": "Turn off power management for the wifi card with iwconfig.",
    "How can I extract a tar.gz archive?": "Use tar -xzf followed by the name of the archive to extract it.",
    "There is no sound from my speakers": "Open alsamixer and unmute the speakers to get sound.",
    "How much disk space is left?": "The command df -h shows the free space on each disk.",
    "My printer is not detected": "Add the printer on the CUPS page, under Administration.",
    "How do I make a script executable?": "Use chmod +x on the script to make it executable.",
    "The screen resolution is too low": "Pick a higher screen resolution with xrandr.",
    "How do I schedule a job every night?": "Schedule the nightly job with crontab -e.",
    "Firefox has frozen and will not close": "End the frozen Firefox from the system monitor.",
    "How do I change the time zone?": "Change the time zone with timedatectl set-timezone.",
    "My bluetooth mouse will not pair": "Restart the bluetooth service, then pair the mouse again.",
}


@pytest.fixture
def exchanges():
    return list(EXCHANGES.items())


@pytest.fixture
def traffic_file(tmp_path):
    def write(*lines):
        path = tmp_path / "traffic.jsonl"
        path.write_text("\n".join(json.dumps({"text": text, "expected": name}) for text, name in lines))
        return path

    return write


@pytest.fixture
def ranking_file(tmp_path):
    """Writes an Ubuntu test file from rows of a question, its real reply and nine distractors."""

    def write(rows):
        path = tmp_path / "test.csv"
        with path.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["Context", "Ground Truth Utterance", *(f"Distractor_{n}" for n in range(9))])
            for question, *replies in rows:
                writer.writerow([f"{question} __eou__ __eot__", *(f"{each} __eou__" for each in replies)])
        return path

    return write


@pytest.fixture
def figures():
    def replay(brain, path, **options):
        summary, _ = Job(path, **options).run(lambda: brain)
        return json.loads(json.dumps(summary.as_json(), allow_nan=False))

    return replay
