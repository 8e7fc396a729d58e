"""The HTML report's previews: where warnings are marked, what the original shows, and what is left out."""

import json
import random
import re
import shlex
import unittest

from support import HOME, UPLOADS, Case, embedded_previews, post, report_text, shown

BEFORE, AFTER = "The tide came in early.", "Nobody on the quay minded."


def between(content):
    return f"{BEFORE}\n\n{content}\n\n{AFTER}"


def between_blocks(content):
    paragraph = "<!-- wp:paragraph --><p>{}</p><!-- /wp:paragraph -->"
    return paragraph.format(BEFORE) + content + paragraph.format(AFTER)


def plain(html):
    text = re.sub(r"<[^>]*>", "", html).replace("&quot;", '"').replace("&lt;", "<").replace("&gt;", ">")
    return " ".join(text.split())


class PreviewCase(Case):
    def preview(self, items, *arguments, mapping="", live=None):
        self.write("mapping.yaml", "extends: hugo\n" + mapping)
        arguments = "-m", "mapping.yaml", "-n", "--report", "report.html", *arguments
        if live is None:
            self.migrate(items, *arguments)
        else:
            self.migrate_with_snapshot(items, live, *arguments)
        self.previews = embedded_previews((self.folder / "report.html").read_text())
        self.posts = self.previews["posts"]
        return self.posts.get("1")

    def spot(self, pane, code, id=1):
        """The text before the first mark of the post's warning, the mark's HTML, and the text after it."""
        index = next(warning["index"] for warning in self.report["warnings"]
                     if (warning["id"], warning["code"]) == (id, code))
        found = re.search(f'<mark data-warning="{index}">(.*?)</mark>', self.posts[str(id)][pane], re.S)
        self.assertIsNotNone(found, self.posts[str(id)][pane])
        return plain(found.string[:found.start()]), found[1], plain(found.string[found.end():])


