"""Media of withdrawn posts, edited media, and sources that give something other than the file."""

import gzip
import http.server
import io
import random
import tarfile
import threading
import zipfile
import zlib

from support import PNG, UPLOADS, Case, image, post, snapshot

BUNDLES = ["--set", 'types.post.file="content/blog/{slug}/index.md"', "--set", 'media.file="{post.folder}/{name}"',
           "--set", "media.url=relative"]
NOISE = random.Random(1).randbytes(200000)


class FaultCase(Case):
    def holders(self, content):
        return [name for name, held in snapshot(self.site).items() if content in held]

    def append(self, path, text):
        path.write_text(path.read_text() + text)

    def converge(self, items, *arguments, status=0):
        """Checks that a dry run foretells the run, and that the same run again changes nothing."""
        foretold = self.migrate(items, *arguments, "--dry-run", status=status)["files"]
        self.assertEqual(self.migrate(items, *arguments, status=status)["files"], foretold)
        after = snapshot(self.site)
        self.migrate(items, *(word for word in arguments if not str(word).startswith("--force=")), status=status)
        self.assertEqual(snapshot(self.site), after)

    def assert_only_backed_up(self, content):
        self.assertEqual({name.startswith(".wxr2md/backups/") for name in self.holders(content)}, {True})


class Withdrawing(FaultCase):
    PUBLIC = [post(1, image("2020/a.png")), post(2, image("2021/a.png"))]
    PRIVATE = [post(1, image("2020/a.png"), status="private"), PUBLIC[1]]
    FILE = "public/wp-content/uploads/2020/a.png"

    def start(self, *arguments):
        self.write("up/2020/a.png", "SECRET")
        self.write("up/2021/a.png", "other")
        self.migrate(self.PUBLIC, "--uploads", "up", *arguments)

    def retouch_and_withdraw(self):
        self.start()
        self.write(f"site/{self.FILE}", "RETOUCHED")
        self.converge(self.PRIVATE, status=1)
        self.assertEqual(self.codes(), ["conflict"])

    def test_a_name_in_an_edit_is_no_reference(self):
        for number, arguments in enumerate(([], BUNDLES)):
            self.site = self.folder / f"site-{number}"
            self.start("-o", self.site, *arguments)
            self.append(self.path_of(2), "See a.png, ![](/mine/a.png) and ![](https://example.org/a.png).\n")
            self.converge(self.PRIVATE, "-o", self.site, *arguments)
            self.assertEqual(self.holders(b"SECRET"), [])

    def test_a_reference_keeps_the_file_while_it_lasts(self):
        elsewhere = ["--set", 'media.file="assets/{path}"', "--set", 'media.url="/m/{path}"']
        references = (([], "![](/wp-content/uploads/2020/a.png)"), (elsewhere, "<img src='/m/2020/a.png'>"),
                      (BUNDLES, "![](../post-1/a.png)"), (BUNDLES, "{{< img src=/blog/post-1/a.png >}}"))
        for number, (arguments, text) in enumerate(references):
            self.site = self.folder / f"site-{number}"
            self.start("-o", self.site, *arguments)
            path = self.path_of(2)
            written = path.read_text()
            self.append(path, text + "\n")
            self.converge(self.PRIVATE, "-o", self.site, *arguments)
            self.assertEqual(len(self.holders(b"SECRET")), 1, text)
            path.write_text(written)
            self.converge(self.PRIVATE, "-o", self.site, *arguments)
            self.assertEqual(self.holders(b"SECRET"), [], text)

    def test_a_later_run_settles_it_by_the_posts_id(self):
        self.retouch_and_withdraw()
        self.migrate(self.PRIVATE, "--force=2", status=1)
        self.converge(self.PRIVATE, "--force=1")
        self.assert_only_backed_up(b"RETOUCHED")

    def test_sparing_lasts_until_the_post_is_public_again(self):
        self.retouch_and_withdraw()
        self.converge(self.PRIVATE, f"--keep-edits={self.FILE}")
        self.converge(self.PRIVATE)
        self.converge(self.PUBLIC)
        self.converge(self.PRIVATE, status=1)
        self.assertEqual(self.holders(b"RETOUCHED"), [self.FILE])

    def test_an_edit_moves_with_its_post_and_stays_an_edit(self):
        self.write("up/a.png", "PICTURE")
        self.migrate([post(1, image("a.png")), post(2, image("a.png"))], "--uploads", "up", *BUNDLES)
        self.write("site/content/blog/post-1/a.png", "RETOUCHED")
        self.converge([post(1, image("a.png"), slug="moved"), post(2, image("a.png"))], *BUNDLES)
        self.assertEqual([name for name in self.holders(b"RETOUCHED") if name.startswith("content")],
                         ["content/blog/moved/a.png"])
        draft = [post(1, image("a.png"), slug="moved", status="draft"), post(2, image("a.png"))]
        self.converge(draft, *BUNDLES, status=1)
        self.converge(draft, *BUNDLES, "--force")
        self.assert_only_backed_up(b"RETOUCHED")

    def test_an_edit_goes_private_with_its_post(self):
        self.start()
        self.write(f"site/{self.FILE}", "RETOUCHED")
        self.converge(self.PRIVATE, "--status", "publish,private")
        self.assertNotIn(self.FILE, self.holders(b"RETOUCHED"))
        self.assertTrue(self.holders(b"RETOUCHED"))


