"""Converting with a snapshot of the live site: which posts are withheld, what it tells of the site, and bad input."""

import json
import zipfile

from support import HOME, UPLOADS, Case, attachment, export, live_snapshot, post, shown, snapshot

EARLY, LATE = "2023-01-01 00:00:00", "2023-06-01 00:00:00"
AFTER_THE_SNAPSHOT = "2024-03-01 00:00:00"
NOTICE = '<div class="members-access-error">Sorry, but you do not have permission to view this content.</div>'


def secret(id, **more):
    return post(id, f'SECRET <img src="{UPLOADS}/secret.png">', title="SECRET", slug=f"secret-{id}",
                terms=[("post_tag", "SECRET")], comments=[{"id": id, "content": "SECRET"}], **more)


def refused(id, **more):
    return shown(id, "", answer="refused", **more)


class LiveCase(Case):
    def migrate(self, source, *arguments, **options):
        return super().migrate(source, *arguments, *([] if "-m" in arguments else ["-m", "plain"]), **options)

    def results(self):
        return {entry["id"]: entry.get("live") for entry in self.report["posts"] + self.report["skipped"]}

    def manifest(self):
        return json.loads((self.site / ".wxr2md/manifest.json").read_text())

    def redirects(self):
        return {row["from"]: row["to"] for row in self.data("redirects.json")}


