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
_LONGEST_SECONDS = 900


class Installation:
    """A new virtual environment, and an empty folder to work in."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.scripts = self._make_environment()

    def _make_environment(self) -> Path:
        venv.create(self.folder / "venv", with_pip=True)
        return self.folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")

    def command(self, program: str, *arguments: str) -> list[str]:
        """The command line that runs an installed program."""
        return [str(self.scripts / program), *arguments]

    def variables(self) -> dict[str, str]:
        """The environment variables of a shell in which this environment is active."""
        path = f"{self.scripts}{os.pathsep}{os.environ['PATH']}"
        return {**os.environ, "PYTHONPATH": "", "PATH": path}

    def start(self, *command: str, cwd: str | Path = ".", **env: str) -> subprocess.Popen[str]:
        """Start an installed program, with all that it prints in one pipe."""
        return subprocess.Popen(
            self.command(*command),
            cwd=self.folder / cwd,
            env=self.variables() | env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *command: str, status: int = 0, cwd: str | Path = ".", **env: str) -> str:
        """Run an installed program, and return all that it printed."""
        process = self.start(*command, cwd=cwd, **env)
        printed, _ = process.communicate(timeout=_LONGEST_SECONDS)
        require(process.returncode == status, f"{command} exited {process.returncode}:\n{printed}")
        return printed

    def check_solver(self) -> None:
        """`solve` and `compare` without the extras, and the messages for what needs them."""
        answers = (ROOT / "features/ladder/answers/4x4.txt").read_text("utf-8").split()
        found = self.run("ruzzle", "solve", BOARD, "--format=plain").split()
        require(sorted(found) == answers, "solve gave the wrong words")
        version = self.run("python", "-m", "ruzzle", "--version")
        require(version == self.run("ruzzle", "--version"), "the versions differ")
        refusal = self.run("ruzzle", "solve", BOARD, "--strategy=compiled", status=2)
        require("numba>=" in refusal, "no command that installs Numba")
        refusal = self.run("ruzzle", "compare", "--plot=p.png", status=2)
        require("matplotlib>=" in refusal, "no command that installs matplotlib")
        self.run("ruzzle", "compare", "ab/cd", "--max-length=4")

    def check_exercises(self) -> None:
        """The two word-grid exercises start red, and their worked answers are green."""
        for kata, end in ("ruzzle", "35"), ("bdd", "5"):
            self.run("ruzzle", "kata", "init", kata, f"--kata={kata}")
            self.run("ruzzle", "kata", "next", status=1, cwd=kata)
            self.run("ruzzle", "kata", "jump", end, "--yes", cwd=kata)
            self.run("ruzzle", "kata", "next", "--rung-limit=60", cwd=kata)
        self.run("pytest", "--rung-limit=60", cwd="ruzzle")
        self.run("pytest", cwd="bdd")

    def check_stubs(self) -> None:
        """In a new exercise of any kata, nothing passes."""
        for kata in "ruzzle", "bdd", "maze", "bulls", "sudoku":
            folder = f"new-{kata}"
            self.run("ruzzle", "kata", "init", folder, f"--kata={kata}")
            require(" passed" not in self.run("pytest", status=1, cwd=folder), "the stub passes")

    def check_course_stands_alone(self) -> None:
        """The BDD course, new and finished, needs only what its README says to install."""
        plain = Installation(self.folder / "plain")
        plain.run("python", "-m", "pip", "install", "pytest", "pytest-bdd")
        report = plain.run("pytest", "-x", status=1, cwd=self.folder / "new-bdd")
        require("NotImplementedError" in report, f"the course is red for a wrong reason:\n{report}")
        plain.run("pytest", cwd=self.folder / "bdd")

    def check_extras(self) -> None:
        """The compiled strategy and the plots."""
        report = self.run("ruzzle", "solve", BOARD, "--strategy=compiled", "--format=json")
        require(json.loads(report)["complete"], "the compiled strategy did not finish")
        self.run("ruzzle", "compare", "ab/cd", "--max-length=4", "--plot=p.png")
        require((self.folder / "p.png").stat().st_size > 0, "the plot is empty")

    def check_web(self) -> None:
        """The server gives a page, and each file that the page names."""
        with self.start("ruzzle", "web", "--port=0", "--no-browser", cwd="venv") as server:
            try:
                said = server.stdout.readline() if server.stdout else ""
                [address] = re.findall(r"http://127\.0\.0\.1:\d+", said)
                fetch = build_opener(ProxyHandler({})).open
                files = re.findall(r'"(/static/[^"]+)"', fetch(address).read().decode())
                require(bool(files) and all(fetch(address + f).read() for f in files), "no files")
            finally:
                server.terminate()


def require(holds: bool, otherwise: str) -> None:
    """End the check with this message unless the condition holds."""
    if not holds:
        sys.exit(f"The installed package is broken: {otherwise}")


def build_wheel(folder: Path) -> Path:
    """Build the sdist, and the wheel from it."""
    command = [sys.executable, "-m", "build", "--outdir", str(folder), str(ROOT)]
    built = subprocess.run(command, capture_output=True, text=True, check=False)
    require(built.returncode == 0, built.stdout + built.stderr)
    return next(folder.glob("*.whl"))


def main() -> None:
    """Check each source in an environment of its own."""
    # Windows cannot delete the folder of a process that is still ending.
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        sources = sys.argv[1:] or [str(build_wheel(Path(scratch, "dist")))]
        for number, source in enumerate(sources):
            url = Path(source).resolve().as_uri() if os.path.exists(source) else source
            installation = Installation(Path(scratch, str(number)).resolve())
            installation.run("pip", "install", f"ruzzle-kata @ {url}")
            installation.run("ruzzle", "kata", "doctor")
            completion = installation.run("ruzzle", _RUZZLE_COMPLETE="zsh_source")
            require("compdef" in completion, "no completion")
            installation.check_solver()
            installation.check_stubs()
            installation.check_exercises()
            installation.check_course_stands_alone()
            installation.check_web()
            installation.run("pip", "install", f"ruzzle-kata[fast,plot] @ {url}")
            installation.check_extras()
            print(f"Installs and works, with and without the extras: {Path(source).name}")


if __name__ == "__main__":
    main()
