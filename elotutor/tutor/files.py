"""Writing a file so that nothing is lost."""

from pathlib import Path
from tempfile import TemporaryDirectory


def write_whole(path: Path, content: bytes) -> None:
    """Write beside the file and swap, so that an interruption leaves the old one whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # A temporary file could be read only by its owner. One in a temporary folder is ordinary.
    with TemporaryDirectory(prefix=".", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(content)
        draft.replace(path)
