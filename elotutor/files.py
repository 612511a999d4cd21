"""Writing a file so that nothing is lost."""

from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Write beside the file and swap, so that an interruption leaves the old one whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    partial.write_bytes(content)
    partial.replace(path)
