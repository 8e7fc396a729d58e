"""HTML's named references, against the list in Python's library."""

import html
import subprocess
import sys
from html.entities import html5

from support import ROOT, Case, post


class Entities(Case):
    def test_the_table_is_what_its_script_prints(self):
        printed = subprocess.check_output([sys.executable, ROOT / "scripts/entity-table"], text=True)
        self.assertEqual((ROOT / "src/html/entity_table.c").read_text(), printed)

    def test_every_name_decodes_as_in_python_with_and_without_its_semicolon(self):
        names = sorted({name.removesuffix(";") for name in html5})
        code = "\n".join(f"(&{name}; &{name})" for name in names)
        self.migrate([post(1, f"<pre>{code}</pre>")], "-m", "plain")
        expected = html.unescape(code).replace("\N{NO-BREAK SPACE}", " ")  # Code is written with plain spaces.
        self.assertEqual(self.body(1).split("\n")[1:-1], expected.split("\n"))
