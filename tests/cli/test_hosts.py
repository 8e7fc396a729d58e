"""The redirects in Netlify's, Cloudflare's and Vercel's own parsers, which scripts/setup-hosts installs."""

import json
import shutil
import subprocess

from old_blog import PATHS, QUERIES, SETTINGS, in_folder, old_blog
from support import HOME, ROOT, Case, needs, post

HOSTS = ROOT / "tests/hosts"
NODE = shutil.which(ROOT / "build/tools/bin/node") or "node"


class Host:
    """What each host must do. A subclass gives its `key`."""

    queries = QUERIES

    def convert(self, source, *arguments):
        self.migrate(source, *arguments, "--set", f"redirects.{self.key}=rules")

    def check(self, expected):
        """Returns the number of rules."""
        done = subprocess.run([NODE, "--no-warnings", HOSTS / "follow.js", self.key, self.site / "rules", *expected],
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr[-2000:])
        result = json.loads(done.stdout)
        self.assertEqual(result["ends"], expected)
        return result["rules"]

    def test_a_blog_at_the_root(self):
        self.convert(old_blog(), *SETTINGS)
        self.check(PATHS | self.queries | {"/": None})

    def test_a_blog_in_a_folder(self):
        self.convert(old_blog("/notes"), *SETTINGS)
        self.check(in_folder("/notes", {url: target for url, target in (PATHS | self.queries).items() if target}))

    def test_the_short_link_of_the_front_page_does_not_loop(self):
        self.convert(old_blog(), "-m", "hugo")
        self.check({"/?page_id=1": None, "/?p=1": None, "/?pagename=welcome": None, "/feed/": "/index.xml"})


class LimitedHost(Host):
    def test_permalinks_get_room_first(self):
        ids = range(1, 1501)
        self.convert([post(id, link=f"{HOME}/old/{id}/") for id in ids])
        expected = {f"/old/{id}/": f"/2020-05-06-post-{id}" for id in ids}
        self.assertEqual(self.check(expected), self.most)
        self.assertEqual(self.codes(), ["redirect-skipped"])

    def test_no_rule_hides_a_page_that_a_theme_may_have(self):
        self.convert([post(id, terms=[("post_tag", "leek")]) for id in range(1, 12)], "-m", "hugo")
        self.check({"/page/2/": None, "/tag/leek/page/2/": "/tags/leek/"})


installed = needs(NODE, files=[HOSTS / "node_modules"])


@installed
class Netlify(Host, Case):
    key = "netlify"


@installed
class Cloudflare(LimitedHost, Case):
    key = "cloudflare"
    most = 2000
    queries = {}


@installed
class Vercel(LimitedHost, Case):
    key = "vercel"
    most = 2048
