"""The shortest steps to each fault that a walk has found. The model checks its promises after each run."""

from support import Case
from walk_model import PICTURES, Model, holders, picture_word


class WalkFaults(Case):
    def start(self, layout="dated"):
        model = Model(self.folder)
        model.lay_out(layout)
        model.first_run()
        model.git_commit()
        return model

    def test_a_deleted_post_that_turns_private_takes_its_picture_along(self):
        model = self.start()
        model.toggle_status_flag()
        model.remove(1)
        model.toggle_private(1)
        self.assertEqual(model.run()["status"], 0)
        self.assertEqual(holders(model.tracked_files(), picture_word(PICTURES[0])), [])

    def test_a_forced_post_holds_on_to_no_route(self):
        model = self.start()
        model.toggle_status_flag()
        model.edit(4, 0, 1)
        model.rename(4, "e")
        model.toggle_private(4)
        model.run("--force=4")
        self.assertIn('url: "/e/"', (self.site / model.file_of(4)).read_text())

    def test_a_kill_loses_no_moved_picture(self):
        model = self.start("bundles")
        model.move_bundle(1, 1)
        model.toggle_private(1)
        model.git_commit()
        for point in range(1, 12):
            model.git_reset_and_clean()
            model.killed_run(point)
            model.run()
            self.assertEqual(holders(model.files(), picture_word(PICTURES[0])), [])

    def test_a_dry_run_knows_where_a_merged_post_finds_its_pictures(self):
        model = self.start()
        model.edit(3, 0, 1)
        model.lay_out("bundles")
        self.assertEqual(model.run("--merge")["data_files"]["removed"], 3)

    def test_a_merge_takes_the_name_that_another_post_gives_up(self):
        model = self.start()
        model.edit(2, 0, 1)
        model.swap_slugs(1, 2)
        self.assertEqual(model.run("--merge")["status"], 0)
        self.assertEqual([model.file_of(id) for id in (2, 1)], [f"content/posts/2020-05-01-{slug}.md" for slug in "ab"])

    def test_a_merged_post_that_turns_private_gets_its_new_route_at_once(self):
        model = self.start()
        model.toggle_status_flag()
        model.edit(1, 0, 1)
        model.rename(1, "e")
        model.toggle_private(1)
        model.run("--merge")
        self.assertIn('url: "/e/"', (self.site / model.file_of(1)).read_text())

    def test_a_second_file_that_git_left_is_named(self):
        model = self.start()
        model.move(3, 1)
        model.git_reset()
        self.assertEqual([warning["code"] for warning in model.run()["warnings"]], ["second-file"])

    def test_a_private_post_that_the_manifest_forgot_is_named(self):
        model = self.start()
        model.add(5, "e")
        model.run()
        model.git_reset()
        model.toggle_private(5)
        self.assertEqual([warning["code"] for warning in model.run()["warnings"]], ["private-copy"])

    def test_a_second_file_of_a_stale_post_is_named(self):
        model = self.start()
        model.delete(3)
        model.move(3, 1)
        model.git_reset()
        self.assertIn("second-file", [warning["code"] for warning in model.run()["warnings"]])

    def test_comments_that_git_left_are_named_once_their_post_is_private(self):
        model = self.start()
        model.comment(4, 1)
        model.run()
        model.git_reset()
        model.toggle_private(4)
        for _ in range(2):
            self.assertEqual([warning["code"] for warning in model.run()["warnings"]], ["private-copy"])

    def test_a_dry_run_knows_that_a_retouched_picture_has_a_copy(self):
        model = self.start()
        model.lay_out("bundles")
        model.retouch(PICTURES[2], 1)
        model.run()
        model.lay_out("dated")
        self.assertEqual(model.run()["data_files"]["stale"], 0)

    def test_a_post_that_turns_private_gives_up_its_old_addresses_at_once(self):
        model = self.start()
        model.toggle_status_flag()
        model.swap_slugs(4, 3)
        model.run()
        model.toggle_private(3)
        model.rename(4, "b")
        model.run()
        self.assertIn('- "/c/"', (self.site / model.file_of(4)).read_text())

    def test_a_file_that_cannot_move_keeps_its_route(self):
        model = self.start()
        model.swap_slugs(4, 3)
        model.run()
        model.rename(2, "c")
        model.git_reset()
        model.edit(2, 1, 1)
        model.run()
        self.assertIn('url: "/c-2/"', (self.site / ".wxr2md/incoming/content/posts/2020-05-01-c.md").read_text())

    def test_a_run_that_git_undid_is_made_again_at_once(self):
        model = self.start()
        model.rename(3, "d")
        model.toggle_status_flag()
        model.toggle_private(4)
        model.run()
        model.git_reset()
        self.assertEqual(model.run()["status"], 0)

    def test_a_conflict_leaves_no_version_behind_under_a_former_slug(self):
        model = self.start()
        model.edit(1, 0, 1)
        for slug in "ef":
            model.rename(1, slug)
            model.run()
        incoming = [name for name in model.files() if name.startswith(".wxr2md/incoming/content/")]
        self.assertEqual(incoming, [".wxr2md/incoming/content/posts/2020-05-01-f.md"])

    def test_a_route_that_was_turned_down_is_not_taken_for_merged(self):
        model = self.start()
        model.edit(1, 1, 1)
        model.rename(1, "d")
        model.rewrite(1, 1, 2)
        model.run("--merge", "--keep-edits")
        self.assertEqual(model.run("--merge")["posts"][0]["route"], "/a/")

    def test_a_post_that_cannot_join_the_site_brings_no_picture(self):
        model = Model(self.folder)
        model.toggle_status_flag()
        model.toggle_private(2)
        model.run()
        model.edit(2, 2, 1)
        model.toggle_private(2)
        self.assertEqual(model.run()["status"], 1)
        self.assertEqual(holders(model.tracked_files(), picture_word(PICTURES[1])), [])

    def test_a_second_file_is_still_named_when_its_post_has_left_the_export(self):
        model = self.start()
        model.lay_out("bundles")
        model.run()
        model.git_reset()
        model.rename(3, "e")
        model.run()
        model.delete(3)
        self.assertIn("content/blog/c/index.md is a second file", str(model.run()["warnings"]))

    def test_a_forced_withdrawal_stands_a_picture_that_the_manifest_lacks(self):
        model = self.start()
        model.toggle_status_flag()
        model.toggle_private(3)
        model.run()
        model.toggle_picture(3, PICTURES[0])
        model.git_reset_and_clean()
        model.run()
        model.toggle_status_flag()
        self.assertEqual(model.run("--force")["status"], 0)

    def test_a_file_that_is_edited_after_a_killed_swap_keeps_its_route(self):
        model = self.start()
        model.swap_slugs(3, 1)
        model.killed_run(9)
        model.edit(3, 2, 1)
        self.assertEqual(len({entry["route"] for entry in model.run()["posts"]}), 4)

    def test_a_name_that_a_killed_run_handed_on_is_not_taken_back(self):
        model = self.start()
        model.add(6, "d")
        model.toggle_private(4)
        model.killed_run(12)
        model.delete(4)
        model.run("--prune=all")
        self.assertEqual(model.file_of(6), "content/pages/d.md")

    def test_a_picture_that_only_the_other_side_of_a_conflict_had_is_not_kept(self):
        model = self.start()
        model.edit(4, 3, 1)
        model.toggle_picture(4, PICTURES[0])
        model.toggle_private(1)
        model.run()
        model.toggle_picture(4, PICTURES[0])
        model.run()
        self.assertEqual(holders(model.tracked_files(), picture_word(PICTURES[0])), [])

    def test_a_deleted_post_that_turns_private_gives_up_its_name(self):
        model = self.start()
        model.remove(1)
        model.toggle_private(1)
        model.toggle_status_flag()
        model.rename(2, "a")
        model.run()
        self.assertEqual(model.file_of(2), "content/posts/2020-05-01-a.md")
