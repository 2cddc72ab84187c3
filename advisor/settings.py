"""Settings, read from a mapping of environment variables."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from advisor_tools.notes import Language
from advisor_tools.units import Units

Reader = Literal["model", "rules"]
Strategy = Literal["auto", "react", "tools", "plan"]
CHOICES = {"units": get_args(Units), "language": get_args(Language), "reader": get_args(Reader)}


@dataclass(frozen=True)
class Settings:
    home: str | None = None
    units: Units = "metric"
    language: Language | None = None  # None follows the question
    model: str | None = None
    base_url: str | None = field(default=None, repr=False)
    api_key: str | None = field(default=None, repr=False)
    reader: Reader = "model"  # who has the last word on places and dates

    @classmethod
    def from_env(cls, env: Mapping[str, str]) -> "Settings":
        """Raises ValueError, with the cure, for a value that cannot be used."""

        def text(name: str) -> str | None:
            return env.get(name, "").strip() or None

        def choice(name: str, setting: str) -> Any:
            return (value := text(name)) and _chosen(name, value, setting)

        return cls(
            home=text("ADVISOR_HOME"),
            units=choice("ADVISOR_UNITS", "units") or "metric",
            language=choice("ADVISOR_LANG", "language"),
            model=text("ADVISOR_MODEL"),
            base_url=text("OPENAI_BASE_URL"),
            api_key=text("OPENAI_API_KEY"),
            reader=choice("ADVISOR_READER", "reader") or "model",
        )

    def overridden(self, **given: object) -> "Settings":
        """With those of the settings that are given. Raises ValueError as `from_env` does."""
        return replace(self, **{name: _chosen(name, value, name) for name, value in given.items() if value})

    @property
    def has_model(self) -> bool:
        return bool(self.model or self.base_url or self.api_key)


def _chosen(name: str, value: object, setting: str) -> Any:
    allowed = CHOICES.get(setting, ())
    if isinstance(value, str) and (not allowed or value.lower() in allowed):
        return value.lower() if allowed else value
    raise ValueError(f"{name} is {value!r}; set it to {' or '.join(allowed) or 'a place name'}.")
