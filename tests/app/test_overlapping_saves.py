"""A notebook that is read while it is being saved keeps what was saved."""

import asyncio

import pytest
from nbformat.v4 import new_notebook, new_raw_cell
from traitlets.utils.importstring import import_item

from elotutor.app.launcher import course_arguments
from elotutor.app.writing.contents import LecturersFiles

NAME = "lesson.ipynb"


def learners_files(root_dir):
    options = dict(one.split("=", 1) for one in course_arguments(root_dir, "en"))
    return import_item(options["--ServerApp.contents_manager_class"])(root_dir=root_dir)


async def read_note(files):
    file = await files.get(NAME)
    return file["content"]["cells"][0]["source"]


async def save_while_reading(files, note, *, readers):
    cells = [new_raw_cell(note) for _ in range(200)]
    model = {"type": "notebook", "content": new_notebook(cells=cells)}

    async def read_after(seconds):
        await asyncio.sleep(seconds)
        await read_note(files)

    reads = (read_after(turn / 500) for turn in range(readers))
    await asyncio.gather(files.save(model, NAME), *reads)
    return await read_note(files)


@pytest.mark.parametrize("manager", [learners_files, LecturersFiles])
def test_a_second_tabs_reading_does_not_undo_a_save(manager, tmp_path):
    files = manager(root_dir=str(tmp_path))
    notes = ["First.", "Second.", "Third."]

    async def saved():
        await save_while_reading(files, "Before.", readers=0)
        return [await save_while_reading(files, note, readers=10) for note in notes]

    assert asyncio.run(saved()) == notes
