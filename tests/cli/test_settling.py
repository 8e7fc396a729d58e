"""Settling one conflict at a time, and hints that reach no further than their problem."""

import shlex

from support import Case, image, post, snapshot

COMMENT = [{"id": 1, "content": "Hello."}]


class Settling(Case):
    def setUp(self):
        super().setUp()
        self.migrate([post(id, comments=COMMENT) for id in (1, 2, 3)], "-m", "hugo")
        self.files = {id: self.path_of(id) for id in (1, 2, 3)}
        for file in self.files.values():
            file.write_text(file.read_text().replace("Text.", "Mine."))
        self.comments = next(path for path in sorted(self.site.rglob("1.*")))

    def again(self, *arguments, status=0, **first):
        items = [post(1, "New.", **{"comments": COMMENT, **first}), post(2, "New.", comments=COMMENT),
                 post(3, comments=COMMENT)]
        return self.migrate(items, "-m", "hugo", *arguments, status=status)

    def follow_hint(self, status):
        self.run_program(*shlex.split(self.output.splitlines()[-1])[1:], status=status)

    def edited(self):
        return [id for id, file in self.files.items() if file.exists() and "Mine." in file.read_text()]

    def test_each_flag_reaches_only_what_it_names(self):
        self.again("--force=1", status=1)
        self.assertEqual(self.actions(), {1: "updated", 2: "conflict", 3: "kept"})
        self.again("--keep-edits=2", "--force=1,3")
        self.assertEqual((self.actions(), self.edited()), ({1: "unchanged", 2: "kept", 3: "updated"}, [2]))

    def test_a_name_counts_before_the_bare_flag(self):
        self.again("--force", "--keep-edits=2")
        self.assertEqual(self.edited(), [2])

    def test_a_word_after_the_flag_is_an_export(self):
        self.again(status=1)
        self.run_program("-m", "hugo", "--force", "export.xml")
        self.assertEqual(self.edited(), [])

    def test_a_wrong_name_stops_the_run_before_anything_is_written(self):
        before = snapshot(self.site)
        for arguments, message in [(["--force=1,99"], '"99"'), (["--keep-edits=no/file.yaml"], "no/file.yaml"),
                                   (["--force="], "needs ids"), (["--force=,"], "neither"),
                                   (["--force=1", "--keep-edits=1"], "choose one")]:
            self.again(*arguments, status=2)
            self.assertIn(message, self.errors)
            self.assertEqual(snapshot(self.site), before)

    def test_an_id_covers_the_comments_and_a_path_one_file(self):
        self.comments.write_text("mine: true\n")
        self.again(f"--force={self.comments.relative_to(self.site)}", status=1)
        self.assertEqual((self.edited(), "Hello." in self.comments.read_text()), ([1, 2, 3], True))
        self.comments.write_text("mine: true\n")
        self.again("--force=1", status=1)
        self.assertIn("Hello.", self.comments.read_text())

    def test_the_hint_for_a_private_post_touches_no_other(self):
        self.again(status=1, password="x")
        self.assertIn("--force=1 takes it off the site", self.errors)
        self.follow_hint(status=1)
        self.assertEqual((self.files[1].exists(), self.edited()), (False, [2, 3]))
        self.follow_hint(status=0)
        self.assertEqual(self.edited(), [2, 3])

    def test_the_hint_for_a_post_spares_its_edited_comments(self):
        self.comments.write_text("mine: true\n")
        self.again(status=1)
        self.assertIn(f"--force={self.files[1].relative_to(self.site)} ", self.errors)

    def test_a_private_post_is_a_decision_about_privacy(self):
        self.again(status=1)
        self.assertEqual(self.report["verdict"]["decisions"][0]["severity"], "action")
        self.again(status=1, password="x")
        first = self.report["verdict"]["decisions"][0]
        self.assertEqual((first["code"], first["severity"]), ("conflict", "privacy"))
        self.assertIn("about privacy", self.output)

    def test_emptying_the_trash_settles_nothing(self):
        self.migrate([post(1, status="trash"), post(2), post(3)], "-m", "hugo", status=1)
        self.migrate([post(2), post(3)], "-m", "hugo", status=1)
        self.assertIn("no longer public", self.errors)
        self.follow_hint(status=0)
        self.assertFalse(self.files[1].exists())

    def test_a_post_that_was_public_again_is_only_stale_once_it_is_deleted(self):
        self.migrate([post(1, status="trash"), post(2), post(3)], "-m", "hugo", status=1)
        self.migrate([post(1), post(2), post(3)], "-m", "hugo")
        self.migrate([post(2), post(3)], "-m", "hugo")
        self.assertEqual(self.actions()[1], "stale")

    def test_the_hint_does_not_keep_a_passage_that_is_now_hidden(self):
        items = [post(1, "[members_only]Text.[/members_only]"), post(2), post(3)]
        self.migrate(items, "-m", "hugo", status=1)
        self.assertIn("may hold text that visitors no longer get", self.errors)
        self.follow_hint(status=0)
        self.assertEqual(self.edited(), [2, 3])

    def test_a_withdrawn_comment_is_neither_quoted_nor_kept_by_the_hint(self):
        def items(*more):
            return [post(1, comments=[*COMMENT, *more]), post(2), post(3)]

        reply = {"id": 2, "parent": 1, "content": "WHISPER"}
        self.migrate(items(reply), "-m", "hugo")
        self.comments.write_text(self.comments.read_text().replace("Hello.", "Hello!"))
        self.migrate(items(reply, {"id": 3, "content": "Later."}), "-m", "hugo", status=1)
        self.assertIn("Later.", str(self.report["conflicts"]))
        self.migrate(items({**reply, "approved": 0}), "-m", "hugo", status=1)
        self.assertNotIn("WHISPER", str(self.report))
        self.follow_hint(status=0)
        self.assertNotIn("WHISPER", self.comments.read_text())


