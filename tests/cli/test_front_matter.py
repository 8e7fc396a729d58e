"""What plugins add to a post's front matter, and sites in several languages."""

from support import HOME, PNG, UPLOADS, Case, attachment, export, post

PRESETS = ("plain", "hugo", "jekyll", "astro", "eleventy", "nuxt", "legacy")


def serialised(value):
    if isinstance(value, dict):
        return f"a:{len(value)}:{{{''.join(serialised(key) + serialised(item) for key, item in value.items())}}}"
    return f"i:{value};" if isinstance(value, int) else f's:{len(value.encode())}:"{value}";'


def coauthors(*logins):
    return [("author", f"cap-{login}") for login in logins]


def guest(id, login, name):
    return post(id, "", type="guest-author", status="draft", slug=f"cap-{login}", title=name,
                meta={"cap-display_name": name, "cap-user_login": login, "cap-user_email": f"{login}@example.org"})


class Seo(Case):
    def test_every_preset_has_the_description_and_noindex(self):
        items = [post(1, meta={"_genesis_description": "For search.", "_seopress_robots_index": "yes"}),
                 post(2, excerpt="By hand.",
                      meta={"rank_math_description": "For search.", "_yoast_wpseo_meta-robots-noindex": 2})]
        for preset in PRESETS:
            with self.subTest(preset):
                self.site = self.folder / preset
                self.migrate(items, "-m", preset, "-o", preset)
                first, second = self.front_matter(1), self.front_matter(2)
                self.assertEqual((first["description"], second["description"]), ("For search.", "By hand."))
                self.assertTrue(first.get("noindex") is True or first.get("robots") == "noindex")
                self.assertFalse({"noindex", "robots", "robotsNoIndex", "authors", "enclosure",
                                  "product"} & set(second))

    def test_variables(self):
        cases = [("_yoast_wpseo_metadesc", "%%title%% %%page%% %%sep%% %%sitename%%", "Tea - Example"),
                 ("_yoast_wpseo_metadesc", "%%cf_code%% | %%title%% %%sep%% %%sitedesc%%", "Tea"),
                 ("rank_math_description", "%category% %sep% %date(Y)%, %currentyear% by %name%",
                  "Drinks - 2020, 2024 by The Editor"),
                 ("rank_math_description", "10% to 20%-30% off - ", "10% to 20%-30% off -"),
                 ("_aioseo_description", "#post_title #separator_sa #post_content #custom_field-code #tea",
                  "Tea - #tea"),
                 ("_seopress_titles_desc", "%%post_title%% %%sep%% %%_cf_code%% %%sep%% %%sitetitle%%",
                  "Tea - Example"),
                 ("_genesis_description", "Open. [members_only]SECRET[/members_only]", "Open."),
                 ("_yoast_wpseo_metadesc", "%%excerpt%%", None)]
        self.migrate([post(id, "[members_only]SECRET[/members_only] Text.", title="Tea", terms=[("category", "Drinks")],
                           meta={key: text, "code": "SECRET"}) for id, (key, text, _) in enumerate(cases, 1)])
        self.assertEqual([self.front_matter(id + 1).get("description") for id in range(len(cases))],
                         [case[2] for case in cases])
        self.assert_nowhere("SECRET")


class Bylines(Case):
    ITEMS = [post(1, terms=coauthors("gil")), post(2, terms=coauthors("gil", "editor")),
             post(3, terms=[("author", "Homer")]),
             post(4, status="draft", terms=coauthors("unseen")), guest(8, "gil", "Guest Gil"),
             guest(9, "unseen", "Not Yet")]

    def test_guests_and_coauthors(self):
        self.migrate(self.ITEMS, "-m", "plain")
        self.assertEqual([(self.front_matter(id)["author"], self.front_matter(id).get("authors")) for id in (1, 2, 3)],
                         [("Guest Gil", None), ("The Editor", ["The Editor", "Guest Gil"]), ("The Editor", None)])
        self.assertEqual([author["name"] for author in self.data("authors.yaml")], ["The Editor", "Guest Gil"])
        self.assert_nowhere("example.org", "Not Yet")

    def test_an_unlisted_account_has_the_name_in_its_terms_description(self):
        cases = [("Tom Reed   {} 3 tom@example.org", "Tom Reed"), ("Tom Reed Tom Reed {} 3 ", "Tom Reed"),
                 ("Mary Ann Lee Mary Ann Lee {} 3 m@example.org", "Mary Ann Lee"),
                 ("Dr. Tom Reed Tom Reed {} 3 t@example.org", "Dr. Tom Reed"),
                 ("Mary Ann Mary Ann Hush {} 3 m@example.org", "Mary Ann"),
                 ("Skipper Tom Hush {} 3 t@example.org", "Skipper"), ("Ann &amp; Al   {} 3 a@example.org", "Ann & Al"),
                 ("The Skipper Tom Hush {} 3 t@example.org", None), ("hush@example.org   {} 3 hush@example.org", None),
                 ("Hush writes about boats.", None), ("Tom Hush   other 3 t@example.org", None)]
        terms = "".join(f"<wp:term><wp:term_taxonomy>author</wp:term_taxonomy><wp:term_slug>cap-u{id}</wp:term_slug>"
                        f"<wp:term_name>u{id}</wp:term_name><wp:term_description><![CDATA[{text.format(f'u{id}')}]]>"
                        "</wp:term_description></wp:term>" for id, (text, _) in enumerate(cases, 1))
        items = [post(id, terms=coauthors(f"u{id}")) for id in range(1, len(cases) + 1)]
        self.migrate(export(*items, channel=terms), "-m", "plain", "--set", "author_emails=true")
        self.assertEqual([self.front_matter(id)["author"] for id in range(1, len(cases) + 1)],
                         [name or f"u{id}" for id, (_, name) in enumerate(cases, 1)])
        self.assert_nowhere("example.org", "Hush", "hush")

    def test_the_mapping_treats_a_guest_like_any_author(self):
        self.migrate(self.ITEMS, "-m", "plain", "--set", "front_matter.email={author.email}",
                     "--set", "authors.gil=G.", "--set", "select.authors=[gil]")
        self.assertEqual((self.front_matter(1)["author"], self.front_matter(1)["email"]), ("G.", "gil@example.org"))
        self.assertEqual(sorted(self.actions()), [1, 2])


