"""How the site's npm packages are installed, tried against a registry of the test's own."""

import io
import json
import shutil
import tarfile
from base64 import b64encode
from hashlib import sha512
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from ruzzle.dojo.site.building import install_packages
from ruzzle.errors import RuzzleError

pytestmark = pytest.mark.skipif(not shutil.which("npm"), reason="needs npm")


def tarball_of(version):
    manifest = json.dumps({"name": "thing", "version": version}).encode()
    member = tarfile.TarInfo("package/package.json")
    member.size = len(manifest)
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(manifest))
    return packed.getvalue()


class Registry(BaseHTTPRequestHandler):
    """Has one package, in the versions that the server's `tarballs` has."""

    def do_GET(self):
        tarballs = self.server.tarballs
        address = f"http://127.0.0.1:{self.server.server_port}"
        versions = {
            version: {
                "name": "thing",
                "version": version,
                "dist": {"tarball": f"{address}/{version}"},
            }
            for version in tarballs
        }
        listing = json.dumps({"name": "thing", "versions": versions}).encode()
        self.send_response(200)
        self.send_header("Cache-Control", "public, max-age=0")
        self.end_headers()
        self.wfile.write(tarballs.get(self.path[1:], listing))

    def log_message(self, *_arguments):
        pass


@pytest.fixture
def published(monkeypatch, tmp_path):
    """The tarballs, by version, in the registry that npm now uses."""
    with HTTPServer(("127.0.0.1", 0), Registry) as server:
        server.tarballs = {}
        Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "cache"))
        monkeypatch.setenv("npm_config_noproxy", "127.0.0.1")
        monkeypatch.setenv("npm_config_offline", "false")
        yield server.tarballs
        server.shutdown()


def pin(project, version, tarball):
    integrity = f"sha512-{b64encode(sha512(tarball).digest()).decode()}"
    root = {"dependencies": {"thing": version}}
    packages = {"": root, "node_modules/thing": {"version": version, "integrity": integrity}}
    lock = {"lockfileVersion": 3, "packages": packages}
    (project / "package.json").write_text(json.dumps(root))
    (project / "package-lock.json").write_text(json.dumps(lock))


def test_a_version_that_is_newer_than_npms_cache_is_found(published, tmp_path):
    for version in "1.0.0", "2.0.0":
        published[version] = tarball_of(version)
        pin(tmp_path, version, published[version])
        install_packages(tmp_path)
        assert version in (tmp_path / "node_modules/thing/package.json").read_text()


def test_a_package_with_another_hash_is_refused(published, tmp_path):
    published["1.0.0"] = tarball_of("1.0.0")
    pin(tmp_path, "1.0.0", b"something else")
    with pytest.raises(RuzzleError, match="integrity"):
        install_packages(tmp_path)
