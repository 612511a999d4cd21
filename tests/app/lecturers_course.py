"""A lecturer's folder, with notebooks as any Jupyter might have saved them."""

import json
from base64 import b64decode

from elotutor.tutor.files import write_whole

ADDED, REPLACED = "30 Plazos & años.ipynb", "02-seven-out-of-nine.ipynb"
TITLE = "30 · Plazos <script>document.title = 'run'</script> & años"
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="  # noqa: E501
SET_UP = """from elotutor.course import Axis, Chart, Lesson

lesson = Lesson("plazos", language="es")"""
PICTURE = """days = [3, 15, 30]
with lesson.picture("Tres plazos.") as axes:
    axes.bar(["a", "b", "c"], days)"""
PANEL = """chart = Chart("Los días.", x=Axis("Semanas", 0, 10), y=Axis("Días de aviso", 0, 70))
lesson.panel(lambda weeks: chart.point(weeks, 7 * weeks), weeks=2)"""
QUESTION = """# lesson.question("withdrawn", text="?", answer="1")
lesson.question("el aviso", text="¿Cuántos días?", answer=str(days[1]))"""
PROSE = f"# {TITLE}\n\n![Sello](im%C3%A1genes/el%20sello.png) ![Pegada](attachment:image.png)"


def prose(text):
    pasted = {"attachments": {"image.png": {"image/png": PIXEL}}} if "attachment:" in text else {}
    return {"cell_type": "markdown", "metadata": {}, "source": text, **pasted}


def code(text):
    stale = {"output_type": "stream", "name": "stdout", "text": "PRIVATE and stale"}
    ran = {"execution_count": 7, "outputs": [stale]}
    return {"cell_type": "code", "metadata": {}, "source": text, **ran}


def save(path, *cells):
    metadata = {"kernelspec": {"name": "PRIVATE-env", "display_name": "mine"}}
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 2}
    write_whole(path, json.dumps(notebook).encode())


def write_course(folder):
    later = [PICTURE, PANEL, QUESTION, 'print("<b>", sum(days))', "days;"]
    save(folder / "es" / ADDED, code(SET_UP), prose(PROSE), *map(code, later))
    borrowing = 'from elotutor.course import Lesson\nlesson = Lesson("02", language="es")'
    save(
        folder / "es" / REPLACED,
        prose("# 02 · A nuestra manera"),
        code(borrowing),
        code("lesson.question(1)"),
    )
    write_whole(folder / "es/imágenes/el sello.png", b64decode(PIXEL))
    write_whole(folder / "rules/club.toml", b'format = 1\nname = "Club"\nbased_on = "fide-2025"\n')
    private = ["exam.toml", "es/key.png", "es/marks.csv", "rules/notes.txt", "draft.ipynb"]
    for name in [*private, f"es/._{ADDED}", f"es/.ipynb_checkpoints/{ADDED}"]:
        write_whole(folder / name, b"PRIVATE")
    return folder
