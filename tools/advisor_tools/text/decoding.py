"""Bytes to text."""

import re

ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("gb18030", "cp1252"),
)


def decode(data: bytes) -> str | None:
    """The text, with no byte order mark and with \\n ending each line. None if the bytes are no text."""
    import chardet  # slow to import, and most runs read no file

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS, no_match_encoding=None)
    if found["encoding"] is None:
        return None
    # Joined files carry a mark in the middle, and DOS tools end a file with Ctrl-Z.
    text = data.decode(found["encoding"]).replace("\ufeff", "").removesuffix("\x1a")
    return None if "\0" in text else re.sub(r"\r\n?", "\n", text)
