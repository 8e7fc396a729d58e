"""wxr2md init: new sites, existing ones, and the questions on a terminal."""

import itertools
import json
import os
import pty
import re
import select
import shlex
import signal
import subprocess

import yaml

from support import (ENVIRONMENT, HOME, PNG, PROGRAM, ROOT, SAMPLE, UPLOADS, Case, attachment, export, live_snapshot,
                     post, shown, snapshot)

STARTERS = {"legacy": "nuxt", **{preset: preset for preset in ("nuxt", "hugo", "jekyll", "astro", "eleventy")}}
SERVED = {"hugo": "static/", "jekyll": ""}
ITEMS = [post(1, f'<img src="{UPLOADS}/2020/05/boat.png" alt="">', title="A boat", slug="boat",
              link=f"{HOME}/2020/05/boat/"), attachment(2, "2020/05/boat.png", parent=1)]

# The lines of Astro's blog template that init speaks of.
BLOG_TEMPLATE = {
    "astro.config.mjs": "export default defineConfig({\n\tsite: 'https://example.com',\n});\n",
    "src/content.config.ts": "import { defineCollection } from 'astro:content';\nconst blog = defineCollection({\n"
                             "\theroImage: z.optional(image()),\n});\nexport const collections = { blog };\n",
    "src/layouts/BlogPost.astro": "const { heroImage } = Astro.props;\n",
    "src/pages/blog/[...slug].astro": "const posts = await getCollection('blog');\n",
    "src/pages/blog/index.astro": "<a href={`/blog/${post.id}/`}>\n",
    "src/pages/rss.xml.js": "link: `/blog/${post.id}/`,\n",
    "src/pages/index.astro": "Home\n",
    "src/pages/about.astro": "About\n",
}


class InitCase(Case):
    def init(self, *arguments, items=ITEMS, **options):
        text = items if isinstance(items, str) else export(*items)
        self.run_program("init", self.write("export.xml", text).name, *arguments, stdin=subprocess.DEVNULL, **options)

    def mapping(self):
        return yaml.safe_load((self.site / "wxr2md.yaml").read_text())

    def make_site(self, files):
        for name, content in files.items():
            self.write(f"site/{name}", content)

    def changes(self):
        return re.findall(r"^\d+\. So that", self.output, re.M)

    def make_printed_changes(self):
        block = r"((?: {7}.*\n)+)"

        def text(lines):
            return "\n".join(line[7:] for line in lines.splitlines())

        for name, old, new in re.findall(rf"^   in (.*) replace\n{block}   with\n{block}", self.output, re.M):
            before = (self.folder / name).read_text()
            self.assertIn(text(old), before)
            self.write(name, before.replace(text(old), text(new)))
        for name, new in re.findall(rf"^   to (.*) add\n{block}", self.output, re.M):
            before, added = (self.folder / name).read_text(), text(new) + "\n"
            extends_list = added.startswith("exclude:\n") and "exclude:\n" in before
            self.write(name, before.replace("exclude:\n", added) if extends_list else before + added)
        for name, new in re.findall(rf"^   make (.*) with\n{block}", self.output, re.M):
            self.write(name, text(new) + "\n")
        for name in re.findall(r"^   delete (.*)", self.output, re.M):
            (self.folder / name).unlink()


