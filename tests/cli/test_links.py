"""Links between posts, redirects, comments and site data."""

import json
import re
from urllib.parse import unquote, urlsplit

from support import HOME, SAMPLE, SAMPLE_UPLOADS, UPLOADS, Case, attachment, export, post

TARGET = post(11, '<p id="deep">x</p>', slug="target", date="2015-08-16 09:00:00", link=f"{HOME}/2015/08/target/",
              meta={"_wp_old_slug": "former", "_wp_old_date": "2014-01-02"}, terms=[("category", "Hot Soup")])
ROUTE = "/2015-08-16-target"


class Links(Case):
    def targets(self, *urls, arguments=()):
        self.migrate([post(1, "\n".join(f'<a href="{url}">{n}</a>' for n, url in enumerate(urls))), TARGET,
                      attachment(12, "a.pdf", link=f"{HOME}/minutes/"), post(13, status="private")], *arguments)
        return re.findall(r"\]\((.*?)\)", self.body(1))

    def test_every_spelling_of_a_post_leads_to_its_route(self):
        urls = [f"{HOME}/2015/08/target/", "http://www.blog.example.com/2015/08/Target", "//blog.example.com/?p=11", "/index.php?p=11",
                "../2015/08/former/", "/2014/01/target/", f"{HOME}/2015/08/target/?utm_source=x", f"{HOME}/2015/08/target/2/"]
        self.assertEqual(self.targets(*urls), [ROUTE] * len(urls))
        self.assertEqual(self.codes(), [])

    def test_a_fragment_still_lands(self):
        self.assertEqual(self.targets(f"{HOME}/2015/08/target/#deep"), [f"{ROUTE}#deep"])
        self.assertIn('<span id="deep"></span>', self.body(11))

    def test_an_attachment_page_leads_to_its_file(self):
        self.assertEqual(self.targets(f"{HOME}/minutes/", "/?attachment_id=12", HOME), ["/wp-content/uploads/a.pdf"] * 2 + ["/"])

    def test_a_link_that_leads_nowhere_stays_absolute_and_is_reported(self):
        self.assertEqual(self.targets("/2011/nothing/", "/?p=13", "/category/hot-soup/"),
                         [f"{HOME}/2011/nothing/", f"{HOME}/?p=13", f"{HOME}/category/hot-soup/"])
        self.assertEqual(self.codes(), ["dead-link"] * 3)

    def test_archives_follow_the_mapping(self):
        self.assertEqual(self.targets("/category/hot-soup/page/2/", "/author/editor/", arguments=["-m", "hugo", "--set", "archives.author='/by/{slug}/'"]),
                         ["/categories/hot-soup/", "/by/editor/"])
        self.assertIn({"from": "/category/hot-soup/", "to": "/categories/hot-soup/"}, self.data("redirects.json"))

    def test_code_is_never_rewritten(self):
        self.migrate([post(1, f"<pre>{HOME}/?p=11 {UPLOADS}/a.png</pre>"), TARGET])
        self.assertIn(f"{HOME}/?p=11 {UPLOADS}/a.png", self.body(1))

    def test_every_local_link_of_the_sample_resolves(self):
        self.migrate(SAMPLE, "--uploads", SAMPLE_UPLOADS)
        bodies = {entry["route"]: self.body(entry["id"]) for entry in self.report["posts"]}
        urls = re.findall(r"\]\((/[^) ]*)", "".join(bodies.values())) + [entry["to"] for entry in self.data("redirects.json")]
        urls += [self.front_matter(1615)["image"], self.data("menus.yaml")[0]["items"][0]["url"]]
        self.assertGreater(len(urls), 20)
        for url in map(urlsplit, urls):
            path = unquote(url.path)
            self.assertTrue(path in ("/", *bodies) or (self.site / "public" / path[1:]).is_file(), path)
            self.assertTrue(not url.fragment or f'id="{url.fragment}"' in bodies[path], url)
        self.assertNotIn(HOME, "".join(bodies.values()))


