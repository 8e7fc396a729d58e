"""Where the old site's feeds, archives and rarer addresses lead, as redirects and as links in posts."""

import re

from support import HOME, UPLOADS, Case, attachment, export, live_snapshot, post, shown

SERVED = ["-m", "plain", "--set", "index={page: '/page/{number}/', per_page: 10, feed: /feed.xml}", "--set",
          "archives={category: '/category/{path}/', post_tag: '/topics/{slug}/', author: '/by/{slug}/'}"]


def category(id, slug, parent=""):
    return (f"<wp:category><wp:term_id>{id}</wp:term_id><wp:category_nicename>{slug}</wp:category_nicename>"
            f"<wp:category_parent>{parent}</wp:category_parent><wp:cat_name>{slug}</wp:cat_name></wp:category>")


CHANNEL = category(3, "food") + category(4, "soup", "food") + category(5, "secrets")
SOUPS = [post(id, date="2015-08-16 09:00:00", terms=[("category", "soup"), ("post_tag", "leek")])
         for id in range(100, 121)]
HIDDEN = post(13, slug="diary", status="private", date="2011-03-04 09:00:00", author="recluse",
              terms=[("category", "secrets"), ("post_tag", "tulip")])


class Addresses(Case):
    def redirects(self):
        return {entry["from"]: entry["to"] for entry in self.data("redirects.json")}

    def check_redirects(self, expected):
        redirects = self.redirects()
        self.assertEqual({url: redirects.get(url) for url in expected}, expected)

    def check_links(self, expected, *items, arguments=("-m", "plain"), home=HOME):
        """A link that is expected to lead to None must stay as it is, and be reported."""
        body = "\n".join(f'<a href="{home}{url}">link</a>' for url in expected)
        self.migrate(export(post(1, body), *items, channel=CHANNEL, home=home), *arguments)
        self.assertEqual(dict(zip(expected, re.findall(r"\]\((.*?)\)", self.body(1)))),
                         {url: target or home + url for url, target in expected.items()})
        self.assertEqual(self.codes(), ["dead-link"] * list(expected.values()).count(None))


class Archives(Addresses):
    def test_each_leads_to_its_equal_or_the_nearest_page(self):
        self.migrate(export(*SOUPS, channel=CHANNEL), *SERVED)
        self.check_redirects({
            "/feed/": "/feed.xml", "/feed/atom/": "/feed.xml", "/?feed=rss2": "/feed.xml",
            "/comments/feed/": "/feed.xml", "/tag/leek/feed/": "/feed.xml", "/tag/leek/": "/topics/leek/",
            "/tag/leek/page/3/": "/topics/leek/", "/tag/leek/page/4/": None, "/?tag=leek": "/topics/leek/",
            "/?cat=4": "/category/food/soup/", "/?cat=3": "/category/food/", "/category/food/soup/": None,
            "/category/food/": None, "/author/editor/": "/by/editor/", "/page/2/": None, "/?paged=3": "/page/3/",
            "/2015/": "/", "/2015/08/16/": "/", "/2015/08/page/2/": "/", "/2015/09/": None})

    def test_without_routes_all_lead_to_the_list(self):
        self.migrate(export(*SOUPS, channel=CHANNEL), "-m", "plain")
        self.check_redirects(dict.fromkeys(
            ["/feed/", "/page/3/", "/category/food/", "/category/food/soup/page/2/", "/author/editor/"], "/"))

    def test_longer_pages_leave_fewer(self):
        self.migrate(SOUPS, *SERVED, "--set", "index.per_page=20")
        self.check_redirects({"/page/2/": None, "/page/3/": "/page/2/"})

    def test_nothing_gives_a_withheld_post_away(self):
        self.migrate(export(*SOUPS, HIDDEN, channel=CHANNEL), *SERVED, "--status", "publish,private")
        self.assertNotRegex((self.site / "data/wordpress/redirects.json").read_text(),
                            r"2011|diary|recluse|secrets|tulip|cat=5|p=13")

    def test_a_post_keeps_an_address_that_looks_like_an_archive(self):
        self.migrate([*SOUPS, post(1, slug="2015", type="page"), post(2, slug="feed", type="page")], *SERVED)
        self.check_redirects({"/2015/": None, "/feed/": None})

    def test_links_are_rewritten_only_to_an_equal(self):
        self.check_links({
            "/feed/": "/feed.xml", "/?feed=atom": "/feed.xml", "/page/2/": "/page/2/", "/?paged=2": "/page/2/",
            "/index.php?cat=4": "/category/food/soup/", "/category/soup": "/category/food/soup/",
            "/?tag=leek": "/topics/leek/", "/?author_name=editor": "/by/editor/", "/2015/08/": None, "/?m=2015": None,
            "/tag/leek/feed/": None, "/comments/feed/": None, "/page/9/": None, "/?s=leek": None, "/tag/tulip/": None,
        }, *SOUPS, HIDDEN, arguments=SERVED)
        self.assertIn("/2015/08/ has no equal on the new site; the nearest is /", self.errors)

    def test_a_blog_in_a_folder(self):
        home = f"{HOME}/notes"
        self.check_links({"/feed/": "/feed.xml", "/index.php?p=2": "/notes/shed/", "/2015/shed/": "/notes/shed/"},
                         post(2, slug="shed", link=f"{home}/shed/"), arguments=SERVED, home=home)
        self.check_redirects({"/notes/": "/", "/notes/feed/": "/feed.xml", "/notes/2020/05/": "/", "/feed/": None,
                              "/notes/?name=shed": "/notes/shed/"})

    def test_a_front_page_moves_the_list(self):
        self.migrate([*SOUPS, post(1, type="page", link=f"{HOME}/")], *SERVED)
        self.assertEqual(self.data("site.yaml")["index_route"], "/blog/")
        self.check_redirects({"/2015/": "/blog/", "/page/2/": "/blog/page/2/"})

    def test_the_posts_page_leads_to_the_list(self):
        pages = [post(1, type="page", link=f"{HOME}/"), post(2, "", type="page", slug="news")]
        live = live_snapshot(*(shown(id) for id in range(100, 121)), shown(1, type="page"), shown(2, "", type="page"),
                             show_on_front="page", page_on_front=1, page_for_posts=2)
        self.migrate_with_snapshot([*SOUPS, *pages], live, *SERVED, "--set", "index.route=/latest/",
                                   "--set", "types.page.route='/pages/{slug}/'")
        self.check_redirects({"/news/": "/latest/", "/news/page/2/": "/page/2/", "/news/feed/": "/feed.xml"})

    def test_a_stale_post_keeps_its_addresses(self):
        self.migrate([post(1), post(2, date="2001-02-03 04:05:06"), post(3, type="page")], "-m", "plain")
        self.migrate([post(1)], "-m", "plain", "--check")
        self.migrate([post(1)], "-m", "plain", "--prune=all")
        self.check_redirects({"/2001/02/03/": None, "/?name=post-2": None, "/2020/05/06/": "/"})

    def test_they_are_counted(self):
        self.migrate([post(1)], "-m", "hugo")
        # Unmoved: / and the post. Moved: three queries for the post, and the feed at five paths and four queries.
        # Nearest: the comments' feed twice, the author's page, feed and query, and three periods twice each.
        self.assertEqual(self.report["addresses"], {"total": 25, "unmoved": 2, "redirected": 12, "nearest": 11})
        self.assertIn("2 unmoved, 12 moved, 11 to the nearest page; no host's redirects are written\n", self.output)
        self.migrate([post(1)], "-m", "hugo", "--set", "redirects.nginx_map=map.conf")
        self.assertIn("11 to the nearest page\n", self.output)

    def test_mistakes_in_the_mapping_are_named(self):
        for setting, message in [("index.page=/page/", "needs {number}"), ("index.per_page=0", "above 0"),
                                 ("index.feed=feed.xml", "starts with /"), ("index.rout=/", '"route"')]:
            self.migrate([post(1)], "--set", setting, status=2)
            self.assertIn(message, self.errors)


