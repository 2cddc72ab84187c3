"""Official warnings and tropical cyclones: one file a feed. docs/warnings.md says what each covers."""

from advisor_tools.weather.warnings.borrowed import Borrowed
from advisor_tools.weather.warnings.checking import Warnings, keyless_feeds, nws_feed

__all__ = ["Borrowed", "Warnings", "keyless_feeds", "nws_feed"]
