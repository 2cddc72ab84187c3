"""Imports point one way: faces -> agent -> turn, reading, writing -> advisor_tools."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from tests.network import refuse_unless_loopback

ROOT = Path(__file__).parent.parent
FACES = ("advisor.cli", "advisor.render", "advisor.display", "advisor.__main__")
LANGCHAIN = ("langchain", "langgraph", "langsmith", "openai")


def imports():
    for base, package in ((ROOT, "advisor"), (ROOT / "tools", "advisor_tools")):
        for path in (base / package).rglob("*.py"):
            module = ".".join(path.relative_to(base).with_suffix("").parts)
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.Import):
                    yield from ((module, alias.name) for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    assert not node.level, f"{module} has a relative import, which this check cannot follow"
                    yield from ((module, f"{node.module}.{alias.name}") for alias in node.names)


def layer(module):
    if module.startswith(FACES):
        return 3
    if module.startswith(("advisor.agent", "advisor.__init__")):
        return 2
    return 1 if module.split(".")[0] == "advisor" else 0


def test_no_import_points_outwards():
    found = list(imports())
    assert len(found) > 100
    assert [(module, target) for module, target in found if layer(target) > layer(module)] == []


def test_only_the_agent_and_the_toolkit_know_langchain():
    users = {module for module, target in imports() if target.startswith(LANGCHAIN)}
    outside = {module for module in users if not module.startswith("advisor.agent.")}
    assert {module.rpartition(".")[0] for module in outside} == {"advisor_tools.toolkit", "advisor.cli"}
    assert [module for module in outside if module.startswith("advisor.cli")] == ["advisor.cli.mcp_server"]


def test_there_is_no_import_cycle():
    found = [(module.removesuffix(".__init__"), target) for module, target in imports()]
    modules = {module for module, _ in found}
    needs = defaultdict(set)
    for module, target in found:
        package = target.rpartition(".")[0]
        # `from package import module` needs only that module, and a package's lazy exports need nothing.
        is_file = any(
            (base / target.replace(".", "/")).with_suffix(".py").exists() for base in (ROOT, ROOT / "tools")
        )
        needed = target if is_file or target in modules else package
        if needed in modules and needed != module and module not in ("advisor", "advisor_tools"):
            needs[module].add(needed)
    assert len(list(TopologicalSorter(needs).static_order())) > 100


def test_the_socket_rule_allows_only_loopback():
    for host in ("127.0.0.1", "::1", "localhost"):
        refuse_unless_loopback(host)
    with pytest.raises(OSError, match="loopback only"):
        refuse_unless_loopback("elsewhere.invalid")