class Marks(PreviewCase):
    # A code, the content, and what its mark holds in the original and in the converted post.
    SPOTS = [
        ("dropped-block", between_blocks('<!-- wp:archives {"showPostCounts":true} /-->'),
         '<!-- wp:archives {"showPostCounts": true} /-->', ""),
        ("dropped-shortcode", between('[products limit="2"]'), '[products limit="2"]', ""),
        ("unknown-shortcode", between('[tide_table port="Faro"]'),
         '[tide_table port="Faro"]', '[tide_table port="Faro"]'),
        ("dead-link", between(f'<a href="{HOME}/gone/">the old page</a>'), "the old page", "the old page"),
        ("dropped-script", between('<script src="https://example.org/a.js"></script>'), "", ""),
        ("dropped-script", between('<a href="javascript:go()">press here now</a>'), "press here now", "press here now"),
        ("dropped-form", between("<form>Your name</form>"), "Your name", ""),
        ("dropped-form", between('[contact-form-7 id="7"]'), '[contact-form-7 id="7"]', ""),
        ("dropped-element", between("<String>"), "<String>", ""),
        ("embed-as-link", between("[embed]https://example.org/talk[/embed]"),
         "https://example.org/talk", "https://example.org/talk"),
        ("missing-reference", between('[gallery ids="77"]'), '[gallery ids="77"]', ""),
        ("typed-math", between("$$ a^2 + b_1 $$"), "$$ a^2 + b_1 $$", "$$ a^2 + b_1 $$"),
        ("hidden-content", between('<span style="display:none">an aside</span>'), "an aside", "an aside"),
        ("members-only", between("[members]Paid for[/members]"), "", ""),
        ("hidden-from-visitors", between_blocks(
            '<!-- wp:paragraph {"metadata":{"blockVisibility":false}} --><p>Paid for</p><!-- /wp:paragraph -->'),
         "", ""),
    ]

    def test_each_kind_is_marked_at_its_place_in_both_panes(self):
        self.preview([post(id, row[1]) for id, row in enumerate(self.SPOTS, 1)])
        for id, (code, content, *expected) in enumerate(self.SPOTS, 1):
            for pane, text in zip(("original", "converted"), expected):
                with self.subTest(content=content, pane=pane):
                    before, marked, after = self.spot(pane, code, id)
                    self.assertEqual((before, plain(marked), after), (BEFORE, text, AFTER))
        self.assert_nowhere("Paid for")

    def test_text_that_the_audit_misses_is_marked(self):
        block = ('<!-- wp:acme/card {"caption":"A sentence that only the attributes hold."} -->'
                 "<p>Card</p><!-- /wp:acme/card -->")
        self.preview([post(1, between_blocks(block))])
        self.assertIn("only the attributes hold", self.spot("original", "content-left-out")[1])
        self.assertEqual(self.spot("converted", "content-left-out"), (BEFORE, "Card", AFTER))

    def test_a_warning_that_repeats_is_marked_each_time(self):
        preview = self.preview([post(1, between("[products limit=2]") + "\n\n[products limit=3]")])
        self.assertEqual([preview[pane].count('<mark data-warning="0">') for pane in ("original", "converted")], [2, 2])

    def test_elements_name_the_media_files_that_they_need(self):
        preview = self.preview([post(1, f'<img src="{UPLOADS}/2020/05/quay.jpg">')])
        for pane in "original", "converted":
            self.assertEqual(re.findall('<img [^>]*data-file="([^"]*)"', preview[pane]),
                             [self.report["missing_media"][0]["file"]])

    def test_a_post_cannot_forge_a_mark(self):
        mark = '<mark data-warning="0">x</mark><hr data-gap><img src="https://example.org/a.png" data-file="a">'
        wrappers = ["{}", "<table><tr><td colspan=2>{}</table>", "<svg><p>{}</p></svg>",
                    "<math><style>{}</style></math>", "<noscript>{}</noscript>", "<textarea>{}</textarea>",
                    "<img src=a alt='{}'>", "<!--{}-->"]
        self.preview([post(id, wrapper.format(mark), comments=[{"id": id, "content": mark}])
                      for id, wrapper in enumerate(wrappers, 1)])
        for id, preview in self.posts.items():
            html = preview["original"] + preview["converted"] + preview["comments"][0]["html"]
            self.assertNotRegex(html, r'<(hr|img)( \w+="[^"]*")* data-(gap|file="a")')
            self.assertNotIn('<mark data-warning="0">x<', html)
            self.assertEqual("<mark" in html, bool(self.codes(int(id))))

    def test_previews_change_neither_the_files_nor_the_warnings(self):
        items = [post(id, row[1]) for id, row in enumerate(self.SPOTS, 1)]
        without = self.migrate(items, "--diff"), self.output
        self.assertEqual((self.migrate(items, "--diff", "--report", "report.html"), self.output), without)


