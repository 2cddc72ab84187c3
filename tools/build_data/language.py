"""Ordinary words, scripts and sounds: what tells a name from the text around it."""

import re
from collections.abc import Collection, Iterator, Sequence
from math import log

from advisor_tools.text import HAN, name_key
from build_data.sources import Sources

ALL_HAN = re.compile(f"[{HAN}]+")
MIN_COUNT = 25  # rarer Chinese words are kept only when they hide a place's name
PROPER_TAGS = ("ns", "nr", "nrt", "nrfg", "nz", "nt")
# How a character sounds in a place's name, where the dictionary's first reading is another; then the
# names that are exceptions to that. Model-labelled.
NAME_SOUNDS = dict(
    zip(
        "长都朝什乐涡单浚曾宕称峙堡蚌覃筠勒",
        "chang du chao shi le guo shan xun zeng tan chen shi bu beng qin jun le".split(),
        strict=True,
    )
)
ODD_NAMES = {
    "长子": "zhang zi", "乐清": "yue qing", "乐亭": "lao ting", "闵行": "min hang", "洪洞": "hong tong",
    "召陵": "shao ling", "六合": "lu he",
}  # fmt: skip


class Language:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self._pinyin = sources.module("pypinyin").lazy_pinyin
        table = sources.text("opencc", "opencc/dictionary/TSCharacters.txt")
        pairs = (line.split() for line in table.splitlines())
        self.simpler = {
            old: new[0] for old, *new in pairs if old not in new and ALL_HAN.fullmatch(old + new[0])
        }
        entries = sources.text("jieba", "jieba-0.42.1/jieba/dict.txt").splitlines()
        self._lexicon = {word: (int(count), tag) for word, count, tag in map(str.split, entries)}
        self._table = str.maketrans(self.simpler)

    def simplify(self, text: str) -> str:
        return text.translate(self._table)

    def mainland_spelling(self, names: Sequence[str]) -> str:
        """The one most used in mainland text, else the first in simplified characters: 内罗毕, not 奈洛比."""

        def rank(name: str) -> tuple[int, bool]:
            return self._lexicon.get(self.simplify(name), (0, ""))[0], name == self.simplify(name)

        return self.simplify(max(names, key=rank))

    def romanise(self, name: str) -> str:
        sounds = [NAME_SOUNDS.get(c) or sound for c, sound in zip(name, self._pinyin(name), strict=False)]
        first, *rest = ODD_NAMES[name].split() if name in ODD_NAMES else sounds
        joined = first + "".join(f"'{sound}" if sound[0] in "aeo" else sound for sound in rest)
        return str(joined).replace("v", "ü").capitalize()

    def sounds(self, characters: Collection[str], names: Collection[str]) -> list[tuple[str, str]]:
        """Each character's usual sound, and the one it has in a name: 厦 is sha, but xia in 厦门."""
        texts = filter(ALL_HAN.fullmatch, (*characters, *names))
        return sorted({pair for text in texts for pair in zip(text, self._pinyin(text), strict=False)})

    def english_words(self) -> list[tuple[str, int, str]]:
        entries = self._sources.text("scowl", "usr/share/dict/american-english").split()
        plain = sorted((entry for entry in entries if not entry.endswith("'s")), key=str.islower)
        parts = {name_key(entry): "" if entry.islower() else "p" for entry in plain}  # lower case wins
        return [(word, 0, part) for word, part in sorted(parts.items())]

    def chinese_words(
        self, names: Collection[str], cities: Collection[str]
    ) -> Iterator[tuple[str, int, str]]:
        """Each word with its cost, which is minus the log of its frequency, and its part of speech."""
        total = sum(count for count, _ in self._lexicon.values())
        for word, (count, tag) in self._lexicon.items():
            if not ALL_HAN.fullmatch(word) or len(word) > 4 or word != self.simplify(word):
                continue
            proper = tag in PROPER_TAGS
            holds_city = len(word) > 2 and any(word[at : at + 2] in cities for at in range(len(word) - 1))
            if holds_city and tag in ("ns", "nt") and word not in names:
                continue  # 杭州湾 and 北京大学 should show their city
            if count >= MIN_COUNT or word in names or (holds_city and not proper):
                part = "p" if proper else "n" if tag.startswith("n") else ""
                yield word, round(log(total / count)), part
