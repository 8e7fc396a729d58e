"""The HTML report in a real browser."""

import time

from browser import BrowserCase
from support import HOME, UPLOADS, export, menu_item, post, shown

ENTER, TAB, ESCAPE, CONTROL, BACKSPACE = "\ue007", "\ue004", "\ue00c", "\ue009", "\ue003"
REPORT = "--report", "report.html"
FILLER = "".join(f"<p>Paragraph {n} of a long post.</p>\n" for n in range(60))
DEAD_LINK = f'<p>See <a href="{HOME}/gone/">the old page</a>.</p>'
WIDGET = "<!-- wp:search /-->"

# The browser's own hit test: a part that is scrolled away, clipped or covered does not count.
IN_VIEW = """return [...document.querySelectorAll(arguments[0])].map((part) => {
    const box = part.getClientRects()[0]
    return !!box && part.contains(document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2))
})"""


class PageCase(BrowserCase):
    def show(self, place="", **options):
        self.visit((self.folder / "report.html").as_uri() + place, **options)

    def dry_run(self, items, *arguments, **options):
        self.migrate(items, "-n", *REPORT, *arguments)
        self.show(**options)

    def tearDown(self):
        self.assertEqual([entry for entry in self.browser.get_log("browser") if entry["source"] != "security"], [])

    def of_each(self, selector, expression):
        script = f"return [...document.querySelectorAll(arguments[0])].map((part) => {expression})"
        return self.browser.execute_script(script, selector)

    def texts(self, selector):
        return self.of_each(selector, "part.textContent")

    def in_view(self, selector):
        return self.browser.execute_script(IN_VIEW, selector)

    def assert_becomes(self, look, expected):
        deadline = time.monotonic() + 10
        while look() != expected and time.monotonic() < deadline:
            time.sleep(0.02)
        self.assertEqual(look(), expected)

    def assert_open(self, title):
        self.assert_becomes(lambda: self.texts("#post[open] #post-title"), [title] if title else [])

    def press(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def search(self, section, query):
        field = self.find(f"#{section}-search")
        field.send_keys(CONTROL, "a")
        field.send_keys(query or BACKSPACE)

    def unfold(self, code):
        self.click(f"[data-code={code}] > summary")
        self.find(f"[data-code={code}] .rows")

    def click(self, selector):
        part = self.find(selector)
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", part)  # clear of the menu
        part.click()

    def push(self, label, within="body"):
        self.find(within).find_element("xpath", f".//button[.='{label}']").send_keys(ENTER)

    def choose(self, label):
        self.find("#posts-filter").find_element("xpath", f"option[.='{label}']").click()

    def listed(self):
        return self.texts("#posts-results a")


class Verdict(PageCase):
    def test_it_comes_first_and_work_is_set_apart(self):
        items = [post(1, DEAD_LINK), post(2, WIDGET), post(3, "a [members]Paid for[/members]"), post(4, "[box a=1]"),
                 post(5, '<!-- wp:acme/card {"text":"Some words that a reader saw here."} /-->'),
                 post(6, status="draft"), post(7, comments=[{"id": 1, "content": "Hello."}])]
        self.dry_run(items, "--set", "allow=[unknown-shortcode]")
        self.assertEqual(self.in_view("#headline, #dry-run, #decisions summary"), [True] * 5)
        self.assertIn("3 of 6 posts are clean", self.find("#headline").text)
        self.assertIn("--status publish,draft", self.find("#facts").text)
        tiers = "decisions", "notes", "allowed"
        self.assertEqual([self.of_each(f"#{tier} .kind", "part.dataset.code") for tier in tiers],
                         [["members-only", "dropped-block", "dead-link"], ["unknown-block"], ["unknown-shortcode"]])
        self.assertEqual(self.texts("#decisions .badge"), ["privacy", "loss", "action"])
        self.assertIn("Comments\n1", self.find("#totals").text)
        self.assertEqual(self.texts("#address-counts .figure"),
                         [str(self.report["addresses"][key]) for key in ("unmoved", "redirected", "nearest")])
        self.choose("Clean")
        self.assertEqual(self.find("#posts-found").text, "3 posts")

    def test_on_a_rerun_what_is_new_comes_first(self):
        known = [post(1, WIDGET, title="Known"), post(2, DEAD_LINK + DEAD_LINK, title="Known")]
        self.migrate(known)
        self.migrate([*known, post(3, DEAD_LINK.replace("gone", "lost"), title="Fresh")], *REPORT)
        self.show()
        self.assertFalse(self.find("#dry-run").is_displayed())
        self.assertEqual(self.of_each(".kind", "part.dataset.code"), ["dead-link", "dropped-block"])
        self.assertEqual(self.texts(".kind .new"), ["1 new"])
        self.assertIn("/lost/", self.find("#links li").text)
        self.assertEqual(self.listed()[0], "Fresh")

    def test_the_suggested_mapping_is_shown_and_copied_whole(self):
        self.dry_run([post(1, " ".join(f"[box{n} a=1]" for n in range(60)))])
        suggested = self.report["suggested_mapping"]
        self.assertIn("box59", suggested)
        self.assertEqual(self.texts("#suggestion-text"), [suggested])
        self.find("#copy").send_keys(ENTER)
        self.assert_becomes(lambda: self.find("#copied").text, "Copied.")
        self.browser.execute_script("document.body.append(document.createElement('textarea'))")
        self.find("textarea").send_keys(CONTROL, "v")
        self.assertEqual(self.find("textarea").get_property("value"), suggested)

    def test_where_copying_is_refused_the_mapping_is_selected(self):
        self.dry_run([post(1, "[box a=1]")])
        self.browser.execute_script("navigator.clipboard.writeText = () => Promise.reject(new Error())")
        self.click("#copy")
        self.assert_becomes(lambda: "Ctrl+C" in self.find("#copied").text, True)
        self.assertEqual(self.browser.execute_script("return String(getSelection())").strip(),
                         self.report["suggested_mapping"].strip())


class Spots(PageCase):
    LONG = post(1, FILLER.join(["", "<p>[box a=1]</p>", DEAD_LINK, WIDGET, ""]), title="Long")

    def assert_spot_in_both_panes(self, code):
        self.assert_becomes(lambda: self.in_view(f".preview .current.{code}"), [True, True])
        self.assertEqual(self.count(".current"), 2)

    def test_following_a_warning_shows_its_spot_in_both_panes(self):
        self.dry_run([self.LONG])
        self.unfold("dead-link")
        self.click("[data-code=dead-link] a")
        self.assert_spot_in_both_panes("dead-link")
        self.assertEqual(self.texts(".current"), ["the old page"] * 2)
        self.assertEqual(self.of_each(".current", "getComputedStyle(part, '::after').content"), ['"dead link"'] * 2)
        self.browser.find_element("partial link text", "search").click()
        self.assert_spot_in_both_panes("dropped-block")
        self.assertRegex(self.texts(".current")[1], "Left out: .*search")
        self.browser.refresh()
        self.assert_spot_in_both_panes("dropped-block")
        self.browser.back()
        self.assert_spot_in_both_panes("dead-link")

    def test_on_a_narrow_dark_screen_both_spots_are_in_view_and_nothing_overflows(self):
        wide = post(2, DEAD_LINK.replace("gone", "x" * 150), title="y" * 150)
        self.dry_run([self.LONG, wide], dark=True, size=(360, 640))
        self.unfold("unknown-shortcode")
        self.assertEqual(self.find("body").value_of_css_property("background-color"), "rgba(20, 23, 27, 1)")
        self.assertEqual(self.of_each("html", "part.scrollWidth - part.clientWidth"), [0])
        self.click("[data-code=unknown-shortcode] a")
        self.assert_spot_in_both_panes("unknown-shortcode")
        self.assertEqual(self.of_each("#post", "part.scrollWidth - part.clientWidth"), [0])

    def test_the_allow_list_is_offered_only_where_it_would_work(self):
        self.migrate([post(1, DEAD_LINK), post(2, "<div>" * 2000)], "-n", *REPORT, status=1)
        self.show()
        for code, is_offered in (("dead-link", True), ("post-failed", False)):
            self.unfold(code)
            self.assertEqual("allow list" in self.find(f"[data-code={code}] .advice").text, is_offered, code)

    def test_comments_are_shown_as_threads(self):
        comments = [{"id": 1, "content": "A <b>question</b>.", "author": "Ann"},
                    {"id": 2, "content": "An answer.", "parent": 1}, {"id": 3, "content": "Spam.", "approved": "spam"}]
        self.dry_run([post(1, comments=comments)], place="#post=1")
        self.click("#post-preview summary")
        self.assertIn("Ann", self.find(".comment").text)
        self.assertEqual([text.strip() for text in self.texts(".comment .content")], ["A question.", "An answer."])
        question, answer = self.of_each(".comment", "part.getBoundingClientRect().left")
        self.assertLess(question, answer)

    def test_a_warning_about_a_late_comment_leads_to_that_comment(self):
        comments = [{"id": n, "content": DEAD_LINK if n == 40 else "Thanks."} for n in range(1, 50)]
        self.dry_run([post(1, FILLER, comments=comments)])
        self.click("#links a")
        self.assert_becomes(lambda: self.in_view(".comment .current"), [True])

    def test_a_dead_anchor_leads_to_its_link(self):
        first = '<a href="#top">Up</a> <a href="#caf%C3%A9%20noir">Coffee</a>'
        content = FILLER.join(["", first, '<a href="#tea">Tea</a>', ""])
        self.dry_run([post(1, content, comments=[{"id": 1, "content": '<a href="#milk">Milk</a>'}])])
        self.unfold("dead-anchor")
        self.click("[data-code=dead-anchor] a")
        self.assert_becomes(lambda: self.in_view(".preview .current"), [True, True])
        self.assertEqual(self.texts(".current"), ["Coffee"] * 2)
        self.browser.find_element("partial link text", "#tea").click()
        self.assert_becomes(lambda: self.texts(".current"), ["Tea"] * 2)
        self.browser.find_element("partial link text", "#milk").click()
        self.assert_becomes(lambda: "A comment may" in self.find("#post-spot").text, True)

    def test_a_warning_without_a_spot_says_so(self):
        self.dry_run([post(1, date="0000-00-00 00:00:00")])
        self.unfold("no-date")
        self.click("[data-code=no-date] a")
        self.assert_becomes(lambda: "no single spot" in self.find("#post-spot").text, True)

    def test_right_to_left_text_reads_from_the_right_even_after_a_latin_word(self):
        content = "<p>WordPress یک سامانه است.</p><p>An English line.</p><pre>int متن;</pre><p>این یک نوشته است.</p>"
        self.dry_run([post(1, content, title="WordPress چیست؟"), post(2, title="Plain")], place="#post=1")
        self.find(".preview")
        direction = "getComputedStyle(part).direction"
        self.assertEqual(self.of_each(".preview :is(p, pre)", direction), ["rtl", "ltr", "ltr", "rtl"] * 2)
        self.assertEqual(self.of_each("#posts-results a bdi, #post-title bdi", direction), ["rtl", "ltr", "rtl"])

    def test_content_is_inert_and_cannot_mark_a_spot(self):
        markup = '<img src="/probe" onerror="document.title=1">'
        content = (f'Hello <b>there</b>{markup}<script>document.title=1</script><iframe src="/probe"></iframe>'
                   '<link rel=stylesheet href="/probe"><form><input name="localName"></form>[box a=1]'
                   '<p><mark data-warning="0">Mine</mark></p>')
        title = "</script>" + markup
        comments = [{"id": 1, "content": markup + "Hi"}]
        self.migrate([post(1, content, title=title.replace("<", "&lt;"), comments=comments)], "-n", *REPORT)
        self.open(self.folder, "/report.html#post=1&warning=0")
        self.click("#post-preview summary")
        self.find(".comment")
        self.assert_open(title)
        self.assertEqual(self.texts(".preview :is(b, strong)"), ["there"] * 2)
        self.assertNotIn("Mine", self.texts(".spot"))
        self.assertEqual((self.browser.title, self.count("img, iframe, form, .content a"), self.server.requests),
                         ("Example: wxr2md report", 0, ["/report.html"]))

    def test_a_missing_file_leads_to_its_place(self):
        pictures = f'<img src="{UPLOADS}/a.png">{FILLER}<img src="{UPLOADS}/b.png">{FILLER}'
        self.dry_run([post(1, pictures)])
        self.search("media", "b.png")
        self.assert_becomes(lambda: len(self.texts("#media summary")), 1)
        self.click("#media summary")
        self.click("#media .reference a")
        self.assert_becomes(lambda: self.in_view(".preview .current"), [True, True])
        self.assertEqual(self.texts(".preview .current"), ["Image: b.png"] * 2)


class Finding(PageCase):
    def test_a_link_opens_that_very_post_whatever_the_filters(self):
        self.dry_run([post(1, DEAD_LINK, title="First"), *(post(n, title="Tip #1") for n in range(10, 90))])
        self.search("posts", "tip")
        self.choose("Clean")
        self.click("#links a")
        self.assert_open("First")
        self.assertEqual(self.in_view("#post-title"), [True])
        self.browser.back()
        self.assert_open(None)
        self.assertEqual((self.in_view("#links a"), self.find("#posts-found").text), ([True], "80 posts"))
        self.browser.forward()
        self.browser.refresh()
        self.assert_open("First")
        self.push("Close")
        self.assert_open(None)
        self.browser.back()
        self.assert_open("First")
        self.show("#post=404")
        self.assert_open("This report has no post with the id 404")

    def test_posts_that_share_an_id_are_told_apart(self):
        picture = f'<img src="{UPLOADS}/a.png">'
        self.dry_run([post(1, "One.", slug="a", title="First"), post(1, DEAD_LINK + picture, slug="b", title="Second")])
        self.click("#media summary")
        self.assertEqual(self.find("#media a").text, "Second")
        self.click("#links a")
        self.assert_open("Second")
        self.assertIn("the old page", self.find(".preview").text)

    def test_the_keyboard_reaches_a_spot_and_comes_back(self):
        self.dry_run([post(1, FILLER + DEAD_LINK, title="First"), post(2, WIDGET)])
        self.search("warnings", "gone")
        self.press(TAB, TAB, ENTER)
        self.assert_becomes(lambda: self.in_view(".current"), [True, True])
        self.press(TAB, TAB)
        self.assertEqual(self.of_each(":focus", "part.ariaLabel"), ["As stored in WordPress"])
        self.press(ESCAPE)
        self.assert_open(None)
        self.assertEqual(self.texts("#warnings a:focus"), ["First"])
        self.press(ENTER)
        self.assert_open("First")

    def test_search_ignores_accents_case_apostrophes_and_folders(self):
        titles = ["L’été à Łódź", "Don't STRAẞE", "کتاب‌های یک ۱۲", "مَدْرَسَة أحمد", "Content", "Tip 2", "かき", "かぎ"]
        self.dry_run([post(n, title=title, slug=f"s{chr(96 + n)}x") for n, title in enumerate(titles, 1)], "-m", "hugo")
        self.assertRegex(self.report["posts"][0]["file"], "^content/posts/")
        cases = {"L'ETE lodz": [1], "don’t strasse": [2], "كتابهاي يك 12": [3], "کتاب های": [3], "مدرسه احمد": [4],
                 "content": [5], "posts": [], "md": [], "sbx": [2], "#6": [6], "かぎ": [8],
                 self.report["posts"][0]["file"]: [1]}
        for query, numbers in cases.items():
            self.search("posts", query)
            self.assertEqual(self.listed(), [titles[n - 1] for n in numbers], query)

    def test_equal_warnings_and_links_are_grouped_and_searchable(self):
        encoded = DEAD_LINK.replace("gone", "caf%C3%A9")
        self.dry_run([*(post(n, DEAD_LINK + f"[box a={n}]") for n in (1, 2, 3)), post(4, encoded, title="Other")])
        self.assertEqual(self.find("#links-found").text, "2 links in 4 posts")
        self.assertIn("in 3 posts", self.find("#links summary").text)
        self.search("links", "CAFE")
        self.assertEqual(self.texts("#links a"), ["Other"])
        self.assertIn("/café/", self.find("#links .message").text)
        self.search("warnings", "box")
        self.assertEqual((self.count(".kind"), self.count(".kind details"), self.count(".kind a")), (1, 1, 3))

    def test_a_link_in_a_menu_is_not_counted_as_a_posts(self):
        self.dry_run([post(1, DEAD_LINK), menu_item(2, "Lost", f"{HOME}/lost/")])
        self.assertEqual(self.find("#links-found").text, "2 links in 1 post and elsewhere")
        self.assertIn("2 times in 1 post and elsewhere", self.find("[data-code=dead-link] summary").text)

    def test_long_lists_page_on_to_their_end(self):
        content = f'{DEAD_LINK}<img src="{UPLOADS}/a.png">' + "Some words. " * 100
        self.dry_run([post(n, content, title=f"Post {n}", date=f"{2005 + n % 15}-01-01 00:00:00")
                      for n in range(1, 521)])
        self.assertEqual(self.count("#chart li"), 15)
        self.click("#media summary")
        for section in ("#posts", "#links", "#media"):
            self.assertIn("25 of 520 shown", self.find(f"{section} .more:has(button)").text)
            self.push("Show more", section)
            self.assertEqual((self.count(f"{section} a"), self.count(f"{section} li:nth-child(26):focus")), (50, 1))
            self.push("Show all", section)
            self.assertEqual((self.count(f"{section} a"), self.count(f"{section} button")), (520, 0))
        self.click("#links .unfolded li:last-child a")
        self.assert_open("Post 520")
        self.assert_becomes(lambda: self.in_view(".current"), [True, True])


class Runs(PageCase):
    def test_a_conflict_shows_the_passages_that_clash(self):
        self.migrate([post(1, "<p>One.</p><p>Two.</p>", title="Edited")], "--merge")
        self.path_of(1).write_text(self.path_of(1).read_text().replace("Two.", "Mine <b>."))
        self.migrate([post(1, "<p>One.</p><p>Theirs.</p>", title="Edited")], "--merge", *REPORT, status=1)
        self.show()
        self.click("nav [href='#conflicts']")
        self.assertEqual([text.strip() for text in self.texts("#conflicts pre")], ["Mine <b>.", "Theirs."])
        self.assertEqual(self.in_view("#conflicts pre"), [True, True])
        self.assertIn("--keep-edits=1", self.find("#conflicts").text)
        self.assertEqual(self.find("#conflicts a").text, "See the post as it is in WordPress")
        self.click("#conflicts a")
        self.assert_open("Edited")

    def test_a_failed_download_shows_its_error_and_its_posts(self):
        self.write("origin/index.html", "")
        items = [post(n, f'<img src="{UPLOADS}/gone.png">', title=f"Post {n}") for n in range(1, 8)]
        self.migrate(items, "--download", "--origin", self.serve(self.folder / "origin"), *REPORT, status=1)
        self.show()
        self.assertEqual(self.count("#decisions [data-code=download-failed]"), 1)
        self.assertEqual(self.find("#media-found").text, "1 file, of which 1 failed to download")
        self.assertRegex(self.find("#media summary").text, r"(?s)gone\.png.*download failed.*404.*in 7 posts")
        self.click("#media summary")
        self.click("#media .unfolded li:last-child a")
        self.assert_open("Post 7")

    def test_the_live_sites_results_lead_to_their_posts(self):
        live = [shown(1), shown(2, "<p>Text.</p><p>A whole paragraph that some plugin added for visitors.</p>")]
        self.migrate_with_snapshot([post(1), post(2, title="Differs")], live, "-n", *REPORT)
        self.show()
        self.assertEqual(self.texts("#live .figure"), ["1", "0", "0", "1", "0"])
        self.push("List the posts", "#live dl > :nth-child(4)")
        self.assertEqual((self.listed(), self.in_view("#posts-results a")), (["Differs"], [True]))
        self.click("#posts-results a")
        self.assertIn("some plugin added", self.find("[aria-label='As visitors saw it']").text)

    def test_an_export_without_posts_has_a_report(self):
        self.dry_run(export())
        self.assertEqual(self.find("#posts-found").text, "0 posts")
        self.assertFalse(self.find("#warnings").is_displayed())
