"""`wxr2md fetch` without a login, against a mock."""

import json
import resource
import time
import unittest
from xml.etree import ElementTree

from rest_mock import Answer, Blog, error
from support import IS_NPM, IS_SANITIZED, PNG, Case, export, post, snapshot

WP = "{http://wordpress.org/export/1.2/}"
CONTENT = "{http://purl.org/rss/1.0/modules/content/}encoded"
CLOUDFLARE = Answer("<html><title>Just a moment...</title><script>a=[]</script>", 403, {"cf-mitigated": "challenge"})


def meta(item):
    return {entry.findtext(f"{WP}meta_key"): entry.findtext(f"{WP}meta_value") for entry in item.iter(f"{WP}postmeta")}


class Fetching(Case):
    def setUp(self):
        super().setUp()
        self.blog = self.new_blog()
        self.blog.add_post(1)
        self.file = self.folder / "wordpress-export/snapshot.xml"

    def new_blog(self):
        blog = Blog()
        self.addCleanup(blog.close)
        return blog

    def fetch(self, *arguments, status=0, **options):
        self.run_program("fetch", self.blog.url, *arguments, status=status, **options)
        if status > 1:
            return
        self.channel = ElementTree.parse(self.file).find("channel")
        self.facts = json.loads(self.channel.findtext("{urn:wxr2md:snapshot}snapshot"))
        self.items = {int(item.findtext(f"{WP}post_id")): item for item in self.channel.iter("item")}
        self.assertEqual(len(self.items), len(self.channel.findall("item")))
        self.assertEqual(self.facts["complete"], status == 0)

    def answers(self):
        return {id: meta(item).get("_wxr2md_answer") for id, item in self.items.items()}

    def bend(self, answers):
        self.blog.bend = lambda question: answers.get(question.path if question.route is None else question.route)

    def add_posts(self, count):
        for id in range(1, count + 1):
            self.blog.add_post(id)


class Usage(Fetching):
    def test_the_folder_is_private_and_ignored(self):
        self.fetch()
        self.assertEqual(self.file.parent.stat().st_mode & 0o777, 0o700)
        self.assertEqual(sorted(path.name for path in self.file.parent.iterdir()), [".gitignore", "snapshot.xml"])
        self.assertIn("*", (self.file.parent / ".gitignore").read_text().splitlines())

    def test_a_folder_with_other_uses_is_refused(self):
        self.write("mine/notes.txt", "Mine.")
        self.fetch("-o", "mine", status=2)
        self.assertEqual([path.name for path in (self.folder / "mine").iterdir()], ["notes.txt"])

    def test_an_export_named_fetch_still_converts(self):
        self.write("fetch", export(post(1)))
        self.write("more.xml", export(post(2)))
        self.run_program("fetch", "more.xml", "-m", "plain")
        self.assertEqual(len(list(self.site.rglob("*.md"))), 2)
        self.fetch()

    def test_wrong_usage(self):
        url = self.blog.url
        for words, message in ((["fetch"], "one site"), (["fetch", url, "--prune"], "--prune is for converting"),
                               (["fetch", url.replace("http", "ftp")], "http or https"),
                               (["fetch", url.replace("//", "//a:secret@")], "no user or password"),
                               (["a.xml", "--user", "a"], "--user is for fetch")):
            self.run_program(*words, status=2)
            self.assertIn(message, self.errors)
            self.assertNotIn("secret", self.errors)
        self.assertEqual(self.blog.asked, [])

    def test_the_delay_and_the_limit_apply(self):
        start = time.monotonic()
        self.fetch("--download-delay", 50)
        self.assertGreater(time.monotonic() - start, (len(self.blog.asked) - 1) * 0.049)
        self.blog.add_post(2, "x" * (2 << 20))
        self.fetch("--download-limit", 1, status=1)
        self.assertIn("larger than --download-limit", self.errors)


