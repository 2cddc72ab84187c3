"""Text to atoms: words, runs of digits, clock times and single other characters."""

import re
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

# Each pair is a character and what it folds to.
_PAIRS = (
    "後后 週周 禮礼 這这 個个 號号 點点 來来 節节 國国 慶庆 聖圣 誕诞 曆历 歷历 農农 臘腊 兩两 從从 現现 "
    "時时 間间 鐘钟 過过 幾几 會会 兒儿 當当 陽阳 親亲 萬万 婦妇 師师 樹树 復复 長长 連连 黃黄 們们 內内 "
    "鍾钟 氣气 閏闰 開开 為为 與与 裡里 裏里 頭头 餘余 驚惊 蟄蛰 穀谷 滿满 種种 處处 雙双 軍军 黨党 勞劳 "
    "動动 龍龙 遲迟 陰阴 約约 馬马 數数 緊紧 亞亚 臺台 灣湾 爾尔 寧宁 歲岁 條条 線线 樓楼 島岛 預预 報报 "
    "際际 潑泼 屆届 剛刚 ○〇 –- —- ‑- −- ‐- 〜~ ’' ‘' 。; "
)
_FOLD = str.maketrans(
    {chr(code): chr(code - 0xFEE0).lower() for code in range(0xFF01, 0xFF5F)}  # full-width forms
    | dict(zip(ascii_uppercase, ascii_lowercase, strict=True))
    | {pair[0]: pair[1] for pair in _PAIRS.split()}
)

_ATOM = re.compile(
    r"""
    (?<=[ ])'[0-9]{2}(?![0-9'./:-])
    | (?P<skip>'s\b|'(?![a-z]))
    | [0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]{1,9})?(?:-[0-9]{2}:?00(?!:))?)?(?:z\b|\+[0-9]{2}:?[0-9]{2})?
    | [0-9]+
    | [a-zà-ž]+(?:'(?!s\b)[a-z]+)?
    | \S
    """,
    re.VERBOSE,
)


class Atom(NamedTuple):
    text: str
    start: int
    end: int


def fold(text: str) -> str:
    """Lower case, half-width and simplified, character for character, so offsets still hold."""
    return text.translate(_FOLD)


def atoms(folded: str) -> list[Atom]:
    return [Atom(match[0], *match.span()) for match in _ATOM.finditer(folded) if not match["skip"]]
