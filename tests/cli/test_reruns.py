"""The table of docs/reruns.md, dry runs, and runs that are interrupted."""

import fcntl
import json
import os
import re
import resource
import shutil
import subprocess
import time

from support import ENVIRONMENT, IS_NPM, PROGRAM, ROOT, SAMPLE, SAMPLE_UPLOADS, UPLOADS, Case, attachment, export, post, snapshot

OTHERS = [post(n) for n in (7, 8, 9)]


class Rerun(Case):
    def start(self, *items, arguments=()):
        self.migrate([*items, *OTHERS], *arguments)
        self.file = self.path_of(1)

    def again(self, *items, arguments=(), status=0):
        self.migrate([*items, *OTHERS], *arguments, status=status)
        return self.report and self.actions().get(1)

    def edit(self):
        self.file.write_text(self.file.read_text() + "Mine.\n")


class Actions(Rerun):
    def test_nothing_is_touched_when_nothing_changed(self):
        self.start(post(1))
        def stamps():
            return {path: (path.stat().st_mtime_ns, path.stat().st_ino) for path in self.site.rglob("*")}
        before = stamps()
        self.assertEqual(self.again(post(1), arguments=["--check"]), "unchanged")
        self.assertEqual(self.again(post(1)), "unchanged")
        self.assertEqual(stamps(), before)

    def test_one_changed_post_rewrites_one_post(self):
        self.start(post(1))
        self.again(post(1, "New."), arguments=["--check"], status=1)
        self.assertEqual((self.again(post(1, "New.")), self.body(1), self.report["files"]["unchanged"]), ("updated", "New.", 3))

    def test_a_moved_post_leaves_a_redirect_and_no_chain(self):
        self.start(post(1, slug="a", date="2001-01-01 00:00:00"))
        self.assertEqual([self.again(post(1, slug=slug)) for slug in "bc"], ["moved", "moved"])
        self.assertFalse(self.file.parent.exists())
        self.assertEqual({entry["from"] for entry in self.data("redirects.json") if entry["to"] == "/2020-05-06-c"},
                         {"/2001-01-01-a", "/2020-05-06-b", "/?p=1", "/index.php?p=1", "/?name=c", "/a/", "/b/", "/c/"})

    def test_an_edit_or_a_deletion_is_kept(self):
        self.start(post(1))
        self.edit()
        self.assertEqual(self.again(post(1), arguments=["--check"]), "kept")
        self.file.unlink()
        self.assertEqual((self.again(post(1)), self.file.exists()), ("kept", False))
        self.assertEqual((self.again(post(1), arguments=["--force"]), self.body(1)), ("created", "Text."))

    def test_crlf_is_no_edit(self):
        self.start(post(1))
        for path in filter(os.path.isfile, self.site.rglob("*")):
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        self.assertEqual([self.again(post(1), arguments=["--check"]), self.again(post(1, "New."))], ["unchanged", "updated"])

    def test_a_conflict_is_settled_either_way(self):
        self.start(post(1))
        self.edit()
        incoming = self.site / ".wxr2md/incoming" / self.file.relative_to(self.site)
        self.assertEqual([self.again(post(1, "New."), status=1) for _ in "12"], ["conflict"] * 2)
        self.assertEqual((self.body(1), incoming.read_text()[-5:]), ("Text.\nMine.", "New.\n"))
        self.assertEqual([self.again(post(1, "New."), arguments=["--keep-edits"]), self.again(post(1, "New."))], ["kept"] * 2)
        self.assertFalse(incoming.exists())
        self.assertEqual((self.again(post(1, "Newer."), arguments=["--force"]), self.body(1)), ("updated", "Newer."))
        backups = snapshot(self.site / ".wxr2md/backups")
        self.assertEqual([content[-6:] for content in backups.values()], [b"*\n", b"Mine.\n"])

    def test_an_edited_post_that_moved_gets_no_second_copy_and_keeps_its_links(self):
        linking = post(2, '<a href="/?p=1">x</a>')
        self.start(post(1, slug="a"), linking)
        self.edit()
        for arguments, status, action in [([], 1, "conflict"), (["--keep-edits"], 0, "kept"), ([], 0, "kept")]:
            self.assertEqual(self.again(post(1, slug="b"), linking, arguments=arguments, status=status), action)
            self.assertEqual((self.path_of(1), self.body(2), len(list(self.file.parent.iterdir()))), (self.file, "[x](/2020-05-06-a)", 5))
        self.assertEqual((self.again(post(1, slug="b"), linking, arguments=["--force"]), self.body(2)), ("moved", "[x](/2020-05-06-b)"))

    def test_a_move_onto_a_file_that_is_there(self):
        self.migrate([post(1, slug="b")], "-o", "other")
        self.start(post(1, slug="a"))
        target = self.write(self.file.with_name("2020-05-06-b.md"), "Mine.")
        self.assertEqual(self.again(post(1, slug="b"), arguments=["--keep-edits"], status=1), "conflict")
        shutil.copy(self.folder / "other" / target.relative_to(self.site), target)
        self.assertEqual((self.again(post(1, slug="b")), self.file.exists()), ("moved", False))

    def test_a_file_that_is_not_ours_is_a_conflict_unless_it_is_identical(self):
        self.start(post(1))
        self.edit()
        (self.site / ".wxr2md/manifest.json").unlink()
        self.assertEqual((self.again(post(1), status=1), self.actions()[7], self.report["data_files"]["conflict"]), ("conflict", "unchanged", 0))

    def test_a_post_that_is_no_longer_public_goes_at_once(self):
        pictures = f'<img src="{UPLOADS}/own.png"><img src="{UPLOADS}/shared.png">'
        sharing = post(2, f'<img src="{UPLOADS}/shared.png">')
        for name in ("own", "shared"):
            self.write(f"up/{name}.png", name)
        self.start(post(1, pictures, slug="gone-now", comments=[{"id": 1, "content": "Said here"}]), sharing, arguments=["--uploads", "up"])
        self.assertEqual(self.again(post(1, pictures, slug="gone-now", status="private"), sharing), "removed")
        self.assertEqual([name for name in snapshot(self.site) if re.search("png|comments|gone", name)], ["public/wp-content/uploads/shared.png"])
        self.assertNotIn(b"gone-now", b"".join(snapshot(self.site).values()))

    def test_media_follows_its_post_and_is_stale_once_unused(self):
        picture = f'<img src="{UPLOADS}/a.png">'
        self.write("up/a.png", "a")
        self.write("site/wxr2md.yaml", "types: {post: {file: '{slug}/index.md'}}\nmedia: {file: '{post.folder}/{name}', url: relative}")
        self.start(post(1, picture, slug="old"), arguments=["--uploads", "up"])
        self.again(post(1, picture, slug="new"))
        self.assertEqual(list(self.site.rglob("*.png")), [self.site / "new/a.png"])
        self.again(post(1, slug="new"))
        self.assertEqual(self.report["other_files"], [{"file": "new/a.png", "action": "stale"}])
        self.again(post(1, slug="new"), arguments=["--prune"])
        self.assertEqual(list(self.site.rglob("*.png")), [])

    def test_media_that_an_edit_uses_stays(self):
        self.write("up/a.png", "a")
        self.start(post(1), post(2, f'<img src="{UPLOADS}/a.png">'), arguments=["--uploads", "up"])
        self.file.write_text("![](/wp-content/uploads/a.png)")
        self.path_of(2).unlink()
        self.again(post(1), post(2, status="private"), arguments=["--prune"])
        self.assertEqual((len(list(self.site.rglob("a.png"))), self.codes()), (1, ["file-not-found"]))

    def test_a_clone_that_lacks_the_drafts_has_deleted_nothing(self):
        comments = [{"id": 1, "content": "a"}]
        self.start(post(1, status="draft", comments=comments), arguments=["--status", "publish,draft"])
        shutil.rmtree(self.site / "unpublished")
        self.again(post(1, status="draft", comments=comments), arguments=["--status", "publish,draft", "--diff"])
        self.assertIn("+++ b/unpublished/.gitignore", self.output)
        self.assertEqual(self.again(post(1, comments=comments)), "created")

    def test_a_post_that_is_no_longer_public_and_was_edited_is_a_conflict(self):
        self.start(post(1))
        self.edit()
        self.assertEqual(self.again(post(1, password="x"), status=1), "conflict")
        self.assertEqual((self.again(post(1, password="x"), arguments=["--force"]), self.file.exists()), ("removed", False))

    def test_an_edit_that_is_spared_stays_known(self):
        for selection in ([], ["--status", "publish,private"]):
            shutil.rmtree(self.site, ignore_errors=True)
            self.start(post(1))
            self.edit()
            self.assertEqual(self.again(post(1, status="private"), arguments=selection, status=1), "conflict")
            self.assertRegex(self.output, "wxr2md export.xml.* --force|wxr2md /.* --force")
            for arguments, action in [([*selection, "--keep-edits"], "kept"), (selection, "kept"), ([], "kept"), (["--force"], "removed")]:
                self.assertEqual(self.again(post(1, status="private"), arguments=arguments), action)
            self.assertFalse(self.file.exists())

    def test_edited_comments_of_a_private_post_conflict_until_settled(self):
        self.start(post(1, comments=[{"id": 1, "content": "a"}]))
        self.file = self.site / "data/wordpress/comments/1.yaml"
        self.edit()
        for arguments, status in [([], 1), ([], 1), (["--force"], 0)]:
            self.migrate([post(1, status="private"), *OTHERS], *arguments, status=status)
            self.assertEqual(self.file.exists(), status == 1)

    def test_an_edited_draft_that_is_published_must_be_moved(self):
        self.start(post(1, status="draft"), arguments=["--status", "publish,draft"])
        self.edit()
        self.assertEqual(self.again(post(1), arguments=["--keep-edits"], status=1), "conflict")
        self.file.rename(self.site / re.search(r"move it to (\S+)", self.errors)[1])
        self.assertEqual(self.again(post(1), arguments=["--keep-edits"]), "kept")

    def test_an_edit_spares_only_the_media_that_it_names(self):
        for name in ("1", "img21"):
            self.write(f"up/{name}.png", name)
        self.start(post(1), post(2, f'<img src="{UPLOADS}/1.png"><img src="{UPLOADS}/img21.png">'), arguments=["--uploads", "up"])
        self.file.write_text("![](/wp-content/uploads/img21.png)")
        self.assertEqual(self.again(post(2, status="private"), arguments=["--prune"]), "stale")
        self.assertEqual([path.name for path in self.site.rglob("*.png")], ["img21.png"])

    def test_an_edit_spares_no_namesake_of_its_own_picture(self):
        posts = [post(n, f'<img src="{UPLOADS}/{n}/a.png">') for n in (1, 2)]
        for n in (1, 2):
            self.write(f"up/{n}/a.png", "a")
        self.start(*posts, arguments=["--uploads", "up"])
        self.edit()
        self.again(posts[0], post(2, status="private"))
        self.assertEqual([path.parent.name for path in self.site.rglob("*.png")], ["1"])

    def test_the_library_loses_what_becomes_private(self):
        self.write("up/a.png", "a")
        arguments = ["--uploads", "up", "--set", "media.library=all"]
        for status, count in (("publish", 1), ("private", 0)):
            self.migrate([post(1, status=status), attachment(2, "a.png", parent=1)], *arguments)
            self.assertEqual(len(list(self.site.rglob("*.png"))), count)

    def test_a_post_that_left_the_export_is_stale_until_pruned(self):
        linking = post(2, '<a href="/?p=1">x</a>') + attachment(3, "a.png")
        self.start(post(1, f'<img src="{UPLOADS}/a-30x20.png">'), linking)
        self.assertIn({"from": "/post-3/", "to": "/wp-content/uploads/a-30x20.png"}, self.data("redirects.json"))
        self.assertEqual((self.again(linking, arguments=["--check"]), self.body(2)), ("stale", "[x](/2020-05-06-post-1)"))
        self.assertEqual((self.again(linking, arguments=["--prune"]), self.file.exists(), self.codes()), ("removed", False, ["dead-link"]))

    def test_pruning_spares_edits_failures_and_selections(self):
        self.start(post(1), post(2), post(3))
        self.edit()
        before = snapshot(self.site / "content")
        self.again(post(2, "<div>" * 2000), post(3, "New."), arguments=["--prune", "--set", "select.exclude.ids=[3]"], status=1)
        self.assertEqual((self.actions()[1], self.actions()[2], snapshot(self.site / "content")), ("stale", "failed", before))

    def test_pruning_over_half_must_be_meant(self):
        self.start(post(1))
        self.migrate([post(1)], "--prune", status=2)
        self.assertIn("--prune=all", self.errors)
        self.assertEqual(self.migrate([post(1)], "--prune=all")["files"]["removed"], 3)

    def test_a_new_post_never_renames_an_old_one(self):
        self.start(post(1), post(5, slug="same"))
        self.again(post(1), post(2, slug="same"), post(5, slug="same"))
        self.again(post(1), post(2, slug="same"), arguments=["--prune"])
        self.assertEqual((self.path_of(2).name, self.actions()[2]), ("2020-05-06-same-2.md", "unchanged"))
        self.again(post(1), post(2, slug="same"), arguments=["--strict"])

    def test_data_files_follow_the_same_rules(self):
        self.start(post(1), arguments=["--set", "redirects.nginx=r.conf"])
        self.file = self.site / "data/wordpress/redirects.json"
        self.edit()
        self.again(post(1), post(2), status=1)
        self.assertEqual({entry["file"]: entry["action"] for entry in self.report["other_files"]},
                         {"data/wordpress/redirects.json": "conflict", "r.conf": "removed"})

    def test_a_run_that_looks_like_a_mistake_is_refused(self):
        self.migrate([post(1)], "-m", "hugo")
        before = snapshot(self.site)
        for source, arguments, message in [(export(post(1)), [], "-m hugo"), (export(post(1), home="https://other.example.org"), ["-m", "hugo"], "other.example.org"),
                                           (export(post(1), date="Mon, 02 Jan 2023 00:00:00 +0000"), ["-m", "hugo"], "older")]:
            self.migrate(source, *arguments, status=2)
            self.assertIn(message, self.errors)
        self.assertEqual(snapshot(self.site), before)
        self.assertEqual(self.migrate([post(1)], "-m", "plain")["files"]["moved"], 1)
        self.path_of(1).write_text("Mine.")
        self.assertEqual(self.migrate(export(post(1), date="Mon, 02 Jan 2023 00:00:00 +0000"), "-m", "plain", "--accept-export")["files"]["kept"], 1)


