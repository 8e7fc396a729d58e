"""How warnings rank, what --strict counts, and that no report shows or offers to publish what was hidden."""

import re

from support import HOME, Case, post

PROSE = "Read [the guide](https://docs.example.com/guide) first."


def block(name, inside=None, attributes=""):
    opening = f"<!-- wp:{name} {attributes} ".replace("  ", " ")
    return opening + "/-->" if inside is None else f"{opening}-->{inside}<!-- /wp:{name} -->"


def paragraph(text, attributes=""):
    return block("paragraph", f"<p>{text}</p>", attributes)


class Ranking(Case):
    ITEMS = [post(1, "An aside ((in parentheses))."), post(2, f'<a href="{HOME}/gone/">a</a>'),
             post(3, "<form><input></form>a"),
             post(4, "[members]a[/members]"), post(5, "<p hidden>a</p>")]
    CODES = ["hidden-content", "members-only", "dropped-form", "dead-link", "typed-footnote"]

    def test_every_report_and_the_terminal_put_the_gravest_first(self):
        report = self.migrate(self.ITEMS, "--report", "report.md")
        for key in ("warnings", "warning_kinds"):
            self.assertEqual([(entry["code"], entry["severity"]) for entry in report[key]],
                             list(zip(self.CODES, ["privacy", "privacy", "loss", "action", "note"])))
        for text in (self.output, self.errors, (self.folder / "report.md").read_text()):
            self.assertEqual(list(dict.fromkeys(re.findall("|".join(self.CODES), text))), self.CODES)

    def test_a_doubt_leads_the_summary(self):
        self.migrate([*self.ITEMS, post(6, meta={"_acme_required_membership_level": 2})])
        self.assertIn("1 possibly-restricted", self.output.splitlines()[2])
        self.assertEqual(self.codes()[0], "possibly-restricted")

    def test_a_former_code_is_still_allowed(self):
        items = [post(1, paragraph("a", '{"metadata":{"blockVisibility":false}}'))]
        self.migrate(items, "--strict", status=1)
        self.assertEqual(self.codes(), ["hidden-from-visitors"])
        self.migrate(items, "--strict", "--set", "allow=[dropped-block]")

    def test_no_report_shows_what_is_left_out(self):
        text = f'<p hidden>zebra</p> ((a zebra aside)) $$zebra^2$$ [zebra a=1] <a href="{HOME}/zebra/">a</a>'
        inside = text + block("acme/zebra") + block("block", None, '{"ref":"zebra"}') + '<img src="/zebra.png">'
        bodies = [f"Open. [members]{inside}[/members]", paragraph("Open.") + block("jetpack/paywall") + inside,
                  paragraph("Open.") + block("group", inside, '{"metadata":{"blockVisibility":false}}')]
        items = [post(n, body, excerpt="[members]zebra[/members]") for n, body in enumerate(bodies, 1)]
        self.migrate(items, "--diff", "-v", "--report", "report.html", "--report", "report.md")
        self.assertIn("+Open.", self.output)
        self.assertEqual([warning for warning in self.report["warnings"] if "zebra" in str(warning)], [])
        self.assert_nowhere("zebra")

    def test_an_older_note_still_counts_under_strict(self):
        self.migrate(self.ITEMS[:1], "--strict", status=1)
        self.migrate(self.ITEMS[:1], "--strict", "--set", "allow=[typed-footnote]")

    def test_no_setting_offers_to_publish(self):
        kinds = {kind["code"]: kind
                 for kind in self.migrate([post(1, "[members]a[/members] [box]b[/box]")])["warning_kinds"]}
        self.assertNotIn("unwrap", str(kinds["members-only"]).lower() + kinds["unknown-shortcode"]["setting"])
        self.assertIn("logged out", kinds["unknown-shortcode"]["remedy"])


