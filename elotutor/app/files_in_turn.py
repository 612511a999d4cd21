"""How JupyterLab reads and saves files: never both at once.

Left to itself, it takes a notebook that is being saved for damaged, and puts the older one back.
"""

import asyncio
from contextlib import nullcontext
from functools import cached_property
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager


class FilesInTurn(AsyncLargeFileManager):
    @cached_property
    def _turn(self) -> asyncio.Lock:
        return asyncio.Lock()

    async def get(self, path: str, content: bool = True, *arguments: Any, **options: Any) -> Any:
        """A save itself asks for the file's date, so that alone does not wait."""
        async with self._turn if content else nullcontext():
            return await super().get(path, content, *arguments, **options)  # type: ignore[no-untyped-call]

    async def save(self, model: Any, path: str = "") -> Any:
        async with self._turn:
            return await super().save(model, path)  # type: ignore[no-untyped-call]