class Manifest(Rerun):
    def test_a_damaged_or_newer_one_is_a_clear_error(self):
        self.start(post(1))
        path = self.site / ".wxr2md/manifest.json"
        text = path.read_text()
        self.assertEqual(len(json.loads(text)["files"]), text.count('\n    {"file"'))
        for damaged, message in [(text[:-40], "damaged"), (text.replace('"version": 1', '"version": 99'), "newer"), ("<<<<<<< HEAD\n" + text, "merge"),
                                 (text.replace('"content/', '"../', 1), "manifest.json:7")]:
            path.write_text(damaged)
            self.again(post(1), status=2)
            self.assertIn(message, self.errors)

    def test_a_tree_of_the_first_format_opens_whole(self):
        shutil.copytree(ROOT / "tests/stored/version-1", self.site)
        self.migrate(SAMPLE, "--prune")
        self.assertEqual(sum(self.report["files"][action] for action in ("unchanged", "updated", "moved")), 6)
        self.assertEqual(self.report["data_files"]["conflict"], 0)


class DryRun(Rerun):
    def test_it_writes_nothing_and_reports_the_same(self):
        dry = self.migrate(SAMPLE, "--uploads", SAMPLE_UPLOADS, "-n")
        self.assertFalse(self.site.exists())
        self.assertIn(f"wxr2md {SAMPLE} --uploads {SAMPLE_UPLOADS}\n", self.output)
        self.assertEqual(self.migrate(SAMPLE, "--uploads", SAMPLE_UPLOADS), dry)


