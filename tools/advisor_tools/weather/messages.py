"""The old home of one note, until its last caller has moved."""

from advisor_tools.weather.notes import SAY

MOUNTAIN_RAIN = SAY.note("mountain_rain")