class Discovery(Fetching):
    def assert_found(self):
        self.fetch()
        self.assertEqual(self.answers(), {1: "shown"})

    def test_by_header(self):
        self.blog.prefix = "/api/wp/v2/"
        self.blog.home_page.headers["Link"] = f'</a,b>; rel=preload, <{self.blog.url}/api/>; rel="https://api.w.org/"'
        self.assert_found()

    def test_by_element(self):
        self.blog.prefix = "/api/wp/v2/"
        self.blog.home_page.body = "<html><link href='/api/' rel='https://api.w.org/'>"
        self.assert_found()

    def test_by_query_in_a_folder(self):
        self.blog.folder, self.blog.prefix = "/blog", None
        self.assert_found()
        self.assertEqual(self.channel.findtext(f"{WP}base_blog_url"), self.blog.url)

    def test_wordpress_com_layout(self):
        self.blog.prefix = "/wp/v2/sites/42/"
        self.blog.home_page.headers["Link"] = '</wp-json/?rest_route=/sites/42>; rel="https://api.w.org/"'
        self.bend({"/rest/v1.1/sites/42": Answer({"name": "Hosted", "URL": self.blog.url})})
        self.assert_found()
        self.assertEqual(self.channel.findtext("title"), "Hosted")

    def test_a_link_reaches_no_other_private_address(self):
        other = self.new_blog()
        self.blog.home_page.headers["Link"] = f'<{other.url}/wp-json/>; rel="https://api.w.org/"'
        self.bend({"types": Answer("", 404)})
        self.fetch(status=3)
        self.assertIn("found no WordPress REST API", self.errors)
        self.assertEqual(other.asked, [])

    def test_a_redirect_reaches_no_other_private_address(self):
        other = self.new_blog()
        self.blog.home_page = Answer("", 301, {"Location": other.url})
        self.fetch(status=3)
        self.assertIn("not the one typed", self.errors)
        self.assertEqual(other.asked, [])

    def test_failures_are_named_and_leave_the_last_snapshot(self):
        self.fetch()
        before = self.file.read_bytes()
        closed = error(401, "rest_login_required", "Log in.\x1b[2J")
        for answers, message in (({"types": closed}, "to visitors: the server answered 401, rest_login_required"),
                                 ({"posts": closed, "pages": closed}, "closed to visitors"),
                                 ({"types": CLOUDFLARE}, "a firewall, Cloudflare"),
                                 ({"types": Answer("<title>Blocked</title>", 403)}, 'the page "Blocked"'),
                                 ({"posts/1": CLOUDFLARE}, "no post of")):
            self.bend(answers)
            self.fetch(status=3)
            self.assertIn(message, self.errors)
            self.assertNotIn("\x1b", self.errors)
            self.assertEqual(self.file.read_bytes(), before)


