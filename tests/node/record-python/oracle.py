"""Runs programs unrecorded, and writes down what `sys.settrace` sees. It shares nothing with the recorder.

Standard input has the jobs as JSON. Each is also recorded, in this one process, by the recorder's `main`.
"""

import ast
import collections
import contextlib
import inspect
import io
import json
import os
import runpy
import sys

FRAMELESS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "__annotate__")
UNSEEN = (ast.Try, ast.With, ast.Return, ast.FunctionDef, ast.ClassDef, ast.ExceptHandler)


def describe(value, is_fresh=False):
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, numpy.generic):
        return describe(value.item())
    if value is None or type(value) in (bool, int, str):
        return value
    if type(value) is float:
        return {"number": repr(value)}
    identity = None if is_fresh else str(id(value))
    if numpy and isinstance(value, numpy.ndarray):
        return {"shape": "list", "id": identity, "items": [describe(it, True) for it in value]}
    if isinstance(value, (list, tuple, collections.deque)):
        shape, items = "list", value
    elif isinstance(value, (set, frozenset)):
        shape, items = "set", value
    elif isinstance(value, dict):
        shape, items = "map", [it for pair in value.items() for it in pair]
    elif type(value).__module__ == "__main__" and not isinstance(value, BaseException):
        shape, items = "record", [it for pair in vars(value).items() for it in pair]
    else:
        return {"other": True}
    return {"shape": shape, "id": identity, "items": [describe(it) for it in items]}


class Tracer:
    def __init__(self, path, output):
        self.path, self.output, self.events, self.stack = path, output, [], []
        with open(path, encoding="utf-8") as file:
            nodes = list(ast.walk(ast.parse(file.read())))
        # A walk meets inner statements last, so each line is left with the innermost that covers it.
        statements = [node for node in nodes if isinstance(node, (ast.stmt, ast.ExceptHandler))]
        self.statements = {line: it for it in statements for line in range(it.lineno, it.end_lineno + 1)}
        for node in statements:
            self.statements.update((it.lineno, node) for it in getattr(node, "decorator_list", ()))
        targets = [node.target for node in nodes if isinstance(node, ast.comprehension)]
        self.fleeting = {it.id for target in targets for it in ast.walk(target) if isinstance(it, ast.Name)}
        # A tracer hears that a handler's last statement is done only once its name has been deleted.
        self.fleeting |= {node.name for node in nodes if isinstance(node, ast.ExceptHandler) and node.name}
        # Python 3.9 leaves a `with` before it tells a tracer that the last statement is done.
        self.unheard = [node.body[-1] for node in nodes if isinstance(node, ast.With)]

    def variables(self, values, optional):
        optional = [*self.fleeting, *optional]
        names = [name for name in values if name not in optional and not name.startswith(("__", "."))]
        return {"values": {name: describe(values[name]) for name in names}, "optional": optional}

    def note(self, kind, **more):
        frames = [entry["frame"] for entry in self.stack]
        stack = [
            {
                "function": frame.f_code.co_name,
                **self.variables({} if frame.f_locals is frame.f_globals else frame.f_locals, free),
            }
            for frame in frames
            for free in [frame.f_code.co_freevars]
        ]
        shared = self.variables(frames[0].f_globals, ())
        state = {"stack": stack, "globals": shared, "output": self.output.getvalue()}
        self.events.append({"kind": kind, **state, **more})

    def begin(self, frame, _event, _argument):
        code = frame.f_code
        is_class_body = not code.co_flags & inspect.CO_OPTIMIZED and code.co_name != "<module>"
        if code.co_filename != self.path or code.co_name in FRAMELESS or is_class_body:
            return None
        self.stack.append({"frame": frame, "statement": None, "is_failing": False, "at": len(self.events)})
        self.note("call")
        return self.follow

    def follow(self, frame, event, argument):
        entry = self.stack[-1]
        if event == "exception":
            if argument[0] is GeneratorExit:
                # A generator that is dropped is closed, and the format has no steps for that.
                del self.events[entry["at"] :]
                entry["is_dropped"] = True
            if argument[0] is not StopIteration:
                entry.update(statement=None, is_failing=True)
        elif event == "line" and frame.f_code.co_name != "<lambda>":
            before, now = entry["statement"], self.statements[frame.f_lineno]
            if before and before is not now and has_step(before) and before not in self.unheard:
                self.note("line", line=before.lineno)
            entry.update(statement=now, is_failing=False)
        elif event == "return":
            if "is_dropped" not in entry:
                self.note("return", **({} if entry["is_failing"] else {"value": describe(argument)}))
            self.stack.pop()
        return self.follow


def has_step(node):
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return not is_docstring and not isinstance(node, UNSEEN)


@contextlib.contextmanager
def streams(text):
    before, sys.stdin = sys.stdin, io.StringIO(text)
    with contextlib.redirect_stdout(io.StringIO()) as output, contextlib.redirect_stderr(io.StringIO()):
        yield output
    sys.stdin = before


def trace(path, text):
    with streams(text) as output:
        tracer = Tracer(path, output)
        sys.settrace(tracer.begin)
        try:
            runpy.run_path(path, run_name="__main__")
        finally:
            sys.settrace(None)
    return {"events": tracer.events, "output": output.getvalue()}


def main(folder):
    record = runpy.run_path(os.path.join(folder, "record.py"))["main"]
    for job in json.load(sys.stdin):
        stem = os.path.join(folder, os.path.basename(job["path"]))
        with streams(job["input"]) as output:
            code = record(["--output", f"{stem}.recording", job["path"]])
        seen = {**trace(job["path"], job["input"]), "recorded": {"code": code, "output": output.getvalue()}}
        with open(f"{stem}.json", "w", encoding="utf-8") as file:
            file.write(json.dumps(seen))


main(sys.argv[1])
