"""The verdict that starts the summary and the reports, how posts are named, and that nothing is cut silently."""

import re
import shlex

from support import HOME, UPLOADS, Case, export, menu_item, post

FORM = "<form></form>Text."
HIDDEN = "<p hidden>a</p>"
EMBED = "[gist 1]"
PICTURE = f'<img src="{UPLOADS}/a.png">'


def dead_link(name):
    return f'<a href="{HOME}/{name}/">a</a>'


class VerdictCase(Case):
    def report_on(self, source, *arguments, **options):
        self.migrate(source, "--report", "report.md", "--set", "author_emails=false", *arguments, **options)
        self.markdown = (self.folder / "report.md").read_text()
        self.verdict = self.report["verdict"]

    def decisions(self):
        return [(entry["code"], entry["count"], entry["posts"], entry["new"]) for entry in self.verdict["decisions"]]

    def assert_in_order(self, text, *parts):
        places = [text.index(part) for part in parts]
        self.assertEqual(places, sorted(places), text)


class Verdict(VerdictCase):
    ITEMS = [post(1, dead_link("a") + dead_link("b")), post(2, FORM + dead_link("a")), post(3, HIDDEN), post(4, EMBED),
             post(5)]

    def test_clean_posts_then_decisions_with_privacy_first(self):
        self.report_on(self.ITEMS)
        headline = "2 of 5 posts are clean. 3 things need a decision, 1 of them about privacy."
        self.assertEqual((self.verdict["posts"], self.verdict["clean"], self.verdict["headline"]), (5, 2, headline))
        self.assertEqual(self.decisions(),
                         [("hidden-content", 1, 1, 1), ("dropped-form", 1, 1, 1), ("dead-link", 3, 2, 3)])
        for text in self.output, self.markdown:
            self.assert_in_order(text, headline, "1 hidden-content", "1 dropped-form", "3 dead-link in 2 posts",
                                 "Items")
        self.assert_in_order(self.markdown, "### dead-link", "For your information", "### embed-as-link", "## Files")

    def test_a_run_without_reports_prints_the_same(self):
        items = [post(n, dead_link(n) + dead_link("all") + FORM) for n in range(1, 40)]
        self.migrate(items, "-n")
        with_report = self.output.replace(" --report report.json", ""), self.errors
        self.run_program(self.folder / "export.xml", "-n")
        self.assertEqual((self.output, self.errors), with_report)

    def test_a_dry_run_says_so_and_differs_in_nothing_else(self):
        self.report_on(self.ITEMS, "-n")
        dry = self.report
        self.assertIs(self.was_dry_run, True)
        self.assertIn("Dry run, nothing written", self.output)
        self.assertIn("This was a dry run", self.markdown)
        self.report_on(self.ITEMS)
        self.assertIs(self.was_dry_run, False)
        self.assertNotIn("dry run", (self.output + self.markdown).lower())
        self.assertEqual(self.report, dry)

    def test_what_the_mapping_allows_is_no_work(self):
        self.report_on(self.ITEMS, "--set", "allow=[hidden-content, 'dead-link:1']")
        self.assertEqual(self.verdict["clean"], 4)
        self.assertEqual(self.decisions(), [("dropped-form", 1, 1, 1), ("dead-link", 1, 1, 1)])
        self.assertEqual([entry["id"] for entry in self.report["warnings"] if entry["allowed"]], [3, 1, 1])
        self.assertIn("3 that the mapping allows", self.output)
        self.assertNotIn("1 hidden-content", self.output)
        self.assertNotIn("[hidden-content]", self.errors)
        self.report_on(self.ITEMS, "--set", "allow=[hidden-content, dead-link, dropped-form]")
        self.assertEqual(self.verdict["headline"], "All 5 posts are clean. Nothing needs a decision.")
        self.assertIn("The site is up to date.", self.output)

    def test_a_conflict_is_work_even_if_it_is_allowed(self):
        self.report_on([post(1), post(2)])
        self.path_of(1).write_text(self.path_of(1).read_text().replace("Text.", "Mine."))
        self.report_on([post(1, "Theirs."), post(2)], "--set", "allow=[conflict]", status=1)
        self.assertEqual((self.verdict["clean"], self.decisions()), (1, [("conflict", 1, 1, 1)]))
        self.assert_in_order(self.markdown, "### conflict", "--keep-edits=1", "+ Theirs.", "## Files")
        self.assertEqual(self.errors.count("2020-05-06-post-1.md"), 1)

    def test_a_dry_run_does_not_send_the_owner_to_files_that_it_did_not_write(self):
        self.migrate([post(1)])
        self.path_of(1).write_text(self.path_of(1).read_text().replace("Text.", "Mine."))
        self.migrate([post(1, "Theirs.")], "-n", status=1)
        self.assertNotIn("--keep-edits", self.output)
        self.run_program(*shlex.split(self.output.splitlines()[-1])[1:], status=1)
        self.assertRegex(self.output, r"copy what you want from .*\n.* --keep-edits=1\n")
        self.assertEqual(len(list((self.site / ".wxr2md/incoming").rglob("*.md"))), 1)
        self.assertEqual(self.body(1), "Mine.")

    def test_a_failed_post_is_not_clean(self):
        self.report_on([post(1, "<div>" * 20000), post(2)], status=1)
        self.assertEqual((self.verdict["posts"], self.verdict["clean"]), (2, 1))

    def test_on_a_rerun_what_is_new_comes_first(self):
        self.report_on([*self.ITEMS, post(6, PICTURE)])
        self.assertFalse(self.verdict["is_rerun"])
        self.assertNotIn("New:", self.markdown)
        items = [*self.ITEMS, post(6, PICTURE), post(7, dead_link("fresh"))]
        self.report_on(items)
        self.assertTrue(self.verdict["is_rerun"])
        self.assertEqual(self.decisions(), [("dead-link", 4, 3, 1), ("hidden-content", 1, 1, 0),
                                            ("dropped-form", 1, 1, 0), ("missing-media", 1, 0, 0)])
        self.assertEqual([entry["id"] for entry in self.report["warnings"] if entry["new"]], [7])
        self.assertIn("/fresh/", self.errors.splitlines()[0])
        self.assertIn("4 dead-link in 3 posts, 1 new", self.output.splitlines()[2])
        self.assert_in_order(self.markdown, "**New:**", "/fresh/", f"{HOME}/a/", "### hidden-content")
        self.report_on([*items, post(8, PICTURE)])
        self.assertEqual(self.decisions()[0], ("missing-media", 1, 0, 1))

    def test_the_facts(self):
        text = export(post(1, PICTURE), post(2, status="draft"), post(3, type="recipe"), post(4), post(5))
        self.report_on(text[:text.rindex("<wp:status>")], "--salvage", "--set", "select.exclude.ids=[4]", status=1)
        facts = " ".join(self.verdict["facts"])
        for text in facts, self.markdown, self.output:
            self.assert_in_order(text, "The export is cut off", "--status publish,draft", "--type post,page,recipe")
        for text in facts, self.markdown:
            self.assertIn("1 of 1 media file is missing.", text)
            self.assertIn("change select in the mapping", text)

    def test_comments_redirects_and_unlabelled_code_are_counted(self):
        code = '<pre><code>a</code></pre><blockquote><pre>b</pre></blockquote><pre class="language-c">c</pre>'
        comments = [{"id": 1, "content": "a"}, {"id": 2, "content": "b"}, {"id": 3, "content": "c", "approved": 0}]
        self.report_on([post(1, code, comments=comments), post(2, code, status="draft", comments=comments)])
        redirects = self.report["addresses"]["total"] - self.report["addresses"]["unmoved"]
        self.assertEqual(self.report["counts"], {"comments": 2, "redirects": redirects, "unlabelled_code": 2})
        for text in self.output, self.markdown:
            self.assertIn(f"2 comments, {redirects} redirects, 2 code blocks without a language", text)

    def test_a_warning_about_a_menu_is_not_counted_as_a_posts(self):
        self.report_on([post(1, dead_link("gone")), menu_item(2, "Gone", f"{HOME}/gone/")])
        self.assertEqual(self.decisions(), [("dead-link", 2, 1, 2)])
        self.assertNotIn("more post", self.errors)
        for text in self.output, self.markdown:
            self.assertIn("2 dead-link in 1 post and elsewhere", text)

    def test_a_removed_picture_is_counted_as_media(self):
        self.write("uploads/a.png", "a")
        self.write("uploads/b.png", "b")
        kept = post(2, PICTURE.replace("a.png", "b.png"))
        self.report_on([post(1, PICTURE), kept], "--uploads", "uploads")
        self.report_on([post(1, PICTURE, status="private"), kept])
        self.assertEqual(self.report["data_files"]["removed"], 1)
        for text in self.output, self.markdown:
            self.assertRegex(text, r"Media\W+1 referenced: 1 present; no longer used: 1 removed\n")
            self.assertNotRegex(text, "Data.*removed")

    def test_the_note_on_e_mail_addresses_comes_when_a_run_writes_any(self):
        for content, flags, is_told in (("a", ["-n"], True), ("a", [], True), ("a", [], False), ("b", [], True)):
            self.migrate([post(1, content)], *flags)
            self.assertEqual("e-mail addresses" in self.output, is_told, (content, flags))

    def test_a_warning_has_its_place_among_its_posts(self):
        self.report_on([post(1, dead_link("a") + dead_link("b") + PICTURE), post(2, dead_link("c"))])
        self.assertEqual([(entry["id"], entry["index"]) for entry in self.report["warnings"]],
                         [(1, 0), (1, 1), (2, 0), (None, None)])

    def test_a_quiet_check_says_why_it_fails(self):
        self.migrate([post(1), post(2)])
        self.migrate([post(1), post(2)], "--check", "-q")
        self.assertEqual(self.output + self.errors, "")
        self.migrate([post(1, "New."), post(2)], "--check", "-q", status=1)
        self.assertRegex(self.errors, r"^wxr2md: the site is not up to date: .*\(1 updated\).*\n$")
        self.assertEqual(self.output, "")


