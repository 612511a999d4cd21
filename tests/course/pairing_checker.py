"""FIDE's checker, asked to pair a round of an event in which nobody has played yet."""

import json
import sys
from unittest.mock import patch

from gacrux.pairingchecker import pairingchecker

from tests.events import trf


def paired(folder, players, header, *options):
    """Its [White, Black] pairs in board order, with 0 for the opponent of a bye."""
    lines = [
        (number, "m", "", f"Player {number}", 2500 - number, "ESP", "", "0.0", [])
        for number in range(1, players + 1)
    ]
    given, answer = folder / "event.trf", folder / "pairs.json"
    given.write_text(trf(lines, f"012 Invented\n{header}"), encoding="utf-8")
    answer.unlink(missing_ok=True)
    command = ["pairingchecker", "-i", given, "-o", answer, "-p", *options]
    with patch.object(sys, "argv", [*map(str, command)]):
        pairingchecker().common_main()
    return [*map(tuple, json.loads(answer.read_bytes())["pairingResult"]["pairs"])]
