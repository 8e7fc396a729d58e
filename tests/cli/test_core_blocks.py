"""WordPress's own blocks whose content is not in their stored HTML: bindings, lists of posts and players."""

import json
import re

from support import UPLOADS, Case, attachment, export, fields, post


def block(name, attributes=None, inside=None):
    opener = f"<!-- wp:{name} {json.dumps(attributes or {})}"
    return f"{opener} /-->" if inside is None else f"{opener} -->{inside}<!-- /wp:{name} -->"


def bound(source="core/post-meta", **keys):
    return {"metadata": {"bindings": {name: {"source": source, "args": {"key": key}} for name, key in keys.items()}}}


def overridable(name):
    return {"metadata": {"name": name, "bindings": {"__default": {"source": "core/pattern-overrides"}}}}


def loop(**query):
    template = block("post-template", inside=block("post-title") + "<p>Read on</p>")
    return block("query", {"query": query}, template + block("query-no-results", inside="<p>Nothing here.</p>"))


class PlainCase(Case):
    def body(self, id):
        return super().body(id).replace("<!--more-->\n\n", "")


class Bindings(PlainCase):
    def test_a_protected_field_is_never_shown(self):
        body = "".join(block("paragraph", bound(source, content=key), "<p>Stored.</p>") for source, key in
                       [("core/post-meta", "_pin"), ("acf/field", "_pin"), ("acf/field", "field_1")])
        self.migrate([post(1, body, meta={"_pin": "SECRET", "__pin": "field_1"})])
        self.assertEqual(self.body(1).split(), ["Stored."] * 3)
        self.assert_nowhere("SECRET")

    def test_an_empty_field_leaves_no_placeholder(self):
        self.migrate([post(1, block("heading", bound(content="dish"), "<h2>Placeholder</h2>") + "<p>Tea.</p>")])
        self.assertEqual(self.body(1).strip(), "Tea.")

    def test_acf_pictures_and_links(self):
        body = block("image", bound("acf/field", url="photo", alt="photo"), "<figure><img/></figure>")
        body += block("button", bound("acf/field", url="go", text="go"), "<div><a>Stand-in</a></div>")
        link = 'a:2:{s:5:"title";s:4:"Book";s:3:"url";s:20:"https://example.org/";}'
        self.migrate([post(1, body, meta={"photo": 5, "go": link}), attachment(5, "2020/05/eel.jpg", alt="An eel")])
        self.assertRegex(self.body(1), r"!\[An eel\]\(\S+eel.jpg\)\n\n\[Book\]\(https://example.org/\)")
        self.assertEqual(self.codes(1), [])

    def test_an_address_cannot_leave_its_attribute(self):
        button = block("button", bound(url="go"), "<div><a>Go</a></div>")
        self.migrate([post(1, button, meta={"go": 'https://example.org/"><h1>Big'})])
        self.assertNotIn("# Big", self.body(1))
        self.assertIn("[Go](", self.body(1))

    def test_a_plugins_source_is_reported(self):
        self.migrate([post(1, block("paragraph", bound("acme/weather", content="now"), "<p>Stored.</p>"))])
        self.assertEqual((self.body(1).strip(), self.codes(1)), ("Stored.", ["missing-reference"]))

    def test_overrides_apply_one_by_one(self):
        pattern = block("image", overridable("pic"), '<figure><img src="https://example.org/a.jpg" alt="Usual"/>'
                                                     "<figcaption>Kept</figcaption></figure>")
        pattern += block("paragraph", overridable("note"), "<p>Write here</p>")
        item = block("list-item", overridable("first"), "<li>Usual<ul><li>Nested</li></ul></li>")
        pattern += f"<ul>{item}</ul>"
        changes = {"pic": {"url": "https://example.org/b.jpg"}, "note": {"content": ""}, "first": {"content": "Mine"}}
        self.migrate([post(1, block("block", {"ref": 2, "content": changes})), post(2, pattern, type="wp_block")])
        self.assertRegex(self.body(1),
                         r"^\s*!\[Usual\]\(https://example.org/b.jpg\)\s+\W*Kept\W*\s+- Mine\n  - Nested\s*$")

    def test_an_override_that_the_pattern_no_longer_allows_is_not_shown(self):
        pattern = block("paragraph", {"metadata": {"name": "note"}}, "<p>Fixed.</p>")
        self.migrate([post(1, block("block", {"ref": 2, "content": {"note": {"content": "Stale"}}})),
                      post(2, pattern, type="wp_block")])
        self.assertEqual(self.body(1).strip(), "Fixed.")

    def test_a_rule_sees_bound_attributes(self):
        mapping = self.write("rules.yaml", 'extends: plain\nblocks: {acme/price: {html: "<p>Only {attr.amount}</p>"}}')
        price = block("acme/price", {"amount": "0", **bound(amount="cost")})
        self.migrate([post(1, price, meta={"cost": "12"})], "-m", mapping)
        self.assertEqual(self.body(1).strip(), "Only 12")


