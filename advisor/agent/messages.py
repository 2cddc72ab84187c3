"""Why the rules took over from the model, and the cure. No server's text is quoted: it may hold a key."""

from advisor_tools.notes import Note

BAD_KEY = Note(
    "model_key",
    "The model's server refused the API key. Check OPENAI_API_KEY, or your provider's key.",
    "模型服务拒绝了 API 密钥，请检查 OPENAI_API_KEY 或所用服务商的密钥。",
)
RATE_LIMITED = Note(
    "model_rate_limit",
    "The model's rate limit or quota was reached. Wait a minute, or check the account's balance.",
    "模型服务限流或额度已用完，请稍后再试，或检查账户余额。",
)
NOT_FOUND = Note(
    "model_not_found",
    "The server does not know that model. Check ADVISOR_MODEL and OPENAI_BASE_URL (it usually ends in /v1).",
    "模型服务找不到该模型，请检查 ADVISOR_MODEL 和 OPENAI_BASE_URL（通常以 /v1 结尾）。",
)
UNREACHABLE = Note(
    "model_unreachable",
    "Could not connect to the model's server. Check OPENAI_BASE_URL and the network.",
    "无法连接模型服务，请检查 OPENAI_BASE_URL 和网络。",
)
SERVER_ERROR = Note(
    "model_server_error",
    "The model's server reported an error. Try again later.",
    "模型服务出错了，请稍后再试。",
)
REJECTED = Note(
    "model_rejected",
    "The model's server rejected the request. Check ADVISOR_MODEL, or try another strategy.",
    "模型服务不接受这次请求，请检查 ADVISOR_MODEL，或换一种策略。",
)
TOO_LONG = Note(
    "model_context",
    "The conversation is too long for the model. Ask something shorter, or start a new conversation.",
    "对话长度超出了模型的上限，请缩短问题，或重新开始对话。",
)
TIMED_OUT = Note(
    "model_timeout",
    "The model timed out. Try again, use a faster model, or raise max_execution_time.",
    "模型响应超时，请重试、换用更快的模型，或调大 max_execution_time。",
)
EMPTY = Note(
    "model_empty",
    "The model's reply was empty. Try again, or use another model.",
    "模型的回复为空，请重试或换一个模型。",
)
CUT_OFF = Note(
    "model_cut_off",
    "The model's reply was cut off. Try again, or raise its output token limit.",
    "模型的回复被截断了，请重试，或调高它的输出长度上限。",
)
UNREADABLE = Note(
    "model_unreadable",
    "The model's reply could not be read as an answer. Try again, or use a stronger model.",
    "无法解析模型的回复，请重试或换用更强的模型。",
)
STEP_LIMIT = Note(
    "model_step_limit",
    "The model reached its step limit without an answer. Ask one thing at a time, or raise max_iterations.",
    "模型达到步数上限仍未作答，请把问题拆开来问，或调大 max_iterations。",
)
REPEATED = Note(
    "model_loop",
    "The model repeated the same action, so it was stopped. Rephrase, or use a stronger model.",
    "模型一直重复同一个操作，已将其中止；可以换个问法，或换用更强的模型。",
)
UNGROUNDED = Note(
    "model_ungrounded",
    "The model's draft failed the check against the data twice and was dropped. A stronger model may help.",
    "模型的草稿两次都没通过数据核对，已弃用；可以换用更强的模型。",
)
PLAN_FAILED = Note(
    "model_plan_failed",
    "The model's plan still failed after two re-plans. Ask one thing at a time.",
    "模型重新规划两次后仍未成功，请把问题拆开来问。",
)


def model_failed(error: Exception) -> Note:
    kind = type(error).__name__
    return Note(
        "model_failed",
        f"The model call failed ({kind}). Run `advisor --check` to test its settings.",
        f"模型调用失败（{kind}），可运行 `advisor --check` 检查设置。",
    )


def tool_failed(name: str, error: Exception) -> Note:
    kind = type(error).__name__
    return Note(
        "tool_failed",
        f"The tool {name} failed ({kind}), so its result is missing.",
        f"工具 {name} 调用失败（{kind}），没有取得结果。",
    )
