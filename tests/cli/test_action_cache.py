"""All the steps of action.yml, on one fresh runner after another, with stand-ins for apt and the compiler."""

import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

from runner import Runner
from support import ENVIRONMENT, PROGRAM, ROOT, Case, export, post

TOOLS = ("apt-get", "sudo", "cmake", "ninja", "cc", "gcc")
# The program gets a library that no system has, which needs another. Only the stand-in for apt-get installs them.
RENAMED = {"libarchive.so.13": "libarchivx.so.13", "libz.so.1": "libx.so.1"}


def libraries_of(program, environment=None):
    listing = subprocess.run(["ldd", program], env=environment, capture_output=True, text=True).stdout
    return dict(re.findall(r"(\S+) => (.+) \(0x", listing))


def renamed(path, name):
    return Path(path).read_bytes().replace(f"{name}\0".encode(), f"{RENAMED[name]}\0".encode())


@unittest.skipUnless(sys.platform == "linux" and Path(PROGRAM).read_bytes()[:4] == b"\x7fELF", "not a Linux program")
class Cache(Case):
    def setUp(self):
        super().setUp()
        self.action, self.machine, self.caches = (self.folder / name for name in ("the action", "machine", "caches"))
        self.caches.mkdir()
        shutil.copytree(ROOT / "scripts", self.action / "scripts")
        for name in ("action.yml", "CMakeLists.txt", "cmake/a.cmake", "mappings/a.yaml", "src/a/a.c", "starters/a/a"):
            self.write(f"the action/{name}", "")
        self.export, self.runs = self.write("export.xml", export(post(1))), 0

        libraries = libraries_of(PROGRAM)
        self.write("built/wxr2md", renamed(PROGRAM, "libarchive.so.13")).chmod(0o755)
        self.write("packages/libarchivx.so.13", renamed(libraries["libarchive.so.13"], "libz.so.1"))
        self.write("packages/libx.so.1", Path(libraries["libz.so.1"]).read_bytes())
        self.working = {"apt-get": f'cp "{self.folder}"/packages/* "{self.machine}/installed"', "sudo": '"$@"',
                        "cmake": f'[ "$1" != --build ] || cp "{self.folder}/built/wxr2md" "$2"'}

    def act(self, may_build, **variables):
        """Converts on a runner that has nothing from the last one but the cache. Returns the tools that it called."""
        shutil.rmtree(self.machine, ignore_errors=True)
        shutil.rmtree(self.action / "build", ignore_errors=True)
        (self.machine / "installed").mkdir(parents=True)
        calls = self.write("machine/calls", "")
        for tool in TOOLS:
            work = self.working.get(tool, "") if may_build else "exit 1"
            self.write(f"machine/bin/{tool}", f'#!/bin/sh\necho {tool} >>"{calls}"\n{work}\n').chmod(0o755)
        self.write("machine/bin/dpkg-query", "#!/bin/sh\nexit 1\n").chmod(0o755)
        self.runs += 1
        environment = ENVIRONMENT | {
            "PATH": f"{self.machine}/bin:{ENVIRONMENT['PATH']}", "LD_LIBRARY_PATH": f"{self.machine}/installed",
            "GITHUB_ACTION_PATH": str(self.action), "ImageOS": "ubuntu24", "RUNNER_ARCH": "X64"} | variables
        context = {"runner.os": "Linux", "github.run_id": str(self.runs), "github.run_attempt": "1"}
        self.runner = Runner(self.machine / "temp", environment, context, self.caches)
        outputs = self.runner.run_action({"export": str(self.export), "output": "site", "mapping": "plain"})
        self.assertEqual(outputs["status"], "0")
        self.assertIn("Text.", (self.machine / "temp/site/posts/2020-05-06-post-1.md").read_text())
        return set(calls.read_text().split())

    def test_a_later_run_neither_compiles_nor_installs(self):
        self.assertLessEqual({"apt-get", "cmake"}, self.act(may_build=True))
        self.assertEqual(self.act(may_build=False, ImageVersion="newer"), set())
        self.assertEqual(len(self.runner.saved()), 1)

        folder, = [kept.parent for kept in self.runner.folder.glob("*/kept")]
        alone = subprocess.run([folder / "kept/wxr2md", "--version"], capture_output=True, text=True)
        self.assertIn("libarchivx.so.13", alone.stderr)
        loaded = libraries_of(folder / "kept/wxr2md", ENVIRONMENT | {"LD_LIBRARY_PATH": str(folder / "lib")})
        self.assertEqual({name for name, path in loaded.items() if path.startswith(str(self.folder))},
                         set(RENAMED.values()))
        self.runner.run_shell({"run": "wxr2md --version"}, {})

    def test_a_damaged_cache_is_built_again_once(self):
        self.act(may_build=True)
        damages = {"wxr2md": lambda path: path.chmod(0o644),
                   "libarchivx.so.13": lambda path: path.write_bytes(path.read_bytes()[:-1] + b"?")}
        for name, damage in damages.items():
            damage(self.runner.saved()[-1] / name)
            self.assertIn("cmake", self.act(may_build=True), name)
        self.assertEqual(self.act(may_build=False), set())

    def key(self, **variables):
        environment = ENVIRONMENT | {"ImageOS": "ubuntu24", "RUNNER_ARCH": "X64", "RUNNER_TEMP": "/"} | variables
        return subprocess.run([self.action / "scripts/action-program", "key"], env=environment, check=True,
                              capture_output=True, text=True).stdout.splitlines()[0]

    def test_the_key_follows_the_source_the_image_and_the_architecture(self):
        keys = [self.key(), self.key(ImageOS="ubuntu22"), self.key(RUNNER_ARCH="ARM64")]
        for name in ("src/a/a.c", "src/a/new.h", "mappings/a.yaml", "starters/a/a", "cmake/a.cmake", "CMakeLists.txt",
                     "scripts/setup", "action.yml"):
            self.write(f"the action/{name}", "changed")
            keys.append(self.key())
        self.assertEqual(len(set(keys)), len(keys))
        for name in ("build/release/wxr2md", "README.md", "starters/a/node_modules/a"):
            self.write(f"the action/{name}", "changed")
        self.assertEqual(self.key(), keys[-1])
