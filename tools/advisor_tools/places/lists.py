"""The lists that people edit: destinations, aliases and words. Each file explains its own format."""

import re
from dataclasses import dataclass, replace
from typing import cast

from advisor_tools.data import lines
from advisor_tools.places.values import PlaceKind
from advisor_tools.text import name_key
from advisor_tools.threads import once

_LANDFORM = re.compile(r"^(?:lake|mount) | island$|(?<=...)[湖岛]$")
_TITLE = re.compile(r" national park$|(?<=..)国家(?:森林)?公园$")


@dataclass(frozen=True)
class Destination:
    name: str
    name_zh: str
    kind: PlaceKind
    country: str
    region: str  # may be empty: the nearest town's
    latitude: float
    longitude: float
    elevation_m: float
    other_names: tuple[str, ...]


@dataclass(frozen=True)
class Alias:
    target: str  # a town's name, or empty for the area itself
    area_code: str
    english: str = ""  # the usual name, where the gazetteer has the local one
    wider: str | None = None  # the name is of something wider, for which the town stands


@once
def destinations() -> tuple[Destination, ...]:
    rows, country, region = [], "", ""
    for line in lines("destinations.txt"):
        if line.startswith("["):
            country, _, region = line.strip("[]").partition(" ")
            continue
        name, name_zh, kind, north, east, height, *others = line.split("|")
        figures = float(north), float(east), float(height)
        rows.append(
            Destination(name, name_zh, cast(PlaceKind, kind), country, region, *figures, tuple(others))
        )
    return tuple(rows)


@once
def destinations_by_key() -> dict[str, list[Destination]]:
    index: dict[str, list[Destination]] = {}
    for row in destinations():
        for key in {name_key(name) for name in (row.name, row.name_zh, *row.other_names)}:
            index.setdefault(key, []).append(row)
    return index


@once
def destinations_by_short_key() -> dict[str, Destination]:
    """`yosemite`, `rottnest` and 黄石: weaker than a listed name, since a town may be called that."""
    rows = destinations_by_key().items()
    return {title.sub("", k): r[0] for title in (_LANDFORM, _TITLE) for k, r in rows if title.search(k)}


@once
def _alias_rows() -> list[tuple[Alias, list[str]]]:
    rows = []
    for code, town, *names in (line.split("|") for line in lines("aliases.txt")):
        target, _, english = town.partition("=")
        rows.append((Alias(target, code, english), [*names, english]))
    return rows


@once
def aliases() -> dict[str, Alias]:
    return {
        name_key(name): replace(alias, wider=name[1:]) if name[0] == "~" else alias
        for alias, names in _alias_rows()
        for name in filter(None, names)
    }


@once
def chinese_names() -> dict[tuple[str, str], str]:
    """Where the gazetteer's is missing or unusual. A town is (country, name) and an area (code, "")."""
    return {
        (alias.area_code[:2] if alias.target else alias.area_code, alias.target): names[0]
        for alias, names in _alias_rows()
        if names[0]
    }


@once
def english_names() -> dict[tuple[str, str], str]:
    return {(alias.area_code[:2], alias.target): alias.english for alias, _ in _alias_rows() if alias.english}


@once
def abbreviations() -> dict[str, list[str]]:
    """The areas that a short form may mean after a town's name."""
    index: dict[str, list[str]] = {}
    for code, *forms in map(str.split, lines("abbreviations.txt")):
        for form in forms:
            index.setdefault(name_key(form), []).append(code)
    return index


@once
def favourites() -> frozenset[tuple[str | None, str]]:
    """Towns worth a visit, as (country, name)."""
    rows = (line.split("|") for line in lines("favourites.txt"))
    return frozenset((country, name) for country, *names in rows for name in names)


def is_no_place(key: str) -> bool:
    return key in word_list("never") or key in word_list("imaginary")


def word_list(section: str) -> frozenset[str]:
    return _word_lists()[section]


@once
def _word_lists() -> dict[str, frozenset[str]]:
    sections: list[tuple[str, list[str]]] = []
    for line in lines("words.txt"):
        if line.startswith("["):
            sections.append((line.strip("[]"), []))
        else:
            sections[-1][1].extend(line.replace(" ", "\n").replace("_", " ").splitlines())
    found = {name: frozenset(words) for name, words in sections}
    found["imaginary"] |= found["continents"]
    found["never"] |= found["weather"] | found["reports"]
    return found
