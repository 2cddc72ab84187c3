"""Reading and writing the user's files, with failures put in words."""

import os
from pathlib import Path

from advisor.cli.decoding import NotTextError, decode
from advisor.cli.words import CommandError, message


def read_text(path: Path) -> str:
    """The file's text, or "" if there is no such file."""
    try:
        return decode(path.read_bytes()) if path.is_file() else ""
    except NotTextError as error:
        raise CommandError(message("not_text", path=path)) from error
    except OSError as error:
        raise CommandError(message("cannot_read", path=path, cause=error.strerror)) from error


def write_text(path: Path, text: str, *, replace: bool) -> None:
    """Write all of the text or none of it. Without `replace`, a file already there is an error."""
    data = text.encode("utf-8", "replace")
    try:
        if replace:
            _replace(path.resolve(), data)
        else:
            _create(path, data)
    except FileExistsError as error:
        raise CommandError(message("file_exists", path=path)) from error
    except OSError as error:
        raise CommandError(message("cannot_write", path=path, cause=error.strerror)) from error


def _create(path: Path, data: bytes) -> None:
    path.touch(exist_ok=False)  # claims the name, so that no other writer's file is lost
    try:
        _replace(path, data)
    except BaseException:
        path.unlink()
        raise


def _replace(path: Path, data: bytes) -> None:
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".advisor-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
