"""The settings that /set keeps in the user's config folder."""

import json
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from advisor.cli.files import locked, read_text, write_text
from advisor.cli.words import CommandError, message
from advisor.settings import CHOICES

FORMAT = 1
VARIABLES = {"home": "ADVISOR_HOME", "units": "ADVISOR_UNITS", "language": "ADVISOR_LANG"}


def location() -> Path:
    return user_config_path("travel-weather-advisor", appauthor=False) / "settings.json"


def allows(name: str, value: object) -> bool:
    return isinstance(value, str) and (name not in CHOICES or value in CHOICES[name])


def load() -> dict[str, str]:
    """The saved settings, under the names of their environment variables."""
    stored = _read(location())
    return {variable: stored[name] for name, variable in VARIABLES.items() if stored.get(name)}


def store(name: str, value: str | None) -> None:
    """Change or remove one setting. Other keys are kept, and an unreadable file is not touched."""
    path = location()
    with locked(path):
        stored = {"format": FORMAT, **_read(path), name: value}
        if value is None:
            del stored[name]
        write_text(path, json.dumps(stored, ensure_ascii=False, indent=2) + "\n", replace=True)


def _read(path: Path) -> dict[str, Any]:
    def corrupt(cause: object) -> CommandError:
        return CommandError(message("settings_corrupt", path=path, cause=cause))

    try:
        stored = json.loads(read_text(path).strip() or "{}")
    except (ValueError, RecursionError) as error:
        raise corrupt(error) from error
    if not isinstance(stored, dict):
        raise corrupt("not a JSON object")
    version = stored.get("format", FORMAT)
    if not isinstance(version, int):
        raise corrupt(f"format = {version!r}")
    if version > FORMAT:
        raise CommandError(message("settings_newer", path=path))
    for name in VARIABLES:
        if stored.get(name) is not None and not allows(name, stored[name]):
            raise corrupt(f"{name} = {stored[name]!r}")
    return stored
