"""The `advisor` command."""

import atexit
import gc
from collections.abc import Sequence

INTERRUPTED = 130  # as a shell reports SIGINT


def main(argv: Sequence[str] | None = None) -> int:
    # Imported here, so that --help is instant and an early Ctrl-C shows no traceback.
    try:
        from advisor.cli.arguments import parse

        options = parse(argv)
        if argv is None and options.question:
            # A process that answers once leaves little garbage, and looking for it is slow.
            gc.disable()
            atexit.register(gc.freeze)
        from advisor.cli.program import run

        return run(options)
    except KeyboardInterrupt:
        return INTERRUPTED
