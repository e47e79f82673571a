"""Records one call of a function that is defined in a notebook."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import ExitStack
from io import BytesIO
from types import GeneratorType
from typing import Any

from .cells import Reach, cells_of, declare_globals, innermost_function, swap_code
from .embedding import Recording
from .errors import describe_error, hide_own_frames, is_plain
from .program import Run, tell
from .session import Session
from .values import label_of

LONGEST_ARGUMENT = 60


def call_text(callee: object, arguments: tuple[object, ...], keywords: dict[str, object]) -> str:
    def brief(value: object) -> str:
        text = repr(value) if is_plain(value) else label_of(value)
        return text if len(text) <= LONGEST_ARGUMENT else "..."

    given = [*map(brief, arguments), *(f"{name}={brief(value)}" for name, value in keywords.items())]
    return f"{getattr(callee, '__name__', label_of(callee))}({', '.join(given)})"


class NotebookRun(Run):
    def execute(self, namespace: dict[str, Any]) -> None:
        try:
            self.result = self.evaluate("function(*arguments, **keywords)", namespace)
            # A generator has no steps until it is asked for its values.
            if type(self.result) is GeneratorType:
                self.result = self.evaluate("[*generator]", {"generator": self.result})
        except BaseException as error:
            self.error = error
            hide_own_frames(error, sys.maxsize)


def show(function: Callable[..., object], /, *arguments: object, **keywords: object) -> Recording:
    """Records `function(*arguments, **keywords)`. As the last line of a cell, it shows the player below."""
    if not callable(function):
        raise TypeError("show needs a function and then its arguments: show(solve, 4), not show(solve(4))")
    callee = innermost_function(function)
    modules = {"__main__", getattr(callee, "__module__", None) or "__main__"}
    reach = Reach([callee, function, arguments, keywords], modules)
    call, cells = call_text(callee, arguments, keywords), cells_of(reach.functions)
    if not cells:
        raise ValueError(f"cannot find the source of {call}. Define it in a cell that has no %% line")
    file = BytesIO()
    session = Session(file, cells, call)
    run = NotebookRun(session, call)
    with ExitStack() as undo:
        swap_code(session, reach.functions, undo)
        declare_globals(session, reach.globals)
        run.record({"function": function, "arguments": arguments, "keywords": keywords})
    if run.error is not None and not session.steps.count and not session.is_cut:
        # The call did not begin, as when its arguments do not fit, and so there is nothing to play.
        raise run.error
    if run.end == "error":
        tell(f"{call} raised {describe_error(run.error)}")
    run.report_gaps()
    return Recording(file.getvalue(), session.steps.count, run.result)
