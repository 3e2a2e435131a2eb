import os
import subprocess
import sys
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from ruzzle.text import shell
from ruzzle.text.shell import install_command, shell_path


@pytest.mark.parametrize(
    ("folder", "file", "text", "has_pip", "command"),
    [
        ("venv", "pyvenv.cfg", "home = /usr", True, "/e/python -m pip install {}"),
        ("venv", "pyvenv.cfg", "home = /usr", False, "pip --python /e/python install {}"),
        ("venv", "pyvenv.cfg", "a = b\nuv = 0.9", False, "uv pip install --python /e/python {}"),
        ("venv", "pyvenv.cfg", "a = b\nuv = 0.9", True, "/e/python -m pip install {}"),
        ("venvs/ruzzle-kata", "pipx_metadata.json", "{}", True, "pipx inject ruzzle-kata {}"),
        ("cache/0f3a", "pipx_metadata.json", "{}", True, "/e/python -m pip install {}"),
    ],
)
def test_each_kind_of_environment(tmp_path, monkeypatch, folder, file, text, has_pip, command):
    (tmp_path / folder).mkdir(parents=True)
    (tmp_path / folder / file).write_text(text)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / folder))
    monkeypatch.setattr(sys, "executable", "/e/python")
    monkeypatch.setattr(shell, "find_spec", lambda name: has_pip)
    assert install_command("numba>=0.61", "rich") == command.format('"numba>=0.61" rich')


def test_a_windows_path_has_no_backslash_and_starts_with_no_quote():
    path = PureWindowsPath(r"C:\Users\Ann Lee\R&D\python.exe")
    assert shell_path(path) == 'C:/Users/"Ann Lee"/"R&D"/python.exe'


@pytest.mark.skipif(os.name == "nt", reason="needs sh")
@pytest.mark.parametrize("name", ["a b", "it's", "$HOME's", '"', "`id`", "a\\b", "~", "*", "è;"])
def test_sh_reads_a_path_back_as_it_was(name):
    written = shell_path(PurePosixPath("/", name, "python"))
    assert subprocess.getoutput(f"printf %s {written}") == f"/{name}/python"


def test_pipx_has_its_own_word_for_installing_again(tmp_path, monkeypatch):
    (tmp_path / "venvs/kata").mkdir(parents=True)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "venvs/kata"))
    assert install_command("rich", force=True).endswith(" --force-reinstall rich")
    (tmp_path / "venvs/kata/pipx_metadata.json").write_text("{}")
    assert install_command("rich", force=True) == "pipx inject --force kata rich"