class Fields(Case):
    def test_an_enclosure_is_copied_unless_it_may_be_hidden(self):
        for name in ("open", "paid"):
            self.write(f"uploads/2020/05/{name}.mp3", PNG)
        details = serialised({"duration": "21:10"})
        self.migrate([post(1, meta={"enclosure": f"{UPLOADS}/2020/05/open.mp3\n\n240\r\naudio/mpeg\r\n{details}"}),
                      post(2, f"Text. [members_only]{UPLOADS}/2020/05/paid.mp3[/members_only]",
                           meta={"enclosure": f"{UPLOADS}/2020/05/paid.mp3\n1\naudio/mpeg"})], "--uploads", "uploads")
        self.assertEqual(self.front_matter(1)["enclosure"],
                         {"url": "/wp-content/uploads/2020/05/open.mp3", "length": 240, "type": "audio/mpeg",
                          "duration": "21:10"})
        self.assertEqual([path.name for path in self.site.rglob("*.mp3")], ["open.mp3"])
        self.assert_nowhere("paid.mp3")

    def test_a_product(self):
        attributes = {"size": {"name": "Size", "value": "S | M", "is_visible": 1, "is_taxonomy": 0},
                      "pa_color": {"name": "pa_color", "value": "", "is_visible": 1, "is_taxonomy": 1},
                      "cost": {"name": "Cost", "value": "SECRET", "is_visible": 0, "is_taxonomy": 0}}
        meta = {"_price": ".5", "_regular_price": "2", "_sku": "007", "_product_image_gallery": "5,",
                "_wc_average_rating": "4.50",
                "_product_attributes": serialised(attributes)}
        self.migrate([post(1, type="product", meta=meta, terms=[("pa_color", "Red")]), post(2, meta=meta),
                      attachment(5, "2020/05/a.png")],
                     "--type", "post,product")
        self.assertEqual(self.front_matter(1)["product"], {
            "price": 0.5, "regular_price": 2, "sku": "007", "rating": 4.5,
            "gallery": ["/wp-content/uploads/2020/05/a.png"],
            "attributes": {"Size": ["S", "M"], "color": ["Red"]}})
        self.assertNotIn("product", self.front_matter(2))

    def test_acf_numbers_and_page_links(self):
        fields = {"a": ("number", ".5"), "b": ("number", "1e3"), "c": ("number", "1-2"),
                  "d": ("page_link", f"{HOME}/category/tea/")}
        meta = {name: value for name, (_, value) in fields.items()} | {f"_{name}": f"field_{kind}"
                                                                       for name, (kind, _) in fields.items()}
        definitions = [post(id, serialised({"type": kind}), type="acf-field", slug=f"field_{kind}")
                       for id, kind in ((8, "number"), (9, "page_link"))]
        self.migrate([post(1, meta=meta, terms=[("category", "Tea")]), *definitions], "-m", "hugo", "--set",
                     "front_matter.acf={acf}")
        self.assertEqual(self.front_matter(1)["acf"], {"a": 0.5, "b": 1000, "c": "1-2", "d": "/categories/tea/"})


