"""A host's program written against each release still passes."""

import subprocess
import sys
from importlib import import_module

from advisor import create_advisor
from advisor_tools import TravelWeatherToolkit
from advisor_tools.desk import Desk


def test_programs_written_against_releases_pass(shared):
    programs = sorted((shared / "released").glob("program_*.py"))
    assert programs
    for program in programs:
        done = subprocess.run([sys.executable, program], capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr


def test_modules_that_the_first_manual_named_still_serve():
    answer = create_advisor().invoke("Oslo tomorrow")["answer"]
    assert "Oslo" in import_module("advisor.display.markdown").markdown(answer)
    assert import_module("advisor.policy").decide is import_module("advisor_tools.decisions").decide
    assert import_module("advisor.writing.en").WORDING["and"] == " and "
    compare_places = import_module("advisor_tools.capabilities").CAPABILITIES[0]
    found = compare_places(Desk(TravelWeatherToolkit().weather), "Oslo; Rome", "July 1", wishes="dry, child")
    assert {leg.place.name for leg in found.legs} == {"Oslo", "Rome"}
