"""Gives the harness a learner's Python, in the page's sandbox. python.ts runs this file under Pyodide."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress

import harness


def call(source: str, file: str, request: str, report: Callable[[str], object]) -> None:
    # The last call may have closed or wrapped the streams. Each line leaves at once, as a loop may follow.
    sys.stdout = sys.stderr = output = open(1, "w", buffering=1, encoding="utf-8", closefd=False)
    sys.stdin = open(0, closefd=False)
    harness.run(lambda: harness.namespace_of(source, file), lambda name: name == file, request, report)
    with suppress(ValueError):
        output.flush()
