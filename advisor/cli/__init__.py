"""The `advisor` command."""

from advisor.cli.program import main

__all__ = ["main"]