class Names(VerdictCase):
    def test_a_post_is_named_by_title_and_file(self):
        items = [post(906, FORM, title="Tea &amp; cake")]
        name = 'post 906 "Tea & cake" (content/_legacy/2020/2020-05-06-post-906.md)'
        self.report_on(items)
        self.assertIn(f"warning: {name}: a form is left out [dropped-form]\n", self.errors)
        self.assertIn(name, self.markdown)
        self.report_on(items, env={"GITHUB_ACTIONS": "true"})
        self.assertIn(f"::{name}: a form is left out\n", self.errors)

    def test_so_is_one_in_a_message(self):
        self.report_on([post(1, slug="a"), post(2, slug="a", title="The second")])
        self.assertIn('post 2 "The second" (content/', self.report["warnings"][0]["message"])

    def test_no_title_that_is_not_public_is_given(self):
        self.report_on([post(1), post(2)])
        self.path_of(1).write_text(self.path_of(1).read_text() + "Mine.\n")
        self.report_on([post(1, title="Zebra", slug="zebra", status="private"), post(2)], "-v", status=1)
        self.assertIn("post 1 (private)", self.errors)
        self.assert_nowhere("Zebra", "zebra")
        self.report_on([post(3, FORM, title="Zebra", status="draft")], "-o", "other", "--status", "draft")
        self.assertIn("post 3 (unpublished/", self.errors)
        self.assert_nowhere("Zebra")

    def test_names_from_an_export_stay_text_in_markdown(self):
        bait = "`@zebra <b>[a](b) #1"
        self.report_on([post(1, FORM, title=bait.replace("<", "&lt;")), post(2, status=bait), post(3, type=bait)])
        self.assertIn("@zebra", self.markdown)
        self.assertNotRegex(re.sub(r"` [^`\n]* `", "", self.markdown), r"[@<\[`]|#1")


