"""What a process, with all that it has started, is using."""

import sys
from contextlib import suppress

import psutil

MEGABYTE = 1 << 20


class ProcessTree:
    def __init__(self, pid: int) -> None:
        self._root = psutil.Process(pid)
        self._members = [self._root]
        self._seconds: dict[int, float] = {}
        self.cpu_seconds = self.megabytes = 0.0
        self.is_waiting = False
        """Whether it has done nothing since the last look, and not for want of a core or a disk."""

    def find_members(self) -> None:
        """This reads the system's whole list of processes, so it is done less often than `look`."""
        with suppress(psutil.Error):
            found = self._root.children(recursive=True)
            self._members = [m for m in dict.fromkeys(self._members + found) if m.is_running()]

    def look(self) -> None:
        memory, is_ready = 0, False
        for member in self._members:
            with suppress(psutil.Error), member.oneshot():
                times = member.cpu_times()
                self._seconds[member.pid] = times.user + times.system
                memory += member.memory_info().rss
                if sys.platform == "linux":  # others call even a sleeping process "running"
                    is_ready |= member.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        seconds = sum(self._seconds.values())
        self.is_waiting = seconds == self.cpu_seconds and not is_ready
        self.cpu_seconds, self.megabytes = seconds, memory / MEGABYTE

    def kill(self) -> None:
        for member in self._members:
            with suppress(psutil.Error):
                member.kill()
