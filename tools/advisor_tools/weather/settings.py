"""The weather settings, read from a mapping of environment variables."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

SOURCE_NAMES = ("open-meteo", "weatherapi", "met-norway")
WAIT_S = 9.0  # leaves a second of a question's ten for everything else
_YES, _NO = ("1", "true", "yes", "on"), ("0", "false", "no", "off")


@dataclass(frozen=True)
class WeatherSettings:
    offline: bool
    order: tuple[str, ...]
    wait_s: float
    cache_dir: Path | None  # None: the user's cache folder
    contact: str | None
    open_meteo_url: str | None = field(repr=False)  # None: the public hosts
    met_norway_url: str = field(repr=False)
    weatherapi_url: str = field(repr=False)
    nws_url: str | None = field(repr=False)  # None: turned off
    warnings_url: str | None = field(repr=False)  # None: each feed's public host
    warnings_off: bool
    open_meteo_key: str | None = field(repr=False)
    weatherapi_key: str | None = field(repr=False)

    @classmethod
    def from_env(cls, env: Mapping[str, str]) -> "WeatherSettings":
        """Raises ValueError, with the cure, for a value that cannot be used."""

        def text(name: str) -> str | None:
            return env.get(name, "").strip() or None

        def origin(name: str) -> str | None:
            return _origin(name, value) if (value := text(name)) else None

        folder = text("ADVISOR_CACHE_DIR")
        nws_is_off, warnings_off = (
            (text(f"ADVISOR_{name}_URL") or "").lower() in _NO for name in ("NWS", "WARNINGS")
        )
        return cls(
            offline=_offline(text("ADVISOR_OFFLINE") or "0"),
            order=_order(text("ADVISOR_SOURCES"), has_key=bool(text("WEATHER_API_KEY"))),
            wait_s=_seconds(text("ADVISOR_WEATHER_TIMEOUT") or str(WAIT_S)),
            cache_dir=_folder(folder) if folder else None,
            contact=_contact(text("ADVISOR_CONTACT")),
            open_meteo_url=origin("ADVISOR_OPEN_METEO_URL"),
            met_norway_url=origin("ADVISOR_MET_NO_URL") or "https://api.met.no",
            weatherapi_url=origin("ADVISOR_WEATHERAPI_URL") or "https://api.weatherapi.com",
            nws_url=None if nws_is_off else origin("ADVISOR_NWS_URL") or "https://api.weather.gov",
            warnings_url=None if warnings_off else origin("ADVISOR_WARNINGS_URL"),
            warnings_off=warnings_off,
            open_meteo_key=text("ADVISOR_OPEN_METEO_KEY"),
            weatherapi_key=text("WEATHER_API_KEY"),
        )


def _offline(value: str) -> bool:
    if value.lower() not in _YES + _NO:
        raise ValueError(f"ADVISOR_OFFLINE is {value!r}; set it to 1 or 0.")
    return value.lower() in _YES


def _origin(name: str, value: str) -> str:
    try:
        parts = urlsplit(value)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or re.search(r"[\s?#]", value):
        # The value is not repeated: it may hold a password.
        raise ValueError(f"{name} is not a web address; set it to one such as http://localhost:8080.")
    return value.rstrip("/").removesuffix("/v1")


def _order(value: str | None, has_key: bool) -> tuple[str, ...]:
    if value is None:
        return tuple(name for name in SOURCE_NAMES if has_key or name != "weatherapi")
    spellings = {name.replace("-", ""): name for name in SOURCE_NAMES}
    spellings |= {"metno": "met-norway", "weatherapicom": "weatherapi"}
    words = [re.sub(r"[\W_]", "", word) for word in value.lower().split(",") if word.strip()]
    if not words or not spellings.keys() >= set(words):
        raise ValueError(f"ADVISOR_SOURCES is {value!r}; list any of {', '.join(SOURCE_NAMES)}, with commas.")
    order = tuple(dict.fromkeys(spellings[word] for word in words))
    if "weatherapi" in order and not has_key:
        raise ValueError("ADVISOR_SOURCES lists weatherapi; set WEATHER_API_KEY or take it off the list.")
    return order


def _seconds(value: str) -> float:
    try:
        seconds = float(value)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 600:
        raise ValueError(f"ADVISOR_WEATHER_TIMEOUT is {value!r}; set it to seconds, above 0 and up to 600.")
    return seconds


def _folder(value: str) -> Path:
    try:
        return Path(value).expanduser().absolute()
    except RuntimeError:
        raise ValueError(f"ADVISOR_CACHE_DIR is {value!r}, whose ~ is unknown; give a full path.") from None


def _contact(value: str | None) -> str | None:
    if value and not (value.isascii() and value.isprintable()):
        raise ValueError("ADVISOR_CONTACT goes into a header; set it to an email or web address in ASCII.")
    return value
