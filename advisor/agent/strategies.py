"""The four ways to reach an answer. All end alike: checked prose, or the rules' answer and the reason."""

from langchain_core.agents import AgentAction

from advisor.agent import prompts
from advisor.agent.correction import is_correction
from advisor.agent.failures import GiveUp
from advisor.agent.look_up import look_up
from advisor.agent.narration import Narration
from advisor.agent.planner import read_plan
from advisor.agent.run import Outcome, Reply, Run, Script
from advisor.settings import Strategy

MAX_REPLANS = 2
# What no model could read otherwise.
_SETTLED = ("greeting", "thanks", "help", "place_missing", "date_impossible", "too_long", "too_many_places")


def answer(run: Run, strategy: Strategy) -> Script[Outcome]:
    run.begin()
    try:
        if strategy == "auto" or not run.chains:
            yield from run.look_up()
            if not _wants_model(run):
                return run.finish()
            reply = yield from run.advise()
        else:
            reply = yield from (_follow_plan(run) if strategy == "plan" else run.think())
        return run.finish((yield from _conclude(run, reply)))
    except GiveUp as failure:
        if _was_lost(run, strategy, failure):
            run.draft = None
        return run.finish(failure=failure if run.chains else None)


def _wants_model(run: Run) -> bool:
    problem, aside = run.rules.reading.problem, run.rules.reading.aside
    if not run.chains or not (run.turn.question.strip() or run.turn.document):
        return False
    if problem and not (run.may_overrule or run.chains.has_host_tools):
        return False
    return (problem.code if problem else aside) not in _SETTLED


def _conclude(run: Run, reply: Reply) -> Script[Narration]:
    """Loop while the model calls tools. It gets one nudge out of a rut, and one repair."""
    nudged = repaired = False
    while not (isinstance(reply, Narration) and reply.prose):
        if isinstance(reply, Narration):
            if repaired:
                raise GiveUp("model_ungrounded")
            # Prose with no draft was written without a look-up, and the facts are all that it lacks.
            repaired = reply.draft is not None
            reply = yield from run.advise(prompts.repair(reply.faults), last_word=True)
        elif all(map(run.result_of, reply)):
            if nudged:
                raise GiveUp("model_loop")
            nudged, reply = True, (yield from run.advise(prompts.ANSWER_NOW, last_word=True))
        else:
            reply = yield from _act(run, reply)
    return reply


def _act(run: Run, actions: list[AgentAction]) -> Script[Reply]:
    before = run.draft
    taken = yield from run.act(actions)
    if all(map(is_correction, taken)) and before and run.draft is before:
        return (yield from run.advise(prompts.ANSWER_NOW, last_word=True))  # it has had these facts already
    if all(step[0].tool == look_up.name and not run.failed(step) for step in taken):
        return (yield from run.advise())
    return (yield from run.think())


def _was_lost(run: Run, strategy: Strategy, failure: GiveUp) -> bool:
    """Whether a model that failed may well have looked up the wrong place, where the rules know better."""
    reading = run.rules.reading
    rules_know = reading.lacks_only_place or reading.wants_weather
    wandered = failure.code == "model_loop" or (strategy != "auto" and failure.code != "model_ungrounded")
    return rules_know and wandered and not run.shown


def _follow_plan(run: Run) -> Script[Reply]:
    done: list[str] = []
    setback = ""
    for _ in range(1 + MAX_REPLANS):
        plan = read_plan((yield from run.plan(setback)))
        if plan is None:
            return (yield from run.think())  # the whole request as a single step
        for step in plan.steps:
            worked, result = yield from _take_step(run, step, prompts.step(plan.goal, done, step))
            if not worked:
                setback = prompts.replan(done, step, result)
                break
            done.append(f"{step} {result}".strip())
        else:
            return (yield from run.advise(prompts.success(plan.success), last_word=True))
    raise GiveUp("model_plan_failed")


def _take_step(run: Run, step: str, remarks: str) -> Script[tuple[bool, str]]:
    """Whether the step worked, and whatever it gave that later steps will not see as an observation."""
    while True:
        reply = yield from run.think(remarks, aloud=False)
        if isinstance(reply, Narration):
            return True, reply.prose
        action = reply[0]
        taken = run.result_of(action)
        if taken is None:
            (taken,) = yield from run.act([action])
            if action.tool == "parse_date" and not run.failed(taken) and "date" not in step.lower():
                continue  # only the groundwork for this step
        return (False, str(taken[1])) if run.failed(taken) else (True, "")
