"""The audit finds what a conversion lost, and is silent about settings and about what was hidden."""

import json

from support import UPLOADS, Case, attachment, block, post


def paragraph(text):
    return block("paragraph", None, f"<p>{text}</p>")


def elementor(*widgets):
    elements = [{"elType": "widget", "widgetType": name, "settings": settings, "elements": []}
                for name, settings in widgets]
    return {"_elementor_edit_mode": "builder",
            "_elementor_data": json.dumps([{"elType": "container", "settings": {}, "elements": elements}])}


class AuditCase(Case):
    def losses(self, *items, mapping="{}"):
        self.migrate(list(items), "-m", self.write("mapping.yaml", mapping))
        return [warning["message"] for warning in self.report["warnings"] if warning["code"] == "content-left-out"]


class Losses(AuditCase):
    def test_an_attribute_that_the_stored_html_lacks(self):
        for text in ("Worth the ferry ride.", "我们出租小船", "เราให้เช่าเรือพาย", "ما قایق اجاره می‌دهیم"):
            self.assertEqual(self.losses(post(1, block("acme/card", {"words": text}, "<p>Boats</p>"))),
                             [f'text in `words` of the block acme/card is left out: "{text}"'])

    def test_one_warning_for_each_block(self):
        card = block("acme/card", {"photo": f"{UPLOADS}/deck.jpg", "title": "On deck"}, "<p>Boats</p>")
        self.assertEqual(self.losses(post(1, card)),
                         ['a file in `photo` of the block acme/card is left out: "deck.jpg"'])

    def test_a_template_that_forgets_an_attribute_or_its_content(self):
        stored = '[box title="Opening hours"]We open at nine.[/box]'
        self.assertEqual(self.losses(post(1, stored), mapping="shortcodes: {box: '> {content}'}"),
                         ['text in `title` of [box] is left out: "Opening hours"'])
        self.assertEqual(self.losses(post(1, stored), mapping="shortcodes: {box: '> {attr.title}'}"),
                         ['text in [box] is left out: "We open at nine."'])
        self.assertEqual(self.losses(post(1, stored), mapping="shortcodes: {box: '> {attr.title} {content}'}"), [])

    def test_a_background_picture(self):
        stored = f'<div style="background-image: url(&quot;{UPLOADS}/deck.jpg&quot;)">Boats</div>'
        self.assertEqual(self.losses(post(1, stored)), ['a file in the body is left out: "deck.jpg"'])

    def test_a_reusable_block(self):
        pattern = post(2, block("acme/card", {"title": "On deck"}, "<p>Boats</p>"), type="wp_block")
        self.assertEqual(self.losses(post(1, block("block", {"ref": 2})), pattern),
                         ['text in `title` of the block acme/card is left out: "On deck"'])

    def test_builder_data(self):
        copy = "<p>We have hired out rowing boats on the lake since the spring of 1998.</p>"
        meta = elementor(("text-editor", {"editor": copy}), ("acme_team", {"person_bio": "Sam runs the yard."}),
                         ("spacer", {}))
        forgetful = "elements: {acme_team: {html: '{attr.name}'}}"
        self.assertEqual(self.losses(post(1, copy, meta=meta), mapping=forgetful), [
            'text in `person_bio` of the acme_team element in the custom field _elementor_data is left out: '
            '"Sam runs the yard."'])
        self.assertEqual(self.losses(post(1, copy, meta={**meta, "_elementor_edit_mode": ""}), mapping=forgetful), [])

    def test_the_data_of_an_unknown_builder(self):
        tree = json.dumps([{"id": "a", "name": "heading", "parent": 0, "settings": {"text": "Boat hire"}}])
        self.assertEqual(self.losses(post(1, meta={"_acme_page": tree})),
                         ["text in `text` of the heading element in the custom field _acme_page is left out"])
        self.assertEqual(self.losses(post(1, meta={"_acme_page": tree, "_acme_enabled": "0"})), [])
        self.assertEqual(self.losses(post(1, meta={"_acme_page_draft": tree})), [])

    def test_damaged_builder_data(self):
        meta = {"_elementor_edit_mode": "builder", "_elementor_data": '[{"a":"b"c"}]'}
        [message] = self.losses(post(1, "", meta=meta))
        self.assertIn("_elementor_data is damaged", message)