class Answers(FaultCase):
    def test_only_the_file_is_saved(self):
        picture, page = PNG + NOISE, b"<!DOCTYPE html><p>Log in"
        drawing = b'<?xml version="1.0"?>\n<!-- <html> -->\n<svg xmlns="x"/>'
        packed = gzip.compress(picture)
        as_gzip, as_deflate, as_text = "Content-Encoding: gzip", "Content-Encoding: deflate", "Content-Type: text/plain"
        honest = {"two.png": (as_gzip, gzip.compress(PNG) + gzip.compress(NOISE), picture),
                  "zlib.png": (as_deflate, zlib.compress(picture), picture),
                  "bare.png": (as_deflate, zlib.compress(picture)[2:-4], picture),
                  "a.gz": (as_gzip, packed, packed), "mixed-up.png": (as_gzip, zlib.compress(picture), picture)}
        for number, bogus in enumerate(("UTF-8", "binary", "aws-chunked", "identity, none", "gzip")):
            honest[f"bogus-{number}.png"] = (f"Content-Encoding: {bogus}", picture, picture)
        for name, head, body in (("misnamed.jpg", "Content-Type: text/html", PNG), ("a.pdf", as_text, b"%PDF-1.4\n"),
                                 ("a.svg", as_text, drawing),
                                 ("a.html", "Content-Type: text/html", page),
                                 ("a.txt", "Content-Type: text/html", b"1 < 2"), ("source.txt", as_text, page)):
            honest[name] = (head, body, body)
        false = {"cut.png": (as_gzip, packed[:50000]), "sum.png": (as_gzip, packed[:-8] + bytes(8)),
                 "cut.gz": (as_gzip, packed[:50000]), "brotli.png": ("Content-Encoding: br", NOISE),
                 "twice.dat": ("Content-Encoding: gzip, gzip", gzip.compress(packed)),
                 "unsaid.png": (as_text, packed), "denied.png": ("Content-Type: image/png", b"Access denied"),
                 "denied.zip": (as_text, b'{"error": 1}'),
                 "login.pdf": (as_text, b'<?xml version="1.0"?><html>Log in</html>'), "empty.pdf": (as_text, b""),
                 "empty.dat": (as_text, b""),
                 "error.svg": (as_text, b'<?xml version="1.0"?><Error/>'),
                 "login.csv": ("Content-Type: text/html", page)}
        answers = {**honest, **false}

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                head, body, *_ = answers[self.path.rpartition("/")[2]]
                self.wfile.write(f"HTTP/1.0 200 OK\r\n{head}\r\n\r\n".encode() + body)

        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        links = " ".join(f'<a href="{UPLOADS}/{name}">x</a>' for name in answers)
        self.migrate([post(1, links)], "--download", "--origin", f"http://127.0.0.1:{server.server_port}", status=1)
        self.assertEqual(snapshot(self.site / "public/wp-content/uploads"),
                         {name: answer[2] for name, answer in honest.items()})
        self.assertEqual(self.report["media"]["failed"], len(false))


class Archives(FaultCase):
    FILES = {"a.png": NOISE, "b.png": NOISE[::-1]}

    def pack(self, kind):
        packed = io.BytesIO()
        if kind == "zip":
            with zipfile.ZipFile(packed, "w") as archive:
                for name, content in self.FILES.items():
                    archive.writestr(name, content)
        else:
            with tarfile.open(fileobj=packed, mode=f"w:{kind}") as archive:
                for name in self.FILES:
                    archive.add(self.write(name, self.FILES[name]), name)
        return packed.getvalue()

    def test_damage_installs_nothing_and_a_good_copy_mends(self):
        items = [post(1, image("a.png") + image("b.png"))]
        for kind in ("gz", "bz2", "xz", "zip"):
            self.site = self.folder / f"site-{kind}"
            good = self.pack(kind)
            damaged = good[:100000] + b"XXXX" + good[100004:]
            for bad in (damaged, damaged[:300000]):
                # Damage in the first block of bzip2 shows before the run starts.
                self.migrate(items, "-o", self.site, "--uploads", self.write("bad", bad),
                             status=2 if kind == "bz2" else 3)
                self.assertEqual(list(self.site.rglob("*.png")), [], kind)
            self.migrate(items, "-o", self.site, "--uploads", self.write("good", good))
            self.assertEqual(snapshot(self.site / "public/wp-content/uploads"), self.FILES, kind)
