"""The chat model that the settings name."""

from time import perf_counter
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel
from pydantic import SecretStr

from advisor.agent.allowance import CALL_SECONDS, Allowance, GiveUp
from advisor.agent.guarded_model import ALLOWANCE, GuardedModel
from advisor.settings import Settings

DEFAULT_MODEL = "gpt-6-luna"
OPENAI_URL = "https://api.openai.com/v1"
CHECK_SECONDS = 30


def load_model(settings: Settings, seconds: float | None = None) -> BaseChatModel:
    """Raises ValueError, with the cure. `seconds` of silence close a call that has been left behind."""
    name = (settings.model or DEFAULT_MODEL).removeprefix("openai:")
    # A server's own names may hold a colon (qwen3:8b), as do OpenAI's fine-tunes.
    if ":" in name and not settings.base_url and not name.startswith("ft:"):
        return _from_provider(name)
    if not (settings.base_url or settings.api_key):
        raise ValueError(f"The model {name} needs OPENAI_API_KEY, or OPENAI_BASE_URL for another server.")
    if settings.base_url and not _is_web_address(settings.base_url):
        raise ValueError("OPENAI_BASE_URL is not a web address; it looks like http://localhost:11434/v1.")
    if settings.api_key and not (settings.api_key.isascii() and settings.api_key.isprintable()):
        raise ValueError("OPENAI_API_KEY holds characters that no key has; copy it again.")

    from langchain_openai import ChatOpenAI

    return ChatOpenAI(
        model=name,
        base_url=settings.base_url or OPENAI_URL,
        api_key=SecretStr(settings.api_key or "none"),  # the client insists on one
        timeout=max(CALL_SECONDS, seconds or 0),
        max_retries=0,  # the SDK would sit out a Retry-After while the rules could be answering
        default_headers={"Connection": "close"},  # a kept connection breaks when its event loop ends
        use_responses_api=False,
        require_finish_signal=True,
    )


def check_model(settings: Settings) -> tuple[bool, str]:
    """Whether the model answers, and either how fast or how to mend it."""
    try:
        model = GuardedModel(load_model(settings))
        started = perf_counter()
        model.invoke("Reply with OK.", {"configurable": {ALLOWANCE: Allowance(1, CHECK_SECONDS)}})
    except (ValueError, GiveUp) as error:
        return False, str(error)
    return True, f"{settings.model or DEFAULT_MODEL} answered in {perf_counter() - started:.1f} s."


def _from_provider(name: str) -> BaseChatModel:
    from langchain.chat_models import init_chat_model

    provider = name.partition(":")[0]
    try:
        return init_chat_model(name)
    except ImportError as error:
        raise ValueError(f"The model {name} needs another package. {error}") from None
    except Exception as error:  # each provider raises its own kind, and may quote a key
        raise ValueError(
            f"The model {name} could not be set up ({type(error).__name__}). Check that {provider} is a "
            "LangChain provider and that its key is set; for a server's own model, set OPENAI_BASE_URL."
        ) from None


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
