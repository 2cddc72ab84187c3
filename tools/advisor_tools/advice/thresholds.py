"""Every figure at which advice changes, with its basis. "Judgement" marks those that are ours."""

# Feels-like temperature, °C
SHORTS_C = 26.0  # judgement
SHORT_SLEEVES_C = 22.0  # judgement
JACKET_C = 18.0  # judgement
SWEATER_C = 12.0  # judgement
HEAVY_COAT_C = 5.0  # judgement
FREEZING_C = 0.0
HOT_C = 32.0  # US NWS heat index, "extreme caution" (90 °F)
EXTREME_HEAT_C = 39.0  # US NWS heat index, "danger" (103 °F)
EXTREME_COLD_C = -10.0  # Environment Canada wind chill, "moderate risk" of frostbite and hypothermia
SENSITIVE_MARGIN_C = 3.0  # judgement: heat and cold count this much sooner for children, the old and the ill
UNUSUAL_C = 3.0  # judgement: distance from the typical high or low

# Rain and snow
WET_DAY_MM = 1.0  # WMO climate normals
WET_HOUR_MM = 0.2  # judgement: the least that wets a pavement
LIKELY_RAIN_PCT = 50.0  # judgement
POSSIBLE_RAIN_PCT = 30.0  # judgement
SOAKING_MM = 10.0  # China Meteorological Administration, moderate rain in 24 hours
HEAVY_RAIN_MM = 25.0  # China Meteorological Administration, heavy rain in 24 hours
OFTEN_WET_SHARE = 0.25  # judgement: share of wet days that earns an umbrella its place in the bag
HEAVY_SNOW_CM = 10.0  # judgement

# Wind, km/h
WINDY_KMH = 29.0  # Beaufort 5
STRONG_WIND_KMH = 39.0  # Beaufort 6, "umbrellas used with difficulty"
GALE_KMH = 62.0  # Beaufort 8, applied to gusts as well

# Sun and air
SUNSCREEN_UV = 3.0  # WHO UV index, "moderate"
HIGH_UV = 6.0  # WHO UV index, "high"
SUNNY_CLOUD_PCT = 50.0  # judgement
HUMID_PCT = 70.0  # judgement
AQI_BANDS = (50.0, 100.0, 150.0, 200.0, 300.0)  # US EPA: upper ends of "good" to "very unhealthy"
SENSITIVE_AQI = AQI_BANDS[1]
UNHEALTHY_AQI = AQI_BANDS[2]

# Mountains
ALTITUDE_M = 2500.0  # Wilderness Medical Society: altitude illness becomes common
SENSITIVE_ALTITUDE_M = 2000.0  # judgement
STORM_MARGIN_HOURS = 2  # judgement: off a summit this long before bad weather
DESCENT_HOURS = 4  # judgement: daylight kept for the way down
LATEST_SUMMIT_HOUR = 13  # judgement: storms build in the afternoon, forecast or not

# What "somewhere warm" and "somewhere cool" mean without a figure, as the day's high in °C
WARM_PLACE_C = 20.0  # judgement
COOL_PLACE_C = 28.0  # judgement
