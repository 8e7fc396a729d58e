"""The suggested mapping works as it stands, and so does each choice in it."""

import re
import textwrap

import yaml

from support import HOME, Case, attachment, post, snapshot

OLD = "http://old.example.org/wp-content/uploads"
CHOICE = re.compile(r"^( +)# (?=- |\S+: )", re.M)
ITEMS = [
    post(1, '[demo id="4"]\n\n[pen slug="x"]See the pen.[/pen]'),
    post(2, '[one_half]Left[/one_half][one_half_last]Right[/one_half_last]\n\n[dropcap]W[/dropcap]ord'),
    post(3, '<!-- wp:calendar /--><!-- wp:acme/ticker /--><p>An aside ((in passing)).</p>'
            '<script src="//cdn.example/a.js"></script>'),
    post(4, f'<a href="{HOME}/gone/">a</a> <a href="/also.gone?a=(1)">b</a> <a href="../up/">c</a>'),
    post(5, "".join(f'<img src="{OLD}/{n}.png">' for n in range(3))),
    post(6, "Open. [members]Secret one.[/members]"),
    post(7, "Secret two.", status="draft"),
    post(8, "A page.", type="page"),
]


def choices(text):
    return [match.start() for match in CHOICE.finditer(text)]


def taken(text, only=None):
    return CHOICE.sub(lambda match: match[1] if only in (None, match.start()) else match[0], text)


class Strict(yaml.SafeLoader):
    def construct_mapping(self, node, deep=False):
        keys = [key.value for key, _ in node.value]
        assert len(keys) == len(set(keys)), keys
        return super().construct_mapping(node, deep)


Strict.add_constructor("!replace", lambda loader, node: node.value and loader.construct_mapping(node, True))


class Suggesting(Case):
    def suggest(self, items=ITEMS, *arguments):
        return self.migrate(items, "-o", "site", *arguments)["suggested_mapping"]

    def apply(self, text, items=ITEMS):
        yaml.load(text, Strict)
        self.write("site/wxr2md.yaml", text)
        return self.suggest(items)

    def files(self):
        return {name: data for name, data in snapshot(self.site).items() if "wxr2md" not in name}

    def check_round_trip(self, *arguments):
        """Only the post with layout tags changes, nothing more is suggested, and the choices change no front matter."""
        text = self.suggest(ITEMS, *arguments)
        before = self.files()
        heads = {entry["id"]: self.front_matter(entry["id"]) for entry in self.report["posts"]}
        self.assertNotIn(str(self.folder), text)
        self.assertIsNone(self.apply(text))
        after = self.files()
        self.assertEqual(list(after), list(before))
        self.assertEqual([self.site / name for name in after if after[name] != before[name]], [self.path_of(2)])
        self.apply(taken(text))
        self.assertEqual({id: self.front_matter(id) for id in heads}, heads)
        self.assertLessEqual(set(self.codes()), {"members-only", "dropped-shortcode"})
        self.assertIn("[^1]: in passing", self.body(3))
        return text


