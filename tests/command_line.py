"""Runs the `advisor` command in this process, as a user would from a shell."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

from advisor.cli import main

TODAY = "2026-06-10"
LISBON = "Lisbon on Saturday, do I need a jacket?"


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def answers(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def stops(self):
        """For each answer, its places and first days."""
        return [[(leg["place"]["name"], leg["start"]) for leg in each["legs"]] for each in self.answers]


def advisor(*arguments, stdin=""):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    out, err = io.StringIO(), io.StringIO()
    piped = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))
    with patch.object(sys, "stdin", piped), redirect_stdout(out), redirect_stderr(err):
        try:
            code = main(["--today", TODAY, *arguments])
        except SystemExit as stop:
            code = stop.code
    return Run(code, out.getvalue(), err.getvalue())


def set_env(monkeypatch, env):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
