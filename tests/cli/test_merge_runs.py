"""Runs with --merge: what the manifest keeps, files that move, formatted files, and what a conflict shows."""

import json

import yaml
from support import HOME, UPLOADS, Case, post, report_text, snapshot

TEXT = "The frist, with <em>stress</em>.\n\nA second.\n\nThe last."
NEW = TEXT.replace("A second", "Another")
OTHERS = [post(n) for n in (7, 8, 9)]


class MergeRun(Case):
    def start(self, *items, arguments=()):
        self.migrate([*items, *OTHERS], "-m", "hugo", *arguments)
        self.file = self.path_of(1)
        self.manifest = self.site / ".wxr2md/manifest.json"

    def edit(self, old="frist", new="first"):
        self.assertIn(old, self.file.read_text())
        self.file.write_text(self.file.read_text().replace(old, new))

    def format(self):
        self.file.write_text(self.file.read_text().replace("A second.", "A\nsecond.") + "\n\n")

    def again(self, *items, arguments=(), status=0):
        """Also checks that the dry run equals the real one, and that the same run again writes nothing."""
        run = [[*items, *OTHERS], "-m", "hugo", *arguments]
        dry = self.migrate(*run, "-n", status=status)
        real = self.migrate(*run, status=status)
        self.assertEqual(real, dry)
        written, shown = snapshot(self.site), (self.output, self.errors)
        self.migrate(*run, status=status)
        self.assertEqual(snapshot(self.site), written)
        self.report, (self.output, self.errors) = real, shown
        return self.actions().get(1)

    def forget_bases(self):
        manifest = json.loads(self.manifest.read_text())
        for entry in manifest["files"]:
            entry.pop("base", None)
        self.manifest.write_text(json.dumps(manifest, indent=4))


class Merging(MergeRun):
    def test_an_edit_that_is_taken_for_formatting_is_backed_up(self):
        cases = [('<pre><code class="language-yaml">a:\n  b: 1\nc: old</code></pre>', "\nc:", "\n  c:"),
                 ("<ol><li>old</li></ol>", "1. old", "5. old"), ("<h2>The old one</h2>", "old one", "old one!")]
        for number, (html, before, after) in enumerate(cases):
            with self.subTest(html):
                self.site = self.folder / f"site-{number}"
                self.start(post(1, html), arguments=["-o", self.site])
                self.edit(before, after)
                mine = self.file.read_bytes()
                new = post(1, html.replace("old", "new"), slug=f"post-{number}")
                self.assertEqual(self.again(new, arguments=["-o", self.site, "--merge"]), "merged")
                self.assertIn(mine, snapshot(self.site / ".wxr2md/backups").values())

    def test_a_merge_that_keeps_every_edited_block_makes_no_backup(self):
        self.start(post(1, TEXT))
        self.edit()
        self.assertEqual(self.again(post(1, NEW), arguments=["--merge"]), "merged")
        self.assertFalse((self.site / ".wxr2md/backups").exists())

    def test_formatted_code_takes_a_change_to_one_of_its_lines(self):
        code = ('<pre><code class="language-js">a=1\nb=2\nc=3</code></pre>'
                '<pre><code class="language-js">d=4\nb= 2</code></pre>')
        self.start(post(1, code))
        self.edit("a=1\nb=2\nc=3", "a = 1;\nb = 2;\nc = 3;")
        self.edit("d=4\nb= 2", "d = 4;\nb = 2;")
        self.assertEqual(self.again(post(1, code.replace("c=3", "c=9")), arguments=["--merge"]), "merged")
        self.assertRegex(self.body(1), r"(?s)a=1\nb=2\nc=9.*d = 4;\nb = 2;")

    def test_it_merges_only_when_asked(self):
        self.start(post(1, TEXT))
        self.edit()
        self.assertEqual(self.again(post(1, NEW), status=1), "conflict")
        self.assertIn("1 of 1 in conflict would merge", self.output)
        self.assertEqual(self.again(post(1, NEW), arguments=["--set", "merge=true"]), "merged")
        self.assertRegex(self.body(1), r"(?s)first.*Another")
        self.assertEqual(self.again(post(1, NEW), arguments=["--check"]), "kept")
        self.assertEqual(list(self.site.glob(".wxr2md/incoming/**/*.md")), [])

    def test_a_named_post_is_not_merged(self):
        self.start(post(1, TEXT))
        self.edit()
        self.assertEqual(self.again(post(1, NEW), arguments=["--merge", "--keep-edits=1"]), "kept")
        self.assertNotIn("Another", self.body(1))

    def test_losing_the_manifests_update_loses_nothing(self):
        self.start(post(1, TEXT))
        self.edit()
        before = self.manifest.read_bytes()
        self.again(post(1, NEW), arguments=["--merge"])
        merged = self.file.read_text()
        self.manifest.write_bytes(before)
        self.assertEqual((self.again(post(1, NEW), arguments=["--merge"]), self.file.read_text()), ("kept", merged))

    def test_entries_gain_their_bases_quietly(self):
        self.start(post(1, TEXT), post(2, TEXT), post(3, TEXT, type="page"))
        whole = self.manifest.read_text()
        self.forget_bases()
        self.edit()
        # The first is edited, the second has left the export, and the third is not selected.
        items = [post(1, TEXT), post(3, TEXT, type="page"), *OTHERS]
        self.migrate(items, "-m", "hugo", "--type", "post", "--check", "--diff")
        self.assertEqual(self.output, "")
        self.migrate(items, "-m", "hugo", "--type", "post")
        self.assertEqual(self.manifest.read_text(), whole)

    def test_a_new_slug_moves_the_edit_and_the_links(self):
        linking = post(2, f'<a href="{HOME}/?p=1">x</a>')
        self.start(post(1, TEXT), linking)
        self.edit()
        self.again(post(1, NEW, slug="b"), linking, status=1)
        self.assertEqual((self.codes(1), self.body(2)), (["conflict", "file-stayed"], "[x](/post-1/)"))
        self.assertEqual(self.again(post(1, NEW, slug="b"), linking, arguments=["--merge"]), "merged")
        self.assertEqual((self.file.exists(), self.body(2)), (False, "[x](/b/)"))
        self.assertRegex(self.body(1), r"(?s)first.*Another")

    def test_a_new_folder_takes_edited_files_along(self):
        self.start(post(1, TEXT))
        self.edit()
        folders = ["--set", 'types.post.file="content/blog/{slug}.md"']
        self.assertEqual((self.again(post(1, TEXT), arguments=folders), self.codes(1)), ("kept", ["file-stayed"]))
        self.assertEqual(self.again(post(1, TEXT), arguments=[*folders, "--merge"]), "moved")
        self.assertIn("first", (self.site / "content/blog/post-1.md").read_text())

    def test_media_that_only_the_edit_names_stays(self):
        self.write("up/a.png", "A")
        self.start(post(1, f'{TEXT}\n\n<img src="{UPLOADS}/a.png">'), arguments=["--uploads", "up"])
        self.edit("frist", "[first](/wp-content/uploads/a.png)")
        self.assertEqual(self.again(post(1, TEXT), arguments=["--merge", "--prune"]), "merged")
        self.assertTrue((self.site / "static/wp-content/uploads/a.png").exists())

    def test_a_private_post_is_merged_only_off_the_site(self):
        self.start(post(1, TEXT))
        self.edit()
        mine, private = self.file.read_text(), post(1, NEW, status="private")
        self.assertEqual(self.again(private, arguments=["--merge"], status=1), "conflict")
        self.assertEqual(self.file.read_text(), mine)
        self.assertEqual(self.again(private, arguments=["--merge", "--status", "publish,private"]), "merged")
        self.assertEqual((self.file.exists(), "unpublished" in self.path_of(1).parts), (False, True))