class Contents(Fetching):
    def test_a_snapshot_holds_the_whole_site(self):
        blog = self.blog
        blog.index.update(show_on_front="page", page_on_front=2, page_for_posts=0)
        blog.types["book"] = "books"
        blog.add("users", 7, slug="ed", name="The Editor")
        blog.add("categories", 5, slug="child", name="R&amp;D", parent=6)
        blog.add("categories", 6, slug="top", name="Top", parent=0)
        blog.add("media", 9, source_url=f"{blog.url}/wp-content/uploads/a.png", alt_text="Alt", post=1,
                 media_details={"file": "a.png"})
        blog.add("comments", 1, post=1, author_name="Reader", content={"rendered": "<p>Hi</p>"}, status="approved")
        blog.add("comments", 2, post=1, content={"rendered": "Waiting"}, status="hold")
        blog.add_post(1, author=7, categories=[5], featured_media=9)
        blog.add_post(2, base="pages")
        blog.add_post(3, base="books")
        blog.add_post(4, content={"rendered": "", "protected": True})
        self.fetch()
        self.assertEqual(self.facts, {
            "version": 1, "complete": True, "lacks": [], "types": ["post", "page", "book"], "unread": [],
            "show_on_front": "page", "page_on_front": 2, "page_for_posts": 0, "timezone": "Europe/Paris",
            "gmt_offset": 1, "redirects": []})
        self.assertEqual(self.answers(), {1: "shown", 2: "shown", 3: "shown", 4: "protected", 9: None})
        self.assertEqual([self.channel.findtext(name) for name in ("pubDate", "language")],
                         ["Tue, 02 Jan 2024 03:04:05 +0000", "fr-FR"])
        self.assertEqual([term.findtext(f"{WP}term_parent") for term in self.channel.iter(f"{WP}term")], ["top", ""])
        first = self.items[1]
        self.assertEqual(first.findtext("{http://purl.org/dc/elements/1.1/}creator"), "ed")
        self.assertEqual(first.findtext(f"{WP}post_modified_gmt"), "2020-05-06 12:00:00")
        self.assertEqual(first.find("category").attrib, {"domain": "category", "nicename": "child"})
        self.assertEqual([text.text for text in first.iter(f"{WP}comment_content")], ["<p>Hi</p>"])
        self.assertEqual(meta(first)["_thumbnail_id"], "9")
        self.assertEqual(meta(self.items[9]), {"_wp_attached_file": "a.png", "_wp_attachment_image_alt": "Alt"})
        self.migrate(self.file.parent, "-m", "plain")
        self.assertEqual(self.body(1), "Text.")

    def test_an_older_site_has_its_front_page_told_by_address(self):
        self.blog.add_post(2, base="pages", link=f"{self.blog.url}/")
        self.fetch()
        self.assertEqual((self.facts["show_on_front"], self.facts["page_on_front"]), ("page", 2))

    def test_text_stays_text(self):
        self.blog.add_post(1, "a]]>\0\x1b\uffff</item>&amp;\\u0000😀", title={"rendered": "<i>b</i>]]\x01></title>"},
                           categories=[5])
        self.blog.add("categories", 5, slug='"><x', name="<x>")
        self.fetch()
        self.assertEqual(self.items[1].findtext(CONTENT), "a]]></item>&amp;\\u0000😀")
        self.assertEqual(self.items[1].findtext("title"), "<i>b</i>]]&gt;</title>")
        self.assertEqual(self.items[1].find("category").get("nicename"), '"><x')

    def test_exported_ids_that_no_list_holds_are_asked_for(self):
        for id in (2, 3):
            self.blog.add_post(id)
        self.blog.unlisted = {2, 3}
        self.bend({"posts/3": error(403, "rest_forbidden")})
        self.write("wordpress-export/export.xml", export(
            *(post(id, link=f"{self.blog.url}/exported/") for id in (1, 2, 3, 4, "../x")),
            post(5, status="draft"), post(6, type="book"), home=self.blog.url))
        self.fetch()
        self.assertEqual(self.answers(), {1: "shown", 2: "shown", 3: "refused", 4: "refused"})
        self.assertEqual([question.path for question in self.blog.asked if question.route is None], ["/"])

    def test_redirects(self):
        other = self.new_blog()
        links = ["/old/#a", f"{self.blog.url}/away", "/loop", "/slash", "/dead", "/post-1", "/vote?up=1", "/wp-admin/",
                 f"{other.url}/x"]
        self.blog.add_post(1, "".join(f'<a href="{link}">a</a>' for link in links))
        moves = {"/old/": "/older/", "/older/": "/post-1/", "/away": f"{other.url}/y", "/loop": "/loop",
                 "/slash": "/slash/"}
        self.bend({path: Answer("Moved", 301, {"Location": to}) for path, to in moves.items()})
        self.fetch()
        self.assertEqual(self.facts["redirects"], [{"from": "/away", "to": f"{other.url}/y", "status": 301},
                                                   {"from": "/old/", "to": f"{self.blog.url}/post-1/", "status": 301}])
        self.assertEqual({question.path for question in self.blog.asked if question.route is None},
                         {"/", "/dead", "/slash/", *moves})
        self.assertEqual(other.asked, [])

    @unittest.skipIf(IS_SANITIZED, "sanitizers need memory of their own")
    @unittest.skipIf(IS_NPM, "Node alone needs more than this limit")
    def test_memory_does_not_grow_with_the_bodies(self):
        body = "word " * 40000
        for id in range(1, 401):
            self.blog.add_post(id, body)
        most = 60 << 20
        self.run_program("fetch", self.blog.url,
                         preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (most, most)))
        self.assertGreater(self.file.stat().st_size, most)


