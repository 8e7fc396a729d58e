"""Whole posts that a plugin kept from visitors: the `restricted` rules, and what warns where no rule can tell."""

import json
import shutil
import unittest

from support import (HOME, PNG, ROOT, SAMPLE, SAMPLE_UPLOADS, UPLOADS, Case, attachment, block, export, fields, post,
                     snapshot)

ROLE = {"_members_access_role": "subscriber"}
MEMBERS_ONLY = "a:1:{s:9:\"paid_only\";s:1:\"1\";}"


def rows(*pairs):
    return "".join(f"<wp:postmeta>{fields({'wp:meta_key': key, 'wp:meta_value': value})}</wp:postmeta>"
                   for key, value in pairs)


def category(name, *, parent="", meta=()):
    metas = "".join(f"<wp:termmeta>{fields({'wp:meta_key': key, 'wp:meta_value': value})}</wp:termmeta>"
                    for key, value in dict(meta).items())
    named = fields({"wp:category_nicename": name.lower(), "wp:category_parent": parent, "wp:cat_name": name})
    return f"<wp:category>{named}{metas}</wp:category>\n"


class Restricted(Case):
    def mapping(self, text):
        return "-m", self.write("rules.yaml", f"extends: legacy\n{text}\n")

    def published(self, source, rules=None):
        """The ids of the posts that a first run writes."""
        shutil.rmtree(self.site, ignore_errors=True)
        self.migrate(source, *(self.mapping(rules) if rules else ()))
        return sorted(self.actions())

    def with_values(self, key, *values):
        return [post(number, meta={key: value}) for number, value in enumerate(values, 1)]


