"""Mainland China's prefectures and counties, joined to GeoNames' towns."""

import csv
import re
from collections import defaultdict
from math import log10

from advisor_tools.text import name_key
from advisor_tools.weather.warnings.chinese_divisions import MUNICIPALITIES
from build_data.language import Language
from build_data.sources import Sources
from build_data.terrain import Terrain
from build_data.towns import Town

BEIJING_TIME = "Asia/Shanghai"
# A division code's first two digits, and GeoNames' number for the same province.
PROVINCES = dict(
    pair.split(":")
    for pair in """11:22 12:28 13:10 14:24 15:20 21:19 22:05 23:08 31:23 32:04 33:02 34:01 35:07 36:03 37:25
    41:09 42:12 43:11 44:30 45:16 46:31 50:33 51:32 52:18 53:29 54:14 61:26 62:15 63:06 64:21 65:13""".split()
)
# Known abroad by another name than their pinyin. Model-labelled.
USUAL_NAMES = dict(
    pair.split(":")
    for pair in """哈尔滨:Harbin 齐齐哈尔:Qiqihar 呼和浩特:Hohhot 鄂尔多斯:Ordos 呼伦贝尔:Hulunbuir
    巴彦淖尔:Bayannur 乌兰察布:Ulanqab 乌兰浩特:Ulanhot 二连浩特:Erenhot 锡林浩特:Xilinhot 锡林郭勒:Xilingol
    阿尔山:Arxan 阿拉善:Alxa 额济纳:Ejin 额尔古纳:Ergun 海拉尔:Hailar 香格里拉:Shangri-La 拉萨:Lhasa
    日喀则:Shigatse 昌都:Qamdo 林芝:Nyingchi 那曲:Nagqu 阿里:Ngari 定日:Tingri 江孜:Gyantse 普兰:Burang
    格尔木:Golmud 若尔盖:Zoigê 甘孜:Garzê 乌鲁木齐:Ürümqi 克拉玛依:Karamay 吐鲁番:Turpan 库尔勒:Korla
    阿克苏:Aksu 库车:Kuqa 喀什:Kashgar 和田:Hotan 伊犁:Ili 阿勒泰:Altay 布尔津:Burqin 奎屯:Kuytun
    霍尔果斯:Khorgos 塔什库尔干:Tashkurgan 阿图什:Artux 特克斯:Tekes 克孜勒苏:Kizilsu""".split()
)
PEOPLES = """蒙古 回 藏 维吾尔 苗 彝 壮 布依 朝鲜 满 侗 瑶 白 土家 哈尼 哈萨克 傣 黎 傈僳 佤 畲 拉祜 水 东乡
    纳西 景颇 柯尔克孜 土 达斡尔 仫佬 羌 布朗 撒拉 毛南 仡佬 锡伯 普米 塔吉克 怒
    鄂温克 保安 裕固 独龙 各""".split()
_PEOPLE = "|".join(f"{people}族" + "?" * (len(people) > 1) for people in PEOPLES)
_TITLE = re.compile(f"(..+?)(?:(?:{_PEOPLE})*自治[州县旗]|地区|新区|林区|特区|[市县区盟旗])")
PREFECTURE_FAME, COUNTY_FAME, DISTRICT_FAME = 72, 60, 56
SAME_TOWN_KM = 30


def add_divisions(towns: list[Town], sources: Sources, terrain: Terrain, language: Language) -> None:
    provinces: dict[str, list[Town]] = defaultdict(list)
    for town in towns:
        if town.country == "CN":
            town.timezone = BEIJING_TIME  # Xinjiang's timetables use it too
            provinces[town.area].append(town)
    rows = csv.DictReader(sources.text("cpca", "cpca/resources/adcodes.csv").splitlines())
    for row in sorted(rows, key=lambda row: (row["adcode"][4:6] != "00", row["adcode"])):
        code, title = row["adcode"][:6], row["name"]
        is_province = code.endswith("0000") and code[:2] not in MUNICIPALITIES
        if (
            code[:2] not in PROVINCES
            or is_province
            or not row["latitude"]
            or title.endswith(("辖区", "区划"))
        ):
            continue
        if len(title) < 2 or title in ("城区", "郊区", "矿区"):
            continue
        short = match[1] if (match := _TITLE.fullmatch(title)) else title
        area, point = f"CN.{PROVINCES[code[:2]]}", (float(row["latitude"]), float(row["longitude"]))
        close = sorted((t for t in provinces[area] if abs(t.latitude - point[0]) < 1), key=lambda t: -t.fame)
        roman = language.romanise(short)
        is_wide = title.endswith(("自治州", "盟"))  # its seat is a city with a name of its own: 伊犁, 伊宁
        seats = [town for town in close if not is_wide or town.name_zh in (title, short, None)]
        seat = _same_town(seats, point, {title, short}, roman)
        if seat is None:
            beside = min(close, key=lambda town: town.km_from(*point), default=None)
            height = beside.elevation_m if beside and beside.km_from(*point) < 8 else terrain.at(*point)
            towns.append(seat := Town(roman, area, *point, height, BEIJING_TIME))
        _name(seat, code, title, short, roman)


def _same_town(towns: list[Town], point: tuple[float, float], names: set[str], roman: str) -> Town | None:
    for town in towns:
        alike = names & (town.names | town.other_names) or name_key(town.name).split()[0] == name_key(roman)
        if alike and town.division is None and town.km_from(*point) < SAME_TOWN_KM:
            return town
    return None


def _name(town: Town, code: str, title: str, short: str, roman: str) -> None:
    is_prefecture = code.endswith("00")
    is_district = title.endswith("区") and not is_prefecture and not title.endswith("林区")
    town.division, town.name_zh = int(code), title if is_district else short
    # GeoNames often gives the name of the seat's own street or township: Yining for Xiushui county.
    town.names.discard(town.name)
    town.other_names.add(town.name)
    town.name = USUAL_NAMES.get(short, roman)
    town.names |= {title, short, roman}
    if title.endswith("自治州"):
        town.names.add(f"{short}州")
    elif not is_prefecture:  # counties keep becoming cities and districts
        town.other_names |= {short + suffix for suffix in "县市区" if short != title}
    floor = PREFECTURE_FAME if is_prefecture else DISTRICT_FAME if is_district else COUNTY_FAME
    if is_district and code[:2] in ("11", "31"):
        floor = PREFECTURE_FAME - 4
    town.fame = max(town.fame, floor + round(log10(town.population + 1) / 2))
