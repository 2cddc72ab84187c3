"""What the agent's tests share: one question, the replies a model might give to it, and an advisor."""

from datetime import date

from advisor import create_advisor
from tests.fake_model import ScriptedModel, action

TODAY = date(2026, 6, 10)
QUESTION = "What's the weather in Hangzhou next weekend?"
UNSURE = "What should I wear tomorrow in the city where the Mona Lisa hangs?"
WEEKEND = [("Hangzhou", "2026-06-20", "2026-06-21")]
LOOK_UP = action("get_current_weather", city="Hangzhou", date="next weekend")
GOOD = "Hangzhou is worth the trip next weekend."
INVENTED = "Hangzhou will reach 57°C on June 20."


def scripted(*replies, delay=0, **options):
    model = ScriptedModel(*replies, delay=delay)
    return create_advisor(model, today=TODAY, **options), model


def stops(result):
    return [(leg.place.name, str(leg.start), str(leg.end)) for leg in result["answer"].legs]


def tools_used(result):
    return [step.tool for step, _ in result["intermediate_steps"]]


def assert_rules_took_over(result, why):
    answer = result["answer"]
    assert (answer.status, answer.written_by) == ("answered", "rules")
    assert stops(result) == WEEKEND
    assert answer.notes[answer.note_codes.index(why)] in result["output"]
