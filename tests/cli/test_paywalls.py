"""Plugins that wxr2md does not know, which hide a part of a post or of an Elementor page."""

import json

from support import UPLOADS, attachment, live_snapshot, post, shown
from test_comparison import LATER, ComparisonCase, block

TEASER = "We went up the hill early and saw the sea"
NOTICES = ["Dieser Inhalt ist nur für Abonnenten. Bitte melden Sie sich an.", "La suite est réservée aux abonnés.",
           "この続きは会員限定です。ログインしてください。", "Только для подписчиков.", "Subscribe to continue reading this post."]
BUY = "<p>Buy it</p>"
EARLIER = "2023-01-01 00:00:00"


class Passages(ComparisonCase):
    def test_a_notice_is_not_filled_in_and_no_punctuation_is_left_over(self):
        self.expect("hidden", "hidden-from-visitors", [
            row for notice in NOTICES for row in [
                (f'{TEASER} and the <a href="/x">SECRET</a>.\n\nSECRET.',
                 f"<p>{TEASER}…</p><div>{notice}</div>", TEASER),
                ("One.\n\n[zz_box]SECRET.[/zz_box]\n\nEnd.", f"<p>One.</p><p>{notice}</p><p>End.</p>",
                 "One.\n\nEnd.")]])
        self.assert_nowhere("SECRET")

    def test_what_has_no_words_goes_with_its_passage(self):
        self.expect("hidden", "hidden-from-visitors", [
            (f"Hi\n\nSome SECRET\n\n{stored}", f"<p>Hi</p>{live}", "Hi") for stored, live in [
                ("$latex SECRET^2$", BUY),
                ("https://drive.example/SECRET", "<blockquote>Buy it</blockquote>"),
                ("https://youtu.be/SECRETvideo", f'{BUY}<iframe src="https://ads.example/x"></iframe>'),
                ('<script src="https://gist.github.com/a/SECRET.js"></script>', BUY),
                (f'<div style="background-image:url({UPLOADS}/SECRET.png)"></div>', BUY),
                ('<!-- SECRET --><h2 id="SECRET"></h2><textarea>SECRET</textarea><input value="SECRET">', BUY)]])
        self.assert_nowhere("SECRET")

    def test_links_players_and_pictures(self):
        call = 'Join <a href="https://meet.example/j/SECRET">the call</a>.'
        pdf = f"{UPLOADS}/SECRET.pdf"
        self.expect("hidden", "hidden-from-visitors", [
            (call, "<p>Join the call.</p>", "Join the call."),
            ('Write to <a href="mailto:SECRET@a.example">me</a>.', "<p>Write to me.</p>", "Write to me."),
            (call, '<p>Join <a href="/wp-login.php">the call</a>.</p>', "Join the call."),
            ('Hi\n\n<iframe src="https://player.vimeo.com/video/SECRET"></iframe>',
             '<p>Hi</p><div class="video-locked">Members only</div>', "Hi"),
            (block("file", f'<div><a href="{pdf}">Download</a></div>', href=pdf), "<div>Download</div>", "Download"),
            ('Hi\n\n[gallery ids="90,91"]', f'<p>Hi</p><img src="{UPLOADS}/a.png"><p>Members see more</p>',
             "Hi\n\n![](/wp-content/uploads/a.png)"),
        ], [attachment(90, "a.png"), attachment(91, "SECRET.png")])
        self.assert_nowhere("SECRET")
        self.compare([(call, "")], modified=LATER)
        self.assertEqual((self.result(1), self.body(1)), ("unchecked", "Join the call."))

    def test_what_visitors_got_in_another_form_stays(self):
        picture = f"{UPLOADS}/2020/01/a.png"
        self.compare([('See <a href="https://shop.example/boat">the boat</a>.',
                       '<p>See <a href="/go/7">the boat<i class="sr-only">opens a tab</i></a>.</p>'),
                      (f'<img src="{picture}">', f'<img src="/blank.gif" data-zz="{picture}">'),
                      ("Good day", "<p>Reading time: 1 min. Good day</p>"), ("", "<p>Our members: Ann, Bob</p>")])
        self.assertEqual([self.result(id) for id in range(1, 5)], ["confirmed", "confirmed", "differs", "differs"])
        self.assertEqual((self.body(1), self.body(3)), ("See [the boat](https://shop.example/boat).", "Good day"))


