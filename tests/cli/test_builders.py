"""Elementor's JSON is the source of a page, and its stored copy fills in only what that lacks."""

import json
from urllib.parse import quote

from support import UPLOADS, Case, attachment, post


def widget(name, **settings):
    return {"elType": "widget", "widgetType": name, "settings": settings, "elements": []}


def box(*elements, name="container", **settings):
    return {"elType": name, "settings": settings, "elements": list(elements)}


def text(words, **settings):
    return widget("text-editor", editor=f"<p>{words}</p>", **settings)


def data(*elements):
    return {"_elementor_edit_mode": "builder", "_elementor_data": json.dumps(elements)}


def typed(kind, value):
    return {"$$type": kind, "value": value}


def tag(name, **options):
    return f'[elementor-tag id="a1" name="{name}" settings="{quote(json.dumps(options))}"]'


class BuilderCase(Case):
    def convert(self, *items):
        self.migrate(list(items), "-m", "plain", "--prune=all")
        return self.body(1)


class StoredCopy(BuilderCase):
    def test_it_gives_the_text_that_a_widget_has_by_default(self):
        page = data(text("Boats."), widget("button", link={"url": "https://a.example/"}), text("Oars."))
        copy = '<p>Boats.</p>\n<a href="https://a.example/">\n\tHier klicken\n</a><p>Oars.</p>'
        self.assertEqual(self.convert(post(1, copy, meta=page)),
                         "Boats.\n\n[Hier klicken](https://a.example/)\n\nOars.")

    def test_it_gives_what_an_unknown_widget_drew(self):
        page = data(text("Boats."), widget("acme-tides", days="2"), text("Oars."))
        copy = "<p>Boats.</p><h3>Tides</h3>\tHigh at noon\tNext slide\t0<p>Oars.</p>"
        self.assertEqual(self.convert(post(1, copy, meta=page)), "Boats.\n\n### Tides\n\nHigh at noon\n\nOars.")
        self.assertEqual(self.codes(1), ["unknown-block"])

    def test_texts_that_have_run_together_are_not_shown_twice(self):
        page = data(widget("acme-card", title="Day hire", description="Two seats"))
        self.assertEqual(self.convert(post(1, "Day hireTwo seats", meta=page)).count("Two seats"), 1)

    def test_it_gives_nothing_that_a_hidden_widget_may_have_drawn(self):
        for hidden in (widget("acme-rota", hide_desktop="hidden-desktop"),
                       box(widget("heading"), hide_desktop="hidden-desktop"),
                       widget("shortcode", shortcode="[members][rota][/members]")):
            page = data(text("Boats."), widget("acme-tides"), hidden, text("Oars."))
            self.assertEqual(self.convert(post(1, "<p>Boats.</p>\tHeron\t<p>Oars.</p>", meta=page)), "Boats.\n\nOars.")
            self.assertIn("dropped-element", self.codes(1))
            self.assert_nowhere("Heron")

    def test_a_page_of_blocks_keeps_them(self):
        blocks = "<!-- wp:paragraph --><p>New.</p><!-- /wp:paragraph -->"
        self.assertEqual(self.convert(post(1, blocks, meta=data(text("Old.")))), "New.")
        self.assertEqual(self.codes(1), [])

    def test_it_stands_in_for_damaged_data_unless_that_may_hide_something(self):
        meta = {"_elementor_edit_mode": "builder", "_elementor_data": '[{"settings":{"title":"a"b"}}]'}
        self.assertEqual(self.convert(post(1, "Heron", meta=meta)), "Heron")
        self.assertEqual(self.codes(1), ["content-left-out"])
        meta["_elementor_data"] = '[{"settings":{"title":"a"b","hide_desktop":"hidden-desktop"}}]'
        self.assertEqual(self.convert(post(1, "Heron", meta=meta)), "")
        self.assertIn("hidden-from-visitors", self.codes(1))