class NewSite(InitCase):
    def test_each_preset_gets_its_starter_whole_and_then_needs_nothing(self):
        for preset, starter in STARTERS.items():
            with self.subTest(preset):
                self.site = self.folder / preset
                self.init("-m", preset, "-o", preset)
                self.assertEqual((self.mapping()["extends"], self.mapping()["merge"]), (preset, True))
                written = snapshot(self.site)
                source = ROOT / "starters" / starter
                for name, content in written.items():
                    self.assertNotRegex(name, r"node_modules|\.in$|stylesheet-path")
                    if name != "wxr2md.yaml" and (source / name).exists():
                        self.assertEqual(content, (source / name).read_bytes(), name)
                    else:
                        self.assertNotRegex(content.decode(), "@[A-Z]+@", name)
                self.assertGreater(len(written), 4)
                self.init("-o", preset)
                self.assertEqual(self.changes(), [], self.output)
                self.assertEqual(snapshot(self.site), written)

    def test_without_an_export_or_a_preset_it_is_legacy(self):
        self.run_program("init", stdin=subprocess.DEVNULL)
        self.assertEqual(self.mapping()["extends"], "legacy")
        self.assertTrue((self.site / "nuxt.config.ts").exists())

    def test_the_last_line_is_a_command_that_runs(self):
        self.write("it's mine.xml", export(*ITEMS))
        self.run_program("init", "it's mine.xml", "-o", "my $site", "-m", "hugo")
        words = shlex.split(self.output.splitlines()[-1])
        self.assertEqual(words[:4], ["wxr2md", "it's mine.xml", "-o", "my $site"])
        self.run_program(*words[1:])
        self.assertIn("with the mapping wxr2md.yaml", self.output)

    def test_a_title_stays_text_in_the_configuration(self):
        title = 'A "b" \\ @URL@: #c'
        self.init("-m", "jekyll", items=export(*ITEMS).replace("<title>Example", f"<title>{title}"))
        configuration = yaml.safe_load((self.site / "_config.yml").read_text())
        self.assertEqual((configuration["title"], configuration["url"]), (title, HOME))

    def test_set_is_written_beside_the_starter_s_own_keys(self):
        self.init("-m", "jekyll", "--set", "index.per_page=3", "--set", "body.code_language=c", "--type", "post",
                  "--set", "front_matter.layout=null")
        mapping = self.mapping()
        self.assertEqual((mapping["index"]["per_page"], mapping["index"]["page"]), (3, "/page/{number}/"))
        self.assertEqual((mapping["body"]["code_language"], mapping["select"]["types"]), ("c", ["post"]))
        self.assertIsNone(mapping["front_matter"]["layout"])

    def test_a_mistake_writes_nothing(self):
        self.init("--set", "bodie.more=drop", status=2)
        self.assertIn("bodie", self.errors)
        self.init("-m", "hugoo", status=2)
        self.init(items="not XML", status=3)
        self.assertFalse(self.site.exists())

    def test_a_dry_run_lists_what_the_real_run_writes(self):
        self.init("-m", "hugo", "--dry-run")
        self.assertFalse(self.site.exists())
        listed = re.findall(r"^  (?:Would write| {11}) (.*)", self.output, re.M)
        self.init("-m", "hugo")
        self.assertEqual(sorted(listed), sorted(snapshot(self.site)))

    def test_a_fresh_repository_counts_as_empty(self):
        self.make_site({".git/HEAD": "", "README.md": "Mine", "LICENSE": "", ".gitignore": "mine",
                        "parts/a.xml": export(*ITEMS)})
        self.run_program("init", "site/parts", "-m", "hugo")
        self.assertTrue((self.site / "hugo.toml").exists())
        self.assertEqual([(self.site / name).read_text() for name in ("README.md", ".gitignore")], ["Mine", "mine"])

    def test_a_folder_of_other_things_gets_only_the_mapping(self):
        self.make_site({"index.html": ""})
        self.init("-m", "hugo")
        self.assertEqual(list(snapshot(self.site)), ["index.html", "wxr2md.yaml"])
        self.assertIn("holds index.html", self.output)

    def test_a_mapping_file_is_extended_from_the_site(self):
        self.write("rules/my own.yaml", "extends: hugo\ntypes: {post: {file: 'content/x/{slug}.md'}}\n")
        self.init("-m", "rules/my own.yaml")
        self.assertEqual(self.mapping()["extends"], "../rules/my own.yaml")
        self.migrate(ITEMS)
        self.assertEqual(self.path_of(1), self.site / "content/x/boat.md")