class Interruptions(Rerun):
    @staticmethod
    def edition(number):
        return export(*[post(n, f"Edition {number}. " * (n % 50 + 1), slug=f"p{n}-{number * (n % 3 == 0)}") for n in range(1, 400)])

    def test_after_a_kill_the_next_run_ends_in_the_same_tree(self):
        first, second, third = (self.write(f"{n}.xml", self.edition(n)) for n in (1, 2, 3))
        self.migrate(first)
        self.file = self.path_of(1)
        self.edit()
        shutil.copytree(self.site, self.folder / "start")
        self.migrate(second, "--keep-edits")
        wanted, interrupted = snapshot(self.site), 0
        whole = {*snapshot(self.folder / "start").values(), *wanted.values()}
        for journal_size in (1, 500, 5000, 20000, 50000, 90000, 110000):
            shutil.rmtree(self.site)
            shutil.copytree(self.folder / "start", self.site)
            journal = self.site / ".wxr2md/journal"
            with subprocess.Popen([PROGRAM, second, "-q", "--keep-edits"], cwd=self.folder) as run:
                while run.poll() is None and size_of(journal) < journal_size:
                    time.sleep(0)
                run.kill()
            interrupted += journal.exists()
            self.assertLessEqual({content for name, content in snapshot(self.site).items() if name.endswith(".md")}, whole)
            self.assertEqual(self.migrate(third, "--keep-edits", "-n")["files"]["kept"], 1)
            self.migrate(second, "--keep-edits")
            self.assertEqual(snapshot(self.site), wanted)
        self.assertGreater(interrupted, 0)

    def test_a_full_disk_leaves_every_file_whole(self):
        self.start(post(1))
        before = self.file.read_bytes()
        self.write("site/wxr2md.yaml", "extends: legacy\nfront_matter: {padding: " + "x" * 9000 + "}")
        self.migrate([post(1), *OTHERS], status=3, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8000, 8000)))
        self.assertIn("cannot write", self.errors)
        self.assertEqual((self.file.read_bytes(), list(self.site.rglob("*.tmp"))), (before, []))
        self.assertEqual(self.again(post(1)), "updated")

    def test_an_interrupted_run_forgets_neither_its_mapping_nor_the_media_to_remove(self):
        self.write("up/a.png", "a")
        picture = f'<img src="{UPLOADS}/a.png">'
        self.write("site/content/posts/2020-05-06-post-2.md/in-the-way", "")
        self.migrate([post(1, picture), post(2)], "-m", "hugo", "--force", status=3)
        self.migrate([post(1, picture)], status=2)
        self.migrate([post(1, picture)], "-m", "hugo", "--uploads", "up")
        self.migrate([post(1, picture, status="private"), post(2)], "-m", "hugo", "--status", "publish,private", "--force", status=3)
        self.migrate([post(1, picture, status="private")], "-m", "hugo", "--status", "publish,private")
        self.assertEqual(list((self.site / "static").rglob("*.png")), [])

    def test_a_read_only_folder_is_named(self):
        self.start(post(1))
        # Root may write anywhere, so another user runs a copy. That user may be unable to pass through the folders above
        # this one, so every path is relative, and the temporary folder is this one.
        if IS_NPM:
            (self.folder / "program").symlink_to(PROGRAM)
        else:
            shutil.copy(PROGRAM, self.folder / "program")
        self.write("export.xml", export(post(1, "New."), *OTHERS))
        subprocess.run(["chmod", "-R", "a+rwX", self.folder], check=True)
        self.file.parent.chmod(0o555)
        done = subprocess.run(["./program", "export.xml"], cwd=self.folder, capture_output=True, text=True,
                              env={**ENVIRONMENT, "TMPDIR": "."}, user=65534 if os.getuid() == 0 else None)
        self.file.parent.chmod(0o755)
        self.assertEqual((done.returncode, "post-1.md: Permission denied" in done.stderr, self.body(1)), (3, True, "Text."))
        self.assertEqual(self.again(post(1, "New.")), "updated")

    def test_no_symbolic_link_is_followed(self):
        self.start(post(1))
        outside = self.write("outside/file.md", self.file.read_bytes())
        self.file.unlink()
        self.file.symlink_to(outside)
        self.assertEqual(self.again(post(1, "New."), status=1), "conflict")
        self.again(post(1, "New."), arguments=["--force"])
        (self.site / "content/_legacy/2021").symlink_to(outside.parent)
        self.again(post(1, "New."), post(2, date="2021-01-01 00:00:00"), status=3)
        self.assertIn("symbolic link", self.errors)
        self.assertEqual([content[-6:] for content in snapshot(outside.parent).values()], [b"Text.\n"])

    def test_places_that_cannot_be_written_are_named(self):
        self.write("file", "")
        self.write("odd/.wxr2md/manifest.json/a", "")
        for arguments, env, message in [(["-o", "file"], {}, "output folder"), (["-o", "odd"], {}, "not an ordinary file"),
                                        (["--report", "file/a.json"], {}, "cannot write the report"), ([], {"TMPDIR": "absent"}, "TMPDIR")]:
            self.migrate([post(1)], *arguments, env=env, status=3)
            self.assertIn(message, self.errors)

    def test_a_rerun_without_a_temporary_folder_changes_nothing(self):
        self.start(post(1))
        before = snapshot(self.site)
        self.migrate([post(1), post(2)], env={"TMPDIR": "absent"}, status=3)
        self.assertRegex(self.errors, "temporary file in absent.*TMPDIR")
        self.assertEqual(snapshot(self.site), before)

    def test_one_run_at_a_time_holds_a_tree(self):
        self.start(post(1))
        holder = os.open(self.site, os.O_RDONLY)
        self.addCleanup(os.close, holder)
        fcntl.flock(holder, fcntl.LOCK_EX)
        self.again(post(1, "New."), status=3)
        self.assertIn("another run", self.errors)


def size_of(path):
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
