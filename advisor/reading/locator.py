"""Names as places, with the notes that this makes due and the first name that failed."""

from collections.abc import Callable, Sequence

from advisor.reading import messages
from advisor.reading.tokens import Token
from advisor_tools.notes import Note, Problem
from advisor_tools.places.values import Place, PlaceMention

Find = Callable[[str], Place | Problem]


class Locator:
    def __init__(self, find: Find, home: str | None, recent: Sequence[Place]) -> None:
        self._find, self._home, self._recent = find, home, recent
        self._known: dict[str, Place | Problem] = {}  # by name; "" is the place that went unnamed
        self.notes: list[Note] = []
        self.fault: tuple[Problem, str] | None = None  # and the name at fault

    @property
    def has_home(self) -> bool:
        return bool(self._home)

    def supply(self, phrase: str, name: str, mention: PlaceMention | None) -> Problem | None:
        """Take the reply `name` to stand for `phrase`, which was missing or unknown."""
        found = (mention and mention.place) or self._find(name)
        self._known[phrase] = found
        return found if isinstance(found, Problem) else None

    def place(self, token: Token) -> Place | None:
        assert token.place
        if token.text not in self._known:
            self._known[token.text] = token.place.place or self._find(token.text)
        found = self._known[token.text]
        if isinstance(found, Problem):
            self.fault = self.fault or (found, token.text)
            return None
        if found in self._recent:
            return found
        for settled in reversed(self._recent):  # once it is the one in Maine, "Portland" stays so
            if settled in found.namesakes and any(note.code == "namesake" for note in found.notes):
                return settled
        self.notes += found.notes or ([] if token.place.sure else [messages.place_doubted(token.text, found)])
        return found

    def unnamed(self, otherwise: Problem) -> Place | None:
        """The place for a question that has none: the reply to "which place?", or else home."""
        supplied = self._known.get("")
        found = supplied or (self._find(self._home) if self._home else otherwise)
        if isinstance(found, Problem):
            self.fault = self.fault or (found, "")
            return None
        self.notes += found.notes if supplied else [messages.home_assumed(found)]
        return found
