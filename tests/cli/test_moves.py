"""Files that the owner moves, and names that pass from one post to another."""

import json
import os
import shutil

from support import Case, image, post, snapshot

OTHERS = [post(n) for n in (7, 8, 9)]
BUNDLES = ["--set", 'types.post.file="content/blog/{slug}/index.md"', "--set", 'media.file="{post.folder}/{name}"',
           "--set", "media.url=relative"]
WITH_PRIVATE = ["--status", "publish,private"]


def page(id, slug, content=None, **more):
    return post(id, content or f"Page {id}.", slug=slug, type="page", **more)


class Moves(Case):
    settings = ()

    def sync(self, *items, arguments=(), status=0):
        """Also checks that a dry run foretells the run, and that the same run again writes nothing."""
        def run(*more):
            self.migrate([*items, *OTHERS], "-o", "site", "-m", "hugo", *self.settings, *arguments, *more,
                         status=status)
            return self.report["posts"], self.report["other_files"], self.report["warnings"]
        before = snapshot(self.site)
        foretold = run("--dry-run")
        self.assertEqual(snapshot(self.site), before)
        self.assertEqual(run(), foretold)
        report, after = self.report, snapshot(self.site)
        run()
        self.assertEqual(snapshot(self.site), after)
        self.report = report
        return self.actions()

    def move(self, source, to):
        os.renames(source, self.site / to)
        return self.site / to

    def edit(self, file):
        file.write_text(file.read_text() + "Mine.\n")

    def holders(self, text):
        return [name for name, content in snapshot(self.site).items() if text.encode() in content]

    def messages(self, code):
        return " ".join(warning["message"] for warning in self.report["warnings"] if warning["code"] == code)


