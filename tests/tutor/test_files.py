from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from elotutor.tutor.files import write_whole


def test_two_writers_at_once_leave_one_whole_file(tmp_path, monkeypatch):
    both_have_written, replace = Barrier(2, timeout=30), Path.replace

    def replace_together(draft, path):
        both_have_written.wait()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", replace_together)
    path, contents = tmp_path / "record.json", [b"a" * 100_000, b"b" * 10]
    with ThreadPoolExecutor(2) as writers:
        list(writers.map(write_whole, [path, path], contents))
    assert path.read_bytes() in contents
    assert list(tmp_path.iterdir()) == [path]


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def fill_the_disk(draft, content):
        draft.write_text("half")
        raise OSError("No space left")

    path = tmp_path / "record.json"
    write_whole(path, b"old")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(OSError, match="No space left"):
        write_whole(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_file_has_the_permissions_of_any_other(tmp_path):
    ordinary, path = tmp_path / "ordinary", tmp_path / "site" / "index.html"
    ordinary.write_bytes(b"")
    write_whole(path, b"page")
    assert path.stat().st_mode == ordinary.stat().st_mode
