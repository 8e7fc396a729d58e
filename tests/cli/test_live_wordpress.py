"""Fetching from a real WordPress, whose plugins draw, hide, redirect and add buttons, and converting what comes."""

import contextlib
import json
import shutil

import real_wordpress
from real_wordpress import PASSWORD, USER, VERSIONS
from support import Case, needs, snapshot

PLUGINS = ["draw", "hide", "redirect", "share"]
WRITTEN, EDITED = "2020-05-06 12:00:00", "2021-01-01 12:00:00"
(CLASSIC, BLOCKS, JAPANESE, LINKING, UNLISTED, SHORTCODE, BLOCK, CORRECTED, ASIDE, BOX, NOTICE, UNLISTED_NOTICE,
 REFUSED, PROTECTED, PRIVATE, NOTE, FRONT, NEWS) = range(1, 19)
RESTRICTED = NOTICE, UNLISTED_NOTICE, REFUSED
HIDDEN_TEXTS = "ASIDE", "BOX", "NOTICE", "UNLISTED", "REFUSED", "PROTECTED", "PASSWORD", "PRIVATE"
OPTIONS = {"acme_notice": [NOTICE, UNLISTED_NOTICE], "acme_unlisted": [UNLISTED, UNLISTED_NOTICE],
           "acme_refused": [REFUSED], "acme_asides": [ASIDE], "show_on_front": "page", "page_on_front": FRONT,
           "page_for_posts": NEWS, "timezone_string": "Europe/Paris", "permalink_structure": "/%postname%/"}
REPORTS = "--report", "report.md", "--report", "report.html"


def item(id, slug, content, modified=WRITTEN, **more):
    return {"post_id": id, "post_name": slug, "title": slug.capitalize(), "content": content, "post_type": "post",
            "status": "publish", "guid": f"urn:test:{id}", "post_date": WRITTEN, "post_date_gmt": WRITTEN,
            "post_modified": modified, "post_modified_gmt": modified, **more}


def items(home):
    return {entry["post_id"]: entry for entry in [
        item(CLASSIC, "classic", "It's a \"fine\" day -- 3x4 metres of Wordpress... :-)\nA second line.\n\n"
             f'[caption width="300"]<img src="{home}/wp-content/uploads/a.png" width="300" height="200" alt="A"> '
             "The garden[/caption]\n\n<!--more-->\n\n<pre>if (a &lt; b) 'quote';</pre>\n\n<!--nextpage-->\n\nThe end."),
        item(BLOCKS, "blocks", "<!-- wp:heading --><h2>What we planted</h2><!-- /wp:heading -->\n"
             "<!-- wp:list --><ul><li>Beans</li><li>Leeks &amp; kale</li></ul><!-- /wp:list -->"),
        item(JAPANESE, "japanese", "今日は「晴れ」でした。\n\n明日は雨が降るそうです…… 🌧"),
        item(LINKING, "linking", f'Read <a href="{home}/2009/former-address/">the older story</a> before this one.'),
        item(UNLISTED, "unlisted", "No list has this post, but anyone may read it."),
        item(SHORTCODE, "shortcode", 'Come and see us.\n\n[acme_hours day="Monday"]\n\nBring a basket.'),
        item(BLOCK, "block", "<!-- wp:paragraph --><p>Here is tomorrow.</p><!-- /wp:paragraph -->\n"
             "<!-- wp:acme/forecast /-->\n<!-- wp:paragraph --><p>Take a coat.</p><!-- /wp:paragraph -->"),
        item(CORRECTED, "corrected", "The bridge over the river was finished in the spring of that year."),
        item(ASIDE, "aside", "Everyone may read how the walk begins.\n\n"
             "<aside>SECRET-ASIDE The key lies under the third stone.</aside>\n\nEveryone may read how it ends."),
        item(BOX, "box", "The recipe starts with flour and water.\n\n"
             "[acme_box]SECRET-BOX Add a spoonful of malt.[/acme_box]\n\nBake it for an hour."),
        item(NOTICE, "notice", "SECRET-NOTICE The accounts for the year show a small surplus.", title="SECRET-TITLE"),
        item(UNLISTED_NOTICE, "unlisted-notice", "SECRET-UNLISTED The committee meets in the cellar."),
        item(REFUSED, "refused", "SECRET-REFUSED The minutes of the last meeting."),
        item(PROTECTED, "protected", "SECRET-PROTECTED For the family.", post_password="SECRET-PASSWORD"),
        item(PRIVATE, "private", "SECRET-PRIVATE For the author.", status="private"),
        item(NOTE, "note", "A note of a type that the API lacks.", post_type="acme_note"),
        item(FRONT, "welcome", "Welcome to the allotment society.", post_type="page"),
        item(NEWS, "news", "", post_type="page"),
    ]}


