"""Gives the program the interpreter as `python3 PROGRAM` would, and has its own modules recorded."""

from __future__ import annotations

import builtins
import linecache
import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from .session import Session
from .sources import Source
from .streams import replace_attribute


class RecordingLoader(SourceFileLoader):
    def __init__(self, session: Session, source: Source) -> None:
        super().__init__(source.module, source.path)
        self.session = session
        self.source = source

    def get_code(self, fullname: str) -> CodeType:
        module = sys.modules.get(fullname)
        if module:
            self.session.steps.variables.holders[id(module)] = f"{fullname}.", vars(module), module
        return self.session.compile(self.source)


class SiblingFinder:
    def __init__(self, session: Session) -> None:
        self.session = session
        # One that cannot be parsed is left to Python, for its error.
        self.siblings = {source.module: source for source in session.sources[1:] if source.tree}

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        source = self.siblings.get(name)
        spec = PathFinder.find_spec(name, path, target) if source else None
        if not (source and spec and spec.origin and os.path.samefile(spec.origin, source.path)):
            return None
        spec.loader = RecordingLoader(self.session, source)
        return spec


def forget_modules(folder: str, before: dict[str, ModuleType]) -> None:
    """Drops those from the program's folder. Libraries stay, as some cannot be loaded twice."""
    for name, module in list(sys.modules.items()):
        members = vars(module) if type(module) is ModuleType else {}
        places = [members.get("__file__"), *members.get("__path__", ())]
        stem = os.path.join(folder, name.partition(".")[0])
        is_from_folder = any(isinstance(place, str) and place.startswith(stem) for place in places)
        if is_from_folder and name not in before:
            del sys.modules[name]
    sys.modules.update(before)
    sys.path_importer_cache.pop(folder, None)
    linecache.clearcache()


def become_program(session: Session, folder: str, argv: list[str], undo: ExitStack) -> ModuleType:
    """Gives the module for the main file to run in."""
    undo.callback(forget_modules, folder, dict(sys.modules))
    undo.callback(os.chdir, os.getcwd())
    for name in ("stdin", "stdout", "stderr", "excepthook"):
        undo.callback(setattr, sys, name, getattr(sys, name))
    is_script = bool(sys.path) and globals()["__name__"] == "__main__"
    replace_attribute(undo, sys, "path", [folder, *sys.path[is_script:]])
    replace_attribute(undo, sys, "argv", argv)
    replace_attribute(undo, sys, "meta_path", [SiblingFinder(session), *sys.meta_path])
    sys.path_importer_cache.pop(folder, None)
    # A module that only the recorder has imported must not hide the user's of the same name.
    for source in session.sources[1:]:
        sys.modules.pop(source.module, None)
    path = session.sources[0].path
    main = sys.modules["__main__"] = ModuleType("__main__")
    loader = SourceFileLoader("__main__", path)
    vars(main).update(__file__=path, __cached__=None, __loader__=loader, __builtins__=builtins)
    if sys.version_info < (3, 14):
        main.__annotations__ = {}
    return main