class Lists(PlainCase):
    CHANNEL = ("<wp:category>" + fields({"wp:term_id": 7, "wp:category_nicename": "fish"}) + "</wp:category>"
               "<wp:category>" + fields({"wp:term_id": 8, "wp:category_nicename": "meat"}) + "</wp:category>"
               "<wp:author>" + fields({"wp:author_id": 3, "wp:author_login": "cook"}) + "</wp:author>")
    POSTS = [
        post(11, "Smoked.", title="Eel", date="2020-01-01 00:00:00", terms=[("category", "Fish")]),
        post(12, title="bread", date="2020-01-02 00:00:00").replace(
            "</item>", "<wp:is_sticky>1</wp:is_sticky></item>"),
        post(13, title="Cod", date="2020-01-03 00:00:00", terms=[("category", "Fish")], author="cook"),
        post(14, title="Apple", date="2020-01-04 00:00:00"),
        post(15, title="SECRET draft", status="draft"),
        post(16, title="SECRET locked", password="x"),
        post(17, title="SECRET later", status="future"),
    ]

    def titles(self, id):
        return " ".join(re.findall(r"- \[(.*?)\]\(", self.body(id)))

    def test_each_setting_of_a_loop(self):
        cases = [
            ({}, "bread Apple Cod Eel"),
            ({"perPage": 1}, "bread Apple"),
            ({"perPage": 2, "offset": 1, "sticky": "ignore"}, "Cod bread"),
            ({"sticky": "only"}, "bread"),
            ({"sticky": "exclude", "order": "asc"}, "Eel Cod Apple"),
            ({"sticky": "ignore", "orderBy": "title", "order": "asc"}, "Apple bread Cod Eel"),
            ({"taxQuery": {"category": [7, 8]}}, "Cod Eel"),
            ({"taxQuery": {"include": {"category": [7]}}, "exclude": [13], "perPage": 1}, "Eel"),
            ({"taxQuery": {"exclude": {"category": [7]}}}, "bread Apple"),
            ({"author": "3", "sticky": "ignore"}, "Cod"),
            ({"search": "smoked"}, "Eel"),
            ({"search": "text -cod"}, "Apple bread"),
        ]
        pages = [post(100 + n, loop(**query), type="page") for n, (query, _) in enumerate(cases)]
        self.migrate(export(*self.POSTS, *pages, channel=self.CHANNEL))
        for n, (query, titles) in enumerate(cases):
            with self.subTest(query):
                self.assertEqual(self.titles(100 + n), titles)
                self.assertNotRegex(self.body(100 + n), "Nothing here|Read on")
                self.assertEqual(self.codes(100 + n), ["post-list"])

    def test_a_withheld_post_is_not_listed_even_if_it_is_converted(self):
        self.migrate([*self.POSTS, post(1, block("latest-posts"), type="page")], "--status", "publish,draft,future")
        self.assertEqual(self.titles(1), "Apple Cod bread Eel")

    def test_no_results_shows_only_if_the_export_says_so(self):
        queries = [{"taxQuery": {"category": [8]}}, {"taxQuery": {"category": [99]}}, {"postType": "dish"},
                   {"inherit": True}]
        pages = [post(n, loop(**query), type="page") for n, query in enumerate(queries, 1)]
        self.migrate(export(*self.POSTS, *pages, channel=self.CHANNEL))
        self.assertEqual((self.body(1).strip(), self.codes(1)), ("Nothing here.", ["post-list"]))
        for id in (2, 3, 4):
            self.assertEqual((self.body(id).strip(), self.codes(id)), ("", ["dropped-block"]))

    def test_a_rule_lists_posts(self):
        mapping = self.write("rules.yaml", 'extends: plain\nshortcodes:\n  grid:\n'
                             '    posts: {count: "{attr.n}", categories: "{attr.in}", order: asc}')
        page = post(1, '[grid n=1 in="fish,8"]', type="page")
        self.migrate(export(*self.POSTS, page, channel=self.CHANNEL), "-m", mapping)
        self.assertEqual((self.titles(1), self.codes(1)), ("Eel", ["post-list"]))

    def test_a_page_list_is_a_tree(self):
        self.migrate([post(1, block("page-list"), type="page", title="Home", order=2),
                      post(2, block("page-list", {"parentPageID": 2}), type="page", title="About", order=1),
                      post(3, type="page", title="Team", parent=2),
                      post(4, type="page", title="SECRET", parent=2, status="private")])
        self.assertEqual(re.sub(r"\(.*", "", self.body(1)).strip(), "- [About]\n  - [Team]\n- [Home]")
        self.assertEqual(self.titles(2), "Team")

    def test_pages_that_are_each_others_parents(self):
        self.migrate([post(1, block("page-list", {"parentPageID": 1}), type="page", title="One", parent=2),
                      post(2, type="page", title="Two", parent=1)])
        self.assertEqual(self.titles(1), "Two One")


