"""`--check` for the model: one real question, under the chosen strategy."""

from collections.abc import Mapping
from time import perf_counter

from advisor.agent.create import create_advisor
from advisor.agent.failures import MESSAGES
from advisor.agent.model import DEFAULT_MODEL
from advisor.settings import Settings, Strategy

CHECK_SECONDS = 120
_QUESTION = "What should I wear in Lisbon tomorrow?"


def check_model(env: Mapping[str, str], strategy: Strategy = "auto") -> tuple[bool, str]:
    """Whether the model answers, and either how fast or how to mend it."""
    try:
        offline = {**env, "ADVISOR_OFFLINE": "1"}
        advisor = create_advisor(strategy=strategy, max_execution_time=CHECK_SECONDS, env=offline)
    except ValueError as error:
        return False, str(error)
    started = perf_counter()
    answer = advisor.invoke(_QUESTION)["answer"]
    if answer.written_by != "model":
        return False, (answer.cures or answer.notes)[-1]
    name, seconds = Settings.from_env(env).model or DEFAULT_MODEL, perf_counter() - started
    return True, MESSAGES.text(answer.language, "check.works", name=name, strategy=strategy, seconds=seconds)