class MovedFiles(Moves):
    def test_it_lives_where_it_was_put_until_it_is_put_back(self):
        self.sync(post(1))
        mine = self.move(self.path_of(1), "content/boats/mine.mdx")
        self.assertEqual(self.sync(post(1))[1], "unchanged")
        elsewhere = ["--set", "types.post.file=x/{slug}.md"]
        self.assertEqual(self.sync(post(1, "New.", slug="b"), arguments=elsewhere)[1], "updated")
        self.assertEqual(self.holders("New."), ["content/boats/mine.mdx"])
        self.move(mine, "content/posts/2020-05-06-b.md")
        self.sync(post(1, "New.", slug="b"))
        self.sync(post(1, "New.", slug="c"))
        self.assertEqual(self.holders("New."), ["content/posts/2020-05-06-c.md"])

    def test_it_is_found_however_the_mapping_writes_the_id(self):
        for settings, is_edited in [(["front_matter_format=toml"], True),
                                    (["front_matter.wordpress_id=null", 'front_matter.wp={post: "wp-{id}"}'], True),
                                    (["front_matter.wordpress_id=null", 'front_matter.wp={post: "{id}"}',
                                      "front_matter_format=toml"], True),
                                    (["front_matter.wordpress_id=null"], False)]:
            with self.subTest(settings):
                shutil.rmtree(self.site, ignore_errors=True)
                self.settings = [word for setting in settings for word in ("--set", setting)]
                self.sync(post(1))
                mine = self.move(self.path_of(1), "content/mine.md")
                if is_edited:
                    self.edit(mine)
                self.sync(post(1))
                self.assertEqual(self.path_of(1), mine)

    def test_an_edit_is_a_conflict_there(self):
        self.sync(post(1))
        self.edit(self.move(self.path_of(1), "content/mine.md"))
        self.assertEqual(self.sync(post(1, "New."), status=1)[1], "conflict")
        self.assertEqual(self.sync(post(1, status="private"), status=1)[1], "conflict")
        self.assertEqual(self.holders("Mine."), ["content/mine.md"])

    def test_it_is_pruned_there(self):
        self.sync(post(1, "OLD"))
        self.move(self.path_of(1), "content/mine.md")
        self.sync(arguments=["--prune"])
        self.assertEqual(self.holders("OLD"), [])

    def test_it_leaves_the_site_and_comes_back_to_its_place(self):
        self.sync(post(1, "SECRET"))
        self.move(self.path_of(1), "content/mine.md")
        self.sync(post(1, "SECRET", status="private"), arguments=WITH_PRIVATE)
        self.assertEqual(self.holders("SECRET"), ["unpublished/private/content/mine.md"])
        self.sync(post(1, "SECRET"), arguments=WITH_PRIVATE)
        self.assertEqual(self.holders("SECRET"), ["content/mine.md"])

    def test_a_private_post_stays_off_the_site_wherever_it_is_moved(self):
        private = post(1, "SECRET", status="private")
        self.sync(private, arguments=WITH_PRIVATE)
        mine = self.move(self.path_of(1), "unpublished/private/mine.md")
        self.assertEqual(self.sync(private, arguments=WITH_PRIVATE)[1], "unchanged")
        self.move(mine, "content/mine.md")
        self.sync(private, arguments=WITH_PRIVATE)
        self.assertEqual(self.holders("SECRET"), ["unpublished/private/content/mine.md"])

    def test_a_copy_of_a_private_post_fails_every_run(self):
        self.sync(post(1, "SECRET"))
        copy = shutil.copy(self.path_of(1), self.site / "content/copy.md")
        self.sync(post(1, "SECRET", status="private"), status=1)
        self.assertEqual(self.holders("SECRET"), ["content/copy.md"])
        self.assertIn("content/copy.md", self.errors)
        os.remove(copy)
        self.sync(post(1, "SECRET", status="private"))
        self.assertNotIn("copied", json.loads((self.site / ".wxr2md/manifest.json").read_text()))

    def test_two_candidates_are_named_and_left(self):
        self.sync(post(1, "OLD"))
        shutil.copy(self.move(self.path_of(1), "content/a.md"), self.site / "content/b.md")
        self.sync(post(1, "New."), status=1)
        self.assertRegex(self.messages("ambiguous-file"), "content/a.md.*content/b.md")
        self.sync(post(1, status="private"), status=1)
        self.assertRegex(self.messages("private-copy"), "content/a.md.*content/b.md")
        self.assertEqual(self.holders("OLD"), ["content/a.md", "content/b.md"])

    def test_where_it_is_not_looked_for(self):
        self.sync(post(1, "SECRET"))
        text = self.path_of(1).read_text()
        self.path_of(1).unlink()
        places = ["node_modules/x/a.md", "other/a.md", "public/a.md"]
        for place in places:
            self.write(f"site/{place}", text)
        (self.site / "other/.wxr2md").mkdir()
        (self.site / "linked").symlink_to(self.write("outside/a.md", text).parent)
        self.sync(post(1, status="private"))
        self.assertEqual((self.codes(), (self.folder / "outside/a.md").exists()), (["file-not-found"], True))
        self.assertEqual([name for name in self.holders("SECRET") if name != "linked/a.md"], places)

    def test_a_post_of_another_site_is_not_taken_for_it(self):
        self.sync(post(1))
        self.path_of(1).unlink()
        self.write("site/content/other.md", "---\ntitle: Other\ndate: 2011-01-01\nwordpress_id: 1\n---\nTheirs.\n")
        self.assertEqual(self.sync(post(1, "New."), arguments=["--force"])[1], "created")
        self.assertEqual(self.holders("Theirs."), ["content/other.md"])

    def test_posts_that_share_an_id(self):
        self.sync(post(1, "ONE", slug="a"), post(1, "TWO", slug="b"))
        for slug, name in ("ay", "bx"):
            self.edit(self.move(self.site / f"content/posts/2020-05-06-{slug}.md", f"content/{name}.md"))
        self.sync(post(1, "FIRST", slug="a"), post(1, "SECOND", slug="b"), arguments=["--force"])
        self.assertEqual(self.holders("FIRST") + self.holders("SECOND"), ["content/y.md", "content/x.md"])

    def test_two_files_that_were_swapped(self):
        self.sync(page(1, "a", "SECRET"), page(2, "b"))
        spare = self.move(self.path_of(1), "spare")
        self.path_of(2).rename(self.path_of(1))
        self.move(spare, "content/pages/b.md")
        self.sync(page(1, "a", status="private"), page(2, "b", "New."))
        self.assertEqual(self.holders("SECRET") + self.holders("New."), ["content/pages/a.md"])

    def test_a_file_moved_over_another_post_is_safe_from_that_post(self):
        self.sync(page(1, "a"), page(2, "b"))
        self.edit(self.move(self.path_of(1), "content/pages/b.md"))
        self.assertEqual(self.sync(page(1, "a"), page(2, "b"))[1], "kept")
        self.sync(page(1, "a"), page(2, "b", status="private"))
        self.assertEqual(self.holders("Mine."), ["content/pages/b.md"])

    def test_a_bundle_takes_its_pictures_along(self):
        self.settings = BUNDLES
        self.write("up/a.png", "PICTURE")
        self.sync(post(1, image("a.png")), arguments=["--uploads", "up"])
        self.move(self.path_of(1).parent, "content/boats/mine")
        self.assertEqual(self.sync(post(1, image("a.png")))[1], "unchanged")
        self.assertEqual((self.holders("PICTURE"), self.report["other_files"]), (["content/boats/mine/a.png"], []))
        self.sync(post(1, image("a.png"), status="private"))
        self.assertFalse((self.site / "content/boats").exists())