class Paging(Fetching):
    def test_posts_that_come_and_go_hide_no_other(self):
        self.add_posts(320)
        posts = self.blog.lists["posts"]

        def change(question):
            if question.route == "posts" and question.query["page"] == "3" and 1 in posts:
                for id in range(1, 31):
                    del posts[id]
                    self.blog.add_post(1000 + id)

        self.blog.bend = change
        self.fetch()
        self.assertEqual({id for id, answer in self.answers().items() if answer == "shown"}, set(posts))

    def test_a_page_that_a_plugin_empties_is_not_the_end(self):
        self.add_posts(205)
        self.blog.unlisted = set(range(2, 201))
        self.fetch()
        self.assertEqual(list(self.items), [1, 201, 202, 203, 204, 205])

    def test_a_cache_that_ignores_the_page(self):
        self.add_posts(101)
        self.blog.bend = lambda question: question.query.update(page="1")
        self.fetch(status=1)
        self.assertEqual(self.facts["types"], ["page"])

    def break_pages(self, breaks):
        def bend(question):
            answer = self.blog.usual_answer(question)
            is_list = question.route == "posts" and answer.status == 200
            return Answer("", 500) if is_list and breaks([record["id"] for record in answer.body]) else None

        self.blog.bend = bend

    def test_a_page_too_large_for_the_server(self):
        self.add_posts(25)
        self.break_pages(lambda ids: len(ids) > 10)
        self.fetch()
        self.assertEqual(len(self.items), 25)

    def test_a_post_that_breaks_its_page(self):
        self.add_posts(25)
        self.break_pages(lambda ids: 13 in ids)
        self.fetch(status=1)
        self.assertEqual(set(self.items), set(range(1, 26)) - {13})
        self.assertEqual(self.facts["types"], ["page"])


class Faults(Fetching):
    def test_notices_and_junk(self):
        self.blog.add_post(2)
        self.bend({"posts/2": Answer(error(401, "rest_forbidden").body)})
        for before in (b"\xef\xbb\xbf", b'<b>Notice</b>: caf\xe9 $a[] {"x": 1} [0] in <b>a.php</b><br />\n'):
            self.blog.wrap = lambda text: before + text.encode() + b'\n<!-- cached {"a": [1]} -->'
            self.fetch()
            self.assertEqual(self.answers(), {1: "shown", 2: "refused"})

    def test_what_is_no_list_does_not_pass_for_an_empty_one(self):
        for body in ('[{"id": 2, "tags": [], "parts": [{"id": 3}], "title": "a [] b', "<html><p>Wait []</p></html>"):
            self.bend({"pages": Answer(body)})
            self.fetch(status=1)
            self.assertEqual((self.facts["types"], list(self.items)), (["post"], [1]))

    def test_bad_posts_do_not_stop_the_rest(self):
        self.add_posts(30)
        self.bend({**{f"posts/{id}": Answer("", 500) for id in range(1, 15)}, "posts/15": CLOUDFLARE})
        self.fetch("-q", status=1)
        self.assertEqual(self.answers(), {id: "failed" if id <= 15 else "shown" for id in range(1, 31)})
        self.assertIn("The body of post 1 could not be fetched: the server answered 500.", self.facts["lacks"])
        self.assertIn("post 1 could not", self.errors)

    def test_only_the_api_can_refuse_a_post(self):
        self.add_posts(6)
        self.write("wordpress-export/export.xml", export(*map(post, range(1, 7)), home=self.blog.url))
        self.bend({"posts/2": Answer("<title>403 Forbidden</title>", 403), "posts/3": Answer("", 401),
                   "posts/4": Answer("<html>Not here", 404), "posts/5": Answer({"error": "Slow down"}, 403),
                   "posts/6": error(403, "rest_forbidden")})
        self.fetch(status=1)
        self.assertEqual(self.answers(), {1: "shown", 2: "failed", 3: "failed", 4: "failed", 5: "failed", 6: "refused"})
        self.assertIn('post 2 could not be fetched: the server answered 403 with the page "403 Forbidden"', self.errors)
        self.migrate(self.file.parent, "-m", "plain")
        self.assertEqual([entry["id"] for entry in self.report["posts"]], [1, 2, 3, 4, 5])

    def test_only_the_api_can_refuse_the_taxonomies(self):
        for answer, status in (Answer("Forbidden", 403), 1), (error(401, "rest_forbidden"), 0):
            self.bend({"taxonomies": answer})
            self.fetch(status=status)

    def test_a_passing_failure_is_tried_again(self):
        failures = [Answer("", 503)]
        self.blog.bend = lambda question: failures.pop() if failures and question.route == "posts/1" else None
        self.fetch()
        self.assertEqual((failures, self.answers()), ([], {1: "shown"}))

    def test_being_shut_out_midway_is_no_refusal_of_posts(self):
        self.add_posts(5)
        self.blog.bend = lambda _: Answer("No", 403) if any(q.route == "posts/3" for q in self.blog.asked) else None
        self.fetch(status=3)
        self.assertIn("stopped answering", self.errors)
        self.assertFalse(self.file.exists())

    def test_what_the_site_does_not_offer_is_said_and_is_no_failure(self):
        self.blog.add_post(2, content=None)
        self.bend({"users": Answer("Forbidden", 403), "comments": error(401, "rest_forbidden")})
        self.fetch()
        self.assertEqual([lack.split(":")[0] for lack in self.facts["lacks"]], [
            "The list of authors is closed to visitors", "The list of comments is closed to visitors",
            "The API gives no body for 1 of the items."])
        self.assertEqual(self.answers(), {1: "shown", 2: "failed"})


