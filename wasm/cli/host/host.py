"""The process in which a learner's Python runs. call.ts starts it, and describes its channels."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import Any

import harness

FILE = Path(sys.argv[1])
STANDARD_LIBRARY = Path(os.__file__).parent


def is_learners(file: str) -> bool:
    """Says whether a source file, or a package's folder, belongs neither to a library nor to Vivarium."""
    path = Path(file)
    is_source = path.is_absolute() and path.suffix.lower() in (".py", "")
    is_library = {"site-packages", "dist-packages"} & set(path.parts) or STANDARD_LIBRARY in path.parents
    return is_source and not is_library and path.parent != Path(__file__).parent


def place_of(module: object) -> str:
    """A package without an __init__.py has only a folder."""
    return str(getattr(module, "__file__", None) or next(iter(getattr(module, "__path__", [])), ""))


def load() -> dict[str, Any]:
    for name in [name for name in set(sys.modules) - OUR_MODULES if is_learners(place_of(sys.modules[name]))]:
        del sys.modules[name]
    # The last run may have closed or wrapped these streams. Printing must work whatever the locale.
    sys.stdin = open(0, closefd=False)
    sys.stdout, sys.stderr = (open(fd, "w", encoding="utf-8", closefd=False) for fd in (1, 2))
    sys.argv = [str(FILE)]
    os.chdir(FIRST_FOLDER)
    return harness.namespace_of(FILE.read_bytes(), str(FILE))


# The learner's imports find their own files, even one called harness.py.
sys.path[0] = str(FILE.parent)
del sys.modules["harness"]
OUR_MODULES = set(sys.modules)
FIRST_FOLDER = os.getcwd()

with open(3, encoding="utf-8") as requests, open(4, "w", buffering=1) as reports:
    for request in requests:
        harness.run(load, is_learners, request, lambda report: reports.write(report + "\n"))
        reports.write("\n")
