"""The Nuxt, Astro and Eleventy starters, from init to verify. A build is slow, so each serves many checks.

WXR2MD_SITES names the folder of their packages. `scripts/test --all` builds the legacy tree in Nuxt, and
`scripts/test --sites` sets WXR2MD_ALL_SITES for the rest.
"""

import html
import json
import os
import sqlite3
import subprocess
import unittest
from xml.etree import ElementTree

import html5lib

from browser import BrowserCase
from generators import articles, build_site, start_site
from support import HOME, SAMPLE, SAMPLE_UPLOADS, Case, export, post
from test_sites import CODE, HAZARDS, POSITIONS, text_of

SCRIPT = "<script>alert(1)</script> & ]]> ]]>"
SETTINGS = ("--status", "publish,draft")
DRAFT = 2100
needs_nuxt = unittest.skipUnless(os.environ.get("WXR2MD_SITES"), "run scripts/test --all")
needs_all = unittest.skipUnless(os.environ.get("WXR2MD_ALL_SITES"), "run scripts/test --sites")


def hazards():
    return [post(5000 + n, "".join(position.replace("@", html.escape(text)) for text in HAZARDS),
                 title='{{ a }}: "b" {% c %}', terms=[("post_tag", "all")]) for n, position in enumerate(POSITIONS)]


def features():
    comments = [{"id": 1, "author": html.escape(SCRIPT), "author_url": "javascript:alert(1)",
                 "content": '<b onclick="alert(1)">First</b> {{ 1 }} <iframe src="https://a.example/"></iframe>'},
                {"id": 2, "parent": 1, "content": '<a href="https://a.example/">Reply</a>'}]
    headings = "<h2>Two</h2><h3>Three</h3><h4>Four</h4><h5>Five</h5>"
    formulas = "<p>From $5 to $10: $latex a_1 * b_{2} < c$</p>[latex]\\frac{1}{\\unknown[/latex]"
    formulas += '<script type="math/tex; mode=display">x^2</script>'
    return [post(6000, f"<pre>{html.escape(CODE)}</pre>"),
            post(6001, '<a href="/wp-content/uploads/missing.JPG"><img src="/wp-content/uploads/missing.png" alt="a*b">'
                       '</a> <a href="/2001/gone/">Gone</a>'),
            post(6002, f"<p>Opening words.</p><!--more-->{headings}{formulas}", title=html.escape(SCRIPT),
                 date="2023-12-31 23:30:00", gmt="2024-01-01 06:30:00", comments=comments,
                 meta={"_thumbnail_id": 2003}),
            post(6003, link=f"{HOME}/2020/05/old.html", meta={"_yoast_wpseo_meta-robots-noindex": 1}),
            post(6004, slug="v1.2.3"),
            post(6005, "A recipe.", type="recipe", link=f"{HOME}/recipe/post-6005/")]


