"""A conversation with no model, against the fake weather server."""

import re
from datetime import date

from advisor.conversation.state import Conversation
from advisor.settings import Settings
from advisor.turn import Turn
from advisor_tools.desk import Desk
from advisor_tools.places import find
from advisor_tools.weather import WeatherService


def june(day):
    return date(2026, 6, day)


def legs(answer):
    """Each leg as "Hangzhou 06-20 06-21"."""
    return [f"{leg.place.name} {leg.start:%m-%d} {leg.end:%m-%d}" for leg in answer.legs]


def says(text, *phrases):
    assert [phrase for phrase in phrases if phrase not in text] == [], text


class Traveller:
    def __init__(self, fake, cache, questions=()):
        self.fake = fake
        self.env = fake.env | {"ADVISOR_CACHE_DIR": str(cache)}
        self._questions = iter(questions)
        self._conversation = Conversation()
        self._weather = None

    def weather(self, place=None, day=None, **figures):
        self.fake.set_day(place and find(place), day and june(day), **figures)

    def ask(self, question=None, status="answered"):
        """Ask `question`, or the journey's next one."""
        self._weather = self._weather or WeatherService.from_env(self.env, self.fake.clock)
        turn = Turn(question or next(self._questions), self._conversation, Settings(), Desk(self._weather))
        answer, remembered = turn.finish(turn.by_rules())
        self._conversation = Conversation.from_dict(remembered.to_dict())  # as a host would keep it
        assert (answer.status, answer.written_by) == (status, "rules"), answer.text
        assert len(re.findall("[?？]", answer.text)) <= 1
        return answer
