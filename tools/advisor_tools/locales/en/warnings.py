"""What the checks for official warnings say, in English."""

MESSAGES = {
    "warnings_unavailable": "Official warnings could not be checked: {failure}.",
    "warnings_unavailable.stale": "Official warnings could not be fully checked: "
    "the WMO's list is out of date, so newer ones may be missing.",
    "warnings_no_feed": "I have no source of official warnings for {place}; check the local weather service.",
    "warnings_unplaced": "{source} has a warning for {area}, and I cannot tell whether it covers {place}: "
    "“{text}”{issued}.",
    "warnings_unplaced.more": "Further warnings that I cannot place: {count}.",
    "warnings_terms": "Warnings can reach here with a delay. For the latest from the national weather "
    "services, see www.meteoalarm.org.",
    "unnamed_area": "an area that it does not name",
    "issued": " (issued {date} {time:%H:%M})",
    "cyclones_unavailable": "Tropical cyclones could not be checked: {failure}.",
    "cyclone_near": "Tropical cyclone {name} {what}. This is information from GDACS, not an official "
    "warning: tracks change, so follow the local weather service.",
    "cyclone_near.passing": "may pass near {place} {when}",
    "cyclone_near.60": "may bring gales to {place} {when}",
    "cyclone_near.90": "may bring storm-force winds to {place} {when}",
    "cyclone_near.120": "may bring hurricane-force winds to {place} {when}",
    "day": "around {first}",
    "days": "between {first} and {last}",
}
