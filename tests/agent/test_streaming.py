"""The answer as it is released: the verdict, each checked sentence, then the rest."""

import asyncio
import threading

import pytest
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import tool

from advisor import create_advisor
from tests.fake_model import PAUSE, StreamingModel, action, final
from tests.scripted_advisor import INVENTED, LOOK_UP, QUESTION, TODAY

FIRST = "Walk the West Lake causeways early in the day, before the tour groups come."
LAST = "Leave the tea villages for the afternoon."
ROME = action("look_up", stops=[{"place": "Rome", "dates": "tomorrow"}]).partition("\n")[2]


class Ending(BaseCallbackHandler):
    def on_agent_finish(self, finish, **_):
        self.answer = finish.return_values["answer"]


def by_stream_text(executor, config):
    return list(executor.stream_text({"input": QUESTION}, config))


def by_astream_text(executor, config):
    async def gather():
        return [piece async for piece in executor.astream_text({"input": QUESTION}, config)]

    return asyncio.run(gather())


def by_events(executor, config):
    async def gather():
        events = [event async for event in executor.astream_events({"input": QUESTION}, config)]
        assert not [event for event in events if event["event"] == "on_chat_model_stream"]
        return [event["data"] for event in events if event["name"] == "advisor_text"]

    return asyncio.run(gather())


@pytest.fixture(params=[by_stream_text, by_astream_text, by_events])
def streamed(request):
    def pieces_and_answer(*replies, **options):
        ending = Ending()
        executor = create_advisor(StreamingModel(*replies) if replies else None, today=TODAY, **options)
        pieces = request.param(executor, {"callbacks": [ending]})
        assert "".join(pieces) == ending.answer.text
        return pieces, ending.answer

    return pieces_and_answer


@pytest.mark.parametrize("strategy", ["auto", "react"])
def test_the_verdict_comes_first_and_a_false_sentence_never(streamed, strategy):
    prose = f"{FIRST} {INVENTED} {LAST}"
    pieces, answer = streamed(
        *([prose] if strategy == "auto" else [LOOK_UP, final(prose)]), strategy=strategy
    )
    assert [piece.strip() for piece in pieces[:2]] == [answer.verdict.text, FIRST]
    assert (answer.prose, "model_sentence_dropped" in answer.note_codes) == (f"{FIRST} {LAST}", True)


def test_with_no_model_the_answer_is_one_piece(streamed):
    pieces, answer = streamed()
    assert pieces == [answer.text]


@pytest.mark.parametrize(
    "thought",
    ["", "Wrong place.\n", "I need to look up another city, as these facts are for the wrong one.\n"],
)
def test_a_corrected_draft_is_never_shown(streamed, thought):
    _, answer = streamed(thought + ROME, FIRST)
    assert ([leg.place.name for leg in answer.legs], "Hangzhou" in answer.text) == (["Rome"], False)


def test_a_correction_after_the_first_words_follows_them(streamed):
    _, answer = streamed(
        f"{FIRST} {LAST}\n{ROME}", "See the Forum early, before the queues have had any time to build."
    )
    assert [leg.place.name for leg in answer.legs] == ["Rome"]
    assert (
        answer.text.index(FIRST)
        < answer.text.index("On a second look:")
        < answer.text.index(answer.verdict.text)
    )


def test_if_nothing_survives_the_rules_finish_under_the_verdict(streamed):
    _, answer = streamed(f"{INVENTED} " * 4)
    assert (answer.written_by, "57" in answer.text, answer.text.count(answer.verdict.text)) == (
        "rules",
        False,
        1,
    )


def test_a_stream_that_breaks_keeps_what_was_shown_and_says_so(streamed):
    _, answer = streamed([f"{FIRST} Leave the tea villages for the aft", ConnectionError()])
    assert (answer.prose, answer.written_by, answer.note_codes[-1]) == (FIRST, "model", "model_interrupted")


def test_a_sentence_is_shown_while_the_model_is_still_writing():
    model = StreamingModel([f"{FIRST} Leave the tea", PAUSE, " villages for the afternoon."])
    pieces = create_advisor(model, today=TODAY).stream_text(QUESTION)
    assert [next(pieces), next(pieces)][1].strip() == FIRST
    assert not model.finished.is_set()
    model.resume.set()
    assert LAST in "".join(pieces)


def test_a_reader_who_leaves_stops_the_model():
    model = StreamingModel([f"{FIRST} Leave the tea", PAUSE, " villages. " * 10_000])
    before = set(threading.enumerate())
    pieces = create_advisor(model, today=TODAY).stream_text(QUESTION)
    next(pieces)
    pieces.close()
    model.resume.set()
    for thread in set(threading.enumerate()) - before:
        thread.join(10)
    assert not model.finished.is_set()


def test_a_bad_input_is_raised_to_the_reader():
    with pytest.raises(ValueError, match="question as text"):
        list(create_advisor().stream_text({"question": QUESTION}))


@pytest.mark.parametrize("read", [by_stream_text, by_astream_text])
def test_an_advisor_inside_a_hosts_tool_stays_out_of_the_stream(read):
    @tool
    def colleague(question: str, config: RunnableConfig) -> str:
        """Asks another advisor."""
        return create_advisor(today=TODAY).invoke(question, config)["output"]

    model = StreamingModel(action("colleague", question="Paris tomorrow"), final(FIRST))
    ending = Ending()
    pieces = read(create_advisor(model, today=TODAY, extra_tools=[colleague]), {"callbacks": [ending]})
    assert FIRST in "".join(pieces)
    assert "".join(pieces) == ending.answer.text