class Withholding(LiveCase):
    def test_what_visitors_did_not_get_is_restricted_everywhere(self):
        self.migrate_with_snapshot(
            [post(1), secret(2), secret(3), secret(4), secret(5), attachment(9, "secret.png", parent=2)],
            [shown(1), refused(2), shown(3, "", answer="protected"), shown(5, NOTICE)],
            "--report", "report.html", "--report", "report.md")
        self.assertEqual(self.report["withheld"], {"restricted": 4})
        self.assertEqual(self.report["live"], {"confirmed": 1, "hidden": 4, "filled": 0, "differs": 0, "unchecked": 0})
        self.assertEqual(self.results(), {1: "confirmed", 2: "hidden", 3: "hidden", 4: "hidden", 5: "hidden"})
        self.assertEqual(self.report["items"]["total"], 6)
        self.assert_nowhere("SECRET", "secret")
        for text in self.output + self.errors, (self.folder / "report.md").read_text():
            self.assertIn("1 of 5 posts confirmed against the live site; 4 hidden", text)

    def test_only_the_shown_one_of_two_posts_with_one_id_is_compared(self):
        other = post(1, "Another text.", slug="other")
        self.migrate_with_snapshot([post(1), other], [shown(1)])
        self.assertEqual(self.report["live"], {"confirmed": 1, "hidden": 0, "filled": 0, "differs": 0, "unchecked": 1})

    def test_lists_menus_and_links_leave_it_out(self):
        entry = post(8, "", title="", type="nav_menu_item", terms=[("nav_menu", "Main")],
                     meta={"_menu_item_type": "post_type", "_menu_item_object": "post", "_menu_item_object_id": 2})
        items = [post(1, f'<!-- wp:latest-posts /--><p><a href="{HOME}/?p=2">More</a></p>'), secret(2), entry]
        self.migrate(items, "-o", "open")
        self.assertIn("SECRET", (self.folder / "open/data/wordpress/menus.yaml").read_text())
        self.migrate_with_snapshot(items, [shown(1, "", answer="failed"), refused(2)])
        self.assertIn("A title", self.body(1))
        self.assert_nowhere("SECRET", "secret")

    def test_a_post_that_was_published_is_taken_off_the_site(self):
        self.migrate([post(1), secret(2)])
        self.assertNotIn("live", self.report)
        self.assertNotIn("snapshot", self.manifest())
        self.migrate_with_snapshot([post(1), secret(2)], [shown(1)])
        self.assertEqual(self.actions(), {1: "unchanged", 2: "removed"})
        self.assertNotIn(b"SECRET", b"".join(snapshot(self.site).values()))

    def test_the_mapping_publishes_or_sets_aside_a_hidden_post(self):
        self.write("own.yaml", "extends: plain\nrestricted: [{id: 2, then: publish}]\n")
        self.migrate_with_snapshot([post(2, "Mine."), post(3, "Aside.")], [shown(2, NOTICE), refused(3)],
                                   "-m", "own.yaml", "--status", "publish,restricted")
        self.assertEqual((self.body(2), self.body(3)), ("Mine.", "Aside."))
        self.assertNotIn("unpublished", str(self.path_of(2)))
        self.assertIn("unpublished/restricted", str(self.path_of(3)))
        self.assertEqual(self.results(), {2: "unchecked", 3: "hidden"})

    def test_what_cannot_be_checked_is_converted_from_the_export(self):
        self.migrate_with_snapshot(
            [post(1, modified=EARLY), post(2, modified=LATE), post(3), post(4, type="book"),
             post(5, date=AFTER_THE_SNAPSHOT), post(6, modified=AFTER_THE_SNAPSHOT), post(7)],
            [shown(1, "<p>Newer.</p>", modified=LATE), refused(2, modified=EARLY), shown(3, "", answer="failed"),
             shown(7, "<p>Newer.</p>", modified="2024-01-01 12:00:00")], "--type", "post,book")
        self.assertEqual(self.results(), dict.fromkeys(range(1, 8), "unchecked"))
        self.assertEqual({self.body(id) for id in range(1, 8)}, {"Text."})

    def test_a_post_that_was_closed_after_the_export_is_withheld(self):
        self.migrate_with_snapshot([secret(1, modified=EARLY), secret(2, modified=EARLY)],
                                   [refused(1, modified=LATE), shown(2, NOTICE, modified=LATE)])
        self.assertEqual(self.results(), {1: "hidden", 2: "hidden"})

    def test_what_was_withheld_stays_so_until_visitors_get_it(self):
        items = [post(1), post(2, "Closed.")]
        self.migrate_with_snapshot(items, [shown(1), refused(2)])
        self.migrate_with_snapshot(items[:1], [shown(1)])
        for live in [shown(1), shown(2, "", answer="failed")], live_snapshot(shown(1), complete=False):
            self.migrate_with_snapshot(items, live)
            self.assertEqual((self.report["withheld"], self.results()[2]), ({"restricted": 1}, "unchecked"))
            self.assert_nowhere("Closed.")
        self.migrate_with_snapshot(items, [shown(1), shown(2, "<p>Closed.</p>")])
        self.assertEqual(self.body(2), "Closed.")
        self.assertNotIn("hidden", self.manifest())

    def test_an_incomplete_snapshot_withholds_nothing_by_absence(self):
        self.migrate_with_snapshot([post(1), secret(2)],
                                   live_snapshot(refused(2), complete=False, lacks=["Page 2 of posts failed."]),
                                   "--report", "report.md")
        self.assertIn("Page 2 of posts failed.", (self.folder / "report.md").read_text())
        self.assertEqual(self.results(), {1: "unchecked", 2: "hidden"})
        self.assertEqual(self.report["snapshot"]["lacks"], ["Page 2 of posts failed."])
        self.assertIn("Page 2 of posts failed.", self.output + self.errors)

    def test_patterns_and_uploads_need_no_witness(self):
        self.migrate_with_snapshot(
            [post(1, '<!-- wp:block {"ref":2} /-->'), post(2, "<p>Text.</p>", type="wp_block"), attachment(3, "a.png")],
            live_snapshot(shown(1), types=["post", "wp_block", "attachment"]))
        self.assertEqual((self.body(1), self.report["withheld"]), ("Text.", {}))

    def test_witnesses_are_no_posts(self):
        self.migrate_with_snapshot([post(1, modified=EARLY)], [shown(1, slug="renamed", modified=LATE), shown(2)])
        self.assertEqual((self.report["items"]["total"], self.codes()), (1, []))
        self.assertEqual(self.report["posts"][0]["route"], "/post-1/")
        self.assertIn("The export lacks 1 of the posts", self.report["notices"][0])