class Settings(BuilderCase):
    def test_templates_must_be_published_and_cannot_show_themselves(self):
        shared = {"elType": "widget", "widgetType": "global", "templateID": 2}
        body = self.convert(post(1, meta=data(shared, widget("template", template_id="3"))),
                            post(2, type="elementor_library", meta=data(text("Ring us."), shared)),
                            post(3, type="elementor_library", status="draft", meta=data(text("Heron"))))
        self.assertEqual(body, "Ring us.")
        self.assertIn("missing-reference", self.codes(1))
        self.assert_nowhere("Heron")

    def test_dynamic_tags_replace_the_stored_value(self):
        page = data(widget("heading", title="Stale", __dynamic__={"title": tag("post-title", before="On ")}),
                    text("Stale", __dynamic__={"editor": tag("acf-text", key="field_1:intro")}),
                    text("Stale", __dynamic__={"editor": tag("user-info")}))
        self.assertEqual(self.convert(post(1, title="Tea", meta={**page, "intro": "Boil."})), "## On Tea\n\nBoil.")
        self.assertEqual(self.codes(1), ["content-left-out"])

    def test_display_conditions(self):
        member = {"condition": "login_status", "comparator": "is", "status": "logged_in"}
        visitor = {**member, "status": "logged_out"}
        later = {"condition": "current_date", "comparator": "is_after", "date_value": "12-31-2030"}
        other = {"condition": "day_of_the_week", "comparator": "is_one_of"}
        for groups, body, codes in (([[visitor]], "Hi", []), ([[member], [visitor]], "Hi", []),
                                    ([[other, member]], "", ["members-only"]), ([member], "", ["members-only"]),
                                    ([[later]], "", ["hidden-from-visitors"]),
                                    ([[other]], "Hi", ["possibly-restricted"])):
            with self.subTest(groups):
                page = data(text("Hi", e_display_conditions=[json.dumps(groups)]))
                self.assertEqual((self.convert(post(1, meta=page)), self.codes(1)), (body, codes))

    def test_only_the_chosen_kind_of_background_shows(self):
        picture = {"url": f"{UPLOADS}/a.png"}
        page = data(box(text("One."), background_background="gradient", background_image=picture),
                    box(text("Two."), background_background="classic", background_image=picture))
        self.assertEqual(self.convert(post(1, meta=page)), "One.\n\n![](/wp-content/uploads/a.png)\n\nTwo.")
        self.assertEqual(self.codes(1), [])

    def test_rewrites_apply_once_to_text_and_addresses(self):
        page = data(text("The old boat."), widget("image", image={"url": "https://a.example/old.png"}),
                    widget("acme-card", description="The old oar.", image={"url": "https://a.example/old.jpg"}))
        mapping = self.write("mapping.yaml", "extends: plain\nrewrites: {content: [{match: old, replace: older}]}")
        self.migrate([post(1, "", meta=page)], "-m", mapping)
        self.assertEqual(self.body(1), "The older boat.\n\n![](https://a.example/older.png)\n\n"
                                       "The older oar.\n\n![](https://a.example/older.jpg)")

    def test_version_4(self):
        def paragraph(words):
            return widget("e-paragraph", paragraph=typed("html-v3", {"content": typed("string", words)}))

        tabs = box(box(*(box(paragraph(title), name="e-tab") for title in "AB"), name="e-tabs-menu"),
                   box(*(box(paragraph(words), name="e-tab-content") for words in "xy"), name="e-tabs-content-area"),
                   name="e-tabs")
        source = typed("image-src", {"id": typed("image-attachment-id", 2)})
        image = widget("e-image", image=typed("image", {"src": source}))
        style = {"variants": [{"meta": {"breakpoint": "desktop"}, "props": {"display": typed("string", "none")}}]}
        page = data(tabs, image, {**paragraph("Heron"), "styles": {"s": style}})
        self.assertEqual(self.convert(post(1, meta=page), attachment(2, "a.png")),
                         "### A\n\nx\n\n### B\n\ny\n\n![](/wp-content/uploads/a.png)")


class Shortcodes(BuilderCase):
    def test_a_module_of_a_theme_shows_its_attributes(self):
        slides = quote(json.dumps([{"image": "2", "description": "Two seats."}], separators=(",", ":")))
        stored = (f'[vc_row][vc_column][acme_slider slides="{slides}"]'
                  '[acme_button link="url:https%3A%2F%2Fa.example%2F|title:Book%20now||"][/vc_column][/vc_row]')
        self.assertEqual(self.convert(post(1, stored), attachment(2, "a.png")),
                         "![](/wp-content/uploads/a.png)\n\nTwo seats.\n\n[Book now](https://a.example/)")
        self.assertEqual(set(self.codes(1)), {"unknown-block"})

    def test_a_shortcode_in_running_text_is_no_module(self):
        stored = '[vc_column][vc_column_text]Type [acme_box title="Hi"].[/vc_column_text][/vc_column]'
        self.assertEqual(self.convert(post(1, stored)), 'Type [acme_box title="Hi"].')

    def test_only_a_builders_stray_closing_tag_is_left_out(self):
        self.assertEqual(self.convert(post(1, "One.[/vc_row]Two.[/b]")), "One.\n\nTwo.[/b]")

    def test_the_background_of_a_row(self):
        stored = f'[vc_row css=".vc_custom_1{{background-image: url({UPLOADS}/a.png) !important;}}"]One.[/vc_row]'
        self.assertEqual(self.convert(post(1, stored)), "![](/wp-content/uploads/a.png)\n\nOne.")
