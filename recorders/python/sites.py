"""What is known of each function and statement before the program runs."""

from __future__ import annotations

# Where a name lives, as seen from the function that sets it.
LOCAL, GLOBAL, OUTER = range(3)


class Site:
    """A statement, or one outcome of the head of an `if` or a loop."""

    def __init__(self, line: int, test: bool | None = None) -> None:
        self.line = line
        self.names: list[tuple[str, int]] = []
        # Those that a comprehension or `:=` may have set by the time of a call.
        self.early: list[tuple[str, int]] = []
        self.is_import = False
        self.is_definition = False
        self.is_in_place = False
        # Most steps change nothing, so their text is made once.
        self.opening = f'["line",{line}'
        if test is not None:
            self.opening += ',["test",true]' if test else ',["test",false]'
        self.unchanged = self.opening + "]"


class Function:
    """A function, a lambda or a file's top level."""

    def __init__(self, name: str, file: int, line: int, parent: Function | None) -> None:
        self.name = name
        self.file = file
        self.line = line
        self.parent = parent
        # What goes before the names of its globals, which tells one file's from another's.
        self.prefix: str = parent.prefix if parent else ""
        self.parameters: list[str] = []
        self.is_method = False
        self.is_void = True
        self.places: dict[str, int] = {}
        # The variables that it shares with functions around it, each with its owner.
        self.captured: dict[str, Function] = {}
        self.sites_by_line: dict[int, Site] = {}
        self.start = Site(line)

    def declare(self, name: str) -> tuple[str, int]:
        return name, self.places.setdefault(name, LOCAL if self.parent else GLOBAL)

    def capture(self, name: str) -> None:
        owner = self.parent
        while owner and owner.places.get(name) != LOCAL:
            owner = owner.parent
        if owner:
            self.captured[name] = owner

    def site_at(self, line: int) -> Site:
        return self.sites_by_line.get(line, self.start)

    def as_json(self) -> dict[str, object]:
        members = {
            "parameters": self.parameters,
            "method": self.is_method,
            "void": self.is_void,
            "top": self.parent is None,
        }
        return {"name": self.name, "file": self.file, **{key: it for key, it in members.items() if it}}
