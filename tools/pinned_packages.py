"""Fetch one exact version of a package with its ordinary client, check it, and unpack it."""

import hashlib
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import NamedTuple


class FetchError(Exception):
    """A pinned package could not be had, or is not the one that was pinned."""


class Pin(NamedTuple):
    """A package's name, its version, and the digest of the file that it comes in."""

    name: str
    version: str
    sha256: str


def unpack_wheel(pin: Pin, scratch: Path) -> Path:
    """Unpack a Python wheel under `scratch`, and return the root of its files."""
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    archive = _download(pin, [*pip, f"{pin.name}=={pin.version}"], scratch)
    root = archive.parent / "unpacked"
    with zipfile.ZipFile(archive) as wheel:
        wheel.extractall(root)
    return root


def unpack_deb(pin: Pin, scratch: Path) -> Path:
    """Unpack a Debian package under `scratch`, and return the root of its files."""
    archive = _download(pin, ["apt-get", "download", f"{pin.name}={pin.version}"], scratch)
    _run(["dpkg-deb", "--extract", archive.name, "unpacked"], archive.parent)
    return archive.parent / "unpacked"


def _download(pin: Pin, command: list[str], scratch: Path) -> Path:
    folder = scratch / pin.name
    folder.mkdir()
    _run(command, folder)
    (archive,) = folder.iterdir()
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    if digest != pin.sha256:
        raise FetchError(f"{archive.name} has sha256 {digest}, not the pinned {pin.sha256}")
    return archive


def _run(command: list[str], folder: Path) -> None:
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    except FileNotFoundError as error:
        raise FetchError(f"{command[0]} is not installed: build on Debian 12") from error
    except subprocess.CalledProcessError as error:
        raise FetchError(f"`{' '.join(command)}` failed:\n{error.stderr.strip()}") from error
