"""0.1.0's name for `advisor.render`."""

from advisor import render

__path__ = render.__path__
