"""Pyodide for a site with no network. A real site takes it from Pyodide's own host."""

import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_PLUGIN_ID, PYODIDE_VERSION

CACHE = Path(__file__).parent.parent / "build" / f"pyodide-{PYODIDE_VERSION}"


def _needed(packages: dict[str, Any], names: list[str]) -> Iterator[str]:
    for name in (name.lower().replace("_", "-") for name in names):
        yield name
        yield from _needed(packages, packages[name]["depends"])


def _fetch(folder: Path) -> None:
    """npm has the runtime without wheels. PyPI has those that the kernel starts with."""
    pack = [shutil.which("npm") or "npm", "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"]
    with tarfile.open(folder / subprocess.check_output(pack, cwd=folder, text=True).strip()) as tar:
        tar.extractall(folder, filter="data")
    runtime = folder / "package"
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes())
    kept = {
        n: lock["packages"][n] for n in _needed(lock["packages"], ["micropip", "ipython", "jedi"])
    }
    download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "-d", str(runtime)]
    any_python = ["--only-binary", ":all:", "--ignore-requires-python"]
    wanted = [f"{name}=={entry['version']}" for name, entry in kept.items()]
    subprocess.run([*download, *any_python, *wanted], check=True)
    for wheel in runtime.glob("*.whl"):
        entry = kept[wheel.name.split("-")[0].lower().replace("_", "-")]
        entry |= {"file_name": wheel.name, "sha256": sha256(wheel.read_bytes()).hexdigest()}
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": kept}))
    runtime.rename(CACHE)


def expose_app(live: Path) -> None:
    """Give a test's scripts `jupyterapp`."""
    settings = json.loads((live / "jupyter-lite.json").read_bytes())
    settings["jupyter-config-data"]["exposeAppInBrowser"] = True
    (live / "jupyter-lite.json").write_text(json.dumps(settings))


def add_pyodide(live: Path) -> None:
    if not CACHE.exists():
        CACHE.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=CACHE.parent) as scratch:
            _fetch(Path(scratch))
    shutil.copytree(CACHE, live / "static" / "pyodide")
    settings = json.loads((live / "jupyter-lite.json").read_bytes())
    kernel = settings["jupyter-config-data"]["litePluginSettings"][PYODIDE_KERNEL_PLUGIN_ID]
    kernel |= {"pyodideUrl": "./static/pyodide/pyodide.mjs", "disablePyPIFallback": True}
    (live / "jupyter-lite.json").write_text(json.dumps(settings))
    expose_app(live)
