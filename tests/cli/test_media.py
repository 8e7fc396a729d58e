"""Where media goes, and how it gets there. Downloads reach only the servers that these tests start on loopback."""

import base64
import collections
import gzip
import http.server
import re
import shlex
import tarfile
import threading
import time
import zipfile
from urllib.parse import urlsplit

from support import HOME, PNG, UPLOADS, Case, attachment, export, needs, post, self_signed, snapshot


def images(*urls):
    return "".join(f'<img src="{url}">' for url in urls)


class MediaCase(Case):
    def sources(self, id=1):
        return re.findall(r"!\[\]\((.*?)\)", self.body(id))

    def media(self):
        return {name.removeprefix("public/wp-content/uploads/"): content for name, content in snapshot(self.site).items()
                if name.startswith("public/")}


class Placing(MediaCase):
    def test_every_spelling_of_an_upload_is_one_file(self):
        urls = [f"{UPLOADS}/2016/01/a.png", "http://www.blog.example.com/wp-content/uploads/2016/01/a.png?w=640", "/wp-content/uploads/2016/01/a.png",
                f"{HOME}/files/2016/01/a.png", "https://i0.wp.com/blog.example.com/wp-content/uploads/2016/01/a.png?resize=3%2C2",
                "https://example.files.wordpress.com/2016/01/a.png", "http://old.example.org/wp-content/uploads/2016/01/a.png"]
        self.migrate([post(1, images(*urls)), post(2, type="attachment", url="https://example.files.wordpress.com/2016/01/b.png")],
                     "--set", "media.hosts=[old.example.org]")
        self.assertEqual(self.sources(), ["/wp-content/uploads/2016/01/a.png"] * len(urls))
        self.assertEqual(self.report["media"]["referenced"], 1)
        self.assertEqual([warning["code"] for warning in self.report["warnings"]], ["missing-media"])

    def test_an_uploads_folder_of_another_name_and_a_query_that_picks_the_file(self):
        moved = post(2, type="attachment", url="https://cdn.example.org/media/2020/a.png", meta={"_wp_attached_file": "2020/a.png"})
        self.migrate([post(1, images("https://cdn.example.org/media/2020/b.png", f"{HOME}/show.png?n=1", f"{HOME}/show.png?n=2")), moved])
        first, *shown = self.sources()
        self.assertEqual(first, "/wp-content/uploads/2020/b.png")
        self.assertEqual((len(set(shown)), {source.rpartition("/")[2] for source in shown}), (2, {"show.png"}))

    def test_another_host_stays_and_is_suggested(self):
        urls = [f"http://old.example.org/wp-content/uploads/{n}.png" for n in range(4)]
        self.migrate([post(1, images(*urls))])
        self.assertEqual((self.sources(), self.codes()), (urls, ["other-host"]))

    def test_an_inline_image_becomes_a_file(self):
        self.migrate([post(1, images("data:image/png;base64," + base64.b64encode(PNG).decode()))])
        self.assertEqual(self.media(), {self.sources()[0].removeprefix("/wp-content/uploads/"): PNG})

    def test_beside_each_post_two_files_never_share_a_path(self):
        self.write("up/2018/a.png", "first")
        self.write("up/2019/a.png", "second")
        self.migrate([post(1, images(f"{UPLOADS}/2018/a.png", f"{UPLOADS}/2019/a.png"))], "--uploads", "up", "--set", "types.post.file='posts/{slug}/index.md'",
                     "--set", "media={file: '{post.folder}/{name}', url: relative}")
        self.assertEqual([(self.path_of(1).parent / source).read_text() for source in self.sources()], ["first", "second"])

    def test_moved_media_is_redirected(self):
        self.migrate([post(1, images(f"{UPLOADS}/a-30x20.png")), attachment(2, "a.png")], "--set", "media={url: '/img/{path}', sizes: original}")
        self.assertEqual(self.sources(), ["/img/a.png"])
        self.assertIn({"from": "/wp-content/uploads/a.png", "to": "/img/a.png"}, self.data("redirects.json"))

    def test_the_whole_library_leaves_out_what_only_withheld_posts_use(self):
        for name in "abcd":
            self.write(f"up/{name}.png", name)
        self.migrate([post(1), post(2, images(f"{UPLOADS}/c-30x20.png"), status="private", meta={"_thumbnail_id": 6}), attachment(3, "a.png"),
                      attachment(4, "b.png", parent=2), attachment(5, "c.png"), attachment(6, "d.png")], "--uploads", "up", "--set", "media.library=all")
        self.assertEqual(self.media(), {"a.png": b"a"})

    def test_nor_what_is_excluded_sold_or_for_members(self):
        names = ["free", "excluded", "members", "field", "private", "woocommerce_uploads/sold"]
        for name in names:
            self.write(f"up/{name}.png", name)
        items = [post(1, f"[members]{images(f'{UPLOADS}/members.png')}[/members][gallery ids=14]"), post(2, images(f"{UPLOADS}/excluded.png")),
                 post(3, status="draft", meta={"file": 13, "_file": "field_1"})]
        items += [attachment(10 + n, f"{name}.png").replace("inherit", "private" if name == "private" else "inherit") for n, name in enumerate(names)]
        self.migrate(items, "--uploads", "up", "--set", "media={library: all, file: 'public/{post.id}/{name}'}", "--set", "select.exclude.ids=[2]")
        self.assertEqual(self.media(), {"free.png": b"free"})

    def test_a_site_of_a_network(self):
        content = images(f"{HOME}/team/files/2020/03/a.png", f"{HOME}/wp-content/blogs.dir/3/files/2020/03/a.png", f"{HOME}/other/files/2020/03/a.png")
        self.migrate(export(post(1, content), post(2, f'<a href="{HOME}/other/?p=1">a</a> <a href="{HOME}/team/?p=1">b</a>'),
                            attachment(3, "sites/3/2020/03/a.png"), home=f"{HOME}/team"))
        self.assertEqual(self.sources(), [f"/wp-content/uploads/{site}/2020/03/a.png" for site in ("sites/3", "sites/3", "other")])
        self.assertEqual(self.body(2), f"[a]({HOME}/other/?p=1) [b](/2020-05-06-post-1)")

    def test_a_name_that_jekyll_would_skip_is_changed(self):
        self.migrate([post(1, images(f"{UPLOADS}/_DSC1.jpg", f"{UPLOADS}/DSC1.jpg"))], "-m", "jekyll")
        self.assertRegex(" ".join(self.sources()), r"uploads/DSC1-\w+\.jpg .*uploads/DSC1\.jpg")

    def test_a_size_in_a_name_may_be_no_resize(self):
        self.write("up/wall-1920x1080.png", "wall")
        self.migrate([post(1, images(f"{UPLOADS}/wall-1920x1080.png"))], "--uploads", "up", "--set", "media.sizes=original")
        self.assertEqual(self.media(), {"wall.png": b"wall"})


