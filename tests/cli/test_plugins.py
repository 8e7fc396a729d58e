"""Every built-in rule has an example, and converts it as the example says. Rules in a mapping follow the notation."""

import json

import yaml
from support import ROOT, UPLOADS, Case, attachment, export, fields, post

FILES = {path.name: yaml.safe_load(path.read_text()) for path in sorted((ROOT / "mappings/plugins").glob("*.yaml"))}


def rules_in(plugin):
    """Each rule of a plugin's file, with the name that a failure is shown under."""
    for key, value in plugin.items():
        if key in ("blocks", "shortcodes", "elements"):
            yield from value.items()
        elif key == "gates":
            yield key, value
        elif key == "hidden":
            yield from ((f"{key} {n}", rule) for n, rule in enumerate(value, 1))


def examples_of(rule):
    example = rule.get("example", []) if isinstance(rule, dict) else []
    return example if isinstance(example, list) else [example]


def other_item(item):
    more = {key: value for key, value in item.items() if key not in ("id", "file")}
    return attachment(item["id"], item["file"], **more) if "file" in item else post(item["id"], **more)


def export_of(example):
    meta = dict(example.get("meta", {}))
    if "element" in example:
        element = {"elType": "widget", "widgetType": example["element"], "settings": example["settings"],
                   "elements": example.get("elements", [])}
        meta |= {"_elementor_edit_mode": "builder", "_elementor_data": json.dumps([element])}
    term = "".join(f"<wp:termmeta>{fields({'wp:meta_key': key, 'wp:meta_value': value})}</wp:termmeta>"
                   for key, value in example.get("term_meta", {}).items())
    own = post(1, example.get("stored", ""), type=example.get("type", "post"), meta=meta,
               terms=[("post_tag", "club")] if term else [])
    return export(own, *map(other_item, example.get("items", [])),
                  channel=f"<wp:tag><wp:tag_slug>club</wp:tag_slug>{term}</wp:tag>" if term else "")


class BuiltInRules(Case):
    def test_each_has_an_example(self):
        rules = [(file, name, rule) for file, plugin in FILES.items() for name, rule in rules_in(plugin)]
        self.assertGreater(len(rules), 50)
        self.assertEqual([(file, name) for file, name, rule in rules if not examples_of(rule)], [])
        self.assertEqual([file for file, plugin in FILES.items() if not plugin.get("plugin")], [])

    def test_the_examples_convert_as_they_say(self):
        examples = [(file, name, example) for file, plugin in FILES.items() for name, rule in rules_in(plugin)
                    for example in examples_of(rule)]
        for number, (file, name, example) in enumerate(examples):
            with self.subTest(f"{file}: {name[:60]}"):
                self.site = self.folder / f"site-{number}"
                self.migrate(export_of(example), "-m", "plain", "-o", self.site, "--status", "publish,restricted",
                             "--type", example.get("type", "post"))
                is_restricted = self.path_of(1).is_relative_to(self.site / "unpublished/restricted")
                self.assertEqual(is_restricted, example.get("status") == "restricted")
                if "markdown" in example or "status" not in example:
                    self.assertEqual(self.body(1), example["markdown"].strip("\n"))
                self.assertEqual(sorted(set(self.codes())), sorted(example.get("warns", [])))


