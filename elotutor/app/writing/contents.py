"""How JupyterLab reads and saves a lecturer's notebooks."""

from typing import Any

from elotutor.app.checking.running import drop_widgets
from elotutor.app.files_in_turn import FilesInTurn
from elotutor.app.writing.files import unlock


class LecturersFiles(FilesInTurn):
    """A lesson that was copied in by hand is as free to edit as any other."""

    async def get(self, *arguments: Any, **options: Any) -> Any:
        file = await super().get(*arguments, **options)
        if file["type"] == "notebook" and file["content"]:
            unlock(file["content"])
        return file

    async def save(self, model: Any, path: str = "") -> Any:
        if model.get("type") == "notebook" and model.get("content"):
            drop_widgets(model["content"])
        return await super().save(model, path)
