"""The chat model that the settings name."""

from dataclasses import replace
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel

from advisor.settings import Settings

DEFAULT_MODEL = "gpt-6-luna"


def chosen_model(llm: BaseChatModel | str | None, settings: Settings) -> BaseChatModel | None:
    """The one given, the one that its name means, or the settings' own. Raises ValueError, with the cure."""
    if isinstance(llm, str):
        return load_model(replace(settings, model=llm))
    return load_model(settings) if llm is None and settings.has_model else llm


def load_model(settings: Settings) -> BaseChatModel:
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

    from advisor.agent.openai_chat import openai_chat

    return openai_chat(name, settings)


def _from_provider(name: str) -> BaseChatModel:
    from langchain.chat_models import init_chat_model

    provider = name.partition(":")[0]
    try:
        model = init_chat_model(name)
        if "max_retries" not in type(model).model_fields:
            return model
        # Google's client counts attempts, and takes 0 to mean its default.
        return init_chat_model(name, max_retries=1 if provider == "google_genai" else 0)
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
