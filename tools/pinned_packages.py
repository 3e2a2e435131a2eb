"""Fetch one exact version of a package with its ordinary client, check it, and unpack it."""

import hashlib
import subprocess
import sys
import tarfile
import zipfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple


class FetchError(Exception):
    """A pinned package could not be had, or is not the one that was pinned."""


class Pin(NamedTuple):
    """A package's name, its version, and the digest of the file that it comes in."""

    name: str
    version: str
    sha256: str


@cache
def unpack_wheel(pin: Pin) -> Path:
    """Unpack a Python wheel, and return the root of its files."""
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    archive = _download(pin, [*pip, f"{pin.name}=={pin.version}"])
    with zipfile.ZipFile(archive) as wheel:
        wheel.extractall(archive.parent)
    return archive.parent


@cache
def unpack_deb(pin: Pin) -> Path:
    """Unpack a Debian package, and return the root of its files."""
    archive = _download(pin, ["apt-get", "download", f"{pin.name}={pin.version}"])
    _run(["dpkg-deb", "--extract", archive.name, "."], archive.parent)
    return archive.parent


@cache
def unpack_npm(pin: Pin) -> Path:
    """Unpack an npm package, and return the root of its files."""
    archive = _download(pin, ["npm", "pack", f"{pin.name}@{pin.version}"])
    with tarfile.open(archive) as package:
        package.extractall(archive.parent, filter="data")
    return archive.parent / "package"


@cache
def _scratch() -> TemporaryDirectory[str]:
    """One folder for all the packages, which Python removes at exit."""
    return TemporaryDirectory()


def _download(pin: Pin, command: list[str]) -> Path:
    folder = Path(_scratch().name, pin.name)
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