class StoredMarkup(Case):
    def found(self, bodies):
        self.migrate([post(n, body) for n, body in enumerate(bodies, 1)])
        names = {warning["id"]: re.search("Markdown|Textile", warning["message"])[0]
                 for warning in self.report["warnings"] if warning["code"] == "stored-markup"}
        return [names.get(n) for n in range(1, len(bodies) + 1)]

    def test_markdown(self):
        bodies = [PROSE, "![](/wp-content/uploads/a.png)", "## Start\r\n\r\nIt is **bold**.", "Run:\n\n```sh\nls\n```",
                  "Run `ls`.\n\n### Then",
                  "See [the guide][1].\n\n[1]: https://docs.example.com/",
                  f'{PROSE} <a href="https://example.org/">More</a>']
        self.assertEqual(self.found(bodies), ["Markdown"] * len(bodies))
        self.migrate([post(1, PROSE)], "--strict", "--prune=all", status=1)

    def test_headings_alone(self):
        link = '<a href="https://example.org/">More</a>'
        bodies = ["## First heading\n\n* one\n* two\n\n### Second heading\n\nMore text.",
                  "前書き。\n\n## 一つ目\n本文。\n\n## 二つ目\n本文。", "## To pack\n\n- oars\n- sails",
                  "".join(f"### Day {day}\n{link} {link}\n\n" for day in range(5))]
        self.assertEqual(self.found(bodies), ["Markdown"] * len(bodies))
        self.migrate([post(1, bodies[0])], "-m", "plain", "--set", "body.stored=auto", "--prune=all")
        self.assertEqual((self.body(1), self.codes(1)), (bodies[0].replace("*", "-"), []))

    def test_comments_are_no_headings(self):
        script = "## Fetch\nURL=a\n\n## Unpack\nDIR=b"
        bodies = ["## Fetch\nwget a\n\n## Unpack\n$ tar xf a\n\n## Run\n./a", f"#!/bin/sh\n\n{script}",
                  f"{script}\n# The default.\nX=1", f"##########\n\n{script}", f"<pre>\n\n{script}</pre>",
                  f"[bash]\n\n{script}[/bash]", "Text.\n\n## Update\n\nMore text."]
        self.assertEqual(self.found(bodies), [None] * len(bodies))

    def test_textile(self):
        bodies = ["h2. Start\n\nText.", 'Read "the guide":https://docs.example.com/ first.', "p=. Centred",
                  " !https://example.org/a.jpg(A shed)! ", "bq. Quoted."]
        self.assertEqual(self.found(bodies), ["Textile"] * len(bodies))

    def test_what_only_looks_like_them(self):
        bodies = ["To do:\n\n* one\n* two\n\n1. a\n2. b\n\n- c", "# a comment\nls\n\n# another\n\n## and more",
                  "As shown[1][2].\n\n[1]: https://example.org/\n[2](https://example.org/)",
                  f"<pre>{PROSE}</pre><code>{PROSE}</code><!-- {PROSE} -->", f"[acme_code]\n{PROSE}\n[/acme_code]",
                  paragraph(PROSE), "p. 12 of the book. Wow!/a! f***ing **big**",
                  "<p>a</p>" * 6 + PROSE, "calls[i](/x/)", 'He said: "see this": https://example.org/']
        self.assertEqual(self.found(bodies), [None] * len(bodies))

    def test_only_published_posts_that_jetpack_has_not_rendered(self):
        self.migrate([post(1, PROSE, meta={"_wpcom_is_markdown": 1}), post(2, PROSE, status="draft")], "--status",
                     "publish,draft")
        self.assertEqual(self.codes(), [])


class SiteEditor(Case):
    TEXT = paragraph("Four cooks and a cat.")

    def reported(self, *items):
        self.migrate(list(items), "-n")
        self.assert_nowhere("cooks")
        return [(warning["id"], re.search('"(.*)"', warning["message"])[1]) for warning in self.report["warnings"]
                if warning["code"] == "content-left-out"]

    def templates(self, *slugs, content=TEXT, type="wp_template", first=100):
        return [post(first + n, content, type=type, slug=slug) for n, slug in enumerate(slugs)]

    def test_on_the_post_that_it_belongs_to(self):
        posts = [post(1, type="page", slug="team"), post(2, type="page"), post(3, slug="news"),
                 post(4, meta={"_wp_page_template": "wide"}), post(5),
                 post(6, type="page", slug="plans", status="private")]
        self.assertEqual(self.reported(*posts,
                                       *self.templates("page-team", "page-2", "single-post-news", "wide", "page-plans",
                                                       "unused")),
                         [(1, "page-team"), (2, "page-2"), (3, "single-post-news"), (4, "wide")])

    def test_once_for_the_site_if_it_is_shared(self):
        items = [post(1), post(2, type="page", slug="team"), *self.templates("front-page", "single"),
                 *self.templates("footer", type="wp_template_part", first=200),
                 *self.templates("page-team", content=block("template-part", None, '{"slug":"footer"}'), first=300)]
        self.assertEqual(self.reported(*items), [(None, "front-page"), (None, "single"), (None, "footer")])

    def test_parts_patterns_and_pictures_count(self):
        others = [post(2, self.TEXT, type="wp_block"), post(3, self.TEXT, type="wp_template_part", slug="intro"),
                  post(4, block("template-part", None, '{"slug":"loop"}') * 2, type="wp_template_part", slug="loop")]
        for content in (block("block", None, '{"ref":2}'), block("template-part", None, '{"slug":"intro"}'),
                        block("image", '<img src="/a.png">'),
                        block("template-part", None, '{"slug":"loop"}')):
            self.assertEqual(self.reported(post(1), *others, *self.templates("home", content=content)),
                             [(None, "home")])

    def test_stock_labels_and_hidden_blocks_do_not(self):
        hidden = '"metadata":{"blockVisibility":false}'
        content = (paragraph("Posted on") + block("group", paragraph("Publié le") + block("post-date"))
                   + paragraph('Fièrement propulsé par <a href="https://wordpress.org">WordPress</a>')
                   + block("query", block("query-no-results", self.TEXT)) + paragraph("·")
                   + paragraph("Four cooks", f"{{{hidden}}}") + block("post-content")
                   + block("template-part", None, f'{{"slug":"intro",{hidden}}}')
                   + block("image", '<img src="/wp-content/themes/a/b.png">'))
        self.assertEqual(self.reported(post(1), post(3, self.TEXT, type="wp_template_part", slug="intro"),
                                       *self.templates("home", content=content)), [])
