"""`verify` passes an undamaged site and notices each kind of damage. The pages are built here, with no generator."""

import base64
import gzip
import html
import json
import re
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from support import HOME, PNG, UPLOADS, Case, attachment, post, snapshot, split

DRAFT = "The merger with our neighbours will be announced on the first of May."
PRIVATE = "我们的银行账户密码写在厨房抽屉里的那张纸条上面"
PROTECTED = "Тайный рецепт бабушкиного пирога хранится в синей тетради на чердаке."
MEMBERS = "Subscribers get the discount with the word marmalade at the till."
SPAM = "Cheap watches delivered overnight from our warehouse by the harbour."
SHARED = "This sentence stands in a public post and in a draft of its sequel too."
SECRETS = (DRAFT, PRIVATE, PROTECTED, MEMBERS, SPAM)
HIDDEN_IN_FIRST = 'a hidden passage of post 1 "A title" (posts/2020-05-06-first.md)'
HIDDEN_IN_SECOND = 'a hidden passage of post 2 "Second" (posts/2020-05-06-second.md)'
FIRST = "It's a \"plain\" paragraph -- with (c) marks... and {{ braces }} in it."

ITEMS = [
    post(1, f'{FIRST}\n\n<a href="{HOME}/second/#part">Onward</a>\n\n<img src="{UPLOADS}/2020/05/a.png" alt="">\n\n'
            f"{SHARED}\n\n<pre>first = 1\nsecond = 2</pre>\n\nSo $latex \\alpha^2$ holds.",
         title="First", slug="first", meta={"_wp_old_slug": "former"},
         comments=[{"id": 7, "content": "Thanks for writing this one down."},
                   {"id": 8, "content": SPAM, "approved": 0}]),
    post(2, '<h2 id="part">Part</h2>\n\n今天天气很好，我们去公园散步。\n\n'
            f"Before the gate. [members]{MEMBERS}[/members]", title="Second", slug="second"),
    post(3, f"{DRAFT}\n\n{SHARED} And more.", status="draft", slug="", link=f"{HOME}/?p=3"),
    post(4, f'{PRIVATE}\n\n<img src="{UPLOADS}/2020/05/scan.png">', status="private"),
    post(5, PROTECTED, password="word"),
    attachment(10, "2020/05/a.png", parent=1),
    attachment(11, "2020/05/scan.png", parent=4),
]

PAGE = """<!DOCTYPE html><html><head><title>Example</title><link rel=canonical href="{home}{route}">
<link rel=stylesheet href="{home}/site.css?v=1"><script src="/site.js"></script></head>
<body><a href="#main">Skip</a><a href="/">Home</a><a href="mailto:a@example.com">Mail</a>
<a href="https://elsewhere.example/">Elsewhere</a><main id=main>{body}</main></body></html>"""


def render(markdown):
    """Enough of a generator for the posts above, with typography, numbered lines of code and typeset formulas."""
    text = html.escape(markdown, quote=False)
    text = re.sub(r"```\n(.*?)\n```", lambda code: "<pre>" + "".join(
        f"<span>{number}</span><span>{line}</span>\n" for number, line in enumerate(code[1].split("\n"))) + "</pre>",
        text, flags=re.S)
    text = re.sub(r"\$.*?\$", "<math><mi>α</mi></math>", text)
    text = text.replace("'", "&rsquo;").replace('"', "“").replace("--", "–").replace("(c)", "©")
    text = re.sub(r"^## .*Part.*", '<h2 id="part">Part</h2>', text, flags=re.M)
    text = re.sub(r"!\[\]\((.*?)\)", r'<img src="\1">', text)
    text = re.sub(r"\[(.*?)\]\((.*?)\)", r'<a href="\2">\1</a>', text)
    return "".join(f"<p>{block}</p>" for block in text.split("\n\n"))


