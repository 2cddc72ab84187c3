"""Every test gets its own folders, a clean environment and no way off this machine."""

import json
import os
import socket
from pathlib import Path

import pytest

from tests.fake_weather import FakeWeather
from tests.network import refuse_unless_loopback

pytest.register_assert_rewrite("tests.traveller")

SETTINGS = ("ADVISOR_", "OPENAI_", "WEATHER_API_", "LANGSMITH_", "LANGCHAIN_")
CASES_DIR = os.environ.get("ADVISOR_CASES_DIR") and Path(os.environ["ADVISOR_CASES_DIR"]).resolve()


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.startswith(SETTINGS) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("ADVISOR_OFFLINE", "1")
    monkeypatch.setenv("ADVISOR_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.chdir(tmp_path)

    def guard(owner, name, host_of):
        real = getattr(owner, name)

        def guarded(*args, **kwargs):
            refuse_unless_loopback(host_of(*args, **kwargs))
            return real(*args, **kwargs)

        monkeypatch.setattr(owner, name, guarded)

    def peer(_, address):
        return address[0] if isinstance(address, tuple) else None

    guard(socket, "getaddrinfo", lambda host, *_, **__: host)
    guard(socket.socket, "connect", peer)
    guard(socket.socket, "connect_ex", peer)


@pytest.fixture
def fake():
    with FakeWeather() as server:
        yield server


@pytest.fixture(scope="session")
def shared():
    """The folder that holds `cases/` and `recorded/`."""
    if not CASES_DIR:
        pytest.skip("ADVISOR_CASES_DIR is not set")
    return CASES_DIR.parent if CASES_DIR.name == "cases" else CASES_DIR


@pytest.fixture(scope="session")
def cases(shared):
    def load(name):
        lines = (shared / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines]

    return load
