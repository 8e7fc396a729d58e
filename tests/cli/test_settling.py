"""Settling one conflict at a time, and hints that reach no further than their problem."""

import shlex

from support import Case, post, snapshot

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


class Failing(Case):
    def test_a_post_that_goes_private_leaves_although_it_fails(self):
        self.migrate([post(1, "SECRET", comments=[{"id": 1, "content": "WHISPER"}]), post(2)])
        broken = [post(1, "<div>" * 5000, status="private"), post(2)]
        dry = self.migrate(broken, "--status", "publish,private", "-n", status=1)
        self.assertEqual(self.migrate(broken, "--status", "publish,private", status=1), dry)
        self.assertEqual(self.actions()[1], "failed")
        self.assert_nowhere("SECRET", "WHISPER")
