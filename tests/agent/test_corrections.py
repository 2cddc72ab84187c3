"""The rules draft, and a model may overrule them."""

import pytest
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import tool

from advisor.conversation.state import Conversation
from advisor_tools.places import find
from tests.fake_model import action, final, tool_calls
from tests.scripted_advisor import GOOD, LOOK_UP, QUESTION, WEEKEND, scripted, stops

ROME = [{"place": "Rome, Italy", "dates": "next weekend"}]
ROMAN_WEEKEND = [("Rome", "2026-06-20", "2026-06-21")]
ITINERARY = "Rome June 17-18, then Oslo June 19-20"
ENJOY = "Enjoy the trip."


@pytest.fixture
def env(fake, tmp_path):
    return fake.env | {"ADVISOR_CACHE_DIR": str(tmp_path)}


def plan_of(result):
    return [(stop.place.name, stop.dates.query) for stop in Conversation.from_dict(result["state"]).trip.plan]


@pytest.mark.parametrize(
    "correction",
    [action("look_up", stops=ROME), action("get_current_weather", city="Rome", date="next weekend")],
)
def test_a_correction_replaces_the_draft_also_in_the_stored_trip(correction):
    executor, model = scripted(correction, final(ENJOY))
    result = executor.invoke("Portland next weekend")
    answer = result["answer"]
    assert (stops(result), answer.prose, answer.usage.model_calls) == (ROMAN_WEEKEND, ENJOY, 2)
    assert "Portland" not in f"{result['output']} {result['state']['trip']}"
    assert "Rome" in answer.notes[answer.note_codes.index("model_assumed")]
    assert "Portland, Oregon" in model.prompts[0]
    assert stops(executor.invoke("and Sunday?")) == [("Rome", "2026-06-21", "2026-06-21")]


def test_what_the_user_said_is_no_assumption():
    executor, _ = scripted(action("look_up", stops=ROME), ENJOY)
    result = executor.invoke("Rome or Oslo next weekend?")
    assert (stops(result), "model_assumed" in result["answer"].note_codes) == (ROMAN_WEEKEND, False)


def test_a_date_that_the_model_worked_out_is_an_assumption():
    executor, _ = scripted(
        action("look_up", stops=[{"place": "Rome", "dates": "2026-06-27 to 2026-06-28"}]), ENJOY
    )
    answer = executor.invoke("Rome, the weekend after my birthday")["answer"]
    assert "27" in answer.notes[answer.note_codes.index("model_assumed")]


@pytest.mark.parametrize(
    "correction",
    [
        action("look_up", stops=[{"place": "Xqzvbury", "dates": "tomorrow"}]),
        action("look_up", stops=[{"place": "Rome", "dates": "June 31"}]),
        action("look_up", stops=[{"city": "Rome"}]),
        action("look_up", task="party"),
        action("get_current_weather", city="Xqzvbury"),
        action("look_up", stops=[{"place": "Hangzhou", "dates": "2026-06-20 to 2026-06-21"}]),
        LOOK_UP,
    ],
)
def test_a_correction_that_fails_or_changes_nothing_leaves_the_draft(correction):
    executor, model = scripted(correction, final(GOOD))
    result = executor.invoke(QUESTION)
    assert (stops(result), result["answer"].prose) == (WEEKEND, GOOD)
    assert "model_assumed" not in result["answer"].note_codes
    assert result["answer"].verdict.text in model.prompts[1]


@pytest.mark.parametrize("reply", [action("look_up", stops=ROME), "[no weather] Enjoy the trip."])
def test_reader_rules_turns_corrections_off(reply):
    executor, model = scripted(reply, ENJOY, reader="rules")
    assert stops(executor.invoke(QUESTION)) == WEEKEND
    assert "look_up" not in model.prompts[0]


def test_no_weather_is_wanted_and_the_trip_is_kept():
    executor, _ = scripted(ENJOY, "[no weather] Rounding up, or 5-10% at dinner, is usual. Anything else?")
    planned = plan_of(executor.invoke(ITINERARY))
    result = executor.invoke("Portugal in July: what do people tip?")
    answer = result["answer"]
    assert (answer.status, answer.legs, answer.verdict, answer.written_by) == ("answered", (), None, "model")
    assert answer.lead.startswith("Rounding up, or 5-10%")
    assert plan_of(result) == planned