class Markers(Case):
    def test_each_form_in_each_place(self):
        for form in ("[:en]{0}[:de]{1}[:]", "[:en]{0}[:de]{1}", "<!--:en-->{0}<!--:--><!--:de-->{1}<!--:-->",
                     "{{:en}}{0}{{:}}{{:de}}{1}{{:}}"):
            both = form.format("Boats", "Boote")
            entry = post(2, "", type="nav_menu_item", title=both, terms=[("nav_menu", "Main")],
                         meta={"_menu_item_type": "custom", "_menu_item_url": "https://example.org/"})
            source = export(post(1, both, title=both, excerpt=both, terms=[("category", both)]), entry,
                            channel="<language>de-DE</language>")
            source = source.replace("<title>Example", f"<title><![CDATA[{both}]]>")
            for word, other, arguments in (("Boote", "en", ()), ("Boats", "de", ("--set", "language=en"))):
                with self.subTest(form=form, word=word):
                    self.migrate(source, *arguments)
                    head = self.front_matter(1)
                    self.assertEqual([head["title"], head["description"], *head["categories"], self.body(1),
                                      self.data("site.yaml")["title"],
                                      self.data("menus.yaml")[0]["items"][0]["title"],
                                      self.data("terms.yaml")["category"][0]["name"]], [word] * 7)
                    self.assertEqual([(warning["code"], warning["message"][-4:])
                                      for warning in self.report["warnings"]],
                                     [("other-languages", f": {other}")] * 2)

    def test_shared_text_and_a_missing_language(self):
        self.migrate([post(1, "1. [:de]Eins[:en]One[:] 2."), post(2, "[:en] [:de]Nur deutsch.[:]")], "--set",
                     "language=en")
        self.assertEqual((self.body(1), self.body(2), self.codes(2)), ("1\\. One 2.", "Nur deutsch.", []))

    def test_code_is_no_marker(self):
        lines = ["params[:id] and opts[:to]", "a[:nx] = b[:ny] + c[:]", "[:en]Yes[:de]Ja[:]"]
        self.migrate([post(id, f"<pre>{line}</pre>")
                      for id, line in enumerate(lines, 1)] + [post(4, "Use x[:nx] or y[:] here.")])
        for id, line in enumerate([*lines, "here."], 1):
            self.assertIn(line, self.body(id))
        self.assertNotIn("other-languages", self.codes())

    def test_a_file_that_another_language_hides_is_not_published(self):
        for name in ("open", "paid"):
            self.write(f"uploads/2020/05/{name}.png", PNG)
        self.migrate([post(1, f'[:en]Text.[:de][members_only]<img src="{UPLOADS}/2020/05/paid.png">[/members_only][:]'),
                      attachment(5, "2020/05/paid.png"), attachment(6, "2020/05/open.png")], "--uploads", "uploads",
                     "--set", "media.library=all")
        self.assertEqual([path.name for path in self.site.rglob("*.png")], ["open.png"])


class LanguageInTheQuery(Case):
    ITEMS = [post(1, slug="about", type="page"), post(2, slug="about", type="page", link=f"{HOME}/about/?lang=de"),
             post(3, slug="bateau", link=f"{HOME}/?p=3&lang=fr"),
             post(4, f'<a href="{HOME}/about/?lang=de">a</a> '
                  '<a href="/about/?ref=x&amp;lang=de#top">b</a> <a href="/about/?lang=en">c</a>')]
    FILES = ("-m", "plain", "--set", "types.page.file=pages/{language}/{slug}.md",
             "--set", "front_matter.language={language}")

    def test_routes_links_and_folders(self):
        self.migrate(self.ITEMS, *self.FILES)
        self.assertEqual([self.front_matter(id)["permalink"] for id in (1, 2, 3)],
                         ["/about/", "/de/about/", "/fr/bateau/"])
        self.assertEqual(self.path_of(2), self.site / "pages/de/about.md")
        self.assertEqual(self.body(4), "[a](/de/about/) [b](/de/about/#top) [c](/about/)")
        self.assertEqual(self.codes(), [])

    def test_a_second_run_moves_nothing_where_only_the_file_has_the_language(self):
        for _ in range(2):
            self.migrate(self.ITEMS, *self.FILES, "--set", "types.page.route=/{path}/")
            self.assertEqual(self.path_of(2), self.site / "pages/de/about.md")

    def test_a_post_that_was_placed_without_its_language_stays(self):
        # A parameter that means nothing gives the places that earlier releases gave.
        self.migrate([item.replace("lang=", "other=") for item in self.ITEMS], *self.FILES)
        before = [(entry["file"], entry["route"]) for entry in self.report["posts"]]
        self.assertIn(("pages/about-2.md", "/about-2/"), before)
        for _ in range(2):
            self.migrate(self.ITEMS, *self.FILES)
            self.assertEqual([(entry["file"], entry["route"]) for entry in self.report["posts"]], before)
        self.assertEqual(self.front_matter(2)["language"], "de")
