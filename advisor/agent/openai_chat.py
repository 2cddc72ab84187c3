"""The client for OpenAI, and for any server that speaks its API."""

from typing import Any

from langchain_core.language_models import LanguageModelInput
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from langchain_openai import ChatOpenAI
from openai import DefaultHttpxClient
from pydantic import SecretStr

from advisor.agent.deadline import close_when_late
from advisor.settings import Settings

OPENAI_URL = "https://api.openai.com/v1"
_REASONING = "reasoning_content"


def openai_chat(name: str, settings: Settings) -> ChatOpenAI:
    return _ReasoningChat(
        name=ChatOpenAI.__name__,
        model=name,
        base_url=settings.base_url or OPENAI_URL,
        api_key=SecretStr(settings.api_key or "none"),  # the client insists on one
        max_retries=0,  # the SDK would sit out a Retry-After while the rules could be answering
        default_headers={"Connection": "close"},  # a kept connection breaks when its event loop ends
        http_client=DefaultHttpxClient(event_hooks={"response": [close_when_late]}),
        # Other servers have only Chat Completions; OpenAI's newer models need Responses for tools.
        use_responses_api=False if settings.base_url else None,
        require_finish_signal=True,
        stream_usage=True,
    )


class _ReasoningChat(ChatOpenAI):
    """Sends a tool call's reasoning back with it, as DeepSeek demands and `ChatOpenAI` does not."""

    def _create_chat_result(self, response: Any, generation_info: Any = None) -> ChatResult:
        result = super()._create_chat_result(response, generation_info)
        choices = (response if isinstance(response, dict) else response.model_dump(warnings=False))["choices"]
        if reasoning := choices[0]["message"].get(_REASONING):
            result.generations[0].message.additional_kwargs[_REASONING] = reasoning
        return result

    def _convert_chunk_to_generation_chunk(
        self, chunk: dict[str, Any], *args: Any, **options: Any
    ) -> ChatGenerationChunk | None:
        converted = super()._convert_chunk_to_generation_chunk(chunk, *args, **options)
        for choice in chunk.get("choices") or ():
            if converted and (reasoning := (choice.get("delta") or {}).get(_REASONING)):
                converted.message.additional_kwargs[_REASONING] = reasoning
        return converted

    def _get_request_payload(self, input_: LanguageModelInput, **options: Any) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, **options)
        messages = self._convert_input(input_).to_messages()
        for message, sent in zip(messages, payload.get("messages", ()), strict=False):
            if _REASONING in message.additional_kwargs:
                sent[_REASONING] = message.additional_kwargs[_REASONING]
        return payload