class LikePrivate(Restricted):
    def blog(self, channel="", **closed):
        entry = {"_menu_item_type": "post_type", "_menu_item_object_id": 2}
        closed = {"terms": [("category", "Zebra club")], **closed}
        closed["meta"] = {"_wp_old_slug": "zebra-before", **closed.get("meta", {})}
        return export(
            post(1, f'See <a href="{HOME}/?p=2">this</a>.', terms=[("category", "News")]),
            post(2, f'Zebra text <img src="{UPLOADS}/2020/05/zebra.png">', title="Zebra title", slug="zebra-slug",
                 author="zebra-writer", excerpt="Zebra excerpt", comments=[{"id": 1, "content": "Zebra remark"}],
                 **closed),
            attachment(3, "2020/05/zebra.png"), attachment(4, "2020/05/open.png"),
            post(5, "", title="Zebra entry", type="nav_menu_item", terms=[("nav_menu", "Main")], meta=entry),
            post(6, type="page", status="draft", meta=ROLE), channel=channel)

    def convert(self, source, *arguments):
        shutil.rmtree(self.site, ignore_errors=True)
        for name in "zebra", "open":
            self.write(f"uploads/2020/05/{name}.png", PNG)
        self.migrate(source, "--uploads", "uploads", "--set", "media.library=all",
                     "--report", "report.html", "-v", *arguments)
        return snapshot(self.site)

    def test_the_site_is_the_same_however_the_post_was_closed(self):
        private = self.convert(self.blog(status="private"))
        self.assertTrue(any(name.endswith("open.png") for name in private))
        closed_term = category("Zebra-club", meta={"rcp_restricted_meta": MEMBERS_ONLY})
        for way in {"meta": ROLE}, {"parent": 6}, {"channel": closed_term}:
            with self.subTest(way=way):
                self.assertEqual(self.convert(self.blog(**way)), private)
                self.assert_nowhere("Zebra", "zebra")
                self.assertRegex(self.output, r"1 restricted.*--status publish,.*restricted")

    def test_it_can_be_had_outside_the_site(self):
        for way in {"meta": ROLE}, {"parent": 6}:
            for statuses in "publish,restricted", "restricted":
                with self.subTest(way=way, statuses=statuses):
                    self.convert(self.blog(**way), "--status", statuses)
                    self.assertTrue(self.path_of(2).is_relative_to(self.site / "unpublished/restricted"))
                    self.assertIn("Zebra text", self.body(2))
                    for name, content in snapshot(self.site).items():
                        if not name.startswith(("unpublished/", ".wxr2md/")):
                            self.assertNotIn(b"zebra", content.lower() + name.encode())

    def test_the_status_is_known_where_no_post_has_it(self):
        self.migrate([post(1)], "--status", "publish,restricted")
        self.assertEqual(list(self.actions()), [1])

    def test_a_post_that_the_first_release_published_leaves_the_site(self):
        sample = SAMPLE.read_text()
        at = sample.index("<wp:status>", sample.index("<wp:post_id>1615<"))
        trees = []
        for changed in (sample[:at] + sample[at:].replace("publish", "private", 1),
                        sample[:at] + rows(*ROLE.items()) + sample[at:]):
            shutil.rmtree(self.site, ignore_errors=True)
            shutil.copytree(ROOT / "tests/stored/version-1", self.site)
            self.migrate(changed, "--uploads", SAMPLE_UPLOADS)
            self.assertEqual(self.actions()[1615], "removed")
            trees.append(snapshot(self.site))
        self.assertEqual(trees[0], trees[1])
        self.assertNotIn("data/wordpress/comments/1615.yaml", trees[1])

    def test_a_post_that_shares_its_id_is_not_named(self):
        other = post(2, slug="open").replace("?p=2", "?p=other")
        self.migrate([post(1, meta=ROLE), post(2, slug="zebra", parent=1), other], "-v")
        self.assertEqual(list(self.actions()), [2])
        self.assert_nowhere("zebra")

    def test_patterns_and_attachments(self):
        closed = attachment(3, "2020/05/zebra.png", parent=1).replace("</item>", rows(*ROLE.items()) + "</item>")
        self.convert([post(1, '<!-- wp:block {"ref":2} /-->[gallery]'),
                      post(2, "Zebra text", type="wp_block", meta=ROLE),
                      closed, attachment(4, "2020/05/open.png", parent=1)])
        self.assertIn("open.png", self.body(1))
        self.assert_nowhere("Zebra", "zebra")

    def test_a_paywall_keeps_the_teaser_and_hides_the_comments(self):
        paid = {"_jetpack_newsletter_access": "paid_subscribers"}
        teaser = "<p>Teaser.</p><!-- wp:jetpack/paywall /--><p>Zebra text</p>"
        remark = [{"id": 1, "content": "Zebra remark"}]
        items = [post(1, teaser, meta=paid, comments=remark), post(2, "Zebra text", meta=paid, comments=remark),
                 post(3, teaser, meta={**paid, **ROLE}),
                 post(4, meta={"_jetpack_newsletter_access": "everybody"},
                      comments=[{"id": 2, "content": "Open remark"}])]
        self.assertEqual(self.published(items), [1, 4])
        self.assertEqual(self.body(1), "Teaser.")
        self.assertIn("Open remark", str(self.data("comments/4.yaml")))
        self.assert_nowhere("Zebra")


