"""What a lesson's notebook defines, so that its own functions can be tested."""

import ast
import json
from types import SimpleNamespace

from tests.support import ROOT


def defined_in(number, language="en"):
    """Runs all but the pictures and what a cell only shows. It leaves that language spoken."""
    (path,) = (ROOT / "notebooks" / language).glob(f"{number}-*.ipynb")
    names = {"__name__": "__main__"}
    for cell in json.loads(path.read_bytes())["cells"]:
        if cell["cell_type"] == "code" and "picture" not in cell["metadata"].get("tags", ()):
            statements = ast.parse("".join(cell["source"])).body
            kept = [one for one in statements if not isinstance(one, ast.Expr)]
            exec(compile(ast.Module(kept, []), path.name, "exec"), names)
    return SimpleNamespace(**names)
