"""Why the rules take over from a model."""

from langchain_core import exceptions

from advisor_tools.locales import Messages

MESSAGES = Messages("model")

_KINDS: tuple[tuple[type[Exception] | tuple[type[Exception], ...], str], ...] = (
    (exceptions.ContextOverflowError, "model_context"),
    ((TimeoutError, exceptions.ModelTimeoutError), "model_timeout"),
    (exceptions.IncompleteStreamError, "model_cut_off"),
    ((ConnectionError, exceptions.ModelConnectionError), "model_unreachable"),
    ((exceptions.ModelAuthenticationError, exceptions.ModelPermissionDeniedError), "model_key"),
    (exceptions.ModelRateLimitError, "model_rate_limit"),
    (exceptions.ModelNotFoundError, "model_not_found"),
    (exceptions.ModelInvalidRequestError, "model_rejected"),
    (exceptions.ModelAPIError, "model_server_error"),
)
# For providers whose errors carry only a status.
_STATUSES = {
    400: "model_rejected",
    401: "model_key",
    402: "model_rate_limit",
    403: "model_key",
    404: "model_not_found",
    422: "model_rejected",
    429: "model_rate_limit",
}


class GiveUp(Exception):
    """The model is done for this question: the rules answer, and `note` says why."""

    def __init__(self, code: str, **parts: object) -> None:
        super().__init__(code)
        self.code = code
        self.note = MESSAGES.note(code, **parts)

    @classmethod
    def because(cls, error: Exception) -> "GiveUp":
        if isinstance(error, GiveUp):
            return error
        if "Event loop is closed" in str(error):  # a host's client reused a connection of an earlier loop
            return cls("model_unreachable")
        by_status = _STATUSES.get(getattr(error, "status_code", 0), "model_failed")
        code = next((code for kind, code in _KINDS if isinstance(error, kind)), by_status)
        return cls(code, kind=type(error).__name__)  # never its text, which may hold a key
