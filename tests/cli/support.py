"""What the end-to-end tests share: a builder of exports, and a test case that runs the program in a scratch folder."""

import base64
import json
import os
import re
import shutil
import ssl
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
NATIVE_PROGRAM = os.environ.get("WXR2MD", str(ROOT / "build/release/wxr2md"))
# scripts/test --npm names the installed package's command, which is then the one that is tested.
IS_NPM = "WXR2MD_NPM" in os.environ
PROGRAM = os.environ.get("WXR2MD_NPM", NATIVE_PROGRAM)
IS_SANITIZED = bool(os.environ.get("WXR2MD_SANITIZE"))
SAMPLE = ROOT / "samples/blog.xml"
SAMPLE_UPLOADS = ROOT / "samples/uploads"
HOME = "https://blog.example.com"
UPLOADS = f"{HOME}/wp-content/uploads"
PNG = (SAMPLE_UPLOADS / "2023/06/after.png").read_bytes()
ENVIRONMENT = {name: value for name, value in os.environ.items()
               if name != "GITHUB_ACTIONS" and not name.lower().endswith("_proxy")}


def needs(*programs, files=()):
    """Skips a test or a class of tests when a program or file is missing. With WXR2MD_REQUIRE_TOOLS set, that is an error."""
    missing = ", ".join([program for program in programs if not shutil.which(program)] +
                        [str(file) for file in files if not file.exists()])
    if missing and os.environ.get("WXR2MD_REQUIRE_TOOLS"):
        raise RuntimeError(f"not installed: {missing}")
    return unittest.skipIf(missing, f"not installed: {missing}")


def self_signed(folder):
    """Returns the TLS context of a server on 127.0.0.1, and the path of its certificate. Needs openssl."""
    key, certificate = str(folder / "key.pem"), str(folder / "certificate.pem")
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-subj", "/CN=test",
                    "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context, certificate


def fields(pairs):
    return "".join(f"<{name}><![CDATA[{str(value).replace(']]>', ']]]]><![CDATA[>')}]]></{name}>\n"
                   for name, value in pairs.items() if value is not None)


def post(id, content="Text.", *, title="A title", slug=None, date="2020-05-06 12:00:00", gmt=None, modified=None,
         status="publish", type="post", parent=0, order=0, link=None, password="", excerpt="", author="editor",
         url=None, terms=(), meta=(), comments=()):
    slug = f"post-{id}" if slug is None else slug
    xml = fields({
        "title": title, "link": link or f"{HOME}/{slug}/", "dc:creator": author, "guid": f"{HOME}/?p={id}",
        "content:encoded": content, "excerpt:encoded": excerpt, "wp:post_id": id, "wp:post_date": date,
        "wp:post_date_gmt": gmt or date, "wp:post_modified": modified, "wp:post_modified_gmt": modified,
        "wp:post_name": slug, "wp:status": status, "wp:post_parent": parent, "wp:menu_order": order,
        "wp:post_type": type, "wp:post_password": password, "wp:attachment_url": url})
    for taxonomy, name in terms:
        nicename = re.sub(r"\W+", "-", name.lower())
        xml += f'<category domain="{taxonomy}" nicename="{nicename}"><![CDATA[{name}]]></category>\n'
    for key, value in dict(meta).items():
        xml += f"<wp:postmeta>{fields({'wp:meta_key': key, 'wp:meta_value': value})}</wp:postmeta>\n"
    for comment in comments:
        given = {"approved": 1, "date": date, "date_gmt": date, "author": "Reader", "parent": 0, **comment}
        metas = "".join(f"<wp:commentmeta>{fields({'wp:meta_key': key, 'wp:meta_value': value})}</wp:commentmeta>"
                        for key, value in given.pop("meta", {}).items())
        xml += f"<wp:comment>{fields({f'wp:comment_{key}': value for key, value in given.items()})}{metas}</wp:comment>\n"
    return f"<item>\n{xml}</item>\n"


def attachment(id, path, *, alt="", **more):
    return post(id, "", type="attachment", status="inherit", url=f"{UPLOADS}/{path}",
                meta={"_wp_attached_file": path, "_wp_attachment_image_alt": alt}, **more)


def block(name, attributes=None, inner=None):
    opener = f"<!-- wp:{name} {json.dumps(attributes)} " if attributes else f"<!-- wp:{name} "
    return f"{opener}/-->" if inner is None else f"{opener}-->{inner}<!-- /wp:{name} -->"


def image(path):
    return f'<img src="{UPLOADS}/{path}">'


def menu_item(id, title, url, parent=0):
    meta = {"_menu_item_type": "custom", "_menu_item_url": url, "_menu_item_menu_item_parent": parent}
    return post(id, "", title=title, type="nav_menu_item", order=id, terms=[("nav_menu", "Main")], meta=meta)


