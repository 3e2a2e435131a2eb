"""Run `ruzzle kata watch`, as a learner would."""

import os
import queue
import subprocess
import sys
import threading

import pytest


class Watch:
    def __init__(self, folder, stdin=subprocess.DEVNULL, env=None):
        command = [sys.executable, "-m", "ruzzle", "kata", "watch", "--rung-limit=600"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        self.process = subprocess.Popen(command, cwd=folder, stdin=stdin, env=env, **pipes)
        self.lines = queue.Queue()
        lines = self.process.stdout
        threading.Thread(target=lambda: [*map(self.lines.put, lines)], daemon=True).start()

    @classmethod
    def at_a_terminal(cls, folder, env=None):
        if not hasattr(os, "openpty"):
            pytest.skip("needs a pty")
        keyboard, terminal = os.openpty()
        watching = cls(folder, terminal, env)
        watching.keyboard = keyboard
        return watching

    def press(self, key):
        os.write(self.keyboard, key.encode())

    def until(self, text):
        shown = ""
        while text not in shown:
            shown += self.lines.get(timeout=60)
        return shown

    def screen(self):
        return self.until("Watching")

    def end(self):
        self.process.kill()
        self.process.wait()
