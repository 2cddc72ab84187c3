"""The labelled cases, which are kept outside the repository."""

import json
import os
import sys
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def load(name: str) -> list[Row]:
    folder, file = Path(os.environ.get("ADVISOR_CASES_DIR", "")), f"{name}.jsonl"
    path = next((path for path in (folder / file, folder / "cases" / file) if path.is_file()), None)
    if path is None:
        sys.exit(f"Set ADVISOR_CASES_DIR to the folder that holds {file}.")
    return read(path)


def read(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
