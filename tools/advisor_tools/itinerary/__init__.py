"""Itineraries in Chinese and English: `read` takes typed or pasted text, `open_itinerary` a file."""

from advisor_tools.itinerary.files import open_itinerary
from advisor_tools.itinerary.typed import read
from advisor_tools.itinerary.values import Itinerary, Leg

__all__ = ["Itinerary", "Leg", "open_itinerary", "read"]
