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


class Addresses(BuilderCase):
    def test_one_that_was_typed_without_its_scheme_leads_to_that_host(self):
        buttons = [widget("button", text="Go", link={"url": url}) for url in ("apps.example.org/a?b", "#top")]
        self.assertEqual(self.convert(post(1, "", meta=data(box(*buttons)))),
                         "[Go](http://apps.example.org/a?b)\n\n[Go](#top)")


class Conditions(BuilderCase):
    def test_those_of_add_ons_are_reported(self):
        def entries(**more):
            return widget("icon-list", icon_list=[{"text": "Oars"}, {"text": "Sails", **more}])
        for element, codes in ((text("Oars.", acme_levels=["gold"]), 1), (box(text("Oars."), acme_hide="yes"), 1),
                               (text("Oars.", _css_classes="hide-for-guests"), 1),
                               (entries(acme_show_to="logged_in"), 1), (entries(acme_show_to="all"), 0),
                               (widget("divider", acme_hide="yes"), 0)):
            with self.subTest(element):
                self.convert(post(1, "", meta=data(element)))
                self.assertEqual(self.codes(1), ["possibly-restricted"] * codes)

    def test_an_editor_s_notes_are_not_missed(self):
        self.convert(post(1, "", meta=data(widget("heading", title="Oars", acme_editor_notes="The code is Heron."))))
        self.assertEqual(self.codes(1), [])
        self.assert_nowhere("Heron")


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

    def paragraphs(self, copy, *elements):
        return self.convert(post(1, copy, meta=data(*elements))).split("\n\n")

    def test_a_default_that_repeats_another_text_is_kept(self):
        answer = "The same answer for both."
        accordion = widget("acme-accordion", list=[{"title": "First question here?"},
                                                   {"title": "Second question here?", "content": answer}])
        copy = f"<h3>First question here?</h3><p>{answer}</p><h3>Second question here?</h3><p>{answer}</p>"
        shown = ["### First question here?", answer, "### Second question here?", answer]
        self.assertEqual(self.paragraphs(copy, accordion), shown)
        self.assertEqual(self.paragraphs(f"<p>{answer}</p>{copy}<p>{answer}</p>", text(answer), accordion,
                                         text(answer)), [answer, *shown, answer])

    def test_a_default_may_start_like_another_text(self):
        first, second = "The default story of one event.", "The default story of the next."
        page = (widget("acme-card", title="Launch day"), text(second))
        self.assertEqual(self.paragraphs(f"<h3>Launch day</h3><p>{first}</p><p>{second}</p>", *page),
                         ["### Launch day", first, second])

    def test_an_unknown_widget_reads_in_the_order_of_the_copy(self):
        timeline = widget("timeline", list=[{"title": "First big event", "date": "31 Mar"},
                                            {"year": "2008", "title": "Second big event", "date": "18 Mar"}])
        copy = ("2005<h3>First big event</h3><time>31 Mar</time><p>The default story\n\tof the first event.</p>"
                "2008<h3>Second big event</h3><time>18 Mar</time>")
        self.assertEqual(self.paragraphs(copy, box(timeline, width="2005")),
                         ["2005", "### First big event", "31 Mar", "The default story of the first event.",
                          "2008", "### Second big event", "18 Mar"])

    def test_titles_in_buttons_keep_their_places(self):
        accordion = widget("acme-accordion", list=[{"title": "When?"}, {}, {"title": "Where?"}])
        copy = "".join(f"<button>{title}</button>Ask us." for title in ("When?", "Why?", "Where?"))
        self.assertEqual(self.paragraphs(copy, accordion),
                         ["**When?**", "Ask us.", "Why?", "Ask us.", "**Where?**", "Ask us."])
        self.assertEqual(self.paragraphs("<p>High at noon</p><button>Load more</button>", widget("acme-tides")),
                         ["High at noon"])

    def test_a_label_that_a_neighbour_shares_is_kept_with_each_link(self):
        def link(name):
            return f'<a href="https://a.example/{name}">Read more</a>'

        def button(name):
            return widget("button", text="Read more", link={"url": f"https://a.example/{name}"})

        copy = f"{link('top')}<h4>Oars</h4>{link('oars')}<h4>Sails</h4>{link('sails')}{link('all')}"
        more = "[Read more](https://a.example/{})".format
        self.assertEqual(self.paragraphs(copy, button("top"), widget("acme-grid"), button("all")),
                         [more("top"), "#### Oars", more("oars"), "#### Sails", more("sails"), more("all")])

    def test_widgets_that_share_texts_each_show_them_once(self):
        cards = [widget("acme-card", title=title, subtitle="Our boats", image={"url": f"https://a.example/{title}.png"})
                 for title in ("Skiff", "Punt", "Yawl")]
        copy = "".join(f'<p>Our boats</p><img src="https://a.example/{title}-300x200.png"><h3>{title}</h3>'
                       for title in ("Skiff", "Punt", "Yawl"))
        shown = [line for title in ("Skiff", "Punt", "Yawl")
                 for line in ("Our boats", f"![](https://a.example/{title}.png)", f"### {title}")]
        self.assertEqual(self.paragraphs(copy, *cards), shown)
        self.assertEqual(self.paragraphs(copy + '<p>News</p><img src="https://a.example/Punt.png">', *cards,
                                         text("News"), widget("acme-grid")),
                         [*shown, "News", "![](https://a.example/Punt.png)"])

    def test_settings_keep_their_markup_and_what_the_copy_lacks(self):
        card = widget("acme-card", title="Day hire", note="Ask at the desk.",
                      content="<p>You get:</p><ul><li>Oars</li><li>Sails</li></ul>")
        copy = "<p>You get:</p><h3>Day hire</h3><p>You get:</p><ul><li>Oars</li><li>Sails</li></ul>"
        self.assertEqual(self.paragraphs(copy, card),
                         ["You get:", "### Day hire", "Ask at the desk.", "You get:", "- Oars\n- Sails"])

    def test_placeholders_that_it_lacks_were_not_drawn(self):
        tooltip = {"acme_widget_tooltip_text": "This is Tooltip"}
        card = widget("acme-card", title="Day hire", description="Lorem ipsum dolor sit amet.", **tooltip,
                      items=[{"caption": "Add your caption here"}], note="This is our best boat.")
        page = (text("Boats.", **tooltip), card)
        self.assertEqual(self.paragraphs("<p>Boats.</p><h3>Day hire</h3>", *page),
                         ["Boats.", "### Day hire", "This is our best boat."])
        self.assertEqual(self.codes(1), ["unknown-block"])
        for copy in ("", "<p>Boats.</p><h3>Day hire</h3><p>Lorem ipsum dolor sit amet.</p>"):
            self.assertIn("Lorem ipsum dolor sit amet.", self.paragraphs(copy, *page))

    def test_an_add_on_s_own_text_is_still_missed(self):
        self.paragraphs("<p>Boats.</p>", text("Boats.", acme_widget_tooltip_text="Ask at the desk"))
        self.assertEqual(self.codes(1), ["content-left-out"])

    def test_the_note_says_where_the_text_came_from(self):
        card = widget("acme-card", title="Day hire")
        for element, copy, source in (
                (card, "<h3>Day hire</h3>", "in its attributes"),
                (widget("blog-grid"), "<h3>Day hire</h3>", "in its part of the page's stored copy"),
                (card, "<h3>Day hire</h3>Two seats", "in its attributes and in its part of the page's stored copy")):
            self.paragraphs(copy, element)
            self.assertEqual([warning["message"].split(" so ")[1] for warning in self.report["warnings"]],
                             [f"the text and pictures {source} are shown"])

    def test_the_note_says_when_lines_could_not_be_placed(self):
        for neighbour, more, is_said in ((widget("star-rating"), "Two seats", True), (widget("star-rating"), "", False),
                                         (widget("acme-rota", hide_desktop="hidden-desktop"), "Two seats", True)):
            self.paragraphs(f"<h3>Day hire</h3>{more}", widget("acme-card", title="Day hire"), neighbour)
            self.assertNotIn("Two seats", self.body(1))
            self.assertEqual("it may have drawn more" in str(self.report["warnings"]), is_said)

    def test_a_default_may_repeat_the_widget_before_it(self):
        page = (widget("heading", title="Book"), widget("button"), text("Oars."), widget("acme-grid"))
        self.assertEqual(self.paragraphs("<h2>Book</h2>Book<p>Oars.</p>Oars.", *page),
                         ["## Book", "Book", "Oars.", "Oars."])

    def test_titles_that_tabs_draw_twice_are_no_neighbours_text(self):
        tabs = widget("tabs", tabs=[{"tab_title": "Days", "tab_content": "Monday."},
                                    {"tab_title": "Hours", "tab_content": "Noon."}])
        self.assertEqual(self.paragraphs("Days\tHours\tDays\tMonday.\tHours\tNoon.\tTides", tabs, widget("acme-grid")),
                         ["### Days", "Monday.", "### Hours", "Noon.", "Tides"])

    def test_a_stretch_takes_no_line_of_a_hidden_neighbour(self):
        hidden = {"hide_desktop": "hidden-desktop"}
        card = widget("acme-card", title="Day hire", label="Download", description="The code of the shed is private.")
        own = "<h3>Day hire</h3><p>The code of the shed is private.</p>Download\t"
        for neighbour, drawn in (
                (text("Heron", **hidden), "<p>Heron</p>\tHeron\t"),
                (text("The code of the shed is Heron.", **hidden), "<p>The code of the shed is Heron.</p>"),
                (widget("button", text="Download", link={"url": "https://a.example/Heron"}, **hidden),
                 '<a href="https://a.example/Heron">Download</a>'),
                (widget("image", image={"url": "https://a.example/Heron.png"}, caption_source="attachment", **hidden),
                 '<img src="https://a.example/Heron.png"><figcaption>A Heron</figcaption>')):
            for copy, page in ((own + drawn + "Download\tDownload", (card, neighbour, widget("acme-grid"))),
                               ("Download\t" + drawn + own, (widget("acme-grid"), neighbour, card))):
                with self.subTest(copy):
                    self.assertIn("The code of the shed is private.", self.paragraphs(copy, *page))
                    self.assert_nowhere("Heron")

    def test_it_gives_nothing_that_follows_a_paywall(self):
        page = (box(text("Boats."), widget("acme-content-gate")), box(text("The code is Heron."), widget("acme-grid")))
        self.assertEqual(self.paragraphs("<p>Boats.</p><p>The code is Heron.</p><p>A Heron</p>", *page), ["Boats."])
        self.assertEqual(self.codes(1), ["members-only"])
        self.assert_nowhere("Heron")

    def test_it_gives_nothing_that_a_widget_kept_for_members(self):
        card = widget("acme-card", title="Day hire", members_only_content="The code is Heron.")
        self.assertEqual(self.paragraphs("<h3>Day hire</h3><p>The code is Heron.</p>", card), ["**Day hire**"])
        self.assertIn("members-only", self.codes(1))

    def test_rewrites_apply_once_to_a_stretch(self):
        mapping = self.write("mapping.yaml", "extends: plain\nrewrites: {content: [{match: old, replace: older}]}")
        page = data(widget("acme-card", description="The old oar."))
        self.migrate([post(1, "<p>The old oar.</p><p>An old sail.</p>", meta=page)], "-m", mapping)
        self.assertEqual(self.body(1), "The older oar.\n\nAn older sail.")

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