class OwnFiles(Case):
    PICTURE = image("2020/a.png")
    BUNDLES = ["-m", "hugo", "--set", "types.post.file=content/blog/{slug}/index.md", "--merge"]

    def migrate_after_dry_run(self, *arguments, **options):
        dry = self.migrate(*arguments, "-n", **options)
        self.assertEqual(self.migrate(*arguments, **options), dry)

    def test_a_picture_that_the_owner_brought_does_not_outlast_its_post_in_silence(self):
        picture = self.write("site/static/wp-content/uploads/2020/a.png", "picture")
        self.migrate([post(1, self.PICTURE), post(2)], "-m", "hugo")
        for _ in range(2):
            self.migrate_after_dry_run([post(1, self.PICTURE, status="private"), post(2)], "-m", "hugo", status=1)
            self.assertIn("wxr2md did not bring it", self.errors)
            self.assertTrue(picture.exists())
        self.run_program(*shlex.split(self.output.splitlines()[-1])[1:])
        self.assertFalse(picture.exists())
        self.assertEqual(len(list((self.site / ".wxr2md/backups").rglob("a-*.png"))), 1)

    def test_a_forced_run_takes_such_a_picture_away_at_once(self):
        picture = self.write("site/static/wp-content/uploads/2020/a.png", "picture")
        self.migrate([post(1, self.PICTURE), post(2)], "-m", "hugo")
        self.migrate_after_dry_run([post(1, self.PICTURE, status="private"), post(2)], "-m", "hugo", "--force")
        self.assertFalse(picture.exists())

    def test_it_stays_without_a_word_if_it_is_still_used_or_its_post_is_pruned(self):
        picture = self.write("site/static/wp-content/uploads/2020/a.png", "picture")
        others = [post(3), post(4)]
        self.migrate([post(1, self.PICTURE), post(2, self.PICTURE), *others], "-m", "hugo")
        self.migrate([post(1, self.PICTURE, status="private"), post(2, self.PICTURE), *others], "-m", "hugo")
        self.migrate(others, "-m", "hugo", "--prune", "--force")
        self.assertTrue(picture.exists())

    def test_pruning_spares_a_picture_that_a_page_of_the_owner_uses(self):
        self.write("up/2020/a.png", "picture")
        self.migrate([post(1, self.PICTURE), post(2), post(3)], "-m", "hugo", "--uploads", "up")
        picture = self.site / "static/wp-content/uploads/2020/a.png"
        page = self.write("site/content/about.md", "![](/wp-content/uploads/2020/a.png)\n")
        self.migrate_after_dry_run([post(1), post(2), post(3)], "-m", "hugo", "--prune")
        self.assertTrue(picture.exists())
        page.unlink()
        self.migrate_after_dry_run([post(1), post(2), post(3)], "-m", "hugo", "--prune")
        self.assertFalse(picture.exists())

    def test_the_picture_of_a_deleted_post_is_not_brought_back(self):
        self.write("up/2020/a.png", "picture")
        self.migrate([post(1, self.PICTURE)], "-m", "hugo", "--uploads", "up")
        picture = self.site / "static/wp-content/uploads/2020/a.png"
        picture.unlink()
        self.path_of(1).unlink()
        self.migrate([post(1, self.PICTURE)], "-m", "hugo", "--uploads", "up", "--strict")
        self.assertFalse(picture.exists())

    def test_a_file_that_a_moved_post_leaves_behind_is_named(self):
        self.migrate([post(1)], *self.BUNDLES)
        self.write("site/content/blog/post-1/mine.png", "picture")
        self.write("site/content/blog/shared.png", "picture")
        file = self.path_of(1)
        file.write_text(file.read_text().replace("Text.", "![](mine.png) ![](../shared.png)"))
        self.migrate_after_dry_run([post(1, slug="new")], *self.BUNDLES)
        self.assertEqual(self.codes(1), ["file-left-behind"])
        self.assertIn("content/blog/post-1/mine.png", self.errors)


class Failing(Case):
    def test_a_post_that_goes_private_leaves_although_it_fails(self):
        self.migrate([post(1, "SECRET", comments=[{"id": 1, "content": "WHISPER"}]), post(2)])
        broken = [post(1, "<div>" * 5000, status="private"), post(2)]
        dry = self.migrate(broken, "--status", "publish,private", "-n", status=1)
        self.assertEqual(self.migrate(broken, "--status", "publish,private", status=1), dry)
        self.assertEqual(self.actions()[1], "failed")
        self.assert_nowhere("SECRET", "WHISPER")