class BuiltSite(Case):
    def setUp(self):
        super().setUp()
        self.built = self.folder / "built"
        self.write("uploads/2020/05/a.png", PNG)
        self.prepare(ITEMS)

    def prepare(self, items, *arguments):
        self.arguments = ["-m", "plain", *arguments]
        shutil.rmtree(self.site, ignore_errors=True)
        self.migrate(items, "--uploads", "uploads", *self.arguments)
        shutil.rmtree(self.built, ignore_errors=True)
        self.write("built/site.css", "body { background: url('dot.png') } /* url(gone.png) */")
        self.write("built/dot.png", PNG)
        self.write("built/site.js", "let x = '<a href=\"/nowhere/\">'")
        self.write("built/index.html", PAGE.format(home=HOME, route="/", body='<a href="first/">First</a>'))
        for path in self.site.rglob("a.png"):
            self.write("built/wp-content/uploads/2020/05/a.png", path.read_bytes())
        for entry in self.report["posts"]:
            body = render(split((self.site / entry["file"]).read_text())[1])
            self.write(f"built{entry['route']}/index.html", PAGE.format(home=HOME, route=entry["route"], body=body))

    def edit(self, path, old, new):
        text = path.read_text()
        self.assertIn(old, text)
        path.write_text(text.replace(old, new))

    def add_to_page(self, markup, page="first/index.html"):
        self.edit(self.built / page, "</main>", f"{markup}</main>")

    def verify(self, *arguments, built="built", status=None):
        """Returns the findings as pairs of code and subject."""
        reports = [word for kind in ("json", "html", "md") for word in ("--report", f"verify.{kind}")]
        self.run_program("verify", "export.xml", "--built", built, *self.arguments, *reports, *arguments,
                         status=1 if status is None else status)
        self.found = json.loads((self.folder / "verify.json").read_text())
        told = self.output + self.errors + "".join(path.read_text() for path in self.folder.glob("verify.*"))
        for secret in SECRETS:
            self.assertNotIn(secret[:12], told)
        return [(finding["code"], finding["subject"]) for finding in self.found["findings"]]

    def assert_passes(self, *arguments, **options):
        self.assertEqual(self.verify(*arguments, status=0, **options), [])