class EmptyPosts(AuditCase):
    def test_the_printed_mapping_puts_the_fields_into_the_body(self):
        sections = 'a:1:{i:0;a:3:{s:5:"title";s:5:"Boats";s:5:"color";s:3:"red";s:7:"content";s:17:"<p>We row.</p>";}}'
        items = [post(1, "", meta={"_sections": sections, "my: text": "First line.\n\nSecond line.", "hero_image": "2",
                                   "_yoast_wpseo_metadesc": "For search engines alone."}), attachment(2, "deck.jpg")]
        [message] = self.losses(*items)
        self.assert_nowhere("We row")
        self.assertEqual(self.losses(*items, mapping=message.split("mapping: ")[1]), [])
        self.assertRegex(self.body(1),
                         r"^\*\*Boats\*\*\n\nWe row.\n\nFirst line.\n\nSecond line.\n\n!\[\]\(\S+deck.jpg\)$")

    def test_a_field_that_only_looks_like_a_builder_s(self):
        meta = {"_acme_page": json.dumps([{"settings": {"text": "Welcome to our shop by the sea."}}])}
        [message] = self.losses(post(1, "", meta=meta))
        self.assertIn('fields: ["_acme_page"]', message)
        self.assertEqual(self.losses(post(1, "", meta={**meta, "_acme_enabled": "0"})), [])

    def test_a_path_into_a_field(self):
        self.losses(post(1, "Body.", meta={"intro": '[{"text": "wanted", "more": "Not asked for."}]'}),
                    mapping="body: {fields: [intro.0.text]}")
        self.assertEqual(self.body(1), "Body.\n\nwanted")

    def test_fields_stay_behind_a_paywall(self):
        self.losses(post(1, paragraph("Open.") + block("jetpack/paywall"), meta={"intro": "The code is Heron."}),
                    mapping="body: {fields: [intro]}")
        self.assert_nowhere("Heron")

    def test_the_fields_of_other_posts_are_not_read(self):
        self.assertEqual(self.losses(post(1, "Body.", meta={"intro": "Words for the theme."})), [])


class Silence(AuditCase):
    def test_settings(self):
        settings = {"className": "My Own Box", "fontFamily": "Times New Roman, serif", "ariaLabel": "Go to the top",
                    "titleMobile": "Short", "metadata": {"name": "The first box"}, "icon": "fas fa-check",
                    "showSubtitle": False, "subtitle": "A default subtitle",
                    "items": [{"visible": False, "text": "Retired"}]}
        self.assertEqual(self.losses(post(1, block("acme/box", settings, "<p>Boats</p>"))), [])

    def test_declared_settings(self):
        item = post(1, block("acme/box", {"campaign": "The spring sale"}, "<p>Boats</p>"))
        self.assertEqual(len(self.losses(item)), 1)
        self.assertEqual(self.losses(item, mapping="settings: [camp*]"), [])

    def test_another_size_of_a_picture(self):
        stored = block("acme/photo", {"url": f"{UPLOADS}/deck-scaled.jpg"}, f'<img src="{UPLOADS}/deck-300x200.jpg">')
        self.assertEqual(self.losses(post(1, stored)), [])

    def test_what_another_warning_reports(self):
        self.assertEqual(self.losses(post(1, (
            '<form><label>Your name</label></form><script>say("Hello there")</script><svg><text>A chart</text></svg>'
            f'[caption]<img src="{UPLOADS}/a.jpg"> No width here[/caption]'
            '[contact-form-7 id="1" title="Write to us"]'))), [])

    def test_what_was_hidden(self):
        pattern = post(2, block("acme/card", {"title": "Heron"}, "<p>Egret</p>"), type="wp_block")
        hidden = block("group", {"metadata": {"blockVisibility": False}},
                       paragraph("Crane") + block("block", {"ref": 2}))
        gated = paragraph("[members]Stork") + block("block", {"ref": 2}) + paragraph("Ibis[/members]")
        self.assertEqual(self.losses(post(1, paragraph("Open.") + hidden + gated), pattern), [])
        self.assert_nowhere("Heron", "Egret", "Crane", "Stork", "Ibis")

    def test_a_gate_inside_what_was_lost_is_not_quoted(self):
        stored = '[box title="Hours"][members]The code is Heron.[/members][/box]'
        self.losses(post(1, stored), mapping="shortcodes: {box: {html: '<p>{attr.title}</p>'}}")
        self.assert_nowhere("Heron")
        card = block("acme/card", {"text": "[members]The code is Heron.[/members]"}, "<p>Boats</p>")
        self.assertEqual(self.losses(post(1, card)), ["text in `text` of [members] is left out"])
        self.assert_nowhere("Heron")


