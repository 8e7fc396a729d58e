"""The HTML parser builds the tree that html5lib builds, on seeded random tag soup.

WXR2MD_SEED and WXR2MD_SOUPS choose other soup and more of it.

The parser departs from the standard on purpose in these ways, which the comparison leaves out:

- It has limits on depth, nodes, attributes and the formatting that it reopens. No soup is long enough to reach them.
- The inside of script, style, textarea, svg and the like stays raw text. Only the element's place is compared.
- Nothing in comments, col and colgroup, or in white space among a table's rows, is shown, so they are not compared.
  For the same reason the parser need not put script, style and form among the rows, where a browser leaves them.
- A misnested form ends as any other block does. A browser would keep the rest of the post in a form that has an
  unclosed div, and a form may be left out of the Markdown. Soups with such a form are not compared.
- A link that starts among a table's rows does not end a link around the table. To end it, a browser forgets an
  element that is still open, and then the limit on depth would not hold. Such soups are not compared either.
- An object or marquee that a table's tag ends keeps its formatting to itself, as it does when its own end tag ends
  it. In a browser that formatting leaks out. Nor are such soups compared.
- It keeps a line end at the start of pre, which the builder of code blocks drops.
- It has no rules for the inside of select, template, math and frameset, so no soup holds them.
"""

import json
import os
import random
import subprocess
from unittest import mock

import html5lib
from html5lib import constants, html5parser
from html5lib.treebuilders.base import Marker

from support import Case

SEED = int(os.environ.get("WXR2MD_SEED", 1))
SOUPS = int(os.environ.get("WXR2MD_SOUPS", 10000))

RAW = "script style iframe textarea title noscript noembed xmp svg".split()
ROW_HOLDERS = "table thead tbody tfoot tr".split()
FORMATTING_BOUNDS = "td th caption object marquee".split()
FAMILIES = [family.split() for family in (
    "a b i em strong u s font code nobr",
    "a b i",
    "p div blockquote pre h1 h2 address center",
    "figure figcaption details summary section main fieldset legend",
    "ul ol li dl dt dd",
    "table tr td",
    "table caption colgroup col thead tbody tfoot tr td th",
    "span sub o:p x-y video",
    "br hr img image input wbr embed source track param meta link",
    "object marquee button form",
    "ruby rt rp",
    "html head body",
    " ".join(RAW),
)]
# White space stands alone only among rows. Elsewhere in a table, html5lib forgets to reopen formatting for it.
TEXTS = ["x", "y", "a b", "&amp;", "&lt", "1 < 2", "<!-- <b> -->", "<?php ?>", "<table> <tr> <td>"]

# The standard has added these to its special elements since html5lib was written.
SPECIAL = constants.specialElements | {(constants.namespaces["html"], name)
                                       for name in ("figcaption", "main", "summary")}


def random_soup(dice):
    """Each soup draws on a few tags only, so that its end tags often meet its start tags."""
    names = [name for family in dice.sample(FAMILIES, dice.randint(2, 4)) for name in dice.choices(family, k=3)]
    pieces = []
    for _ in range(dice.randint(3, 20)):
        name = dice.choice(names)
        written = name.upper() if dice.random() < 0.1 else name
        kind = dice.random()
        if kind < 0.25:
            pieces.append(dice.choice(TEXTS))
        elif kind < 0.5:
            pieces.append(f"</{written}>")
        elif name in RAW:
            pieces.append(f"<{written}>{'<g></g>' if name == 'svg' else '<b></p>'}</{name}>")
        else:
            pieces.append(f"<{written}{dice.choice(['', '', '', ' id=1', ' id=2'])}>")
    return pieces


class CannotJudge(Exception):
    """html5lib is about to depart from the standard, or to take a step that our parser leaves out on purpose."""


