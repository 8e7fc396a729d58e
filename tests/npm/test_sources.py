"""Where scripts/setup-wasm looks for the libraries' sources. A stand-in for apt-get stops it before it fetches any."""

import subprocess

from support import ENVIRONMENT, ROOT, Case

APT_GET = """#!/bin/sh
case $* in
*"Label: Debian") echo "$MIRROR" ;;
*"Label: Debian-Security") echo "$SECURITY_MIRROR" ;;
*) exit 1 ;;
esac
"""


class Sources(Case):
    def set_up_with(self, **mirrors):
        self.write("bin/apt-get", APT_GET).chmod(0o755)
        self.write("bin/micromamba", "#!/bin/sh\n").chmod(0o755)
        environment = {**ENVIRONMENT, **mirrors, "PATH": f"{self.folder}/bin:{ENVIRONMENT['PATH']}",
                       "WXR2MD_WASM_CACHE": str(self.folder / "cache")}
        return subprocess.run([ROOT / "scripts/setup-wasm"], env=environment, capture_output=True, text=True)

    def test_the_security_updates_are_among_them(self):
        self.set_up_with(MIRROR="file:/main", SECURITY_MIRROR="file:/security")
        lines = (self.folder / "cache/apt/sources.list").read_text().splitlines()
        self.assertEqual([line.split()[2:] for line in lines],
                         [["file:/main", "bookworm", "main"], ["file:/security", "bookworm-security", "main"]])

    def test_it_refuses_to_go_without_them(self):
        done = self.set_up_with(MIRROR="file:/main")
        self.assertEqual(done.returncode, 1)
        self.assertIn("no mirror of Debian's security updates", done.stderr)
