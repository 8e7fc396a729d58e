"""What the blocks of plugins need beyond their rules, whose examples test_plugins.py runs."""

from support import Case, attachment, block, post

PICTURE = "https://a.example/b.jpg"
ICON = '<svg viewBox="0 0 9 9"><path d="M0 0h9"></path></svg>'


class LibraryCase(Case):
    def check(self, stored, markdown, warns=(), others=(), meta=None):
        self.migrate([post(1, stored, meta=meta or {}), *others], "-m", "plain", "-o", self.site)
        self.assertEqual(self.body(1).strip(), markdown)
        self.assertEqual(self.codes(), list(warns))


class AnyPlugin(LibraryCase):
    def test_icons_and_style_sheets_raise_nothing(self):
        self.check(block("acme/card", None, f"<div><style>.a{{top:0}}</style>{ICON}<p>Tea.</p></div>"), "Tea.")

    def test_a_drawing_of_the_author_is_reported(self):
        self.check(block("acme/card", None, "Tea." + block("html", None, ICON)), "Tea.", ["dropped-element"])

    def test_a_drawing_with_words_is_reported(self):
        self.check(block("acme/card", None, "Tea.<svg><text>9</text></svg>"), "Tea.", ["dropped-element"])

    def test_a_link_that_was_only_an_icon_is_reported(self):
        stored = block("acme/card", None, f'Tea.<a href="https://a.example/">{ICON}</a>')
        self.check(stored, "Tea.", ["dropped-element"])

    def test_the_button_of_a_pane_is_its_heading(self):
        self.check(block("acme/pane", None, "<button><span>Why?</span></button><p>Tides.</p>"), "### Why?\n\nTides.")

    def test_the_labels_of_tabs_do_not_run_together(self):
        self.check(block("acme/tab-titles", None, "<button>Lunch</button><button>Tea</button>"), "Lunch\\\nTea")

    def test_a_counter_shows_the_number_that_it_counts_to(self):
        self.check(block("getwid/counter", None, '<div data-end="340"><span>0</span> pies</div>'), "340 pies")

    def test_a_background_is_shown(self):
        self.check(block("acme/hero", {"backgroundImage": {"url": PICTURE}}, "<p>Tea.</p>"), f"![]({PICTURE})\n\nTea.")

    def test_a_background_that_the_html_shows_is_not_repeated(self):
        self.check(block("acme/hero", {"bgImage": PICTURE}, f'<img src="{PICTURE}">'), f"![]({PICTURE})")

    def test_a_background_that_gave_way_to_a_colour_is_not_shown(self):
        self.migrate([post(1, block("acme/hero", {"backgroundType": "color", "bgImage": PICTURE}, "<p>Tea.</p>"))])
        self.assertEqual(self.body(1).strip(), "Tea.")

    def test_an_empty_shell_shows_its_attributes(self):
        stored = block("acme/typer", {"text": "We bake daily."}, '<div class="typer"><span></span></div>')
        self.check(stored, "We bake daily.", ["unknown-block"])

    def test_text_beside_stored_text_is_only_reported(self):
        self.check(block("acme/card", {"text": "We bake daily."}, "<p>Tea.</p>"), "Tea.", ["content-left-out"])


class GenerateBlocks(LibraryCase):
    def test_a_headline_shows_its_field(self):
        attributes = {"useDynamicData": True, "dynamicContentType": "post-meta", "metaFieldName": "dish"}
        self.check(block("generateblocks/headline", attributes, "<h2>A stand-in</h2>"), "## Pie", meta={"dish": "Pie"})

    def test_tags_are_filled_in_text_and_in_links(self):
        stored = '<a href="https://{{post_meta key:shop}}">{{post_meta key:dish}} {{other}}</a>'
        self.check(block("generateblocks/text", None, stored), "[Pie {{other}}](https://a.example/)",
                   meta={"dish": "Pie", "shop": "https://a.example/"})

    def test_the_featured_image(self):
        stored = block("generateblocks/media", None, '<img src="{{featured_image key:url}}">')
        self.migrate([post(1, stored, meta={"_thumbnail_id": "2"}), attachment(2, "2024/01/pie.jpg")])
        self.assertRegex(self.body(1), r"!\[\]\(.*pie\.jpg\)")

    def test_an_empty_field_hides_its_block_unless_it_is_optional(self):
        self.check(block("generateblocks/text", None, "<p>Price: {{post_meta key:a}}</p>")
                   + block("generateblocks/text", None, "<p>Tea{{post_meta key:a|required:false}}.</p>"), "Tea.")

    def test_a_private_post_gives_nothing(self):
        stored = "Tea." + block("generateblocks/text", None, "<p>{{post_meta id:2|key:code}}</p>")
        self.check(stored, "Tea.", ["dropped-block"], [post(2, "Mine.", status="private", meta={"code": "Gold"})])


class Acf(LibraryCase):
    def test_a_definition_says_that_a_number_is_a_picture(self):
        data = {"words": "Good pie.", "_words": "field_a", "face": 2, "_face": "field_b"}
        field = post(3, 'a:1:{s:4:"type";s:5:"image";}', type="acf-field", slug="field_b")
        self.migrate([post(1, block("acf/quote", {"data": data})), attachment(2, "2024/01/ann.jpg"), field])
        self.assertRegex(self.body(1), r"(?s)Good pie\..*!\[\]\(.*ann\.jpg\)")
        self.assertEqual(self.codes(), ["unknown-block"])


class RankMath(LibraryCase):
    def test_a_hidden_step_is_reported_and_not_quoted(self):
        steps = [{"title": "Rinse", "content": "In cold water.", "visible": True, "imageUrl": PICTURE},
                 {"title": "Gold leaf", "content": "Add the gold leaf.", "visible": False}]
        attributes = {"description": "One tide.", "hasDuration": True, "hours": "1", "minutes": "5", "steps": steps}
        self.check(block("rank-math/howto-block", attributes, "<h3>Rinse</h3>In cold water."),
                   f"One tide.\n\n**Total Time:** 1 hour 5 minutes\n\n### Rinse\n\n![]({PICTURE})\n\nIn cold water.",
                   ["hidden-from-visitors"])
        self.assert_nowhere("leaf")


class Stackable(LibraryCase):
    def test_each_label_stands_above_its_pane(self):
        labels = block("stackable/tab-labels", {"tabLabels": [{"label": "Lunch"}, {"label": "Tea"}]}, "LunchTea")
        panes = "".join(block("stackable/column", None, f"<p>{text}</p>") for text in ("Soup.", "Cake.", "More."))
        self.check(block("stackable/tabs", None, labels + block("stackable/tab-content", None, panes)),
                   "### Lunch\n\nSoup.\n\n### Tea\n\nCake.\n\nMore.")

    def test_a_block_that_desktops_did_not_show(self):
        stored = block("stackable/text", {"hideDesktop": True}, "<p>Tap.</p>")
        stored += block("ub/button", {"isHideOnDesktop": True, "buttonText": "Ring"})
        self.check("Tea." + stored, "Tea.", ["hidden-from-visitors"] * 2)