class Posts(Addresses):
    def test_a_link_from_an_earlier_scheme_needs_exactly_one_post(self):
        self.check_links({
            "/2015/08/shed/": "/shed/", "/archives/Shed.html#roof": "/shed/#roof", "/2015/twin/": None,
            "/category/shed/": None, "/2015/diary/": None, "/2015/shed/?s=x": None, "/2015/42/": None,
        }, post(2, '<p id="roof">x</p>', slug="shed"), post(3, slug="twin"), post(6, slug="42"), HIDDEN,
            post(4, slug="twin", type="page", link=f"{HOME}/a/twin/"), post(5, slug="shed", status="draft"))
        self.assertIn('id="roof"', self.body(2))
        self.check_redirects({"/2015/08/shed/": "/shed/", "/archives/Shed.html": "/shed/", "/2015/diary/": None})

    def test_a_link_in_a_withheld_post_gets_no_redirect(self):
        self.migrate([post(1, '<a href="/tulip/shed/">x</a>', status="draft"), post(2, slug="shed")],
                     "--status", "publish,draft")
        self.check_redirects({"/tulip/shed/": None})

    def test_queries_by_name(self):
        self.check_links({
            "/?name=team": "/team/", "/?pagename=about/team": "/about/team/", "/?name=diary": None,
            "/index.php?name=team&utm_source=x": "/team/", "/?pagename=nobody": None,
        }, post(2, slug="team"), post(3, slug="about", type="page"), HIDDEN,
            post(4, slug="team", type="page", parent=3, link=f"{HOME}/about/team/"))

    def test_each_former_slug_goes_with_each_former_date(self):
        self.migrate([post(1, slug="new", link=f"{HOME}/2020/05/new/",
                           meta={"_wp_old_slug": "old", "_wp_old_date": "2019-01-05"})], "-m", "plain")
        self.check_redirects(dict.fromkeys(["/2020/05/old/", "/2019/01/new/", "/2019/01/old/"], "/2020/05/new/"))


class Attachments(Addresses):
    def test_the_page_of_a_photo_that_wordpress_shrank_or_turned(self):
        self.migrate([post(1, f'<img src="{UPLOADS}/a-1024x768.jpg"><img src="{UPLOADS}/b-30x20.jpg">'),
                      attachment(2, "a-scaled.jpg"), attachment(3, "b-rotated.jpg"), attachment(4, "c-scaled.jpg")])
        self.check_redirects({"/post-2/": "/wp-content/uploads/a-1024x768.jpg", "/post-4/": None,
                              "/?attachment_id=3": "/wp-content/uploads/b-30x20.jpg"})

    def test_a_guid_proves_a_former_host_for_its_own_file_only(self):
        former = "https://old.example.com/wp-content/uploads"
        proof = attachment(2, "2024/05/a.jpg").replace(f"{HOME}/?p=2", f"{former}/2024/05/a.jpg")
        self.migrate([post(1, f'<img src="{former}/2024/05/a-30x20.jpg?w=9"> <img src="{former}/2024/05/b.jpg">'),
                      proof, attachment(3, "2024/05/b.jpg")], "-m", "plain")
        self.assertEqual(re.findall(r"\]\((.*?)\)", self.body(1)),
                         ["/wp-content/uploads/2024/05/a-30x20.jpg", f"{former}/2024/05/b.jpg"])
        self.assertEqual(self.report["missing_media"][0]["url"], f"{UPLOADS}/2024/05/a-30x20.jpg")
