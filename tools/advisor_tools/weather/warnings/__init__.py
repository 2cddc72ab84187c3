"""Official warnings and tropical cyclones: one file a feed. docs/warnings.md says what each covers."""

from advisor_tools.weather.warnings.borrowed import Borrowed
from advisor_tools.weather.warnings.checking import Warnings, keyless_feeds
from advisor_tools.weather.warnings.nws import Nws

__all__ = ["Borrowed", "Nws", "Warnings", "keyless_feeds"]
