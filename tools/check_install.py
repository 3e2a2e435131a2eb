"""Install the package as a user would, away from the checkout, and use each part of it.

With no arguments: the wheel, built from the sdist, first without the extras and then with them.
Otherwise each argument is something that pip can install, such as an sdist or a git URL.
"""

import json
import os
import re
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).parent.parent
BOARD = "pers/latg/sine/ters"
SOLUTION = "from ruzzle.dojo.gallery import Right as solve\n"


class Installation:
    """A new virtual environment, and an empty folder to work in."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._bin = folder, folder / "venv" / "bin"
        venv.create(folder / "venv", with_pip=True)

    def run(self, *command: str, status: int = 0, cwd: str = ".", **env: str) -> str:
        """Run an installed program, and return all that it printed."""
        done = subprocess.run(
            [self._bin / command[0], *command[1:]],
            cwd=self.folder / cwd,
            env={**os.environ, "PYTHONPATH": "", **env},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        _require(done.returncode == status, f"{command} exited {done.returncode}:\n{done.stdout}")
        return done.stdout

    def check_plain(self) -> None:
        """All that works without the extras, and the messages for what does not."""
        answers = (ROOT / "features/ladder/answers/4x4.txt").read_text().split()
        found = self.run("ruzzle", "solve", BOARD, "--format=plain").split()
        _require(sorted(found) == answers, "solve gave the wrong words")
        version = self.run("python", "-m", "ruzzle", "--version")
        _require(version == self.run("ruzzle", "--version"), "the versions differ")
        _require("complete" in self.run("ruzzle", _RUZZLE_COMPLETE="bash_source"), "no completion")
        refusal = self.run("ruzzle", "solve", BOARD, "--strategy=compiled", status=2)
        _require("numba>=" in refusal, "no command that installs Numba")
        refusal = self.run("ruzzle", "compare", "--plot=p.png", status=2)
        _require("matplotlib>=" in refusal, "no command that installs matplotlib")
        self.run("ruzzle", "compare", "ab/cd", "--max-length=4")
        for kata in "ruzzle", "maze", "bulls", "sudoku":
            self.run("ruzzle", "kata", "init", kata, f"--kata={kata}")
            _require(" passed" not in self.run("pytest", status=1, cwd=kata), "the stub passes")
        (self.folder / "ruzzle/solution.py").write_text(SOLUTION)
        self.run("pytest", cwd="ruzzle")
        self._check_web()

    def check_extras(self) -> None:
        """The compiled strategy and the plots."""
        report = self.run("ruzzle", "solve", BOARD, "--strategy=compiled", "--format=json")
        _require(json.loads(report)["complete"], "the compiled strategy did not finish")
        self.run("ruzzle", "compare", "ab/cd", "--max-length=4", "--plot=p.png")
        _require((self.folder / "p.png").stat().st_size > 0, "the plot is empty")

    def _check_web(self) -> None:
        command = [str(self._bin / "ruzzle"), "web", "--port=0", "--no-browser"]
        with subprocess.Popen(
            command, cwd=self.folder / "venv", stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as server:
            try:
                said = server.stdout.readline().decode() if server.stdout else ""
                [address] = re.findall(r"http://127\.0\.0\.1:\d+", said)
                fetch = build_opener(ProxyHandler({})).open
                files = re.findall(r'"(/static/[^"]+)"', fetch(address).read().decode())
                _require(bool(files) and all(fetch(address + f).read() for f in files), "no files")
            finally:
                server.terminate()


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(f"The installed package is broken: {otherwise}")


def _build_wheel(folder: Path) -> str:
    command = [sys.executable, "-m", "build", "--outdir", str(folder), str(ROOT)]
    built = subprocess.run(command, capture_output=True, text=True, check=False)
    _require(built.returncode == 0, built.stdout + built.stderr)
    return next(folder.glob("*.whl")).as_uri()


def main() -> None:
    """Check each source in an environment of its own."""
    with TemporaryDirectory() as scratch:
        for number, source in enumerate(sys.argv[1:] or [_build_wheel(Path(scratch, "dist"))]):
            url = Path(source).resolve().as_uri() if Path(source).exists() else source
            installation = Installation(Path(scratch, str(number)))
            installation.run("pip", "install", f"ruzzle-kata @ {url}")
            installation.check_plain()
            installation.run("pip", "install", f"ruzzle-kata[fast,plot] @ {url}")
            installation.check_extras()
            print(f"Installs and works, with and without the extras: {Path(source).name}")


if __name__ == "__main__":
    main()
