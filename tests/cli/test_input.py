"""Exports as people bring them: packed, split, damaged, wrong, or past a limit."""

import gzip
import io
import resource
import tarfile
import zipfile
import zlib

from support import HOME, IS_NPM, IS_SANITIZED, Case, attachment, export, post

ONE = export(post(1, "First."))


def zipped(**files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as out:
        out.writestr("__MACOSX/site/._export.xml", b"\0\5\26\7")
        for name, content in files.items():
            out.writestr(f"site/{name}.xml", content)
    return archive.getvalue()


class Containers(Case):
    PARTS = {"a": export(post(1, meta={"_thumbnail_id": 2})), "b": export(attachment(2, "a.png"))}

    def test_several_files_are_one_site(self):
        for name, content in self.PARTS.items():
            self.write(f"folder/{name}.xml", content)
        with tarfile.open(self.folder / "all.tar.gz", "w:gz") as archive:
            archive.add(self.folder / "folder", "folder")
        self.write("all.zip", zipped(**self.PARTS))
        self.write("folder/media.zip", zipped())
        self.write("joined.xml.gz", gzip.compress("".join(self.PARTS.values()).encode()))
        for name in ("folder", "all.zip", "all.tar.gz", "joined.xml.gz"):
            self.migrate(self.folder / name)
            self.assertEqual(self.front_matter(1)["image"], "/wp-content/uploads/a.png", name)

    def test_standard_input(self):
        for content in (ONE.encode(), zipped(a=ONE)):
            self.run_program("-", input=content)
            self.assertIn("1 converted", self.output)

    def test_options_may_follow_standard_input(self):
        self.run_program("-", "-o", "elsewhere", "--quiet", input=ONE.encode())
        self.assertEqual((self.output, len(list(self.folder.glob("elsewhere/**/*.md")))), ("", 1))

    def test_a_post_that_appears_twice_is_written_once(self):
        newer = self.write("newer.xml", export(post(1, "Edited.", modified="2021-01-01 00:00:00"), post(2, "Earlier export.")))
        self.migrate(export(post(1, "Old.", modified="2020-01-01 00:00:00"), post(2, "Later export."), date="Mon, 01 Jul 2024 00:00:00 +0000"), newer)
        self.assertEqual((self.body(1), self.body(2)), ("Edited.", "Later export."))
        self.assertEqual((self.report["items"]["total"], self.report["other"]), (4, {"repeated": 2}))

    def test_two_sites_are_refused_by_name(self):
        self.migrate(ONE, self.write("other.xml", export(post(2), home="https://other.example.org")), status=3)
        self.assertRegex(self.errors, "blog.example.com.*other.example.org|other.example.org.*blog.example.com")

    def test_encodings(self):
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252"):
            self.migrate(self.write("export.xml", export(post(1, "Café “olé”\r\n\r\nTwo")).encode(encoding)), "-m", "plain")
            self.assertEqual(self.body(1), "Café “olé”\n\nTwo")

    def read_title(self, declared, title, offset, after=b""):
        """Converts an export whose title starts at this byte of the file, and which ends with a comment."""
        start, end = export(post(1, title="TITLE")).replace("UTF-8", declared, 1).encode().split(b"TITLE")
        padded = start.replace(b"<item>", b" " * (offset - len(start)) + b"<item>")
        self.migrate(self.write("export.xml", padded + title + end + b"<!-- " + after + b" -->"), "-m", "plain")
        return self.front_matter(1)["title"]

    def test_text_reads_alike_wherever_it_stands(self):
        cases = [("UTF-8", "中".encode() + b"\xe9", "中é", "as Windows-1252"),
                 ("ISO-8859-1", "中é".encode(), "中é", "declares another"),
                 ("ISO-8859-1", "中文".encode() + b"\xe9", "中文é", "declares another"),
                 ("ISO-8859-1", "“É” é".encode("cp1252"), "“É” é", None),
                 ("GBK", "模中文".encode("gbk"), "模中文", None),
                 ("GBK", "中文".encode("gbk") + b"\xff", "中文\ufffd", "does not have")]
        read_size = 64 * 1024
        for declared, title, expected, repair in cases:
            for offset in (2000, *range(read_size - 4, read_size + 1), 5 * read_size - 1):
                with self.subTest(declared=declared, title=title, offset=offset):
                    self.assertEqual(self.read_title(declared, title, offset), expected)
                    if repair:
                        self.assertIn(repair, self.errors)
                    else:
                        self.assertNotIn("export.xml:", self.errors)

    def test_the_whole_file_decides_whether_its_declaration_is_wrong(self):
        far = b" " * 300_000
        self.assertEqual(self.read_title("GBK", "模".encode("gbk"), 2000, far + "中文".encode("gbk")), "模")
        self.assertEqual(self.read_title("ISO-8859-1", "中".encode() + b"\xe9", 2000, far + "中文".encode()), "中é")

    def test_a_label_in_lower_case_outlasts_the_first_read(self):
        # A later read ends within what could be UTF-8, which leaves a byte over, and the buffer then moves.
        text = export(post(1, "x" * 100000 + "Р" * 200000, title="Блог")).replace("UTF-8", "windows-1251", 1)
        self.migrate(self.write("export.xml", text.encode("cp1251")))
        self.assertEqual(self.front_matter(1)["title"], "Блог")

    def test_a_declared_encoding_with_no_room_for_its_copy_names_the_folder(self):
        path = self.write("export.xml", ONE.replace("UTF-8", "ISO-8859-1", 1) + " " * 300_000)
        self.run_program(path, status=3, env={"TMPDIR": str(self.folder / "missing")})
        self.assertRegex(self.errors, "missing.*TMPDIR")

    def test_a_declaration_counts_only_before_the_export(self):
        declared = export(post(1, "Łódź")).replace("UTF-8", "ISO-8859-2", 1).encode("iso-8859-2")
        self.migrate(self.write("export.xml", b"<b>Notice</b>: x\n" * 9000 + declared))
        self.assertEqual(self.body(1), "Łódź")
        quoting = export(post(1, 'Café <code><?xml version="1.0" encoding="KOI8-R"?></code>'))
        self.migrate(self.write("export.xml", quoting[quoting.index("<rss"):].encode("cp1252")))
        self.assertIn("Café", self.body(1))

    def test_a_repair_is_reported_with_its_line(self):
        damaged = ONE.replace("First.", "Fir\x11st.")
        self.migrate(damaged)
        self.assertEqual(self.body(1), "First.")
        self.assertIn(f"line {damaged[:damaged.index(chr(17))].count(chr(10)) + 1}", self.errors)

    def test_wxr_1_0_gives_each_term_twice(self):
        terms = '<category>Soup</category><category domain="category" nicename="soup">Soup</category><category domain="tag">Hot</category>'
        self.migrate(ONE.replace("1.2", "1.0").replace("<item>", f"<item>{terms}"))
        self.assertEqual([self.front_matter(1)[key] for key in ("categories", "tags")], [["Soup"], ["Hot"]])


class Damage(Case):
    def test_an_item_that_breaks_off_costs_no_other(self):
        private = post(2, "Secret words.", title="Secret title", password="pw", meta={"key": "Secret value"})
        self.migrate([post(1), post(2), post(3)])
        for mark in ("title]]", "words.", "<wp:post_name>", "<wp:post_password>"):
            self.migrate([post(1), private[:private.index(mark)] + "\n", post(3)], "--prune=all", status=1)
            self.assertEqual(self.actions(), {1: "unchanged", 2: "stale", 3: "unchanged"}, mark)
            self.assertEqual([self.report["items"][key] for key in ("total", "failed")], [3, 1])
            self.assert_nowhere("Secret")
        self.migrate([post(1), private[:private.index("value]]")], post(3)])
        self.assertEqual(self.actions(), {1: "unchanged", 2: "removed", 3: "unchanged"})

    def test_a_gap_never_gives_private_text_the_next_status(self):
        private, public = post(2, "Secret <![CDATA[ words", status="private"), post(3)
        head = private[:private.index("words")]
        self.migrate([post(1), head, public], status=1)
        self.assertEqual(self.body(3), "Text.")
        self.migrate([post(1), head, public[public.index("<wp:post_name>"):]], status=1)
        self.assert_nowhere("Secret")
        self.assertNotIn("--prune", self.output)

    def test_a_second_title_and_a_plugins_elements_change_nothing(self):
        extra = f'<title xml:lang="de">Titel</title><oversized>yes</oversized><wp:postmeta><wp:meta_value>{"x" * 900000}</wp:meta_value></wp:postmeta>'
        self.migrate([post(1).replace("</item>", f"{extra}</item>")])
        self.assertEqual((self.front_matter(1)["title"], self.codes()), ("A title", []))

    def test_lost_and_stray_tags_between_items(self):
        whole = export(post(1, "One."), post(2, "Two."))
        for joint in ("", "</item>", "<item>", "</item></channel><item>", "</item></channel></rss><item>"):
            self.migrate(whole.replace("</item>\n<item>", joint))
            self.assertEqual((self.body(1), self.body(2), self.codes()), ("One.", "Two.", ["xml-repaired"]), joint)

    def test_a_post_may_quote_a_feed(self):
        feed = "<channel><item><title><![CDATA[a]]></title><link>b</link><guid><![CDATA[c]]></guid></item></channel></rss>"
        for quoted, escape in [(feed, "]]>"), (feed, "]]]]><![CDATA[>"), ("<item><title><![CDATA[", ""),
                               ("<item><content:encoded><![CDATA[a]] ></content:encoded></item>", "")]:
            self.migrate(export(post(1, "[code]@@[/code]"), post(2)).replace("@@", quoted.replace("]]>", escape)))
            self.assertEqual((self.body(1), self.report["items"]["total"]), (f"```\n{quoted}\n```", 2))

    def test_a_notice_may_quote_a_query(self):
        self.migrate("WordPress database error for query INSERT INTO wp_log\n" + export(post(1, "\nCREATE TABLE a")))
        self.assertEqual(self.body(1), "CREATE TABLE a")

    def test_a_post_in_the_bin_outranks_its_older_copy(self):
        older = self.write("older.xml", export(post(1, "Regretted.", slug="a", modified="2020-06-01 00:00:00")))
        self.migrate([post(1, slug="a__trashed", status="trash", modified="2021-01-01 00:00:00")], older)
        self.assert_nowhere("Regretted")

    def test_gzip_is_checked_and_salvaged_to_its_last_item(self):
        packed = gzip.compress(export(*[post(n) for n in range(1, 200)]).encode())
        self.migrate(self.write("export.xml.gz", packed[:-8] + b"\0\0\0\0" + packed[-4:]), status=3)
        self.assertIn("gzip's check", self.errors)
        self.migrate(self.write("export.xml.gz", packed[:-300]), "--salvage", status=1)
        self.assertEqual(self.report["items"]["converted"], zlib.decompressobj(31).decompress(packed[:-300]).count(b"</item>"))
        self.assertEqual(self.codes(), ["export-cut-off"])


class Refusals(Case):
    def test_each_names_its_cause_and_touches_nothing(self):
        for content, cause in [
                ("", "empty"), ("<!DOCTYPE html><html><head><title>Log In</title></head><body></body></html>", "HTML"),
                ('<rss version="2.0"><channel><item><title>a</title></item></channel></rss>', "RSS feed"),
                ("<feed xmlns='http://www.w3.org/2005/Atom'><id>tag:blogger.com,1999:blog-1.archive</id></feed>", "Blogger"),
                ("-- MySQL dump 10.13\nCREATE TABLE `wp_posts` (ID int);", "SQL"), (ONE[:-60], "--salvage"),
                (ONE.replace("<rss ", '<!DOCTYPE rss [<!ENTITY x SYSTEM "export.xml">]><rss '), "DOCTYPE"),
                (gzip.compress(export(*[post(n) for n in range(3000)]).encode())[:-900], "--salvage"), (zipped(), "no ")]:
            self.migrate(self.write("export.xml", content), status=3)
            self.assertIn(cause, self.errors)
            self.assertIn("export.xml", self.errors)
        self.migrate(self.folder / "absent.xml", status=3)
        self.assertFalse(self.site.exists())

    def test_salvage_converts_the_complete_items_and_never_prunes(self):
        whole = export(post(1), post(2, "Cut here."), post(3))
        self.migrate(whole)
        self.migrate(whole[:whole.index("here.")], "--salvage", "--prune=all", status=1)
        self.assertEqual(self.actions(), {1: "unchanged", 2: "stale", 3: "stale"})
        self.assertEqual(self.codes(), ["export-cut-off"])


def with_limits():
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))
    if not IS_SANITIZED and not IS_NPM:  # the sanitizers reserve terabytes, and Node gigabytes
        resource.setrlimit(resource.RLIMIT_AS, (1500 << 20, 1500 << 20))


