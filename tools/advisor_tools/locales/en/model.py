"""What is said about a model's part in an answer. No server's text is quoted: it may hold a key."""

_UNAVAILABLE = "The model was unavailable, so this is the rules' answer."
_UNFINISHED = "The model did not finish its answer, so this is the rules' answer."

MESSAGES = {
    "model_key": _UNAVAILABLE,
    "model_key.cure": "The model's server refused the API key. Check OPENAI_API_KEY, or your provider's key.",
    "model_rate_limit": _UNAVAILABLE,
    "model_rate_limit.cure": "The model's rate limit or quota was reached. Wait, or check the "
    "account's balance.",
    "model_not_found": _UNAVAILABLE,
    "model_not_found.cure": "The server does not know that model. Check ADVISOR_MODEL and OPENAI_BASE_URL "
    "(it usually ends in /v1).",
    "model_unreachable": _UNAVAILABLE,
    "model_unreachable.cure": "Could not connect to the model's server. Check OPENAI_BASE_URL and "
    "the network.",
    "model_server_error": _UNAVAILABLE,
    "model_server_error.cure": "The model's server reported an error. Try again later.",
    "model_rejected": _UNAVAILABLE,
    "model_rejected.cure": "The model's server rejected the request. Check ADVISOR_MODEL, or try "
    "another strategy.",
    "model_failed": _UNAVAILABLE,
    "model_failed.cure": "The model call failed ({kind}). Run `advisor --check` to test its settings.",
    "model_context": "The conversation is too long for the model. Ask something shorter, or start a new one.",
    "model_timeout": "The model timed out, so this is the rules' answer.",
    "model_timeout.cure": "The model timed out. Use a faster model, or raise max_execution_time.",
    "model_empty": _UNFINISHED,
    "model_empty.cure": "The model's reply was empty. Try again, or use another model.",
    "model_cut_off": _UNFINISHED,
    "model_cut_off.cure": "The model's reply was cut off. Try again, or raise its output token limit.",
    "model_unreadable": _UNFINISHED,
    "model_unreadable.cure": "The model's reply could not be read as an answer. A stronger model may help.",
    "model_step_limit": _UNFINISHED,
    "model_step_limit.cure": "The model reached its step limit. Ask one thing at a time, or raise "
    "max_iterations.",
    "model_loop": _UNFINISHED,
    "model_loop.cure": "The model repeated the same action, so it was stopped. A stronger model may help.",
    "model_plan_failed": _UNFINISHED,
    "model_plan_failed.cure": "The model's plan still failed after two re-plans. Ask one thing at a time.",
    "model_ungrounded": "The model's advice did not match the data, so this is the rules' answer.",
    "model_ungrounded.cure": "Nothing that the model wrote passed the check. A stronger model may help.",
    "model_interrupted": "The model's advice broke off here, so it may be incomplete.",
    "model_sentence_dropped": "Part of the model's advice did not pass the check against the data, "
    "and was left out.",
    "model_assumed": "I took this to mean {stops}. Tell me if you meant something else.",
    "model_assumed.stop": "{place}, {dates}",
    "second_look": "On a second look:",
    "tool_failed": "One look-up failed, so its result is missing.",
    "tool_failed.cure": "The tool {name} failed ({kind}).",
    "check.works": "{name} answered under the {strategy} strategy in {seconds:.1f} s.",
}