class Folders(BuiltSite):
    def test_an_undamaged_site_passes_and_nothing_is_written(self):
        before = snapshot(self.site), snapshot(self.built)
        self.assert_passes()
        self.assertEqual((snapshot(self.site), snapshot(self.built)), before)
        checked = self.found["checked"]
        self.assertEqual((checked["posts"], checked["pages"], checked["withheld_texts"]), (2, 3, 5))
        self.assertEqual(checked["addresses"], checked["direct"] + checked["redirected"])
        self.assertIn("no host serves the redirects yet", self.output)
        self.assert_passes("-q")
        self.assertEqual(self.output + self.errors, "")

    def test_the_example_of_a_hosts_file_is_in_the_published_folder(self):
        for name, file in (("Nuxt", "public/_redirects"), ("Hugo", "static/_redirects"), ("Jekyll", "_redirects")):
            self.assert_passes("--set", f"generator.name={name}")
            self.assertIn(f"{{netlify: {file}}}", self.output)

    def test_wrong_usage_names_its_cause(self):
        for arguments, cause in ((["--built", "absent"], "is no folder"),
                                 (["--built", "built", "-o", "absent"], "nothing has been converted"),
                                 (["--built", "http://me:word@127.0.0.1/"], "no user or password")):
            self.run_program("verify", "export.xml", *self.arguments, *arguments, status=2)
            self.assertIn(cause, self.errors)

    def test_a_page_may_be_a_file_of_its_own_or_behind_a_stub(self):
        (self.built / "second/index.html").rename(self.built / "second.html")
        self.assert_passes()
        (self.built / "second.html").rename(self.built / "moved.html")
        self.write("built/second/index.html", f'<meta http-equiv="refresh" content="0; url={HOME}/moved.html">')
        self.assert_passes()
        self.write("built/moved.html", "<meta http-equiv=refresh content=\"0;URL='/second/'\">")
        self.assertIn(("missing-page", "/second/"), self.verify())
        self.assertIn("loop", self.errors)

    def test_a_missing_page_is_named_by_title_and_file(self):
        shutil.rmtree(self.built / "second")
        self.assertEqual(self.verify(), [("missing-page", "/second/"), ("broken-link", "/second/#part")])
        self.assertIn(f'"Second" ({self.report["posts"][1]["file"]})', self.errors)

    def test_only_the_redirects_on_disk_count(self):
        rules = self.site / "data/wordpress/redirects.json"
        rules.write_text(json.dumps([rule for rule in json.loads(rules.read_text())
                                     if rule["from"] not in ("/former/", "/?p=1")]))
        self.assertEqual(self.verify(), [("dead-address", "/?p=1"), ("dead-address", "/former/")])
        self.write("built/former/index.html", '<meta http-equiv="refresh" content="0; url=/first/">')
        self.assertEqual(self.verify(), [("dead-address", "/?p=1")])

    def test_a_link_may_lead_through_a_redirect(self):
        self.add_to_page('<a href="/former/?from=feed#main">x</a>')
        self.assert_passes()

    def test_a_link_whose_query_is_lost_on_the_home_page(self):
        fine = ["/?p=1", "/?p=1&utm_source=feed", "/?utm_source=feed", "/?theme=dark", "/?feed=rss2", "/first/?p=2"]
        self.add_to_page("".join(f'<a href="{link}">x</a>' for link in fine))
        self.assert_passes()
        lost = ["/?p=99999", "/?p=3", "/index.html?page_id=77#main", f"{HOME}/?cat=77", "/?a=b&name=gone"]
        self.add_to_page("".join(f'<a href="{link}">x</a>' for link in lost))
        self.assertCountEqual(self.verify(), [("broken-link", link) for link in lost])
        rules = self.site / "data/wordpress/redirects.json"
        rules.write_text(json.dumps([*json.loads(rules.read_text()), {"from": "/?p=99999", "to": "/"}]))
        self.assertCountEqual(self.verify(), [("broken-link", link) for link in lost[1:]])

    def test_a_lost_query_that_the_conversion_reported_can_be_allowed(self):
        self.prepare([*ITEMS, post(6, f'<a href="/?p=99999">Gone</a> <a href="{HOME}/?s=oars">Search</a>')])
        self.assertEqual([code for code, _ in self.verify()], ["broken-link"] * 2)
        self.verify("--set", "allow=[dead-link:6]", status=0)

    def test_each_hosts_file_is_read_back(self):
        items = [*ITEMS, post(6, slug="sixth", meta={"_wp_old_slug": "caf%c3%a9-1.0"})]
        for host in ("nginx", "nginx_map", "apache", "apache_map", "netlify", "vercel"):
            with self.subTest(host):
                self.prepare(items, "--set", f"redirects.{host}=rules-{host}")
                self.assert_passes()
                self.assertNotIn("no host serves", self.output)
                self.edit(self.site / f"rules-{host}", "former", "other")
                self.assertEqual({code for code, _ in self.verify()}, {"missing-rule"})
                self.assertIn("/former/ has no rule", self.errors)
                (self.site / f"rules-{host}").unlink()
                self.assertEqual(self.verify(), [("missing-rule", f"rules-{host}")])

    def test_rules_that_a_host_cannot_take_were_reported(self):
        self.prepare(ITEMS, "--set", "redirects.cloudflare=_redirects")
        self.assertIn(("missing-rule", "/?p=1"), self.verify())
        self.assertTrue(all(finding["reported"] for finding in self.found["findings"]))
        self.assertIn("the built folder has no _redirects", self.output)
        self.verify("--set", "allow=[redirect-skipped]", status=0)

    def test_every_kind_of_reference_must_resolve(self):
        self.add_to_page('<a href="../gone/">x</a><a href="/second/#gone">x</a><a href="#lost">x</a>'
                         '<img src="/dot.png" srcset="/dot.png 1x,/big,one.png 2x"><video poster=/poster.png></video>'
                         '<link rel=stylesheet href=/gone.css><script src=/gone.js></script>'
                         f'<p style="background: url(/back.png)"><a href="{HOME}/paper.pdf">x</a><a href=#top>x</a>')
        (self.built / "wp-content/uploads/2020/05/a.png").rename(self.built / "a.png")
        self.write("built/more.css", '@import "absent.css";')
        found = [finding for finding in self.verify() if finding[0] != "dead-address"]
        self.assertCountEqual(found, [
            *(("missing-file", url) for url in ("/big,one.png", "/poster.png", "/gone.css", "/gone.js", "/back.png",
                                                "absent.css", "/wp-content/uploads/2020/05/a.png")),
            ("broken-link", "../gone/"), ("broken-link", f"{HOME}/paper.pdf"),
            ("broken-anchor", "/second/#gone"), ("broken-anchor", "#lost")])
        self.assertFalse(any(finding["reported"] for finding in self.found["findings"]))

    def test_a_themes_fault_is_told_once(self):
        for page in self.built.rglob("index.html"):
            self.edit(page, "id=main", "id=content")
            self.edit(page, "/site.js", "js/site.js")
        self.assertEqual(self.verify(), [("missing-file", "js/site.js"), ("broken-anchor", "#main")])
        self.assertEqual([finding["pages"] for finding in self.found["findings"]], [3, 3])

    def test_the_old_host_and_other_sites(self):
        self.add_to_page('<img src="https://pictures.example/cat.png">')
        self.assert_passes()
        self.assertEqual([(link["url"], link["title"]) for link in self.found["hot_links"]],
                         [("https://pictures.example/cat.png", "First")])
        urls = [f"{HOME}/wp-includes/a.js", "https://i0.wp.com/blog.example.com/dot.png"]
        self.add_to_page(f'<script src="{urls[0]}"></script><img src="{urls[1]}">')
        self.assertEqual(self.verify(), [("old-host", url) for url in urls])

    def test_a_file_at_the_sites_own_address_is_missing(self):
        urls = [f"{HOME}/card.png", f"{UPLOADS}/2020/05/card.png"]
        self.add_to_page("".join(f'<meta property="og:image" content="{url}">' for url in urls))
        self.assertEqual(self.verify(), [("missing-file", url) for url in urls])

    def test_a_missing_file_is_told_once_however_it_is_spelt(self):
        self.add_to_page(f'<img src="/card.png"><meta property="og:image" content="{HOME}/card.png">')
        self.assertEqual(self.verify(), [("missing-file", "/card.png")])
        self.assertEqual(self.found["findings"][0]["pages"], 1)
        self.add_to_page('<img src="../card.png">', "second/index.html")
        self.assertEqual([code for code, _ in self.verify()], ["missing-file"])
        self.assertEqual(self.found["findings"][0]["pages"], 2)

    def test_a_missing_featured_image_is_told_once_with_its_old_addresses(self):
        self.prepare([*ITEMS, post(6, meta={"_thumbnail_id": "12"}), attachment(12, "2020/05/lost.png", parent=6)])
        path = "/wp-content/uploads/2020/05/lost.png"
        self.add_to_page(f'<meta property="og:image" content="{HOME}{path}"><img src="{path}">', "post-6/index.html")
        self.assertEqual(self.verify(), [("missing-file", path)])
        self.assertEqual((self.found["findings"][0]["id"], self.found["findings"][0]["pages"]), (6, 1))

    def test_an_anchor_that_the_conversion_reported_is_marked(self):
        self.prepare([*ITEMS, post(6, f'<a href="#lost">Here</a> <a href="{HOME}/second/#gone">There</a>')])
        self.assertEqual(self.verify(), [("broken-anchor", "#lost"), ("broken-anchor", "/second/#gone")])
        self.assertTrue(all(finding["reported"] for finding in self.found["findings"]))
        self.verify("--set", "allow=[dead-anchor]", status=0)
        self.edit(self.built / "second/index.html", 'id="part"', "")
        self.verify()
        self.assertEqual([finding["subject"] for finding in self.found["findings"] if not finding["reported"]],
                         ["/second/#part"])

    def test_a_site_that_has_moved_loads_nothing_from_its_old_domain(self):
        for page in self.built.rglob("index.html"):
            self.edit(page, HOME, "https://new.example")
        self.assert_passes()
        self.add_to_page(f'<img src="{HOME}/dot.png"><a href="https://new.example/gone/">x</a>')
        self.assertEqual(self.verify(), [("old-host", f"{HOME}/dot.png"), ("broken-link", "https://new.example/gone/")])

    def test_what_the_conversion_reported_is_marked_and_can_be_allowed(self):
        long = f"{HOME}/{'%e4%b8%ad' * 30}/"
        body = f'<a href="{HOME}/gone/">Gone</a> <a href="{long}">Long</a> <img src="{UPLOADS}/2020/05/lost.png">'
        self.prepare([*ITEMS, post(6, body), attachment(12, "2020/05/lost.png", parent=6)])
        self.assertEqual([code for code, _ in self.verify()], ["missing-file", "broken-link", "broken-link"])
        self.assertTrue(all(finding["reported"] for finding in self.found["findings"]))
        self.assertIn("the conversion reported it", self.errors)
        self.verify("--set", "allow=[dead-link:1,missing-media]")
        self.verify("--set", "allow=[dead-link:6,missing-media]", status=0)
        self.add_to_page('<a href="/new-fault/">x</a><a href="#new-fault">x</a>')
        self.verify("--set", "allow=[dead-link,missing-media]")
        self.assertEqual([finding["subject"] for finding in self.found["findings"] if not finding["allowed"]],
                         ["/new-fault/", "#new-fault"])

    def test_text_that_the_generator_ate(self):
        for route, eaten in (("first", "braces"), ("first", "second = 2"), ("first", "holds"), ("second", "公园")):
            with self.subTest(eaten):
                page = self.built / route / "index.html"
                whole = page.read_text()
                self.edit(page, eaten, "")
                self.add_to_page(f"<script>{whole.partition('<main')[2]}</script>", page)
                self.assertEqual(self.verify(), [("missing-text", f"/{route}/")])
                page.write_text(whole)

    def test_a_page_is_judged_against_the_file_in_the_tree(self):
        self.edit(self.path_of(1), SHARED, "Words of my own. {% include note.html %}")
        self.assertEqual(self.verify(), [("missing-text", "/first/")])
        self.assertIn("Words of my own.", self.errors)
        self.edit(self.built / "first/index.html", SHARED, "Words of my own. A note.")
        self.assert_passes()

    def test_a_generators_own_syntax_need_not_show(self):
        self.edit(self.path_of(1), SHARED, '{:start="4"}\n4. Fourth\n5. Fifth\n\n- [x] Done :tada:\n\nA note.[^n]\n\n'
                  "[^n]: Its text.\n\n```mermaid\ngraph TD\n```")
        self.edit(self.built / "first/index.html", SHARED,
                  "<ol start=4><li>Fourth<li>Fifth</ol>Done 🎉<p>A note.<sup>a</sup><aside>Its text.</aside>")
        self.assert_passes()

    def test_withheld_text_is_found_in_every_form(self):
        forms = {
            "page.html": lambda text: f"<p>{text[:9]}<em>{text[9:15]}</em>{text[15:]}",
            "meta.html": lambda text: f'<meta name=description content="{text}">',
            "data.html": lambda text: f"<script>x = {json.dumps(f'{text[:9]}<b>{text[9:15]}</b>{text[15:]}')}</script>",
            "comment.html": lambda text: f"<!-- {text} -->",
            "feed.xml": lambda text: html.escape(f"<p>{text[:9]}<b>{text[9:15]}</b>{text[15:]}</p>"),
            "cdata.xml": lambda text: f"<rss><![CDATA[<p>{text[:9]}<b>{text[9:15]}</b>{text[15:]}</p>]]></rss>",
            "index.json": lambda text: json.dumps([text.replace(" ", "\n")]),
            "search.bin": lambda text: gzip.compress(text.encode()),
            "dump.txt": lambda text: base64.b64encode(gzip.compress(text.encode())),
        }
        for name, form in forms.items():
            with self.subTest(name):
                path = self.write(f"built/{name}", form(" ".join(SECRETS)))
                self.assertEqual(self.verify(), [("withheld-text", subject) for subject in (
                    HIDDEN_IN_SECOND, "text of comment 8 (not approved)", "text of post 3 (draft)",
                    "text of post 4 (private)", "text of post 5 (protected)")])
                self.assertEqual(self.found["findings"][0]["page"], f"/{name}")
                path.unlink()

    def test_a_hidden_passage_that_an_edited_file_kept_is_not_public(self):
        self.edit(self.path_of(2), "Before the gate.", f"Before the gate.\n\n{MEMBERS}")
        self.assertEqual(self.verify(), [("missing-text", "/second/")])
        self.add_to_page(f'<p>{MEMBERS} <a href="/{MEMBERS}">x</a>', "second/index.html")
        self.assertEqual(self.verify(), [("withheld-text", HIDDEN_IN_SECOND)])

    def test_a_reusable_block_inside_a_hidden_passage(self):
        self.prepare([post(1, '<!-- wp:block {"ref":3} /-->[members]<!-- wp:block {"ref":2} /-->[/members]',
                           slug="first"), post(2, MEMBERS, type="wp_block"), post(3, SHARED, type="wp_block")])
        self.assertIn(SHARED, self.body(1))
        self.assert_passes()
        self.add_to_page(MEMBERS)
        self.assertEqual(self.verify(), [("withheld-text", HIDDEN_IN_FIRST)])

    def test_a_private_comment(self):
        self.prepare([post(1, slug="first", comments=[{"id": 7, "content": MEMBERS, "meta": {"is_private": 1}}])])
        self.assert_passes()
        self.add_to_page(MEMBERS)
        self.assertEqual(self.verify(), [("withheld-text", "text of comment 7 (private)")])

    def test_public_text_that_runs_on_like_a_draft_is_no_leak(self):
        self.add_to_page(f"<p>{SHARED}</p><a href=/>And so on</a>")
        self.assert_passes()

    def test_the_file_of_a_withheld_post(self):
        self.write("built/wp-content/uploads/2020/05/scan.png", PNG)
        self.assertEqual(self.verify(), [("withheld-file", "the file of attachment 11")])

    def test_nothing_outside_the_folder_is_read(self):
        self.write("outside/secret.html", DRAFT)
        (self.built / "linked").symlink_to(self.folder / "outside")
        (self.built / "linked.html").symlink_to(self.folder / "outside/secret.html")
        urls = ["../../outside/secret.html", "/%2e%2e/outside/secret.html", "/linked.html", "/linked/secret.html"]
        self.add_to_page("".join(f'<a href="{url}">x</a>' for url in urls))
        self.assertEqual(self.verify(), [("broken-link", url) for url in urls])

    def test_huge_and_binary_files(self):
        self.write("built/noise.html", bytes(range(256)) * 100 + b"<a href='")
        for name, start in (("film.mp4", b"\0"), ("huge.html", b"<p>")):
            with open(self.built / name, "wb") as file:
                file.write(start)
                file.truncate(65 << 20)
        self.assertEqual(self.verify(), [("unchecked", "/huge.html")])

    def test_reports_are_inert(self):
        self.prepare([post(1, title="`[x](y)` &lt;script&gt;alert(1)&lt;/script&gt;", slug="first")])
        self.add_to_page('<a href="/&lt;img src=x&gt;`\x1b[31m">x</a>')
        self.verify()
        page = (self.folder / "verify.html").read_text()
        self.assertIn("&lt;img src=x&gt;", page)
        self.assertNotRegex(page, "<script|<img|<a ")
        self.assertNotIn("\x1b", self.errors)
        line = next(line for line in (self.folder / "verify.md").read_text().splitlines() if "<img" in line)
        self.assertRegex(line, "^- `[^`]*`$")


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1

    def do_GET(self):
        self.server.asked.append(self.path)
        path = self.server.root / unquote(urlsplit(self.path).path).strip("/")
        path = path / "index.html" if path.is_dir() else path
        path = path if path.is_file() else self.server.fallback
        target = self.server.redirects.get(self.path)
        body = path.read_bytes() if path and not target else b""
        self.send_response(301 if target else 200 if path else 404)
        if target:
            self.send_header("Location", target)
        elif path:
            self.send_header("Content-Type", {".html": "text/html", ".css": "text/css"}.get(path.suffix, "x/y"))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


