"""The one place that speaks HTTP: bounded in time and size, with every failure given a cause."""

import json
import logging
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from time import monotonic
from typing import Any

from advisor_tools.threads import once
from advisor_tools.weather.source import Cause, SourceError

PRODUCT = "travel-weather-advisor"
MAX_BODY_BYTES = 8_000_000  # twenty full forecasts are under a fifth of this
RATE_LIMIT_REST_S = 60.0
_LONGEST_REST_S = 86_400
_KEY_IN_URL = re.compile(r"\b((?:api)?key=)[^&\s\"']+")


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]  # names in lower case
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode(errors="replace")

    def json(self) -> Any:
        """The body of a successful reply. Any other raises SourceError."""
        if self.status >= 300:
            raise self.error()
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise SourceError("garbled") from None

    def error(self) -> SourceError:
        """What the status means at any service."""
        asked = self.headers.get("retry-after", "")
        rest_s = min(int(asked), _LONGEST_REST_S) if re.fullmatch("[0-9]{1,9}", asked) else 0
        if self.status == 429:
            return SourceError("rate_limit", status=429, rest_s=rest_s or RATE_LIMIT_REST_S)
        cause: Cause = "down" if self.status >= 500 else "refused"
        return SourceError(cause, status=self.status, rest_s=rest_s)


@dataclass(frozen=True)
class Http:
    contact: str | None = None

    def get(
        self,
        url: str,
        params: Mapping[str, str],
        timeout_s: float,
        headers: Mapping[str, str] | None = None,
        max_bytes: int = MAX_BODY_BYTES,
    ) -> Reply:
        """The reply, whatever its status. Raises SourceError when none arrives whole and in time."""
        left = countdown(timeout_s)
        import requests
        import urllib3

        _keep_keys_out_of_logs()
        agent = _product() + (f" ({self.contact})" if self.contact else "")
        sent = {"User-Agent": agent, "Accept-Encoding": "gzip", **(headers or {})}
        # These errors quote the URL, key included, so none of them is chained.
        try:
            with requests.get(url, params, headers=sent, timeout=left(), stream=True) as response:
                body = bytearray()
                # read1 returns what has arrived, so a dripping reply cannot outlast the deadline.
                while left() and (chunk := response.raw.read1(65_536, decode_content=True)):
                    body += chunk
                    if len(body) > max_bytes:
                        raise SourceError("oversized")
                received = {name.lower(): value for name, value in response.headers.items()}
                return Reply(response.status_code, received, bytes(body))
        except (requests.Timeout, urllib3.exceptions.TimeoutError):
            raise SourceError("timeout") from None
        except requests.ConnectionError:
            raise SourceError("unreachable") from None
        except (OSError, ValueError, urllib3.exceptions.HTTPError):
            raise SourceError("garbled") from None


def countdown(seconds: float) -> Callable[[], float]:
    """A function that gives the seconds left, and raises SourceError once there are none."""
    deadline = monotonic() + seconds

    def left() -> float:
        if (remaining := deadline - monotonic()) <= 0:
            raise SourceError("timeout")
        return remaining

    return left


@once
def _product() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return f"{PRODUCT}/{version(PRODUCT)}"
    except PackageNotFoundError:
        return PRODUCT


@once
def _keep_keys_out_of_logs() -> None:
    """Two services take their key in the query, and urllib3 logs whole URLs."""

    def redact(record: logging.LogRecord) -> bool:
        message, found = _KEY_IN_URL.subn(r"\1***", record.getMessage())
        if found:
            record.msg, record.args = message, ()
        return True

    for name in ("urllib3.connection", "urllib3.connectionpool"):
        logging.getLogger(name).addFilter(redact)