class TheMappingInForce(Suggesting):
    def test_the_default(self):
        self.assertEqual(yaml.safe_load(self.check_round_trip())["extends"], "legacy")

    def test_a_preset_with_flags(self):
        self.check_round_trip("-m", "hugo", "--type", "post", "--status", "publish,draft", "--set", "body.more=auto",
                              "--set", "front_matter.kind_of={type}: x # y", "--set", "media.hosts=[a.example]")
        self.assertEqual(self.front_matter(7)["kind_of"], "post: x # y")

    def test_a_file_elsewhere_is_extended_by_a_relative_path(self):
        path = self.write("shared/hugo", "extends: jekyll\nshortcodes: {other: drop}\n"
                                         "rewrites: {urls: [{match: 'http://x.example/', replace: /x/}]}\n")
        loaded = yaml.safe_load(self.check_round_trip("-m", path))
        self.assertEqual(loaded["extends"], "../shared/hugo")
        self.assertEqual(loaded["rewrites"]["urls"], [{"match": "http://x.example/", "replace": "/x/"}])

    def test_a_pipe_is_copied(self):
        self.migrate(ITEMS, "-o", "site", "-m", "/dev/stdin", input=b"front_matter: {name: '{title}'}\n")
        self.apply(self.report["suggested_mapping"])
        self.assertEqual(self.front_matter(1), {"name": "A title"})

    def test_the_sites_own_file_keeps_its_lines(self):
        own = ("# Mine.\nextends: hugo\n\nbody:\n    # Why.\n    more: auto  # always\n\n# Rules.\nshortcodes:\n"
               "    note: |\n        # A heading\n        {content}\n\n# The end.\n")
        self.write("site/wxr2md.yaml", own)
        lines = iter(self.check_round_trip("--set", "body.code_language=c").splitlines())
        self.assertTrue(all(line in lines for line in own.splitlines()))

    def test_the_sites_own_file_in_any_style(self):
        for own in ("extends: hugo # Mine.\nbody: {more: auto}\nmedia: {hosts: [a.example]}\nshortcodes: {}",
                    "{extends: hugo, body: {more: auto}} # Mine.",
                    "\ufeff---\r\n# Mine.\r\nextends: hugo\r\nmedia:\r\n  hosts:\r\n  - a.example\r\n...\r\n",
                    "# Mine.\nextends: hugo\nshortcodes: &same\n  a: drop\nblocks: *same\n",
                    "  # Mine.\n  extends: hugo\n  body:\n    {more: auto}\n  media:\n    hosts: a.example\n",
                    "# Mine.\nextends: hugo\nbody: null\n",
                    "# Mine.\nfront_matter:\n  name: '{title}'\n"):
            with self.subTest(own):
                self.setUp()
                self.write("site/wxr2md.yaml", own)
                self.assertIn("# Mine.", self.check_round_trip())

    def test_set_adds_to_the_front_matter_of_a_file_that_extends_nothing(self):
        self.write("site/wxr2md.yaml", "merge: false\ncomments: null\n")
        self.check_round_trip("--set", "front_matter.extra=1", "--set", "comments.pingbacks=false")

    def test_a_file_that_extends_the_sites_own(self):
        self.write("site/wxr2md.yaml", "extends: hugo\n")
        self.write("ci.yaml", "extends: site/wxr2md.yaml\nfront_matter: {built: by CI}\n")
        self.check_round_trip("-m", "ci.yaml")
        self.assertEqual(self.front_matter(1)["built"], "by CI")

    def test_a_key_that_the_file_has_is_not_offered_twice(self):
        self.run_program("-m", "hugo", "--print-mapping")
        self.write("site/wxr2md.yaml", self.output)
        text = self.suggest()
        self.assertIn("change typed_footnotes to true", text)
        self.apply(taken(text))

    def test_a_dry_run_suggests_the_same(self):
        self.write("m.yaml", "extends: hugo\n")
        self.assertEqual(self.suggest(ITEMS, "-m", "m.yaml", "-n"), self.suggest(ITEMS, "-m", "m.yaml"))

    def test_the_markdown_report_has_it(self):
        text = self.suggest(ITEMS, "--report", "report.md")
        self.assertIn(textwrap.indent(text, "    "), (self.folder / "report.md").read_text())

    def test_nothing_to_suggest(self):
        self.assertIsNone(self.suggest([post(1)]))
        self.assertIsNone(self.suggest(ITEMS[:1], "--set", "allow=[unknown-shortcode]"))


class TheLines(Suggesting):
    def test_each_choice_settles_a_warning_by_itself(self):
        text = self.suggest(ITEMS, "-m", "hugo")
        self.apply(text)
        before = self.codes()
        self.assertEqual(len(choices(text)), 10)
        for choice in choices(text):
            with self.subTest(text[choice:].split("\n")[0]):
                self.apply(taken(text, choice))
                self.assertEqual(sum(max(0, before.count(code) - self.codes().count(code)) for code in set(before)), 1)
                self.assertTrue(self.path_of(1).is_relative_to(self.site / "content/posts"))
                self.assert_nowhere("Secret")

    def test_what_a_plugin_drew_stays_reported(self):
        items = [post(1, '[demo id="4"] [pen]x[/pen] [box]a[/box] [box title="Only here"]b[/box] [vip_box]c[/vip_box]')]
        self.apply(self.suggest(items), items)
        self.assertEqual([warning["subject"] for warning in self.report["warnings"]
                          if warning["code"] == "unknown-shortcode"][:3], ["demo", "pen", "box"])
        self.assertIn("Only here", self.body(1))

    def test_columns_do_not_run_together(self):
        self.apply(self.suggest(ITEMS, "-m", "hugo"))
        self.assertEqual(self.body(2), "Left\n\nRight\n\nWord")

    def test_no_choice_opens_a_gate(self):
        items = [post(1, '[members_area id="1"]'), post(2, "[members_area]Secret.[/members_area] [demo a=1]")]
        self.apply(taken(self.suggest(items)), items)
        self.assert_nowhere("Secret")

    def test_no_name_is_left_out(self):
        items = [post(n, f'[widget{n} id="1"]') for n in range(1, 121)]
        self.assertEqual(len(yaml.safe_load(taken(self.suggest(items)))["shortcodes"]), 120)

    def test_an_address_without_its_start_gets_one(self):
        links = ["www.a.example/b?c=1", "Example.org", "ann@example.com", "notes.html"]
        items = [post(1, " ".join(f'<a href="{link}">a</a>' for link in links))]
        text = self.suggest(items)
        self.assertEqual(["even where that works" in line for line in text.splitlines() if "match:" in line],
                         [False, False, False, True])
        self.apply(taken(text), items)
        self.assertEqual(re.findall(r"\]\((.*?)\)", self.body(1)),
                         ["https://www.a.example/b?c=1", "https://Example.org", "mailto:ann@example.com",
                          f"https://web.archive.org/web/2020/{HOME}/post-1/notes.html"])

    def test_names_and_urls_stay_text(self):
        links = ["/it's/$1/#x: y", "/a\u2028merge: true", "/日本語/\ufeff", "/long/" + "x" * 200 + "/end"]
        items = [post(1, '[null a=1] [no a=1] ' + " ".join(f'<a href="{link}">a</a>' for link in links))]
        text = self.suggest(items)
        self.assertEqual(list(yaml.safe_load(text)), ["extends", "shortcodes", "rewrites"])
        self.assertEqual(list(yaml.safe_load(taken(text))["shortcodes"]), ["no", "null"])
        self.apply(taken(text), items)
        self.assertIn(f"(https://web.archive.org/web/2020/{HOME}{links[3]})", self.body(1))
        self.assertNotIn("dead-link", self.codes())


