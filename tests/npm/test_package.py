"""The npm package beside the native program, and what is hard for Node. scripts/test --npm runs these."""

import base64
import bz2
import gzip
import http.server
import io
import lzma
import os
import select
import shutil
import signal
import socket
import socketserver
import subprocess
import tarfile
import threading
import time
import zipfile

from support import (ENVIRONMENT, NATIVE_PROGRAM, PNG, PROGRAM, ROOT, SAMPLE, SAMPLE_UPLOADS, UPLOADS, Case, export,
                     post, self_signed, snapshot)


class Compared(Case):
    def same(self, *arguments, status=0, env=()):
        """Runs each program in a folder of its own, and returns the files, which must be the same bytes."""
        results = []
        for program, name in ((NATIVE_PROGRAM, "native"), (PROGRAM, "npm")):
            folder = self.folder / name
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            done = subprocess.run([program, *map(str, arguments)], cwd=folder, capture_output=True, timeout=120,
                                  env={**ENVIRONMENT, **dict(env)})
            results.append((done.returncode, done.stdout, done.stderr, snapshot(folder)))
        native, npm = results
        self.assertEqual(npm[:3], native[:3])
        self.assertEqual([name for name in {*native[3], *npm[3]} if native[3].get(name) != npm[3].get(name)], [])
        self.assertEqual(npm[0], status, npm[2])
        return npm[3]


