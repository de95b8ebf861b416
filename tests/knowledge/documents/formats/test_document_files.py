import os
import subprocess
import sys

import pytest

from rejoinder.knowledge.documents.files import find_files, read_file
from rejoinder.knowledge.documents.records import Document
from rejoinder.knowledge.errors import DocumentError


def test_a_folder_is_searched_without_leaving_it(tmp_path):
    for name in [
        "out/x.md",
        "in/a.MD",
        "in/sub/b.pdf",
        "in/c.png",
        "in/.d.md",
        "in/.git/e.md",
        "in/~$f.docx",
    ]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("Text")
    folder = tmp_path / "in"
    (folder / "file.md").symlink_to(tmp_path / "out/x.md")
    (folder / "folder").symlink_to(tmp_path / "out")
    assert find_files(folder) == ([folder / "a.MD", folder / "sub/b.pdf"], [folder / "c.png"])


def test_a_named_file_is_read_and_has_no_address(tmp_path):
    path = tmp_path / "TERMS"
    path.write_bytes(b"No refunds.\r\n")
    assert find_files(path) == ([path], [])
    assert read_file(path).documents == [Document("TERMS", "No refunds.\r\n")]


def test_what_cannot_be_read_is_named(tmp_path):
    with pytest.raises(DocumentError, match="missing: cannot read it"):
        find_files(tmp_path / "missing")
    os.mkfifo(tmp_path / "pipe.md")
    with pytest.raises(DocumentError, match=r"pipe\.md: it is not a regular file"):
        read_file(tmp_path / "pipe.md")


def test_libraries_load_only_when_their_format_is_read():
    code = "import sys, rejoinder.knowledge.documents.files; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"trafilatura", "feedparser", "pypdfium2", "mammoth"}.isdisjoint(loaded.split())