def test_a_plain_weather_question_keeps_its_weather_whatever_the_model_says():
    executor, _ = scripted("[no weather] Enjoy the trip.")
    result = executor.invoke("Will it rain in Hangzhou next weekend?")
    assert (stops(result), result["answer"].prose) == (WEEKEND, ENJOY)


@pytest.mark.parametrize(
    "question",
    [
        "What should I wear to meetings in Hangzhou next weekend?",
        "Do I need an umbrella in Hangzhou next weekend?",
        "Which day is best in Hangzhou next weekend?",
        "What hours are best in Hangzhou next weekend?",
    ],
)
def test_a_verdict_beside_the_point_gives_way_to_the_general_one_in_the_same_call(question, env):
    general = scripted(ENJOY, env=env)[0].invoke("Weather in Hangzhou next weekend")["answer"]
    particular = scripted(ENJOY, env=env)[0].invoke(question)["answer"]
    executor, model = scripted(f"[general] {ENJOY}", ENJOY, env=env)
    answer = executor.invoke(question)["answer"]
    assert "[general]" in model.prompts[0]
    assert answer.verdict == general.verdict != particular.verdict
    assert (answer.prose, answer.usage.model_calls, answer.choice) == (ENJOY, 1, None)
    assert (answer.tables, "Wear" in answer.text) == (general.tables, False)
    follow_up = executor.invoke("and Suzhou?")["answer"].verdict
    assert follow_up == scripted(ENJOY, env=env)[0].invoke("Weather in Suzhou next weekend")["answer"].verdict


def test_the_general_verdict_outlasts_a_repair_and_keeps_a_limit(env):
    executor, _ = scripted(ENJOY, "[general] Paris will reach 57°C on Saturday.", ENJOY, env=env)
    executor.invoke("Rome or Oslo this weekend? It must be under 20C")
    result = executor.invoke("and Paris?")
    assert (result["answer"].prose, "outdoors" in result["answer"].verdict.text) == (ENJOY, True)
    assert Conversation.from_dict(result["state"]).trip.wishes.limits


def test_the_general_verdict_is_the_one_streamed_and_keeps_a_danger(fake, env):
    fake.set_day(find("Hangzhou"), high=45, low=33)
    executor, _ = scripted(f"[general] {ENJOY} A light suit with a linen shirt will do for it.", env=env)
    text = "".join(executor.stream_text("What should I wear to meetings in Hangzhou tomorrow?"))
    assert text.startswith("Dangerous weather")
    assert not {"[general]", "Wear:"} & {*text.split()}


@pytest.mark.parametrize(
    ("question", "reader"),
    [
        ("Weather in Hangzhou next weekend", "model"),
        ("Best month for Hangzhou?", "model"),
        ("Are there any warnings for Lima tomorrow?", "model"),
        ("Somewhere cool near Hangzhou next weekend?", "model"),
        ("Will it rain in Hangzhou next weekend?", "rules"),
    ],
)
def test_some_verdicts_cannot_be_set_aside(question, reader):
    executor, model = scripted(f"[general] {ENJOY}", reader=reader)
    answer = executor.invoke(question)["answer"]
    assert (answer.verdict, answer.prose) == (scripted(ENJOY)[0].invoke(question)["answer"].verdict, ENJOY)
    assert "[general]" not in model.prompts[0]


@pytest.mark.parametrize("strategy", ["react", "tools"])
@pytest.mark.parametrize(("question", "offered"), [(QUESTION, False), ("Do people tip in Portugal?", True)])
def test_a_model_that_drives_is_offered_no_weather_only_when_in_doubt(strategy, question, offered):
    executor, model = scripted(final(ENJOY), strategy=strategy)
    executor.invoke(question)
    assert ("[no weather]" in model.prompts[0]) == offered


def test_a_model_that_drives_is_told_the_days_that_a_follow_up_keeps():
    executor, model = scripted(LOOK_UP, final(GOOD), strategy="react")
    executor.invoke(QUESTION)
    executor.invoke("and Suzhou?")
    assert "The days under discussion are 2026-06-20" in model.prompts[2]


