"""Settings, read from a mapping of environment variables."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from advisor_tools.notes import Language
from advisor_tools.units import Units


@dataclass(frozen=True)
class Settings:
    home: str | None = None
    units: Units = "metric"
    language: Language | None = None  # None follows the question
    model: str | None = None
    base_url: str | None = field(default=None, repr=False)
    api_key: str | None = field(default=None, repr=False)

    @classmethod
    def from_env(cls, env: Mapping[str, str]) -> "Settings":
        """Raises ValueError, with the cure, for a value that cannot be used."""

        def text(name: str) -> str | None:
            return env.get(name, "").strip() or None

        def choice(name: str, kind: Any) -> Any:
            value = text(name)
            if value and value.lower() not in get_args(kind):
                raise ValueError(f"{name} is {value!r}; set it to {' or '.join(get_args(kind))}.")
            return value and value.lower()

        return cls(
            home=text("ADVISOR_HOME"),
            units=choice("ADVISOR_UNITS", Units) or "metric",
            language=choice("ADVISOR_LANG", Language),
            model=text("ADVISOR_MODEL"),
            base_url=text("OPENAI_BASE_URL"),
            api_key=text("OPENAI_API_KEY"),
        )

    @property
    def has_model(self) -> bool:
        return bool(self.model or self.base_url or self.api_key)