class Guard(LiveCase):
    def test_a_run_without_the_snapshot_is_refused(self):
        items = [post(1), post(2, "Closed.")]
        self.migrate_with_snapshot(items, [shown(1)])
        before = snapshot(self.site)
        for more in [], ["--force"]:
            self.migrate(items, *more, status=2)
            self.assertIn("--accept-export", self.errors)
        self.assertEqual(snapshot(self.site), before)
        self.migrate(items, "--accept-export")
        self.assertEqual(self.body(2), "Closed.")
        self.migrate(items)

    def test_a_snapshot_alone_is_refused_after_an_export(self):
        items = [post(1, meta={"_yoast_wpseo_metadesc": "Words."})]
        same_second = "Tue, 02 Jan 2024 00:00:00 +0000"
        for convert in (lambda: self.migrate(items),
                        lambda: self.migrate_with_snapshot(export(*items, date=same_second), [shown(1)])):
            convert()
            before = snapshot(self.site)
            for more in [], ["--force"]:
                self.migrate_with_snapshot(None, [shown(1)], *more, status=2)
                self.assertIn("was written from an export", self.errors)
            self.assertEqual(snapshot(self.site), before)
        self.migrate_with_snapshot(None, [shown(1)], "--accept-export")
        self.migrate_with_snapshot(None, [shown(1)])
        self.assertNotIn("description", self.front_matter(1))

    def test_a_first_run_that_broke_off_had_no_export(self):
        self.write("site/data", "In the way.")
        self.migrate_with_snapshot(None, [shown(1)], status=3)
        self.assertTrue((self.site / ".wxr2md/journal").exists())
        (self.site / "data").unlink()
        self.migrate_with_snapshot(None, [shown(1)])

    def test_an_export_may_follow_a_snapshot_alone_unless_it_is_older(self):
        self.migrate_with_snapshot(None, [shown(1)])
        self.migrate_with_snapshot([post(1)], [shown(1)], status=2)
        self.assertIn("is older than", self.errors)
        self.migrate_with_snapshot(export(post(1), date="Wed, 03 Jan 2024 00:00:00 +0000"), [shown(1)])
        self.migrate_with_snapshot(None, [shown(1)], status=2)

    def test_a_newer_snapshot_is_no_change_and_an_older_is_refused(self):
        newer = live_snapshot(shown(1), date="Wed, 03 Jan 2024 00:00:00 +0000")
        self.migrate_with_snapshot([post(1), post(2)], [shown(1)])
        self.migrate_with_snapshot([post(1), post(2)], newer, "--check")
        self.migrate_with_snapshot([post(1), post(2)], newer)
        self.migrate_with_snapshot([post(1), post(2)], [shown(1), shown(2)], status=2)
        self.assertIn("this snapshot (2024-01-02T00:00:00+00:00) is older", self.errors)


