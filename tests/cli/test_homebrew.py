"""scripts/setup and CMake on a mock of macOS with Homebrew."""

import shutil
import subprocess

from support import ENVIRONMENT, ROOT, Case

FORMULAE = "cmake ninja pkgconf libyaml pcre2 cmark-gfm jansson utf8proc xxhash libarchive".split()


class Homebrew(Case):
    def setUp(self):
        super().setUp()
        self.installed = self.write("installed", "cmake\npcre2\nlibyaml-other\n")
        self.tool("uname", 'if [ $# = 0 ]; then echo Darwin; else command -p uname "$@"; fi')
        self.tool("brew", f"""case "$1 $2" in
            "list --formula") cat "{self.installed}" ;;
            "install --formula") shift 2; printf '%s\\n' "$@" >>"{self.installed}"; echo Poured ;;
            "--prefix libarchive") echo "{self.folder}/keg" ;;
            *) exit 1 ;;
            esac""")
        self.tool("sudo", "exit 1")
        self.tool("apt-get", "exit 1")
        self.environment = ENVIRONMENT | {"PATH": f"{self.folder}/bin:{ENVIRONMENT['PATH']}"}
        (self.folder / "scripts").mkdir()
        shutil.copy(ROOT / "scripts/setup", self.folder / "scripts")

    def tool(self, name, script):
        self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)

    def call(self, *command, status=0):
        done = subprocess.run(command, cwd=self.folder, env=self.environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout, done.stderr

    def test_what_is_missing_is_installed_once(self):
        self.assertEqual(self.call("scripts/setup")[0], "")
        self.assertCountEqual(self.installed.read_text().split(), [*FORMULAE, "libyaml-other"])
        self.assertEqual(self.call("scripts/setup", "build"), ("", ""))

    def test_pyyaml_goes_into_an_environment(self):
        self.tool("python3", f"""echo "$*" >>"{self.folder}/python"
            if [ "$2" = venv ]; then mkdir -p "$3/bin" && cp "$0" "$3/bin"; fi""")
        self.call("scripts/setup", "test")
        self.assertIn("cmocka", self.installed.read_text())
        self.assertEqual((self.folder / "python").read_text().splitlines(),
                         [f"-m venv {self.folder}/build/python", "-m pip install --quiet PyYAML"])

    def test_a_purpose_that_needs_debian_installs_nothing(self):
        self.assertIn("fidelity needs Debian", self.call("scripts/setup", "build", "fidelity", status=1)[1])
        self.assertNotIn("ninja", self.installed.read_text())

    def test_cmake_finds_the_keg_unless_libarchive_is_in_sight(self):
        self.write("CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.16)
            project(probe NONE)
            find_package(PkgConfig REQUIRED)
            include("{ROOT}/cmake/homebrew.cmake")
            pkg_check_modules(FOUND REQUIRED libarchive)""")
        self.environment["PKG_CONFIG_LIBDIR"] = str(self.folder / "system")
        for folder, version in (("keg/lib/pkgconfig", "3.98"), ("system", "3.99")):
            self.write(f"{folder}/libarchive.pc", f"Name: libarchive\nDescription: A mock\nVersion: {version}\n")
            self.assertIn(f"libarchive, version {version}", self.call("cmake", "-S", ".", "-B", version)[0])
