"""How much memory another process uses."""

import re
from contextlib import suppress
from pathlib import Path

import psutil


def in_use(process: psutil.Process) -> int:
    """The bytes that it holds in RAM now; 0 if it has ended."""
    with suppress(psutil.Error):
        return process.memory_info().rss
    return 0


def high_water_mark(process: psutil.Process) -> int:
    """The most bytes that it ever held, where the system keeps a record (Linux, Windows); or 0."""
    with suppress(OSError, psutil.Error):
        if not psutil.LINUX:
            return getattr(process.memory_info(), "peak_wset", 0)
        status = Path(f"/proc/{process.pid}/status").read_bytes()
        if match := re.search(rb"VmHWM:\s*(\d+) kB", status):
            return int(match[1]) * 1024
    return 0