class Input(LiveCase):
    def test_order_names_and_archives_do_not_matter(self):
        many = range(10, 700)  # which is several batches
        texts = {"a.xml": live_snapshot(*map(shown, many), refused(2)), "b.xml": export(*map(post, many), secret(2))}
        with zipfile.ZipFile(self.folder / "both.zip", "w") as archive:
            for name, text in texts.items():
                self.write(name, text)
                archive.writestr(name, text)
        self.write("joined.xml", "".join(texts.values()))
        trees = []
        for index, sources in enumerate([["a.xml", "b.xml"], ["b.xml", "a.xml"], ["both.zip"], ["joined.xml"]]):
            self.run_program(*sources, "-o", f"site-{index}")
            self.assertIn("690 of 691 posts confirmed", self.output + self.errors)
            trees.append(snapshot(self.folder / f"site-{index}"))
        self.assertEqual(trees, [trees[0]] * 4)

    def test_bad_snapshots_stop_the_run(self):
        whole = live_snapshot(shown(1), shown(2))
        for text, message in [(live_snapshot(home="https://other.example"), "is a snapshot of https://other.example"),
                              (live_snapshot(version=2), "a newer wxr2md took this snapshot"),
                              (whole.replace('{"version"', '{version'), "is damaged"),
                              (whole[:-200], "the snapshot is cut off"),
                              (whole + whole, "both snapshots")]:
            with self.subTest(message):
                self.migrate_with_snapshot([post(1)], text, status=3)
                self.assertIn(message, self.errors)
                self.assertFalse(self.site.exists())

    def test_a_former_address_is_the_same_site(self):
        self.migrate_with_snapshot([post(1)], live_snapshot(refused(1), home="https://new.example"),
                                   "--set", "media.hosts=[blog.example.com]")
        self.assertEqual(self.results(), {1: "hidden"})

    def test_a_salvaged_snapshot_is_incomplete(self):
        cut_off = live_snapshot(refused(1), shown(2))[:-200]
        self.migrate_with_snapshot([post(1), post(2)], cut_off, "--salvage", status=1)
        self.assertEqual(self.results(), {1: "hidden", 2: "unchecked"})
        self.assertEqual(self.report["snapshot"],
                         {"alone": False, "complete": False, "lacks": ["The file is cut off."]})


class Settings(LiveCase):
    def test_front_page_posts_page_and_zone(self):
        pages = [(1, f"{HOME}/"), (2, None), (3, None)]
        self.migrate_with_snapshot(
            [post(id, type="page", link=link) for id, link in pages],
            live_snapshot(*(shown(id, type="page") for id, _ in pages), show_on_front="page", page_on_front=2,
                          page_for_posts=3, timezone="Europe/Paris", gmt_offset=1))
        self.assertEqual([entry["route"] for entry in self.report["posts"]], ["/post-1/", "/", "/post-3/"])
        self.assertEqual(self.redirects()["/post-2/"], "/")
        site = self.data("site.yaml")
        self.assertEqual([site["front_page"], site["posts_page"], site["timezone"]], ["/", "/post-3/", "Europe/Paris"])

    def test_a_draft_takes_a_fixed_offset(self):
        self.migrate_with_snapshot([post(1), post(2, status="draft", gmt="0000-00-00 00:00:00")],
                                   live_snapshot(shown(1), timezone="", gmt_offset=5.5), "--status", "publish,draft")
        self.assertEqual(self.data("site.yaml")["timezone"], "+05:30")
        self.assertIn("12:00:00+05:30", self.path_of(2).read_text())
        self.assertNotIn("+05:30", self.path_of(1).read_text())

    def test_redirects_mend_links_and_are_kept(self):
        ends = {"/old/": "/older/", "/older/": f"{HOME}/post-2/", "/go/": "https://shop.example/x", "/ring/": "/ring",
                "/closed/": f"{HOME}/secret-3/", "/script/": "javascript:alert(1)", "/mine/": f"{HOME}/post-2/"}
        body = "".join(f'<p><a href="{HOME}{path}">link</a></p>' for path in [*ends, "/old/#part"])
        self.write("own.yaml", "extends: plain\nrewrites: {urls: [{match: '.*/mine/', replace: /chosen/}]}\n")
        self.migrate_with_snapshot(
            [post(1, body), post(2), secret(3)],
            live_snapshot(shown(1, body), shown(2), redirects=[{"from": a, "to": b} for a, b in ends.items()]),
            "-m", "own.yaml")
        self.assertEqual([line[len("[link]("):-1] for line in self.body(1).split()],
                         ["/post-2/", "/post-2/", "https://shop.example/x", f"{HOME}/ring/", f"{HOME}/closed/",
                          f"{HOME}/script/", "/chosen/", "/post-2/#part"])
        self.assertEqual({a: b for a, b in self.redirects().items() if "?" not in a and b != "/"},
                         {"/old/": "/post-2/", "/older/": "/post-2/", "/mine/": "/post-2/",
                          "/go/": "https://shop.example/x"})
        self.assert_nowhere("secret")


