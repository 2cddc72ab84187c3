"""The notebooks run with no key and no network, and are committed with nothing of the machine they ran on."""

import json
import re
import sys

import nbformat
import pytest
from nbclient import NotebookClient

from tests.command_line import set_env
from tests.pages import ROOT

SHOWN = {
    "1-quick-start": ["<svg", "杭州", "high_c"],
    "2-inside-the-react-loop": ["User: Weather in Porto", "[_Exception]", "Written by: model", "step limit"],
    "3-embedding": ["Porto", "get_current_weather"],
}


def read(name):
    return nbformat.read(ROOT / "notebooks" / f"{name}.ipynb", as_version=4)


@pytest.fixture
def kernel(monkeypatch, tmp_path):
    """This interpreter, whatever kernels the user has installed."""
    folder = tmp_path / "kernels" / "advisor-tests"
    folder.mkdir(parents=True)
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (folder / "kernel.json").write_text(json.dumps({"argv": argv, "display_name": "", "language": "python"}))
    set_env(monkeypatch, dict.fromkeys(("JUPYTER_PATH", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"), str(tmp_path)))
    return folder.name


@pytest.mark.parametrize("name", SHOWN)
def test_a_notebook_runs_without_a_warning(name, kernel):
    notebook = NotebookClient(read(name), kernel_name=kernel, timeout=120).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    shown = json.dumps(outputs, ensure_ascii=False)
    assert [text for text in SHOWN[name] if text not in shown] == []


def test_every_notebook_is_tested_and_clean():
    paths = sorted((ROOT / "notebooks").glob("*.ipynb"))
    assert [path.stem for path in paths] == list(SHOWN)
    for path in paths:
        assert not re.search(r"/home/|/Users/|/tmp/|site-packages", path.read_text(encoding="utf-8"))