class Doubts(ComparisonCase):
    def doubted(self):
        return [warning["id"] for warning in self.report["warnings"] if warning["code"] == "possibly-restricted"]

    def test_a_snapshot_alone_warns_of_what_looks_like_a_notice(self):
        closed = [f"<p>{notice}</p>" for notice in NOTICES] + [
            f'<p>{TEASER}.</p><div class="zz">{NOTICES[3]}</div><p>{"And so on. " * 30}</p>',
            f'<p>{TEASER} [&hellip;]</p><div class="zz">Vain tilaajille</div>', *["<p>Vain meidän tilaajille.</p>"] * 3]
        public = [f"<p>{TEASER}. Only members may vote.</p>",
                  '<p>Hi.</p><div class="zz">Liked this post? Subscribe!</div>',
                  '<p>And then…</p><div class="sharedaddy">Share</div>']
        self.migrate_with_snapshot(None, [shown(id, html) for id, html in enumerate(closed + public, 1)])
        self.assertEqual(self.doubted(), list(range(1, len(closed) + 1)))

    def test_another_version_that_was_closed(self):
        own = "This post is for members only, I wrote."
        self.migrate_with_snapshot(
            [post(1, "SECRET", modified=EARLIER), post(2, f"{TEASER}. Rest.", modified=EARLIER),
             post(3, modified=LATER), post(4, own, modified=LATER)],
            [shown(1, NOTICES[0], modified=LATER), shown(2, f"<p>{TEASER}.</p><p>{NOTICES[0]}</p>", modified=LATER),
             shown(3, "", answer="refused", modified=EARLIER), shown(4, own, modified=EARLIER)])
        self.assertEqual((self.result(1), self.body(2), self.doubted()), ("hidden", TEASER + ".", [3]))
        self.assert_nowhere("SECRET")

    def test_an_earlier_version_that_was_closed_is_only_doubted(self):
        bodies = ["", f"<p>{TEASER}.</p><p>{NOTICES[0]}</p>", f"<p>{TEASER}.</p>"]
        self.compare([(f"{TEASER}.\n\nA new ending is here.", html) for html in bodies], modified=LATER)
        self.assertEqual((self.doubted(), self.codes(3)), ([1, 2], []))
        self.assertIn("new ending", self.body(3))


