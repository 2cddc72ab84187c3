"""Reading a place."""

MESSAGES = {
    "place_not_found": "没找到“{name}”这个地方。请检查写法、加上省份或国家，或者换一个附近的城市。",
    "place_not_found.empty": "没有收到地名，请告诉我城市或景点。",
    "place_too_wide": "“{name}”范围太大，各地天气差别很大。请问是哪个国家或城市？",
    "bad_coordinates": "坐标“{text}”超出范围。请先写纬度（-90 到 90），再写经度（-180 到 180）。",
    "spelling": "“{typed}”按{place}理解。",
    "stands_for": "{area}以{town}为代表；如果去别处，请告诉我具体城市。",
    "stands_for.sight": "“{sight}”这里以{town}为准；如果去别处，请告诉我具体地点。",
    "namesake": "这里按{place}来查；如果你指的是{others}，请告诉我。",
    "or": "或",
    "country": "{area}",
    "state": "{country}{area}",
    "region": "{country}{area}",
    "at_height": "{place}（海拔 {metres:,.0f} 米）",
    "in_region": "{place}（{region}）",
}
