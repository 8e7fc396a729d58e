"""One post against the body that visitors got: what is confirmed, left out, filled in and reported."""

import json

from support import PNG, UPLOADS, Case, attachment, post, shown

NOTICE = "<div>This part is for members. Please log in to read the rest.</div>"
LATER = "2024-03-01 00:00:00"


def block(name, inside=None, **attributes):
    opening = f"<!-- wp:{name} {json.dumps(attributes) + ' ' if attributes else ''}"
    return f"{opening}/-->" if inside is None else f"{opening}-->{inside}<!-- /wp:{name} -->"


class ComparisonCase(Case):
    def compare(self, pairs, *arguments, others=(), **fields):
        self.migrate_with_snapshot([post(id, pair[0], **fields) for id, pair in enumerate(pairs, 1)] + list(others),
                                   [shown(id, pair[1]) for id, pair in enumerate(pairs, 1)], "-m", "plain", *arguments)

    def result(self, id):
        return next(entry["live"] for entry in self.report["posts"] + self.report["skipped"] if entry["id"] == id)

    def expect(self, result, code, rows, others=()):
        """Each row is what is stored, what visitors got, and the Markdown."""
        self.compare(rows, "--report", "report.html", others=others)
        for id, row in enumerate(rows, 1):
            with self.subTest(row[0][:80]):
                self.assertEqual((self.result(id), self.body(id)), (result, row[2]))
                self.assertIn(code, self.codes(id))


class Confirming(ComparisonCase):
    def test_what_only_looks_different_is_confirmed_and_unchanged(self):
        pairs = [
            ('"Wordpress" -- it\'s 3x4... Acme(tm) &amp; caf&eacute;',
             "<p>&#8220;WordPress&#8221; &#8212; it&#8217;s 3&#215;4&#8230; Acme&#8482; &#038; café</p>"),
            ("Good :D very :lol: good 8-) 😀",
             '<p>Good 😀 very <img class="wp-smiley" src="/lol.png" alt=":lol:"> good 😎</p>'),
            (f'<img src="{UPLOADS}/2020/01/a-300x200.jpg">',
             '<img src="data:image/gif;base64,R0" data-src="https://i0.cdn.example/b/2020/01/a.jpg.webp?w=9">'
             f'<noscript><img src="{UPLOADS}/2020/01/a.jpg"></noscript>'),
            ("<h2>Head</h2>One<!--more-->two<!--nextpage-->three",
             '<div id="ez-toc-container"><p>Contents</p><a href="#h">Head</a></div><h2><span id="h"></span>Head'
             '<a href="#h">link</a></h2><p>One<span id="more-1"></span>two</p><p>three</p>'),
            ("See\n\nhttps://youtu.be/abcdefghijk\n\n[embed]https://soundcloud.com/a/song[/embed]",
             '<p>See</p><iframe src="https://www.youtube.com/embed/abcdefghijk"></iframe>'
             '<iframe src="//w.example/?id=4"></iframe>'),
            ('[code language="c"]if (a<b && c>d) go();[/code]',
             '<table><td class="gutter">1</td>'
             '<td><code>if</code> (a&lt;b &amp;&amp; c&gt;d) <b>g</b>o();</td></table>Copy'),
            ("今日は「晴れ」です。สวัสดีครับ", "<p>今日は<span>「晴れ」</span>です。สวัสดี<wbr>ครับ</p>"),
            ('[gallery ids="90"]', f'<div class="gallery"><img src="{UPLOADS}/2020/01/b-150x150.png"></div>'),
            ('A [box size="2"]plain[/box] [sic]', "<p>A [box size=&#8221;2&#8243;]plain[/box] [sic]</p>"),
            ("Once upon a time.",
             '<p><span class="drop">O</span>nce upon a time.<span class="screen-reader-text">End</span></p>'),
            ("<h3>First tab</h3><p>Body of one.</p><h3>Second tab</h3><p>Body of two.</p>",
             "<ul><li>First tab</li><li>Second tab</li></ul><p>Body of one.</p><p>Body of two.</p>"),
        ]
        others = [attachment(90, "2020/01/b.png")]
        self.migrate([post(id, pair[0]) for id, pair in enumerate(pairs, 1)] + others, "-m", "plain")
        self.compare(pairs, others=others)
        for id, pair in enumerate(pairs, 1):
            with self.subTest(pair[0]):
                self.assertEqual((self.result(id), self.actions()[id]), ("confirmed", "unchanged"))

    def test_anything_else_is_reported_and_not_added(self):
        self.expect("differs", "live-site-differs", [
            ("Mine.", "<p>Mine.</p><p>Updated on Monday.</p>", "Mine."),
            ("Mine.", '<p>Mine.</p><img src="/banner.png">', "Mine.")])