class Rules(Restricted):
    def test_a_field_alone_must_be_set(self):
        items = self.with_values("_acme_x", "", "0", "No", "b:0;", "a:0:{}", "1", "gold", 'a:1:{i:0;s:1:"3";}')
        self.assertEqual(self.published(items, 'restricted: [{field: "_acme_*"}]'), [1, 2, 3, 4, 5])

    def test_is_and_unless(self):
        items = self.with_values("_acme_level", "", "Public", "0", "gold", '["public", "gold"]') + [post(6)]
        self.assertEqual(self.published(items, 'restricted: [{field: _acme_level, unless: ["", public]}]'), [1, 2, 6])
        self.assertEqual(self.published(items, 'restricted: [{field: _acme_level, is: "go*"}]'), [1, 2, 3, 6])

    def test_any_row_of_a_repeated_key_counts(self):
        item = post(1).replace("</item>", rows(("_x", "public"), ("_x", "gold"), ("_x", "public")) + "</item>")
        self.assertEqual(self.published([item], "restricted: [{field: _x, unless: public}]"), [])

    def test_a_path_reaches_into_a_value(self):
        items = self.with_values("acme.rules", '{"sets": [{"on": false}]}', '{"sets": [{"on": false}, {"on": true}]}',
                                 'a:1:{s:4:"sets";a:1:{i:0;a:1:{s:2:"on";i:1;}}}', '{"other": true}', "")
        self.assertEqual(self.published(items, 'restricted: [{field: "acme.rules.sets.*.on", is: true}]'), [1, 4, 5])
        self.assertEqual(self.published(items, "restricted: [{field: acme.rules.sets.0.on}]"), [1, 2, 4, 5])

    def test_what_cannot_be_parsed_is_restricted(self):
        items = self.with_values("um_content_restriction", 'a:8:{s:26:"_um_custom_access_settings";b:0;s:14:"_um_acc',
                                 '{"_um_accessible": ', "Array", "a:1:{i:0;" * 2000 + "i:1;" + "}" * 2000)
        self.assertEqual(self.published(items), [])
        self.assertEqual(self.published(items, "restricted: [{field: um_content_restriction.x, then: publish}]"), [])
        damaged = self.with_values("_x", 'a:1:{i:0;s:4:"go')
        self.assertEqual(self.published(damaged, "restricted: [{field: _x, is: gold}]"), [])

    def test_all_under_and_must_hold(self):
        items = [post(1, meta={"a": 1}), post(2, meta={"a": 1, "b": 1}), post(3, meta={"a": 1, "b": 1}, type="page")]
        self.assertEqual(self.published(items, "restricted: [{field: a, and: {field: b}}]"), [1])
        self.assertEqual(self.published(items, "restricted: [{field: a, and: [{field: b}, {type: page}]}]"), [1, 2])

    def test_pages_inherit_in_any_order_and_only_where_the_rule_says(self):
        items = [post(3, type="page", parent=2), post(2, type="page", parent=1), post(1, type="page", meta=ROLE),
                 post(4, type="page", meta={"patreon-level": 5}), post(5, type="page", parent=4),
                 post(6, type="page", parent=7, meta=ROLE), post(7, type="page", parent=6)]
        self.assertEqual(self.published(items), [5])
        self.assertEqual(self.published(items[::-1], "restricted: [{id: 2, then: publish}]"), [2, 5])

    def test_a_named_category_takes_in_those_below_it(self):
        source = export(post(1, terms=[("category", "Club")]), post(2, terms=[("category", "Minutes")]),
                        post(3, terms=[("post_tag", "Club")]),
                        channel=category("Minutes", parent="club") + category("Club")
                        + category("Zebra", parent="club"))
        self.assertEqual(self.published(source, 'restricted: [{term: "category:club"}]'), [3])
        self.assert_nowhere("Minutes", "Zebra")

    def test_a_term_may_be_described_in_a_later_export(self):
        first = self.write("1.xml", export(post(1, terms=[("category", "Club")]), post(2)))
        club = category("Club", meta={"rcp_restricted_meta": MEMBERS_ONLY})
        second = self.write("2.xml", export(post(3), channel=club))
        self.migrate(first, second)
        self.assertEqual(sorted(self.actions()), [2, 3])

    def test_a_rule_that_names_nothing_is_reported(self):
        self.published([post(1, terms=[("category", "Club")])], "restricted: [{term: clubs}, {id: 9}]")
        self.assertEqual(self.codes(), ["unmatched-name"] * 2)

    def test_the_mapping_overrules_one_field_and_leaves_the_others(self):
        items = [post(1, meta=ROLE), post(2, meta={"_members_access_role": "editor"}),
                 post(3, meta={**ROLE, "patreon-level": 5})]
        self.assertEqual(self.published(items, "restricted: [{field: _members_access_role, then: publish}]"), [1, 2])
        self.assertEqual(self.published(items, "restricted: [{field: _members_access_role, unless: subscriber}]"), [1])
        self.assertEqual(self.published(items, "restricted: [{id: 3, then: publish}]"), [3])

    def test_a_mistake_names_its_line(self):
        for rule in ("{feild: a}", "{is: 1}", "{field: a, term: b}", "{field: a, is: 1, unless: 2}", "{term: a, is: 1}",
                     "{field: a, then: hide}", "{field: ''}", "{field: a, is: []}", "{id: twelve}", "just-a-name", "",
                     "{field: a, and: b}", "{field: a, and: {field: b, inherit: true}}", "{term: a, terms: true}",
                     "{field: a, then: publish, inherit: true}", "{field: {a: b}}"):
            with self.subTest(rule=rule):
                self.migrate([post(1)], *self.mapping(f"restricted:\n  - {{field: ok}}\n  - {rule}"), status=2)
                self.assertIn("rules.yaml:4", self.errors)
        for text in "restricted: {field: a}", "signs: [{types: a}]":
            self.migrate([post(1)], *self.mapping(text), status=2)
            self.assertIn("rules.yaml:2", self.errors)


