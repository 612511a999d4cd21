"""Bring a language up to date with the English, or start a new one.

python -m tools.translate es             add new messages and cells, and list what needs work
python -m tools.translate es 02 05       record that these lessons now match the English
"""

import sys
from collections.abc import Collection
from hashlib import sha256
from pathlib import Path
from typing import Any

import nbformat
import polib
from babel.messages.extract import extract_from_dir

from elotutor.language import CATALOGUES
from elotutor.tutor.contents import LESSONS, notebook_name

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
_SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
_KEYWORDS = {"_": None, "phrase": None, "plural": (1, 2)}


def english_messages() -> polib.POFile:
    entries: dict[object, polib.POEntry] = {}
    found = extract_from_dir(CATALOGUES.parent.parent, _SOURCES, None, _KEYWORDS, ["Translators:"])
    for file, _line, message, comments, _context in found:
        one, *many = [message] if isinstance(message, str) else message
        forms = {"msgid_plural": many[0], "msgstr_plural": {0: "", 1: ""}} if many else {}
        entry = entries.setdefault(one, polib.POEntry(msgid=one, **forms))
        entry.occurrences = sorted({*entry.occurrences, (Path(file).as_posix(), "")})
        entry.comment = entry.comment or " ".join(comments)
    catalogue = polib.POFile()
    catalogue.extend(entries.values())
    return catalogue


def update_catalogue(language: str) -> list[str]:
    path = CATALOGUES / f"{language}.po"
    catalogue = polib.pofile(path, wrapwidth=100) if path.exists() else polib.POFile(wrapwidth=100)
    catalogue.metadata = catalogue.metadata or {
        "Language": language,
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    catalogue.merge(english_messages())
    catalogue[:] = [entry for entry in catalogue if not entry.obsolete]
    catalogue.save(str(path), newline="\n")
    return [f"{path.name}: {entry.msgid!r}" for entry in catalogue if not entry.translated()]


def digest(cell: Any) -> str:
    return sha256(cell.source.encode()).hexdigest()[:12]


def code_in(language: str, source: str) -> str:
    return source.replace('language="en"', f'language="{language}"')


def update_notebook(language: str, name: str, *, matches: bool) -> list[str]:
    """Code comes from the English. Prose is kept, with a digest of the English that it renders."""
    path = NOTEBOOKS / language / name
    notebook = nbformat.read(NOTEBOOKS / "en" / name, as_version=4)
    own = {}
    if path.exists():
        before = nbformat.read(path, as_version=4)
        own, notebook.metadata = {cell.id: cell for cell in before.cells}, before.metadata
    stale = []
    for place, english in enumerate(notebook.cells):
        cell = own.get(english.id, english)
        cell = notebook.cells[place] = cell if cell.cell_type == english.cell_type else english
        cell.metadata = {"english": cell.metadata.get("english", "")} | english.metadata
        if cell.cell_type == "code":
            del cell.metadata["english"]
            cell.source = code_in(language, english.source)
        elif matches:
            cell.metadata["english"] = digest(english)
        elif cell.metadata.get("english") != digest(english):
            stale.append(f"{language}/{name}: cell {place + 1}")
    path.parent.mkdir(exist_ok=True)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    return stale


def main(language: str, matching: Collection[str]) -> None:
    work = update_catalogue(language)
    for number in LESSONS:
        work += update_notebook(language, notebook_name(number), matches=number in matching)
    print("\n".join(work) or "Nothing is left to translate. Now run: python -m tools.refresh")


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] == "en":
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2:])
