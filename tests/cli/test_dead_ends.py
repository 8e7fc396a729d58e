"""Links that would lead nowhere on the built site, formulas in shortcodes, and the menu for the header."""

from support import HOME, UPLOADS, Case, post


def links(*urls):
    return " ".join(f'<a href="{url}">link</a>' for url in urls)


class Anchors(Case):
    def dead(self):
        return [(each["id"], each["message"]) for each in self.report["warnings"] if each["code"] == "dead-anchor"]

    def test_one_that_is_absent_is_a_note(self):
        comments = [{"id": 7, "content": links("#comment-9")}, {"id": 8, "content": "Spam.", "approved": 0}]
        body = links("#gone", f"{HOME}/post-2/#%E4%B8%AD", f"{HOME}/post-1/#comment-8")
        self.migrate([post(1, body, comments=comments), post(2, links("/?p=1#gone"), title="Two")],
                     "-m", "hugo", "--strict")
        self.assertCountEqual(self.dead(), [
            (1, "#gone names no place in this post"), (1, "#comment-8 names no place in this post"),
            (1, "#comment-9 names no place in this post"),
            (1, '#中 names no place in post 2 "Two" (content/posts/2020-05-06-post-2.md)'),
            (2, '#gone names no place in post 1 "A title" (content/posts/2020-05-06-post-1.md)')])

    def test_no_alarm_for_one_that_lands(self):
        fragments = ["", "top", "TOP", "comments", "respond", "!/app", ":~:text=word", "deep", "named", "caf%C3%A9",
                     "my-part", "more-1", "comment-7"]
        body = '<p id="deep"><a name="named"></a>A note.[ref]Here.[/ref]</p><!--more--><h2>Café</h2><h2>My part</h2>'
        items = [post(1, body + links(*(f"#{each}" for each in fragments)), comments=[{"id": 7, "content": "Hi."}]),
                 post(2, links(*(f"{HOME}/post-1/#{each}" for each in fragments), "https://a.example/#x"))]
        for preset in ("plain", "hugo", "jekyll", "nuxt", "eleventy"):
            with self.subTest(preset):
                self.migrate(items, "-m", preset, "-o", preset)
                self.assertEqual(self.dead(), [])

    def test_only_some_generators_number_repeated_headings(self):
        for preset, count in (("hugo", 0), ("eleventy", 1)):
            self.migrate([post(1, "<h2>Step</h2><h2>Step</h2>" + links("#step-1"))], "-m", preset, "-o", preset)
            self.assertEqual(len(self.dead()), count)


class TypedUrls(Case):
    def test_one_that_the_new_site_lacks_is_not_left_for_the_generator_to_link(self):
        kept = [f"{HOME}/post-2/", f"{HOME}/", "https://a.example/gone/"]
        gone = [f"{HOME}/gone/", f"{UPLOADS}/a.pdf", f"{HOME}/post-3/"]
        body = "".join(f"<li>See {url}</li>" for url in [*kept, *gone, "www.blog.example.com/gone/"])
        items = [post(1, f"<ul>{body}</ul>"), post(2), post(3, status="private")]
        self.migrate(items, "-m", "hugo")
        self.assertEqual([line.removeprefix("- See ") for line in self.body(1).splitlines()],
                         [*kept, *(url.replace(":", "\\:") for url in gone), "www\\.blog.example.com/gone/"])
        self.migrate([post(1, f"See {HOME}/gone/<b>now</b>")], "-m", "astro", "-o", "other")
        self.assertNotIn("https://", next(self.folder.glob("other/**/*post-1.md")).read_text().split("See")[1])


class Formulas(Case):
    def test_a_shortcode_may_have_attributes(self):
        cases = {"[latex display=true]x^2[/latex]": "$$x^2$$", "[latex display='true']x^2[/latex]": "$$x^2$$",
                 '[katex display="true"]x^2[/katex]': "$$x^2$$", "[latex size=2 syntax=display]x^2[/latex]": "$$x^2$$",
                 "[latex display=false]x^2[/latex]": "$x^2$", '[math color="f00"]x^2[/math]': "$x^2$"}
        self.migrate([post(id, stored) for id, stored in enumerate(cases, 1)], "-m", "plain", "--set", "body.math=raw")
        self.assertEqual([self.body(id) for id in range(1, len(cases) + 1)], list(cases.values()))

    def test_prose_in_brackets_opens_none(self):
        self.migrate([post(1, "[math is fun] and [maths] end at [/math]")], "-m", "plain")
        self.assertNotIn("$", self.body(1))


class HeaderMenu(Case):
    def test_one_menu_is_chosen(self):
        away = "https://a.example/"
        cases = [({"Topics": ["/"] * 3, "Main menu": ["/"], "Top": ["/"] * 2}, "Main menu"),
                 ({"Short": ["/"], "Long": ["/"] * 2, "Footer": ["/"] * 3, "Friends": [away] * 4}, "Long"),
                 ({"Top social": [away] * 2, "Header": ["/"], "Domains": ["/"] * 2}, "Header"),
                 ({"Footer": ["/"]}, "Footer")]
        for menus, wanted in cases:
            entries = [(name, url) for name, urls in menus.items() for url in urls]
            self.migrate([post(1), *(post(id, "", type="nav_menu_item", terms=[("nav_menu", name)],
                                          meta={"_menu_item_type": "custom", "_menu_item_url": url})
                                     for id, (name, url) in enumerate(entries, 10))], "-m", "hugo")
            self.assertEqual(self.data("site.yaml")["header_menu"], wanted.lower().replace(" ", "-"))
