"""Start a worker's process, measure it, and kill it with all that it started."""

import os
import pickle
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock
from typing import IO, cast

import psutil

from ruzzle.user_code.worker.settings import Settings

if sys.platform == "win32":
    from ruzzle.user_code.worker.job import Job

# Finding the processes that the code has started is dearer than reading their memory.
_READINGS_BETWEEN_SCANS = 5
# Ctrl-C is the parent's to handle. Ignoring it outright would pass on to the child's own children.
# Python's own folders stay first on the path, so that a user's `queue.py` hides nothing of ours.
_START = """\
import signal, sys
signal.signal(signal.SIGINT, lambda *_: None)
ours = [p for p in sys.path if p.startswith(sys.base_prefix) and "-packages" not in p]
sys.path[:] = dict.fromkeys(ours + sys.argv[2:])
from ruzzle.user_code.worker.child import serve
serve(sys.argv[1] == "True")"""
# A worker in one long C call cannot notice that its parent has gone, but a shell beside it can.
_KILL_GROUP_WHEN_INPUT_ENDS = ["/bin/sh", "-c", "read line; kill -s KILL 0"]
_SUSPENDED = 0x4  # Windows calls this CREATE_SUSPENDED.
_DEAF_TO_CTRL_C = 0x200  # Windows calls this CREATE_NEW_PROCESS_GROUP.
_ASLEEP = psutil.STATUS_SLEEPING, psutil.STATUS_ZOMBIE
_HELD_STILL = psutil.STATUS_STOPPED, psutil.STATUS_TRACING_STOP


class Process:
    """A Python process that runs `child.serve`, with the pipes to and from it."""

    def __init__(self, settings: Settings) -> None:
        keep_output = settings.keep_output
        self._popen = Popen(
            [sys.executable, "-u", "-P", "-c", _START, str(keep_output), *sys.path],
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE if keep_output else None,
            env={
                **os.environ,
                **settings.environment,
                "PYTHONIOENCODING": "utf-8:backslashreplace",
            },
            process_group=None if sys.platform == "win32" else 0,
            creationflags=_SUSPENDED | _DEAF_TO_CTRL_C if sys.platform == "win32" else 0,
        )
        self._requests = cast(IO[bytes], self._popen.stdin)
        self._sending = Lock()
        self.replies = cast(IO[bytes], self._popen.stdout)
        self.output = self._popen.stderr
        if sys.platform == "win32":
            # In a virtual environment, python.exe is a launcher that at once starts another.
            self._job = Job(self._popen.pid)
            psutil.Process(self._popen.pid).resume()
        else:
            self._guard = Popen(
                _KILL_GROUP_WHEN_INPUT_ENDS,
                stdin=PIPE,
                stdout=DEVNULL,
                stderr=DEVNULL,
                process_group=self._popen.pid,
            )
        self._family = {psutil.Process(self._popen.pid)}
        self._readings = 0

    def send(self, request: bytes) -> None:
        """Send a request from any thread. If the process has ended, its replies will show that."""
        with self._sending, suppress(OSError, ValueError):
            pickle.dump(request, self._requests)
            self._requests.flush()

    def memory(self) -> tuple[int, int]:
        """The bytes that the process and its descendants hold now, and the peak of any one."""
        self._readings += 1
        if self._readings % _READINGS_BETWEEN_SCANS == 0:
            self._find_descendants()
        now = sum(map(_in_use, self._family))
        peak = max(map(_most_ever, self._family), default=0)
        return now, peak

    def processor_seconds(self) -> float:
        """The processor time of the process and its descendants, those that have ended too."""
        return sum(map(_processor_seconds, self._family))

    def is_asleep(self) -> bool:
        """Whether the process and its descendants are all asleep. Only Linux can tell."""
        return psutil.LINUX and all(map(_is_asleep, self._family))

    def is_suspended(self) -> bool:
        """Whether a signal or a debugger has paused the process, or one of its descendants."""
        with suppress(psutil.Error):
            return any(member.status() in _HELD_STILL for member in self._family)
        return False

    def end(self) -> int:
        """Kill the process and its descendants, and return its exit status."""
        self._find_descendants()
        if sys.platform == "win32":
            self._job.end()
        else:
            with suppress(OSError):
                os.killpg(self._popen.pid, signal.SIGKILL)
            self._guard.communicate()
        for member in self._family:
            with suppress(psutil.Error):
                member.kill()
        with suppress(OSError):
            self._requests.close()
        return self._popen.wait()

    def _find_descendants(self) -> None:
        """Note the process's descendants while it lives: after a crash, nothing leads to them."""
        self._family = {member for member in self._family if member.is_running()}
        # Each search reads every process of the machine, so none is made below an earlier one.
        found: set[psutil.Process] = set()
        for member in sorted(self._family, key=lambda member: member.pid):
            if member not in found:
                with suppress(psutil.Error):
                    found.update(member.children(recursive=True))
        self._family |= found


def _processor_seconds(process: psutil.Process) -> float:
    with suppress(psutil.Error):
        return sum(process.cpu_times()[:4])
    return 0


def _is_asleep(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return all(psutil.Process(thread.id).status() in _ASLEEP for thread in process.threads())
    return True


def _in_use(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return process.memory_info().rss
    return 0


def _most_ever(process: psutil.Process) -> int:
    """The most bytes that a process has held. Only Linux and Windows know; elsewhere it is 0."""
    with suppress(OSError, psutil.Error):
        if not psutil.LINUX:
            return getattr(process.memory_info(), "peak_wset", 0)
        status = Path(f"/proc/{process.pid}/status").read_bytes()
        if match := re.search(rb"VmHWM:\s*(\d+) kB", status):
            return int(match[1]) * 1024
    return 0
