"""The starters for Hugo and Jekyll, from init to verify, and Hugo's term pages without a starter.

With WXR2MD_SITES set, as by `scripts/test --sites`, each test of Hugo runs in every release on the PATH.
"""

import html
import json
import os
import shutil
import tempfile
import unittest
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit
from xml.etree import ElementTree

import html5lib

from browser import BrowserCase
from generators import build_site, start_site
from support import (HOME, PNG, SAMPLE, SAMPLE_UPLOADS, Case, attachment, export, fields, live_snapshot, menu_item,
                     needs, post, shown, snapshot, split)

KATEX = Path("/usr/share/javascript/katex")
MARKUP = '<img src=x onerror=alert(1)> & {{ 7 }} {{< x >}} {% y %} "q"'
NAMES = {"tips-tricks": "Tips & Tricks", "a-b": "a | b", "c": "C#", "c-2": "C++", "c-3": "C", "ab": "a/b", "🎉": "🎉",
         "party-🎉": "Party 🎉", "中文": "中文", "biaoqian": "标 签", "net": ".NET", "6-1": "6.1", "m²": "m²", "dots": "...",
         "می\u200cشود": "می\u200cشود", "ue4": "UE4", "x-y": "x - y", "100": "100%", "why": "Why?"}


def hugo_paths():
    """A PATH for each Hugo to try."""
    found = [shutil.which("hugo", path=folder) for folder in os.get_exec_path()]
    programs = list(dict.fromkeys(Path(program).resolve() for program in found if program))
    return [f"{program.parent}{os.pathsep}{os.environ['PATH']}"
            for program in programs[:None if os.environ.get("WXR2MD_SITES") else 1]]


def filed(item, taxonomy, slug, name):
    term = f'<category domain="{taxonomy}" nicename="{quote(slug).lower()}"><![CDATA[{html.escape(name)}]]></category>'
    return item.replace("</item>", term + "</item>")


def tagged_posts():
    return [filed(post(700 + n, title=f"Tagged {n}", date="2001-01-01 00:00:00"), "post_tag", slug, name)
            for n, (slug, name) in enumerate(NAMES.items())]


def category(slug, name, parent=""):
    record = fields({"wp:category_nicename": slug, "wp:cat_name": name, "wp:category_parent": parent})
    return f"<wp:category>{record}</wp:category>"


def blog():
    hostile = ('<script>alert(1)</script><img src="/a.png" onerror="alert(1)"><a href="javascript:alert(1)">link</a> '
               '<b onclick="alert(1)">bold</b> {{ site.title }} {{&lt; x &gt;}} {% y %} [z](javascript:alert(1))\n\n'
               '{: onclick="alert(1)"}\n\n<iframe src="https://a.example/"></iframe><style>p{}</style><form></form>')
    comments = [{"id": 1, "author": html.escape(MARKUP), "author_url": "javascript:alert(1)", "content": hostile},
                {"id": 2, "parent": 1, "content": "A <em>reply</em>."}]
    body = ('Opening words.<!--more-->It costs $5 and $10, or $latex a_1<b^2$.\n\n'
            '<pre><code class="language-c">return 1;</code></pre>')
    return export(
        post(1, body, title=html.escape(MARKUP), date="2021-01-31 23:30:00", gmt="2021-02-01 07:30:00",
             terms=[("category", "Child")], comments=comments, meta={"_thumbnail_id": 90, "_wp_old_slug": "former"}),
        *[post(id, date=f"2020-07-{id:02} 00:30:00", gmt=f"2020-07-{id:02} 07:30:00", terms=[("category", "Parent")])
          for id in range(2, 13)],
        *tagged_posts(),
        post(50, "About us.", type="page", slug="about", meta={"_yoast_wpseo_meta-robots-noindex": 1}),
        post(51, "A dish.", type="recipe", link=f"{HOME}/recipe/dish/"),
        attachment(90, "a.png"),
        menu_item(91, "About", f"{HOME}/about/"), menu_item(92, "A & B", f"{HOME}/post-2/", 91),
        channel="<language>fa-IR</language>" + category("parent", "Parent") + category("child", "Child", "parent"))


