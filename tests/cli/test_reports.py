"""The summary, the reports, and what CI sees."""

import os
import pty
import subprocess

from support import ENVIRONMENT, PROGRAM, SAMPLE, Case, export, post

TROUBLE = ('[box a=1] <script>x</script><form></form><style></style><!-- wp:search /--> <a href="/gone/">a</a> $$a$$ [members]a[/members]'
           '[gallery ids=0] <p hidden>a</p> [gist 1]')


class Terminal(Case):
    def test_the_summary_fits_a_screen_and_the_markdown_a_pull_request(self):
        items = [post(n, TROUBLE.replace("box", f"box{n}")) for n in range(1, 2000)]
        self.migrate(items + [post(n, type=f"kind{n}") for n in range(2000, 2200)], "-n", "--report", "out/report.md")
        self.assertLessEqual(self.output.count("\n"), 22)
        self.assertLessEqual(self.errors.count("\n"), 40)
        markdown = (self.folder / "out/report.md").read_text()
        self.assertLess(len(markdown), 65536)
        self.assertIn("unknown-shortcode (1999)", markdown)

    def test_text_from_an_export_cannot_drive_the_terminal(self):
        self.migrate(export(post(1, '<a href="/a&#27;[2J&#x202e;">a</a><style>&#27;[2J\n::error::x</style>')).replace("Example", "\x9b2J"), "-v")
        self.assertNotRegex(self.output + self.errors, "[\x1b\x9b\u202e]|\n::")

    def on_a_terminal(self, *arguments, **env):
        reader, writer = pty.openpty()
        subprocess.run([PROGRAM, *arguments], cwd=self.folder, stdout=writer, stderr=writer, check=True, env={**ENVIRONMENT, "TERM": "xterm", "NO_COLOR": "", **env})
        text = os.read(reader, 65536)
        os.close(reader)
        os.close(writer)
        return text

    def test_colour_only_on_a_terminal(self):
        self.assertIn(b"\x1b[33m", self.on_a_terminal(SAMPLE))
        self.assertNotIn(b"\x1b[33m", self.on_a_terminal(SAMPLE, NO_COLOR="1"))
        self.assertIn(b"\x1b[32m+", self.on_a_terminal(SAMPLE, "--diff", "-q", "--set", "select.ids=[3]", "--set", "front_matter.a=b"))


class Ci(Case):
    ITEMS = [post(1, "[box a=1]"), post(2, "[box a=100%]")]

    def test_strict_fails_on_what_the_mapping_does_not_allow(self):
        for allow, status in [("[]", 1), ("['unknown-shortcode:1']", 1), ("['unknown-shortcode:1', 'unknown-shortcode:2']", 0), ("[unknown-shortcode]", 0)]:
            self.migrate(self.ITEMS, "--strict", "--set", f"allow={allow}", status=status)

    def test_annotations(self):
        self.migrate(self.ITEMS, env={"GITHUB_ACTIONS": "true"})
        self.assertIn("::warning title=unknown-shortcode,file=site/content/_legacy/2020/2020-05-06-post-2.md::"
                      'post 2 "A title" (content/_legacy/2020/2020-05-06-post-2.md): [box a=100%25]', self.errors)