class TimeZone(InitCase):
    def zone(self):
        return yaml.safe_load((self.site / "_config.yml").read_text())["timezone"]

    def test_it_is_guessed_from_the_offsets(self):
        cases = {
            "Etc/GMT-8": [("2020-05-06 01:00:00", "2020-05-05 17:00:00")],
            "Asia/Kolkata": [("2020-05-06 12:00:00", "2020-05-06 06:30:00")],
            "America/Los_Angeles": [("2020-01-06 23:30:00", "2020-01-07 07:30:00"),
                                    ("2020-07-06 00:30:00", "2020-07-06 07:30:00")],
            "Australia/Sydney": [("2020-01-06 12:00:00", "2020-01-06 01:00:00"),
                                 ("2020-07-06 12:00:00", "2020-07-06 02:00:00")],
            # The commoner offset would move the third post to the next day.
            "Etc/GMT+7": [("2020-05-06 12:00:00", "2020-05-06 12:00:00")] * 2 + [
                ("2020-05-06 23:30:00", "2020-05-07 06:30:00")],
        }
        for number, (zone, dates) in enumerate(cases.items()):
            with self.subTest(zone):
                self.site = self.folder / f"site{number}"
                self.init("-m", "jekyll", "-o", self.site,
                          items=[post(id, date=date, gmt=gmt) for id, (date, gmt) in enumerate(dates, 1)])
                self.assertEqual(self.zone(), zone)
                self.assertRegex(self.output, re.escape(zone) + ".* is a guess")

    def test_a_snapshot_tells_it(self):
        self.write("live.xml", live_snapshot(shown(1), timezone="Europe/Lisbon"))
        self.init("live.xml", "-m", "jekyll", items=[post(1)])
        self.assertEqual(self.zone(), "Europe/Lisbon")
        self.assertNotIn("guess", self.output)
        self.assertIn("GitHub Pages' built-in Jekyll", self.output)


class ExistingSite(InitCase):
    def test_it_is_recognised_and_told_only_what_is_left(self):
        sites = [("hugo", {"hugo.toml": "# unsafe = true\n"}, "[markup.goldmark.renderer]"),
                 ("hugo", {"config.yaml": "baseURL: /\n"}, "      unsafe: true"),
                 ("hugo", {"hugo.json": "{}\n"}, '{"markup"'),
                 ("jekyll", {"_config.yml": "theme: minima\n"}, 'timezone: "Etc/UTC"'),
                 ("nuxt", {"nuxt.config.ts": "", "pages/[...slug].vue": "<script>q.path(route.path)"}, "decodeURI"),
                 ("eleventy", {".eleventy.js": ""}, "addPassthroughCopy"),
                 ("astro", {"astro.config.ts": ""}, "[...permalink].astro")]
        for number, (preset, files, wanted) in enumerate(sites):
            with self.subTest(files):
                self.site = self.folder / f"site{number}"
                for name, content in files.items():
                    self.write(self.site / name, content)
                before = snapshot(self.site)
                self.init("-o", self.site.name)
                self.assertEqual(self.mapping()["extends"], preset)
                self.assertEqual({**snapshot(self.site), "wxr2md.yaml": b""}, {**before, "wxr2md.yaml": b""})
                self.assertIn(wanted, self.output)
                self.make_printed_changes()
                self.init("-o", self.site.name)
                self.assertEqual(self.changes(), [], self.output)

    def test_jekyll_is_told_to_leave_out_an_export_in_its_folder(self):
        self.make_site({"_config.yml": "title: Mine\n", "all.xml": export(*ITEMS), "copy/a.png": "picture"})
        for is_told in (True, False):
            self.run_program("init", "site/all.xml", "--uploads", "site/copy", stdin=subprocess.DEVNULL)
            self.assertEqual('exclude:\n         - "all.xml"\n         - "copy/"\n' in self.output, is_told)
            self.make_printed_changes()

    def test_a_conversion_says_what_the_build_would_publish(self):
        cases = [("jekyll", "all.xml", {"_config.yml": "title: Not all.xml\n"}, True),
                 ("jekyll", "old/all.xml", {"_config.yml": "exclude: [all.xml]\n"}, True),
                 ("jekyll", "old/all.xml", {"_config.yml": "exclude: [old]\n"}, False),
                 ("jekyll", "all.xml", {"_config.yml": "exclude: ['*.xml']\n"}, False),
                 ("jekyll", "_old/all.xml", {"_config.yml": ""}, False),
                 ("jekyll", "all.xml", {"_config.yml": "", "_plugins/exports.rb": ""}, False),
                 ("jekyll", "old/all.wxr", {"_config.yml": "", "_plugins/exports.rb": ""}, True),
                 ("hugo", "static/all.xml", {"hugo.toml": ""}, True),
                 ("hugo", "all.xml", {"hugo.toml": ""}, False)]
        for number, (preset, path, files, is_told) in enumerate(cases):
            with self.subTest(path=path, files=files):
                for name, content in {**files, path: export(*ITEMS)}.items():
                    self.write(f"site{number}/{name}", content)
                self.run_program(f"site{number}/{path}", "-o", f"site{number}", "-m", preset, "-n")
                self.assertEqual(f"would publish site{number}/{path}," in " ".join(self.output.split()), is_told)

    def test_a_post_that_astros_error_page_would_hide_is_noted(self):
        self.write("export.xml", export(post(1, slug="404")))
        for starts_a_site in (False, True):
            if starts_a_site:
                self.run_program("init", "export.xml", "-m", "astro")
            self.run_program("export.xml", "-n", *([] if starts_a_site else ["-m", "astro"]))
            self.assertIn("A post is served at /404/", self.output)

    def test_its_mapping_is_kept(self):
        self.make_site({"hugo.toml": "unsafe = true", "wxr2md.yaml": "extends: hugo # mine\n"})
        before = snapshot(self.site)
        self.init("--set", "merge=true")
        self.assertEqual(snapshot(self.site), before)
        self.assertIn("written nowhere", self.output)

    def test_a_preset_for_another_generator_is_refused(self):
        self.make_site({"hugo.toml": ""})
        self.init("-m", "astro", status=2)
        self.assertIn("is a site for Hugo", self.errors)
        self.assertEqual(list(snapshot(self.site)), ["hugo.toml"])

    def test_astro_s_blog_template(self):
        items = [post(1, f'<a href="{UPLOADS}/a.pdf">A</a>', meta={"_thumbnail_id": 2}), attachment(2, "2020/b.png"),
                 post(3, type="page", slug="about")]
        self.make_site(BLOG_TEMPLATE)
        self.write("uploads/2020/b.png", PNG)
        self.write("uploads/a.pdf", b"%PDF-1.4")
        self.init(items=items)
        self.assertEqual({name: (self.site / name).read_text() for name in BLOG_TEMPLATE}, BLOG_TEMPLATE)
        self.assertTrue((self.site / "src/pages/[...permalink].astro").exists())
        self.make_printed_changes()
        self.assertTrue((self.site / "src/pages/index.astro").exists())
        self.assertFalse((self.site / "src/pages/about.astro").exists())
        self.init(items=items)
        self.assertEqual(self.changes(), [], self.output)
        self.migrate(items, "--uploads", "uploads")
        self.assertNotIn("Note:", self.output)
        self.assertEqual(self.front_matter(1)["heroImage"], "../../assets/wordpress/2020/b.png")
        for name in ("src/assets/wordpress/2020/b.png", "public/wp-content/uploads/2020/b.png",
                     "public/wp-content/uploads/a.pdf"):
            self.assertTrue((self.site / name).exists(), name)

    def test_a_template_that_was_edited_still_hears_what_it_needs(self):
        self.make_site({**BLOG_TEMPLATE, "src/pages/rss.xml.js": "link: '/blog/' + post.id"})
        self.init()
        self.assertIn("rss.xml.js replace your version of", self.output)


