"""A site that is kept in a real git repository."""

import json
import re
import subprocess

from support import Case, export, needs, post, snapshot

OTHERS = [post(n) for n in (7, 8, 9)]


@needs("git")
class Git(Case):
    def git(self, *arguments, **options):
        settings = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "core.quotePath=false"]
        done = subprocess.run(["git", *settings, *arguments], cwd=self.site, check=True, capture_output=True, **options)
        return done.stdout.decode()

    def test_it_ignores_drafts_whatever_rules_are_there(self):
        self.write("site/unpublished/.gitignore", "*.bak\n")
        self.migrate([post(1, status="draft")], "--status", "draft")
        self.git("init", "-q")
        self.assertNotIn("post-1", self.git("status", "--porcelain", "-uall"))
        self.write("site/unpublished/draft/.gitignore", "*\n!*.md\n")
        self.migrate([post(1, status="draft")], "--status", "draft", status=3)

    def test_a_manifest_in_conflict_is_mended_as_the_message_says(self):
        def commit(*items, date):
            self.migrate(export(*items, *OTHERS, date=f"Mon, {date} Jan 2024 00:00:00 +0000"))
            self.git("add", "-A")
            self.git("commit", "-qm", "Convert")

        self.site.mkdir()
        self.git("init", "-qb", "one")
        commit(post(1), post(2), date="01")
        self.git("checkout", "-qb", "two")
        commit(post(1), post(2, "Second."), post(3, "SECRET"), date="15")
        self.git("checkout", "-q", "one")
        commit(post(1, "First."), post(2), date="08")
        with self.assertRaises(subprocess.CalledProcessError):
            self.git("merge", "two")
        newest = export(post(1, "First."), post(2, "Second."), post(3, "SECRET", status="private"), *OTHERS,
                        date="Mon, 22 Jan 2024 00:00:00 +0000")
        self.migrate(newest, status=2)
        self.assertIn("Delete git's marker lines", self.errors)
        manifest = self.site / ".wxr2md/manifest.json"
        manifest.write_text(re.sub(r"^[<|=>]{7}.*\n", "", manifest.read_text(), flags=re.M))
        self.migrate(newest)
        self.assertEqual([self.actions()[id] for id in (1, 2, 3)], ["unchanged", "unchanged", "removed"])
        files = [entry["file"] for entry in json.loads(manifest.read_text())["files"]]
        self.assertEqual(files, sorted(set(files)))
        self.migrate(newest, "--check")

    def test_it_applies_the_diff_of_a_merge_beside_a_clash(self):
        self.migrate([post(1, "One.\n\nTwo."), post(2, "One.")], "-m", "hugo")
        for id in (1, 2):
            self.path_of(id).write_text(self.path_of(id).read_text().replace("One.", "Mine."))
        self.git("init", "-q")
        changed = [post(1, "One.\n\nNew.", slug="moved"), post(2, "Theirs.")]
        self.migrate(changed, "-m", "hugo", "--merge", "--diff", status=1)
        self.git("apply", input=self.output.encode())
        self.assertEqual(self.body(1), "Mine.\n\nNew.")
        self.assertEqual(self.migrate(changed, "-m", "hugo", "--merge", status=1)["files"]["kept"], 1)

    def test_it_applies_the_diff(self):
        lines = [f"Line {n}." for n in range(60)]
        self.migrate([post(1, "\n\n".join(lines), slug="中"), post(2, slug="a"), post(3), *OTHERS])
        self.git("init", "-q")
        lines[3:5], lines[40:40] = ["Changed."], ["Added.", "Line 7."]
        changed = [post(1, "\n\n".join(lines[:-1]), slug="中"), post(2, "New.", slug="b"), post(4), *OTHERS]
        self.migrate(changed, "--diff", "--prune")
        self.assertIn("Dry run", self.errors)
        self.assertNotIn("Line 20.", self.output)
        self.git("apply", input=self.output.encode())
        patched = snapshot(self.site)
        self.migrate(changed, "--prune")
        self.assertEqual((snapshot(self.site), self.report["files"]["unchanged"]), (patched, 6))

    def test_a_living_site(self):
        self.migrate([post(n) for n in range(1, 7)])
        self.git("init", "-q")
        self.path_of(1).write_text(self.path_of(1).read_text() + "Mine.\n")
        self.git("add", "-A")
        self.git("commit", "-qm", "Migrate, and edit a post")
        second = export(post(1, "Changed there too."), post(2, "Changed."), post(3, slug="renamed"),
                        post(4, status="private"), post(6), post(10), date="Mon, 01 Jul 2024 00:00:00 +0000")
        dry = self.migrate(second, "--prune", "-n", status=1)
        self.assertEqual(self.git("status", "--porcelain"), "")
        self.assertEqual(self.migrate(second, "--prune", status=1), dry)
        self.assertEqual(self.actions(), {1: "conflict", 2: "updated", 3: "moved", 4: "removed", 5: "removed",
                                          6: "unchanged", 10: "created"})
        changes = [line[:3] + line.rpartition("/")[2].removeprefix("2020-05-06-")
                   for line in self.git("status", "--porcelain").splitlines()]
        self.assertEqual(sorted(changes), [" D post-3.md", " D post-4.md", " D post-5.md", " M manifest.json",
                                           " M post-2.md", " M redirects.json", "?? post-10.md", "?? renamed.md"])
