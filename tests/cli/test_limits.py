"""What one post may cost, and each later feature at ten times a size that is large for a blog."""

import json
import resource
import sys

from support import IS_NPM, IS_SANITIZED, Case, post, report_text, shown

MB = 1 << 20
# The program and its libraries, with no post.
OWN_MEMORY = 40 * MB


def capped(memory):
    """The sanitizers reserve terabytes and Node gigabytes, and only Linux counts mapped memory as data."""
    def set_cap():
        if not IS_SANITIZED and not IS_NPM and sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, (OWN_MEMORY + memory, OWN_MEMORY + memory))
    return set_cap


def repeated(piece, size):
    return piece * (size // len(piece.encode()))


def sentence(number):
    """No two share a word."""
    word = "".join("bcdfghjklm"[int(digit)] + "a" for digit in f"{number:05}")
    return " ".join(word + ending for ending in ("n", "p", "r", "s", "t", "v", "z")) + "."


def paragraphs(numbers):
    return "".join(f"<p>{sentence(number)}</p>" for number in numbers)


def elementor(data):
    return {"_elementor_edit_mode": "builder", "_elementor_data": data}


class Memory(Case):
    def within_the_ratio(self, item, *arguments, **options):
        self.migrate([item, post(2)], "-j1", "--set", "body.memory_mb=10", *arguments,
                     preexec_fn=capped(30 * len(item.encode())), **options)

    def test_a_post_of_tiny_pieces_fails_alone(self):
        def content(piece, start=""):
            return post(1, start + repeated(piece, MB))
        items = {
            "backticks": content("`a"), "tildes": content("~a"), "lines": content("a\n"), "tags": content("<b>a</b>b"),
            "cells": content("<td>a", "<table><tr>"), "shortcodes": content("[a]"),
            "deep quotation": content("a\n", "<blockquote>" * 400 + "<pre>"),
            "long link": content("<p>a", f'<p><a href="https://a.example/{"a" * 100000}">'),
            "JSON": post(1, meta=elementor(f"[{repeated('{},', MB)}{{}}]")),
            "comment": post(1, comments=[{"id": 1, "content": repeated("~a", MB)}])}
        for shape, item in items.items():
            with self.subTest(shape):
                # The next post has a tilde too, and so needs the lock that the first held when it failed.
                self.within_the_ratio(item + post(3, "~a~ <del>b</del>"), "-n", status=1)
                self.assertEqual(self.actions(), {1: "failed", 2: "created", 3: "created"})
                self.assertRegex(self.report["warnings"][0]["message"], r"more than 3\d MB of memory.*body.memory_mb")

    def test_the_usual_limit_keeps_a_run_alive(self):
        self.migrate([post(1, repeated("`a", 8 * MB)), post(2)], "-j1", status=1, preexec_fn=capped(260 * MB))
        self.assertEqual(self.actions(), {1: "failed", 2: "created"})

    def test_a_long_post_of_prose_converts(self):
        paragraph = f'{paragraphs([1])[3:-4] * 5} <em>And</em> <a href="https://a.example/">a link</a>.\n\n'
        self.within_the_ratio(post(1, repeated(paragraph, 2 * MB)), "--report", "report.html")
        self.assertEqual(self.body(1).count("[a link]"), 2 * MB // len(paragraph))
        self.assertEqual(self.codes(), [])
        if not IS_NPM:  # With its smaller pointers the preview fits too.
            self.assertIn("too large for a preview", report_text(self.folder / "report.html"))

    def test_the_advice_works(self):
        table = post(1, "<table>" + "<tr><td>a<td>b" * 8000)
        self.within_the_ratio(table, status=1)
        advice = self.report["warnings"][0]["message"].split()[-2:]
        self.assertEqual(advice, ["--set", "body.memory_mb=40"])
        self.migrate([table], *advice)
        self.assertEqual(self.body(1).count("| a | b |"), 8000)

    def test_a_merge_that_needs_too_much_is_a_conflict(self):
        self.migrate([post(1, "One.")])
        edited = self.path_of(1).read_text() + "\n" + repeated("[", 8 * MB) + "\n"
        self.path_of(1).write_text(edited)
        self.migrate([post(1, "Two.")], "--merge", "-j1", status=1, preexec_fn=capped(700 * MB))
        self.assertEqual((self.actions(), self.path_of(1).read_text() == edited), ({1: "conflict"}, True))


class TenTimes(Case):
    COUNT = 3000
    maxDiff = 2000

    def mapping(self, **keys):
        return "-m", self.write("mapping.yaml", json.dumps({"extends": "plain", **keys}))

    def test_rewrites(self):
        rules = [{"match": "colour", "replace": "hue"}, {"match": "(?i)grey", "replace": "ash"}]
        rules += [{"match": f"absent{number}", "replace": ""} for number in range(100)]
        self.migrate([post(1, "The colour of it is grey, too. " * 40000)], *self.mapping(rewrites={"content": rules}),
                     "-j1", preexec_fn=capped(40 * MB))
        self.assertEqual(self.body(1).count("The hue of it is ash, too."), 40000)

    def test_a_rewrite_whose_one_match_is_long(self):
        rules = [{"match": r"\[old\](.|\n)*?\[/old\]", "replace": "New."}]
        self.migrate([post(1, f"[old]{'a' * 50000}[/old]")], *self.mapping(rewrites={"content": rules}))
        self.assertEqual(self.body(1), "New.")

    def test_rules(self):
        shortcodes = {f"acme_{number}": {"html": f"<p>{number}: {{content}}</p>"} for number in range(self.COUNT)}
        shortcodes.update({f"other_{number}_*": "drop" for number in range(200)})
        blocks = {"acme/list": {"each": "attr.lines", "html": "<p>{each}</p>"}}
        lines = [sentence(number) for number in range(self.COUNT)]
        self.migrate([post(1, "".join(f"[acme_{number}]Text[/acme_{number}]" for number in range(self.COUNT))),
                      post(2, f'<!-- wp:acme/list {json.dumps({"lines": lines})} /-->')],
                     *self.mapping(shortcodes=shortcodes, blocks=blocks), "-j1", preexec_fn=capped(30 * MB))
        self.assertEqual(self.body(1).split("\n\n"), [f"{number}: Text" for number in range(self.COUNT)])
        self.assertEqual((self.body(2).split("\n\n"), self.codes()), (lines, []))

    def test_the_audit(self):
        widgets = [{"elType": "widget", "widgetType": "text-editor", "settings": {"editor": paragraphs([number])}}
                   for number in range(self.COUNT)]
        widgets.append({"elType": "widget", "widgetType": "acme", "settings": {"text": "The last words are lost."}})
        self.migrate([post(1, "", meta=elementor(json.dumps(widgets)))],
                     *self.mapping(elements={"acme": {"html": "<hr>"}}), "-j1", preexec_fn=capped(30 * MB))
        self.assertEqual(self.codes(), ["content-left-out"])
        self.assertIn("The last words are lost.", self.report["warnings"][0]["message"])

    def test_the_merge(self):
        self.migrate([post(1, paragraphs(range(self.COUNT)))], *self.mapping())
        text = self.path_of(1).read_text()
        keys = "".join(f"key{number}: mine\n" for number in range(300))
        for number in range(0, self.COUNT, 10):
            text = text.replace(sentence(number), f"Mine {number}.")
        self.path_of(1).write_text(text.replace("---\n", "---\n" + keys, 1))
        theirs = [number + self.COUNT if number % 10 == 5 else number for number in range(self.COUNT)]
        self.migrate([post(1, paragraphs(theirs), title="New")], *self.mapping(), "--merge", "-j1",
                     preexec_fn=capped(30 * MB))
        self.assertEqual(self.body(1).split("\n\n"),
                         [sentence(number) if number % 10 else f"Mine {number}." for number in theirs])
        self.assertEqual((self.front_matter(1)["key299"], self.front_matter(1)["title"]), ("mine", "New"))

    def test_the_comparison(self):
        seen = [number for number in range(self.COUNT) if number % 10 != 5]
        self.migrate_with_snapshot([post(1, paragraphs(range(self.COUNT)))], [shown(1, paragraphs(seen))],
                                   *self.mapping(), "-j1", preexec_fn=capped(80 * MB))
        self.assertEqual(self.body(1).split("\n\n"), [sentence(number) for number in seen])

    def test_verify(self):
        drafts = [post(number, paragraphs([self.COUNT + number]), status="draft") for number in range(2, self.COUNT)]
        links = "".join(f'<a href="#place{number}">a</a>' for number in range(self.COUNT))
        mapping = self.mapping(allow=["dead-anchor"])
        self.migrate([post(1, paragraphs(range(self.COUNT)) + links), *drafts], *mapping)
        page = paragraphs(range(1, self.COUNT)) + links + '<a href="#theme">a</a>'
        self.write(f"built{self.report['posts'][0]['route']}/index.html", page)
        self.write("built/list/index.html", paragraphs([*range(self.COUNT), self.COUNT + 77]))
        self.run_program("verify", "export.xml", "--built", "built", "--report", "verify.json", *mapping, "-j1",
                         status=1, preexec_fn=capped(60 * MB))
        findings = json.loads((self.folder / "verify.json").read_text())["findings"]
        findings = [finding for finding in findings if not finding["allowed"]]
        subjects = {code: [finding["subject"] for finding in findings if finding["code"] == code]
                    for code in ("withheld-text", "missing-text", "broken-anchor")}
        self.assertEqual(subjects["withheld-text"], ["text of post 77 (draft)"])
        self.assertEqual((len(subjects["missing-text"]), subjects["broken-anchor"]), (1, ["#theme"]))