class Alone(LiveCase):
    def test_bodies_are_not_rendered_again(self):
        self.migrate_with_snapshot(None, [shown(
            1, "<p>Type [gallery] or\n[caption]this[/caption].</p>\n<p>https://youtu.be/abcdefghijk</p>",
            title="Fish &amp; <em>chips</em>", excerpt="<p>On [gallery] &amp; more</p>\n",
            comments=[{"id": 1, "content": "<p>One\ntwo</p>\n"}])])
        self.assertEqual(self.body(1).replace("\\", "").split("\n\n")[0], "Type [gallery] or [caption]this[/caption].")
        self.assertEqual(self.front_matter(1)["title"], "Fish & chips")
        self.assertIn("On [gallery] & more", self.front_matter(1).values())
        self.assertEqual(self.codes(), [])

    def test_what_a_known_class_hides_is_left_out(self):
        hidden = '<div class="a elementor-hidden-desktop"><div>SECRET</div>SECRET</div>'
        self.migrate_with_snapshot(None, [shown(1, f"<p>One.</p>{hidden}<p>Two.</p>")])
        self.assertEqual((self.body(1), self.codes()), ("One.\n\nTwo.", ["hidden-from-visitors"]))

    def test_automatic_excerpts_are_left_out(self):
        words = " ".join(f"word{number}" for number in range(55))
        body = f"<figure><figcaption>A caption</figcaption></figure><p>{words} and the rest</p>"
        more = f'&hellip; <a href="{HOME}/">Continue reading</a>'
        self.migrate_with_snapshot(None, [
            shown(1, body, excerpt=f"<p>{words} [&hellip;]</p>"), shown(2, body, excerpt=f"<p>{words}{more}</p>"),
            shown(3, "<h2>Short</h2><p>and whole.</p>", excerpt="<p>Short and whole.</p>"),
            shown(4, body, excerpt="<p>word3 and word9&hellip;</p>")])
        self.assertEqual([self.front_matter(id).get("description") for id in (1, 2, 3, 4)],
                         [None, None, None, "word3 and word9…"])

    def test_notices_and_refusals_are_not_published(self):
        self.migrate_with_snapshot(None, [shown(1, "<p>Our choir has new members.</p>"), shown(2, NOTICE), refused(3),
                                          shown(4, "", answer="protected")])
        self.assertEqual(self.report["withheld"], {"restricted": 2, "protected": 1})
        self.assert_nowhere("permission")

    def test_an_incomplete_snapshot_loses_nothing(self):
        self.migrate_with_snapshot(None, [shown(1), shown(2), shown(3)])
        before = snapshot(self.site)
        self.migrate_with_snapshot(None, live_snapshot(shown(1), shown(2, "", answer="failed"), complete=False),
                                   "--prune", status=1)
        self.assertEqual(self.actions(), {1: "unchanged", 2: "failed", 3: "stale"})
        self.assertEqual(snapshot(self.site), before)

    def test_drafts_and_types_that_the_api_lacks_are_not_pruned(self):
        selection = ["--type", "post,book", "--status", "publish,draft"]
        self.migrate([post(1), post(2), post(3, type="book"), post(4, status="draft")], *selection)
        files = [self.path_of(id) for id in (2, 3, 4)]
        self.migrate_with_snapshot(None, [shown(1, f'<p><a href="{HOME}/?p=3">Book</a></p>')], *selection,
                                   "--accept-export", "--prune")
        self.assertEqual([file.exists() for file in files], [False, True, True])
        self.assertEqual(self.body(1), "[Book](/post-3/)")
        self.assertIn("The snapshot lacks 2 of the posts that were written before", self.output)
