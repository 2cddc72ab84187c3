import pytest

from advisor_tools.text.decoding import decode

CHINESE, WESTERN = "日期,城市\r\n7月18日,昆明\r\n", "Date,City\r18 July,Málaga – café\r"
WIDE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [*((t, e) for t in (CHINESE, WESTERN) for e in WIDE), (CHINESE, "gbk"), (WESTERN, "cp1252")],
)
def test_text_comes_back_with_plain_line_ends(text, encoding):
    assert decode(text.encode(encoding)) == "\n".join(text.splitlines()) + "\n"


def test_no_bytes_are_no_words():
    assert decode(b"") == ""


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n" + bytes(range(256)), b"ADVISOR_HOME=Lima\n\0\nADVISOR_UNITS=metric\n"]
)
def test_other_bytes_are_never_garbled_text(data):
    assert decode(data) is None