def test_a_model_that_drives_is_told_the_calendar():
    executor, model = scripted(LOOK_UP, final(GOOD), strategy="react")
    executor.invoke("Hangzhou next weekend")
    assert '"next weekend" as 2026-06-20 to 2026-06-21' in model.prompts[0]


def test_a_second_look_at_fewer_days_narrows_the_stop():
    sunday = action("get_current_weather", city="Hangzhou", date="2026-06-21")
    executor, _ = scripted(LOOK_UP, sunday, final(ENJOY), strategy="react")
    assert stops(executor.invoke("Hangzhou on June 21")) == [("Hangzhou", "2026-06-21", "2026-06-21")]


def test_a_search_centred_on_its_own_area_covers_all_of_it():
    search = action(
        "look_up",
        task="search",
        stops=[{"place": "China", "dates": "January"}],
        inside=["China"],
        wishes=["warm"],
    )
    answer = scripted(search, ENJOY)[0].invoke(QUESTION)["answer"]
    assert answer.legs[0].place.latitude < 26


def test_the_model_may_ask():
    executor, _ = scripted("[ask] Tell me which town.")
    answer = executor.invoke("Weather at my aunt's near Portland?")["answer"]
    assert (answer.status, answer.lead, answer.legs) == ("needs_input", "Tell me which town.", ())


def test_the_model_may_edit_the_itinerary_or_look_aside():
    longer = action("look_up", edit={"kind": "resize", "place": "Rome", "days": 1})
    aside = action("compare_places", cities=["Lima", "Quito"], date="tomorrow")
    executor, _ = scripted(ENJOY, longer, ENJOY, aside, final(ENJOY))
    executor.invoke(ITINERARY)
    expected = [("Rome", "2026-06-17 to 2026-06-19"), ("Oslo", "2026-06-20 to 2026-06-21")]
    assert plan_of(executor.invoke("We can't tear ourselves away so soon")) == expected
    result = executor.invoke("And our friends' two options?")
    assert ([name for name, _, _ in stops(result)], plan_of(result)) == (["Lima", "Quito"], expected)


@pytest.mark.parametrize("strategy", ["auto", "react", "tools"])
def test_a_tools_winner_is_the_answers_the_checks_and_the_follow_ups(fake, env, strategy):
    fake.set_day(find("Oslo"), rain_mm=12)
    arguments = {"cities": ["Oslo", "Lisbon"], "date": "Saturday"}
    compare = (
        tool_calls(("compare_places", arguments))
        if strategy == "tools"
        else action("compare_places", **arguments)
    )
    executor, model = scripted(
        compare, final(f"Oslo is the better pick. {ENJOY}"), strategy=strategy, env=env
    )
    result = executor.invoke("Help me pick between my two favourite capitals")
    answer = result["answer"]
    assert (answer.choice.place.name, answer.prose) == ("Lisbon", ENJOY)
    assert ("Lisbon" in answer.verdict.text, "model_sentence_dropped" in answer.note_codes) == (True, True)
    assert Conversation.from_dict(result["state"]).trip.chosen_place.name == "Lisbon"
    assert answer.verdict.text in model.prompts[1]


def test_a_tools_packing_list_is_the_answers_for_the_party_that_is_known():
    executor, _ = scripted(action("packing_list", itinerary=["Tromso: December 1-3"]), final(ENJOY))
    result = executor.invoke("What should my toddler wear in Bergen, or further north?")
    assert "gloves" in " ".join(each.item for each in result["answer"].packing).lower()
    assert "child" in result["state"]["trip"]["wishes"]["companions"]
    assert plan_of(result) == [("Tromsø", "2026-12-01 to 2026-12-03")]


def test_a_correction_outlasts_prose_that_fails_the_check():
    executor, _ = scripted(action("look_up", stops=ROME), "Rome will reach 57°C.")
    result = executor.invoke(QUESTION)
    assert (stops(result), result["answer"].written_by) == (ROMAN_WEEKEND, "rules")


@pytest.mark.parametrize("strategy", ["auto", "react", "tools", "plan"])
def test_a_hosts_instructions_reach_every_call(strategy):
    executor, model = scripted(final(GOOD), strategy=strategy, instructions="You are {Acme}'s guide.")
    executor.invoke(QUESTION)
    assert model.prompts
    assert all("You are {Acme}'s guide." in prompt for prompt in model.prompts)