class OnWordPress:
    """The tests, which a class for each version runs. They share a site, and one that changes it puts it back."""

    @classmethod
    def setUpClass(cls):
        stack = contextlib.ExitStack()
        cls.addClassCleanup(stack.close)
        socket = stack.enter_context(real_wordpress.database())
        cls.wordpress = stack.enter_context(real_wordpress.serving(VERSIONS[cls.version], socket, PLUGINS))
        cls.wordpress.install()
        cls.items = items(cls.wordpress.url)
        cls.restore()
        cls.first_fetch = None

    @classmethod
    def restore(cls):
        cls.wordpress.store(list(cls.items.values()), OPTIONS)

    def change(self, *changed, **options):
        self.addCleanup(self.restore)
        self.wordpress.store(changed, options)

    def setUp(self):
        super().setUp()
        self.fetched = self.folder / "wordpress-export"

    def fetch(self, password=None, status=0):
        login = ["--user", USER] if password else []
        self.run_program("fetch", self.wordpress.url, *login, status=status, env={"WXR2MD_PASSWORD": password or ""})

    def fetch_once(self):
        """Gives this test the files of a fetch with a login, from the site as it was set up."""
        if self.first_fetch is None:
            self.fetch(PASSWORD)
            type(self).first_fetch = snapshot(self.fetched)
        for name, content in self.first_fetch.items():
            self.write(self.fetched / name, content)

    def convert(self, *arguments, **options):
        self.migrate(self.fetched, "-m", "plain", *REPORTS, *arguments, **options)

    def results(self, *ids):
        results = {entry["id"]: entry.get("live") for entry in self.report["posts"] + self.report["skipped"]}
        return [results[id] for id in ids]

    def assert_every_result(self):
        expected = {"confirmed": [CLASSIC, BLOCKS, JAPANESE, LINKING, UNLISTED, FRONT], "filled": [SHORTCODE, BLOCK],
                    "differs": [CORRECTED], "hidden": [ASIDE, BOX, *RESTRICTED]}
        for result, ids in expected.items():
            self.assertEqual(dict(zip(ids, self.results(*ids))), dict.fromkeys(ids, result))
        self.assert_nowhere("SECRET")

    def test_the_export_alone_publishes_what_the_plugin_hid(self):
        self.fetch_once()
        self.migrate(self.fetched / "export.xml", "-m", "plain")
        for id in ASIDE, BOX, *RESTRICTED:
            self.assertIn("SECRET", self.body(id))

    def test_every_post_gets_its_result_and_no_secret_is_written(self):
        self.fetch_once()
        self.convert()
        self.assert_every_result()
        self.assertIn("confirmed against the live site", self.output + self.errors)

    def test_plain_permalinks_give_the_same_results(self):
        self.change(permalink_structure="")
        self.fetch(PASSWORD)
        self.assertIn(f"/?p={CLASSIC}", (self.fetched / "snapshot.xml").read_text())
        self.convert()
        self.assert_every_result()

    def test_a_confirmed_post_is_written_as_from_the_export_alone(self):
        self.fetch_once()
        ids = CLASSIC, BLOCKS, JAPANESE, UNLISTED, FRONT
        self.migrate(self.fetched / "export.xml", "-m", "plain")
        alone = {id: (self.body(id), self.codes(id)) for id in ids}
        shutil.rmtree(self.site)
        self.convert()
        self.assertEqual({id: (self.body(id), self.codes(id)) for id in ids}, alone)

    def test_a_post_behind_a_notice_or_a_refusal_is_withheld(self):
        self.fetch_once()
        self.convert()
        reasons = {entry["id"]: entry["reason"] for entry in self.report["skipped"]}
        self.assertEqual([reasons.get(id) for id in RESTRICTED], ["restricted"] * 3)

    def test_a_passage_that_visitors_did_not_get_is_left_out(self):
        self.fetch_once()
        self.convert()
        self.assertEqual(self.body(ASIDE), "Everyone may read how the walk begins.\n\nEveryone may read how it ends.")
        self.assertEqual(self.body(BOX), "The recipe starts with flour and water.\n\nBake it for an hour.")
        for id in ASIDE, BOX:
            self.assertIn("hidden-from-visitors", self.codes(id))

    def test_what_a_plugin_drew_is_filled_in(self):
        self.fetch_once()
        self.convert()
        self.assertEqual(self.body(SHORTCODE),
                         "Come and see us.\n\nThe shop opens at **nine** on Monday.\n\nBring a basket.")
        self.assertEqual(self.body(BLOCK),
                         "Here is tomorrow.\n\n- Rain before noon\n- Clear by evening\n\nTake a coat.")
        for id in SHORTCODE, BLOCK:
            self.assertEqual(self.codes(id), ["filled-from-live-site"])

    def test_an_addition_is_reported_and_buttons_are_not(self):
        self.fetch_once()
        self.assertIn("Pass this on", (self.fetched / "snapshot.xml").read_text())
        self.convert()
        self.assertEqual(self.body(CORRECTED), self.items[CORRECTED]["content"])
        differing = [warning["id"] for warning in self.report["warnings"] if warning["code"] == "live-site-differs"]
        self.assertEqual(differing, [CORRECTED])
        # A preview's original is what visitors saw, buttons and all.
        self.assertNotIn("Pass this on", json.dumps(self.report) + self.output + self.errors)
        self.assertNotIn(b"Pass this on", b"".join(snapshot(self.site).values()))

    def test_a_type_that_the_api_lacks_is_unchecked(self):
        self.fetch_once()
        self.convert("--type", "post,acme_note")
        self.assertEqual(self.results(NOTE), ["unchecked"])
        self.assertEqual(self.body(NOTE), self.items[NOTE]["content"])

    def test_a_post_modified_after_the_export_is_unchecked_and_keeps_its_secrets(self):
        self.fetch_once()
        self.convert()
        self.change(item(BLOCKS, "blocks", "Rewritten.", EDITED), item(NOTICE, "notice", "Open to all.", EDITED),
                    item(ASIDE, "aside", "Rewritten too.", EDITED), acme_notice=[UNLISTED_NOTICE])
        self.fetch()
        self.convert()
        self.assertEqual(self.results(BLOCKS, NOTICE, ASIDE), ["unchecked"] * 3)
        self.assertIn("What we planted", self.body(BLOCKS))
        self.assertIn("how the walk begins", self.body(ASIDE))
        self.assert_nowhere("SECRET")

    def test_a_run_without_the_snapshot_is_refused(self):
        self.fetch_once()
        self.convert()
        self.migrate(self.fetched / "export.xml", "-m", "plain", status=2)
        self.assert_nowhere("SECRET")

    def test_redirects_and_settings_come_from_the_site(self):
        self.fetch_once()
        self.convert()
        routes = {entry["id"]: entry["route"] for entry in self.report["posts"]}
        self.assertIn(f"[the older story]({routes[CLASSIC]})", self.body(LINKING))
        redirects = json.loads((self.site / "data/wordpress/redirects.json").read_text())
        self.assertIn(("/2009/former-address/", routes[CLASSIC]), [(row["from"], row["to"]) for row in redirects])
        settings = self.data("site.yaml")
        self.assertEqual((settings["timezone"], settings["front_page"]), ("Europe/Paris", routes[FRONT]))
        # WordPress 6.1 does not tell visitors which page lists the posts.
        if self.version != "6.1":
            self.assertEqual(settings["posts_page"], routes[NEWS])

    def test_the_snapshot_is_a_visitors_even_after_a_login(self):
        self.fetch_once()
        self.assertIn("SECRET-PRIVATE", (self.fetched / "export.xml").read_text())
        taken = (self.fetched / "snapshot.xml").read_text()
        # WordPress's API gives anyone the title of a post whose body a plugin hides.
        self.assertNotIn("SECRET", taken.replace("SECRET-TITLE", ""))
        self.assertNotIn(PASSWORD.encode(), b"".join(snapshot(self.fetched).values()))

    def test_without_a_login_the_snapshot_converts_alone(self):
        self.fetch()
        self.assertEqual(set(snapshot(self.fetched)), {".gitignore", "snapshot.xml"})
        self.convert()
        self.assertEqual(self.body(SHORTCODE),
                         "Come and see us.\n\nThe shop opens at **nine** on Monday.\n\nBring a basket.")
        self.assertIn("The end.", self.body(CLASSIC))
        self.assertEqual(self.body(NEWS), "")
        self.assertNotIn(b"Pass this on", b"".join(snapshot(self.site).values()))
        # The title is public, and with no export to compare, a notice that no rule knows is taken for the post.
        self.assert_nowhere(*(f"SECRET-{name}" for name in HIDDEN_TEXTS))

    def test_a_wrong_password_leaves_the_last_files(self):
        self.fetch_once()
        self.fetch("not-the-password", status=3)
        self.assertIn(f"did not accept the user name {USER} with that password", self.errors)
        self.assertNotIn("not-the-password", self.output + self.errors)
        self.assertEqual(snapshot(self.fetched), self.first_fetch)


def needs_wordpress(version):
    return needs("php", "mariadb", real_wordpress.MARIADB, files=[VERSIONS[version] / "wp-load.php"])


@needs_wordpress("6.1")
class WordPress61(OnWordPress, Case):
    version = "6.1"


@needs_wordpress("7.1")
class WordPress71(OnWordPress, Case):
    version = "7.1"
