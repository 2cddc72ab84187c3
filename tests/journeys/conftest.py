import re

import pytest

from tests.journeys.wordings import WORDINGS
from tests.traveller import Traveller


@pytest.fixture(params=[0, 1, 2, "shared"])
def journey(request, fake, tmp_path):
    """The traveller of the journey that the test's name numbers, in each wording."""
    number = int(request.node.originalname.split("_")[1])
    if request.param == "shared":
        page = (request.getfixturevalue("shared") / "cases" / "journeys.md").read_text(encoding="utf-8")
        questions = re.findall(r"^\d\. (.*?) → ", page.split("\n### ")[number], flags=re.M)
    else:
        questions = WORDINGS[number][request.param].split("|")
    return Traveller(fake, tmp_path, questions)