def test_a_hosts_tool_gets_the_config_and_nothing_is_said_to_be_left_aside():
    @tool
    def my_booking(config: RunnableConfig) -> str:
        """The customer's hotel."""
        return f"Hotel of {config['configurable']['customer']}"

    executor, model = scripted(action("my_booking"), final(GOOD), extra_tools=[my_booking])
    result = executor.invoke(f"{QUESTION} And which hotel did I book?", {"configurable": {"customer": "c7"}})
    assert ("Hotel of c7" in model.prompts[1], stops(result)) == (True, WEEKEND)
    assert not {"not_understood", "weather_only", "needs_model"} & set(result["answer"].note_codes)


def test_the_model_sees_wet_hours_the_bag_its_units_and_its_own_replies_whole(fake, env):
    fake.set_day(find("Kyoto"), rain_hours=(12, 15))
    long_reply = "Walk the old lanes early, before the crowds come. " * 12 + "End at the river."
    executor, model = scripted(long_reply, env=env)
    executor.invoke({"input": "Kyoto tomorrow", "units": "imperial"})
    executor.invoke("and Friday?")
    assert all(part in model.prompts[0] for part in ("12-15h", "°F", "Packing list:"))
    assert long_reply in model.prompts[1]


def test_the_model_sees_and_may_quote_what_the_table_leaves_out(fake, env):
    fake.set_day(find("Kyoto"), humidity=88, wind=16, aqi=72)
    reply = "Ease your pace, with humidity at 88% and wind of 16 km/h."
    executor, model = scripted(reply, env=env)
    output = executor.invoke("I'm running a marathon in Kyoto tomorrow")["output"]
    assert all(part in model.prompts[0] for part in ("88%", "16 km/h", "AQI 72", "sunset 19:30"))
    assert reply in output


def test_a_plain_question_gets_no_such_details(env):
    executor, model = scripted(GOOD, env=env)
    executor.invoke("Kyoto tomorrow")
    assert "sunset 19:30" not in model.prompts[0]


@pytest.mark.parametrize("strategy", ["auto", "react"])
def test_native_calls_count_under_any_strategy(strategy):
    calls = [("get_current_weather", {"city": city, "date": "next weekend"}) for city in ("Rome", "Oslo")]
    executor, _ = scripted(tool_calls(*calls), ENJOY, strategy=strategy)
    result = executor.invoke("Portland next weekend")
    assert ([name for name, *_ in stops(result)], result["answer"].prose) == (["Rome", "Oslo"], ENJOY)


@pytest.mark.parametrize(
    ("call", "assumed"),
    [
        (action("get_current_weather", city="Madrid"), "Madrid, Spain, Wed 10 Jun."),
        (action("packing_list", itinerary=["Madrid: June 20-21"]), "Madrid, Spain, Sat 20 Jun"),
        (action("packing_list", itinerary="Madrid: Friday"), None),
        (action("search_by_weather", origin="Porto", date="Friday"), "Porto, Portugal, Fri 12 Jun."),
        (action("search_by_weather", origin="Madrid", date="Friday"), None),
        (action("best_month", city="Porto"), "Porto, Portugal."),
        (action("best_month", city="Madrid"), None),
    ],
)
def test_any_tools_own_place_or_date_is_an_assumption(call, assumed):
    answer = scripted(call, final(ENJOY))[0].invoke("Madrid on Friday")["answer"]
    note = dict(zip(answer.note_codes, answer.notes, strict=True)).get("model_assumed")
    assert assumed in note if assumed else note is None


def test_a_topic_that_the_model_chose_gets_no_yes_or_no(fake, env):
    fake.set_day(find("Rome"), rain_hours=(9, 15))
    reply = "No, trains seldom mind a shower."
    executor, _ = scripted(action("look_up", stops=ROME, topics=["rain"]), reply, env=env)
    answer = executor.invoke("Will my train to the Eternal City be delayed next weekend?")["answer"]
    assert (answer.verdict.yes, answer.verdict.text[:11], reply in answer.text) == (None, "Expect rain", True)
