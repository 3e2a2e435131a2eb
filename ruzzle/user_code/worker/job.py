"""A Windows job object: processes that the system kills together, even if their owner is killed."""

import ctypes
import sys
from contextlib import suppress
from ctypes import c_int64, c_size_t, c_uint32, c_void_p
from time import monotonic, sleep

import psutil

assert sys.platform == "win32"

_ACCOUNTING = 1
_EXTENDED_LIMITS = 9
_KILL_ON_JOB_CLOSE = 0x2000
_SET_QUOTA_AND_TERMINATE = 0x0100 | 0x0001
_LONGEST_WAIT = 5.0

_kernel = ctypes.WinDLL("kernel32")
_kernel.CreateJobObjectW.restype = c_void_p
_kernel.OpenProcess.restype = c_void_p


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_sets", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("priorities", c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = ("basic", _BasicLimits), ("io", c_int64 * 6), ("memory", c_size_t * 4)


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("times", c_int64 * 4),
        ("page_faults", c_uint32),
        ("total", c_uint32),
        ("active", c_uint32),
        ("terminated", c_uint32),
    )


class Job:
    """Holds a process, and all that it starts from now on.

    Where Windows refuses, as it may inside another job, the job is empty and does nothing.
    """

    def __init__(self, pid: int) -> None:
        self._first = psutil.Process(pid)
        self._handle = c_void_p(_kernel.CreateJobObjectW(None, None))
        limits = _ExtendedLimits(_BasicLimits(flags=_KILL_ON_JOB_CLOSE))
        _kernel.SetInformationJobObject(
            self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        process = c_void_p(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
        _kernel.AssignProcessToJobObject(self._handle, process)
        _kernel.CloseHandle(process)

    def end(self) -> None:
        """Kill the job's processes, and wait: their folders cannot be deleted until they go."""
        # Wine 8 can crash on ending a job that has live jobs inside it, so the youngest go first.
        with suppress(psutil.Error):
            for process in reversed([self._first, *self._first.children(recursive=True)]):
                with suppress(psutil.Error):
                    process.kill()
        _kernel.TerminateJobObject(self._handle, 1)
        give_up = monotonic() + _LONGEST_WAIT
        while self._active() and monotonic() < give_up:
            sleep(0.005)
        _kernel.CloseHandle(self._handle)

    def _active(self) -> int:
        counts = _Accounting()
        _kernel.QueryInformationJobObject(
            self._handle, _ACCOUNTING, ctypes.byref(counts), ctypes.sizeof(counts), None
        )
        return int(counts.active)