class FreedNames(Moves):
    def places(self, *ids):
        return [(self.path_of(id).name, self.front_matter(id)["url"], self.body(id)) for id in ids]

    def test_a_chain_and_a_swap(self):
        self.sync(page(2, "a"), page(3, "b"))
        self.sync(page(1, "a"), page(2, "b"), page(3, "c"))
        self.assertEqual(self.places(1, 2, 3),
                         [("a.md", "/a/", "Page 1."), ("b.md", "/b/", "Page 2."), ("c.md", "/c/", "Page 3.")])
        self.sync(page(1, "b"), page(2, "a"), page(3, "d"))
        self.assertEqual(self.places(1, 2), [("b.md", "/b/", "Page 1."), ("a.md", "/a/", "Page 2.")])
        self.assertEqual([self.front_matter(id).get("aliases") for id in (1, 2, 3)], [None, None, ["/c/"]])
        self.assertEqual(sorted(os.listdir(self.site / "content/pages")), ["a.md", "b.md", "d.md"])
        self.assertEqual(self.codes(), [])

    def test_a_post_that_leaves_frees_its_names(self):
        self.sync(page(3, "a"), page(4, "b"))
        self.sync(page(1, "a"), page(2, "b"), page(3, "a", status="private"), arguments=["--prune"])
        self.assertEqual(self.places(1, 2), [("a.md", "/a/", "Page 1."), ("b.md", "/b/", "Page 2.")])
        self.assertEqual(self.holders("Page 3") + self.holders("Page 4") + self.holders("moving"), [])

    def test_swapped_bundles_keep_their_own_pictures(self):
        self.settings = BUNDLES
        self.write("up/1/a.png", "FIRST")
        self.write("up/2/a.png", "SECOND")
        self.sync(post(1, image("1/a.png"), slug="a"), post(2, image("2/a.png"), slug="b"),
                  arguments=["--uploads", "up"])
        self.sync(post(1, image("1/a.png"), slug="b"), post(2, image("2/a.png"), slug="a"))
        self.assertEqual(self.holders("FIRST") + self.holders("SECOND"),
                         ["content/blog/b/a.png", "content/blog/a/a.png"])

    def test_a_file_that_stays_keeps_its_route(self):
        private = page(2, "x", status="private")
        for name, items, arguments, status in [("pruned", [], ["--prune"], 0),
                                               ("renamed", [page(2, "b")], [], 1),
                                               ("kept", [page(2, "b")], ["--keep-edits"], 0),
                                               ("private", [private], [], 1),
                                               ("spared", [private], ["--keep-edits"], 0),
                                               ("spared and selected", [private], ["--keep-edits", *WITH_PRIVATE], 0)]:
            with self.subTest(name):
                shutil.rmtree(self.site, ignore_errors=True)
                self.sync(page(2, "a"))
                self.edit(self.path_of(2))
                self.sync(*items, arguments=arguments, status=status)
                self.sync(page(1, "a"), *items, arguments=arguments, status=status)
                served = [name for name in self.holders('url: "/a/"') if name.startswith("content")]
                self.assertEqual((served, self.holders("Mine.")), (["content/pages/a.md"],) * 2)

    def test_a_post_that_cannot_move_keeps_its_route(self):
        self.sync(page(2, "a"))
        self.sync(page(1, "a"), page(2, "b", "<div>" * 5000 + "x"), status=1)
        self.assertEqual(self.holders('url: "/a/"') + self.holders("Page 2"), ["content/pages/a.md"] * 2)
        self.write("site/content/pages/c.md", "Mine.")
        self.sync(page(1, "a"), page(2, "c"), page(3, "a"), status=1)
        self.assertEqual([name for name in self.holders('url: "/a/"') if name.startswith("content")],
                         ["content/pages/a.md"])