def text_of(element):
    return " ".join("".join(element.itertext()).split())


class Built:
    def __init__(self, folder):
        self.folder = folder

    def page(self, route):
        path = self.folder / unquote(urlsplit(route).path)[1:]
        return html5lib.parse((path / "index.html" if path.is_dir() else path).read_text(), namespaceHTMLElements=False)

    def listed(self, route):
        return [link.get("href") for link in self.page(route).iterfind(".//article[@class='summary']/h2/a")]


class Starter:
    """What both starters do. The blog is built once for all tests, in each release of the generator."""

    @classmethod
    def setUpClass(cls):
        case = cls()
        case.setUp()
        cls.addClassCleanup(case.doCleanups)
        case.write("uploads/a.png", PNG)
        cls.sites = case.publish(case.write("export.xml", blog()), "--uploads", case.folder / "uploads",
                                 "--set", "select.types=[post, page, recipe]")

    def publish(self, source, *arguments):
        start_site(self.generator, self.site, source)
        self.migrate(source, *arguments)
        return self.build()

    def build(self):
        return [Built(build_site(self.generator, self.site, {"PATH": path}).rename(tempfile.mkdtemp(dir=self.folder)))
                for path in self.paths()]

    def test_the_index_has_pages_of_excerpts(self):
        for site in self.sites:
            self.assertEqual(site.listed("/"), [f"/post-{id}/" for id in (1, *range(12, 3, -1))])
            self.assertEqual(text_of(site.page("/").findall(".//article/p")[1]), "Opening words.")
            self.assertEqual(site.listed("/page/2/")[:2], ["/post-3/", "/post-2/"])
            links = site.page("/page/2/").find(".//main/nav")
            self.assertEqual([(link.get("rel"), link.get("href")) for link in links],
                             [("prev", "/"), ("next", "/page/3/")])
            self.assertEqual([link.get("rel") for link in site.page("/page/4/").find(".//main/nav")], ["prev"])

    def test_an_excerpt_is_prose(self):
        source = self.write("a.xml", export(post(1, "<p>Less &lt; more.</p><pre>code();</pre>")))
        for site in self.publish(source):
            self.assertEqual(text_of(site.page("/").findall(".//article/p")[1]), "Less < more.")

    def test_a_post_has_its_own_day_author_terms_and_picture(self):
        for site in self.sites:
            article = site.page("/post-1/").find(".//article")
            self.assertEqual(text_of(article.find("h1")), MARKUP)
            self.assertEqual(text_of(article.find("p")), "2021-01-31 · The Editor")
            self.assertEqual(text_of(site.page("/post-2/").find(".//time")), "2020-07-02")
            self.assertEqual([link.get("href") for link in article.iter("a")],
                             ["/author/editor/", "/category/parent/child/"])
            self.assertEqual(article.find("img[@class='featured']").get("src"), "/wp-content/uploads/a.png")

    def test_comments_are_threaded_and_run_nothing(self):
        for site in self.sites:
            section = site.page("/post-1/").find(".//section[@class='comments']")
            self.assertEqual(text_of(section.find("ol/li/p/b")), MARKUP)
            self.assertEqual(text_of(section.find("ol/li[@id='comment-1']/ol/li//em")), "reply")
            self.assertIn("{{ site.title }} {{< x >}} {% y %} [z](javascript:alert(1))", text_of(section))
            for element in section.iter():
                self.assertNotIn(element.tag, ("script", "style", "form"))
                self.assertNotIn("alert", str(element.attrib))

    def test_terms_and_authors_have_lists(self):
        for site in self.sites:
            self.assertEqual(site.listed("/category/parent/child/"), ["/post-1/"])
            self.assertEqual(site.listed("/category/parent/"), site.listed("/"))
            self.assertEqual(site.listed("/category/parent/page/2/"), ["/post-3/", "/post-2/"])
            self.assertEqual(site.listed("/author/editor/"), site.listed("/"))
            self.assertEqual(text_of(site.page("/author/editor/").find(".//h1")), "The Editor")

    def test_a_tag_of_any_name_leads_to_its_posts(self):
        for site in self.sites:
            for n, name in enumerate(NAMES.values()):
                with self.subTest(name=name):
                    link = site.page(f"/post-{700 + n}/").find(".//ul[@class='terms']/li/a")
                    self.assertEqual(text_of(link), name)
                    self.assertEqual(site.listed(link.get("href")), [f"/post-{700 + n}/"])

    def test_every_page_has_the_title_menu_and_language(self):
        for site in self.sites:
            for route in ("/", "/about/", "/recipe/dish/", "/category/parent/", "/404.html"):
                page = site.page(route)
                self.assertEqual(page.attrib, {"lang": "fa-IR", "dir": "rtl"})
                self.assertEqual([(text_of(link), link.get("href")) for link in page.iterfind(".//header//a")],
                                 [("Example", "/"), ("About", "/about/"), ("A & B", "/post-2/")])
                self.assertIsNotNone(page.find(".//header/nav/ul/li/ul/li"))
            self.assertIn("prefers-color-scheme: dark", (site.folder / "site.css").read_text())

    def test_the_feed_has_the_newest_posts(self):
        for site in self.sites:
            feed = site.page("/").find(".//link[@rel='alternate']").get("href")
            items = ElementTree.parse(site.folder / feed[1:]).findall("channel/item")
            self.assertEqual(len(items), 20)
            self.assertEqual([items[0].findtext(name) for name in ("title", "link", "description")],
                             [MARKUP, f"{HOME}/post-1/", "Opening words."])

    def test_search_engines_get_all_but_what_was_kept_from_them(self):
        for site in self.sites:
            urls = {location.text for location in ElementTree.parse(site.folder / "sitemap.xml").iterfind("*/{*}loc")}
            self.assertLess({f"{HOME}/{path}" for path in ("", "post-1/", "recipe/dish/", "tag/ue4/")}, urls)
            self.assertFalse({f"{HOME}/{path}" for path in ("about/", "former/", "404.html")} & urls)
            self.assertEqual(site.page("/about/").find(".//meta[@name='robots']").get("content"), "noindex")
            self.assertIsNone(site.page("/post-1/").find(".//meta[@name='robots']"))

    def test_a_former_slug_leads_to_the_post(self):
        for site in self.sites:
            self.assertEqual(site.page("/former/").find(".//meta[@http-equiv]").get("content"), "0; url=/post-1/")

    def test_code_is_highlighted_and_prices_are_text(self):
        for site in self.sites:
            body = site.page("/post-1/").find(".//div[@class='body']")
            self.assertEqual(body.find(".//*[@class='highlight']//span[@class='k']").text, "return")
            self.assertIn("It costs $5 and $10, or ", [paragraph.text for paragraph in body.iter("p")])

    def test_the_sample_passes_verify(self):
        for site in self.publish(SAMPLE, "--uploads", SAMPLE_UPLOADS):
            self.run_program("verify", SAMPLE, "--built", site.folder)

    def test_it_builds_before_the_first_conversion(self):
        start_site(self.generator, self.site)
        for site in self.build():
            self.assertEqual(text_of(site.page("/").find(".//header")), "Blog")

    def test_a_post_that_the_owner_writes_is_listed(self):
        start_site(self.generator, self.site)
        self.migrate([post(1)])
        text = "---\nlayout: post\ntitle: Mine\ndate: 2024-01-02\nauthor: Me\ntags: [New One]\n---\nWords.\n"
        self.path_of(1).with_name("2024-01-02-mine.md").write_text(text)
        for site in self.build():
            route = site.listed("/")[0]
            self.assertEqual(text_of(site.page(route).find(".//p[@class='meta']")), "2024-01-02 · Me")
            self.assertEqual(site.listed(site.page(route).find(".//ul[@class='terms']/li/a").get("href")), [route])

    def test_a_front_page_moves_the_index(self):
        posts = [post(id, date=f"2020-01-{id:02} 12:00:00") for id in range(1, 12)]
        source = self.write("a.xml", export(*posts, post(20, "Welcome.", type="page", link=HOME + "/")))
        for site in self.publish(source):
            self.assertEqual(text_of(site.page("/").find(".//div[@class='body']")), "Welcome.")
            self.assertEqual(site.listed("/blog/")[0], "/post-11/")
            self.assertEqual(site.listed("/blog/page/2/"), ["/post-1/"])
            self.assertEqual([link.get("href") for link in site.page("/").iterfind(".//header/nav//a")], ["/blog/"])
        self.assertNotIn("is hidden", self.output)

    def test_a_page_where_the_posts_are_listed_keeps_its_text(self):
        links = '<a href="#comments">Read</a> or <a href="#respond">reply</a>.'
        source = self.write("a.xml", export(post(1, links), post(20, "Welcome.", type="page", link=HOME + "/"),
                                            post(21, "My own words.", type="page", slug="blog")))
        for site in self.publish(source):
            self.assertEqual(text_of(site.page("/blog/").find(".//div[@class='body']")), "My own words.")
            self.assertEqual(site.listed("/blog/"), ["/post-1/"])
            self.run_program("verify", source, "--built", site.folder)

    def test_the_posts_page_lists_the_posts(self):
        pages = [(20, "Welcome.", {"link": HOME + "/"}), (21, "", {"slug": "新闻"})]
        items = [post(1), *(post(id, text, type="page", **more) for id, text, more in pages)]
        seen = [shown(1), *(shown(id, f"<p>{text}</p>", type="page", **more) for id, text, more in pages)]
        self.write("fetched/export.xml", export(*items))
        self.write("fetched/snapshot.xml",
                   live_snapshot(*seen, show_on_front="page", page_on_front=20, page_for_posts=21))
        for site in self.publish(self.folder / "fetched"):
            self.assertEqual(site.listed("/新闻/"), ["/post-1/"])

    def test_a_blog_in_a_folder_keeps_it_once(self):
        source = self.write("a.xml", export(post(1, link=f"{HOME}/notes/one/"), home=f"{HOME}/notes"))
        for site in self.publish(source):
            self.assertEqual(site.listed("/"), ["/notes/one/"])
            canonical = site.page("/notes/one/").find(".//link[@rel='canonical']")
            self.assertEqual(canonical.get("href"), f"{HOME}/notes/one/")


