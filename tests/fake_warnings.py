"""Made-up warnings in the shapes of the five keyless feeds, at their real paths.

fake.warnings.china("330106", "暴雨", "Rainstorm", area=("西湖区", "Xihu District"))
fake.warnings.europe("portugal", "Severe wind warning", [region("Lisboa", EMMA_ID="PT013")])
"""

from datetime import UTC, timedelta, timezone
from math import cos, radians, sin
from xml.sax.saxutils import escape

from tests.fake_weather_world import Refusal

SWIC, SWIC_FILES = "/json/wmo_all.json", "/v2/cap-alerts/"
HKO, ECCC = "/weatherAPI/opendata/weather.php", "/collections/weather-alerts/items"
METEOALARM = "/api/v1/warnings/feeds-"
GDACS, GDACS_TRACK = "/gdacsapi/api/events/geteventlist/SEARCH", "/gdacsapi/api/polygons/getgeometry"
SEVERITIES = ("Minor", "Moderate", "Severe", "Extreme")
BEIJING_TIME = timezone(timedelta(hours=8))


def region(name, **codes):
    return {"areaDesc": name, "geocode": [{"valueName": kind, "value": code} for kind, code in codes.items()]}


def circle(latitude, longitude, km):
    """A GeoJSON polygon."""
    north, east = km / 111.2, km / 111.2 / cos(radians(latitude))
    turns = [radians(degrees) for degrees in range(0, 361, 15)]
    ring = [[(longitude + east * cos(t) + 180) % 360 - 180, latitude + north * sin(t)] for t in turns]
    return {"type": "Polygon", "coordinates": [ring]}


def drawn(name, latitude, longitude, km):
    """A MeteoAlarm area that has a polygon."""
    [ring] = circle(latitude, longitude, km)["coordinates"]
    return {"areaDesc": name, "polygon": [" ".join(f"{north:.4f},{east:.4f}" for east, north in ring)]}


