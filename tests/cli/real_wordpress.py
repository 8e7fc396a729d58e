"""Serves a real WordPress on loopback, with a scratch folder and a database of its own. See tests/wordpress."""

import contextlib
import json
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PHP = ROOT / "tests/wordpress"
MARIADB = "/usr/sbin/mariadbd"
VERSIONS = {"6.1": Path("/usr/share/wordpress"), "7.1": ROOT / "build/wordpress-7.1/usr/share/wordpress"}
USER, PASSWORD = "admin", "a test's pass&word=é"
START_SECONDS = 120


def unpacked(version):
    """The folder of that version, which is downloaded if it is not Debian's own."""
    if version != "6.1":
        done = subprocess.run([ROOT / "scripts/setup-wordpress"], stdout=subprocess.DEVNULL, check=False)
        if done.returncode:
            raise SystemExit(done.returncode)
    return VERSIONS[version]


@contextlib.contextmanager
def started(command, log, ready):
    """Runs a server, and gives the match of `ready` in its log."""
    with log.open("wb") as output:
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + START_SECONDS
        while not (match := re.search(ready, log.read_text(errors="replace"))):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{command[0]} did not start:\n{log.read_text(errors='replace')}")
            time.sleep(0.05)
        yield match
    finally:
        server.terminate()
        server.wait()


@contextlib.contextmanager
def database():
    """Gives the socket of a new MariaDB, which has no network."""
    with tempfile.TemporaryDirectory() as scratch:
        socket = f"{scratch}/socket"
        Path(scratch, "data").mkdir()
        # With no accounts to check, the server needs no system tables.
        command = [MARIADB, "--no-defaults", f"--datadir={scratch}/data", f"--tmpdir={scratch}", "--user=root",
                   "--skip-networking", "--skip-grant-tables", f"--socket={socket}", f"--pid-file={scratch}/pid",
                   "--innodb-flush-log-at-trx-commit=0", "--innodb-file-per-table=0", "--innodb-log-file-size=16M",
                   "--innodb-stats-persistent=0", "--debug-no-sync", "--max-allowed-packet=256M"]
        with started(command, Path(scratch, "log"), "ready for connections"):
            yield socket


def empty_database(socket, name):
    sql = f"drop database if exists {name}; create database {name} character set utf8mb4"
    subprocess.run(["mariadb", "--no-defaults", "-S", socket, "-e", sql], check=True)


class Site:
    def __init__(self, folder, url, socket):
        self.folder, self.url, self.socket = folder, url, socket

    def run(self, script, given):
        """Runs a script of tests/wordpress in the site, with `given` as JSON on its standard input."""
        command = ["php", "-d", "memory_limit=-1", "-d", "error_reporting=1", PHP / script]
        subprocess.run(command, cwd=self.folder, input=json.dumps(given), text=True, check=True)

    def install(self):
        """Makes the site new: one administrator, pretty permalinks and no posts."""
        empty_database(self.socket, "live")
        self.run("install.php", {"user": USER, "password": PASSWORD})

    def store(self, items=(), options=()):
        """Adds or replaces items, given by the names of their fields in an export, and sets options."""
        self.run("store.php", {"items": items, "options": dict(options)})


@contextlib.contextmanager
def serving(root, socket, plugins=()):
    """Gives a Site of the WordPress in `root`, to be installed. The named plugins of tests/wordpress are active."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "site")
        shutil.copytree(PHP / "theme", folder / "wp-content/themes/bare")
        for name in "mu-plugins", "plugins":
            (folder / "wp-content" / name).mkdir()
        for plugin in "offline", *plugins:
            shutil.copy(PHP / f"plugins/{plugin}.php", folder / "wp-content/mu-plugins")
        shutil.copy(PHP / "wp-config.php", folder)
        for path in root.iterdir():
            if not (folder / path.name).exists():
                (folder / path.name).symlink_to(path)
        command = ["php", "-d", "opcache.enable=1", "-d", "opcache.validate_timestamps=0", "-d", "memory_limit=1G",
                   "-d", "opcache.file_update_protection=0", "-S", "127.0.0.1:0", "-t", folder, PHP / "router.php"]
        with started(command, Path(scratch, "log"), r"\((http://127\.0\.0\.1:\d+)\) started") as match:
            (folder / "site.json").write_text(json.dumps({"url": match[1], "socket": socket}))
            yield Site(folder, match[1], socket)
