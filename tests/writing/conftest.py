import pytest

from tests.writing.asking import Asker


@pytest.fixture
def ask(fake):
    return Asker(fake)
