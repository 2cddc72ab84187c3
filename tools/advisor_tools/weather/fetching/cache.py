"""A bounded cache: JSON files on disk, and parsed values in memory. Its failures cost speed only."""

import json
import os
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from threading import Lock
from time import time
from typing import Any, Generic, TypeVar

from advisor_tools.clock import Clock
from advisor_tools.plain import to_plain
from advisor_tools.weather.source import SourceError

V = TypeVar("V")

FORMAT = "weather-1"  # the folder's name: a new format gets a new folder
MINUTE_S, HOUR_S, DAY_S = 60.0, 3600.0, 86_400.0
MAX_DISK_BYTES = 40_000_000
MAX_MEMORY_BYTES = 8_000_000  # counted as JSON; about a hundred places
_BLOCK_BYTES = 4096  # the least that an entry is charged, which bounds their number too


@dataclass(frozen=True)
class CachePolicy(Generic[V]):
    """One kind of cached value: how it is stored, how long it is fresh and how long it is of any use."""

    name: str
    decode: Callable[[Any], V]
    fresh_s: Callable[[V], float]
    keep_s: float
    encode: Callable[[V], Any] = to_plain


@dataclass(frozen=True)
class Entry(Generic[V]):
    value: V
    age_s: float
    fresh: bool


@dataclass(frozen=True)
class _Record:
    value: Any
    real_time: float
    clock_time: float
    size: int
    file_time: int | None  # of the file as last seen, to notice another process's write


class Cache:
    def __init__(self, parent: Path | None, clock: Clock, max_disk_bytes: int = MAX_DISK_BYTES) -> None:
        self._parent = parent
        self._clock = clock
        self._max_disk_bytes = max_disk_bytes
        self._memory: OrderedDict[str, _Record] = OrderedDict()
        self._memory_bytes = 0
        self._room_bytes = 0  # what may be written before the folder is measured again
        self._lock = Lock()

    @cached_property
    def folder(self) -> Path:
        if self._parent:
            return self._parent / FORMAT
        from platformdirs import user_cache_path

        return user_cache_path("travel-weather-advisor", appauthor=False) / FORMAT

    def get(self, policy: CachePolicy[V], key: str) -> Entry[V] | None:
        name = _file_name(policy, key)
        with self._lock:
            if record := self._memory.get(name):
                self._memory.move_to_end(name)
        entry = self._entry(policy, record)
        if entry and entry.fresh:
            return entry
        return self._entry(policy, self._read(policy, name, record)) or entry

    def put(self, policy: CachePolicy[V], key: str, value: V, *, on_disk: bool = True) -> bool:
        """Whether it reached the disk as well as the memory."""
        name, real_time, clock_time = _file_name(policy, key), time(), self._clock_time()
        stored = {"real_time": real_time, "clock_time": clock_time, "value": policy.encode(value)}
        data = json.dumps(stored, separators=(",", ":")).encode()
        written = on_disk and self._write(name, data)
        self._remember(name, _Record(value, real_time, clock_time, len(data), self._file_time(name)))
        return written

    def lock_file(self, key: str) -> Path:
        return self.folder / f"turn-{_digest(key)}.lock"

    def _clock_time(self) -> float:
        return self._clock.now("UTC").timestamp()

    def _entry(self, policy: CachePolicy[V], record: _Record | None) -> Entry[V] | None:
        if record is None:
            return None
        # A stopped clock hides real ageing, and a moved one adds its own: the greater age counts.
        # What was written in either one's future says nothing about now.
        ages = time() - record.real_time, self._clock_time() - record.clock_time
        if not all(-MINUTE_S < age <= policy.keep_s for age in ages):
            return None
        age = max(0.0, *ages)
        return Entry(record.value, age, age < policy.fresh_s(record.value))

    def _remember(self, name: str, record: _Record) -> None:
        with self._lock:
            if old := self._memory.pop(name, None):
                self._memory_bytes -= max(old.size, _BLOCK_BYTES)
            self._memory[name] = record
            self._memory_bytes += max(record.size, _BLOCK_BYTES)
            while self._memory_bytes > MAX_MEMORY_BYTES:
                self._memory_bytes -= max(self._memory.popitem(last=False)[1].size, _BLOCK_BYTES)

    def _file_time(self, name: str) -> int | None:
        try:
            return (self.folder / name).stat().st_mtime_ns
        except OSError:
            return None

    def _read(self, policy: CachePolicy[V], name: str, known: _Record | None) -> _Record | None:
        """The file's record, if it is sound and is not the one already known."""
        file_time = self._file_time(name)
        if file_time is None or (known and known.file_time == file_time):
            return None
        try:
            data = (self.folder / name).read_bytes()
            stored = json.loads(data)
            times = float(stored["real_time"]), float(stored["clock_time"])
            record = _Record(policy.decode(stored["value"]), *times, len(data), file_time)
        except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError, SourceError):
            return None
        self._remember(name, record)
        return record

    def _write(self, name: str, data: bytes) -> bool:
        # Renamed into place, so that no reader in any process sees half a file.
        draft = self.folder / f"{name}.{os.urandom(6).hex()}.tmp"
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.write_bytes(data)
            draft.replace(self.folder / name)
            self._room_bytes -= max(len(data), _BLOCK_BYTES)
            if self._room_bytes < 0:
                self._prune()
        except OSError:
            with suppress(OSError):
                draft.unlink()
            return False
        return True

    def _prune(self) -> None:
        files = []
        with os.scandir(self.folder) as listing:
            for file in listing:
                with suppress(FileNotFoundError):  # another process is pruning too
                    status = file.stat()
                    files.append((status.st_mtime_ns, max(status.st_size, _BLOCK_BYTES), file.path))
        total = self._room_bytes = self._max_disk_bytes // 20
        for _, size, path in sorted(files, reverse=True):
            total += size
            if total > self._max_disk_bytes:
                Path(path).unlink(missing_ok=True)


def _file_name(policy: CachePolicy[V], key: str) -> str:
    return f"{policy.name}-{_digest(key)}.json"


def _digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()[:32]