class ConvertedFolder(InitCase):
    def test_no_file_moves_afterwards(self):
        for preset in ("plain", *STARTERS):
            with self.subTest(preset):
                self.site = self.folder / preset
                self.migrate(SAMPLE, "-m", preset, "-o", preset)
                converted = {name for name in snapshot(self.site) if not name.endswith("/_index.md")}
                self.run_program("init", SAMPLE, "-o", preset, stdin=subprocess.DEVNULL)
                self.assertEqual(self.mapping()["extends"], preset)
                self.migrate(SAMPLE, "-o", preset, "--prune")
                self.assertLessEqual(converted, set(snapshot(self.site)))

    def test_another_layout_is_refused(self):
        layout = ("--set", "types.post.file=content/{slug}.md")
        self.migrate(ITEMS, "-m", "hugo", *layout)
        self.init("-m", "jekyll", status=2)
        self.assertIn("was written with the mapping hugo", self.errors)
        self.init(status=2)
        self.assertIn("content/boat.md", self.errors)
        self.assertFalse((self.site / "wxr2md.yaml").exists())
        self.init(*layout)
        self.migrate(ITEMS)
        self.assertEqual(self.path_of(1), self.site / "content/boat.md")

    def test_another_place_for_media_is_refused_even_without_an_export(self):
        self.migrate(ITEMS, "-m", "hugo", "--set", "media.file=static/img/{path}")
        self.run_program("init", stdin=subprocess.DEVNULL, status=2)
        self.assertIn("static/img/2020/05/boat.png would move", self.errors)