class Notices(Case):
    def notices(self, *arguments):
        found = [text for text in self.migrate([post(1)], "-o", "site", "--report", "report.md", *arguments)["notices"]
                 if "is ignored" in text or "extends" in text]
        for text in found:
            self.assertIn(text, self.output)
            self.assertIn(re.sub(r"\W", "", text), re.sub(r"\W", "", (self.folder / "report.md").read_text()))
        return " ".join(found)

    def test_the_sites_file_under_another_mapping(self):
        self.write("site/wxr2md.yaml", "extends: hugo\n")
        self.assertIn("ignored, because -m names hugo", self.notices("-m", "hugo"))
        self.assertEqual(self.notices("-m", "./site/wxr2md.yaml") + self.notices(), "")

    def test_a_file_in_the_current_folder(self):
        self.write("wxr2md.yaml", "extends: hugo\n")
        self.assertIn("in the current folder is ignored", self.notices("-n"))
        self.assertEqual(self.notices("-m", "wxr2md.yaml") + self.notices("-o", ".", "-n"), "")

    def test_a_lack_of_extends(self):
        self.notices()
        self.write("site/wxr2md.yaml", "shortcodes: {a: drop}\n")
        self.assertRegex(self.notices(), 'moves 1 of .* "extends: legacy"')
        self.assertEqual(self.notices(), "")

    def test_a_lack_of_extends_in_a_new_site(self):
        self.write("site/wxr2md.yaml", "shortcodes: {a: drop}\n")
        self.assertIn("the layout of plain", self.notices("-n"))
        self.write("site/wxr2md.yaml", "types: {post: {file: 'a/{slug}.md'}}\n")
        self.assertEqual(self.notices(), "")


class Detectors(Case):
    def test_a_former_address_needs_a_sign(self):
        links = "".join(f'<a href="{OLD}/{n}.pdf">a</a>' for n in range(4))
        pictures = "".join(f'<img src="{OLD}/{n}.png">' for n in range(4))
        own = attachment(9, "own.png", date="2019-01-01 00:00:00")
        moved = post(1, links).replace(f"{HOME}/?p=", "http://old.example.org/?p=")
        for items, codes in (([post(1, links)], []),
                             ([post(1, links + pictures), own], []),
                             ([post(1, pictures, date="2018-01-01 00:00:00"), own], ["other-host"]),
                             ([post(1, links), attachment(2, "0.pdf"), attachment(3, "1.pdf")], ["other-host"]),
                             ([moved, own], ["other-host"])):
            self.migrate(items, "-n")
            self.assertEqual(self.codes(), codes, items)

    def test_arithmetic_is_no_footnote(self):
        sums = ["((a + b) * (c + d))", "((4 * 4) / (10))", "((width + height))", "((i))", "((0, 1))", "((items[i]))",
                "((unsigned int)x + f(y))", "(( i++ ))", "((n - 1))", "((2×3))"]
        notes = ["((Ibid.))", "((See Smith (2004), p. 4.))", "((Written in C++ at first :) honestly))", "((これは注です))",
                 '((<a href="/">Source</a>))', "((Smith & Jones, 2004-5))"]
        self.migrate([post(n, f"So {text} then.") for n, text in enumerate(sums + notes, 1)])
        self.assertEqual([(sums + notes)[warning["id"] - 1] for warning in self.report["warnings"]], notes)
        self.migrate([post(1, "So ((a + b) * (c + d)) and ((1999)).")], "--set", "body.typed_footnotes=true")
        self.assertRegex(self.body(1), r"\(c \+ d\)\) and\[\^1\]")
