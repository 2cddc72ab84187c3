"""The manual's pages, and the code in them."""

import re
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"(<!-- not run\b.*-->\s*)?^ *```(\w*)\n((?s:.*?))^ *```$", re.MULTILINE)


def blocks(page, *languages):
    found = _BLOCK.findall(page.read_text(encoding="utf-8"))
    return [dedent(code) for skipped, language, code in found if language in languages and not skipped]


def run_python(page):
    """Run a page's Python from top to bottom, and return what it defined."""
    namespace = {"__name__": "__main__"}
    for number, code in enumerate(blocks(page, "python"), 1):
        exec(compile(code, f"{page.name}, Python block {number}", "exec"), namespace)
    return {name: value for name, value in namespace.items() if not name.startswith("__")}