class OtherBlocks(PlainCase):
    def test_a_playlist(self):
        track = block("playlist-track", {"id": 5, "src": f"{UPLOADS}/tide.mp3", "title": "The tide", "artist": "Mira"})
        playlist = block("playlist", inside=f"<figure><ol>{track}</ol></figure>")
        self.migrate([post(1, playlist), attachment(5, "tide.mp3")])
        self.assertRegex(self.body(1), r"^\s*The tide – Mira\n\n<audio .*tide.mp3")

    def test_an_accordions_heading_has_no_plus_sign(self):
        heading = ('<h3><button><span class="wp-block-accordion-heading__toggle-title">Is it hot?</span>'
                   '<span class="wp-block-accordion-heading__toggle-icon" aria-hidden="true">+</span></button></h3>')
        self.migrate([post(1, block("accordion-heading", inside=heading))])
        self.assertEqual((self.body(1).strip(), self.codes(1)), ("### Is it hot?", []))

    def test_the_order_of_a_dynamic_gallery(self):
        for arguments, order in [({}, ["new", "old"]), ({"order": "asc"}, ["old", "new"])]:
            gallery = block("gallery", {"dynamicContent": {"source": "core/attached-media", "args": arguments}})
            self.migrate([post(1, gallery),
                          attachment(5, "new.jpg", parent=1, date="2020-02-02 00:00:00"),
                          attachment(6, "old.jpg", parent=1, date="2020-01-01 00:00:00")])
            self.assertEqual(re.findall(r"(\w+)\.jpg", self.body(1)), order)

    def test_a_social_link_has_plain_ampersands(self):
        self.migrate([post(1, block("social-link", {"url": "https://example.org/?a=1&amp;b=2", "service": "chain"}))])
        self.assertIn("?a=1&b=2", self.body(1))
