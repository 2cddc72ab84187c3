"""Runs each notebook and stores its outputs, the same on any machine: `make notebook-outputs`."""

import os
import tempfile
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

NOTEBOOKS = sorted(Path(__file__).parent.glob("*.ipynb"))
_SETTINGS = ("ADVISOR_", "OPENAI_", "WEATHER_API_", "LANGSMITH_", "LANGCHAIN_", "XDG_")


def executed(path: Path) -> nbformat.NotebookNode:
    """After an offline run by this interpreter, without the user's settings, kernels or cache."""
    notebook: nbformat.NotebookNode = nbformat.read(path, as_version=4)
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(notebook, kernel, timeout=120, record_timing=False, coalesce_streams=True)
    env = {name: value for name, value in os.environ.items() if not name.startswith(_SETTINGS)}
    with tempfile.TemporaryDirectory() as home:
        env |= {"HOME": home, "ADVISOR_CACHE_DIR": home, "ADVISOR_OFFLINE": "1"}
        client.execute(cwd=home, env=env, cleanup_kc=True)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if "text/html" in output.get("data", ()):
                del output.data["text/plain"]  # a long repr that no viewer shows
    return notebook


if __name__ == "__main__":
    for each in NOTEBOOKS:
        nbformat.write(executed(each), each)