class ConvertingAlone(Fetching):
    CLOSED = error(401, "rest_forbidden")

    def setUp(self):
        super().setUp()
        blog = self.blog
        blog.add("users", 7, slug="ed", name="The Editor")
        blog.add("categories", 5, slug="tips", name="Tips &amp; Tricks", parent=0)
        blog.add("media", 9, source_url=f"{blog.url}/wp-content/uploads/a.png", media_details={"file": "a.png"})
        blog.add("comments", 1, post=1, author_name="Reader", content={"rendered": "<p>Hi</p>"}, status="approved")
        blog.add_post(1, author=7, categories=[5], featured_media=9)
        blog.add_post(2, base="pages")
        blog.add_post(3)
        (self.folder / "uploads").mkdir()
        (self.folder / "uploads/a.png").write_bytes(PNG)
        self.convert()
        self.before = snapshot(self.site)

    def convert(self, status=0):
        self.fetch(status=status)
        self.migrate(self.file.parent, "-m", "hugo", "--uploads", "uploads", "--prune=all")

    def changed(self, part):
        """Which of the files with this in their names are no longer as they were."""
        names = [name for name in self.before if part in name]
        self.assertTrue(names, part)
        return [name for name in names if snapshot(self.site).get(name) != self.before[name]]

    def test_a_closed_list_takes_no_file_away(self):
        for route, parts in (("pages", ["post-2", "redirects"]), ("comments", ["comments/"]), ("users", ["authors."]),
                             ("categories", ["terms.", "_index.md"]), ("taxonomies", ["terms.", "_index.md"]),
                             ("media", ["a.png"]), ("", ["site."])):
            with self.subTest(route):
                self.bend({route: self.CLOSED})
                self.convert()
                self.assertEqual([name for part in parts for name in self.changed(part)], [])
                self.assertRegex(self.output, "The snapshot (did not get the site's|lacks 1 of the posts)")

    def test_comments_that_fail_stay_unless_their_post_is_closed(self):
        self.bend({"comments": Answer("Forbidden", 403)})
        self.convert(status=1)
        self.assertEqual(self.changed("comments/"), [])
        self.bend({"comments": self.CLOSED, "posts/1": self.CLOSED})
        self.convert()
        self.assertEqual(list(self.site.rglob("comments/*")), [])

    def test_what_a_whole_list_lacks_is_still_removed(self):
        del self.blog.lists["posts"][3], self.blog.lists["comments"][1]
        self.bend({"pages": self.CLOSED})
        self.convert()
        self.assertEqual((self.actions()[3], list(self.site.rglob("comments/*"))), ("removed", []))
        del self.blog.lists["pages"][2]
        self.blog.types["recipe"] = "recipes"
        self.bend({"recipes": self.CLOSED})
        self.convert()
        self.assertEqual(self.actions()[2], "removed")
