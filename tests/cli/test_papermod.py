"""What init does in a Hugo site that uses PaperMod. The theme itself is not here."""

import json
import re
import subprocess
import textwrap
import tomllib

import yaml

from support import HOME, Case, attachment, export, menu_item, post


ITEMS = [post(1, meta={"_thumbnail_id": 3}), post(2), attachment(3, "a.png", alt="A boat"),
         menu_item(4, 'Say "hi" @TITLE@', f"{HOME}/?p=1"), menu_item(5, "Below", f"{HOME}/post-2/", 4),
         menu_item(6, "More", "#"), menu_item(7, "Away", "https://a.example/", 6)]
MENU = {"menus": {"main": [{"name": 'Say "hi" @TITLE@', "url": "/post-1/", "weight": 1},
                           {"name": "Away", "url": "https://a.example/", "weight": 2}]}}


class PaperMod(Case):
    def init(self, name, configuration):
        """Returns the lines to add or put in, by what they are for."""
        self.write(f"site/{name}", configuration)
        self.run_program("init", self.write("export.xml", export(*ITEMS)), stdin=subprocess.DEVNULL)
        changes = re.findall(r"So that (.*),\n(?:.*\n)*?.*(?:add|with)\n((?: {7}.*\n)+)", self.output)
        return {purpose: textwrap.dedent(lines) for purpose, lines in changes}

    def test_a_new_site_hears_all_that_it_needs(self):
        changes = self.init("hugo.toml",
                            "baseURL = 'https://example.org/'\ntitle = 'My New Hugo Project'\ntheme = 'PaperMod'\n")
        self.assertEqual(changes.pop("the site has its title"), 'title = "Example"\n')
        self.assertEqual(changes.pop("links lead to your site"), f'"{HOME}"\n')
        added = "".join(changes.values())
        settings = tomllib.loads(added)
        icons = settings["params"].pop("assets").values()
        self.assertEqual([(self.site / "static" / icon[1:]).is_file() for icon in icons], [True] * 5)
        self.assertEqual(settings, {"markup": {"goldmark": {"renderer": {"unsafe": True}}},
                                    "params": {"mainSections": ["posts"]}, **MENU})
        self.assertEqual(self.init("hugo.toml", "theme = 'PaperMod'\n" + added), {})

    def test_the_menu_in_yaml(self):
        changes = self.init("hugo.yaml", "theme: PaperMod\n")
        self.assertEqual(yaml.safe_load(changes["the site has its menu"]), MENU)

    def test_the_menu_in_json(self):
        changes = self.init("hugo.json", '{"theme": "PaperMod"}')
        self.assertEqual(json.loads(changes["the site has its menu"]), MENU)

    def test_what_the_owner_has_set_is_not_asked_for(self):
        own = {"baseURL": "https://new.example/", "theme": "PaperMod",
               "params": {"mainSections": ["notes"], "assets": {"favicon": "/a.ico"}},
               "markup": {"goldmark": {"renderer": {"unsafe": True}}}, "menu": {"main": [{"name": "A", "url": "/a/"}]}}
        self.assertEqual(self.init("hugo.yaml", yaml.safe_dump(own)), {})

    def test_the_featured_image_is_the_cover(self):
        self.init("hugo.yaml", "theme: PaperMod\n")
        self.migrate(ITEMS)
        self.assertEqual(self.front_matter(1)["cover"], {"image": "/wp-content/uploads/a.png", "alt": "A boat"})
        self.assertFalse(self.front_matter(2).get("cover"))
