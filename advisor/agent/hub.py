"""A prompt from the LangChain hub, taken as text: nothing in the reply is ever deserialised."""

import json
import re
import warnings
from collections.abc import Mapping
from typing import Any

from langchain_core.prompts import PromptTemplate

from advisor.agent.prompts import checked
from advisor_tools.threads import in_background

HUB_URL = "https://api.smith.langchain.com"
URL_SETTINGS = ("LANGCHAIN_HUB_API_URL", "LANGSMITH_ENDPOINT", "LANGCHAIN_ENDPOINT")
SECONDS = 10.0
_NAME = re.compile(r"((\w[\w.-]*|-)/)?\w[\w.-]*(:\w[\w.-]*)?", re.ASCII)


def pull(name: str, env: Mapping[str, str], seconds: float = SECONDS) -> PromptTemplate:
    """The ReAct prompt OWNER/NAME, or the key's own NAME. Raises ValueError, with the cure."""
    if not _NAME.fullmatch(name):
        raise ValueError(f"{name!r} is not a hub prompt; write OWNER/NAME, or NAME for one of your own.")
    try:
        text = _template(json.loads(_fetch(name, env, seconds)))
    except (KeyError, TypeError, AttributeError):
        raise ValueError(f"The hub prompt {name} is not a plain f-string template; choose another.") from None
    return checked(text)


def _fetch(name: str, env: Mapping[str, str], seconds: float) -> str:
    url = next((env[setting] for setting in URL_SETTINGS if env.get(setting)), HUB_URL)
    # Importing the client turns every DeprecationWarning on, and using it raises one.
    with warnings.catch_warnings():
        try:
            from langchainhub import Client
        except ImportError:
            raise ValueError("A hub prompt needs the hub extra: in the clone, pip install '.[hub]'") from None
        warnings.simplefilter("ignore", DeprecationWarning)
        client = Client(url, api_key=env.get("LANGSMITH_API_KEY"))
        try:
            return str(in_background(lambda: client.pull(name)).result(seconds))
        except TimeoutError:
            cause = f"it did not answer in {seconds:g} s"
        except (OSError, ValueError, KeyError, TypeError) as error:
            status = getattr(getattr(error, "response", None), "status_code", None)
            cause = f"HTTP {status}" if status else type(error).__name__
    raise ValueError(
        f"Could not fetch {name} from the hub ({cause}). Check the name and the network, "
        "or leave it out to use the built-in prompt."
    )


def _template(manifest: Any) -> str:
    """The text of a string prompt, or of a chat prompt's messages one after another."""
    fields = manifest["kwargs"]
    if "messages" in fields:
        return "\n\n".join(map(_template, fields["messages"]))
    if "variable_name" in fields:
        return "{" + str(fields["variable_name"]) + "}"
    if "prompt" in fields or "first" in fields:  # a message, or a prompt stored with its model
        return _template(fields.get("prompt") or fields["first"])
    if fields.get("template_format", "f-string") != "f-string" or not isinstance(fields["template"], str):
        raise TypeError("not an f-string")
    return fields["template"]
