"""The examples in the READMEs and in docs/ run, offline and with no model.

A page's Python blocks share one namespace. A shell line that calls `advisor` must exit with 0, or N if it
ends in `# exit N`. A block straight after a `<!-- not run: why -->` line is left out.
"""

import re
import shlex
from pathlib import Path

import pytest

from tests.command_line import advisor, set_env
from tests.pages import PAGES, ROOT, blocks, run_python

CALL = re.compile(r"(?:\$ )?(?P<env>(?:\w+=\S+ )*)(?:\.venv/bin/)?(?:python -m )?advisor(?P<rest>(?: .*)?)")
LINK = re.compile(r"\]\((?!https?:)([^)#]+)")


def calls(page):
    lines = [line for block in blocks(page, "sh", "bash", "console") for line in block.splitlines()]
    return [call for line in lines if (call := CALL.fullmatch(line.strip()))]


def named(page):
    return page.name


def run_call(call, monkeypatch):
    set_env(monkeypatch, dict(pair.split("=", 1) for pair in shlex.split(call["env"])))
    words, redirects = shlex.split(call["rest"], comments=True), {}
    while len(words) > 1 and words[-2] in ("<", ">", "2>"):
        *words, symbol, name = words
        redirects[symbol] = Path(name)
    return advisor("--offline", "--no-model", *words, stdin="Lisbon on Saturday?" if "<" in redirects else "")


def test_there_are_examples_to_run():
    assert sum(len(blocks(page, "python")) for page in PAGES) >= 5
    assert sum(len(calls(page)) for page in PAGES) >= 5


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=named)
def test_python_examples_run(page):
    assert run_python(page)


@pytest.mark.parametrize("page", [page for page in PAGES if calls(page)], ids=named)
def test_shell_examples_run(page):
    for call in calls(page):
        with pytest.MonkeyPatch.context() as monkeypatch:
            run = run_call(call, monkeypatch)
        expected = re.search(r"# exit (\d+)$", call["rest"])
        assert run.code == (int(expected[1]) if expected else 0), f"{call[0]}\n{run.out}{run.err}"


def test_links_between_pages_lead_somewhere():
    links = [page.parent / target for page in PAGES for target in LINK.findall(page.read_text("utf-8"))]
    assert links
    assert [str(link.relative_to(ROOT)) for link in links if not link.exists()] == []
