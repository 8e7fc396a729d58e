"""The presets for Hugo and Jekyll in their real generators, which may fail with exit 0, so the built HTML is checked."""

import html
from urllib.parse import unquote, urlsplit

from generators import articles, build_site, start_site
from support import SAMPLE, SAMPLE_UPLOADS, Case, export, needs, post

HAZARDS = ["arr[0] [text] [a](b) ![c] [^1]", ":hover ::before :smile: 1:100:2 a:b", "{{ x }} {% y %} {{< z >}} {{% w %}} {: .a} {#b} {c}",
           "1~2 and 3~4 ~~a~~", "a|b | c", "$$a$$ $b$ \\(c\\)", "*a* _b_ `c` \\ \\* <d> &amp;", "# a", "- a", "1. a", "> a", ": a", "---", "^", "ends in \\",
           "http://a.example/?q=%D6%D0 http://a.example/中文。", "\"a\" 'b' -- c --- d..."]
CODE = "int a[2][2] = {{1,2},{3,4}};\n{{< x >}} {% raw %}\n\n<!--more--> ${#a[@]} :smile:"
POSITIONS = ["<p>@</p>", "<h2>@</h2>", "<ul><li><blockquote>@</blockquote></ul>", '<p><a href="https://a.example/">@</a></p>', "<p>中<b>@</b>文</p>", "<p>a<br>@<br>b</p>",
             "<table><tr><th>a<th>b<tr><td>@<td>c</table>", "<p><code>@</code></p>", "<p>a<u>@</u></p>", "<p>a<sub>@<br>b</sub></p>", "<details><summary>a</summary>@</details>"]


def hazardous_export():
    items = [post(5000 + n, "".join(position.replace("@", html.escape(text)) for text in HAZARDS), title='{{ a }}: "b" {% c %}')
             for n, position in enumerate(POSITIONS)]
    return export(*items, post(6000, f"<pre>{html.escape(CODE)}</pre>"), post(6001, '<a href="/wp-content/uploads/missing.JPG"><img src="/wp-content/uploads/missing.png" alt="a*b"></a>'))


def text_of(element):
    return "".join(node_text(element))


def node_text(element):
    if isinstance(element.tag, str) and element.tag != "style":
        yield element.text or ""
        for child in element:
            yield from node_text(child)
            yield child.tail or ""


class Building:
    def build(self, generator, mapping):
        start_site(generator, self.site)
        (self.site / "wxr2md.yaml").unlink()  # The preset itself is under test.
        self.migrate(SAMPLE, self.write("hazards.xml", hazardous_export().replace("The Editor", "示例作者")), "-m", mapping, "--uploads", SAMPLE_UPLOADS, "--status", "publish,draft")
        self.assertEqual([notice for notice in self.report["notices"] if "e-mail" not in notice], [])
        self.built = build_site(generator, self.site)
        self.articles = articles(self.built)
        self.assertEqual(set(self.articles), set(self.actions()) - {2100})
        self.assertNotIn(b"Not finished yet", b"".join(path.read_bytes() for path in self.built.rglob("*") if path.is_file()))
        self.check_text()
        self.check_links()

    def check_text(self):
        for n, position in enumerate(POSITIONS):
            shown = "".join(text_of(self.articles[5000 + n]).split())
            for text in HAZARDS:
                with self.subTest(position=position, text=text):
                    self.assertIn("".join(text.split()), shown)
        self.assertEqual(text_of(self.articles[6000].find(".//pre")).rstrip(), CODE)
        self.assertEqual(self.articles[6001].find(".//img").get("alt"), "a*b")
        self.assertIn("The figures are made up", text_of(self.articles[2001]))
        self.assertEqual([text_of(bold) for bold in self.articles[1402].iter("strong")], ["类型安全", "注意："])

    def check_links(self):
        self.assertIsNotNone(self.articles[1402].find(".//*[@id='binding']"))
        urls = [element.get("href") or element.get("src") for id in (1615, 1700, 2001) for element in self.articles[id].iter() if element.tag in ("a", "img")]
        local = [self.built / unquote(urlsplit(url).path)[1:] for url in urls if url.startswith("/")]
        self.assertEqual(len(local), 8)
        for path in local:
            self.assertTrue(path.is_file() or (path / "index.html").is_file(), path)


class Presets(Building, Case):
    def check_old_urls(self, generator):
        self.build(generator, generator)
        for path in ("2017/04/render-targets", "2019/01/字符串", "about/team"):
            self.assertTrue((self.built / path / "index.html").is_file(), path)

    @needs("hugo")
    def test_hugo(self):
        self.check_old_urls("hugo")
        self.assertTrue((self.built / "2015/08/delegate-notes/index.html").is_file())

    @needs("jekyll")
    def test_jekyll(self):
        self.check_old_urls("jekyll")
