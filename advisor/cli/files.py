"""Reading and writing the user's files, with failures put in words."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager
from errno import EACCES, EEXIST
from io import BufferedReader
from pathlib import Path

from advisor.cli.words import CommandError, message
from advisor_tools.text.decoding import decode

MAX_MEGABYTES = 2
LOCK_WAIT_S = 5


def read_text(path: Path) -> str:
    """The file's text, or "" if there is no such file."""
    try:
        if not path.is_file():
            return ""
        if path.stat().st_size > MAX_MEGABYTES * 2**20:
            raise CommandError(message("too_large", path=path, limit=MAX_MEGABYTES))
        return _text(path.read_bytes(), path)
    except OSError as error:
        raise CommandError(message("cannot_read", path=path, cause=error.strerror)) from error


def read_lines(stream: BufferedReader) -> Iterator[str]:
    """The lines that are not blank. A pipe's come as they arrive, since its writer may await each answer."""
    # UTF-16 cannot be cut at a newline byte.
    whole = stream.seekable() or b"\0" in stream.peek() or stream.peek().startswith(codecs.BOM_UTF16_LE)
    for chunk in [stream.read()] if whole else stream:
        yield from filter(None, map(str.strip, _text(chunk, "stdin").split("\n")))


def _text(data: bytes, source: object) -> str:
    if (text := decode(data)) is None:
        raise CommandError(message("not_text", path=source))
    return text


def write_text(path: Path, text: str, *, replace: bool) -> None:
    """Write all of the text or none of it, even if killed. Without `replace`, a file there is an error."""
    with _writing(path):
        target = path.resolve()
        draft = target.with_name(f".advisor-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                if replace and target.exists():
                    draft.chmod(_writable_mode(target))
                file.write(text.encode("utf-8", "replace"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target) if replace else _create(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def _writable_mode(path: Path) -> int:
    """A rename would replace even a read-only file."""
    mode = path.stat().st_mode
    if not (mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(EACCES, os.strerror(EACCES))
    return mode


def _create(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)  # unlike a rename, this never takes another writer's name
    except OSError:
        if path.exists():
            raise FileExistsError(EEXIST) from None
        draft.replace(path)  # FAT and some shares have no links


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other processes from changing the file between a read and a write. Makes its folder."""
    from filelock import FileLock, Timeout

    with _writing(path):
        try:
            with FileLock(f"{path}.lock", timeout=LOCK_WAIT_S):
                yield
        except Timeout as error:
            raise CommandError(message("file_busy", path=path)) from error


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except FileExistsError as error:
        raise CommandError(message("file_exists", path=path)) from error
    except OSError as error:
        raise CommandError(message("cannot_write", path=path, cause=error.strerror)) from error
