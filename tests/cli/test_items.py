"""Content that plugins keep in other items, and the notations of plugins that need more than a rule."""

import json

from support import Case, post

COPY = "<!--WPRM Recipe 7--><div><h2>Old name</h2><p>Old text.</p></div><!--End WPRM Recipe-->"


def table(rows, **options):
    return post(7, json.dumps(rows), type="tablepress_table", title="Rates", excerpt="Per night",
                meta={"_tablepress_export_table_id": 1,
                      "_tablepress_table_options": json.dumps({"table_head": 1} | options)})


class Items(Case):
    def convert(self, stored, *items):
        self.migrate([post(1, stored), *items], "-m", "plain", "--prune=all")
        return self.body(1)

    def test_a_recipe_takes_the_place_of_its_plain_copy(self):
        recipe = post(7, "Hot.", type="wprm_recipe", title="Tea", terms=[("wprm_course", "Drinks")])
        for stored in (COPY, f'<!-- wp:wp-recipe-maker/recipe {{"id":7}} -->{COPY}<!-- /wp:wp-recipe-maker/recipe -->'):
            self.assertEqual(self.convert(stored, recipe), "## Tea\n\nHot.\n\n- Course: Drinks")
            self.assertEqual(self.codes(), [])

    def test_the_copy_stays_if_the_recipe_is_missing_or_private(self):
        for items in ([], [post(7, "Secret.", type="wprm_recipe", status="private")]):
            self.assertEqual(self.convert(COPY, *items), "## Old name\n\nOld text.")
            self.assertEqual(self.codes(1), ["missing-reference"])

    def test_a_roundup_links_to_the_post_of_its_recipe(self):
        recipe = post(7, "Hot.", type="wprm_recipe", title="Tea", meta={"wprm_parent_post_id": 2})
        body = self.convert('[wprm-recipe-roundup-item id="7"]', recipe, post(2, title="Teatime", slug="tea"))
        self.assertEqual(body, "### [Teatime](/tea/)\n\nHot.")

    def test_formulas_count_hidden_rows(self):
        body = self.convert('[table hide_rows="2" id=1 /]', table([["Fee"], ["4"], ["5"], ["=SUM(A2:A3)"]]))
        self.assertEqual(body.replace("|", "").replace("-", "").split(), ["Fee", "5", "9"])

    def test_a_formula_that_fails_is_reported_and_not_shown(self):
        self.convert("[table id=1 /]", table([["Fee", "Tax"], ["=ROUND(4 / 3, 1) + 1", "=MARKUP(A2, 40)"]]))
        self.assertIn("2.3", self.body(1))
        self.assertEqual(self.codes(), ["content-left-out"])
        self.assert_nowhere("MARKUP")

    def test_parameters_overrule_the_options_of_a_table(self):
        rates = table([["Fee"], ["=1+1"]], print_name=True, print_description=True, print_description_position="above")
        self.assertTrue(self.convert("[table id=1 /]", rates).startswith("## Rates\n\nPer night\n\n|"))
        attributes = json.dumps({"id": "1", "parameters": "print_name=false evaluate_formulas=false"})
        body = self.convert(f"<!-- wp:tablepress/table {attributes} /-->", rates)
        self.assertTrue(body.startswith("Per night\n\n|"))
        self.assertIn("=1+1", body)

    def test_codecolorer_modes(self):
        for stored, markdown in (("[ccie_php]a &lt; b[/ccie_php]", "`a < b`"),
                                 ('[ccI_php inline="true"]a[/ccI_php]', "```php\na\n```"),
                                 ("[ccE_html]&lt;[/ccE_html]", "```html\n&lt;\n```"),
                                 ("[ccNBWL_lua]a[/ccNBWL_lua]", "```lua\na\n```")):
            self.assertEqual(self.convert(stored), markdown)
        for name in ("ccpa", "cc_box"):
            self.assertNotIn("`", self.convert(f"[{name}]Words.[/{name}]"))

    def test_a_link_lands_on_the_heading_that_it_spells(self):
        body = self.convert('<a href="#Cafe_hours">a</a> <a href="#Cafe_hours-2">b</a> <a href="#end">c</a>'
                            '<h2>Café hours?</h2><h2>Café hours</h2><h2>End</h2><p id="end">Last.</p>')
        self.assertEqual(body.split("\n\n")[1:], ['## <span id="Cafe_hours"></span>Café hours?',
                                                  '## <span id="Cafe_hours-2"></span>Café hours', "## End",
                                                  '<span id="end"></span>Last.'])

    def test_lyte_addresses_are_videos_except_in_code(self):
        body = self.convert("httpa://youtu.be/AbCdEfGhIjK\n\nType <code>httpv://youtu.be/ID</code>.")
        self.assertIn('src="https://www.youtube.com/embed/AbCdEfGhIjK"', body)
        self.assertIn("`httpv://youtu.be/ID`", body)
