"""Puts a recording in a player, as a notebook's output."""

from __future__ import annotations

import os
import re
from base64 import b64encode

# The pack comes first, so that the player does not go looking for it.
PLAYER_SCRIPTS = ("backtrack-programs.js", "backtrack-player.js")
ENDS_A_SCRIPT = re.compile("<(?=/script|!--)", re.IGNORECASE)


def player_folder() -> str | None:
    homes = (os.path.dirname(os.path.abspath(__file__)), os.getcwd())
    for folder in (os.path.join(home, inner) for home in homes for inner in ("", "player")):
        if all(os.path.isfile(os.path.join(folder, name)) for name in PLAYER_SCRIPTS):
            return folder
    return None


def inline_script(path: str) -> str:
    """A kernel does not know the address at which its files are served, if they are."""
    with open(path, encoding="utf-8") as file:
        return "<script>" + ENDS_A_SCRIPT.sub(r"\\x3c", file.read()) + "</script>"


class Recording:
    """A notebook shows it as a player. `result` is what the call returned, and `data` is a recording file."""

    def __init__(self, data: bytes, steps: int, result: object) -> None:
        self.data = data
        self.steps = steps
        self.result = result

    def __repr__(self) -> str:
        return f"<recording of {self.steps:,} steps>"

    def _repr_html_(self) -> str:
        address = f"data:application/gzip;base64,{b64encode(self.data).decode()}"
        folder = player_folder()
        if folder:
            scripts = "".join(inline_script(os.path.join(folder, name)) for name in PLAYER_SCRIPTS)
            notice = "To see the player, run this cell again, or trust the notebook."
        else:
            scripts = ""
            notice = (
                f"To see the player here, copy {' and '.join(PLAYER_SCRIPTS)} beside record.py, and run this "
                f'cell again. Or <a download="notebook.recording" href="{address}">save the recording</a>, '
                "and drop it on the player's page."
            )
        # JupyterLab would otherwise take the player's keys as commands to the notebook.
        element = f'<backtrack-player mode="program" src="{address}" data-lm-suppress-shortcuts="true">'
        return f"{scripts}{element}{notice}</backtrack-player>"