class Building:
    def convert(self, generator, preset, *sources, settings=()):
        start_site(generator, self.site, "-m", preset)
        self.arguments = (*sources, *settings, "-o", self.site)
        self.migrate(*self.arguments, "--uploads", SAMPLE_UPLOADS)
        self.routes = {entry["id"]: entry["route"] for entry in self.report["posts"]}

    def build(self, generator):
        self.built = build_site(generator, self.site)
        self.articles = articles(self.built)

    def page(self, route):
        path = self.built / route.strip("/")
        path = path if path.is_file() else path / "index.html"
        return html5lib.parse(path.read_text(), namespaceHTMLElements=False)

    def listed(self, route):
        """The posts on each page of a list, by following its links to older ones."""
        page = self.page(route)
        posts = [link.get("href") for link in page.iterfind(".//article[@class='summary']/h2/a")]
        older = page.find(".//nav[@class='pages']/a[@rel='next']")
        return [posts, *([] if older is None else self.listed(older.get("href")))]

    def check_blog(self, generator, preset, per_page):
        more = self.write("more.xml", export(*hazards(), *features()).replace("The Editor", "示例作者"))
        self.convert(generator, preset, SAMPLE, more, settings=(*SETTINGS, "--type", "post,page,recipe"))
        self.assertEqual([notice for notice in self.report["notices"] if "e-mail" not in notice], [])
        draft = self.path_of(DRAFT).read_text().replace("permalink: false", 'permalink: "/draft/"')
        (self.path_of(6000).parent / "draft.md").write_text(draft.replace("---\n", "---\ndraft: true\n", 1)
                                                            if "\ndraft: true" not in draft else draft)
        if preset == "legacy":
            # Its `layout` keeps a post in the lists, wherever its file goes.
            self.path_of(1402).rename(self.site / "content/moved.md")
        self.build(generator)
        self.assertEqual(set(self.articles), set(self.actions()) - {DRAFT})
        self.per_page = per_page
        for check in (self.check_text, self.check_lists, self.check_post, self.check_comments, self.check_frame,
                      self.check_feed_and_sitemap, self.check_privacy, self.check_verify, self.check_in_browser):
            with self.subTest(check.__name__):
                check()

    def check_text(self):
        for n, position in enumerate(POSITIONS):
            shown = "".join(text_of(self.articles[5000 + n]).split())
            for text in HAZARDS:
                self.assertIn("".join(text.split()), shown, position)
        self.assertEqual(text_of(self.articles[6000].find(".//pre")).rstrip(), CODE)
        self.assertEqual(self.articles[6001].find(".//img").get("alt"), "a*b")
        self.assertEqual([text_of(bold) for bold in self.articles[1402].iter("strong")], ["类型安全", "注意："])

    def check_lists(self):
        def routes(*ids):
            return [self.routes[id] for id in ids]

        pages = self.listed("/")
        self.assertEqual([len(posts) for posts in pages], [self.per_page] * (20 // self.per_page))
        self.assertEqual(pages[0][:2] + pages[-1][-3:], routes(6002, 2001, 1700, 1615, 1402))
        self.assertEqual(self.listed("/page/2/"), pages[1:])
        self.assertEqual(text_of(self.page("/").findall(".//article[@class='summary']/p")[1]), "Opening words.")
        self.assertEqual(self.listed("/tag/ue4/"), [routes(1615, 1402)])
        self.assertEqual(sorted(sum(self.listed("/tag/all/"), [])), routes(*range(5000, 5011)))
        self.assertEqual(self.listed("/category/programming/graphics/"), [routes(1615)])
        self.assertIn(self.routes[1615], self.listed("/category/programming/")[0])
        self.assertEqual(self.listed("/author/guest/"), [routes(2001)])

    def check_post(self):
        article = self.page(self.routes[6002]).find(".//article[@class='post']")
        self.assertEqual(text_of(article.find("h1")), SCRIPT)
        self.assertEqual(text_of(article.find("p/time")), "2023年12月31日")
        self.assertEqual(article.find("p[@class='meta']/a").get("href"), "/author/editor/")
        self.assertEqual(article.find("img[@class='featured']").get("src"), "/wp-content/uploads/2023/06/after.png")
        self.assertIn("From $5 to $10: ", text_of(article))
        self.assertEqual([tex.text for tex in article.iter("{http://www.w3.org/1998/Math/MathML}annotation")],
                         ["a_1 * b_{2} < c", "x^2"])
        self.assertEqual(len(article.findall(".//span[@class='katex-display']")), 1)
        self.assertIn("\\frac{1}{\\unknown", text_of(article))
        terms = self.page(self.routes[1615]).iterfind(".//ul[@class='terms']/li/a")
        self.assertEqual([link.get("href") for link in terms], ["/category/programming/graphics/", "/tag/ue4/"])

    def check_comments(self):
        first = self.page(self.routes[6002]).find(".//section[@class='comments']/ol/li")
        self.assertEqual(text_of(first.find("p/b")), SCRIPT)
        self.assertIn("First {{ 1 }}", text_of(first))
        self.assertEqual(first.find("ol/li/div//a").attrib, {"href": "https://a.example/", "rel": "nofollow ugc"})
        self.assertEqual({element.tag for element in first.iter()} & {"script", "iframe"}, set())
        self.assertNotIn("alert", str([element.attrib for element in first.iter()]))

    def check_frame(self):
        for route in ("/", "/404.html", self.routes[6005]):
            page = self.page(route)
            self.assertEqual((page.get("lang"), page.get("dir")), ("zh-CN", "ltr"))
            self.assertIn("Pixels and Pointers", page.findtext("head/title"))
            self.assertIn("/about", [link.get("href").rstrip("/") for link in page.iterfind(".//header/nav//a")])
        self.assertEqual(text_of(self.page("/404.html").find(".//h1")), "Page not found")
        self.assertEqual([id for id in self.articles
                          if self.page(self.routes[id]).find(".//meta[@content='noindex']") is not None], [6003])
        self.assertEqual(self.page("/2015/08/delegate-notes/").find(".//meta[@http-equiv='refresh']").get("content"),
                         f"0; url={self.routes[1402]}")

    def check_feed_and_sitemap(self):
        items = ElementTree.parse(self.built / "feed.xml").findall("channel/item")
        self.assertEqual(len(items), 20)
        self.assertEqual([items[0].findtext(name) for name in ("link", "pubDate", "description")],
                         [HOME + self.routes[6002], "Mon, 01 Jan 2024 06:30:00 GMT", "Opening words."])
        self.assertEqual(items[0].findtext("guid"), f"{HOME}/?p=6002")
        urls = [url.text for url in ElementTree.parse(self.built / "sitemap.xml").iterfind(".//{*}loc")]
        self.assertLess({HOME + route for route in ("/", "/tag/ue4/", self.routes[6005])}, set(urls))
        self.assertNotIn(HOME + self.routes[6003], urls)

    def check_privacy(self):
        files = [path for path in self.built.rglob("*") if path.is_file()]
        self.assertEqual([path for path in files if "sql_dump" in path.name], [])
        for secret in (b"Not finished yet", b"editor@example.com"):
            self.assertEqual([path for path in files if secret in path.read_bytes()], [])

    def check_verify(self):
        """Only the faults that post 6001 was given are found."""
        self.run_program("verify", *self.arguments, "--built", self.built, status=1)
        self.run_program("verify", *self.arguments, "--built", self.built,
                         "--set", 'allow=["dead-link:6001", missing-media]')

    def check_in_browser(self):
        colours = []
        for dark in (False, True):
            self.open(self.built, self.routes[1402], dark=dark)
            tokens = self.browser.find_elements("css selector", "pre code span")
            colours.append({token.value_of_css_property("color") for token in tokens})
        self.assertGreater(min(map(len, colours)), 2)
        self.assertEqual(colours[0] & colours[1], set())
        self.browser.get(f"http://127.0.0.1:{self.server.server_port}{self.routes[6002]}")
        self.assertIn("KaTeX_Main", self.find(".katex").value_of_css_property("font-family"))

    def check_front_page(self, generator):
        """A site that reads from right to left, and whose home is a page."""
        source = export(post(1, "خانه", type="page", link=f"{HOME}/"), *(post(id) for id in range(10, 21)),
                        channel="<language>fa-IR</language>")
        self.convert(generator, generator, self.write("front.xml", source))
        self.assertEqual(self.report["notices"], [])
        self.build(generator)
        home = self.page("/")
        self.assertEqual((home.get("dir"), text_of(home.find(".//div[@class='body']")).strip()), ("rtl", "خانه"))
        self.assertEqual(self.page("/blog/").find(".//article").get("dir"), "ltr")
        self.assertEqual(home.find(".//header/nav//a").get("href"), "/blog/")
        self.assertEqual(sum(self.listed("/blog/"), []), [self.routes[id] for id in range(10, 21)])
        self.run_program("verify", *self.arguments, "--built", self.built)

    def check_empty_site(self, generator):
        start_site(generator, self.site)
        self.build(generator)
        self.assertEqual(self.listed("/"), [[]])
        self.assertEqual(ElementTree.parse(self.built / "feed.xml").findtext("channel/title"), "Blog")


@needs_nuxt
class Legacy(Building, BrowserCase):
    def test_nuxt_serves_the_legacy_tree(self):
        self.check_blog("nuxt", "legacy", per_page=5)
        contents = self.page(self.routes[6002]).find(".//nav[@class='contents']")
        self.assertEqual([link.text for link in contents.iter("a")], ["Two", "Three", "Four"])
        self.assertEqual(contents.find("ul/li/ul/li/ul/li/a").get("href"), "#four")

        database = sqlite3.connect(self.site / ".data/content/contents.sqlite")
        self.addCleanup(database.close)
        *columns, meta = database.execute(
            "select stem, path, date, tags, meta from _content_blogs where wordpress_id = 1615").fetchone()
        self.assertEqual(columns, ["_legacy/2017/2017-04-23-render-targets", "/2017-04-23-render-targets",
                                   "2017-04-23", '["UE4"]'])
        self.assertEqual(json.loads(meta)["author"]["display_name"], "示例作者")

        self.browser.get(f"http://127.0.0.1:{self.server.server_port}{self.routes[1615]}")
        self.browser.find_element("link text", "上一篇").click()
        self.assertTrue(self.find("[data-wordpress-id='1402'] #binding"))
        self.browser.back()
        self.find("[data-wordpress-id='1615'] a img").click()
        self.assertEqual(self.find("body > img").get_property("naturalWidth"), 640)


@needs_all
class Presets(Building, BrowserCase):
    def check_old_urls(self, generator, per_page):
        self.check_blog(generator, generator, per_page)
        for path in ("2017/04/render-targets", "2019/01/字符串", "about/team"):
            self.assertIsNotNone(self.page(path).find(".//article[@class='post']"), path)

    def test_nuxt(self):
        self.check_old_urls("nuxt", per_page=5)

    def test_astro(self):
        self.check_old_urls("astro", per_page=10)

    def test_eleventy(self):
        self.check_old_urls("eleventy", per_page=10)


@needs_all
class Edges(Building, Case):
    def each(self, check):
        for generator in ("eleventy", "astro", "nuxt"):
            with self.subTest(generator):
                self.site = self.folder / generator
                check(generator)

    def test_a_front_page(self):
        self.each(self.check_front_page)

    def test_no_page_shadows_a_hosts_redirect(self):
        self.convert("eleventy", "eleventy", SAMPLE, settings=("--set", "redirects.netlify=public/_redirects"))
        self.build("eleventy")
        self.assertIn("/2015/08/delegate-notes/", (self.built / "_redirects").read_text())
        self.assertFalse((self.built / "2015/08/delegate-notes").exists())

    def test_eleventy_can_watch_its_files(self):
        start_site("eleventy", self.site)
        with subprocess.Popen(["timeout", "60", "node_modules/.bin/eleventy", "--watch"], cwd=self.site, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as eleventy:
            is_watching = any("Watching" in line for line in eleventy.stdout)
            eleventy.terminate()
        self.assertTrue(is_watching)

    def test_before_the_first_conversion(self):
        self.each(self.check_empty_site)
