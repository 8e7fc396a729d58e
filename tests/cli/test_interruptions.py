"""Runs that stop part-way and are undone with git, and what reaches the disk in which order."""

import re
import subprocess

from support import ENVIRONMENT, PROGRAM, UPLOADS, Case, export, needs, post, snapshot

PICTURE = f'<img src="{UPLOADS}/a.png">'
ALL = ["--status", "publish,private"]


@needs("git")
class Journal(Case):
    OLD = [post(1, "OLD"), post(2, "SECRET"), post(3, "MOVING")]
    NEW = [post(1, "NEW" + PICTURE), post(2, "SECRET", status="private"), post(3, "MOVING", slug="moved"),
           post(4, "ADDED")]

    def git(self, *words):
        subprocess.run(["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *words], cwd=self.site,
                       check=True, capture_output=True)

    def interrupt(self):
        """Commits a site, and then has a run fail after its posts, where a link is in the way of the media."""
        self.migrate(self.OLD, "-o", self.site, *ALL)
        for words in (["init"], ["add", "-A"], ["commit", "-m", "Site"]):
            self.git(*words)
        self.write("up/a.png", "picture")
        (self.site / "public").symlink_to("nowhere")
        self.migrate(self.NEW, "-o", self.site, "--uploads", "up", *ALL, status=3)
        (self.site / "public").unlink()
        self.assertTrue((self.site / ".wxr2md/journal").exists())

    def content(self):
        return snapshot(self.site / "content")

    def test_whatever_git_undoes_the_next_run_ends_as_a_fresh_one(self):
        later = [post(1, "LATER"), post(2, "SECRET too", status="private"), post(3, "MOVED on", slug="moved"),
                 post(4, "ADDED to")]
        undoings = ([], ["reset --hard"], ["stash"], ["checkout -- content"], ["reset --hard", "clean -fd content"])
        for export_number, items in enumerate((self.NEW, later, self.OLD + self.NEW[3:])):
            self.site = self.folder / f"fresh-{export_number}"
            self.migrate(items, "-o", self.site, *ALL)
            expected = self.content()
            for number, commands in enumerate(undoings):
                with self.subTest(export=export_number, commands=commands):
                    self.site = self.folder / f"site-{export_number}-{number}"
                    self.interrupt()
                    for command in commands:
                        self.git(*command.split())
                    foretold = self.migrate(items, "-o", self.site, "--dry-run", *ALL)["files"]
                    self.assertEqual(self.migrate(items, "-o", self.site, *ALL)["files"], foretold)
                    self.assertEqual(self.content(), expected)

    def test_a_new_file_that_was_edited_since_is_still_ours(self):
        self.interrupt()
        path = next(self.site.rglob("*post-4.md"))
        path.write_text(path.read_text() + "Mine.\n")
        self.migrate(self.NEW, *ALL)
        self.assertEqual(self.actions()[4], "kept")


class PowerCut(Case):
    def test_empty_and_short_files_are_written_again(self):
        items = [post(number, "One line.\n\nAnd the last line." + PICTURE) for number in range(1, 5)]
        self.write("up/a.png", "picture")
        self.migrate(items, "--uploads", "up")
        whole = snapshot(self.site / "content")
        paths = [self.path_of(number) for number in range(1, 5)]
        texts = [path.read_bytes() for path in paths]
        paths[0].write_bytes(b"")
        paths[1].write_bytes(texts[1].partition(b"st line")[0])
        paths[2].write_bytes(bytes(len(texts[2])))
        paths[3].write_bytes(texts[3].partition(b"\nAnd the last")[0])
        picture = self.write("site/public/wp-content/uploads/a.png", "")
        self.migrate(items, "--uploads", "up")
        self.assertEqual(self.actions(), {1: "updated", 2: "updated", 3: "updated", 4: "kept"})
        paths[3].write_bytes(texts[3])
        self.assertEqual((snapshot(self.site / "content"), picture.read_text()), (whole, "picture"))

    def test_an_end_that_the_owner_trimmed_is_an_edit(self):
        self.migrate([post(1, "Thanks for reading. Call me on 555 0100.")])
        text = self.path_of(1).read_text()
        for end in (" Call me", "Call me", " on 555", ".\n"):
            trimmed = text.rpartition(end)[0]
            self.path_of(1).write_text(trimmed)
            self.run_program("export.xml")
            self.assertEqual(self.path_of(1).read_text(), trimmed)


@needs("strace")
class Order(Case):
    def trace(self, items, *arguments):
        """Lists the syncs, renames and removals as "CALL PATH", with temporary names and backups' hashes left out."""
        source = self.write("export.xml", export(*items))
        subprocess.run(["strace", "-fyz", "-s", "300", "-o", "trace", "-e",
                        "trace=fsync,fdatasync,syncfs,/^rename,/^unlink", PROGRAM, source, *arguments],
                       cwd=self.folder, check=True, capture_output=True,
                       env={**ENVIRONMENT, "ASAN_OPTIONS": "detect_leaks=0"})
        events = []
        for call, words in re.findall(r"(sync|rename|unlink)\w*\((.*)\) += 0", (self.folder / "trace").read_text()):
            # Node names a file by its path alone, which starts at the scratch folder.
            places = re.findall(r'<(.*?)>(?:, "(.*?)")?', words)
            folder, name = places[-1] if places else (self.folder.resolve(), re.findall(r'"(.*?)"', words)[-1])
            path = f"{folder}/{name}".removeprefix(str(self.site.resolve())).strip("/")
            events.append(call + " " + re.sub(r"\.wxr2md-\w+\.tmp$", "TMP",
                                              re.sub(r"-[0-9a-f]{8}(?=\.\w+$)", "", path)))
        return events

    def assert_in_order(self, events, *expected):
        rest = iter(events)
        for event in expected:
            self.assertTrue(event in rest, f"{event} is missing or out of order in {events}")

    def test_plain_posts_are_not_synced_and_the_manifest_outlasts_the_journal(self):
        events = self.trace([post(number) for number in range(1, 50)])
        self.assertEqual([event for event in events if event.startswith("sync")],
                         ["sync .wxr2md/TMP", "sync .wxr2md", "sync "])
        self.assert_in_order(events, "sync .wxr2md/TMP", "rename .wxr2md/manifest.json", "sync .wxr2md",
                             "unlink .wxr2md/journal")

    def edit(self, items):
        self.migrate(items)
        path = self.path_of(1)
        path.write_text(path.read_text().replace("First", "Mine"))
        return path.relative_to(self.site)

    def test_a_backup_is_durable_before_the_edit_is_replaced(self):
        file = self.edit([post(1, "First")])
        backup = ".wxr2md/backups" / file
        self.assert_in_order(self.trace([post(1, "Theirs")], "--force"), f"sync {backup.parent}/TMP",
                             f"rename {backup}",
                             *(f"sync {folder}" for folder in list(backup.parents)[:-1]), f"rename {file}")

    def test_a_merged_file_is_durable_before_it_takes_the_place_of_the_edit(self):
        file = self.edit([post(1, "First\n\nSecond\n\nThird")])
        self.assert_in_order(self.trace([post(1, "First\n\nSecond\n\nTheirs")], "--merge"), "sync .wxr2md/journal",
                             f"sync {file.parent}/TMP", f"rename {file}", f"sync {file.parent}",
                             "rename .wxr2md/manifest.json", "unlink .wxr2md/journal")
        self.assertRegex((self.site / file).read_text(), r"(?s)Mine.*Theirs")

    def test_edited_media_is_durable_in_its_new_place_before_it_leaves_the_old(self):
        self.write("up/a.png", "picture")
        self.migrate([post(1, PICTURE)], "--uploads", "up")
        self.write("site/public/wp-content/uploads/a.png", "retouched")
        self.assert_in_order(self.trace([post(1, PICTURE)], "--set", 'media.file="new/{path}"'), "sync .wxr2md/journal",
                             "sync new/TMP",
                             "rename new/a.png", "sync new", "unlink public/wp-content/uploads/a.png")
