"""Runs the cells on standard input as a notebook's kernel does, and prints the last one's value as HTML."""

import json
import linecache
import os
import sys
import types

sys.path.insert(0, os.getcwd())
notebook = sys.modules["__main__"] = types.ModuleType("__main__")
*cells, last = json.load(sys.stdin)
for number, text in enumerate([*cells, f"_ = {last}"]):
    name = f"<cell {number}>"
    linecache.cache[name] = len(text), None, text.splitlines(keepends=True), name
    exec(compile(text, name, "exec"), vars(notebook))
print(notebook._._repr_html_(), end="")
