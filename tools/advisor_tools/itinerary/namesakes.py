"""Names that read as a far place by themselves, put right by the stops on either side."""

from collections.abc import Sequence

from advisor_tools.itinerary.entries import Entry, Mention
from advisor_tools.itinerary.names import DAY_TRIP_KM, ON_THE_WAY_KM, near
from advisor_tools.places import Place
from advisor_tools.places.gazetteer import KNOWN

FAR_KM = 600


def settle(entries: Sequence[Entry]) -> None:
    route = [
        (entry, mention)
        for entry in entries
        for mention in entry.named("bed", "base", "from", "to", "back", "plain")
        if mention.place and not mention.name.area
    ]
    for at, (entry, mention) in enumerate(route):
        earlier, later = (
            [other for _, other in side] for side in (route[:at][:-9:-1], route[at + 1 : at + 9])
        )
        before, after = (
            next((other.place for other in side if other.place and other.name != mention.name), None)
            for side in (earlier, later)
        )
        reach = DAY_TRIP_KM if mention.role == "plain" and mention.name.matches[0].fame < KNOWN else FAR_KM
        is_far = not (near(mention.place, before, reach) or near(mention.place, after, reach))
        if not is_far or entry.marks & {"air", "ticket"}:
            continue
        if full := next((o for o in earlier if o.name.typed.startswith(f"{mention.name.typed} ")), None):
            mention.place = full.place  # Glenwood, after Glenwood Springs
        elif near(before, after, ON_THE_WAY_KM) and (between := _between(mention, before, after, reach)):
            mention.place = between  # Portsmouth, from Boston to Portland
        elif near(before, after, DAY_TRIP_KM) and mention.role == "plain" and not _is_a_stay(entry):
            mention.role = "via"  # the Medina of Fes


def _between(mention: Mention, before: Place | None, after: Place | None, reach: float) -> Place | None:
    km = min(reach, ON_THE_WAY_KM)
    places = (match.place for match in mention.name.matches if match.own_name)
    return next((p for p in places if near(p, before, km) and near(p, after, km)), None)


def _is_a_stay(entry: Entry) -> bool:
    start = entry.dated.get("start")
    is_range = "end" in entry.dated or (start is not None and start.dates.start < start.dates.end)
    return bool(is_range or entry.length or "land" in entry.marks)
