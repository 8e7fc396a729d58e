"""Which items become files, under what names, with what front matter."""

import os
import shutil
import subprocess

from support import (ENVIRONMENT, HOME, PROGRAM, ROOT, SAMPLE, SAMPLE_UPLOADS, UPLOADS, Case, attachment, export, post,
                     snapshot)


class Golden(Case):
    def test_the_sample_gives_the_golden_trees(self):
        for mapping in ("legacy", "plain"):
            golden = ROOT / "tests/golden" / mapping
            self.run_program(SAMPLE, "-m", mapping, "-o", mapping)
            if os.environ.get("UPDATE_GOLDEN"):
                shutil.rmtree(golden, ignore_errors=True)
                shutil.copytree(self.folder / mapping, golden)
            self.assertEqual(snapshot(self.folder / mapping), snapshot(golden))

    def test_output_depends_on_nothing_but_the_input(self):
        items = [post(n, f"~a~ ~~b~~ <a href='/?p={n % 7}'>{n}</a>", slug="same" if n % 3 else None) for n in range(1, 300)]
        self.migrate(items, "-j", "1")
        first, report = snapshot(self.site), self.report
        self.migrate(items[::-1], "-j", "7", "-o", "other", env={"TZ": "Asia/Tokyo", "LC_ALL": "tr_TR.UTF-8"})
        self.assertEqual(snapshot(self.folder / "other"), first)
        self.assertEqual(self.report, report)

    def test_every_item_is_accounted_for(self):
        self.migrate(SAMPLE, "--uploads", SAMPLE_UPLOADS)
        self.assertEqual(self.report["items"],
                         {"total": 15, "converted": 6, "withheld": 1, "attachments": 4, "other": 4, "failed": 0})
        self.assertIn("1 draft; to include: --status publish,draft", self.output)
        self.assertIn("author_emails=false", self.output)


class FrontMatter(Case):
    def test_the_legacy_layout(self):
        self.migrate([post(7, title="渲染", slug="walk", date="2021-03-02 06:30:00", gmt="2021-03-01 21:30:00",
                           excerpt="<p>In &amp; out</p>", meta={"_thumbnail_id": 8},
                           terms=[("post_tag", "UE4"), ("category", "Uncategorized"), ("category", "R&amp;D")]),
                      attachment(8, "2021/03/a b.png")])
        self.assertEqual(self.path_of(7), self.site / "content/_legacy/2021/2021-03-02-walk.md")
        self.assertEqual(self.front_matter(7), {
            "layout": "post", "status": "publish", "published": True, "title": "渲染",
            "author": {"display_name": "The Editor", "login": "editor", "email": "editor@example.com", "url": ""},
            "author_login": "editor", "author_email": "editor@example.com", "wordpress_id": 7, "wordpress_url": "/?p=7",
            "date": "2021-03-02", "date_gmt": "2021-03-01 21:30:00 +0000", "path": "/2021-03-02-walk",
            "description": "In & out", "image": "/wp-content/uploads/2021/03/a%20b.png", "categories": ["R&D"],
            "tags": ["UE4"]})

    def test_a_string_stays_a_string(self):
        texts = ["no", "1e3", "010", "12:30", "null", "C#", "2017-04-23", "~", 'a: "b" \\', "😀", "[x]", "*a"]
        title = 'a\\b "c"\n---\npublished: false'
        self.migrate([post(1, title=title, terms=[("post_tag", text) for text in texts]), post(2, title="2048")])
        self.assertEqual([self.front_matter(1)[key] for key in ("title", "tags", "published")], [title, texts, True])
        self.assertEqual(self.front_matter(2)["title"], "2048")

    def test_e_mail_addresses_can_be_left_out(self):
        self.migrate([post(1)], "--set", "author_emails=false")
        self.assert_nowhere("editor@example.com")

    def test_a_post_without_a_date_takes_none_from_the_clock(self):
        self.migrate([post(1, date="0000-00-00 00:00:00")])
        self.assertEqual(self.path_of(1), self.site / "content/_legacy/post-1.md")
        self.assertNotIn("date", self.front_matter(1))
        self.assertEqual(self.codes(), ["no-date"])

    def test_an_empty_body_leaves_the_front_matter(self):
        self.migrate([post(1, "", type="page")])
        self.assertTrue(self.path_of(1).read_text().endswith("tags: []\n---\n"))


class Privacy(Case):
    SECRETS = [post(2, "Under the pot.", title="Key place", slug="key-place", password="tulip-42", terms=[("post_tag", "Hideouts")]),
               post(3, "Dear diary.", status="private"), post(4, "Half done.", status="draft"),
               post(5, "Line down.", status="odd"), post(6, "My number.", type="feedback"), post(8, "Unsold.", type="product"),
               post(9, "Spaced out.", password=" ")]

    def test_only_what_was_public_is_written(self):
        self.migrate([post(1, excerpt="a [members]Paid for[/members]"), *self.SECRETS], "--report", "report.html", "--report", "report.md", "-v")
        self.assertEqual(list(self.actions()), [1])
        self.assertEqual(self.report["withheld"], {"protected": 2, "private": 1, "draft": 1, "odd": 1})
        self.assertEqual(self.codes(), ["members-only", "unknown-status"])
        self.assertIn("--type post,page,product\n", self.output)
        self.assert_nowhere("tulip-42", "Under the pot", "Key place", "key-place", "Hideouts", "diary", "Half done", "My number", "Paid for")

    def test_unpublished_posts_go_where_git_and_the_generator_do_not_look(self):
        self.migrate([post(1), post(7, f'<img src="{UPLOADS}/a.png">', status="draft", comments=[{"id": 1, "content": "Hm"}]),
                      *self.SECRETS], "--status", "publish,draft,protected", "--uploads", self.write("up/a.png", "x").parent)
        files = snapshot(self.site)
        self.assertEqual(files["unpublished/.gitignore"], b"*\n")
        self.assertIn("unpublished/draft/public/wp-content/uploads/a.png", files)
        self.assertIn("unpublished/draft/data/wordpress/comments/7.yaml", files)
        self.assertIs(self.front_matter(2)["published"], False)
        self.assertEqual({entry["to"] for entry in self.data("redirects.json")}, {"/", "/2020-05-06-post-1"})
        self.assert_nowhere("tulip-42")

    def test_a_misspelt_status_is_refused(self):
        self.migrate([post(1)], "--status", "darft", status=2)
        self.assertIn('did you mean "draft"', self.errors)