class LaterVersions(ComparisonCase):
    STORED = f"{TEASER}.\n\nThe SECRET path to the sea goes left at the hill."
    OPENING = f"<p>{TEASER}.</p>"

    def compare_later(self, pairs, **fields):
        self.migrate_with_snapshot(
            [post(id, stored, modified=EARLIER, **fields) for id, (stored, _) in enumerate(pairs, 1)],
            [shown(id, html, modified=LATER) for id, (_, html) in enumerate(pairs, 1)],
            "-m", "plain", "--report", "report.html")

    def test_what_a_teaser_or_a_notice_stands_for_is_left_out(self):
        endings = ["", '<a href="/plans">Read more</a>', '<div class="zz">Vain tilaajille</div>',
                   '<div class="sharedaddy">Share this</div>', "<p>Please log in.</p>",
                   '<div class="pmpro_content_message">You must be a member to see the rest of the post.</div>',
                   *(f"<p>{notice}</p>" for notice in NOTICES)]
        pairs = [(self.STORED, self.OPENING + ending) for ending in endings]
        self.compare_later(pairs)
        for id, pair in enumerate(pairs, 1):
            with self.subTest(pair[1]):
                self.assertEqual((self.result(id), self.body(id), self.codes(id)),
                                 ("hidden", TEASER + ".", ["hidden-from-visitors"]))
        self.assert_nowhere("SECRET")

    def test_an_empty_body_or_the_excerpt_alone_leaves_none(self):
        bodies = ["", "\n", '<div class="sharedaddy">Share this</div>', "<p>A morning outdoors.</p>"]
        self.compare_later([(self.STORED, html) for html in bodies], excerpt="A morning outdoors.")
        self.assertEqual({(self.result(id), self.body(id)) for id in range(1, 5)}, {("hidden", "")})

    def test_a_notice_in_the_middle(self):
        rest = "And then we walked home. " * 9
        live = f'{self.OPENING}<div class="zz">{NOTICES[0]}</div>{rest}'
        self.compare_later([(f"{TEASER}.\n\nSECRET.\n\n{rest}", live)])
        self.assertEqual(self.body(1), f"{TEASER}.\n\n{rest.strip()}")

    def test_a_shortcode_that_draws_nothing_is_no_paywall(self):
        self.compare_later([("[zz_account]", "")])
        self.assertEqual((self.result(1), self.codes()), ("unchecked", ["unknown-shortcode"]))

    def test_it_adds_to_what_an_earlier_snapshot_hid(self):
        stored = f"Dial SECRET now.\n\n{TEASER}."
        self.compare([(stored, f"<p>Dial now.</p>{self.OPENING}")])
        self.compare_later([(stored, "<p>Dial now.</p>")])
        self.assertEqual(self.body(1), "Dial now.")

    def test_ordinary_edits_raise_no_alarm(self):
        first, second, third = f"{TEASER}.", "Then we had lunch on a rock by the shore.", "Thanks for reading."
        edits = [[first, second], [first, third], [second, third], [first, second, third, "More to come."],
                 [first.replace("early", "late"), second, third], [first, "Afterwards it rained."], ["Rewritten."],
                 [third, second, first], [first, '<img src="/new.png">'], ['<span class="zz">Made anew.</span>'],
                 [first, "Our members enjoyed every minute. " * 9]]
        stored = "\n\n".join([first, second, third])
        pairs = [(stored, "".join(f"<p>{line}</p>" for line in lines)) for lines in edits] + [("", "")]
        self.compare_later(pairs)
        for id, pair in enumerate(pairs, 1):
            with self.subTest(pair[1]):
                self.assertEqual((self.result(id), self.body(id), self.codes(id)), ("unchecked", pair[0], []))