def export(*items, home=HOME, date="Mon, 01 Jan 2024 00:00:00 +0000", channel=""):
    return f"""<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:excerpt="http://wordpress.org/export/1.2/excerpt/"
 xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:wp="http://wordpress.org/export/1.2/">
<channel>
<title>Example</title><link>{home}</link><pubDate>{date}</pubDate><wp:wxr_version>1.2</wp:wxr_version>
<wp:base_site_url>{home}</wp:base_site_url><wp:base_blog_url>{home}</wp:base_blog_url>
<wp:author><wp:author_id>1</wp:author_id><wp:author_login>editor</wp:author_login>
<wp:author_email>editor@example.com</wp:author_email><wp:author_display_name>The Editor</wp:author_display_name></wp:author>
{channel}{"".join(items)}</channel>
</rss>
"""


def shown(id, html="<p>Text.</p>", *, answer=None, meta=(), **more):
    """An item of a snapshot of the live site."""
    return post(id, html, meta={**dict(meta), **({"_wxr2md_answer": answer} if answer else {})}, **more)


def live_snapshot(*items, home=HOME, date="Tue, 02 Jan 2024 00:00:00 +0000", channel="", **header):
    """The text of a snapshot of the live site. Further keywords replace keys of its header."""
    header = {"version": 1, "complete": True, "types": ["post", "page"], **header}
    text = export(*items, home=home, date=date, channel=channel)
    text = text.replace("<rss ", '<rss xmlns:wxr2md="urn:wxr2md:snapshot" ', 1)
    return text.replace("<wp:author>", fields({"wxr2md:snapshot": json.dumps(header)}) + "<wp:author>", 1)


def snapshot(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in sorted(folder.rglob("*"))
            if path.is_file() and ".git" not in path.parts}


def embedded_previews(page):
    """What the text of an HTML report holds under `previews`, with `posts`: each post's preview, inflated, by its id."""
    data = json.loads(re.search(r'<script type="application/json" id="previews">(.*?)</script>', page, re.S)[1])
    chunks = [json.loads(zlib.decompress(base64.b64decode(chunk, validate=True))) for chunk in data["chunks"]]
    return {**data, "posts": {id: chunks[number][id] for id, number in data["chunk_of"].items()}}


def report_text(path):
    """All that a report holds, for a search. An HTML report's previews are inflated, and given with and without their tags."""
    text = path.read_text()
    if 'id="previews"' not in text:
        return text
    previews = json.dumps(embedded_previews(text)["posts"], ensure_ascii=False)
    return re.sub(r'"chunks":\[.*?\]', "", text, count=1, flags=re.S) + previews + re.sub("<[^>]*>", "", previews)


def split(text):
    _, head, body = re.split(r"^---\n", text, maxsplit=2, flags=re.M)
    return yaml.safe_load(head), body.strip("\n")


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.site = self.folder / "site"

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run_program(self, *arguments, status=0, env=(), **options):
        done = subprocess.run([PROGRAM, *map(str, arguments)], cwd=self.folder, capture_output=True, timeout=300,
                              env={**ENVIRONMENT, **dict(env)}, **options)
        self.output, self.errors = done.stdout.decode(), done.stderr.decode()
        self.assertNotIn("Sanitizer", self.errors)
        self.assertEqual(done.returncode, status, self.errors[-2000:])

    def migrate(self, source, *arguments, status=0, **options):
        """Converts an export, given as items, text or a path, and returns the JSON report."""
        source = export(*source) if isinstance(source, list) else source
        path = source if isinstance(source, Path) else self.write("export.xml", source)
        self.run_program(path, "--report", "report.json", *arguments, status=status, **options)
        self.report = json.loads((self.folder / "report.json").read_text()) if status < 2 else None
        # Without this key a dry run's report equals the real run's.
        self.was_dry_run = self.report and self.report.pop("dry_run")
        return self.report

    def migrate_with_snapshot(self, source, live, *arguments, **options):
        """Converts an export and a snapshot, each given as items or text. The export may be None."""
        self.write("fetched/snapshot.xml", live_snapshot(*live) if isinstance(live, list) else live)
        if source is None:
            (self.folder / "fetched/export.xml").unlink(missing_ok=True)
        else:
            self.write("fetched/export.xml", export(*source) if isinstance(source, list) else source)
        return self.migrate(self.folder / "fetched", *arguments, **options)

    def path_of(self, id):
        return self.site / next(entry["file"] for entry in self.report["posts"] if entry["id"] == id)

    def front_matter(self, id):
        return split(self.path_of(id).read_text())[0]

    def body(self, id):
        return split(self.path_of(id).read_text())[1]

    def data(self, name):
        return yaml.safe_load((self.site / "data/wordpress" / name).read_text())

    def actions(self):
        return {entry["id"]: entry["action"] for entry in self.report["posts"]}

    def codes(self, id=...):
        return [warning["code"] for warning in self.report["warnings"]
                if id in (..., warning["id"]) and warning["code"] != "missing-media"]

    def assert_nowhere(self, *texts):
        everything = b"".join(snapshot(self.site).values()).decode(errors="replace") + self.output + self.errors
        everything += "".join(report_text(path) for path in self.folder.glob("report.*"))
        for text in texts:
            self.assertNotIn(text, everything)