class Servers(BuiltSite):
    def serve(self):
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.root, server.fallback, server.asked = self.built, None, []
        server.handle_error = lambda *arguments: None  # The program hangs up on a picture once it has the headers.
        rules = json.loads((self.site / "data/wordpress/redirects.json").read_text())
        server.redirects = {rule["from"]: rule["to"] for rule in rules}
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return server

    def test_the_servers_own_answers_count(self):
        server = self.serve()
        self.assert_passes(built=server.address)
        self.assertIn("/site.css?v=1", server.asked)
        self.assertEqual(len(server.asked), len(set(server.asked)))
        del server.redirects["/?p=1"]
        server.redirects.update({"/former/": "/round/", "/round/": "/former/"})
        (self.built / "dot.png").unlink()
        self.write("built/index.json", json.dumps(PRIVATE))
        self.assertEqual(self.verify(built=server.address), [
            ("withheld-text", "text of post 4 (private)"), ("dead-address", "/?p=1"), ("dead-address", "/former/"),
            ("missing-file", "dot.png")])
        self.assertIn("/former/ redirects in a loop", self.errors)

    def test_a_link_whose_query_the_server_ignores(self):
        self.add_to_page('<a href="/?p=1">x</a><a href="/?theme=dark">x</a><a href="/?p=99999">x</a>')
        self.assertEqual(self.verify(built=self.serve().address), [("broken-link", "/?p=99999")])

    def test_no_other_server_is_asked(self):
        server, other = self.serve(), self.serve()
        server.redirects["/former/"] = f"{other.address}/first/"
        self.add_to_page(f'<img src="{other.address}/dot.png"><a href="//127.0.0.1:{other.server_port}/">x</a>')
        self.assertEqual(self.verify(built=server.address), [("dead-address", "/former/")])
        server.redirects["/"] = f"{other.address}/"
        self.run_program("verify", "export.xml", "--built", server.address, *self.arguments, status=3)
        self.assertIn("give it to --built", self.errors)
        self.assertEqual(other.asked, [])

    def test_a_server_that_has_one_page_for_everything(self):
        server = self.serve()
        server.fallback = self.built / "index.html"
        del server.redirects["/former/"]
        (self.built / "dot.png").unlink()
        self.assertEqual(self.verify(built=server.address),
                         [("catch-all", server.address), ("dead-address", "/former/"), ("missing-file", "dot.png")])
