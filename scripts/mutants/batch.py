"""Runs the recorder on many programs in one process.

Each argument is a folder, with the recorder's arguments and the program's input.
"""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path

recorder = import_module("record")
for folder in map(Path, sys.argv[1:]):
    arguments = (folder / "arguments.txt").read_text(encoding="utf-8").splitlines()
    with open(folder / "input.txt") as given, open(folder / "output.txt", "w") as output:
        sys.stdin = given
        with redirect_stdout(output), redirect_stderr(io.StringIO()):
            recorder.main(arguments)