class SameBytes(Compared):
    def test_every_preset_and_report(self):
        for preset in sorted(path.stem for path in (ROOT / "mappings").glob("*.yaml")):
            with self.subTest(preset):
                self.same(SAMPLE, "-m", preset, "--uploads", SAMPLE_UPLOADS, "-v",
                          *(f"--report=report.{kind}" for kind in ("json", "html", "md")))

    def test_every_starter(self):
        for preset in ("nuxt", "hugo", "jekyll", "astro", "eleventy"):
            with self.subTest(preset):
                self.same("init", SAMPLE, "-m", preset)

    def test_archives(self):
        xml = SAMPLE.read_bytes()
        packed = {"gz": gzip.compress(xml), "bz2": bz2.compress(xml), "xz": lzma.compress(xml),
                  "zst": subprocess.check_output(["zstd", "-c", SAMPLE])}
        for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
            with zipfile.ZipFile(archive := io.BytesIO(), "w", method) as writer:
                writer.writestr("é/блог.xml", xml)
            packed[f"{method}.zip"] = archive.getvalue()
        with tarfile.open(fileobj=(archive := io.BytesIO()), mode="w:xz") as writer:
            writer.add(SAMPLE, "é/блог.xml")
        packed["tar.xz"] = archive.getvalue()
        for extension, content in packed.items():
            with self.subTest(extension):
                self.same(self.write(f"export.{extension}", content), "--report", "report.json")
                self.same(self.write(f"cut.{extension}", content[:len(content) // 2]), status=3)

    def test_encodings(self):
        """Every pair of bytes, valid or not, and some longer sequences."""
        pairs = b" ".join(bytes([first, second]) + b"..." for first in range(128, 256) for second in range(64, 256))
        cases = dict.fromkeys("iso-8859-1 iso-8859-2 iso-8859-9 windows-1251 koi8-u tis-620 "
                              "macintosh cp852 armscii-8 viscii shift_jis euc-jp euc-kr big5 big5-hkscs".split(),
                              pairs)
        cases |= {"gbk": "中文€😀".encode("gb18030"), "iso-2022-jp": "日本語".encode("iso-2022-jp"),
                  "cp949": "한국어 똠".encode("cp949"), "windows-1255": b"\xf9\xcc\xd1\xec\xe5\xc9\xed",
                  "windows-1258": b"Vi\xea\xf2t"}
        for label, content in cases.items():
            with self.subTest(label):
                start, end = export(post(1, "BODY")).replace("UTF-8", label, 1).encode().split(b"BODY")
                self.same(self.write("export.xml", start + content + end), "--report", "report.json")

    def test_the_deepest_html(self):
        items = [post(id, tag * 990 + "Deep.") for id, tag in enumerate(("<div>", "<blockquote>", "<span>", "<b>"), 1)]
        self.same(self.write("export.xml", export(*items)))


class Picture(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Length", len(PNG))
        self.end_headers()
        self.wfile.write(PNG)

    def log_message(self, *arguments):
        pass


class Guarded(Picture):
    """Notes the logins, as the picture's server or as a proxy in its place."""

    def do_GET(self):
        self.server.logins.append((self.headers["Authorization"], self.headers["Proxy-Authorization"]))
        super().do_GET()


class Tunnel(socketserver.BaseRequestHandler):
    """A proxy that speaks CONNECT and SOCKS 5, and leads only to the test's own server."""

    def handle(self):
        client = self.request
        greeting = client.recv(4096)
        if greeting.startswith(b"CONNECT"):
            self.server.logins.append(b"Basic YW5uOnNlY3JldA==" in greeting)
            client.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
        else:
            client.sendall(b"\x05\x02")
            self.server.logins.append(client.recv(4096) == b"\x01\x03ann\x06secret")
            client.sendall(b"\x01\x00")
            client.recv(4096)
            client.sendall(b"\x05\x00\x00\x01" + bytes(6))
        with socket.create_connection(self.server.target) as target:
            while data := (source := select.select([client, target], [], [])[0][0]).recv(65536):
                (target if source is client else client).sendall(data)


class Network(Compared):
    def serve(self, handler, context=None):
        server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), handler)
        server.daemon_threads = True
        if context:
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return server

    def test_https_goes_through_each_kind_of_proxy(self):
        context, certificate = self_signed(self.folder)
        origin, proxy = self.serve(Picture, context), self.serve(Tunnel)
        proxy.target = origin.server_address
        source = self.write("export.xml", export(post(1, f'<img src="{UPLOADS}/a.png">')))
        arguments = (source, "--download", "--origin", f"https://127.0.0.1:{origin.server_address[1]}")
        for scheme in ("http://", "", "socks5://", "socks5h://"):
            with self.subTest(scheme):
                proxy.logins = []
                env = {"https_proxy": f"{scheme}ann:secret@127.0.0.1:{proxy.server_address[1]}"}
                self.assertIn(PNG, self.same(*arguments, env={**env, "CURL_CA_BUNDLE": certificate}).values())
                self.assertEqual(proxy.logins, [True, True])
        self.assertNotIn(PNG, self.same(*arguments, env=env, status=1).values())

    def test_a_login_in_an_address_is_read_as_curl_reads_it(self):
        server = self.serve(Guarded)
        source = self.write("export.xml", export(post(1, f'<img src="{UPLOADS}/a.png">')))
        for written, meant in (("ann:100%", b"ann:100%"), ("ann:p%40%ff", b"ann:p@\xff"), (":token", b":token")):
            with self.subTest(written):
                server.logins = []
                url = f"http://{written}@127.0.0.1:{server.server_address[1]}"
                self.assertIn(PNG, self.same(source, "--download", "--origin", url, env={"http_proxy": url}).values())
                login = f"Basic {base64.b64encode(meant).decode()}"
                self.assertEqual(server.logins, [(login, login)] * 2)

    def test_a_name_for_a_private_address_is_refused(self):
        port = self.serve(Picture).server_address[1]
        pictures = "".join(f'<img src="http://{host}:{port}/a.png">' for host in ("localhost", "127.0.0.1", "0x7f.1"))
        files = self.same(self.write("export.xml", export(post(1, pictures))), "--download", "--report", "report.json",
                          "--set", "media.other_sites=copy", status=1)
        self.assertNotIn(PNG, files.values())
        self.assertIn(b"private address", files["report.json"])


class Process(Case):
    def start(self, *arguments, **options):
        self.write("export.xml", export(*(post(id, "Some *words* here.\n\n" * 100) for id in range(1, 2001))))
        run = subprocess.Popen([PROGRAM, "export.xml", *arguments], cwd=self.folder, env=ENVIRONMENT,
                               preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **options)
        self.addCleanup(run.wait)
        self.addCleanup(run.kill)
        return run

    def test_ctrl_c_ends_a_conversion_and_leaves_every_file_whole(self):
        run = self.start("-q")
        while run.poll() is None and not any(self.site.rglob("*.md")):
            time.sleep(0.01)
        run.send_signal(signal.SIGINT)
        self.assertEqual(run.wait(), -signal.SIGINT)
        early = {name: content for name, content in snapshot(self.site).items() if name.endswith(".md")}
        self.assertLess(len(early), 2000)
        self.run_program("export.xml")
        self.assertLessEqual(early.items(), snapshot(self.site).items())

    def test_a_slow_pipe_that_does_not_block_gets_everything(self):
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        run = self.start("--diff", stdout=writer, stderr=subprocess.DEVNULL)
        os.close(writer)
        with open(reader, "rb") as pipe:
            first = pipe.read(1)
            time.sleep(1)
            output = first + pipe.read()
        native = subprocess.run([NATIVE_PROGRAM, "export.xml", "--diff"], cwd=self.folder, capture_output=True)
        self.assertEqual((run.wait(), len(output), output == native.stdout), (0, len(native.stdout), True))

    def test_a_closed_pipe_is_no_failure(self):
        with self.start("--diff", "-q", stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
            run.stdout.read(1)
            run.stdout.close()
            self.assertEqual((run.stderr.read(), run.wait()), (b"", 0))

    def test_past_its_memory_it_refuses(self):
        for size in (2040 << 20, 4097 << 20):
            os.truncate(self.write("mapping.yaml", "extends: hugo\n"), size)
            self.run_program(SAMPLE, "-m", "mapping.yaml", status=3)
            self.assertIn("2 GiB at most", self.errors)
