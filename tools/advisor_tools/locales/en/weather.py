"""What the weather look-ups say, in English."""

MESSAGES = {
    # What failed
    "cause.unreachable": "{service} could not be reached",
    "cause.timeout": "{service} timed out",
    "cause.no_time": "{service} could not be asked in the time allowed",
    "cause.down": "{service} is down",
    "cause.busy": "{service} is limiting requests: too many at once",
    "cause.rate_limit": "{service} is limiting requests: its rate limit was reached",
    "cause.quota": "{service} is limiting requests: the quota is used up",
    "cause.bad_key": "{service} refused the request",
    "cause.not_in_plan": "{service} does not provide that here",
    "cause.too_much": "{service} was not asked, as this question has used its share of look-ups",
    "cause.refused": "{service} refused the request",
    "cause.garbled": "{service} sent an unreadable reply",
    "cause.oversized": "{service} sent an oversized reply",
    "cause.empty": "{service} sent no figures",
    "cause.offline": "Offline",
    "cause.is_offline": "I am offline",
    "cause.no_days": "no source had the figures",
    "cause.no_place": "there are no figures for this place",
    "service": "{name}",
    "service.US National Weather Service": "{name}",
    "service.Hong Kong Observatory": "{name}",
    "service.Environment Canada": "{name}",
    "service.WMO SWIC": "{name}",
    "status": "{cause} (HTTP {status})",
    "and": " and ",
    "minutes.one": "1 minute",
    "minutes": "{n} minutes",
    "hours": "{n} hours",
    "days": "{n} days",
    # Why a day is typical
    "typical": "These are typical figures, not a forecast.",
    "too_much_history": "Too many past days to look up at once, so they show typical weather. "
    "Ask for fewer places or days.",
    "beyond_horizon": "There is no forecast yet beyond {day} {month}; later days show typical weather.",
    "months": "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec",
    "before_records": "Weather records start in {year}; earlier days show today's typical weather.",
    "offline": "Offline, so this is typical weather, not a forecast.",
    "offline.past": "Offline, so this is typical weather, not a record of those days.",
    "outage": "The forecast is unavailable: {failure}. Days without one show typical weather; "
    "try again later.",
    "outage.gaps": "The weather service had no forecast for some of these days, "
    "so they show typical weather.",
    "outage.past": "Records of past days are unavailable: {failure}. Those days show typical weather.",
    # How good the figures are
    "fallback": "{failure}, so this forecast is from {source}.",
    "stale": "{failure}, so this is a cached forecast from {age} ago.",
    "height_estimated": "{source} forecasts the town {rise:.0f} m below; these are estimates from it.",
    "rest_of_today": "Today's figures cover only the hours from {start:%H:%M}.",
    "mountain_rain": "In mountains the built-in climate data overstates rain, so take it as a rough guide.",
    "no_climate": "There is no built-in climate data for this place; try a nearby town.",
    # The extras
    "air_unavailable": "Air quality is not available: {failure}.",
    "air_beyond_horizon": "Air quality is not available that far out: it is forecast about five days ahead.",
    "sea_unavailable": "Sea temperatures are not available: {failure}.",
    "sea_typical": "Where the sea has no forecast, its figures are means of the last {years} years.",
    "no_sea": "There are no sea figures this far from the open sea; try a place on the coast.",
    "snow_unavailable": "Snow depth is not available: {failure}.",
    "snow_beyond_horizon": "Snow depth is forecast only about two weeks ahead.",
    "ensemble_unavailable": "The forecast's runs could not be compared: {failure}.",
    "ensemble_beyond_horizon": "The forecast's runs can be compared only for the next two weeks.",
    # Places
    "geocoded": "Took “{name}” as {place}, found online (GeoNames, through Open-Meteo).{other}",
    "geocoded.other": " There is also {place}.",
    "geocoding_unavailable": "The online place search is unavailable, so I could not look up “{name}”: "
    "{failure}. Try again later, or give a larger town nearby or coordinates.",
    "too_many_places": "One question can cover {most} places, and this is one more.",
    # For whoever runs the advisor
    "cure.key": "{service} rejected the API key. Check {setting}.",
    "cure.plan": "The key works, but the archive and the ensemble need {service}'s Professional plan.",
    "cure.network": "{failure}. Check the network, any proxy, and its URL if you set one.",
    "check.later": "{failure}. Try again later.",
    "check.works": "Answers.",
    "check": "{result}",
    "check.contact": "{result} Its terms ask for a contact: "
    "set ADVISOR_CONTACT to your email address or site.",
    "check.offline": "Offline: answers use saved forecasts and typical weather. "
    "Unset ADVISOR_OFFLINE for live ones.",
    "check.cache": "In {folder}.",
    "check.cache_unwritable": "{folder} is not writable, so every run fetches afresh. "
    "Set ADVISOR_CACHE_DIR to another folder.",
}