class Warnings:
    """`hours` is how long a warning has left, and `age_h` how long ago it was issued."""

    def __init__(self, world):
        self._world = world
        self.swic_lag_h = 0.1
        self.replies = {}  # by path, in place of the made-up ones
        self._china, self._files, self._europe, self._canada = [], {}, {}, []
        self._hong_kong, self._notices = {"en": {}, "sc": {}}, {"en": [], "sc": []}
        self._storms, self._tracks = [], {}

    def _at(self, hours, zone=UTC):
        return (self._world.clock.now("UTC") + timedelta(hours=hours)).astimezone(zone).replace(microsecond=0)

    def china(self, code, event_zh, event, *, area, office=None, level=3, hours=36, age_h=1, **cap):
        """`area` is its Chinese and English names. Gives the path of its CAP file."""
        cap = {"status": "Actual", "msgType": "Alert", "verb": "发布"} | cap
        colour_zh, colour = "蓝黄橙红"[level - 1], ("blue", "yellow", "orange", "red")[level - 1]
        headline = f"{area[1]} Meteorological Observatory issues {colour} warning for {event}"
        headline_zh = f"{area[0]}气象台{cap['verb']}{event_zh}{colour_zh}色预警"
        sent, expires = self._at(-age_h, BEIJING_TIME), hours and self._at(hours, BEIJING_TIME)
        identifier, file = (
            f"{office or code[:6]}41600000_{sent:%Y%m%d%H%M%S}",
            f"cn-cma-xx/{len(self._files)}.xml",
        )
        infos = "".join(
            f"<info><language>{language}</language><event>{escape(name)}</event>"
            f"<severity>{SEVERITIES[level - 1]}</severity><effective>{sent.isoformat()}</effective>"
            f"<expires>{expires.isoformat() if expires else ''}</expires><senderName>值班员</senderName>"
            f"<headline>{escape(text)}</headline><area><areaDesc>{escape(where)}</areaDesc><geocode>"
            f"<valueName>CPEAS Geographic Code</valueName><value>{code:0<12}</value></geocode></area></info>"
            for language, name, text, where in (
                ("en-US", event, headline, area[1]),
                ("zh-CN", event_zh, headline_zh, area[0]),
            )
        )
        self._files[SWIC_FILES + file] = (
            '<?xml version="1.0" encoding="UTF-8"?><alert xmlns="urn:oasis:names:tc:emergency:cap:1.2">'
            f"<identifier>{identifier}</identifier><sent>{sent.isoformat()}</sent>"
            f"<sender>{escape(area[1]).replace(' ', '_')}_Meteorological_Observatory</sender>"
            f"<status>{cap['status']}</status><msgType>{cap['msgType']}</msgType>{infos}</alert>"
        )
        times = {"sent": sent, "effective": sent, "expires": expires}
        self._china.append(
            {"id": identifier, "mid": "001", "event": event, "headline": headline, "areaDesc": area[1]}
            | {"s": level, "url": file}
            | {
                key: f"{time.astimezone(UTC):%Y-%m-%d %H:%M:%S}" if time else ""
                for key, time in times.items()
            }
        )
        return SWIC_FILES + file

    def hong_kong(self, code, name, name_zh, action="ISSUE"):
        issued = self._at(-1, BEIJING_TIME).isoformat()
        for language, text in (("en", name), ("sc", name_zh)):
            if code == "WTCPRE8":
                self._notices[language].append({"warningStatementCode": code, "contents": [text]})
            else:
                row = {"name": text, "code": code, "actionCode": action, "issueTime": issued}
                self._hong_kong[language]["WTCSGNL" if code.startswith("TC") else code] = row

    def europe(self, country, event, areas, *, level=3, kind=1, hours=36, replaces=None, **message):
        """Gives its identifier."""
        listed = self._europe.setdefault(country, [])
        colour = ("green", "yellow", "orange", "red")[level - 1]
        awareness = {"level": f"{level}; {colour}; {SEVERITIES[level - 1]}", "type": f"{kind}; hazard"}
        info = {"onset": self._at(-1).isoformat(), "expires": self._at(hours).isoformat(), "area": areas}
        info["parameter"] = [{"valueName": f"awareness_{key}", "value": v} for key, v in awareness.items()]
        info["senderName"] = f"Weather service of {country}"
        texts = (("xx-XX", "In the national language"), ("en-GB", event))
        alert = {"identifier": f"2.49.{len(listed)}", "sent": info["onset"], "status": "Actual"}
        alert["info"] = [info | {"language": tag, "event": text, "headline": text} for tag, text in texts]
        alert["msgType"] = "Update" if replaces else "Alert"
        if replaces:
            alert["references"] = f"office,older,{alert['sent']} office,{replaces},{alert['sent']}"
        listed.append({"alert": alert | message})
        return alert["identifier"]

    def canada(self, place, event, *, colour="orange", status="issued", hours=36, message_hours=12):
        times = {"publication": -1, "validity": -1, "event_end": hours, "expiration": message_hours}
        row = {f"{key}_datetime": f"{self._at(h):%Y-%m-%dT%H:%M:%S}.000Z" for key, h in times.items()}
        row |= {"alert_name_en": event, "risk_colour_en": colour, "status_en": status}
        row["feature_name_en"] = f"City of {place.name}"
        self._canada.append(
            (place, {"properties": row, "geometry": circle(place.latitude, place.longitude, 20)})
        )

    def cyclone(self, name, track, *, age_h=3, current=True):
        """`track` is its (latitude, longitude) at the last analysis and on each day after."""
        number = len(self._storms) + 1
        times = [f"{self._at(24 * day - age_h):%Y-%m-%dT%H:%M:%S}" for day in range(len(track))]
        row = {"eventname": name, "eventid": number, "episodeid": 1, "todate": times[0]}
        row |= {"iscurrent": str(current).lower(), "alertlevel": "Green"}
        self._storms.append(
            {"properties": row, "geometry": {"type": "Point", "coordinates": [*track[0][::-1]]}}
        )
        self._tracks[str(number)] = [
            {
                "properties": {"Class": f"Poly_{colour}", "featuretype": "WindRadii", "polygondate": time},
                "geometry": circle(*point, km),
            }
            for point, time in zip(track, times, strict=True)
            for colour, km in (("Green", 200), ("Orange", 100), ("Red", 50))
        ]

    def serves(self, path):
        return path in (SWIC, HKO, ECCC, GDACS, GDACS_TRACK) or path.startswith((SWIC_FILES, METEOALARM))

    def answer(self, path, params):
        if path in self.replies:
            return self.replies[path]
        if path == SWIC:
            return {"lastUpdated": f"{self._at(-self.swic_lag_h):%Y-%m-%d %H:%M:%S}", "items": self._china}
        if path in self._files:
            return self._files[path]
        if path == HKO and params["dataType"] == "warnsum":
            return self._hong_kong[params["lang"]]
        if path == HKO and params["dataType"] == "warningInfo":
            return {"details": notices} if (notices := self._notices[params["lang"]]) else {}
        if path.startswith(METEOALARM):
            return {"warnings": self._europe.get(path.removeprefix(METEOALARM), [])}
        if path == ECCC:
            west, south, east, north = map(float, params["bbox"].split(","))
            return _collection(
                [each for p, each in self._canada if west < p.longitude < east and south < p.latitude < north]
            )
        if path == GDACS:  # without the levels, the real one leaves storms out
            return _collection(self._storms if "Green" in params.get("alertlevel", "") else [])
        if path == GDACS_TRACK:
            return _collection(self._tracks.get(params["eventid"], []))
        raise Refusal(404, "Not Found")


def _collection(features):
    return {"type": "FeatureCollection", "features": features}
