"""What is not public leaves no trace: excluded authors, superseded versions, active drawings and hidden media."""

import base64
import json
from urllib.parse import quote

from support import HOME, UPLOADS, Case, attachment, export, fields, image, post, snapshot

ALL = ("--set", "media.library=all")


def author(login, name):
    return f"<wp:author>{fields({'wp:author_login': login, 'wp:author_display_name': name})}</wp:author>"


class Authors(Case):
    def converted(self, source, setting):
        return [entry["id"] for entry in self.migrate(source, "-n", "--set", setting)["posts"]]

    def test_a_login_selects_by_every_name(self):
        items = [post(1), post(2, author="The Editor"), post(3, author="editor@example.com"), post(4, author="guest")]
        self.assertEqual(self.converted(items, "select.exclude.authors=[editor]"), [4])
        self.assertEqual(self.converted(items, "select.authors=[editor]"), [1, 2, 3])

    def test_a_shared_display_name_is_excluded_with_either_login(self):
        source = export(post(1, author="Sam"), post(2, author="a"), post(3, author="b"), channel=author("a", "Sam")
                        + author("b", "Sam"))
        self.assertEqual(self.converted(source, "select.exclude.authors=[a]"), [3])
        self.assertEqual(self.converted(source, "select.exclude.authors=[b]"), [2])


class Versions(Case):
    OLD = post(1, "Earlier words.", slug="old", modified="2020-05-06 12:00:00",
               comments=[{"id": 1, "content": "Earlier remark."}])

    def new(self, **more):
        return post(1, "Later words.", slug="new", modified="2021-01-01 12:00:00", **more)

    def both(self, first, second):
        return self.migrate([first], self.write("second.xml", export(second)))

    def test_the_later_version_decides_in_either_order(self):
        for pair in ((self.OLD, self.new(status="private")), (self.new(status="private"), self.OLD)):
            self.assertEqual((self.both(*pair)["items"]["total"], self.report["posts"]), (2, []))
        self.both(self.OLD, self.new())
        self.assertEqual((self.body(1), self.codes()), ("Later words.", []))
        self.assert_nowhere("Earlier")

    def test_another_guid_is_another_post(self):
        self.assertEqual(len(self.both(self.OLD, self.new().replace("?p=1", "?p=9"))["posts"]), 2)

    def test_a_renamed_post_keeps_its_entry(self):
        self.migrate([self.OLD])
        self.both(self.OLD, self.new())
        self.assertEqual(self.actions(), {1: "moved"})

    def test_a_site_that_has_both_versions_loses_them(self):
        self.migrate([self.OLD, self.new()])
        self.assertEqual(self.report["files"]["created"], 2)
        self.both(self.OLD, self.new())
        self.assertEqual((self.report["files"]["unchanged"], self.report["files"]["removed"]), (1, 1))
        self.assert_nowhere("Earlier")
        self.both(self.OLD, self.new(status="private"))
        self.assert_nowhere("Later")


class Drawings(Case):
    def written(self, drawings):
        urls = ["data:image/svg+xml;base64,"
                + base64.b64encode(text if isinstance(text, bytes) else text.encode()).decode() for text in drawings]
        self.migrate([post(n, f'<img alt="x" src="{url}">') for n, url in enumerate(urls, 1)], "-q")
        self.assertEqual(self.errors, "")
        return [text for n, text in enumerate(drawings, 1) if "dropped-script" not in self.codes(n)]

    @staticmethod
    def svg(inside="", attributes=""):
        namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
        return f'<svg {namespaces}{attributes}>{inside}</svg>'

    def test_an_active_one_is_not_written(self):
        svg = self.svg
        drawings = [
            svg(attributes='\ronload="a()"'), svg("<script>a()</script>"), svg("<foreignObject/>"),
            svg('<s:script xmlns:s="http://www.w3.org/2000/svg"/>'), svg('<use x:href="java&#9;script:a()"/>'),
            svg('<h:iframe xmlns:h="http://www.w3.org/1999/xhtml"/>'), svg('<use href="data:image/svg+xml,a"/>'),
            svg('<set attributeName="href" to="a"/>'), svg('<set attributeName="onload"/>'),
            svg("<style>@im<!-- -->port 'a';</style>"), svg('<g style="fill:url(//example.com/a)"/>'),
            svg("<g>"), svg("<g>" * 300 + "</g>" * 300), '<?xml-stylesheet href="#a"?>' + svg(),
            '<!DOCTYPE svg [<!ATTLIST svg onload CDATA "a()">]>' + svg(),
            '<?xml version="1.0" encoding="Shift_JIS"?>' + svg(), svg(attributes=' onload="a()"').encode("utf-16")]
        self.assertEqual(self.written(drawings), [])
        self.assertEqual(list(self.site.rglob("*.svg")), [])
        self.assert_nowhere("base64,")

    def test_a_plain_one_is(self):
        drawings = [self.svg('<defs><linearGradient id="a"><stop stop-color="#fff"/></linearGradient></defs>'
                             '<path d="M0 0" fill="url(#a)"/>'),
                    self.svg('<desc>A description</desc><text font-size="3">Carry on &#169;</text><use x:href="#a"/>',
                             ' viewBox="0 0 1 1"'),
                    '<?xml version="1.0" encoding="UTF-8"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
                    + self.svg("<style>g{fill:red}</style>")]
        self.assertEqual(self.written(drawings), drawings)
        self.assertEqual(len(list(self.site.rglob("*.svg"))), 3)


