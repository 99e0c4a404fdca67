"""Calls a learner's Python function, under CPython or Pyodide. protocol.ts describes the messages."""

from __future__ import annotations

import inspect
import json
import math
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from types import ModuleType
from typing import Any

# A board is at most a list of layers, of rows, of cells. Stopping there also ends a list that holds itself.
DEEPEST = 3
CAUSES = {
    IndentationError: "indentation",
    SyntaxError: "syntax",
    NameError: "name",
    IndexError: "index",
    ImportError: "import",
    SystemExit: "exit",
    EOFError: "input",
}


def namespace_of(source: str | bytes, file: str) -> dict[str, Any]:
    """Runs a learner's source as a new module, which is not __main__."""
    module = sys.modules["__learner__"] = ModuleType("__learner__")
    module.__file__ = file
    exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    return vars(module)


def board_of(shape: str, start: list[Any]) -> object:
    if shape == "set":
        return {tuple(cell) for cell in start}
    if shape == "dict":
        return {tuple(cell[:-1]): cell[-1] for cell in start}
    return start


def copy_of(value: Any, depth: int = DEEPEST) -> object:
    # NumPy's arrays and numbers turn themselves into Python's own.
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if depth and isinstance(value, Sequence) and not isinstance(value, str):
        return [copy_of(item, depth - 1) for item in value]
    text = reprlib.repr(value)
    if depth and isinstance(value, Set):
        return {"kind": "set", "items": copy_of(list(value), depth), "text": text}
    if depth and isinstance(value, Mapping):
        return {"kind": "dict", "items": [copy_of(item, depth) for item in value.items()], "text": text}
    if inspect.isawaitable(value):
        return {"kind": "promise", "text": text}
    return {"kind": "generator" if isinstance(value, Iterator) else "other", "text": text}


def thrown_of(error: BaseException, is_learners: Callable[[str], bool]) -> dict[str, object]:
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    detail = str(error)
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno or 0))
        detail = error.msg
    places = [{"file": file, "line": line} for file, line in frames if line and is_learners(file)]
    cause = next((cause for kind, cause in CAUSES.items() if isinstance(error, kind)), "error")
    if cause == "error" and "'NoneType'" in detail:
        cause = "none"
    text = type(error).__name__ + (f": {detail}" if detail else "")
    return {"kind": "thrown", "cause": cause, "text": text, **({"place": places[-1]} if places else {})}


def run(
    load: Callable[[], dict[str, Any]],
    is_learners: Callable[[str], bool],
    request_json: str,
    report_json: Callable[[str], object],
) -> None:
    """`load` runs the learner's file afresh. `is_learners` says whether a file in a traceback is theirs."""

    def report(**fields: object) -> None:
        report_json(json.dumps(fields))

    request = json.loads(request_json)
    try:
        namespace = load()
        function = next((namespace[name] for name in request["names"] if callable(namespace.get(name))), None)
        if function is None:
            functions = [
                name for name, value in namespace.items() if inspect.isfunction(inspect.unwrap(value))
            ]
            report(kind="missing", functions=functions)
            return
        report(kind="loaded")
        board = board_of(request["shape"], request["start"])
        for _ in range(request["generations"]):
            # The function gets its own result, and not a copy, so that a buffer that it reuses shows.
            result = function(board)
            board = board if result is None else result
            report(kind="generation", value=copy_of(board), returnsNothing=result is None)
    except BaseException as error:
        report(**thrown_of(error, is_learners))
