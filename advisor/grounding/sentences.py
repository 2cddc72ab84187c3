"""A reply as sentences, cut at the same points however it arrives, and with nothing live in them."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

LONGEST = 1000  # a sentence is cut here, which keeps the time linear
# A line governs those after it of a greater depth. Headings are 1 to 6, and an item adds its indent.
BOLD_LINE, PARAGRAPH, NEXT_LINE, ITEM, SAME_LINE = 7, 8, 9, 10, 99

_SPACE = re.compile(r"\s*")
_MARKS = re.compile(r"(?:> ?)*(?:(#{1,6}) +|([-*+•] +|\d{1,2}[.)] +))?")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[a-z]\.[a-z]|st|mt|dr|mrs?|vs|ca|approx|jan|feb|apr|ju[nl]|aug|sept?|oct|nov|dec|tues?|thur?s?"
    r"|fri|(?:am|den|vom|bis|tag,) \d\d?)|(?-i:\b(?:Mon|Wed|Sat|Sun)|(?<=[a-z] )[A-Z]))\.$",
    re.I,
)
_STOP = re.compile(r"""\n|[。！？]["”’）)」*_]{0,4}|[.!?]["”’)*_]{0,4}(?=\s)""")
_BOLD = re.compile(r"\W{0,3}\*\*[^*]*[^*.!?。！？]\*\*(?:[:：]| ?[(（].*)?")
_PAIRS = dict(zip("(（[“「", ")）]”」", strict=True))
_LIVE = re.compile(
    r"\x1b\][^\x07\x1b]*|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b.|<(script|style)\b.*?(?:</\1>|$)"
    r"|<[a-z/!?][^<>]*>"
    r"|!\[[^\[\]]*\](?:\((?:[^()]|\([^()]*\))*\))?|(?<=\])\((?:[^()]|\([^()]*\))*\)|^\[[^\[\]]*\]:.*"
    r"|[`~]{3}\w*"
    r"| ?[☀☁⛅⛈☔❄⚡🌞🌤-🌬]\ufe0f?",
    re.I,
)
_ADDRESS = re.compile(
    r" ?(?:[a-z]{2,12}://|www\.|(?:mailto|javascript|data|tel):(?=[!-~])|[\w.+-]{1,64}@(?=\w+\.)"
    r"|[a-z\d.-]{1,64}\.[a-z]{2,6}/)(?:[!-~]*[\w/=])?|[\[\]]|<(?![ \d])|(?<=&)#",
    re.I | re.A,
)


@dataclass(frozen=True)
class Sentence:
    gap: str  # the white space before it
    marks: str  # a heading's or a list item's
    text: str
    depth: int
    ends_line: bool

    @property
    def is_heading(self) -> bool:
        """Whether it is nothing without the lines under it."""
        return self.depth <= BOLD_LINE or (self.ends_line and self.text.rstrip("*_ ").endswith((":", "：")))


class Splitter:
    def __init__(self) -> None:
        self._held = ""
        self._gap = "\n\n"

    def split(self, chunk: str, *, final: bool = False) -> Iterator[Sentence]:
        text, start = self._held + chunk + "\n" * final, 0
        while True:
            space = _SPACE.match(text, start)
            assert space
            self._gap, start = (self._gap + space[0])[-80:], space.end()
            if not (end := _end(window := text[start : start + LONGEST], "\n" in self._gap)):
                break
            yield self._sentence(window[:end], window[end : end + 1] == "\n")
            start, self._gap = start + end, " " * (end == LONGEST)
        self._held = text[start:]

    def _sentence(self, written: str, ends_line: bool) -> Sentence:
        lines, indent = self._gap.count("\n"), self._gap.rpartition("\n")[2].expandtabs(4).count(" ")
        marks = _MARKS.match(written)
        if not (lines and marks):
            return Sentence(" " * bool(self._gap), "", harmless(written), SAME_LINE, ends_line)
        text = harmless(written[marks.end() :])
        depth = ITEM + indent if marks[2] or indent > 1 or text[:1] == "|" else NEXT_LINE - (lines > 1)
        if depth < ITEM and ends_line and _BOLD.fullmatch(text):
            depth = BOLD_LINE
        gap = "\n" * min(lines, 2) + " " * indent
        return Sentence(gap, marks[0], text, len(marks[1] or "") or depth, ends_line)


def _end(text: str, starts_line: bool) -> int:
    """The length of the first sentence, or 0 while that is uncertain."""
    whole_line = starts_line and text.startswith(("#", "|"))
    for stop in _STOP.finditer(text):
        if stop[0] == "\n":
            return stop.start()
        # Closing marks count one by one, since the next may not have arrived.
        for end in range(stop.start() + 1, stop.end() + 1) if stop[0][0] in "。！？" else [stop.end()]:
            said = text[:end]
            if not (whole_line or _is_open(said) or _ABBREVIATION.search(said[-12:]) or said[:-1].isdigit()):
                return end
    return LONGEST if len(text) == LONGEST else 0


def _is_open(said: str) -> bool:
    said = said.removeprefix("* ")
    marks = (said.count("**"), said.replace("**", "").count("*"), said.count('"'))
    return any(count % 2 for count in marks) or any(said.count(a) > said.count(b) for a, b in _PAIRS.items())


def harmless(text: str) -> str:
    """Without links, addresses, images, HTML, control characters or the model's own weather icons."""
    while True:  # one removal may bring the halves of another together
        plain = _LIVE.sub("", re.sub(r"[^\S\r\n]", " ", html.unescape(text)))
        kept = (c for c in plain if c.isprintable() or c in "\u200c\u200d")  # Persian and emoji need joiners
        if (cleaned := _ADDRESS.sub("", "".join(kept)).replace(" ()", "").strip()) == text:
            return text
        text = cleaned
