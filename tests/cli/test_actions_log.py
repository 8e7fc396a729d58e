"""What the program prints under GitHub Actions, as the runner reads it."""

import re

import yaml
from runner import commands_in
from support import UPLOADS, Case, export, post

ACTIONS = {"GITHUB_ACTIONS": "true"}
OLD, NEW = "##[add-mask]old", "::add-mask::new"


class Log(Case):
    def commands(self):
        return commands_in(self.output) + commands_in(self.errors)

    def assert_shown_and_not_obeyed(self):
        self.assertIn("add-mask", self.output + self.errors)
        self.assertNotIn("add-mask", [name for name, _ in self.commands()])

    def annotations(self, level):
        return [rest for name, rest in self.commands() if name == level]

    def hostile_export(self):
        text = export(post(1, f"[box a='{OLD}'] <a href='/gone/'>{OLD}</a>", title=OLD), post(2, "[box]", title=NEW))
        return self.write("export.xml", text.replace("<title>Example", f"<title>{OLD}"))

    def test_titles_warnings_and_file_names(self):
        for flags in ([], ["-v"], ["-q", "--strict"]):
            self.migrate(self.hostile_export(), "-o", f"a\r{NEW}\n{NEW},{OLD}", "-n", *flags, env=ACTIONS,
                         status=int("--strict" in flags))
            self.assert_shown_and_not_obeyed()

    def test_errors(self):
        for space in ("", " \t", "\u00a0", "\u3000", "\u0085"):
            self.run_program(f"a%0A\n{space}{NEW}\r{space}{NEW} {OLD}.xml", env=ACTIONS, status=3)
            self.assert_shown_and_not_obeyed()
            self.assertIn("a%250A", *self.annotations("error"))

    def test_init_and_verify(self):
        self.run_program("init", self.hostile_export(), "-o", OLD, "-m", "hugo", env=ACTIONS)
        self.assert_shown_and_not_obeyed()
        self.run_program("export.xml", "-o", OLD)
        self.write("built/index.html", f"<a href='/{OLD}'>a</a>")
        self.run_program("verify", "export.xml", "-o", OLD, "--built", "built", "-v", env=ACTIONS, status=1)
        self.assert_shown_and_not_obeyed()

    def test_a_patch_keeps_its_lines(self):
        self.migrate([post(1, f"<pre>{NEW}\n{OLD}\nOne</pre>")])
        changed = [post(1, f"<pre>{NEW}\n{OLD}\nTwo</pre>")]
        self.migrate(changed, "-n", "--diff")
        patch = self.output
        self.assertEqual([name for name, _ in commands_in(patch)], ["add-mask", "add-mask"])
        self.migrate(changed, "-n", "--diff", env=ACTIONS)
        self.assert_shown_and_not_obeyed()
        self.assertEqual(re.subn(r"(?m)^# ##\[.*\n", "", self.output), (patch, 2))

    def test_a_printed_mapping_keeps_its_values(self):
        self.run_program("--print-mapping", "--set", f"front_matter.a='{OLD}'", env=ACTIONS)
        self.assert_shown_and_not_obeyed()
        self.assertEqual(yaml.load(self.output, yaml.BaseLoader)["front_matter"]["a"], OLD)

    def test_ten_annotations_of_a_level_with_the_gravest_first(self):
        items = [post(id, f"[box{id} a=1]") for id in range(1, 31)]
        items.append(post(31, f'[vip_only]Secret.[/vip_only] <img src="{UPLOADS}/a.png">'))
        path = self.write("export.xml", export(*items))
        total = len(self.migrate(path, "-n")["warnings"])
        for level, flags, status in (("warning", ["-v"], 0), ("warning", [], 0), ("error", ["-v", "--strict"], 1)):
            self.run_program(path, "-n", *flags, env=ACTIONS, status=status)
            *shown, last = self.annotations(level)
            self.assertIn("title=members-only", shown[0])
            self.assertIn(f"::{total - len(shown)} more {level}s", last)
            self.assertEqual(len(self.commands()), len(shown) + 1)
            if flags:
                self.assertEqual(len(shown), 9)
                self.assertIn("[box30 a=1]", self.errors)

    def test_ten_warnings_need_no_count(self):
        self.migrate([post(id, f"[box{id} a=1]") for id in range(1, 11)], "-v", env=ACTIONS)
        self.assertEqual(["unknown-shortcode" in rest for rest in self.annotations("warning")], [True] * 10)

    def test_a_late_failure_has_room(self):
        self.migrate([post(id, f"[box{id} a=1]") for id in range(1, 31)], "--strict", "--check", "--report",
                     "export.xml/a.md", env=ACTIONS, status=3)
        self.assertIn("cannot write the report", self.annotations("error")[:10][-1])