class Redirects(Case):
    def of_posts(self):
        """Without those of archives and the rarer queries, which test_addresses.py is about."""
        return {entry["from"]: entry["to"] for entry in self.data("redirects.json")
                if entry["to"] != "/" and not entry["from"].startswith(("/?name=", "/index.php"))}

    def test_there_are_no_loops_chains_or_duplicates(self):
        self.migrate([post(1, slug="a", meta={"_wp_old_slug": "b"}), post(2, slug="b", meta={"_wp_old_slug": "c"}),
                      post(3, slug="d", meta={"_wp_old_slug": "c"})], "-m", "plain")
        sources = [entry["from"] for entry in self.data("redirects.json")]
        self.assertEqual(len(sources), len(set(sources)))
        self.assertEqual(self.of_posts(), {"/?p=1": "/a/", "/?p=2": "/b/", "/?p=3": "/d/", "/c/": "/b/"})

    def test_those_that_wait_on_disk_all_come_back_for_each_format(self):
        ids = range(100, 2100)
        pages = {id: f"/{'page' * (id % 50)}-{id}/" for id in ids}
        self.migrate([post(1, "".join(f'<img src="{UPLOADS}/{id}.png">' for id in ids)),
                      *(attachment(id, f"{id}.png", link=HOME + pages[id]) for id in ids)], "-m", "plain", "--set", "redirects.netlify=n")
        expected = {source: f"/wp-content/uploads/{id}.png" for id in ids for source in (pages[id], f"/?p={id}", f"/?attachment_id={id}")}
        self.assertEqual(self.of_posts(), expected | {"/?p=1": "/post-1/"})
        self.assertEqual([line.split()[-2] for line in (self.site / "n").read_text().splitlines() if "uploads" in line], list(expected.values()))

    def test_each_format(self):
        self.migrate([post(1, slug="中", link=f"{HOME}/a b:*/")], "--set", "redirects={apache: h, netlify: n, cloudflare: c, vercel: v.json}")
        to = "/2020-05-06-%E4%B8%AD"
        self.assertEqual((self.site / "n").read_text().splitlines()[:2], [f"/a%20b%3A%2A/ {to} 301", f"/ p=1 {to} 301!"])
        self.assertEqual((self.site / "c").read_text().splitlines()[:2], [f"/a%20b%3A%2A/ {to} 301", f"/a%20b%3A%2A {to} 301"])
        self.assertEqual(self.codes(), ["redirect-skipped"])
        self.assertIn(r"RewriteRule ^/?a\x20b\x3A\x2A/?$ /2020-05-06-\%E4\%B8\%AD [R=301,L,NE,QSD]", (self.site / "h").read_text())
        self.assertEqual(json.loads((self.site / "v.json").read_text())["redirects"][1],
                         {"source": "/{index.php}?", "has": [{"type": "query", "key": "p", "value": "1"}], "destination": to, "permanent": True})


class SiteData(Case):
    def test_comments_are_threaded_and_harmless(self):
        reader = {"author_email": "reader@example.net", "author_IP": "192.0.2.7"}
        self.migrate([post(1, comments=[
            {"id": 2, "parent": 1, "content": 'Yes reader&#64;example.net. <iframe src="https://a.example/x"></iframe>', "author_url": "javascript:steal()"},
            {"id": 1, "content": "<b>Lovely.</b><script>steal()</script> Reader@example.net", **reader},
            {"id": 3, "content": "Cheap pills", "approved": "spam"}, {"id": 4, "content": "Editors only", "type": "note"},
            {"id": 5, "parent": 3, "content": "<div>" * 2000 + "Deep", "type": "pingback", "author_url": "https://a.example/"}])])
        date = "2020-05-06T12:00:00+00:00"
        self.assertEqual(self.data("comments/1.yaml"), [
            {"id": 1, "author": "Reader", "date": date, "content": "**Lovely.** Reader@…",
             "replies": [{"id": 2, "author": "Reader", "date": date, "content": "Yes reader@….\n\n<https://a.example/x>"}]},
            {"id": 5, "type": "pingback", "author": "Reader", "url": "https://a.example/", "date": date, "content": "Deep"}])
        self.assert_nowhere("@example.net", "192.0.2.7", "steal", "Cheap pills", "Editors only")

    def test_menus_leave_out_what_is_not_published(self):
        def entry(id, target, parent=0, kind="post_type"):
            return post(id, "", title="", type="nav_menu_item", order=-id, terms=[("nav_menu", "Main")], meta={
                "_menu_item_type": kind, "_menu_item_object_id": target, "_menu_item_menu_item_parent": parent, "_menu_item_object": "category"})
        links = ('<!-- wp:navigation-submenu {"label":"More","url":"#"} -->'
                 f'<!-- wp:navigation-link {{"label":"<b>T</b>","url":"{HOME}/?p=11"}} /--><!-- /wp:navigation-submenu -->'
                 f'<!-- wp:navigation-link {{"label":"Diary","url":"{HOME}/?p=13"}} /--><!-- wp:home-link /-->')
        channel = "<wp:category><wp:term_id>9</wp:term_id><wp:category_nicename>hot-soup</wp:category_nicename><wp:cat_name>Hot Soup</wp:cat_name></wp:category>"
        self.migrate(export(TARGET, post(13, title="Diary", status="private"), entry(20, 11), entry(21, 13), entry(22, 9, 20, "taxonomy"),
                            post(30, links, title="Top", slug="top", type="wp_navigation"), channel=channel))
        self.assertEqual(self.data("menus.yaml"), [
            {"name": "Main", "slug": "main", "items": [
                {"title": "A title", "url": ROUTE, "children": [{"title": "Hot Soup", "taxonomy": "category", "term": "hot-soup"}]}]},
            {"name": "Top", "slug": "top", "items": [
                {"title": "More", "url": "#", "children": [{"title": "T", "url": ROUTE}]}, {"title": "Home", "url": "/"}]}])


class Pingbacks(Case):
    def test_one_from_a_post_that_is_no_longer_public_is_left_out(self):
        pingbacks = [{"id": n, "type": "pingback", "author_url": f"{HOME}/post-{n}/", "content": f"From {n}"} for n in (2, 3)]
        self.migrate([post(1, comments=pingbacks), post(2), post(3, status="draft", link=f"{HOME}/?p=3")])
        self.assertEqual([comment["content"] for comment in self.data("comments/1.yaml")], ["From 2"])
