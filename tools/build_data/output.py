"""Writing a database so that a failed build leaves the old one in place."""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path


def write(path: Path, schema: str, tables: Mapping[str, Iterable[Sequence[object]]]) -> None:
    draft = path.with_suffix(".part")
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as database:
        database.executescript(schema)
        for table, content in tables.items():
            rows = list(content)
            database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
        database.commit()
        database.execute("VACUUM")
    draft.replace(path)
    print(f"{path.name}: {path.stat().st_size / 1e6:.1f} MB")