class Wizard(InitCase):
    def ask(self, *answers, arguments=(), items=ITEMS):
        """Types each answer at its prompt, and returns the exit status. Bytes are sent without a line end."""
        self.write("export.xml", export(*items))
        child, terminal = pty.fork()
        if child == 0:
            os.chdir(self.folder)
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            os.execve(PROGRAM, [PROGRAM, "init", "export.xml", *map(str, arguments)], ENVIRONMENT)
        self.screens = []
        try:
            for answer in answers:
                self.screens.append(self.read_to_prompt(terminal))
                os.write(terminal, answer if isinstance(answer, bytes) else f"{answer}\n".encode())
            self.output = self.read_to_prompt(terminal)
        finally:
            os.close(terminal)
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])

    def read_to_prompt(self, terminal):
        text = b""
        while not text.endswith(b"]: "):
            self.assertTrue(select.select([terminal], [], [], 60)[0], text)
            try:
                more = os.read(terminal, 65536)
            except OSError:  # Linux says so once the program has ended.
                break
            if not more:
                break
            text += more
        return text.decode().replace("\r\n", "\n")

    def test_enter_alone_gives_what_no_terminal_does(self):
        self.assertEqual(self.ask(*[""] * 5), 0)
        self.init("-o", "other")
        self.assertEqual(snapshot(self.site), snapshot(self.folder / "other"))

    def test_a_starter_needs_no_plugin_on_github_pages(self):
        for generator in ("jekyll", "astro"):
            self.assertEqual(self.ask(generator, "slug", "", "github", "", arguments=["-o", generator]), 0)
            self.assertEqual(self.changes(), [])
            self.assertIn("a post's former paths lead to it", self.output)

    def test_examples_are_published_and_stay_text(self):
        secret = f'<img src="{UPLOADS}/secret.png" alt="">'
        items = [*ITEMS, post(3, secret, title="secret", slug="secret", status="private", date="2023-01-01 00:00:00"),
                 post(4, secret, title="secret", slug="secret-2", password="x", date="2023-01-02 00:00:00"),
                 post(5, f"Text. [members]{secret}[/members]", title="New\u009b2J\u202e", slug="new",
                      date="2022-01-02 00:00:00")]
        self.assertEqual(self.ask("hugo", "", "", "", "", items=items), 0)
        self.assertIn('"New\ufffd2J\ufffd"', self.screens[0])
        self.assertIn("content/posts/2022-01-02-new.md", self.screens[0])
        self.assertRegex(self.screens[1], rf"(?s){HOME}/new/.* /posts/new/")
        self.assertRegex(self.screens[2], rf"(?s){UPLOADS}/2020/05/boat.png.* static/media/1/boat.png")
        self.assertRegex(self.screens[3], r"(?s)from /\?p=5 to /new/.* static/_redirects")
        self.assertNotIn("secret", "".join(self.screens))

    def test_back_keeps_the_answer_and_a_wrong_one_is_asked_again(self):
        self.assertEqual(self.ask("b", "hugo", "back", "9", " Jekyll ", "slug", "", "netlify", "b", "", "yes"), 0)
        self.assertTrue(self.screens[3].endswith("[3]: "))
        self.assertIn("Type a number from 1 to 6", self.screens[4])
        mapping = self.mapping()
        self.assertEqual((mapping["extends"], mapping["types"]["post"]["route"], mapping["redirects"]["netlify"]),
                         ("jekyll", "/{slug}/", "_redirects"))

    def test_leaving_writes_nothing(self):
        for last, status in ((b"\x03", -signal.SIGINT), (b"\x04", 2), ("q", 2)):
            for earlier in (0, 4):
                with self.subTest(last=last, earlier=earlier):
                    self.assertEqual(self.ask(*[""] * earlier, last), status)
                    self.assertFalse(self.site.exists())

    def test_a_preset_or_a_mapping_leaves_nothing_to_ask(self):
        self.assertEqual(self.ask(arguments=["-m", "hugo"]), 0)
        self.assertEqual(self.ask(), 0)

    def test_an_existing_site_is_not_asked_for_its_generator(self):
        self.make_site({"_config.yml": "title: Mine\n"})
        self.assertEqual(self.ask("", "", "cloudflare", ""), 0)
        self.assertIn("Where should posts be served?", self.screens[0])
        self.assertRegex(self.output, r"include:\n +- _redirects")

    def test_each_answer_gives_what_its_example_showed(self):
        """Each answer meets each kind of generator: Eleventy's and Nuxt's places are Astro's and legacy's."""
        self.write("uploads/2020/05/boat.png", PNG)
        hosts = {"later": None, "github": None, "netlify": "{}_redirects", "cloudflare": "{}_redirects",
                 "vercel": "vercel.json", "nginx": "_nginx/redirects.conf", "apache": "{}.htaccess",
                 "apache-map": "_apache/redirects.txt"}
        presets = ("legacy", "hugo", "jekyll", "astro")
        for preset, (number, (host, rules)) in itertools.product(presets, enumerate(hosts.items())):
            urls, images = number % (4 if preset == "legacy" else 3) + 1, (number // 2) % 3 + 1
            with self.subTest(preset=preset, urls=urls, images=images, host=host):
                self.site = self.folder / f"{preset}-{host}"
                self.assertEqual(self.ask(preset, urls, images, host, "", arguments=["-o", self.site]), 0)
                route, image = (re.search(rf"^  {answer} .*\n +(.*)", screen, re.M)[1]
                                for answer, screen in zip((urls, images), self.screens[1:]))
                self.migrate(ITEMS, "-o", self.site, "--uploads", "uploads")
                served = SERVED.get(preset, "public/")
                self.assertIn(json.dumps(route), self.path_of(1).read_text())
                self.assertEqual((self.site / image).read_bytes(), PNG)
                self.assertIn(f"(/{image[len(served):]})", self.body(1))
                if rules:
                    self.assertTrue((self.site / rules.format(served)).exists())


class PicturesApart(Case):
    ITEMS = [post(1, f'<a href="{UPLOADS}/2020/a.png"><img src="{UPLOADS}/2020/a-300x200.png" alt=""></a>'
                     f'<audio src="{UPLOADS}/b.mp3"></audio>', meta={"_thumbnail_id": 2}), attachment(2, "2020/c.png")]

    def convert(self, media, items=None):
        self.write("site/wxr2md.yaml", f"extends: plain\nmedia: {media}\n")
        for name in ("2020/a.png", "2020/a-300x200.png", "2020/c.png", "2021/c.png", "b.mp3"):
            self.write(f"uploads/{name}", PNG + name.encode())
        self.migrate(items or self.ITEMS, "--uploads", "uploads")
        return sorted(name for name in snapshot(self.site) if name.endswith((".png", ".mp3")))

    def test_shown_pictures_go_apart_from_linked_ones_and_sounds(self):
        self.assertEqual(self.convert("{images: {file: 'img/{path}', url: '/img/{path}'}}"),
                         ["img/2020/a-300x200.png", "img/2020/c.png", "wp-content/uploads/2020/a.png",
                          "wp-content/uploads/b.mp3"])
        self.assertIn("[![](/img/2020/a-300x200.png)](/wp-content/uploads/2020/a.png)", self.body(1))
        self.assertEqual(self.front_matter(1)["image"], "/img/2020/c.png")
        self.assertIn({"from": "/wp-content/uploads/2020/c.png", "to": "/img/2020/c.png"}, self.data("redirects.json"))

    def test_a_relative_featured_image_keeps_its_old_address_too(self):
        files = self.convert("{featured: {file: 'hero/{path}', url: relative}}")
        self.assertEqual([name for name in files if "c.png" in name or "hero" in name],
                         ["hero/2020/c.png", "wp-content/uploads/2020/c.png"])
        self.assertEqual(self.front_matter(1)["image"], "../hero/2020/c.png")

    def test_pictures_of_one_name_stay_two(self):
        items = [*self.ITEMS, post(3, meta={"_thumbnail_id": 4}), attachment(4, "2021/c.png")]
        self.convert("{featured: {file: 'hero/{name}', url: '/hero/{name}'}}", items)
        for id, name in ((1, b"2020/c.png"), (3, b"2021/c.png")):
            self.assertEqual((self.site / self.front_matter(id)["image"][1:]).read_bytes(), PNG + name)