class Limits(Case):
    def test_past_a_limit_that_post_fails_and_the_others_convert(self):
        doubling = [post(100 + n, f'<!-- wp:block {{"ref":{101 + n}}} /-->' * 2 + "x" * 9000, type="wp_block") for n in range(40)]
        failing = {
            "nested more than 1000": "<div>" * 5000, "blocks are nested": "<!-- wp:group -->" * 500,
            "shortcodes are nested": "".join(f"[vc_a{n}]" for n in range(60)) + "[x]" + "".join(f"[/vc_a{n}]" for n in reversed(range(60))),
            "more than 256 attributes": "<p " + " ".join(f"a{n}" for n in range(300)) + ">", "[gallery] has more": "[gallery" + " a" * 300 + "]",
            "expand to more": '<!-- wp:block {"ref":100} /-->', "passes the limit": "x" * (33 << 20)}
        deep_value = post(50, meta={"deep": "a:1:{i:0;" * 200 + "N;" + "}" * 200})
        self.migrate([post(n, content) for n, content in enumerate(failing.values(), 1)] + [deep_value, post(99), *doubling],
                     "--set", "front_matter.deep='{meta.deep}'", "-j", "2", status=1, preexec_fn=with_limits)
        messages = [warning["message"] for warning in self.report["warnings"]]
        for cause, message in zip([*failing, '"deep" is nested'], messages, strict=True):
            self.assertIn(cause, message)
        self.assertEqual((self.actions()[99], self.report["items"]["failed"]), ("created", 8))

    def test_an_archive_that_expands_without_end_is_refused(self):
        bomb = gzip.compress(ONE[:ONE.index("<item>")].encode()) + gzip.compress(b" " * (16 << 20)) * 40
        self.migrate(self.write("export.xml.gz", bomb), status=3, preexec_fn=with_limits)
        self.assertIn("expands", self.errors)

    def test_repetitive_damage_is_skipped(self):
        for shape in ("<!-- ", "<?x ", "</channel>"):
            self.migrate([post(1), shape * 100000, post(2)], "-n", preexec_fn=with_limits)
            self.assertEqual(self.report["items"]["converted"], 2)

    # At these sizes anything quadratic passes the limit on processor time by far.
    def test_repetitive_content_converts(self):
        count = 10000 if IS_SANITIZED else 100000
        shapes = ["<b>", "<font size=1>x", "<p><i class=a>x</p>", "<a href=x>", "<code>", "<svg>", "<", "<!--", "&", "[", "[a ", "[a]", "[/a]", "[[",
                  "[code]", "$latex ", "\\(", " ((", "*", "_a ", "~", "`", "<b>a</b><i>.</i>", "a\n", "&nbsp;", "<li>x", "http://a", ":a", "<!-- wp:a /-->", "<!-- wp:a {",
                  '<sup data-fn="a">', "<br>", "<span> </span>", "a.www."]
        items = [post(n, shape * count) for n, shape in enumerate(shapes, 1)]
        items += [post(90, "<table><tr>" + "<td>x" * count + "<tr><td>y" * 20), post(91, "<table>" + "<tr><td>x<td>y" * (count // 5)),
                  post(92, comments=[{"id": n + 1, "parent": n, "content": "x"} for n in range(count // 10)])]
        items += [post(100 + n, slug="same", link=f"{HOME}/same/") for n in range(count // 10)]
        self.migrate(items, "-n", "-j", "2", preexec_fn=with_limits)
        self.assertEqual(self.report["items"]["converted"], len(items))
        self.assertFalse({"text-differs", "html-fallback"} & set(self.codes()))
