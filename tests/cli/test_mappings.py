"""Every key of a mapping, and the messages for mistakes."""

import tomllib

from support import HOME, ROOT, SAMPLE, UPLOADS, Case, attachment, export, post, snapshot


class Mappings(Case):
    def using(self, text, *items, arguments=(), status=0):
        self.write("site/wxr2md.yaml", text)
        return self.migrate(items[0] if items[0].startswith("<?xml") else list(items), *arguments, status=status)

    def test_a_printed_preset_does_what_the_preset_does(self):
        for preset in (path.stem for path in (ROOT / "mappings").glob("*.yaml")):
            self.run_program("--print-mapping", "-m", preset)
            self.write(f"printed/{preset}", self.output)
            for mapping, site in ((preset, "a"), (f"printed/{preset}", "b")):
                self.run_program(SAMPLE, "-m", mapping, "-o", f"{site}/{preset}", "--status", "publish,draft")
            self.assertEqual(snapshot(self.folder / "b" / preset), snapshot(self.folder / "a" / preset))

    def test_urls_that_share_a_word_are_escaped_alike(self):
        self.migrate([post(1, 'See "http://a.example/":http://b.example/ or http://c.example/ now.')], "-m", "plain")
        self.assertEqual(self.body(1), r'See "http\://a.example/":http\://b.example/ or http://c.example/ now.')

    def test_mistakes_name_the_line_and_the_nearest_word(self):
        for text, message in [("extends: hugo\nmedai: {}", r'wxr2md.yaml:2: .*"medai".*"media"'), ("\nfront_matter:\n  a: '{titel}'", r":3: .*\{title\}"),
                              ("front_matter: {a: '{title|slg}'}", '"slug"'), ("body: {dialect: hugoo}", '"hugo"'), ("a: [", "wxr2md.yaml:"),
                              ("rewrites: {urls: [{match: '(', replace: ''}]}", ":1: .*parenthesis"), ("allow: [dead-lnk]", "dead-link"),
                              ("types: {post: {file: '../{slug}.md'}}", ":1: "), ("extends: wxr2md.yaml", "circle"),
                              ("types: {default: null}", "cannot be removed"), ("types: {post: {file: '{slug}'}}", "extension"),
                              ("media: {file: a}", r"needs \{path\}"), ("media: {file: '{post.id}/{name}', shared: {file: '{post.id}/{name}'}}", "post.id"),
                              ("redirects: {nginx: true}", "a path"), ("unpublished: {folder: posts}", "published posts"),
                              ("front_matter: {a: '{date|date:YYYY}'}", "%Y"), ("front_matter: {a: '{title | lowr}'}", '"lower"'),
                              ("rewrites: {urls: a}", "list of rules"), ("rewrites: {urls: [{replace: a}]}", 'needs "match"'),
                              ("comments: {file: a.yaml}", r"needs \{id\}"), ("redirects: {nginx: a, apache: a}", "same file"),
                              ("body: [a]", ":1: "), ("select: {since: soon}", ":1: .*soon"), ("data: {folder: /etc}", ":1: "),
                              ("body: {more: [a]}", ":1: "), ("allow: []\nallow: []", ":2: "), ("front_matter: {a: '{title'}", "closing")]:
            self.using(text, post(1), status=2)
            self.assertRegex(self.errors, message)
        self.assertEqual(list(snapshot(self.site)), ["wxr2md.yaml"])

    def test_front_matter_is_typed_nested_and_filtered(self):
        self.using("""
            front_matter:
              id: "{id}"
              n: 5
              when: {day: "{date|date:%e %B %Y}", iso: "{date|iso}"}
              line: "{title|lower} by {author.name} ({title|slug})"
              first: "{tags|first}"
              joined: "{term_slugs.post_tag|join:+}"
              missing: "{meta.none}"
              fallback: "{meta.none|default:none}"
              size: "{meta.box.size|number}"
              fields: "{meta}"
              logo: "{meta.logo|attachment}"
              flags: ["{sticky}", "{comment_count}", "{format}", "{site.title}"]
              seo: "{seo.title}"
              noindex: "{seo.noindex}"
            """, post(1, title="Two Words", terms=[("post_tag", "B b"), ("post_tag", "a"), ("post_format", "post format aside")], meta={
                "box": 'a:2:{s:4:"size";s:1:"3";s:3:"url";s:%d:"%s/b.png";}' % (len(UPLOADS) + 6, UPLOADS), "logo": 2, "_private": "x",
                "_yoast_wpseo_title": "%%title%% %%page%% %%sep%% %%sitename%%", "rank_math_robots": 'a:1:{i:0;s:7:"noindex";}'}), attachment(2, "a.png"))
        front = self.front_matter(1)
        self.assertEqual(front.pop("fields")["box"], {"size": "3", "url": "/wp-content/uploads/b.png"})
        self.assertEqual(front, {
            "id": 1, "n": 5, "when": {"day": "6 May 2020", "iso": "2020-05-06T12:00:00+00:00"}, "line": "two words by The Editor (two-words)",
            "first": "B b", "joined": "b-b+a", "fallback": "none", "size": 3, "logo": "/wp-content/uploads/a.png",
            "flags": [False, 0, "aside", "Example"], "seo": "Two Words - Example", "noindex": True})

    def test_less_common_placeholders(self):
        self.using("""
            front_matter:
              long: "{date|date:%a %A %b %y %F %T %s}"
              alt: "{image_alt}"
              parent: "{parent|string}"
              on: "{meta.flag|bool}"
              plain: "{meta.html|text|urlencode}"
              seo: ["{seo.image}", "{seo.canonical}"]
              link: "{link}"
            """, post(1, parent=5, meta={"_thumbnail_id": 2, "flag": 0, "html": "<b>a b</b>", "rank_math_facebook_image": f"{UPLOADS}/a.png",
                                         "_yoast_wpseo_canonical": f"{HOME}/?p=1"}), attachment(2, "a.png", alt="Alt"))
        self.assertEqual(self.front_matter(1), {
            "long": "Wed Wednesday May 20 2020-05-06 12:00:00 1588766400", "alt": "Alt", "parent": "5", "on": False, "plain": "a%20b",
            "seo": ["/wp-content/uploads/a.png", "/post-1/"], "link": f"{HOME}/post-1/"})

    def test_names_that_collide_in_a_bundle(self):
        self.using("types: {post: {file: '{title|slug}/index.md', route: '/{title|slug}/'}}", post(1), post(2))
        self.assertEqual([(entry["file"], entry["route"]) for entry in self.report["posts"]],
                         [("a-title/index.md", "/a-title/"), ("a-title-2/index.md", "/a-title-2/")])

    def test_content_in_a_template_of_html(self):
        self.using("""
            shortcodes:
              box: <aside>{content}</aside>
              tip: <abbr title="{content}" data-image="{attr.id|attachment}">?</abbr>
            body: {scripts: '{{< script "{src}" >}}'}
            """, post(1, "[box]<code>&lt;b></code> *a*[/box]"), post(2, "[box]a\n\nb[/box]"), post(3, 'a [tip id=5]"b" <i>c</i>[/tip]'),
                   post(4, '<script src="//a.example/a.js"></script>'), attachment(5, "a.png"))
        self.assertEqual([self.body(n) for n in (1, 2, 3, 4)], [
            "<aside><code>&lt;b&gt;</code> *a*</aside>", "<aside><p>a</p><p>b</p></aside>",
            'a <abbr title="&quot;b&quot; c" data-image="/wp-content/uploads/a.png">?</abbr>', '{{< script "https://a.example/a.js" >}}'])

    def test_toml(self):
        self.using("extends: legacy\nfront_matter_format: toml", post(1, title='a"\n+++\n', terms=[("post_tag", "x")]))
        front = tomllib.loads(self.path_of(1).read_text().split("\n+++\n")[0].removeprefix("+++"))
        self.assertEqual((front["title"], front["tags"], front["author"]["login"], front["published"]), ('a"\n+++', ["x"], "editor", True))

    def test_acf_values(self):
        values = {"rows": 11, "hero": 2, "sold": 1, "day": "20240229", "next": 'a:1:{i:0;s:1:"1";}', **{f"rows_{n}_name": f"r{n}" for n in range(11)}}
        types = {"hero": "image", "sold": "true_false", "day": "date_picker", "next": "relationship"}
        definitions = [post(10 + n, f'a:1:{{s:4:"type";s:{len(kind)}:"{kind}";}}', type="acf-field", slug=f"field_{name}") for n, (name, kind) in enumerate(types.items())]
        self.using("front_matter: {all: '{acf}', one: '{acf.rows.10.name}'}",
                   post(1, meta={**values, **{f"_{name}": f"field_{name}" for name in values}}), attachment(2, "a.png"), *definitions)
        self.assertEqual(self.front_matter(1), {"one": "r10", "all": {
            "day": "2024-02-29", "hero": "/wp-content/uploads/a.png", "next": ["/post-1/"], "rows": [{"name": f"r{n}"} for n in range(11)], "sold": True}})

    def test_custom_types_taxonomies_and_languages(self):
        group = ('<wp:term><wp:term_taxonomy>post_translations</wp:term_taxonomy><wp:term_slug>pll</wp:term_slug><wp:term_name>pll</wp:term_name>'
                 '<wp:term_description>a:2:{s:2:"en";i:1;s:2:"fr";i:2;}</wp:term_description></wp:term>')
        self.using("""
            types: {book: {file: "{language}/books/{slug}.md", route: "/{language}/{slug}/"}}
            front_matter: {genres: "{terms.genre}", other: "{translations}"}
            """, export(*[post(n, type="book", terms=[("language", code), ("genre", "Poetry"), ("post_translations", "pll")]) for n, code in ((1, "en"), (2, "fr"))],
                        channel=group), arguments=["--type", "book"])
        self.assertEqual((self.path_of(1), self.front_matter(1)), (self.site / "en/books/post-1.md", {"genres": ["Poetry"], "other": {"fr": "/fr/post-2/"}}))

    def test_authors_and_terms_are_renamed_and_merged(self):
        self.using("""
            front_matter: {by: "{author.name}", home: "{author.social}", tags: "{tags}"}
            authors: {editor: {name: Ed, social: "@ed"}, admin: {login: editor}}
            terms: {post_tag: {js: JavaScript, misc: {drop: true}}}
            """, post(1, author="admin", terms=[("post_tag", name) for name in ("js", "JavaScript", "misc")]))
        self.assertEqual(self.front_matter(1), {"by": "Ed", "home": "@ed", "tags": ["JavaScript"]})
        self.assertEqual(self.data("terms.yaml"), {"post_tag": [{"name": "JavaScript", "slug": "javascript"}]})

    def test_selection(self):
        self.using("select: {since: 2020-01-01, until: 2020-05-06, authors: [editor], exclude: {terms: ['category:notes'], ids: [5]}}",
                   post(1), post(2, date="2019-12-31 23:00:00"), post(3, author="guest"), post(4, terms=[("category", "Notes")]), post(5))
        self.assertEqual((list(self.actions()), self.report["withheld"]), ([1], {"not selected": 4}))

    def test_rules_for_shortcodes_and_blocks(self):
        self.using("""
            shortcodes:
              a: unwrap
              b: drop
              gallery: keep
              c: code
              note: "::note{kind=\\"{attr.kind}\\"}\\n{content}\\n::"
              go: "[{attr.text}]({attr.url})"
              badge: '<span title="{attr.0}" data-n={attr.n}>{content}</span>'
            blocks: {latest-posts: "{{< recent count={attr.postsToShow|default:5} >}}", quote: drop, a/b: code}
            """, post(1, "[a]x[/a][b]y[/b] z [gallery] z\n\n[c]<i>[/c]"), post(2, '[note kind=\'a"} b\']One <b>*</b>\n\nTwo[/note]'),
                   post(3, f'[go text="*a*" url="{HOME}/?p=1"] [go text=b url="javascript:x()"] [badge "a&lt;b" n="1 onclick=x"]<code>&lt;i></code>[/badge]'),
                   post(4, "<!-- wp:latest-posts /--><!-- wp:quote -->q<!-- /wp:quote --><!-- wp:a/b -->x<!-- /wp:a/b -->"))
        self.assertEqual([self.body(n) for n in (1, 2, 3, 4)], [
            "x z [gallery] z\n\n```c\n<i>\n```", '::note{kind="a&quot;&#125; b"}\nOne **\\***\n\nTwo\n::',
            '[\\*a\\*](/post-1/) [b]() <span title="a&#60;b" data-n=1%20onclick%3Dx>`<i>`</span>', "{{< recent count=5 >}}\n\n```\nx\n```"])
        self.assertEqual(self.codes(), [])

    def test_forms_of_images_captions_and_embeds(self):
        content = f'[caption width=3]<img src="{UPLOADS}/a.png" alt="A" width="3"> "B"[/caption]\n\n<img src="{UPLOADS}/a.png">\n\nhttps://youtu.be/AbCdEfGhIjK'
        self.using("body: {images: html, captions: html, embeds: link}", post(1, content))
        self.assertEqual(self.body(1), '<figure>\n<img src="/wp-content/uploads/a.png" alt="A" width="3">\n<figcaption>&quot;B&quot;</figcaption>\n</figure>\n\n'
                         '<img src="/wp-content/uploads/a.png" alt="">\n\n<https://youtu.be/AbCdEfGhIjK>')
        self.using("""
            body:
              images: ':img{src="{src}"}'
              captions: '{{< figure src="{src}" caption="{caption}" >}}'
              embeds: {youtube: "{{< youtube {id} >}}"}
            """, post(1, content))
        self.assertEqual(self.body(1), '{{< figure src="/wp-content/uploads/a.png" caption="\\"B\\"" >}}\n\n'
                         ':img{src="/wp-content/uploads/a.png"}\n\n{{< youtube AbCdEfGhIjK >}}')

    def test_a_caption_keeps_its_link_or_says_that_it_cannot(self):
        content = '[caption width=3]<img src="/a.png" alt=\'x">}}<b>\\\'> By <a href="https://a.example/">A</a>[/caption]'
        self.using("body: {captions: '<figure><figcaption>{caption}</figcaption></figure>'}", post(1, content))
        self.assertIn('By <a href="https://a.example/">A</a>', self.body(1))
        self.using("""body: {captions: '{{< figure alt="{alt}" caption="{caption}" >}}'}""", post(1, content))
        self.assertEqual((self.body(1), self.codes()), (r'{{< figure alt="x\">&#125;}&#60;b>&#92;" caption="By A" >}}', ["dropped-element"]))

    def test_a_value_starts_no_block(self):
        self.using('shortcodes: {a: "{attr.t}\\n\\nEnd"}\nbody: {captions: "![]({src})\\n\\n{caption}"}',
                   post(1, '[a t="# of users"]'), post(2, '[caption width=3]<img src="/a.png"> 1986. A good year[/caption]'))
        self.assertEqual((self.body(1), self.body(2).splitlines()[-1]), ("\\# of users\n\nEnd", "1986\\. A good year"))

    def test_a_template_stays_inside_its_cell(self):
        self.using('shortcodes: {a: "<b>{content}</b>", b: "<i>\\n{content}\\n</i>"}',
                   post(1, "<table><tr><th>x<th>y<tr><td>[a]1|2[/a]<td>[b]3[/b]</table>"))
        self.assertEqual(self.body(1).splitlines()[2:], [r"| <b>1\|2</b> | <i> 3 </i> |"])

    def test_flexible_content_terms_links_and_passwords_in_acf(self):
        values = {"parts": 'a:3:{i:0;s:4:"line";i:1;s:4:"rule";i:2;s:4:"line";}', "parts_0_text": "a", "parts_2_text": f"{HOME}/?p=1#x", "key": "hunter2", "genre": 7}
        definitions = [post(10, 'a:1:{s:4:"type";s:8:"password";}', type="acf-field", slug="field_key"),
                       post(11, 'a:2:{s:4:"type";s:8:"taxonomy";s:8:"taxonomy";s:5:"genre";}', type="acf-field", slug="field_genre")]
        term = "<wp:term><wp:term_id>7</wp:term_id><wp:term_taxonomy>genre</wp:term_taxonomy><wp:term_slug>s</wp:term_slug><wp:term_name>Song</wp:term_name></wp:term>"
        self.using("front_matter: {acf: '{acf}', meta: '{meta}'}",
                   export(post(1, meta={**values, **{f"_{name}": f"field_{name}" for name in values}}), *definitions, channel=term))
        self.assertEqual(self.front_matter(1)["acf"], {"genre": "Song", "parts": [
            {"acf_fc_layout": "line", "text": "a"}, {"acf_fc_layout": "rule"}, {"acf_fc_layout": "line", "text": "/post-1/#x"}]})
        self.assert_nowhere("hunter2")

    def test_names_that_match_nothing_are_pointed_out(self):
        self.using("select: {exclude: {authors: [edtor], terms: ['categroy:notes']}}\ntypes: {posts: {route: /a}}\nterms: {tags: {b: c}}",
                   post(1, terms=[("category", "notes"), ("post_tag", "b")]), arguments=["--strict"], status=1)
        self.assertRegex(self.errors, '(?s)mean "editor".*mean "category:notes"')
        self.assertRegex(" ".join(self.report["notices"]), 'mean "post".*mean "post_tag:b"')

    def test_archives_as_hugo_spells_them(self):
        self.using("extends: hugo\narchives: {author: '/by/{slug}/'}", post(1, terms=[("post_tag", name) for name in (".NET", "CI/CD", "a/../b", "x🎉")]))
        self.assertEqual({entry["to"] for entry in self.data("redirects.json")}, {"/", "/index.xml", "/post-1/", "/by/editor/", "/tags/.net/", "/tags/ci/cd/", "/tags/a/b/", "/tags/x/"})

    def test_authors_whose_addresses_start_alike_stay_apart(self):
        self.migrate([post(1, author="info@a.example"), post(2, author="info@b.example")], "-m", "plain")
        self.assertEqual(len({author["login"] for author in self.data("authors.yaml")}), 2)
        self.assert_nowhere("@a.example", "@b.example")

    def test_rewrites_and_their_limit(self):
        self.using(r"""
            rewrites:
              content: [{match: 'colou?r', replace: hue}, {match: '^(a+)+$', replace: ''}]
              urls: [{match: '^http://old\.example/(\d+)$', replace: '/n/$1/'}]
            """, post(1, '<a href="http://old.example/12">colour</a>'), post(2, "a" * 60 + "b"), status=1)
        self.assertEqual((self.body(1), self.actions()[2]), ("[hue](/n/12/)", "failed"))

    def test_comments_and_data_go_where_they_are_told(self):
        self.using("comments: {file: 'c/{slug}-{id}.json', pingbacks: false}\ndata: {folder: d, format: json}\nredirects: {json: r.json}",
                   post(1, comments=[{"id": 1, "content": "a"}]), post(2, comments=[{"id": 2, "content": "b", "type": "pingback"}]))
        self.assertEqual([name for name in snapshot(self.site) if name.endswith(".json")],
                         [".wxr2md/manifest.json", "c/post-1-1.json", "d/authors.json", "d/menus.json", "d/site.json", "d/terms.json", "r.json"])

    def test_advice_about_the_generator(self):
        self.write("site/hugo.toml", "unsafe = false")
        self.assertRegex(self.migrate([post(1)], "-n")["notices"][0], "Hugo.*-m hugo")
        self.assertRegex(" ".join(self.migrate([post(1, slug="tags")], "-n", "-m", "hugo")["notices"]), "unsafe = true.*/tags/")
        self.write("site/hugo.toml", "unsafe=true")
        self.assertEqual(self.migrate([post(1)], "-n", "-m", "hugo")["notices"], [])
        in_folder = export(post(1, link=f"{HOME}/blog/a/"), post(2, type="page", link=f"{HOME}/"), home=f"{HOME}/blog")
        self.assertRegex(" ".join(self.migrate(in_folder, "-n", "-m", "hugo", "--set", "media.file='static/img/{path}'")["notices"]), "served at /,.*media.url.*folder, /blog")