class PrivateComments(Restricted):
    def fates(self, pairs, rules=None):
        """For each field of a comment, whether that comment is published, and its post's warnings."""
        items = [post(number, comments=[{"id": number, "content": "Remark", "meta": dict([pair])}])
                 for number, pair in enumerate(pairs, 1)]
        self.published(items, rules)
        return {pair: (any(self.site.glob(f"data/wordpress/comments/{number}.*")), self.codes(number))
                for number, pair in enumerate(pairs, 1)}

    def test_fields_that_mark_one(self):
        pairs = [("is_private", "1"), ("private_comment", "1"), ("zed_members_only", "yes"), ("_private", "true"),
                 ("private_mode", "0f" * 16), ("wp-private-comment-visibility", "2"), ("zedHidden", "on"),
                 ("zed_visibility", "private"), ("zed_is_public", "0"), ("zed_internal_note", "1")]
        self.assertEqual(self.fates(pairs), dict.fromkeys(pairs, (False, ["hidden-from-visitors"])))

    def test_fields_that_only_hint(self):
        pairs = [("zed_required_role", "editor"), ("zed_visibility", "logged_in"), ("zed_private_thread", "7"),
                 ("zed_not_private", "1")]
        self.assertEqual(self.fates(pairs), dict.fromkeys(pairs, (True, ["possibly-restricted"])))
        message = self.report["warnings"][0]["message"]
        self.assertEqual(self.fates(pairs[:1], message[message.index("restricted: "):]), {pairs[0]: (False, [])})

    def test_fields_that_say_something_else(self):
        pairs = [("is_private", "0"), ("private_mode", ""), ("private_mode", "false"), ("hide_avatar", "1"),
                 ("email_hidden", "1"), ("private_note", "Troll"), ("privacy_policy", "1"), ("rating", "5"),
                 ("unsubscribe_secret", "0f" * 16), ("zed_is_public", "1"), ("notify_replies_only", "1"),
                 ("wp_private_comment_notes", 'a:1:{i:0;s:4:"Rude";}')]
        self.assertEqual(self.fates(pairs), dict.fromkeys(pairs, (True, [])))

    def test_a_setting_marks_none(self):
        self.assertEqual(self.fates([("is_private", "1")], "settings: [is_private]"), {("is_private", "1"): (True, [])})

    def test_replies_and_files_go_with_it_and_leave_the_site(self):
        def blog(**meta):
            comments = [{"id": 4, "parent": 3, "content": "Zebra thanks"},
                        {"id": 3, "parent": 2, "content": "Zebra answer", "approved": 0},
                        {"id": 2, "parent": 1, "content": f"Zebra {UPLOADS}/2020/05/zebra.png", "author": "Zebra",
                         "meta": meta},
                        {"id": 1, "content": "Open question"}, {"id": 5, "parent": 1, "content": "Open answer"}]
            return [post(1, comments=comments), attachment(2, "2020/05/zebra.png")]
        self.write("uploads/2020/05/zebra.png", PNG)
        options = "--uploads", "uploads", "--set", "media.library=all", "--report", "report.html"
        self.migrate(blog(), *options)
        self.assertTrue(any(self.site.rglob("zebra.png")))
        self.migrate(blog(is_private=1), *options)
        self.assert_nowhere("Zebra")
        self.assertFalse(any(self.site.rglob("zebra.png")))
        [question] = self.data("comments/1.yaml")
        self.assertEqual([reply["id"] for reply in question["replies"]], [5])
        self.assertIn("(ids: 2, 4)", self.report["warnings"][0]["message"])

    def test_replies_to_a_private_kind_go_even_in_a_ring(self):
        self.migrate([post(1, comments=[{"id": 1, "parent": 2, "type": "private", "content": "Zebra"},
                                        {"id": 2, "parent": 1, "content": "Zebra too"}])])
        self.assert_nowhere("Zebra")
        self.assertEqual(self.codes(), ["hidden-from-visitors"])


