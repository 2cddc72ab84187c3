"""The notebooks run with no key and no network, and store outputs with nothing of the machine they ran on."""

import json
import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell

from notebooks.refresh import NOTEBOOKS, executed
from tests.fake_model import FakeModelServer

SHOWN = {
    "1-quick-start": ["<svg", "杭州", "high_c", "No model is set"],
    "2-inside-the-react-loop": [
        "Human: Weather in Porto",
        "iteration limit",
        "[model_step_limit]",
        "scripted: Wear shoes",
        "[model_sentence_dropped]",
        "(Oslo, Sat 20 Jun",
        "(Paris, Sat 20 Jun",
        "[model_assumed]",
    ],
    "3-embedding": ["°F", "成都", "[3] Keep the Nishiki", "get_current_weather (error)", "artifact: Porto"],
    "4-spreadsheet-to-page": ["2026-10-12 to 2026-10-13", "2026-10-12 to 2026-10-14", "<svg", "checkbox"],
}


def stored(path):
    return nbformat.read(path, as_version=4)


def outputs_of(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", ())]


@pytest.mark.parametrize("source", [stored, executed])
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_shows_its_lessons_and_no_warning(path, source):
    notebook = source(path)
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1))
    outputs = outputs_of(notebook)
    assert [each for each in outputs if each.output_type == "error" or each.get("name") == "stderr"] == []
    shown = json.dumps(outputs, ensure_ascii=False)
    assert [text for text in SHOWN[path.stem] if text not in shown] == []


def test_every_notebook_is_tested_small_and_clean():
    assert [path.stem for path in NOTEBOOKS] == list(SHOWN)
    for path in NOTEBOOKS:
        text = path.read_text(encoding="utf-8")
        assert len(text) < 100_000
        assert not re.search(r"/home/|/Users/|/tmp/|site-packages|iopub", text)
        links = re.findall(r"\]\(([\w./-]+)[#)]", text)
        assert [link for link in links if not (path.parent / link).exists()] == []


def test_the_quick_start_asks_the_model_that_is_set(tmp_path):
    notebook, advice = stored(NOTEBOOKS[0]), "Visit the temples early."
    [connect] = (cell for cell in notebook.cells if "os.environ" in cell.source)
    with FakeModelServer(advice) as model:
        setup = f"import os\nfrom advisor import create_advisor\nos.environ.update({model.env!r})"
        notebook.cells = [new_code_cell(setup), connect]
        nbformat.write(notebook, tmp_path / "connect.ipynb")
        shown = json.dumps(outputs_of(executed(tmp_path / "connect.ipynb")))
    assert ("Written by: model" in shown, advice in shown) == (True, True)
