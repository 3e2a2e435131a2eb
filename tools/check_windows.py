"""Install the wheel under Windows CPython with Wine, and use it as a learner would.

It needs Linux with `wine` and `micromamba` on PATH, and about 2 GB in the temporary folder. It
shows nothing about Ctrl-C, the keys of `watch` or a real console.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.check_install import BOARD, Installation, build_wheel, require

PYTHON = "3.11"
ENDLESS_LOOPS = 6
PRINTING = 'def solve(grid, words):\n    print("→ ✓ città")\n    return []\n'
LOOPING = "def solve(grid, words):\n    while True:\n        grid = grid\n"
# In one long C call, a worker cannot notice that its parent has gone.
BUSY = """\
import os, subprocess, sys
def solve(grid, words):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(99)"])
    print(os.getpid(), child.pid, flush=True)
    9**9**9
"""
KILL_THE_PARENT = """\
import psutil, subprocess
command = "ruzzle solve ca/ts --strategy=busy.py"
parent = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
workers = [psutil.Process(int(pid)) for pid in parent.stderr.readline().split()]
parent.kill()
_, survivors = psutil.wait_procs(workers, timeout=10)
for survivor in survivors:
    survivor.kill()
print(len(survivors), "of", len(workers), "survived")
"""
SAVE = """\
import subprocess, sys
command = [sys.executable, "-m", "ruzzle", "kata", "watch"]
watch = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
for _ in range(2):
    while b"Watching" not in (line := next(watch.stdout)):
        sys.stdout.buffer.write(line)
    with open("solution.py", "w") as solution:
        solution.write("solve = lambda grid, words: list(words)")