class PossiblyRestricted(Restricted):
    def warned(self, pairs, rules=None):
        items = [post(number, meta=[pair]) for number, pair in enumerate(pairs, 1)]
        self.assertEqual(len(self.published(items, rules)), len(pairs))
        return [pair for number, pair in enumerate(pairs, 1) if "possibly-restricted" in self.codes(number)]

    def test_fields_that_look_like_rules(self):
        pairs = [("_acme_required_membership_level", "2"), ("acmeMembersOnly", "yes"), ("is_premium", "1"),
                 ("_zed_access", "gold"), ("zed_allowed_roles", 'a:1:{i:0;s:6:"editor";}'), ("zed-paywall", "on"),
                 ("_zed_visibility", "logged_in"), ("_zed_options", '{"columns": 2, "login_required": true}'),
                 ("_zed_restriction", 'a:2:{s:2:"on";b:')]
        self.assertEqual(self.warned(pairs), pairs)
        self.assert_nowhere("gold")

    def test_fields_that_do_not(self):
        pairs = [("_acme_required_membership_level", value) for value in ("", "0", "Public", "a:0:{}", "field_5f3a")]
        pairs += [("_zed_visibility", "hidden"), ("page_header_visibility", "private"), ("_edit_lock", "17:1"),
                  ("zed_restricted_message", "Join"), ("team_member", "Sam"), ("member_role", "Treasurer"),
                  ("dietary_restrictions", "vegan"), ("_zed_access_token", "a1"), ("difficulty_level", "3"),
                  ("access", "Take the second path on the left"),
                  ("_zed_restrict", '{"enabled": false, "role": "editor"}')]
        self.assertEqual(self.warned(pairs), [])

    def test_the_lines_that_it_offers_withhold_the_post(self):
        items = self.with_values("_zed_options", '{"members_only": true}', '{"members_only": false}')
        self.migrate(items)
        message = self.report["warnings"][0]["message"]
        self.assertEqual(self.published(items, message[message.index("restricted: "):]), [2])
        self.assertEqual(self.codes(), [])

    def test_levels_plans_and_switches(self):
        pairs = [("_zed_allowed_levels", "1,2"), ("_zed_min_level", "2"), ("_zed_plan_ids", "4,5"),
                 ("zedUserGroupIds", "3"),
                 ("_zed_user_groups", "3"), ("_zed_levels", 'a:1:{i:0;s:1:"2";}'), ("_zed_hide_post", "1"),
                 ("zed_allowed_levels", "gold"), ("zed_is_public", "0"), ("_zed_options", '{"min_level": 2}')]
        self.assertEqual(self.warned(pairs), pairs)

    def test_levels_plans_and_switches_of_other_things(self):
        pairs = [("_recipe_difficulty_level", "2"), ("_zed_level", "2"), ("min_level", "Beginner"),
                 ("_toc_min_level", "2"), ("min_zoom_level", "4"), ("floor_plan", "12"), ("_floor_plan_ids", "4,5"),
                 ("garden_plans", "4"), ("hide_title", "1"), ("_zed_hide_post_title", "1"),
                 ("_zed_hide_post_meta", "1"), ("hide_post_ids", "4"),
                 ("_zed_hide_post", "0"), ("_zed_min_level", "0"), ("zed_is_public", "1"), ("zed_is_public", ""),
                 ("geo_public", "0"), ("phone_is_public", "0"), ("_imagify_optimization_level", "2")]
        self.assertEqual(self.warned(pairs), [])

    def test_the_lines_for_a_field_that_closes_when_off(self):
        cases = {"zed_is_public": ("0", "1", "No"), "_zed": ('{"is_public": false}', '{"is_public": true}')}
        for key, values in cases.items():
            items = self.with_values(key, *values)
            self.published(items)
            message = self.report["warnings"][0]["message"]
            self.assertEqual(self.published(items, message[message.index("restricted: "):]), [2])

    def test_a_setting_is_no_rule(self):
        self.assertEqual(self.warned([("is_premium", "1")], "settings: [is_premium]"), [])

    def test_signs_are_reported_once_for_the_site(self):
        items = [post(1, "[pmpro_levels]"), post(2, "<!-- wp:pmpro/checkout-page /-->"), post(3, "[[swpm_login_form]]")]
        for rules, expected in (None, 1), ("signs: [{plugin: Paid Memberships Pro}]", 0):
            self.assertEqual(self.published(items, rules), [1, 2, 3])
            found = [warning for warning in self.report["warnings"] if warning["code"] == "possibly-restricted"]
            self.assertEqual(len(found), expected, json.dumps(found))
            self.assertTrue(all(each["id"] is None and "Paid Memberships Pro" in each["message"] for each in found))


