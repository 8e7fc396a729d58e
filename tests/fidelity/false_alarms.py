"""Counts false alarms: posts that convert faithfully from an export, and that a snapshot of the same site does not
confirm. Run it through scripts/false-alarms."""

import argparse
import collections
import json
import re
import shutil
import subprocess
import sys
import tempfile
from email.utils import parsedate_to_datetime
from pathlib import Path
from urllib.parse import unquote

import check
import wordpress
import wxr
from cleanliness import cmark
from reading import Reading

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
import real_wordpress  # noqa: E402

LIVE_CODES = "hidden-from-visitors", "filled-from-live-site", "live-site-differs"


def export_date(export):
    written = re.search(r"<pubDate>(?:<!\[CDATA\[)?([^<\]]+)", export.read_text(errors="replace"))
    return parsedate_to_datetime(written[1]).strftime("%Y-%m-%d %H:%M:%S") if written else "1970-01-01 00:00:00"


def home_of(export):
    """The site's address, or else the origin of the first link, which is how wxr2md knows an export that names none."""
    text = export.read_text(errors="replace")
    for field, form in ("wp:base_blog_url", r"[^<\]\s]+"), ("wp:base_site_url", r"[^<\]\s]+"), ("link", r"[^/<\]\s]+"):
        if written := re.search(rf"<{field}>\s*(?:<!\[CDATA\[)?(https?://{form})", text):
            return written[1].rstrip("/")
    sys.exit(f"{export} names no site")


def load(site, export):
    _, items = wxr.read(export)
    exported = export_date(export)
    # An older export does not say when a post was modified, only that it was no later than the export.
    for item in items:
        for field in "post_modified", "post_modified_gmt":
            item.setdefault(field, min(item.get("post_date", exported), exported))
    site.install()
    site.store(items[::-1])  # Of items that share an id, the judge too takes the first.


def faithful_posts(program, export, rendered):
    bodies = check.converted_bodies(program, export, [])
    return {post["id"]: unquote(post["slug"]) for post in rendered
            if post["judged"] and check.faults_of(post, bodies[post["id"]]).keys() <= {"needless HTML"}}


def make_pair(program, site, export, pair):
    home = home_of(export)
    load(site, export)
    for name in "faithful.json", "export.xml":
        (pair / name).unlink(missing_ok=True)
    subprocess.run([program, "fetch", site.url, "-q", "-o", pair], check=True)
    shutil.copyfile(export, pair / "export.xml")
    # The site has a loopback address while it is asked, so that nothing leads to the real one.
    snapshot = pair / "snapshot.xml"
    snapshot.write_bytes(snapshot.read_bytes().replace(site.url.encode(), home.encode()))


def make_pairs(program, version, exports, pairs):
    root = real_wordpress.unpacked(version)
    with (tempfile.TemporaryDirectory() as scratch, real_wordpress.database() as socket,
          real_wordpress.serving(root, socket, ["exported_uploads"]) as site):
        for export in exports:
            pair = pairs / export.stem
            make_pair(program, site, export, pair)
            faithful = faithful_posts(program, export, wordpress.render(root, socket, scratch, export))
            (pair / "faithful.json").write_text(json.dumps(faithful))


class Conversion:
    def __init__(self, program, source):
        with tempfile.TemporaryDirectory() as folder:
            report = Path(folder, "report.json")
            status = subprocess.run([program, source, "-q", "-o", folder, "--report", report], check=False).returncode
            if status not in (0, 1):
                sys.exit(f"{source} could not be converted")
            self.report = json.loads(report.read_text())
            self.posts = collections.defaultdict(list)
            for entry in self.report["posts"]:
                if entry["action"] != "failed":
                    text = Path(folder, entry["file"]).read_text()
                    self.posts[entry["id"]].append(entry | {"body": re.split(r"(?m)^---\n", text, maxsplit=2)[2]})

    def post(self, id, slug):
        namesakes = self.posts[id] or [{"live": "not written", "body": "", "file": ""}]
        return next((entry for entry in namesakes if Path(entry["file"]).stem.endswith(slug)), namesakes[0])

    def warnings(self, id):
        return [warning for warning in self.report["warnings"] if warning["id"] == id and warning["code"] in LIVE_CODES]


def has_lost_text(before, after):
    """Whether any character, picture or player is gone. It reads the two bodies, and trusts no report."""
    if before == after:
        return False
    remaining = (glyph.char for glyph in Reading(cmark(after, "--unsafe")).glyphs)
    return not all(glyph.char in remaining for glyph in Reading(cmark(before, "--unsafe")).glyphs)


def measure(program, pair):
    counts = collections.Counter()
    alone, both = Conversion(program, pair / "export.xml"), Conversion(program, pair)
    for key, slug in json.loads((pair / "faithful.json").read_text()).items():
        id = int(key)
        post = both.post(id, slug)
        is_lost = has_lost_text(alone.post(id, slug)["body"], post["body"])
        counts.update({"faithful": 1, post["live"]: 1, "lost": is_lost})
        if is_lost or post["live"] != "confirmed":
            print(f"{pair.name}, post {id}: {post['live']}{', lost a passage' if is_lost else ''}")
            for warning in both.warnings(id):
                print(f"    {warning['code']}: {warning['message']}")
    return counts


def main():
    parser = argparse.ArgumentParser(prog="scripts/false-alarms", description=__doc__)
    parser.add_argument("program", help=argparse.SUPPRESS)
    parser.add_argument("exports", type=Path, nargs="*")
    parser.add_argument("--pairs", type=Path, metavar="DIR",
                        help="keep each export with its snapshot here; with no export, measure those that were kept")
    parser.add_argument("--wordpress", choices=real_wordpress.VERSIONS, default="6.1",
                        help="the version that serves the exports (default: 6.1)")
    parser.add_argument("--least", type=float, default=99.5, metavar="PERCENT",
                        help="exit 1 below this, or if a passage is lost (default: 99.5)")
    arguments = parser.parse_intermixed_args()
    names = [export.stem for export in arguments.exports]
    if len(set(names)) < len(names):
        parser.error("two exports have the same name")
    with tempfile.TemporaryDirectory() as scratch:
        pairs = arguments.pairs or Path(scratch)
        if names:
            make_pairs(arguments.program, arguments.wordpress, arguments.exports, pairs)
        names = names or sorted(path.parent.name for path in pairs.glob("*/faithful.json"))
        counts = sum((measure(arguments.program, pairs / name) for name in names), collections.Counter())
    faithful, confirmed, lost = (counts.pop(key, 0) for key in ("faithful", "confirmed", "lost"))
    if not faithful:
        parser.error("there is no faithful post to measure")
    share = 100 * confirmed / faithful
    others = "".join(f", {count} {result}" for result, count in counts.most_common())
    print(f"{confirmed} of {faithful} faithful posts confirmed ({share:.1f}%){others}; {lost} lost a passage")
    sys.exit(share < arguments.least or lost > 0)


if __name__ == "__main__":
    main()