class Formatted(MergeRun):
    def test_a_formatted_post_leaves_with_a_backup(self):
        linking = post(2, f'<a href="{HOME}/post-1/">x</a>')
        for items, arguments, action in [([post(1, TEXT, password="x")], [], "removed"), ([], ["--prune"], "removed"),
                                         ([post(1, TEXT, status="draft")], ["--status", "publish,draft"], "moved")]:
            self.setUp()
            self.start(post(1, TEXT), linking)
            self.format()
            mine = self.file.read_bytes()
            self.assertEqual((self.again(*items, linking, arguments=arguments), self.file.exists()), (action, False))
            self.assertIn(mine, snapshot(self.site / ".wxr2md/backups").values())

    def test_data_is_compared_by_value(self):
        def commented(text):
            return post(1, comments=[{"id": 1, "content": text}])

        self.start(commented("Hello."))
        comments = next(self.site.rglob("1.yaml"))
        comments.write_text(yaml.safe_dump(yaml.safe_load(comments.read_text()), sort_keys=False, indent=4))
        self.manifest.write_text(json.dumps(json.loads(self.manifest.read_text()), indent=4))
        before = snapshot(self.site)
        self.again(commented("Hello."))
        self.assertEqual((self.report["other_files"], snapshot(self.site)), ([], before))
        self.again(commented("Goodbye."))
        self.assertIn("Goodbye.", comments.read_text())
        comments.write_text("# Mine.\n" + comments.read_text())
        self.again(commented("Again."), status=1)


class Passages(MergeRun):
    def shown(self, item, *arguments):
        self.migrate([item, *OTHERS], "-m", "hugo", "--merge", "--diff", "--report", "r.md", "--report", "r.html",
                     *arguments, status=1)
        return [self.errors, (self.folder / "r.md").read_text(), report_text(self.folder / "r.html")]

    def test_every_report_shows_the_clash_as_inert_text(self):
        self.start(post(1, TEXT))
        self.edit("A second.", "Mine \033[2J </script>.\n\n```\nx\n```")
        for text in self.shown(post(1, NEW)):
            self.assertRegex(text, r"(?s)Mine.*Another\.")
            self.assertNotRegex(text, "\033|2J </script>.\\\\n|\nx\n")
        self.assertEqual(self.report["conflicts"][0]["passages"][0]["theirs"], "Another.")
        self.assertNotIn("Another", self.output)

    def test_without_a_base_it_shows_the_lines_that_differ(self):
        self.start(post(1, TEXT))
        self.forget_bases()
        self.edit("A second.", "Mine.")
        self.shown(post(1, NEW))
        self.assertEqual(self.report["conflicts"][0]["passages"], [{"ours": "Mine.", "theirs": "Another."}])

    def test_long_clashes_are_cut(self):
        def text(word):
            return "\n\n".join(f"Fixed {n}.\n\n" + f"{word}{n} " * 1500 for n in range(30))

        self.start(post(1, text("old")))
        self.edit("old", "mine")
        self.assertLess(len(self.shown(post(1, text("new")))[1]), 65536)
        self.assertEqual(self.report["conflicts"][0]["passages_left_out"], 10)

    def test_nothing_is_shown_of_a_post_that_is_not_public(self):
        self.start(post(1, TEXT))
        self.edit("A second.", "MINE.")
        for arguments in ([], ["--status", "publish,private"]):
            for text in self.shown(post(1, NEW, status="private"), *arguments):
                self.assertNotRegex(text, r"MINE|Another\.")