@needs("hugo")
class Hugo(Starter, Case):
    generator = "hugo"
    paths = staticmethod(hugo_paths)

    @unittest.skipUnless(os.environ.get("WXR2MD_SITES"), "run scripts/test --sites")
    def test_the_newest_release_typesets_formulas(self):
        body = self.sites[0].page("/post-1/").find(".//div[@class='body']")
        self.assertEqual([text_of(power) for power in body.iterfind(".//{*}msup")], ["b2"])


@needs("jekyll")
class Jekyll(Starter, Case):
    generator = "jekyll"

    def paths(self):
        return [os.environ["PATH"]]

    def test_exports_and_uploads_in_its_folder_are_not_published(self):
        text = export(post(1), post(2, "A draft.", status="draft"))
        source = self.write("site/old/all.xml", text)
        self.write("site/files/private.png", PNG)
        start_site("jekyll", self.site, source, "--uploads", self.site / "files")
        for name in ("later.xml", "more/later.XML", "later.xml.gz", "backup.zip", "uploads/private.png"):
            self.write(f"site/{name}", text)
        self.write("site/files.xml", "<mine/>")
        self.migrate(source, "--report", "site/report.html")
        built = snapshot(self.build()[0].folder)
        self.assertEqual({name for name in built if not name.endswith("index.html")},
                         {"404.html", "feed.xml", "files.xml", "formulas.js", "site.css", "sitemap.xml"})