class Hiding(ComparisonCase):
    def test_a_passage_that_visitors_did_not_get_is_left_out(self):
        self.expect("hidden", "hidden-from-visitors", [
            ("One.\n\nThe SECRET is in the rest.\n\nThe end.",
             f"<p>One.</p>{NOTICE}<p>The end.</p>", "One.\n\nThe end."),
            ("Dial <span>555 4711</span> at the door.", "<p>Dial at the door.</p>", "Dial at the door."),
            ("Use <b>the SECRET</b> the right way.", "<p>Use the right way.</p>", "Use the right way."),
            ('Open [club level="SECRET"]SECRET[/club] daily.', "<p>Open daily.</p>", "Open daily."),
            ("合言葉は山川豊です。", "<p>合言葉はです。</p>", "合言葉はです。"),
            (f'Look.\n\n<a href="{UPLOADS}/SECRET.png"><img src="{UPLOADS}/SECRET-9x9.png"></a>',
             "<p>Look.</p>", "Look."),
            (f'Get <a href="{UPLOADS}/SECRET.pdf">the book</a>.', "<p>Get the book.</p>", "Get the book."),
            ('Teaser.\n\nhttps://youtu.be/SECRETvideo\n\n[gallery ids="90"]', f"<p>Teaser.</p>{NOTICE}", "Teaser."),
            (block("paragraph", "<p>Free.</p>") + block("acme/card", text="A SECRET sentence that is stored here."),
             "<p>Free.</p>", "Free."),
            (block("paragraph", "<p>Free.</p>") + block("block", ref=91),
             "<p>Free.</p><p>Shared.</p>", "Free.\n\nShared."),
            ('Teaser.\n\n<pre lang="php"><?php SECRET(); ?></pre>', f"<p>Teaser.</p>{NOTICE}", "Teaser."),
            ("<ul><li>Tea</li><li><a href='/SECRET'>SECRET</a>!</li></ul>", "<ul><li>Tea</li></ul>", "- Tea"),
        ], [attachment(90, "SECRET.png"), post(91, "<p>Shared.</p><p>SECRET</p>", type="wp_block")])
        self.assert_nowhere("SECRET", "4711", "山川")

    def test_it_reaches_no_field_and_no_copy(self):
        self.write("uploads/SECRET.png", PNG)
        self.compare([(f'Free.\n\nThe door code is SECRET. <img src="{UPLOADS}/SECRET.png">', "<p>Free.</p>")],
                     "--uploads", "uploads", others=[attachment(9, "SECRET.png")], excerpt="The door code is SECRET",
                     meta={"_thumbnail_id": 9, "_yoast_wpseo_metadesc": "Free. The door code is SECRET.",
                           "enclosure": f"{UPLOADS}/SECRET.mp3\n1\naudio/mpeg"})
        self.assertEqual(self.body(1), "Free.")
        self.assert_nowhere("SECRET")
        self.assertEqual(list(self.site.rglob("SECRET*")), [])

    def test_a_notice_in_any_language_withholds_the_post(self):
        self.compare([("A SECRET lesson.", NOTICE), ("A SECRET lesson.", "<p>Nur für Kunden.</p>")])
        self.assertEqual(self.report["withheld"], {"restricted": 2})

    def test_it_stays_out_while_the_post_cannot_be_checked(self):
        stored = "Dial <b>SECRET</b> now.\n\nThis long SECRET passage has {} words in the middle of it.\n\n{}"
        live = "<p>Dial now.</p><p>End.</p>"
        self.compare([(stored.format("some", "End."), live)])
        for _ in range(2):
            self.compare([(stored.format("several other", "A new end."), live)], modified=LATER)
            self.assertEqual((self.result(1), self.body(1)), ("unchecked", "Dial now.\n\nA new end."))
            self.assert_nowhere("SECRET")
        self.compare([("Dial SECRET now.", "<p>Dial SECRET now.</p>")])
        self.assertEqual(self.body(1), "Dial SECRET now.")

    def test_one_word_is_found_in_a_long_post(self):
        words = [f"w{number * number % 1009}" for number in range(60000)]
        self.compare([(" ".join(words[:30000] + ["SECRET"] + words[30000:]), " ".join(["New", *words, "new"]))])
        self.assertEqual(self.body(1).split(), words)