class Names(Case):
    def names(self, *items):
        self.migrate(list(items))
        return [entry["file"].removeprefix("content/_legacy/") for entry in self.report["posts"]]

    def test_slugs_are_decoded_and_safe(self):
        self.assertEqual(self.names(post(1, slug="%d1%87%d0%b0%d0%b9"), post(2, slug="..%2f..%2fout", type="page"),
                                    post(3, slug="", title="Two Words", type="page"), post(4, slug="", title="", type="page"),
                                    post(5, slug="index", type="page"), post(6, slug="2013/5/deep")),
                         ["2020/2020-05-06-чай.md", "pages/out.md", "pages/two-words.md", "pages/4.md",
                          "pages/index-5.md", "2020/2020-05-06-deep.md"])

    def test_a_long_slug_fits_the_disk(self):
        self.assertLess(len(self.names(post(1, slug="%e5%b1%b1" * 200))[0].encode()), 200)

    def test_no_two_posts_share_a_file(self):
        self.assertEqual(self.names(post(1, slug="Notes"), post(2, slug="notes")),
                         ["2020/2020-05-06-Notes.md", "2020/2020-05-06-notes-2.md"])
        self.assertEqual(self.codes(), ["name-collision"])

    def test_pages_nest_under_their_parents(self):
        self.assertEqual(self.names(post(1, slug="kit", type="page", parent=3), post(2, slug="kit", type="page", parent=4),
                                    post(3, slug="summer", type="page"), post(4, slug="loop", type="page", parent=2)),
                         ["pages/summer/kit.md", "pages/loop/kit.md", "pages/summer.md", "pages/kit/loop.md"])

    def test_a_path_that_is_too_long_fails_that_post_alone(self):
        self.migrate([post(n, slug="a" * 140, type="page", parent=n - 1) for n in range(1, 10)], status=1)
        self.assertEqual((self.report["items"]["converted"], self.report["items"]["failed"]), (6, 3))

    def test_posts_that_share_an_id_are_both_written(self):
        self.assertEqual(len(set(self.names(post(1, slug="a"), post(1, slug="b"), post("", slug="c"), post("d", slug="d")))), 4)
        self.assertEqual(self.codes(), ["duplicate-id"])


class Usage(Case):
    def test_mistakes_exit_2_and_touch_nothing(self):
        path = self.write("export.xml", export(post(1)))
        for arguments, message in [([], "name an export"), ([path, "--dryrun"], "did you mean --dry-run"),
                                   ([path, "--upl"], "did you mean --uploads?"), ([path, "--down"], "mean --download?"),
                                   ([path, "--keep=1"], "mean --keep-edits?"), ([path, "--sett"], "mean --set?"),
                                   ([path, "-x"], "unknown option -x"), ([path, "-j", "0"], "number from 1"),
                                   ([path, "--force", "--keep-edits"], "choose one"), ([path, "-o"], "needs a value"),
                                   ([path, "--prune=some"], 'but "all"'), ([path, "--report", "a.txt"], ".json"),
                                   ([path, "--origin", "ftp://a"], "http or https"), ([path, "-m", "hugoo"], '"hugo"'),
                                   ([path, "--uploads", "nowhere"], "--uploads nowhere"), ([path, "--uploads", path], "archive")]:
            self.run_program(*arguments, status=2)
            self.assertIn(message, self.errors)
        self.assertFalse(self.site.exists())

    def test_a_word_that_is_no_export_gets_a_hint(self):
        self.write("notes", "No export")
        for arguments, hint in ((["convert", "export.xml"], "The commands are"), (["help"], "--help"),
                                (["http://127.0.0.1/"], "wxr2md fetch"), (["init", "http://127.0.0.1/"], "wxr2md fetch")):
            self.run_program(*arguments, status=3)
            self.assertIn(hint, self.errors)
        for name in ("absent.xml", "notes"):
            self.run_program(name, status=3)
            self.assertNotIn("The commands are", self.errors)

    def test_the_summary_follows_the_patch_in_one_pipe(self):
        self.write("export.xml", export(*(post(number) for number in range(1, 30))))
        self.run_program("export.xml", "--diff")
        both = subprocess.run([PROGRAM, "export.xml", "--diff"], cwd=self.folder, env=ENVIRONMENT, check=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(both.stdout.decode(), self.output + self.errors)

    def test_options_take_their_usual_forms(self):
        self.run_program("-qj2", "--output=out", "-mplain", "--", self.write("-export.xml", export(post(1, link=f"{HOME}/a/"))).name)
        self.assertEqual(self.output + self.errors, "")
        self.assertTrue((self.folder / "out/posts/2020-05-06-post-1.md").exists())
        self.run_program("--version")
        self.assertRegex(self.output, r"^wxr2md \d+\.\d+\.\d+\n$")
