"""The four ways to reach an answer. All end alike: checked prose, or the rules' answer and the reason."""

from typing import Literal

from advisor.agent import messages, prompts
from advisor.agent.allowance import GiveUp
from advisor.agent.chains import Chains
from advisor.agent.planner import read_plan
from advisor.agent.run import Outcome, Reply, Run, Script
from advisor.turn import Draft

Strategy = Literal["auto", "react", "tools", "plan"]
MAX_REPLANS = 2


def answer(run: Run, strategy: Strategy, chains: Chains | None) -> Script[Outcome]:
    try:
        if chains is None:
            yield from run.look_up()
            return run.finish(run.draft())
        if strategy == "auto" and _rules_can_lead(run, chains):
            return (yield from _look_up_and_write(run, chains))
        reply = yield from (_follow_plan(run, chains) if strategy == "plan" else run.think(chains))
        return (yield from _conclude(run, chains, reply))
    except GiveUp as stop:
        return run.finish(run.draft(trust_model=False), why=stop.note if chains else None)


def _rules_can_lead(run: Run, chains: Chains) -> bool:
    reading = run.turn.reading
    return reading.sure and not (chains.has_host_tools and (reading.aside or reading.problem))


def _look_up_and_write(run: Run, chains: Chains) -> Script[Outcome]:
    yield from run.look_up()
    draft = run.draft()
    if run.turn.reading.aside or draft.answer.status != "answered":
        return run.finish(draft)  # a greeting, a refusal or a question back has no facts to phrase
    reply = yield from run.write(chains, draft)
    return (yield from _conclude(run, chains, reply, draft))


def _conclude(run: Run, chains: Chains, reply: Reply, draft: Draft | None = None) -> Script[Outcome]:
    """Loop while the model calls tools, then check its prose. It gets one repair."""
    repaired = False
    while True:
        while not isinstance(reply, str):
            yield from run.act(reply)
            reply, draft = (yield from run.think(chains)), None
        draft = draft or run.draft()
        faults = run.faults(reply, draft)
        if not faults:
            return run.finish(draft, prose=reply)
        if repaired:
            raise GiveUp(messages.UNGROUNDED)
        # Not a step of the executor's: steps are streamed, and the faults quote the rejected draft.
        reply, repaired = (yield from run.write(chains, draft, prompts.repair(faults))), True


def _follow_plan(run: Run, chains: Chains) -> Script[Reply]:
    done: list[str] = []
    setback = ""
    for _ in range(1 + MAX_REPLANS):
        plan = read_plan((yield from run.plan(chains, setback)))
        if plan is None:
            return (yield from run.think(chains))  # the whole request as a single step
        for step in plan.steps:
            worked, result = yield from _take_step(run, chains, step, prompts.step(plan.goal, done, step))
            if not worked:
                setback = prompts.replan(done, step, result)
                break
            done.append(f"{step} {result}".strip())
        else:
            return (yield from run.write(chains, run.draft(), prompts.success(plan.success)))
    raise GiveUp(messages.PLAN_FAILED)


def _take_step(run: Run, chains: Chains, step: str, remarks: str) -> Script[tuple[bool, str]]:
    """Whether the step worked, and whatever it gave that later steps will not see as an observation."""
    while True:
        reply = yield from run.think(chains, remarks)
        if isinstance(reply, str):
            return True, reply
        action = reply[0]
        taken = run.result_of(action)
        if taken is None:
            (taken,) = yield from run.act([action])
            if action.tool == "parse_date" and not run.failed(taken) and "date" not in step.lower():
                continue  # only the groundwork for this step
        return (False, str(taken[1])) if run.failed(taken) else (True, "")