class SignsAroundAPost(Restricted):
    FIELD = {"_zed_members_only": "1"}

    def doubts(self):
        return {each["id"]: each["message"] for each in self.report["warnings"]
                if each["code"] == "possibly-restricted"}

    def offered(self, id):
        message = self.doubts()[id]
        return message[message.index("restricted: "):]

    def test_fields_of_the_items_that_a_post_shows(self):
        def elementor(widget, settings):
            data = [{"id": "a", "elType": "widget", "widgetType": widget, "settings": settings, "elements": []}]
            return {"_elementor_edit_mode": "builder", "_elementor_data": json.dumps(data)}
        pattern = block("block", {"ref": 10})
        items = [post(1, pattern), post(2, "", meta=elementor("template", {"template_id": "11"})),
                 post(3, '[gallery ids="12"]'), post(4, f"Open. [vip_only]{pattern}[/vip_only]"),
                 post(5, block("block", {"ref": 13})),
                 post(10, "<p>Zebra</p>", type="wp_block", meta=self.FIELD),
                 post(11, "", type="elementor_library",
                      meta={**elementor("heading", {"title": "Zebra"}), **self.FIELD}),
                 post(12, "", type="attachment", status="inherit", url=f"{UPLOADS}/Zebra.png", meta=self.FIELD),
                 post(13, "<p>Open</p>", type="wp_block", meta={"_zed_members_only": "0"})]
        self.published(items)
        self.assertEqual(sorted(self.doubts()), [1, 2, 3])
        self.assertEqual(self.published(items, self.offered(1)), [1, 2, 3, 4, 5])
        self.assertEqual(self.doubts(), {})
        self.assert_nowhere("Zebra")

    def test_a_field_of_a_category_or_one_above_it(self):
        names = "Club", "Rota", "News"
        source = export(*(post(number, terms=[("category", name)]) for number, name in enumerate(names, 1)),
                        channel=category("Club", meta=self.FIELD) + category("Rota", parent="club") +
                        category("News", meta={"_zed_members_only": "0"}))
        for rules in None, "restricted: [{field: _zed_members_only}]":
            self.assertEqual(self.published(source, rules), [1, 2, 3])
            self.assertEqual(sorted(self.doubts()), [1, 2])
        self.assertEqual((self.published(source, self.offered(2)), self.doubts()), ([3], {}))
        self.assertEqual((self.published(source, "settings: [_zed_members_only]"), self.doubts()), ([1, 2, 3], {}))

    def test_a_field_of_a_page_above(self):
        items = [post(3, type="page", parent=2), post(2, type="page", parent=1), post(1, type="page", meta=self.FIELD),
                 post(4, type="page", parent=5), post(5, type="page", parent=4)]
        self.published(items)
        self.assertEqual(sorted(self.doubts()), [1, 2, 3])
        # The rule for the page itself says nothing of those below it.
        self.assertEqual(self.published(items, self.offered(1)), [2, 3, 4, 5])
        self.assertEqual(sorted(self.doubts()), [2, 3])
        self.assertEqual((self.published(items, self.offered(3)), self.doubts()), ([4, 5], {}))
        self.published(items, "restricted: [{id: 2, then: publish}]")
        self.assertEqual(sorted(self.doubts()), [1, 3])

    def test_names_of_terms(self):
        closed = [("category", "Members only"), ("category", "Premium"), ("post_tag", "Subscriber only recipes"),
                  ("post_tag", "Paid content"), ("category", "Nur fuer Mitglieder"), ("topic", "Login required"),
                  ("zed_access_level", "Gold"), ("zed_visibility", "Logged in")]
        others = [("category", "Members"), ("category", "Team members"), ("category", "Private equity"),
                  ("post_tag", "Premium"), ("post_tag", "Paywall"), ("post_tag", "Access control"),
                  ("post_tag", "Read only user"),
                  ("category", "Non members only"), ("zed_access_level", "Free readers"), ("difficulty_level", "2"),
                  ("product_visibility", "Featured"), ("pa_protection", "50")]
        items = [post(number, terms=[term]) for number, term in enumerate(closed + others, 1)]
        self.assertEqual(len(self.published(items)), len(items))
        self.assertEqual([(closed + others)[id - 1] for id in sorted(self.doubts())], closed)
        self.assertNotIn(7, self.published(items, self.offered(7)))
        self.published(items, "settings: [members-only, zed_access_level]")
        self.assertEqual(sorted(self.doubts()), [2, 3, 4, 5, 6, 8])

    def test_names_of_templates(self):
        closed = ["template-members-only.php", "templates/page-private.php", "tpl-logged-in.php",
                  "wp-custom-template-paywall"]
        others = ["default", "page-login.php", "template-team-members.php", "page-membership.php", "content-only.php",
                  "private-dining.php"]
        items = self.with_values("_wp_page_template", *closed, *others)
        self.assertEqual(len(self.published(items)), len(items))
        self.assertEqual(sorted(self.doubts()), [1, 2, 3, 4])
        self.assertNotIn(1, self.published(items, self.offered(1) + "\nsettings: [tpl-logged-in.php]"))
        self.assertEqual(sorted(self.doubts()), [2, 4])

    def test_posts_that_share_a_sign_are_listed_together(self):
        items = [post(number, title=f"Rota {number}", terms=[("category", "Members only")]) for number in (1, 2, 3)]
        self.migrate(items, "--report", "report.md")
        report = (self.folder / "report.md").read_text()
        self.assertEqual([text.count("looks like an access rule") for text in (self.errors, report)], [1, 1])
        self.assertRegex(report, "(?s)looks like an access rule.*Rota 3")

    def test_a_known_plugin_that_leaves_children_open_raises_nothing(self):
        items = [post(1, type="page", meta={"_is_paid": "1"}), post(2, type="page", parent=1)]
        self.assertEqual((self.published(items), self.doubts()), ([2], {}))


if __name__ == "__main__":
    unittest.main()