class HiddenMedia(Case):
    def library(self, *paths, **more):
        for path in paths:
            self.write(f"up/{path}", path)
        return [attachment(100 + n, path, **more) for n, path in enumerate(paths)]

    def published(self, items, *arguments):
        self.migrate(items, "--uploads", "up", *arguments)
        return sorted(name.split("/uploads/")[1] for name in snapshot(self.site) if name.startswith("public/"))

    def test_every_spelling_holds_a_file_back(self):
        library = self.library("by-key.png", "by-list.png", "by-attribute.png", "by-php.png", "2021/05/a.png",
                               "measure.png", "2020/05/a.png", "photo_(1).jpg",
                               "bob's day.jpg", "café.png", "encoded.png", "big-scaled.jpg", "damaged.png",
                               "comment.png")
        builder = json.dumps([{"backdrop": 100, "slides": ["101"], "width": 105,
                               "url": f"{UPLOADS}/café.png"}]).replace("/", "\\/")
        content = "".join(map(image, ["2020/05/a-30x20.png", "photo_(1).jpg", "bob&#039;s day.jpg", "big-300x200.jpg"]))
        content += f'[hero picture="102" link="url:{quote(UPLOADS, safe="")}%2Fencoded.png"]'
        meta = {"_builder": builder, "_rows": 'a:1:{s:4:"logo";i:103;}', "_cut": '[{"a":"\\/uploads\\/damaged.png'}
        hidden = post(1, content, status="private", meta=meta,
                      comments=[{"id": 1, "content": f"See {UPLOADS}/comment.png."}])
        self.assertEqual(self.published([hidden, *library], *ALL), ["2021/05/a.png", "measure.png"])
        self.assert_nowhere("photo_", "by-key", "damaged")

    def test_what_hidden_content_draws_on(self):
        library = self.library("slide.png", "nested.png", "cell.png", "product.png")
        items = [post(1, "[slider id=2]", status="private"), post(2, image("slide.png") + "[part id=3]", type="slider"),
                 post(3, image("nested.png"), type="part"),
                 post(4, json.dumps([[image("cell.png")]]), type="tablepress_table"),
                 post(5, image("product.png"), type="product")]
        self.assertEqual(self.published(items + library, *ALL), ["product.png"])

    def test_a_file_leaves_with_its_passage_and_a_shared_one_stays(self):
        library = self.library("paid_(1).png", "shared.png")
        passage = image("paid_(1).png") + image("shared.png") + '<img src="data:image/png;base64,AAAA">'
        others = [post(2, image("shared.png")), *library]
        for arguments in ((), ALL):
            self.assertEqual(len(self.published([post(1, passage), *others], *arguments)), 3)
            gated = post(1, f"[members]{passage}[/members]")
            self.assertEqual(self.published([gated, *others], *arguments), ["shared.png"])
            self.assertNotIn("paid_", b"".join(snapshot(self.site).values()).decode())

    def test_restricted_posts_and_hidden_blocks_hold_their_files_back(self):
        library = self.library("lesson.png", "offer.png", "spare.png")
        hidden = '<!-- wp:image {"metadata":{"blockVisibility":false}} -->' + image("offer.png") + "<!-- /wp:image -->"
        self.assertEqual(len(self.published([post(1), post(2), *library], *ALL)), 3)
        items = [post(1, image("lesson.png"), meta={"_members_access_role": "subscriber"}), post(2, hidden)]
        self.assertEqual(self.published(items + library, *ALL), ["spare.png"])

    def test_a_file_that_was_already_stale_leaves_too(self):
        library = self.library("paid.png", "spare.png")
        self.assertEqual(self.published([post(1), *library], *ALL), ["paid.png", "spare.png"])
        self.assertEqual(self.published([post(1), post(2, image("paid.png"), status="private"), *library]),
                         ["spare.png"])

    def test_a_link_to_an_attachment_page_does_not_publish_the_file(self):
        links = f'<a href="{HOME}/?attachment_id=100">a</a> <a href="{HOME}/post-100/">b</a>'
        links += f'<img src="{HOME}/?attachment_id=100">'
        library = self.library("lesson.pdf", parent=2)
        self.assertEqual(self.published([post(1, links), post(2, status="private"), *library]), [])
        self.assertEqual((set(self.codes(1)), self.report["media"]["referenced"]), ({"dead-link"}, 0))
        self.assert_nowhere("lesson")
        self.assertEqual(self.published([post(1, links), post(2), *library]), ["lesson.pdf"])
