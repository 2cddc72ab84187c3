"""From a trip and its weather to one decision, whoever asks."""
