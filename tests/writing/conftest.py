import pytest

from tests.traveller import Traveller
from tests.writing.asking import Asker


@pytest.fixture
def ask(fake):
    return Asker(fake)


@pytest.fixture
def traveller(fake, tmp_path):
    return Traveller(fake, tmp_path)