class Comments(ComparisonCase):
    OPEN = {"id": 1, "content": "It's a \"fine\" post :) https://a.example/x"}
    OPEN_AS_SHOWN = {"id": 1, "content": '<p>It&#8217;s a &#8220;fine&#8221; post 🙂 '
                                         '<a href="https://a.example/x">https://a.example/x</a></p>'}
    ITEM = post(1, f"{TEASER}.\n\nThe paid part is here.", modified=EARLIER,
                comments=[OPEN, {"id": 2, "content": "SECRET"}, {"id": 3, "content": "SECRET too"}])
    CLOSED = f"<p>{TEASER}.</p><p>{NOTICES[0]}</p>"

    def convert(self, html, comments=(), modified=EARLIER, answer=None, **header):
        live = live_snapshot(shown(1, html, modified=modified, comments=comments, answer=answer), **header)
        self.migrate_with_snapshot([self.ITEM], live, "-m", "plain", "--report", "report.html")
        return "".join(path.read_text() for path in self.site.rglob("comments/*"))

    def test_they_go_with_the_closed_part_of_their_post(self):
        for html, more in ((self.CLOSED, {}), ("", {}), (self.CLOSED, {"modified": LATER}),
                           (self.CLOSED, {"unread": ["comments"]})):
            with self.subTest(html=html, **more):
                self.assertIn("SECRET", self.convert(f"<p>{TEASER}.</p><p>The paid part is here.</p>"))
                self.assertEqual(self.convert(html, **more), "")
                self.assertIn("are left out (comments: 3)", str(self.report["warnings"]))
                self.assert_nowhere("SECRET")

    def test_those_that_visitors_got_stay(self):
        self.assertIn("fine", self.convert(self.CLOSED, comments=[self.OPEN_AS_SHOWN, {"id": 3, "content": "Locked"}]))
        self.assert_nowhere("SECRET")

    def test_a_failure_neither_publishes_nor_removes_any(self):
        self.assertEqual(self.convert(self.CLOSED, complete=False, unread=["comments"]), "")
        written = self.convert(self.CLOSED, comments=[self.OPEN_AS_SHOWN])
        self.assertIn("fine", written)
        self.assertEqual(self.convert(self.CLOSED, complete=False, unread=["comments"]), written)
        self.assertEqual(self.convert("", answer="failed", complete=False), written)
        self.assert_nowhere("SECRET")

    def test_a_conflict_does_not_quote_them(self):
        self.convert(f"<p>{TEASER}.</p><p>The paid part is here.</p>")
        file = next(self.site.rglob("comments/*"))
        file.write_text(file.read_text().replace("SECRET too", "SECRET, edited"))
        live = live_snapshot(shown(1, self.CLOSED, modified=EARLIER, comments=[self.OPEN_AS_SHOWN]))
        self.migrate_with_snapshot([self.ITEM], live, "-m", "plain", "--merge", status=1)
        self.assertNotIn("SECRET", json.dumps(self.report))


def widget(id, kind, **settings):
    return {"id": id, "elType": "widget", "widgetType": kind, "settings": settings}


def drawn(**widgets):
    return "".join(f'<div class="elementor-element" data-id="{id}">{html}</div>' for id, html in widgets.items())