class Copying(MediaCase):
    POST = post(1, images(*(f"{UPLOADS}/{name}" for name in ("2019/a.png", "2019/a-30x20.png", "2019/b-30x20.png", "caf%C3%A9.png", "link.png", "%2e%2e/secret"))))

    def test_from_a_folder_or_an_archive(self):
        for name, content in {"2019/a.png": "a", "2019/b.png": "b", "2019/b-30x20.png": "small", "cafe\u0301.png": "c", "unused.png": "u", "../secret": "s",
                              "../plugins/p/uploads/2019/a.png": "a plugin's"}.items():
            self.write(f"backup/wp-content/uploads/{name}", content)
        (self.folder / "backup/wp-content/uploads/link.png").symlink_to(self.folder / "backup/wp-content/secret")
        with tarfile.open(self.folder / "backup.tgz", "w:gz") as archive:
            archive.add(self.folder / "backup", "backup")
        with zipfile.ZipFile(self.folder / "media.zip", "w") as archive:
            for name, content in snapshot(self.folder / "backup/wp-content/uploads").items():
                archive.writestr(f"media/{name}".replace("link", "other"), content)
        for source in ("backup", "backup/wp-content/uploads", "backup.tgz", "media.zip"):
            self.site = self.folder / f"site-{len(source)}"
            self.migrate([self.POST], "--uploads", source, "-o", self.site)
            self.assertEqual(self.media(), {"2019/a.png": b"a", "2019/a-30x20.png": b"a", "2019/b-30x20.png": b"small", "café.png": b"c"}, source)

    def test_existing_media_is_never_overwritten(self):
        self.write("up/2019/a.png", "new")
        self.write("site/public/wp-content/uploads/2019/a.png", "mine")
        self.migrate([self.POST], "--uploads", "up", "--force")
        self.assertEqual(self.media()["2019/a.png"], b"mine")