class Original(PreviewCase):
    DEMO = between('[demo height="300"]Drag the slider.[/demo]')

    def test_it_shows_what_a_rule_took_away(self):
        for rule in "unwrap", "drop", "widget", "{html: '<p>Gone</p>'}":
            with self.subTest(rule):
                preview = self.preview([post(1, self.DEMO)], mapping=f"shortcodes:\n  demo: {rule}")
                self.assertEqual(plain(preview["original"]), " ".join(self.DEMO.split()))
                self.assertNotIn("demo", preview["converted"])

    def test_it_shows_a_block_that_a_rule_dropped(self):
        content = between_blocks('<!-- wp:acme/box {"size":2} --><p>Inside</p><!-- /wp:acme/box -->')
        preview = self.preview([post(1, content)], mapping="blocks:\n  acme/box: drop")
        self.assertEqual(plain(preview["original"]), f'{BEFORE}<!-- wp:acme/box {{"size": 2}} -->Inside{AFTER}')
        self.assertNotIn("Inside", preview["converted"])

    def test_it_shows_what_a_rewrite_took_away(self):
        preview = self.preview([post(1, between("Sponsored. [members]Paid for[/members]"))],
                               mapping="rewrites:\n  content:\n    - {match: Sponsored, replace: ''}")
        self.assertEqual(["Sponsored" in preview[pane] for pane in ("original", "converted")], [True, False])
        self.assert_nowhere("Paid for")

    def test_it_never_shows_hidden_text(self):
        cases = [
            ("[demo]Open. [members]SECRET[/members][/demo]", "shortcodes: {demo: drop}"),
            ("[members]SECRET[/members]", "shortcodes: {members: drop}"),
            ("[members]SECRET[/members]", "shortcodes:\n  '*': unwrap"),
            ("[demo]SECRET[/demo]", "shortcodes: {demo: hidden}"),
            ('[demo user_role="editor"]SECRET[/demo]', "shortcodes: {demo: drop}"),
            ("[aside]SECRET[/aside]", "rewrites:\n  content:\n    - {match: aside, replace: members}"),
            ("<hr>SECRET<!-- wp:jetpack/paywall /-->",
             "rewrites: {content: [{match: <hr>, replace: '<!-- wp:jetpack/paywall /-->'}]}"),
            ('[demo password="SECRET" owner="SECRET@example.org" locked_content="SECRET"]', "shortcodes: {demo: drop}"),
            ('[contact-form subject="SECRET"][/contact-form]', ""),
            ('<!-- wp:acme/box {"text":"[members]SECRET[/members]"} /-->', "blocks: {acme/box: drop}"),
            ("<!-- wp:acme/box --><p>Open.</p><!-- wp:jetpack/paywall /--><p>SECRET</p><!-- /wp:acme/box -->"
             "<p>SECRET</p>", "blocks: {acme/box: drop}"),
            ('<!-- SECRET --><input type="hidden" value="SECRET"><template>SECRET</template>', ""),
            ('<div id="_mcePaste" style="position:absolute;left:-10000px">SECRET</div>', ""),
        ]
        for content, mapping in cases:
            with self.subTest(content):
                self.assertIn(BEFORE, plain(self.preview([post(1, between(content))], mapping=mapping)["original"]))
                self.assert_nowhere("SECRET")

    def test_a_search_for_secrets_sees_into_the_chunks(self):
        self.preview([post(1, "A plain sentence.")])
        self.assertNotIn("plain sentence", (self.folder / "report.html").read_text())
        self.assertIn("plain sentence", report_text(self.folder / "report.html"))

    def test_only_what_is_published_is_there(self):
        comments = [{"id": 1, "content": "Write to ana@example.org", "author": "Ana",
                     "author_email": "ana@example.org"},
                    {"id": 2, "content": "SECRET", "approved": 0},
                    {"id": 3, "content": "Later", "date": "2020-05-07 12:00:00", "date_gmt": "2020-05-07 12:00:00"},
                    {"id": 4, "content": f'See <a href="{HOME}/gone/">this</a>', "parent": 1}]
        preview = self.preview([post(1, comments=comments), post(2, "SECRET", status="private"),
                                post(3, "SECRET", password="x")], "--status", "publish,private")
        self.assertEqual([(comment["author"], comment["date"], comment["depth"], plain(comment["html"]))
                          for comment in preview["comments"]],
                         [("Ana", "2020-05-06", 0, "Write to ana@…"), ("Reader", "2020-05-06", 1, "See this"),
                          ("Reader", "2020-05-07", 0, "Later")])
        self.assertEqual(['<mark data-warning="0">' in comment["html"] for comment in preview["comments"]],
                         [False, True, False])
        self.assertEqual(list(self.posts), ["1"])
        self.assert_nowhere("SECRET", "ana@example.org")


