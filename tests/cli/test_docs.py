"""The docs' commands and mappings run, and whatever a user can name is in them."""

import os
import re
import shutil
import subprocess
import sys

from support import ENVIRONMENT, PROGRAM, ROOT, SAMPLE, SAMPLE_UPLOADS, Case, post

PAGES = {path: path.read_text() for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.S | re.M)


def anchors(text):
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in re.findall(r"^#+ (.*)", text.lower(), re.M)]


def source(name):
    """With string literals that the formatter split joined again."""
    return re.sub(r'"[\s\\]+"', "", (ROOT / "src" / name).read_text())


class Examples(Case):
    def test_the_commands_run(self):
        ran = 0
        for path, text in PAGES.items():
            folder = self.folder / path.stem
            shutil.copytree(SAMPLE_UPLOADS, folder / "uploads")
            shutil.copy(SAMPLE, folder / "export.xml")
            (folder / "wordpress-export").mkdir()
            shutil.copy(SAMPLE, folder / "wordpress-export/export.xml")
            (folder / "samples").symlink_to(ROOT / "samples")
            for line in "".join(blocks(text, "sh")).splitlines():
                line = re.sub(r"^scripts/run", "wxr2md", line)
                if line.startswith(("scripts/", "sudo ", "npm install ", "npx ")):
                    self.assertTrue(all((ROOT / script).exists() for script in re.findall(r"scripts/\w+", line)), line)
                    continue
                if "wxr2md fetch" in line:  # a test asks no real site
                    continue
                line += " --dry-run" * ("--download" in line)  # a test fetches nothing
                done = subprocess.run(line, shell=True, cwd=folder, capture_output=True, text=True,
                                      env={**ENVIRONMENT, "PATH": f"{os.path.dirname(PROGRAM)}:{os.environ['PATH']}"})
                self.assertEqual(done.returncode, 0, f"{path.name}: {line}\n{done.stderr}")
                ran += 1
        self.assertGreater(ran, 12)

    def test_the_mappings_convert_the_sample(self):
        mappings = [mapping for text in PAGES.values() for mapping in blocks(text, "yaml")]
        self.assertGreater(len(mappings), 4)
        for mapping in mappings:
            self.assertGreater(self.migrate(SAMPLE, "-n", "-m", self.write("mapping.yaml", mapping))["items"]["converted"], 0)

    def test_the_readme_shows_what_the_program_does(self):
        readme = PAGES[ROOT / "README.md"]
        self.run_program("init", SAMPLE, "-o", "blog")
        self.run_program(SAMPLE, "--uploads", SAMPLE_UPLOADS, "-o", "blog")
        self.assertTrue(self.output.startswith(blocks(readme, "text")[0]), self.output)
        self.migrate([post(1, blocks(readme, "html")[0]), post(1402, slug="delegates", date="2015-08-16 07:30:00")], "-o", "other", "--set", "body.more=drop")
        self.site = self.folder / "other"
        self.assertIn(self.body(1), readme)

    def test_links_lead_somewhere(self):
        for path, text in PAGES.items():
            for target, fragment in re.findall(r"\]\((?!https?:|/)([^)#]*)#?([^)]*)\)", text):
                linked = path.parent / target if target else path
                self.assertTrue(linked.exists(), f"{path.name}: {target}")
                if fragment:
                    self.assertIn(fragment, anchors(linked.read_text()), f"{path.name}: {target}")

    def test_the_readme_lists_every_page(self):
        unlisted = [path.name for path in PAGES if path.parent != ROOT and f"(docs/{path.name})" not in PAGES[ROOT / "README.md"]]
        self.assertEqual(unlisted, [])


class Completeness(Case):
    def assert_documented(self, words, text, form, least):
        self.assertGreaterEqual(len(words), least)
        self.assertEqual([word for word in words if not re.search(form.replace("@", re.escape(word)), text)], [])

    def test_flags(self):
        self.run_program("--help")
        flags = re.findall(r"^ +(?:-\w, )?--([\w-]+)", self.output, re.M)
        for text in (page("command-line"), *(path.read_text().replace("\\-", "-") for path in (ROOT / "packaging").glob("*wxr2md*"))):
            self.assert_documented(flags, text, r"(--|-l )@(?![\w-])", 26)

    def test_warning_codes(self):
        self.assert_documented(re.findall(r'\] =\s+\{"([a-z-]+)"', source("base/diagnostics.c")), page("warnings"), r"\| `@` \|", 31)

    def test_mapping_keys_placeholders_and_filters(self):
        compiler, text = source("mapping/compile.c"), page("mappings") + page("media-and-links") + page("plugins") + page("rules")
        keys = re.findall(r'(?:TOP_KEYS\[\] =|schema_map\(schema,[^;"]*(?:"\w+"\))?,)\s*"([a-z_ ]+)"', compiler)
        self.assert_documented(" ".join(keys).split(), text, r"[`{]@[`:]", 70)
        names = re.findall(r'_NAMES(?:\[\] =\s*(?:PLACE_NAMES)?|[\s\\]+)\s*"([^"]+)"', compiler)
        self.assert_documented(" ".join(names).split(), text, r"`\{@\}`", 55)
        self.assert_documented(re.findall(r'\{"(\w+)", ARGUMENT', source("mapping/filters.c")), text, r"`@[`:]", 17)

    def test_the_list_of_plugins_is_what_its_script_writes(self):
        emptied = self.write("plugins.md", re.sub(r"^\| \[.*\n", "", page("plugins"), flags=re.M))
        subprocess.run([sys.executable, ROOT / "scripts/list-plugins", emptied], check=True)
        self.assertEqual((self.folder / "plugins.md").read_text(), page("plugins"), "Run scripts/list-plugins.")
        for path in (ROOT / "mappings/plugins").iterdir():
            self.assertIn(f"/{path.name})", page("plugins"))

    def test_report_keys(self):
        self.migrate(SAMPLE)
        (self.site / ".wxr2md/manifest.json").unlink()
        self.path_of(self.report["posts"][0]["id"]).write_text("Mine.\n")
        next(self.site.rglob("site.yaml")).unlink()
        report = self.migrate(SAMPLE, status=1)
        records = [value[0] if isinstance(value, list) else value for key, value in report.items() if key not in ("withheld", "other")]
        self.assert_documented([*report, *(key for record in records if isinstance(record, dict) for key in record)], page("reports"), "`@`", 60)