class Filling(ComparisonCase):
    def test_what_visitors_saw_takes_the_place_of_the_unknown(self):
        self.expect("filled", "filled-from-live-site", [
            ('It costs "[price id=3]".', "<p>It costs &#8220;<b>5 €</b>&#8221;.</p>", 'It costs "**5 €**".'),
            ("In [year] the end came.", "<p>In the year 2020 the end came.</p>", "In the year 2020 the end came."),
            ("A\n\n[hours_list]\n\nB",
             "<p>A</p>\n<ul>\n<li>Mon</li>\n\n<li>Tue</li></ul><p>B</p>", "A\n\n- Mon\n- Tue\n\nB"),
            ('[panel title="Tip"]Stir well.[/panel]',
             "<div><h3>Tip</h3><p>Stir well.</p></div>", "### Tip\n\nStir well."),
            ("<ul><li>[one_x]</li><li>Two</li></ul>", "<ul><li>One</li><li>Two</li></ul>", "- One\n- Two"),
            (block("paragraph", "<p>A</p>") + block("acme/hours"),
             '<p>A</p><p>Nine to five</p><div class="sharedaddy">Share</div>', "A\n\nNine to five"),
            ("A [ad_slot id=2] B", "<p>A  B</p>", "A B"),
        ])
        self.assertEqual(set(self.codes()), {"filled-from-live-site"})


class Furniture(ComparisonCase):
    @staticmethod
    def furnished(text, id):
        return (f'<p>{text}</p><div class="acme-share">Pass it on</div>'
                f'<ul class="acme-more"><li><a href="/{id}">Story{id}</a></li></ul>')

    def test_it_is_neither_reported_nor_filled_in(self):
        pairs = [(f"Post {id}.", self.furnished(f"Post {id}.", id)) for id in range(1, 5)]
        self.compare(pairs + [("[motto_x]", self.furnished("Carpe diem", 5))])
        self.assertEqual([self.result(id) for id in range(1, 6)], ["confirmed"] * 4 + ["filled"])
        self.assertEqual(self.body(5), "Carpe diem")

    def test_what_a_shortcode_draws_in_every_post_is_no_furniture(self):
        self.compare([(f"Post {id}.\n\n[sign_off]", f'<p>Post {id}.</p><div class="sign">Yours</div>')
                      for id in range(1, 6)])
        self.assertEqual(self.body(1), "Post 1.\n\nYours")

    def test_a_snapshot_alone_loses_it_and_keeps_what_the_author_repeats(self):
        live = [shown(id, self.furnished(f"Post {id} [gallery]</p><p>Love, Ann", id)) for id in range(1, 6)]
        self.migrate_with_snapshot(None, live, "-m", "plain")
        self.assertEqual(self.body(1).replace("\\", ""), "Post 1 [gallery]\n\nLove, Ann")
        self.assertEqual(self.codes(1), ["furniture-left-out"] * 2)
        self.assertIn("Pass it on", json.dumps(self.report["warnings"]))
