"""Sky icons, drawn so that they need no font and show on a light page, a dark one and paper."""

from advisor_tools.render.markup import Markup, element
from advisor_tools.weather.values import Sky

WATER, _SUN, _GREY, _SAND = "#3b8eea", "#e9a100", "#8a8f98", "#b98a44"
_RAYS = "M10 1v2M10 17v2M1 10h2M17 10h2M3.6 3.6L5 5M15 15l1.4 1.4M3.6 16.4L5 15M15 5l1.4-1.4"
_CLOUD = _GREY, "M5 12a3 3 0 0 1 0-6a5 4.5 0 0 1 9.5-.5a3.3 3.3 0 0 1 0 6.5z"
_LOW_CLOUD = _GREY, "M5 17a3 3 0 0 1 0-6a4.5 4 0 0 1 8.5-.5a3.3 3.3 0 0 1 0 6.5z"
_STREAKS = "M3 6h14M1 10h14M4 14h14"
_STROKES: dict[str, list[tuple[str, str]]] = {
    "clear": [(_SUN, f"M6 10a4 4 0 1 0 8 0a4 4 0 1 0-8 0{_RAYS}")],
    "partly_cloudy": [(_SUN, "M9.5 5.5a3.5 3.5 0 0 1 6.5 3M13 1v.5M18 3l-.4.4M19 7h.2"), _LOW_CLOUD],
    "overcast": [(_GREY, "M9 5a4 4 0 0 1 7 2a3 3 0 0 1 2.5 3.5"), _LOW_CLOUD],
    "drizzle": [_CLOUD, (WATER, "M8 15l-.4 1.2M13 15l-.4 1.2")],
    "rain": [_CLOUD, (WATER, "M6 15l-1 3M10.5 15l-1 3M15 15l-1 3")],
    "heavy_rain": [_CLOUD, (WATER, "M5 14.5l-1.5 4.5M8.5 14.5L7 19M12 14.5L10.5 19M15.5 14.5L14 19")],
    "freezing_rain": [_CLOUD, (WATER, "M7 14.5l-.5 1.5M13 14.5l-.5 1.5M3 19h14")],
    "snow": [(WATER, "M10 4v12M4.8 7l10.4 6M4.8 13l10.4-6")],
    "heavy_snow": [_CLOUD, (WATER, "M6 14v5M4 15.2l4 2.6M4 17.8l4-2.6M14 14v5M12 15.2l4 2.6M12 17.8l4-2.6")],
    "thunder": [_CLOUD, (_SUN, "M11 10l-3 5h4l-2.5 4")],
    "fog": [(_GREY, _STREAKS)],
    **{sky: [(_SAND, _STREAKS)] for sky in ("haze", "smoke", "dust")},
}


def icon(sky: Sky | None, **position: str | float) -> Markup:
    """20 pixels square, and nothing for an unknown sky."""
    if not sky:
        return Markup()
    paths = (element("path", d=path, stroke=colour) for colour, path in _STROKES[sky])
    pen = {"fill": "none", "stroke_width": "1.6", "stroke_linecap": "round", "stroke_linejoin": "round"}
    return element("svg", *paths, width=20, height=20, aria_hidden="true", **pen, **position)