@needs("hugo", "jekyll", files=[KATEX])
class Formulas(BrowserCase):
    def check(self, generator):
        start_site(generator, self.site)
        self.migrate([post(1, "It costs $5.")])
        self.assertNotIn("npm ci", self.output)
        items = [post(1, "It costs $5 and $10, or $latex a_1<b^2$.")]
        self.migrate(items)
        self.assertRegex(self.output, '1 post has formulas.*"npm ci"')
        shutil.copytree(KATEX, self.site / "node_modules/katex/dist")
        self.migrate(items)
        self.assertNotIn("npm ci", self.output)
        self.open(build_site(generator, self.site), "/post-1/")
        self.assertEqual(self.find(".body msup").get_property("textContent"), "b2")
        self.assertEqual(self.count(".body math"), 1)

    def test_hugo(self):
        self.check("hugo")

    def test_jekyll(self):
        self.check("jekyll")


class TermPages(Case):
    def pages(self):
        return {path.parent.name: split(path.read_text())[0] for path in self.site.glob("content/*/*/_index.md")}

    @needs("hugo")
    def test_any_theme_serves_each_route_of_the_preset(self):
        self.write("site/hugo.toml", 'baseURL = "/"\n')
        self.write("site/layouts/_default/single.html",
                   '{{ range .GetTerms "tags" }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}')
        self.write("site/layouts/_default/list.html", '<main>{{ range .Pages }}<article class="summary"><h2>'
                   '<a href="{{ .RelPermalink }}"></a></h2></article>{{ end }}')
        link = post(1, f'<a href="{HOME}/category/unused/">Soon</a>')
        self.migrate(export(*tagged_posts(), link, channel=category("unused", "Unused")), "-m", "hugo")
        routes = {term["name"]: term["route"] for term in self.data("terms.yaml")["post_tag"]}
        redirects = (self.site / "data/wordpress/redirects.json").read_text()
        self.assertIn('"/tags/c-sharp/"', redirects)
        for path in hugo_paths():
            shutil.rmtree(self.site / "public", ignore_errors=True)
            site = Built(build_site("hugo", self.site, {"PATH": path}))
            self.assertEqual(site.listed("/categories/unused/"), [])
            for n, name in enumerate(NAMES.values()):
                with self.subTest(name=name, path=path):
                    link = site.page(f"/post-{700 + n}/").find(".//a")
                    self.assertEqual((link.text, unquote(link.get("href"))), (name, unquote(routes[name])))
                    self.assertEqual(site.listed(routes[name]), [f"/post-{700 + n}/"])

    def test_only_a_name_that_needs_one_gets_a_page(self):
        self.migrate([post(1, terms=[("post_tag", "Tips & Tricks"), ("post_tag", "Unreal Engine")])], "-m", "hugo")
        self.assertEqual(self.front_matter(1)["tags"], ["tips-tricks", "Unreal Engine"])
        self.assertEqual(self.pages(), {"tips-tricks": {"title": "Tips & Tricks", "url": "/tags/tips-tricks/"}})

    def test_the_page_goes_with_the_last_public_post(self):
        self.migrate([post(1, terms=[("post_tag", "Plans & Secrets")]), post(2)], "-m", "hugo")
        self.migrate([post(1, terms=[("post_tag", "Plans & Secrets")], status="private"), post(2)], "-m", "hugo")
        self.assertEqual(self.pages(), {})

    def test_the_owners_pages_and_edits_stay(self):
        items = [post(1, terms=[("post_tag", "A & B"), ("post_tag", "C & D")])]
        self.write("site/content/tags/a-b/_index.md", "---\ntitle: Mine\n---\n")
        self.migrate(items, "-m", "hugo")
        with open(self.site / "content/tags/c-d/_index.md", "a") as page:
            page.write("\nMy words.\n")
        before = snapshot(self.site)
        self.migrate(items, "-m", "hugo")
        self.assertEqual(snapshot(self.site), before)
        self.assertEqual(self.pages()["a-b"], {"title": "Mine"})

    def redirects(self):
        rows = json.loads((self.site / "data/wordpress/redirects.json").read_text())
        return {row["from"]: row["to"] for row in rows}

    def test_an_unused_term_gets_a_page_only_for_a_link_or_a_used_descendant(self):
        def link(slug):
            return f'<a href="{HOME}/category/{slug}/">List</a>'
        terms = "".join(category(slug, slug.title()) for slug in ("idle", "linked", "food", "drafted", "merged"))
        terms += category("soup", "Soup", "food")
        terms += category("listed", "Listed").replace(">", "><wp:term_id>7</wp:term_id>", 1)
        entry = post(3, "", type="nav_menu_item", terms=[("nav_menu", "Main")],
                     meta={"_menu_item_type": "taxonomy", "_menu_item_object": "category", "_menu_item_object_id": 7})
        source = export(post(1, link("linked"), terms=[("category", "Soup")]), post(2, link("drafted"), status="draft"),
                        entry, channel=terms)
        self.migrate(source, "-m", "hugo", "--status", "publish,draft", "--set", "terms.category.merged.slug=soup")
        self.assertEqual(sorted(self.pages()), ["food", "linked", "listed"])
        self.assertEqual((self.body(1), self.codes(1)), ("[List](/categories/linked/)", []))
        redirects = self.redirects()
        self.assertEqual([redirects[f"/category/{slug}/"] for slug in ("idle", "linked", "listed", "merged")],
                         ["/", "/categories/linked/", "/categories/listed/", "/categories/soup/"])
        self.assertNotIn("/category/idle/feed/", redirects)
        routed = [term["slug"] for term in self.data("terms.yaml")["category"] if "route" in term]
        self.assertEqual(routed, ["food", "linked", "listed"])

    def test_an_unused_terms_page_stays_if_the_owner_wrote_in_it(self):
        terms = "".join(category(slug, slug.title()) for slug in ("edited", "plain", "own"))
        links = " ".join(f'<a href="{HOME}/category/{slug}/">List</a>' for slug in ("edited", "plain"))
        self.migrate(export(post(1, links), channel=terms), "-m", "hugo")
        self.write("site/content/categories/own/_index.md", "---\ntitle: Mine\n---\n")
        edited = self.site / "content/categories/edited/_index.md"
        edited.write_text(edited.read_text() + "\nMy words.\n")
        source = export(post(1), channel=terms)
        self.migrate(source, "-m", "hugo")
        self.assertEqual(sorted(self.pages()), ["edited", "own"])
        self.assertIn("My words.", edited.read_text())
        self.assertEqual([self.redirects()[f"/category/{slug}/"] for slug in ("edited", "plain", "own")],
                         ["/categories/edited/", "/", "/categories/own/"])
        self.migrate(source, "-m", "hugo", "--check")
        self.migrate(source, "-m", "hugo", "--force")
        self.assertEqual(sorted(self.pages()), ["own"])
        self.assertIn(b"My words.", b"".join(snapshot(self.site / ".wxr2md").values()))

    def test_front_matter_that_leads_to_no_page_gets_none(self):
        self.migrate([post(1, terms=[("post_tag", "A & B")])], "-m", "hugo", "--set", "front_matter.tags='{tags}'")
        self.assertEqual((self.front_matter(1)["tags"], self.pages()), (["A & B"], {}))
