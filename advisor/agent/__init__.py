"""The LangChain side of the advisor: executor, strategies, prompts, parser, memory and model."""