class Cuts(VerdictCase):
    def test_equal_warnings_are_grouped(self):
        self.report_on([post(1, dead_link("once")), *(post(n, dead_link("often")) for n in range(2, 32))])
        self.assertRegex(self.errors, r"post-1.md\): \S+/once/.*\n.*post-2.md\) and 29 more posts: \S+/often/.*\n$")
        self.assertEqual(self.markdown.split("## Suggested mapping")[0].count("/often/"), 1)
        self.assert_in_order(self.markdown, "/often/", "in 30 posts", "  - and 25 more", "/once/")
        self.assertEqual(len(self.report["warnings"]), 31)

    def test_the_terminal_counts_what_it_leaves_out(self):
        items = [post(n, dead_link(n)) for n in range(100, 130)]
        self.migrate(items)
        self.assertIn("27 more like these; -v", self.errors)
        self.migrate(items, "--strict", "-q", status=1)
        self.assertIn("18 more like these; -v", self.errors)
        self.migrate(items, "-v")
        self.assertEqual(self.errors.count("[dead-link]"), 30)

    def test_a_missing_file_lists_all_its_posts(self):
        self.report_on([post(n, PICTURE + PICTURE) for n in range(1, 21)])
        self.assertEqual(self.report["missing_media"][0]["posts"], list(range(1, 21)))
        self.assertIn("and 19 more", self.markdown)

    def test_a_post_with_very_many_warnings_counts_the_rest(self):
        self.report_on([post(1, "".join(dead_link(f"page-{n}") for n in range(250)))])
        self.assertIn("up to 50 more of this kind", self.report["warnings"][-1]["message"])
        self.report_on([post(1, "".join(f"<p hidden>Passage {n}</p>" for n in range(30)))])
        self.assertEqual(self.decisions(), [("hidden-content", 30, 1, 30)])

    def test_notes_are_all_kept(self):
        renames = ", ".join(f"tag{n}: a" for n in range(12))
        self.report_on([post(1)], "--set", f"terms={{post_tag: {{{renames}}}}}")
        self.assertEqual(len(self.report["notices"]), 12)
        for text in self.output, self.markdown:
            self.assertIn("4 more notes", text)

    def test_the_worst_markdown_fits_a_pull_request_and_counts_what_it_lacks(self):
        def items(word):
            trouble = FORM + HIDDEN + EMBED + "<style>a</style>"
            return [post(n, f"{word * 200}\n\n{trouble}{dead_link('x' * 150 + str(n % 20))}[box{n % 20} a={'y' * 150}]"
                         f"<script>{n % 20}{'z' * 150}</script>", title="長" * 90, slug=f"{'s' * 150}-{n}")
                    for n in range(1, 151)]
        self.report_on(items("old "))
        for entry in self.report["posts"]:
            path = self.site / entry["file"]
            path.write_text(path.read_text().replace("old ", "mine "))
        self.report_on(items("new "), status=1)
        self.assertLess(len(self.markdown.encode()), 62000)
        self.assertIn("--keep-edits=1 keeps yours", self.markdown)
        self.assertRegex(self.markdown, r"And \d+ more files, which a")
        files = self.markdown[self.markdown.index("## Files"):]
        self.assertEqual(files.count("- conflict:") + int(re.search(r"- and (\d+) more, which a", files)[1]), 150)
        self.assertRegex(self.output, "names 40 files in conflict.* the other 110")
