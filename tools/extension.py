"""What the JupyterLab extension must know with no Python running: its words, and our own cells."""

import json
import tarfile
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

from elotutor.language import languages, speaking
from elotutor.tutor.contents import LESSONS, button_words, notebook_name

ROOT = Path(__file__).parent.parent
STATIC = ROOT / "labextension" / "static"


def _released_cells() -> Iterator[dict[str, Any]]:
    for copy in ROOT.glob("tests/release/*/copy.tar.xz"):
        with tarfile.open(copy) as archive:
            for member in archive:
                if member.name.endswith(".ipynb") and (file := archive.extractfile(member)):
                    yield from json.load(file)["cells"]


def _current_cells() -> Iterator[dict[str, Any]]:
    for path in ROOT.glob("notebooks/*/*.ipynb"):
        yield from json.loads(path.read_bytes())["cells"]


def _digest(cell: dict[str, Any]) -> str:
    return sha256("".join(cell["source"]).encode()).hexdigest()


def digests() -> dict[str, object]:
    """`code` may run unasked. `prose` tells an unlocked cell of ours from one that was typed in."""
    released = [*_released_cells()]
    code = [cell for cell in (*released, *_current_cells()) if cell["cell_type"] == "code"]
    unlocked = [cell for cell in released if cell["metadata"].get("editable", True)]
    return {
        "lessons": [notebook_name(number) for number in LESSONS],
        "code": sorted({_digest(cell) for cell in code}),
        "prose": sorted({_digest(cell)[:12] for cell in unlocked if cell["cell_type"] != "code"}),
    }


def words() -> dict[str, object]:
    found: dict[str, object] = {}
    for language in sorted(languages()):
        with speaking(language):
            found[language] = button_words()
    return found


def write_extension_files() -> None:
    for name, content in (("digests.json", digests()), ("words.json", words())):
        text = json.dumps(content, ensure_ascii=False, indent=1) + "\n"
        (STATIC / name).write_text(text, encoding="utf-8", newline="\n")