class WithSnapshot(PreviewCase):
    def test_the_original_is_what_visitors_saw(self):
        seen = "High water is at noon today."
        preview = self.preview([post(1, between('[tide_table port="Faro"]'))],
                               live=[shown(1, f"<p>{BEFORE}</p><p>{seen}</p><p>{AFTER}</p>")])
        self.assertEqual(preview["original_from"], "snapshot")
        for pane in "original", "converted":
            self.assertEqual(self.spot(pane, "filled-from-live-site"), (BEFORE, seen, AFTER))

    def test_a_passage_that_visitors_did_not_get_is_an_empty_mark(self):
        self.preview([post(1, between("SECRET words for those who pay."))],
                     live=[shown(1, f"<p>{BEFORE}</p><p>{AFTER}</p>")])
        for pane in "original", "converted":
            self.assertEqual(self.spot(pane, "hidden-from-visitors"), (BEFORE, "", AFTER))
        self.assert_nowhere("SECRET")

    def test_what_only_visitors_saw_is_marked(self):
        seen = "A plugin added this long sentence about the weather, which the export does not hold"
        self.preview([post(1, f"{BEFORE}\n\n{AFTER}")], live=[shown(1, f"<p>{BEFORE}</p><p>{seen}</p><p>{AFTER}</p>")])
        self.assertEqual(self.spot("original", "live-site-differs"), (BEFORE, seen, AFTER))
        self.assertEqual(self.spot("converted", "live-site-differs"), (BEFORE, "", AFTER))

    def test_a_page_that_holds_what_a_rule_hides_is_not_shown(self):
        preview = self.preview([post(1, between("[demo]SECRET[/demo]"))], mapping="shortcodes: {demo: hidden}",
                               live=[shown(1, f"<p>{BEFORE}</p><p>SECRET</p><p>{AFTER}</p>")])
        self.assertEqual(preview["original_from"], "stored")
        self.assertIn("a rule hides", preview["left_out"])
        self.assertNotIn("SECRET", json.dumps(preview))

    def test_a_snapshot_alone(self):
        self.preview(None, live=[shown(1, f'<p>{BEFORE}</p><p class="mobile-only">SECRET</p><p>{AFTER}</p>')])
        for pane in "original", "converted":
            self.assertEqual(self.spot(pane, "hidden-from-visitors"), (BEFORE, "", AFTER))
        self.assert_nowhere("SECRET")


def noise(seed, words):
    """Paragraphs that hardly compress, of words that each start with `w` and have 24 digits."""
    generator = random.Random(seed)
    return "\n\n".join(" ".join(f"w{generator.getrandbits(96):024x}" for _ in range(50)) for _ in range(words // 50))


class Room(PreviewCase):
    def test_a_long_post_is_whole(self):
        preview = self.preview([post(1, noise(1, 8000) + " The end.")])
        self.assertEqual((preview["is_whole"], preview["left_out"], self.previews["left_out"]), (True, None, None))
        for part in "original", "converted", "markdown":
            self.assertTrue(plain(preview[part]).endswith("The end."))

    def test_past_the_room_each_warning_keeps_its_passage_and_the_rest_can_be_had(self):
        text = noise(1, 2000)
        flagged = between("[products limit=2]")
        items = [post(id, f"{text}\n\n<b>{flagged if id % 2 else ''}</b>\n\n{text}") for id in range(1, 81)]
        self.preview(items, "--jobs", "1")
        page = (self.folder / "report.html").read_bytes()
        self.assertLess(len(page), 12 << 20)
        cut = [id for id, preview in self.posts.items() if not preview["is_whole"]]
        absent = [id for id in range(1, 81) if str(id) not in self.posts]
        self.assertTrue(cut and absent and all(id % 2 == 0 for id in absent))
        self.assertIn(f"{len(absent)} posts without warnings have no preview, "
                      f"and {len(cut)} posts are shown only in passages", self.previews["left_out"])
        for pane in "original", "converted":
            before, _, after = self.spot(pane, "dropped-shortcode", int(cut[0]))
            self.assertRegex(before, r"^(w\w{24} ){10,40}" + BEFORE + "$")
            self.assertRegex(after, "^" + AFTER + r"( w\w{24}){10,40}$")
            self.assertRegex(self.posts[cut[0]][pane], r"(?s)^<hr data-gap><p>.*</p><hr data-gap>$")
        flags = shlex.split(self.posts[cut[0]]["left_out"].split("same command with ")[1])

        self.preview(items, "--jobs", "4")
        self.assertTrue((self.folder / "report.html").read_bytes() == page)

        self.run_program("export.xml", "-m", "mapping.yaml", *flags)
        self.assertTrue(embedded_previews((self.folder / "post.html").read_text())["posts"][cut[0]]["is_whole"])

    def test_a_huge_post_is_whole_when_it_is_asked_for(self):
        items = [post(1, noise(1, 45000))]
        self.migrate(items)
        preview = self.preview(items, "--force")
        self.assertFalse(preview["is_whole"])
        self.run_program("export.xml", *shlex.split(preview["left_out"].split("same command with ")[1]))
        self.assertTrue(embedded_previews((self.folder / "post.html").read_text())["posts"]["1"]["is_whole"])


if __name__ == "__main__":
    unittest.main()