class Handler(http.server.BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def reply(self, status, body=b"", length=None, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": length or len(body), **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        name = urlsplit(self.path).path.rpartition("/")[2].removesuffix(".png")
        times = self.server.requests[name]
        times.append(time.monotonic())
        if name == "busy" and len(times) == 1:
            self.reply(429, Retry_After=2)
        elif name == "flaky" and len(times) < 3:
            self.reply(500)
        elif name == "cut":
            self.reply(200, PNG[:50], len(PNG))
        elif name == "stall":
            self.server.ended.wait()
        elif name in self.server.redirects:
            self.reply(302, Location=self.server.redirects[name])
        elif name == "page":
            self.reply(200, b"\n<!DOCTYPE html><title>Not found</title>", Content_Type="image/png")
        elif name == "text":
            self.reply(200, b"File not found.\n", Content_Type="text/plain")
        elif name == "packed":
            self.reply(200, gzip.compress(PNG), Content_Encoding="gzip")
        elif name == "huge":
            self.reply(200, PNG + bytes(1100 << 10))
        elif name.startswith("denied") or name.endswith("40x30"):
            self.reply(403, b"<Error>AccessDenied</Error>")
        elif name == "gone" or name.endswith("30x20"):
            self.reply(404, b"No")
        else:
            self.reply(200, PNG)


class Downloading(MediaCase):
    def serve(self, tls=None, **redirects):
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.requests, server.redirects, server.ended = collections.defaultdict(list), redirects, threading.Event()
        server.url, server.handle_error = f"http://127.0.0.1:{server.server_port}", lambda *arguments: None
        if tls:
            server.socket, server.url = tls.wrap_socket(server.socket, server_side=True), server.url.replace("http", "https")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for step in (server.server_close, server.shutdown, server.ended.set):
            self.addCleanup(step)
        return server

    def test_one_failure_stops_nothing(self):
        server = self.serve(loop="/loop.png", moved="/good.png", local="file:///nowhere.png")
        names = "good busy flaky moved big-30x20 gone cut stall loop page huge local".split()
        items = [post(1, images(*(f"{UPLOADS}/{name}.png" for name in names))), post(2, images(f"{UPLOADS}/gone.png"))]
        arguments = ["--download", "--origin", server.url, "--download-timeout", "1", "--download-limit", "1"]
        self.migrate(items, *arguments, status=1)
        self.assertEqual(self.media(), {f"{name}.png": PNG for name in names[:5]})
        self.assertEqual({entry["url"].rpartition("/")[2]: entry["error"].split()[-1] for entry in self.report["missing_media"] if "cut" not in entry["url"]},
                         {"gone.png": "404", "stall.png": "reached", "loop.png": "loop", "page.png": "file", "huge.png": "--download-limit", "local.png": "URL"})
        self.assertIn("also used by post 2", self.errors)
        self.assertEqual((self.report["media"]["failed"], len(server.requests["cut"])), (7, 4))
        self.assertGreaterEqual(server.requests["busy"][1] - server.requests["busy"][0], 1.9)
        server.requests.clear()
        self.migrate([post(1, images(f"{UPLOADS}/good.png", f"{UPLOADS}/new.png"))], *arguments)
        self.assertEqual(list(server.requests), ["new"])

    def test_a_message_is_no_image_and_an_encoding_is_undone(self):
        self.migrate([post(1, images(f"{UPLOADS}/text.png", f"{UPLOADS}/packed.png"))], "--download", "--origin", self.serve().url, status=1)
        self.assertEqual(self.media(), {"packed.png": PNG})

    def test_the_original_stands_in_for_a_refused_resize(self):
        server = self.serve()
        self.migrate([post(1, images(f"{UPLOADS}/a-40x30.png", f"{UPLOADS}/denied-40x30.png"))], "--download", "--origin", server.url, status=1)
        self.assertEqual(self.media(), {"a-40x30.png": PNG})
        self.assertEqual([entry["error"] for entry in self.report["missing_media"]], ["the server answered 403"])

    @needs("openssl")
    def test_the_environment_names_the_certificates_to_trust(self):
        context, certificate = self_signed(self.folder)
        arguments = [[post(1, images(f"{UPLOADS}/a.png"))], "--download", "--origin", self.serve(context).url]
        self.migrate(*arguments, status=1)
        self.assertIn("certificate", self.errors)
        self.migrate(*arguments, status=1, env={"CURL_CA_BUNDLE": "nowhere.pem", "SSL_CERT_FILE": certificate})
        self.assertIn("check CURL_CA_BUNDLE", self.errors)
        for name in ("CURL_CA_BUNDLE", "SSL_CERT_FILE"):
            self.site = self.folder / name
            self.migrate(*arguments, "-o", self.site, env={"CURL_CA_BUNDLE": "", name: certificate})
            self.assertEqual(self.media(), {"a.png": PNG})

    def test_only_the_origin_may_be_private(self):
        other = self.serve()
        origin = self.serve(away=f"{other.url}/a.png")
        self.migrate([post(1, images(f"{UPLOADS}/away.png", f"{other.url}/b.png"))], "--download", "--origin", origin.url,
                     "--set", "media.other_sites=copy", status=1)
        self.assertEqual((self.errors.count("private address"), dict(other.requests)), (2, {}))

    def test_the_next_command_names_a_private_site_as_the_origin(self):
        server = self.serve()
        source = export(post(1, images(f"{server.url}/wp-content/uploads/a.png")), home=server.url)
        self.migrate(source, "--download", status=1)
        self.assertEqual(dict(server.requests), {})
        self.assertIn("only if this private address is your own server", self.output)
        self.run_program(*shlex.split(self.output.splitlines()[-1])[1:])
        self.assertEqual(self.media(), {"a.png": PNG})

    def test_no_other_site_is_offered_as_the_origin(self):
        self.migrate([post(1, images(f"{self.serve().url}/b.png"))], "--download", "--set", "media.other_sites=copy",
                     status=1)
        self.assertIn("private address", self.errors)
        self.assertNotIn("--origin", self.output)

    def test_behind_a_proxy_the_target_is_checked(self):
        proxy, origin, other = self.serve(), self.serve(), self.serve()
        self.migrate([post(1, images(f"{UPLOADS}/a.png", f"{other.url}/b.png"))], "--download", "--origin", origin.url, "--download-delay", "10",
                     "--set", "media.other_sites=copy", status=1, env={"http_proxy": proxy.url})
        self.assertEqual([list(server.requests) for server in (proxy, origin, other)], [["a"], [], []])

    def test_nothing_is_fetched_unless_asked(self):
        server = self.serve()
        for arguments in ([], ["--download", "--dry-run"]):
            self.migrate([post(1, images(f"{UPLOADS}/a.png"))], "--origin", server.url, *arguments)
        self.assertEqual(dict(server.requests), {})
