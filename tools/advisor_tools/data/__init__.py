"""The bundled files: read-only databases, and lists kept as text so that people can edit them."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from threading import Lock
from typing import Any
from urllib.parse import quote

FOLDER = Path(__file__).absolute().parent


def address(path: PurePath) -> str:
    """SQLite refuses a URI that names a host, so a Windows share goes into the path: file:////host/share."""
    slashed = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{slashed.removeprefix('/')}?mode=ro&immutable=1"


class Database:
    """Opened on first use, and safe to share between threads."""

    def __init__(self, name: str) -> None:
        self.path = FOLDER / name
        self._lock = Lock()
        self._connection: sqlite3.Connection | None = None

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            if self._connection is None:
                self._connection = sqlite3.connect(address(self.path), uri=True, check_same_thread=False)
            return self._connection.execute(sql, parameters).fetchall()


PLACES = Database("places.sqlite")
CLIMATE = Database("climate.sqlite")


def lines(name: str) -> Iterator[str]:
    """A list's lines, without blank ones and comments."""
    for line in (FOLDER / name).read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            yield line
