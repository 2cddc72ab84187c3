"""Every figure at which advice changes, with its basis. "Judgement" marks those that are ours."""

from advisor_tools.weather import days, estimates

# Felt temperature, °C: the wind chill in the cold, and otherwise the service's apparent temperature
WIND_CHILL_C = 10.0  # the North American wind chill index holds up to this air temperature
WIND_CHILL_KMH = 4.8  # and from this wind
SHORTS_C = 26.0  # judgement
SHORT_SLEEVES_C = 22.0  # judgement
JACKET_C = 18.0  # judgement
SWEATER_C = 12.0  # judgement
HEAVY_COAT_C = 5.0  # judgement
FREEZING_C = 0.0
PARKA_C = -20.0  # judgement
HOT_C = 32.0  # US NWS heat index, "extreme caution" (90 °F)
EXTREME_HEAT_C = 39.0  # US NWS heat index, "danger" (103 °F)
SEVERE_HEAT_C = 45.0  # judgement
EXTREME_COLD_C = -10.0  # Environment Canada wind chill, "moderate risk" of frostbite and hypothermia
SKIING_COLD_C = -22.0  # judgement: skiers are dressed for the cold
FROSTBITE_C = -28.0  # Environment Canada, "high risk"; severe when the whole day is this cold
SEVERE_COLD_C = -40.0  # Environment Canada, "very high risk"
WARMTH_BANDS = (1, 10, 17, 24, 30)  # judgement: where cold, cool, mild, warm and hot begin
STEADY_C = 8.0  # judgement: highs this close are described by one word
SENSITIVE_MARGIN_C = 3.0  # judgement: heat and cold count this much sooner for children, the old and the ill
UNUSUAL_C = 3.0  # judgement: distance from the typical high or low

# Rain and snow
WET_DAY_MM = days.WET_DAY_MM  # 1 mm, as in WMO climate normals
WET_HOUR_MM = 0.2  # judgement: the least that wets a pavement
LIKELY_RAIN_PCT = 50.0  # judgement
POSSIBLE_RAIN_PCT = 30.0  # judgement
SOAKING_MM = 10.0  # China Meteorological Administration, moderate rain in 24 hours
HEAVY_RAIN_MM = 25.0  # China Meteorological Administration, heavy rain in 24 hours
OFTEN_WET_SHARE = 0.25  # judgement: share of wet days that earns an umbrella its place in the bag
RAINSTORM_MM = 50.0  # China Meteorological Administration, 暴雨; severe far from shelter
SEVERE_RAIN_MM = 100.0  # China Meteorological Administration, 大暴雨
RAIN_BANDS_MM = (SOAKING_MM, HEAVY_RAIN_MM, RAINSTORM_MM, SEVERE_RAIN_MM, 250.0)  # 中雨 to 特大暴雨
SNOW_BANDS_MM = (2.5, 5.0, 10.0, 20.0, 30.0)  # the same agency's 中雪 to 特大暴雪, as water in 24 hours
WATER_MM_PER_SNOW_CM = 1 / estimates.SNOW_CM_PER_MM  # as Open-Meteo converts
HEAVY_SNOW_CM = 10.0  # judgement
SEVERE_SNOW_CM = 30.0  # judgement
SEVERE_ICE_MM = 5.0  # judgement: of freezing rain
SKIABLE_SNOW_CM = 30.0  # judgement

# Wind, km/h
WINDY_KMH = 29.0  # Beaufort 5
STRONG_WIND_KMH = 39.0  # Beaufort 6, "umbrellas used with difficulty"
GUSTY_KMH = 50.0  # Beaufort 7, applied to gusts
GALE_KMH = 62.0  # Beaufort 8, applied to gusts as well; severe when it is the steady wind
STORM_KMH = 89.0  # Beaufort 10, applied to gusts as well
FREQUENT_STORMS = 0.6  # judgement: months a year in which a tropical storm comes near
BEAUFORT_KMH = (1, 6, 12, 20, 29, 39, 50, 62, 75, 89, 103, 118, 134, 150, 167, 184, 202)  # forces 1 to 17

# Sea
WARM_SEA_C = 22.0  # judgement
COOL_SEA_C = 18.0  # judgement
ROUGH_WAVES_M = 2.0  # judgement

# Sun and air
SUNSCREEN_UV = 3.0  # WHO UV index, "moderate"
HIGH_UV = 6.0  # WHO UV index, "high"
SUNNY_CLOUD_PCT = 50.0  # judgement
SKY_VIEW_CLOUD_PCT = (35.0, 75.0)  # judgement: where a sunrise or the stars become doubtful, and unlikely
DARK_SUN_DEGREES = -12.0  # the end of nautical twilight
MOONLIGHT_WEIGHT = 0.4  # judgement: a full moon all night costs as much as 40% cloud
HUMID_PCT = 70.0  # judgement
AQI_BANDS = (50.0, 100.0, 150.0, 200.0, 300.0)  # US EPA and China's HJ 633: upper ends of five bands
SENSITIVE_AQI = AQI_BANDS[1]
UNHEALTHY_AQI = AQI_BANDS[2]

# The share of an ensemble's runs that side with the forecast on rain
SURE_SHARE = 0.8  # judgement
FAIRLY_SURE_SHARE = 0.65  # judgement
WIDE_SPREAD_C = 8.0  # judgement: of the runs' highs

# Mountains
ALTITUDE_M = 2500.0  # Wilderness Medical Society: altitude illness becomes common
SENSITIVE_ALTITUDE_M = 2000.0  # judgement
STORM_MARGIN_HOURS = 2  # judgement: off a summit this long before bad weather
DESCENT_HOURS = 4  # judgement: daylight kept for the way down
LATEST_SUMMIT_HOUR = 13  # judgement: storms build in the afternoon, forecast or not

# What "somewhere warm" and "somewhere cool" mean without a figure, as the day's high in °C
WARM_PLACE_C = 20.0  # judgement
COOL_PLACE_C = 28.0  # judgement
