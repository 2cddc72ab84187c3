"""The places file: towns, airports and areas, every name they go by, and the ordinary words."""

import csv
from collections.abc import Iterable, Iterator

from advisor_tools.data import FOLDER, PLACES
from advisor_tools.places.store import UNITS_PER_DEGREE
from advisor_tools.text import has_han, name_key
from advisor_tools.units import M_PER_FOOT
from build_data.areas import Area, read_areas
from build_data.china import BEIJING_TIME, add_divisions
from build_data.language import Language
from build_data.output import write
from build_data.sources import Sources
from build_data.terrain import Terrain
from build_data.towns import Town, read_towns

SCHEMA = """
-- Ids rise with latitude, so `bands` does the work of an index. Coordinates are in 1/10,000 degree.
CREATE TABLE places (
    id INTEGER PRIMARY KEY, name, name_zh, area, latitude, longitude, elevation, zone, kind, population,
    fame, division
);
CREATE TABLE bands (degree INTEGER PRIMARY KEY, first_place);
CREATE TABLE zones (id INTEGER PRIMARY KEY, name);
CREATE TABLE areas (id INTEGER PRIMARY KEY, code UNIQUE, name, name_zh, place, fame);
-- `own` is 0 for a former or foreign name.
CREATE TABLE names (key, place, own, PRIMARY KEY (key, place)) WITHOUT ROWID;
CREATE TABLE area_names (key, area, PRIMARY KEY (key, area)) WITHOUT ROWID;
CREATE TABLE airports (code PRIMARY KEY, place) WITHOUT ROWID;
CREATE TABLE words (word PRIMARY KEY, cost, part) WITHOUT ROWID;
CREATE TABLE sounds (character, sound, PRIMARY KEY (character, sound)) WITHOUT ROWID;
"""
SCRIPTS_HEADING = "# Traditional characters, and under each its simplified form. From OpenCC, by build_data."
AIRPORT_FAME = 45
CITY_FAME = 70


def build(sources: Sources, terrain: Terrain) -> list[Town]:
    language = Language(sources)
    scripts = SCRIPTS_HEADING, "".join(language.simpler), "".join(language.simpler.values()), ""
    (FOLDER / "traditional.txt").write_text("\n".join(scripts), encoding="utf-8")  # before any name is folded
    towns = list(read_towns(sources, terrain, language))
    add_divisions(towns, sources, terrain, language)
    areas = list(read_areas(sources, towns, language))
    area_ids = {area.code: number for number, area in enumerate(areas)}
    airports = dict(_airports(sources, terrain, areas))
    places = [place for place in (*towns, *dict.fromkeys(airports.values())) if place.country in area_ids]
    places.sort(key=lambda place: place.latitude)
    ids = {place: number for number, place in enumerate(places)}
    zones = {zone: number for number, zone in enumerate(sorted({place.timezone for place in places}))}
    names = [(key, ids[place], own) for place in places for key, own in _keys(place).items()]
    area_names = sorted({(name_key(name), area_ids[area.code]) for area in areas for name in area.names})
    chinese = set(filter(has_han, [key for key, _, _ in names] + [key for key, _ in area_names]))
    cities = {
        key for key, number, own in names if own and key in chinese and places[number].fame >= CITY_FAME
    }
    words = {row[0]: row for row in (*language.english_words(), *language.chinese_words(chinese, cities))}
    rows = (
        (
            *(ids[p], p.name, p.name_zh, area_ids.get(p.area, area_ids[p.country])),
            *(round(p.latitude * UNITS_PER_DEGREE), round(p.longitude * UNITS_PER_DEGREE)),
            *(p.elevation_m, zones[p.timezone], p.kind, p.population, p.fame, p.division),
        )
        for p in places
    )
    tables: dict[str, Iterable[tuple[object, ...]]] = {
        "places": rows,
        "bands": {int(place.latitude // 1): ids[place] for place in reversed(places)}.items(),
        "zones": ((number, zone) for zone, number in zones.items()),
        "areas": ((area_ids[a.code], a.code, a.name, a.name_zh, ids[a.main_town], a.fame) for a in areas),
        "names": sorted(names),
        "area_names": area_names,
        "airports": ((code, ids[airport]) for code, airport in airports.items() if airport in ids),
        "words": words.values(),
        "sounds": language.sounds([word for word in words if len(word) == 1 and has_han(word)], cities),
    }
    write(PLACES.path, SCHEMA, tables)
    return places


def _keys(place: Town) -> dict[str, bool]:
    keys = {name_key(name): False for name in place.other_names}
    keys |= {name_key(name): True for name in (place.name, *place.names)}
    keys.pop("", None)
    return keys


def _airports(sources: Sources, terrain: Terrain, areas: list[Area]) -> Iterator[tuple[str, Town]]:
    regions = {(area.code[:2], name_key(area.name)): area.code for area in areas}
    for row in csv.DictReader(sources.text("airports", "airportsdata/airports.csv").splitlines()):
        if row["iata"] and row["tz"]:
            point, country = (float(row["lat"]), float(row["lon"])), row["country"]
            # 0 is often unknown.
            height = round(float(row["elevation"]) * M_PER_FOOT) or terrain.at(*point)
            area = regions.get((country, name_key(row["subd"])), country)
            zone = BEIJING_TIME if country == "CN" else row["tz"]
            name = row["name"].replace(" International Airport", " Airport")
            airport = Town(name, area, *point, height, zone, fame=AIRPORT_FAME, kind="airport")
            # People leave the city out: Schiphol Airport.
            airport.other_names = {f"{own} airport"} if (own := _own_part(name, row["city"])) else set()
            yield from ((code, airport) for code in (row["iata"], row["icao"]) if code.isalpha())


def _own_part(airport: str, city: str) -> str:
    return f"{name_key(airport)} ".removeprefix(f"{name_key(city)} ").replace("airport ", "").strip()
