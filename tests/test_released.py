"""A host's program written against each release still passes."""

import subprocess
import sys


def test_programs_written_against_releases_pass(shared):
    programs = sorted((shared / "released").glob("program_*.py"))
    assert programs
    for program in programs:
        done = subprocess.run([sys.executable, program], capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
