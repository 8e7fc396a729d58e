"""The packages, and a build from a clone, work with the checkout gone."""

import os
import shutil
import subprocess
import tarfile
import unittest

from support import ROOT, SAMPLE, Case, needs, snapshot

INSTALLED = ["bin/wxr2md", "share/man/man1/wxr2md.1", "share/bash-completion/completions/wxr2md", "share/zsh/vendor-completions/_wxr2md",
             "share/fish/vendor_completions.d/wxr2md.fish", "share/wxr2md/mappings/legacy.yaml", "share/doc/wxr2md/docs/migrating.md"]


class Packages(Case):
    def shell(self, *command):
        done = subprocess.run(command, cwd=self.folder, text=True, capture_output=True)
        self.assertEqual(done.returncode, 0, done.stdout[-2000:] + done.stderr[-2000:])
        return done.stdout + done.stderr

    def check_installed(self, prefix):
        self.assertEqual([name for name in INSTALLED if not (prefix / name).is_file()], [])
        shutil.rmtree(self.site, ignore_errors=True)
        self.shell(prefix / "bin/wxr2md", shutil.copy(SAMPLE, self.folder))
        self.assertEqual(len([name for name in snapshot(self.site) if name.endswith(".md")]), 6)

    @needs("dpkg-deb", "dpkg-shlibdeps", "file", "man")
    def test_the_deb_and_the_tarball(self):
        self.shell("cpack", "--config", f"{os.environ['WXR2MD_BUILD']}/CPackConfig.cmake", "-B", "packages")
        deb, tarball = (next((self.folder / "packages").glob(pattern)) for pattern in ("*.deb", "*.tar.gz"))
        depends = self.shell("dpkg-deb", "--field", deb, "Depends")
        for library in ("libxml2", "libyaml", "libpcre2", "libcmark-gfm", "libjansson", "libutf8proc", "libxxhash", "libcurl", "libarchive"):
            self.assertIn(library, depends)
        self.shell("dpkg-deb", "--extract", deb, "deb")
        self.check_installed(self.folder / "deb/usr")
        with tarfile.open(tarball) as archive:
            archive.extractall(self.folder / "tar")
        self.check_installed(next((self.folder / "tar").iterdir()))
        self.assertNotIn("warning:", self.shell("man", "--warnings", "--local-file", "deb/usr/" + INSTALLED[1]))
        self.assertEqual(self.shell("bash", "-c", f". deb/usr/{INSTALLED[2]}; _wxr2md wxr2md hu -m; echo $COMPREPLY"), "hugo\n")

    @needs("git")
    @unittest.skipUnless((ROOT / ".git").exists(), "needs a git checkout")
    def test_a_clone(self):
        self.shell("git", "-c", "safe.directory=*", "clone", "--quiet", "--depth=1", ROOT.as_uri(), "clone")
        self.shell("clone/scripts/build", "plain", "-DCMAKE_BUILD_TYPE=None")
        self.shell("cmake", "--install", "clone/build/plain", "--prefix", self.folder / "prefix")
        shutil.rmtree(self.folder / "clone")
        self.check_installed(self.folder / "prefix")