class UnknownBlocks(AuditCase):
    def shown(self, stored, *items):
        self.assertEqual(self.losses(post(1, stored), *items), [])
        return self.body(1)

    def test_prose_and_pictures_come_before_the_inner_blocks(self):
        attributes = {"uid": "a81f3c", "heading": "A weekend afloat", "body": "With <em>breakfast</em> on deck.",
                      "photo": {"url": f"{UPLOADS}/deck.jpg", "alt": "The deck",
                                "thumb": f"{UPLOADS}/deck-150x150.jpg"},
                      "buttonText": "Book", "buttonUrl": "https://example.org/book", "font": "Open Sans, sans-serif"}
        self.assertRegex(self.shown(block("acme/card", attributes, paragraph("Inside."))),
                         r"^\*\*A weekend afloat\*\*\n\nWith [*_]breakfast[*_] on deck.\n\n"
                         r"!\[The deck\]\(\S+/deck.jpg\)\n\n"
                         r"\[Book\]\(https://example.org/book\)\n\nInside.$")
        self.assertEqual(self.codes(), ["unknown-block"])

    def test_figures_and_single_words_go_with_the_prose(self):
        for name, attributes, lines in (
                ("counter", {"startNumber": 5, "number": 340, "suffix": "+", "label": "Meals"}, ["340+", "Meals"]),
                ("timeline", {"events": [{"year": "2016", "text": "Founded"}]}, ["2016", "Founded"]),
                ("faq", {"items": [{"q": "Why?", "a": "It is a fine thing."}]}, ["Why?", "It is a fine thing."]),
                ("plan", {"label": "Gold", "features": ["Backups", "Fast help"]}, ["Gold", "Backups", "Fast help"]),
                ("news", {"label": "News", "number": 3, "source": "latest", "dateFormat": "d.m.2020"}, ["News"])):
            with self.subTest(name):
                self.assertEqual(self.shown(block(f"acme/{name}", attributes)).split("\n\n"), lines)
        self.assertEqual((self.shown(block("acme/counter", {"number": 3})), self.codes()), ("", ["dropped-block"]))

    def test_the_fields_of_an_acf_block(self):
        data = {"who": "Rui", "_who": "field_1", "portrait": 2, "_portrait": "field_2", "rows": 2, "_rows": "field_3"}
        stored = block("acf/person", {"name": "acf/person", "data": data, "mode": "edit"})
        self.assertRegex(self.shown(stored, attachment(2, "rui.jpg", alt="At the helm")),
                         r"^Rui\n\n!\[At the helm\]\(\S+/rui.jpg\)$")

    def test_a_gate_in_an_attribute_still_hides(self):
        self.assertEqual(self.shown(block("acme/card", {"text": "Open. [members]Heron[/members]"})), "Open.")
        self.assert_nowhere("Heron")

    def test_nothing_to_show(self):
        self.shown(block("acme/shape-divider", {"height": 60}))
        self.assertEqual(self.codes(), [])
        widgets = block("acme/weather", {"units": "c"}) + block("acme/search", {"label": "Find"})
        self.assertEqual(self.shown(widgets), "")
        self.assertEqual(self.codes(), ["dropped-block"] * 2)


class HtmlRules(AuditCase):
    def test_a_rule_that_forgets_an_attribute_or_its_content(self):
        item = post(1, block("acme/quote", {"author": "Ann Fisher"}, "<p>Worth the ride.</p>"))
        self.assertEqual(self.losses(item, mapping="blocks: {acme/quote: {html: '<q>{content}</q>'}}"),
                         ['text in `author` of the block acme/quote is left out: "Ann Fisher"'])
        self.assertEqual(self.losses(item, mapping="blocks: {acme/quote: {html: '<p>{attr.author}</p>'}}"),
                         ['text in the block acme/quote is left out: "Worth the ride."'])
        self.assertEqual(self.losses(item, mapping="blocks: {acme/quote: {html: '{content}', settings: [author]}}"), [])
        self.assertEqual(self.losses(item, mapping="blocks: {acme/quote: drop}"), [])