class OwnRules(Case):
    def convert(self, rules, *items, status=0):
        mapping = self.write("mapping.yaml", "extends: plain\n" + rules)
        self.migrate(list(items), "-m", mapping, "--prune=all", status=status)
        return self.body(1) if status == 0 else self.errors

    def test_values_stay_text_unless_they_are_html(self):
        stored = '<!-- wp:a/b {"x":"<b>1</b> &amp; 2","u":"https://a.example/\'\\"><i>"} /-->'
        self.assertEqual(self.convert("blocks: {a/b: {html: '<p>{attr.x}</p>{attr.x|html}'}}", post(1, stored)),
                         "&lt;b>1&lt;/b> & 2\n\n**1** & 2")
        self.assertEqual(self.convert("blocks: {a/b: {html: \"<a href='{attr.u}'>x</a>\"}}", post(1, stored)),
                         "[x](https://a.example/'%22%3E%3Ci%3E)")

    def test_loops_alternatives_and_places(self):
        rules = """blocks:
          a/tabs: {html: "{blocks}"}
          a/tab: {html: ["<h3>{number}. {parent.titles.#}</h3>", "{content}"]}
          a/list: {do: [{html: ["<ul>", {each: attr.all, if: each.on, html: "<li>{each.name}</li>"}, "</ul>"]}, widget]}
        """
        tabs = ('<!-- wp:a/tabs {"titles":["A","B"]} --><ul><li>A</li><li>B</li></ul>'
                "<!-- wp:a/tab --><p>x</p><!-- /wp:a/tab --><!-- wp:a/tab --><p>y</p><!-- /wp:a/tab -->"
                "<!-- /wp:a/tabs -->")
        self.assertEqual(self.convert(rules, post(1, tabs)), "### 1. A\n\nx\n\n### 2. B\n\ny")
        members = '<!-- wp:a/list {"all":[{"name":"p","on":true},{"name":"q"},{"name":"r","on":1}]} /-->'
        self.assertEqual(self.convert(rules, post(1, members)), "- p\n- r")
        self.assertEqual(self.convert(rules, post(1, '<!-- wp:a/list {"all":[{"name":"q"}]} /-->')), "")
        self.assertEqual(self.codes(1), ["dropped-block"])

    def test_another_item_must_be_public_and_cannot_pull_itself(self):
        rules = "shortcodes: {card: {item: attr.id, html: '<h2>{item.title}</h2>{item.content|html}'}}"
        body = self.convert(rules, post(1, "[card id=2][card id=3][card id=4]"),
                            post(2, f'<img src="{UPLOADS}/a.png">[card id=2]', type="card", title="Tea"),
                            post(3, "Hush", type="card", title="Hush", status="private"))
        self.assertEqual(body, "## Tea\n\n![](/wp-content/uploads/a.png)")
        self.assertEqual(self.codes(1), ["missing-reference"] * 2)
        self.assert_nowhere("Hush")

    def test_only_an_exact_name_opens_a_gate(self):
        stored = post(1, "[su_private]a[/su_private][su_vip_only]b[/su_vip_only][su_other]c[/su_other]")
        self.assertEqual(self.convert("shortcodes: {'su_*': unwrap}", stored), "c")
        self.assertEqual(self.convert("shortcodes: {'su_*': drop, su_private su_vip_only: unwrap}", stored), "ab")

    def test_a_default_names_another_value(self):
        self.convert("front_matter: {a: '{meta.x|default:{excerpt|default:{title|lower}}!}'}", post(1, title="Tea"))
        self.assertEqual(self.front_matter(1)["a"], "tea!")
        self.convert("types: {post: {file: '{slug|default:{title}}.md'}}", post(1))
        self.assertEqual(self.path_of(1).name, "post-1.md")

    def test_a_rule_cannot_grow_a_post_without_end(self):
        rules = "shortcodes: {" + ", ".join(f"s{n}: {{html: '{'{content}' * 10}'}}" for n in range(9)) + "}"
        stored = "".join(f"[s{n}]" for n in range(9)) + "text" + "".join(f"[/s{n}]" for n in reversed(range(9)))
        self.assertIn("expand to more than 16 MB", self.convert(rules, post(1, stored), status=1))

    def test_a_mistake_names_its_line(self):
        for rules, message in (("blocks:\n  a/b: widgit", 'did you mean "widget"'),
                               ("blocks:\n  a/b: {html: '{atr.x}'}", "unknown placeholder"),
                               ("blocks:\n  a/b: {html: x, do: drop}", "only one of"),
                               ("blocks:\n  a/b: {if: attr.x}", "needs one of"),
                               ("blocks:\n  a/b: {html: '<a href=\"{attr.x|html}\">'}", "inside a tag"),
                               ("blocks:\n  a/b: {each: atr.x, html: x}", "unknown placeholder"),
                               ("hidden:\n  - {if: attr.x}", "what this rule is for"),
                               ("hidden:\n  - {blocks: a, do: hide}", 'did you mean "hidden"')):
            with self.subTest(rules):
                errors = self.convert(rules, post(1), status=2)
                self.assertIn("mapping.yaml:3", errors)
                self.assertIn(message, errors)
