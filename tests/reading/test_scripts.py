"""Model-written conversations kept as text in `data/`. The format is in `test_reading.py`."""

from pathlib import Path

import pytest

from tests.reading.test_conversations import conversations, misreadings

DATA = Path(__file__).parents[1] / "data"
SCRIPTS = [(DATA / name).read_text(encoding="utf-8") for name in ("conversations.txt", "plain-questions.txt")]


@pytest.mark.parametrize("turns", conversations("\n".join(SCRIPTS)), ids=lambda turns: turns[0][:30])
def test_conversations(turns):
    assert list(misreadings(turns)) == []