class Reference(html5lib.HTMLParser):
    """html5lib 1.1, which gives up where its own faults would be blamed on our parser."""

    def __init__(self):
        super().__init__(html5lib.getTreeBuilder("dom"))

    def parseError(self, errorcode=None, datavars=None):
        """Each step that cannot be judged comes just after an error in the HTML, so here it can be seen coming."""
        if self.is_at_fault(errorcode, datavars or {}) or self.is_not_followed(errorcode, datavars or {}):
            raise CannotJudge

    def is_at_fault(self, error, details):
        if error == "adoption-agency-1.3":
            # It stops after three elements between the formatting and the block, where the standard goes on.
            stack = self.tree.openElements
            start = stack.index(self.tree.elementInActiveFormattingElements(details["name"]))
            blocks = [n for n, element in enumerate(stack[start:]) if element.nameTuple in SPECIAL]
            return bool(blocks) and blocks[0] > 4
        # Among a table's rows, it loses or misplaces an element whose start tag closes another.
        closes = error == "unexpected-end-tag-implies-table-voodoo" or details.get("startName") == "button"
        return closes and self.tree.insertFromTable

    def is_not_followed(self, error, details):
        if details.get("startName") == "a":
            return self.tree.insertFromTable and not self.tree.elementInScope("a")
        if details.get("name") == "form":
            is_open = any(element.name == "form" for element in self.tree.openElements)
            return {"end-tag-too-early-ignored": True, "unexpected-end-tag": is_open,
                    "unexpected-start-tag": not is_open}.get(error, False)
        return False

    def has_stale_marker(self):
        """Whether an element that bounds formatting has ended and left its marker behind."""
        bounds = [element for element in self.tree.openElements if element.name in FORMATTING_BOUNDS]
        return self.tree.activeFormattingElements.count(Marker) != len(bounds)


def children_of(element):
    """In the form that print_dom gives."""
    for node in element.childNodes:
        if node.nodeType == node.TEXT_NODE:
            yield node.data
        elif node.nodeType == node.ELEMENT_NODE:
            attributes = "".join(f" {name}={value}" for name, value in node.attributes.items())
            yield [node.tagName, attributes, children_of(node)]


def outline(nodes, parent="body"):
    """The part of a tree that is compared, as HTML with every tag closed."""
    text = ""
    for node in nodes:
        if isinstance(node, str):
            text += "" if parent in ROW_HOLDERS and node.isspace() else node
            continue
        name, attributes, children = node[0].lower(), node[1], node[2]
        inside = "" if name in RAW else outline(children, name)
        if name in ("col", "colgroup", "script", "style") or (name == "form" and not inside):
            continue
        text += f"<{name}{attributes}>{inside}</{name}>"
    return text


def expected_outline(html):
    """None if html5lib cannot judge it."""
    reference = Reference()
    try:
        page = reference.parse(f"<!DOCTYPE html><body>{html}", scripting=True)
    except CannotJudge:
        return None
    if reference.has_stale_marker():
        return None
    return outline(children_of(page.getElementsByTagName("body")[0]))


@mock.patch.object(html5parser, "specialElements", SPECIAL)
class Soup(Case):
    def outlines(self, soups):
        path = self.write("soups", "".join(f"{html}\0" for html in soups))
        done = subprocess.run([f"{os.environ['WXR2MD_BUILD']}/tests/print_dom", path], capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        return [outline(json.loads(line)) for line in done.stdout.splitlines()]

    def shrink(self, pieces):
        """Drops one piece after another, as long as the trees still differ."""
        shorter = [pieces[:n] + pieces[n + 1:] for n in range(len(pieces))]
        for candidate, actual in zip(shorter, self.outlines(map("".join, shorter))):
            if expected_outline("".join(candidate)) not in (None, actual):
                return self.shrink(candidate)
        return pieces

    def describe(self, pieces):
        html = "".join(self.shrink(pieces))
        return f"{html}\n  html5lib: {expected_outline(html)}\n  ours:     {self.outlines([html])[0]}"

    def test_the_trees_are_the_same(self):
        dice = random.Random(SEED)
        soups = [random_soup(dice) for _ in range(SOUPS)]
        expected = [expected_outline("".join(pieces)) for pieces in soups]
        actual = self.outlines(map("".join, soups))
        self.assertEqual(len(actual), SOUPS)
        self.assertLess(expected.count(None), SOUPS / 20, "html5lib judged too few")
        differing = [pieces for pieces, theirs, ours in zip(soups, expected, actual) if theirs not in (None, ours)]
        if differing:
            examples = sorted({self.describe(pieces) for pieces in differing[:10]}, key=len)
            self.fail(f"{len(differing)} of {SOUPS} trees differ, with seed {SEED}:\n" + "\n".join(examples))
