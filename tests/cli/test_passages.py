"""Passages that visitors could not see are left out, and those that they could see stay."""

import json

from support import Case, attachment, block, export, post

OPEN = "<p>Open.</p>"
HIDDEN, MEMBERS, DOUBT = "hidden-from-visitors", "members-only", "possibly-restricted"


def paragraph(attributes):
    text = attributes if isinstance(attributes, str) else json.dumps(attributes)
    return f"<!-- wp:paragraph {text} --><p>Hush</p><!-- /wp:paragraph -->"


def controls(**given):
    return paragraph({"blockVisibility": {"controlSets": [{"id": 1, "enable": True, "controls": given}]}})


def schedule(start="", end="", **more):
    return controls(dateTime={"schedules": [{"enable": True, "start": start, "end": end}], **more})


class Passages(Case):
    def run_rows(self, rows, *arguments):
        self.migrate([post(n, OPEN + stored) for n, stored in enumerate(rows, 1)], "-m", "plain", "--prune=all",
                     "--report", "report.html", *arguments)

    def assert_left_out(self, code, *rows):
        self.run_rows(rows)
        for n, stored in enumerate(rows, 1):
            with self.subTest(stored):
                self.assertEqual((self.body(n), self.codes(n)), ("Open.", [code]))
        self.assert_nowhere("Hush")

    def assert_shown(self, code, *rows):
        self.run_rows(rows)
        for n, stored in enumerate(rows, 1):
            with self.subTest(stored):
                self.assertIn("Hush", self.body(n))
                self.assertEqual([found for found in self.codes(n) if found != "unknown-shortcode"], code)

    def test_gates_known_only_by_name(self):
        names = ("vip_only", "MembersOnly", "acme-restricted-content", "if_logged_in", "hidecontent", "content_hide",
                 "reply", "login", "admin_only", "hide_from_guests", "premium_content", "acme_paywall", "回复可见",
                 "subscriber-content", "sociallocker_lock", "user_role", "members_only_table", "email_locker",
                 "show_private", "logged_in_no_cache", "not_for_guests", "adminonly", "vipcontent", "ifloggedin",
                 "showifmember", "supporter_content", "sociallocker", "ppv", "solo_socios", "nur_mitglieder")
        self.assert_left_out(MEMBERS, *(f"[{name} a=1]Hush[/{name}]" for name in names),
                             "<!-- wp:restrict-it/content -->Hush<!-- /wp:restrict-it/content -->",
                             "[acme_paywall]Hush", "<pre>[members]Hush[/members]</pre>",
                             "[vip][vip]a[/vip]Hush[/vip]",
                             "[vip]<!-- wp:hush/widget /-->" + paragraph({"userRole": "editor"}) + "[/vip]",
                             "[vip]<!-- wp:paragraph --><p>$$Hush$$ [x y=Hush]</p><!-- /wp:paragraph -->[/vip]")

    def test_names_that_may_be_gates(self):
        self.assert_shown([DOUBT], "[vip_link]Hush[/vip_link]", "[secret_ingredient]Hush[/secret_ingredient]",
                          "<!-- wp:acme/premium-tabs --><p>Hush</p><!-- /wp:acme/premium-tabs -->",
                          "<pre>[restrict]</pre><p>Hush[/restrict]</p>")

    def test_names_that_hide_from_some_or_for_a_time(self):
        tags = ("alumni_only", "acme_drip days=7", "acme_conditional", "acme_show plan=gold", "acme_content level=2")
        self.assert_shown([DOUBT], *(f"[{tag}]Hush[/{tag.split()[0]}]" for tag in tags))
        tags = ("desktop_only", "print_only", "heading level=2", "pricing_plan plan=gold", "acme_show level=all")
        self.assert_shown([], *(f"[{tag}]Hush[/{tag.split()[0]}]" for tag in tags))

    def test_a_gate_that_keeps_its_content_in_attributes(self):
        self.assert_left_out(MEMBERS, '[members_download file="https://example.org/Hush.pdf"]',
                             '[vip_only text="Hush is the door code."]')
        self.assert_shown([], '[members_list title="Hush and friends"]', "[members order=Hush]")

    def test_comments_that_may_cut_a_post_short(self):
        self.assert_shown([DOUBT], "<!--paywall-->Hush", "<!-- members-only start -->Hush<!-- members-only end -->")
        self.assert_shown([], "<!-- ask why the paywall went away -->Hush", "<!-- password x -->Hush",
                          "<!-- print only -->Hush")
        self.run_rows(["<!--paywall-->Hush"], "-m", self.write("mapping.yaml", "settings: [paywall]"))
        self.assertEqual(self.codes(1), [])

    def test_gates_outside_the_running_text(self):
        self.assert_left_out(MEMBERS, '<!-- wp:acme/members-only {"text":"Hush, the door code is here."} /-->',
                             "<!-- wp:members-only/text --><p>Hush</p><!-- /wp:members-only/text -->",
                             '<!-- wp:acme/box {"lockedContent":"Hush, the code is here."} --><!-- /wp:acme/box -->',
                             '<a href="[restrict]/Hush.pdf[/restrict]"></a>',
                             "[not_logged_in]Log in.[else]Hush[/not_logged_in]")
        value = '{"w":"Hi.[vip_only]Hush[/vip_only]"} /-->'
        self.run_rows(["a (( b [restrict]Hush[/restrict] ))", "<script>[vip]Hush[/vip]</script>",
                       "<!-- wp:a/html " + value, "<!-- wp:a/markdown " + value,
                       '[acme Level="2"]<!-- wp:hush/widget /-->Hush[/acme]'],
                      "--set", "blocks={a/html: {html: '{attr.w}'}, a/markdown: '**{attr.w}**'}",
                      "--set", "hidden=[{shortcodes: acme, if: {attr.Level: 2}}]")
        self.assertEqual([self.body(3), self.body(4), self.codes(5)], ["Open.\n\nHi.", "Open.\n\n**Hi.**", [HIDDEN]])
        self.assert_nowhere("Hush")

    def test_a_gate_that_stands_alone_hides_what_follows(self):
        blocks = ("content-gate", "members-only", "members-divider", "subscribers-only-break", "gate",
                  'members-only {"levels":[2]}', 'content-gate {"message":"Join us to read on."}')
        shortcodes = ("content_gate", "members_only", "vip_only level=2", "acme_members_below", "members_only_start")
        self.assert_left_out(MEMBERS, *(f"<!-- wp:acme/{name} /--><p>Hush</p>" for name in blocks),
                             *(f"[{name}]<p>Hush</p>" for name in shortcodes))

    def test_a_lone_name_that_may_hide_what_follows(self):
        self.assert_shown([DOUBT, MEMBERS], "<!-- wp:acme/locked-content /-->Hush", "[premium_content]Hush",
                          "[acme_gate]Hush", "[vip_start]Hush")
        self.assert_shown([MEMBERS], '<!-- wp:acme/members-only {"text":"The code is here."} /-->Hush',
                          '[vip_only text="The code is here."]Hush', "<!-- wp:acme/members /-->Hush",
                          "<!-- wp:acme/premium-shape-divider /-->Hush")
        self.assert_shown([], "[lost_password]Hush", "[members_list]Hush", "[hide_divider]Hush", "[guests_only]Hush",
                          "[[members_only]]Hush", "<code>[members_only]</code>Hush", "[private] Hush",
                          "<!-- wp:acme/wave-divider /-->Hush", "[column_start]Hush[column_end]")

    def test_a_gate_in_two_halves(self):
        self.run_rows(["[members_only_start]Hush[members_only_end]After.", "[vip-begin]Hush[vip-end]After.",
                       "[vip_start][vip_start]Hush[vip_end]Hush[vip_end]After.",
                       "[vip_start]<!-- wp:hush/widget /-->[vip_end]After.",
                       "[vip_only_start]Hush[vip_only_end]After.[vip_only_start]Hush"])
        self.assertEqual([self.body(n) for n in range(1, 6)], ["Open.\n\nAfter."] * 5)
        self.assertEqual(set(self.codes()), {MEMBERS})
        self.assert_nowhere("Hush", "hush")

    def test_a_paywall_hides_the_comments_below_it(self):
        rows = ("<!-- wp:acme/paywall /-->", "[content_gate]", "<pre><!-- wp:acme/paywall /--></pre>", "[acme_cut]")
        items = [post(n, OPEN + wall, comments=[{"id": n, "content": "Hush"}]) for n, wall in enumerate(rows, 1)]
        items += [post(5, "[vip_only]a[/vip_only]", comments=[{"id": 5, "content": "Open remark"}]),
                  post(6, rows[0], comments=[{"id": 6, "content": "Open remark"}])]
        mapping = self.write("mapping.yaml", "shortcodes: {acme_cut: paywall}\nrestricted: [{id: 6, then: publish}]\n"
                                             "front_matter: {remarks: '{comment_count}'}")
        self.migrate(items, "-m", mapping, "--report", "report.html")
        self.assert_nowhere("Hush")
        self.assertEqual([self.codes(n) for n in range(1, 5)], [[MEMBERS, MEMBERS]] * 4)
        self.assertEqual([self.front_matter(n)["remarks"] for n in (1, 5)], [0, 1])
        for n in (5, 6):
            self.assertIn("Open remark", str(self.data(f"comments/{n}.yaml")))

    def test_comments_leave_the_site_when_a_paywall_is_added(self):
        remarks = [{"id": 1, "content": "Hush"}]
        self.migrate([post(1, OPEN, comments=remarks)])
        self.assertIn("Hush", str(self.data("comments/1.yaml")))
        self.migrate([post(1, OPEN + "[content_gate]", comments=remarks)])
        self.assertFalse((self.site / "data/wordpress/comments/1.yaml").exists())

    def test_a_paywall_counts_wherever_it_stands(self):
        wall = "<!-- wp:jetpack/paywall /-->"
        self.run_rows([f"<pre>{wall}</pre>Hush", f"[code]{wall}[/code]Hush",
                       f"<!-- wp:comments -->{wall}<!-- /wp:comments -->Hush",
                       f'<!-- wp:group {{"metadata":{{"blockVisibility":false}}}} -->{wall}<!-- /wp:group -->Hush'])
        self.assertEqual([self.body(n) for n in range(1, 5)], ["Open."] * 4)
        self.assert_nowhere("Hush")

    def test_names_that_are_no_gates(self):
        names = ("team_member", "team_members", "member_card", "not_logged_in", "logged_out", "show_hide", "viper",
                 "hide_on_mobile", "blockquote_big", "board_member", "author", "login_form",
                 "our_members", "guests_only", "non_members_only")
        self.assert_shown([], *(f"[{name}]Hush[/{name}]" for name in names), "A link [paywall] Hush",
                          "<!-- wp:premium/accordion --><p>Hush</p><!-- /wp:premium/accordion -->")

    def test_block_visibility(self):
        self.assert_left_out(MEMBERS, controls(userRole={"visibilityByRole": "logged-in"}),
                             controls(userRole={"visibilityByRole": "user-role", "restrictedRoles": ["editor"]}),
                             paragraph({"blockVisibility": {"visibilityByRole": "logged-in"}}))
        self.assert_left_out(HIDDEN, paragraph({"blockVisibility": {"hideBlock": True}}),
                             controls(screenSize={"hideOnScreenSize": {"large": True}}),
                             controls(queryString={"queryStringAny": "key"}))
        self.assert_shown([], controls(userRole={"visibilityByRole": "logged-out"}), controls(cookie={"ruleSets": []}),
                          controls(screenSize={"hideOnScreenSize": {"small": True}}), schedule())
        self.assert_shown([DOUBT], controls(cookie={"ruleSets": [{"enable": True, "rules": [{"field": "a"}]}]}))

    def test_time_windows_are_judged_at_the_export_s_date(self):
        self.assert_left_out(HIDDEN, schedule(start="2024-01-02T00:00:00"), schedule(end="2023-12-31T00:00:00"),
                             schedule(start="soon"), schedule(start="2023-01-01T00:00:00", hideOnSchedules=True))
        self.assert_shown(["time-window"], schedule("2023-12-31T00:00:00", "2024-01-02T00:00:00"))
        self.migrate(export(post(1, schedule(start="2020-01-01T00:00:00")), date=""), "-o", "undated")
        self.assertEqual(self.codes(1), [HIDDEN])

    def test_screens(self):
        self.assert_left_out(HIDDEN, paragraph({"metadata": {"blockVisibility": {"viewport": {"desktop": False}}}}),
                             paragraph({"acmeHideOnDesktop": True}), '[box hide_desktop="yes"]Hush[/box]')
        self.assert_shown([], paragraph({"metadata": {"blockVisibility": {"viewport": {"mobile": False}}}}),
                          paragraph({"hideOnMobile": True, "hideIconOnDesktop": True, "hideOnDesktop": False}))

    def test_unknown_conditions_are_reported(self):
        self.assert_shown([DOUBT], paragraph({"acmeDisplayConditions": [{"type": "day", "value": "monday"}]}),
                          paragraph({"acme": {"membersOnly": True}}), paragraph({"userRole": "editor"}),
                          '[box show_to="members"]Hush[/box]', "[acme_if logged_in]Hush[/acme_if]",
                          *(paragraph({key: value}) for key, value in {
                              "requireLogin": True, "isPrivate": True, "hideBlock": True, "visible": False,
                              "acmeHideFrom": ["guest"], "acmeDisplay": {"loggedOut": False}, "acmeShowTo": "Members",
                              "className": "big members-only", "acmeSchedule": {"start": "2099-01-01"},
                              "acmeRules": [{"type": "role", "value": "subscriber"}]}.items()))
        self.assert_shown([], paragraph({"acmeDisplayConditions": [], "visibility": "public", "role": "Editor"}),
                          paragraph({"conditions": {"enabled": False, "rules": ["a"]}, "showOnlyTopLevel": True}))

    def test_attributes_that_ask_for_a_plan_or_a_password(self):
        closed = {"requiredPlan": "gold", "minTier": 2, "allowedGroups": [3], "requiresPurchase": 12,
                  "viewableBy": ["editor"], "acmePassword": "x", "acmeLock": {"enabled": True},
                  "showUntil": "2020-01-01", "acme_content_protection": "yes"}
        self.assert_shown([DOUBT], *(paragraph({key: value}) for key, value in closed.items()),
                          '<!-- wp:acme/list {"rows":[{"n":1},{"membersOnly":true}]} -->Hush<!-- /wp:acme/list -->')
        self.assert_shown([], paragraph({"requiredPlan": "", "minTier": 0, "lock": {"move": True}}),
                          paragraph({"showPassword": True, "passwordLabel": "Key", "acmeLock": {"enabled": False}}))

    def test_levels_and_plans_may_be_access_rules(self):
        closed = {"acmePlans": ["gold"], "acmeLevels": [1, 2], "acmeTier": "gold", "acme_plan_ids": "4,5"}
        self.assert_shown([DOUBT], *(paragraph({key: value}) for key, value in closed.items()),
                          block("acme/section", {"levels": [1, 2]}, "Hush"),
                          block("acme/box", {"planIds": [4]}, "Hush"),
                          block("heading", {"level": 3, "acmePlans": [4]}, "<h3>Hush</h3>"),
                          '[et_pb_row acme_level="2"]Hush[/et_pb_row]', '[acme level="gold"]Hush[/acme]')
        own = {"level": 3, "headingLevel": 2, "titleLevel": 2, "tabLevel": 3, "zoomLevel": 12, "maxLevel": 3,
               "acmeLevel": "h2", "acmePlans": [], "acmeTier": "all", "selectedPlan": "gold", "floorPlan": 12,
               "plans": [{"plan": "gold", "level": 9}], "acmePlan": "Big One"}
        self.assert_shown([], *(block("acme/section", {key: value}, "Hush") for key, value in own.items()),
                          block("acme/table-of-contents", {"levels": [2, 3]}, "Hush"),
                          block("acme/section", {"segment": "specific", "levels": ["1"]}, "Hush"),
                          block("acme/donations", {"monthly": {"planId": 4}}, "Hush"),
                          block("acme/pricing", {"plans": ["basic", "gold"]}, "Hush"),
                          '[alert level="warning"]Hush[/alert]', "[skill level=80]Hush[/skill]",
                          '[buy_button plan="gold"]Hush[/buy_button]')

    def test_a_plugin_s_switch_may_hide_the_whole(self):
        self.assert_shown([DOUBT], paragraph({"acmeHidden": True}), paragraph({"acme_hide": "yes"}),
                          paragraph({"acmeWho": "members"}), paragraph({"acmeLogic": [{"value": "logged_in"}]}))
        parts = ("titleHidden", "divider_hide", "arrows_hide", "autoHide", "mobile_hide", "isSearchFieldHidden")
        self.assert_shown([], *(paragraph({key: True}) for key in parts), paragraph({"acmeHidden": False}),
                          paragraph({"who": "Members"}), block("spacer", {"acmeHide": True}, "") + "Hush")

    def test_names_for_buyers_and_for_later(self):
        names = ("signed_in", "not_public", "has_bought", "course_enrolled", "for_paying_readers")
        self.assert_left_out(MEMBERS, *(f"[{name}]Hush[/{name}]" for name in names))
        self.assert_shown([DOUBT], '[show_after date="2030-01-01"]Hush[/show_after]',
                          '[acme_show until="2020-01-01"]Hush[/acme_show]')
        names = ("signed_out", "not_signed_in", "signed_copy", "not_enrolled", "public_only", "bought_together",
                 "before_after")
        self.assert_shown([], *(f"[{name}]Hush[/{name}]" for name in names))

    def test_classes_that_may_hide_an_element(self):
        closed = ("members-only", "logged-in-only", "hide-for-guests", "show-logged-in", "hidden-logged-out",
                  "paywall", "restricted-content")
        self.assert_shown([DOUBT], *(f'<div id="a" class="big {name}">Hush</div>' for name in closed),
                          *(block("group", {"className": name}, f'<div class="{name}">Hush</div>') for name in closed))
        ordinary = ("hide-for-members", "show-logged-out", "guests-only", "hide-for-medium-only", "sr-only",
                    "team-member-content", "show-more", "show-members-list", "logged-in-as")
        self.assert_shown([], *(f'<div class="{name}">Hush</div>' for name in ordinary),
                          *(paragraph({"className": name}) for name in ordinary),
                          '<p>Write &lt;div class="members-only"&gt; round Hush.</p>')
        self.assert_left_out(MEMBERS, '[vip]<div class="members-only">Hush</div>[/vip]')
        self.run_rows(['<div class="members-only">Hush</div>'], "--set", "settings=[members-only]")
        self.assertEqual(self.codes(), [])

    def test_a_map_of_content_for_members(self):
        given = {"title": "Open to all", "members": {"title": "Hush", "content": "Hush is the door code."},
                 "customer": {"text": "Worth the trip."}, "loggedOut": {"content": "Join us today."},
                 "team": {"members": [{"text": "Sam runs the yard."}]}}
        self.run_rows([block("acme/box", given)])
        self.assertEqual(self.body(1),
                         "Open.\n\n**Open to all**\n\nWorth the trip.\n\nJoin us today.\n\nSam runs the yard.")
        self.assertIn(MEMBERS, self.codes(1))
        self.assert_nowhere("Hush")

    def test_notes_for_the_staff_are_in_no_report(self):
        note = "Hush is the door code."
        keys = ("adminNote", "internalNotes", "acme_editor_notes", "devComment", "adminLabel")
        rows = [block("acme/box", {"title": "Open to all", key: note}) for key in keys]
        self.run_rows([*rows, block("paragraph", {"acmeNotes": note}, "<p>Hi.</p>"),
                       block("acme/box", {"note": "Bring a coat."})])
        self.assert_nowhere("Hush")
        self.assertIn(MEMBERS, self.codes(3))
        self.assertEqual(self.codes(6), ["content-left-out"])
        self.assertIn("Bring a coat.", self.body(7))

    def test_conditions_on_a_menu_s_entry(self):
        closed = {"_menu_item_classes": 'a:2:{i:0;s:3:"big";i:1;s:14:"logged-in-only";}',
                  "_menu_item_acme_visibility": "logged_in", "_acme_menu_roles": 'a:1:{i:0;s:10:"subscriber";}'}
        ordinary = {"_menu_item_classes": 'a:1:{i:0;s:15:"logged-out-only";}', "_menu_item_hide_label": "1",
                    "_menu_item_acme_visibility": "all", "_menu_item_object": "members"}
        for fields, codes in ((closed, [DOUBT]), (ordinary, [])):
            for key, value in fields.items():
                with self.subTest(key):
                    meta = {"_menu_item_type": "custom", "_menu_item_url": "https://a.example/", key: value}
                    self.migrate([post(1), post(2, type="nav_menu_item", terms=[("nav_menu", "Top")], meta=meta)])
                    self.assertEqual(self.codes(), codes)

    def test_no_suggestion_unwraps_what_may_have_been_hidden(self):
        self.run_rows(['[acme level="gold"]Hush[/acme]', "[tip]Stir.[/tip]"])
        suggested = self.report["suggested_mapping"]
        self.assertIn("acme: hidden", suggested)
        self.assertIn("tip: {do: unwrap", suggested)

    def test_unreadable_attributes_are_no_licence(self):
        self.assert_left_out(HIDDEN, paragraph('{"a":"b"c","metadata":{"blockVisibility":false}}'),
                             paragraph('{"n":12345678901234567890,"metadata":{"blockVisibility":false}}'),
                             paragraph('{"a":"\\u0000","visibilityBlockEnabled":true}'))

    def test_a_mapping_can_overrule(self):
        rows = [paragraph({"blockVisibility": {"hideBlock": True}}), "[vip_only]Hush[/vip_only]"]
        self.run_rows(rows, "--set", "hidden=[{blocks: paragraph, do: show}]", "--set", "shortcodes.vip_only=unwrap")
        self.assertEqual([self.body(1), self.body(2)], ["Open.\n\nHush"] * 2)

    def test_tables_and_galleries(self):
        table = post(7, '[["A","Hush","B"],["Hush","Hush","Hush"],["c","Hush","d"]]', type="tablepress_table",
                     meta={"_tablepress_export_table_id": "1", "_tablepress_table_options": '{"table_head":1}'})
        self.migrate([post(1, '[table id=1 hide_columns="2" hide_rows="2-2,9" /]'), table,
                      post(2, 'Open.[gallery id="3"]'), post(3, status="private"), attachment(4, "Hush.png", parent=3),
                      post(5, 'Open.<div id="_mcePaste" style="position:absolute;left:-10000px">Hush</div>')],
                     "-m", "plain")
        self.assertEqual([self.body(n) for n in (1, 2, 5)], ["| A | B |\n| --- | --- |\n| c | d |", "Open.", "Open."])
        self.assertEqual(self.codes(), [HIDDEN] * 3)
        self.assert_nowhere("Hush")

    def test_menus(self):
        def entry(id, title, **meta):
            return post(id, type="nav_menu_item", title=title, terms=[("nav_menu", "Top")],
                        meta={"_menu_item_type": "custom", "_menu_item_url": "https://a.example/", **meta})
        link = '<!-- wp:navigation-link {"label":"%s","url":"https://a.example/"} /-->'
        blocks = (link % "Shop" + '<!-- wp:navigation-submenu {"label":"Hush","metadata":{"blockVisibility":false}} -->'
                  + link % "Hush" + "<!-- /wp:navigation-submenu -->")
        self.migrate([post(1), post(2, blocks, type="wp_navigation"), entry(3, "Hush", _menu_item_menu_item_parent=4),
                      entry(4, "Hush", _nav_menu_role='a:1:{i:0;s:6:"editor";}'),
                      entry(5, "Map", _nav_menu_role="out")])
        self.assertEqual([[item["title"] for item in menu["items"]] for menu in self.data("menus.yaml")],
                         [["Shop"], ["Map"]])
        self.assert_nowhere("Hush")

    def test_fields_that_look_like_access_rules(self):
        closed = {"_acme_locked": 1, "_acme_paid": "yes", "_acme_password": "x", "_acme_login": "required",
                  "_acme_open_to": "members", "_acme_roles": 'a:1:{i:0;s:10:"subscriber";}',
                  "_acme_tier": "gold", "_acme_drip_days": 7, "_acme_product_required": 22}
        rows = [*closed.items(), ("road_access", "paved"), ("sun_protection", "high"), ("_acme_locked", 0)]
        self.migrate([post(n, meta=[row]) for n, row in enumerate(rows, 1)])
        self.assertEqual([self.codes(n) for n in range(1, 13)], [[DOUBT]] * 9 + [[]] * 3)

    def test_a_hiding_rule_that_can_match_nothing_is_not_passed_over(self):
        self.migrate([post(1)], "--set", "restricted=[{type: posts}]")
        self.assertEqual(self.codes(), ["unmatched-name"])
        self.migrate([post(1)], "--set", "shortcodes={'[acme]': hidden}", status=2)

    def test_content_packed_into_attributes_is_shown(self):
        packed = json.dumps({"data": json.dumps([{"question": "When?", "answer": "At nine on every Sunday."}])})
        self.run_rows([f"<!-- wp:acme/faq {packed} /-->",
                       '<!-- wp:acme/film {"videoUrl":"https://youtu.be/AbCdEfGhIjK"} /-->'])
        self.assertIn("At nine on every Sunday.", self.body(1))
        self.assertIn("youtube.com/embed/AbCdEfGhIjK", self.body(2))
