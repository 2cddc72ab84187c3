"""The `advisor` command."""

from collections.abc import Sequence

INTERRUPTED = 130  # as a shell reports SIGINT


def main(argv: Sequence[str] | None = None) -> int:
    # Imported here, so that --help is instant and an early Ctrl-C shows no traceback.
    try:
        from advisor.cli.arguments import parse

        options = parse(argv)
        from advisor.cli.program import run

        return run(options)
    except KeyboardInterrupt:
        return INTERRUPTED
