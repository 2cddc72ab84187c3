"""Every strategy, and LangChain's own agent, on the same questions, model and weather."""