class Elementor(ComparisonCase):
    HEADING = widget("a1", "heading", title="Boats", align="center")

    def convert(self, widgets, copy, live, live_modified=None, **fields):
        data = json.dumps([{"id": "c0", "elType": "container", "settings": [], "elements": widgets}])
        page = post(1, copy, meta={"_elementor_edit_mode": "builder", "_elementor_data": data}, **fields)
        self.migrate_with_snapshot([page], [shown(1, live, modified=live_modified)], "-m", "plain",
                                   "--report", "report.html")
        return self.result(1), self.body(1)

    def test_a_passage_in_a_widget_is_cut_and_stays_so(self):
        text = "<p>The center is open.</p><p>The door code is SECRET.</p><p>Dial [zz]SECRET[/zz] now.</p>"
        widgets = [self.HEADING, widget("b2", "text-editor", editor=text),
                   widget("b3", "toggle", tabs=[{"tab_title": "When?", "tab_content": "Daily. <b>SECRET</b>"}])]
        live = drawn(a1="<h2>Boats</h2>", b2=f"<p>The center is open.</p><p>{NOTICES[0]}</p><p>Dial now.</p>",
                     b3="<div>When?</div><p>Daily.</p>")
        body = "## Boats\n\nThe center is open.\n\nDial now.\n\n### When?\n\nDaily."
        for result, modified in ("hidden", None), ("unchecked", LATER):
            self.assertEqual(self.convert(widgets, f"<h2>Boats</h2>{text}", live, modified=modified,
                                          excerpt="The door code is SECRET"), (result, body))
            self.assert_nowhere("SECRET")

    def test_a_widget_that_was_not_drawn_is_left_out(self):
        widgets = [self.HEADING, widget("b1", "button", text="Get", link={"url": "https://a.example/SECRET"}),
                   widget("b2", "button", text="Get", link={"url": "https://a.example/free"}),
                   widget("b3", "image", image={"url": f"{UPLOADS}/SECRET.png"}),
                   widget("b4", "zz-card", words="A SECRET sentence is kept here.")]
        live = drawn(a1="<h2>Boats</h2>", b2='<a href="https://a.example/free">Get</a>')
        copy = "<h2>Boats</h2>A SECRET sentence is kept here."
        for result, modified in ("hidden", None), ("unchecked", LATER):
            self.assertEqual(self.convert(widgets, copy, live, modified=modified),
                             (result, "## Boats\n\n[Get](https://a.example/free)"))
            self.assert_nowhere("SECRET")

    def test_a_widget_whose_box_holds_something_else_is_left_out(self):
        link = {"url": "https://a.example/SECRET"}
        widgets = [self.HEADING, widget("b1", "video", youtube_url="https://youtu.be/SECRETvideo"),
                   widget("b2", "button", text="Get", link=link),
                   widget("b3", "icon-list", icon_list=[{"text": "Oars"}, {"text": "SECRET", "link": link}])]
        live = drawn(a1="<h2>Boats</h2>", b1="Vain tilaajille", b2=NOTICES[0], b3="<li>Oars</li>")
        self.assertEqual(self.convert(widgets, "", live), ("hidden", "## Boats\n\n- Oars"))
        self.assert_nowhere("SECRET")

    def test_a_page_about_members_is_no_notice(self):
        self.assertEqual(self.convert([widget("a1", "heading", title="Our members")], "", drawn(a1="Our members")),
                         ("confirmed", "## Our members"))

    def test_a_teaser_of_the_copy_ends_the_page(self):
        widgets = [self.HEADING, widget("b1", "text-editor", editor=f"<p>{TEASER}.</p><p>SECRET</p>"),
                   widget("b2", "video", youtube_url="https://youtu.be/SECRETvideo")]
        copy = f"<h2>Boats</h2><p>{TEASER}.</p><p>SECRET</p>"
        self.assertEqual(self.convert(widgets, copy, f"<p>Boats {TEASER}…</p>{BUY}"),
                         ("hidden", f"## Boats\n\n{TEASER}."))
        self.assert_nowhere("SECRET")

    def test_a_later_version_loses_only_what_a_paywall_hides(self):
        text = f"<p>{TEASER}.</p><p>The SECRET path goes left.</p>"
        widgets = [self.HEADING, widget("b1", "text-editor", editor=text)]
        later = {"live_modified": LATER, "modified": EARLIER}
        for live in "", drawn(a1="<h2>Ships</h2>", b1="<p>All new words.</p>"):
            self.assertIn("SECRET", self.convert(widgets, f"<h2>Boats</h2>{text}", live, **later)[1])
            self.assertEqual((self.result(1), self.codes()), ("unchecked", []))
        live = drawn(a1="<h2>Boats</h2>", b1=f"<p>{TEASER}.</p><p>{NOTICES[0]}</p>")
        for copy in f"<h2>Boats</h2>{text}", "":
            self.assertEqual(self.convert(widgets, copy, live, **later), ("hidden", f"## Boats\n\n{TEASER}."))

    def test_a_public_page_loses_nothing(self):
        widgets = [self.HEADING, widget("b1", "spacer"), widget("b2", "counter", ending_number=48, title="Oars"),
                   widget("b3", "image", image={"url": f"{UPLOADS}/a.png"}, caption="Not shown", caption_source="none"),
                   widget("b4", "e-paragraph", paragraph={"$$type": "string", "value": "The center is open."})]
        body = "## Boats\n\n48 Oars\n\n![](/wp-content/uploads/a.png)\n\nThe center is open."
        copy = "<h2>Boats</h2>Oars\n0<p>The center is open.</p>"
        live = drawn(a1="<h2>Boats</h2>", b2="<div>Oars</div>0", b3='<img src="/elementor/thumbs/a-9f8e.png">')
        for html in live + "<p>The center is open.</p>", copy, "":
            self.assertEqual(self.convert(widgets, copy, html)[1], body)
            self.assertNotIn("hidden-from-visitors", self.codes())