watch.kill()
"""
CLOSE_THE_PIPE = """\
import os, subprocess, sys
reader, writer = os.pipe()
os.close(reader)
sys.exit(subprocess.call(["ruzzle", *sys.argv[1:]], stdout=writer))
"""


class WineInstallation(Installation):
    """A virtual environment of Windows CPython, in a Wine prefix of its own."""

    def _make_environment(self) -> Path:
        self.scripts = self.folder / "venv/Scripts"
        python = self.folder / "python"
        create = ["micromamba", "create", "--yes", "--platform=win-64", "--channel=conda-forge"]
        self.prepare(*create, f"--prefix={python}", f"python={PYTHON}")
        shutil.rmtree(python / "lib", ignore_errors=True)  # Wine would take it for Lib.
        (self.folder / "prefix").mkdir()
        self.prepare("wineserver", "--persistent=600")
        self.prepare("wineboot", "--init")
        self.prepare("wine", "winecfg", "-v", "win10")
        self.run(str(python / "python"), "-m", "venv", "venv")
        return self.scripts

    def command(self, program: str, *arguments: str) -> list[str]:
        """The command line that runs a program of the environment's, or of Windows."""
        return ["wine", f"{program}.exe", *arguments]

    def variables(self) -> dict[str, str]:
        """Wine's settings, and none of this machine's for Python or pip."""
        path = self.scripts, self.folder / "python/Library/bin"
        return {
            **{k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "PIP_"))},
            "LANG": "C.UTF-8",
            "WINEDEBUG": "-all",
            # No offer to download Mono or Gecko, and no debugger that waits after a crash.
            # NumPy needs Microsoft's C library, which comes with this Python, in place of Wine's.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=;ucrtbase=native,builtin",
            "WINEPATH": ";".join(map(_windows_path, path)),
            "WINEPREFIX": str(self.folder / "prefix"),
        }

    def prepare(self, *command: str) -> None:
        """Run a Linux program with Wine's settings."""
        log = self.folder / "prepare.log"
        # Wine's services would keep a pipe open.
        with log.open("wb") as file:
            done = subprocess.run(
                command, cwd=self.folder, env=self.variables(), input=b"", stdout=file, stderr=file
            )
        require(done.returncode == 0, f"{command}:\n{log.read_text('utf-8', 'replace')}")

    def install(self, wheel: Path, extras: str = "") -> None:
        """Download with this machine's pip, which knows its network, and install from the files."""
        target = "--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:"
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest=wheels", *target]
        # pip reads markers for the system that it runs on, so it leaves out those for Windows.
        wanted = f"{wheel}{extras}", "colorama", "tzdata"
        subprocess.run([*download, *wanted], cwd=self.folder, check=True)
        here = "--no-index", "--find-links=wheels"
        self.run("pip", "install", *here, _windows_path(wheel) + extras)

    def check_doctor(self) -> None:
        """The doctor finds no fault."""
        self.run("ruzzle", "kata", "doctor")

    def check_printing(self) -> None:
        """Any text that a solution prints comes back whole, and turns no rung red."""
        report = self._verdict_on(PRINTING)
        require("Rung 2 is red" in report and "→ ✓ città" in report, report)

    def check_endless_loop(self) -> None:
        """The report names the line every time."""
        for _ in range(ENDLESS_LOOPS):
            report = self._verdict_on(LOOPING)
            require("It had got to\nsolution.py" in report, report)

    def check_watch(self) -> None:
        """A save gets a new verdict. NUL is no keyboard, so `watch` does not rest on green."""
        self._verdict_on(PRINTING)
        require("Rung 3 is red" in (said := self.run("python", "-c", SAVE, cwd="mishaps")), said)

    def check_own_ladder(self) -> None:
        """A coach's ladder is proved, handed out and graded, and a jump on it can be undone."""
        self.run("ruzzle", "kata", "init", "coach", "--kata=blank")
        self.run("ruzzle", "kata", "check", cwd="coach")
        for student in "class/ahead", "class/behind":
            self.run("ruzzle", "kata", "init", student, "--kata=coach")
            self.run("ruzzle", "kata", "next", status=1, cwd=student)
            self.run("ruzzle", "kata", "jump", "2", "--yes", cwd=student)
        self.run("ruzzle", "kata", "undo", "--yes", cwd="class/behind")
        grades = self.run("ruzzle", "kata", "grade", "class", "--kata=coach")
        require(bool(re.search(r"ahead +1/1.*behind +0/1", grades, re.DOTALL)), grades)

    def check_closed_pipe(self) -> None:
        """A reader that has gone is no error."""
        (self.folder / "boards.txt").write_text("cats\n" * 20_000, "utf-8")
        for command in ["--help"], ["solve", BOARD], ["score", "--file=boards.txt"]:
            said = self.run("python", "-c", CLOSE_THE_PIPE, *command)
            require("Error" not in said, said)

    def check_pasting(self) -> None:
        """cmd accepts the `cd` that `kata init` prints."""
        for folder in "katas/mine", "R&D/my kata":
            [cd] = re.findall("cd .*", self.run("ruzzle", "kata", "init", folder, "--kata=bdd"))
            (self.folder / "paste.bat").write_text(f"{cd}\ntype kata.json\n", "utf-8")
            require('"bdd"' in self.run("cmd", "/c", "paste.bat"), f"cmd rejects {cd}")

    def check_strategy_paths(self) -> None:
        """The colon after a drive's letter is not the one before a function's name."""
        solution = _windows_path(self.folder / "ruzzle/solution.py")
        for name in solution, f"{solution}:solve", r"ruzzle\solution.py":
            found = self.run("ruzzle", "solve", "ca/ts", f"--strategy={name}", "--format=plain")
            require("cats" in found.split(), found)
        table = self.run("ruzzle", "compare", "ca/ts", "--max-length=4", cwd="ruzzle")
        require("solution.py" in table, table)

    def check_scratch_exercise(self) -> None:
        """Outside an exercise, `steps` runs pytest in a temporary folder, and then deletes that."""
        require("Given a " in self.run("ruzzle", "kata", "steps"), "no phrases")
        require(not list(self.folder.glob("prefix/**/Temp/tmp*/kata.json")), "a folder is left")

    def check_killed_parent(self) -> None:
        """Neither a busy worker nor its child outlives the command."""
        (self.folder / "busy.py").write_text(BUSY, "utf-8")
        said = self.run("python", "-c", KILL_THE_PARENT)
        require("0 of 2 survived" in said, said)

    def _verdict_on(self, solution: str) -> str:
        if not (self.folder / "mishaps").exists():
            self.run("ruzzle", "kata", "init", "mishaps")
        (self.folder / "mishaps/solution.py").write_text(solution, "utf-8")
        return self.run("ruzzle", "kata", "next", status=1, cwd="mishaps")


def _windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def main() -> None:
    """Run each check, and stop at the first that fails."""
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        sys.exit(f"Put {' and '.join(missing)} on PATH.")
    with TemporaryDirectory() as scratch:
        try:
            windows = WineInstallation(Path(scratch).resolve())
            wheel = build_wheel(windows.folder / "dist")
            windows.install(wheel)
            for check in (
                windows.check_doctor,
                windows.check_solver,
                windows.check_exercises,
                windows.check_web,
                windows.check_printing,
                windows.check_endless_loop,
                windows.check_watch,
                windows.check_own_ladder,
                windows.check_closed_pipe,
                windows.check_pasting,
                windows.check_strategy_paths,
                windows.check_scratch_exercise,
                windows.check_killed_parent,
            ):
                check()
                print(f"ok  {check.__doc__}", flush=True)
            windows.install(wheel, "[fast,plot]")
            windows.check_extras()
            print(f"ok  {windows.check_extras.__doc__}")
        finally:
            # This ends only the processes of our own prefix.
            prefix = {"WINEPREFIX": str(Path(scratch, "prefix"))}
            subprocess.run(["wineserver", "--kill"], env=os.environ | prefix, check=False)


if __name__ == "__main__":
    main()
