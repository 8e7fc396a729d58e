"""Bodies that were stored as Markdown, and forms that are right but that nobody would have written."""

from support import HOME, UPLOADS, Case, post

MORE = "\n\n<!--more-->"
IMAGE = '<img src="https://a.example/a.png">'
WRITTEN = "![](https://a.example/a.png)"


def table(*rows):
    return "<table>" + "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows) + "</table>"


def word_item(marker, text, level=1):
    return (f'<p class="MsoListParagraph" style="mso-list:l0 level{level} lfo1"><!--[if !supportLists]-->'
            f"<span>{marker}<span>&nbsp;&nbsp; </span></span><!--[endif]-->{text}</p>\n")


class Plainness(Case):
    def check(self, *rows, arguments=("-m", "plain")):
        self.migrate([post(n, row[0]) for n, row in enumerate(rows, 1)], *arguments, "--prune=all")
        for n, (stored, markdown, *codes) in enumerate(rows, 1):
            with self.subTest(stored):
                self.assertEqual((self.body(n), self.codes(n)), (markdown, codes))

    def test_stored_markdown(self):
        self.check(
            (f"##Tea\n\n&gt; See [it]({HOME}/?p=2)\nnow.\n\n![A]({UPLOADS}/a.png)",
             "## Tea\n\n> See [it](/post-2/) now.\n\n![A](/wp-content/uploads/a.png)"),
            ("```c\na &lt; b; [gallery] $latex x$\n##x\n```", "```c\na < b; [gallery] $latex x$\n##x\n```"),
            ('[code lang="c"]\na * b * c;\n\n  _d_;\n[/code]\n\n`[code]a[/code]`',
             "```c\na * b * c;\n\n  _d_;\n```\n\n`[code]a[/code]`"),
            ("<h3>Tea</h3>\n* a\n* b", "### Tea\n\n- a\n- b"),
            ("So $latex a*b*c \\{$ holds.", "So $a*b*c \\{$ holds."),
            (f'[caption width="9" caption="Big one"]{IMAGE}[/caption]', f"{WRITTEN}\n\n*Big one*"),
            ("Open.\n\n[members]\n\n* hush\n\n[/members]", "Open.", "members-only"),
            ("Tea[^a] | x\n\n[^a]: *Green*.", "Tea[^1] | x\n\n[^1]: *Green*."),
            ("<!-- wp:paragraph --><p>*a*</p><!-- /wp:paragraph -->", "\\*a\\*"),
            arguments=("-m", "plain", "--set", "body.stored=markdown"))

    def test_auto_decides_for_each_post(self):
        self.check(("## Tea\n\n[a](https://a.example/) and [b](https://b.example/)",) * 2,
                   ("One\n*two*", "One\\\n\\*two\\*"), arguments=("-m", "plain", "--set", "body.stored=auto"))

    def test_the_teaser_has_something_to_read(self):
        self.check(
            ("Hi.\n\nThere.", f"Hi.{MORE}\n\nThere."),
            ("Question:\n\n<blockquote>Why is it?</blockquote>\n\nSo.", f"Question:\n\n> Why is it?{MORE}\n\nSo."),
            (f'[caption width="9"]{IMAGE} A boat.[/caption]\n\nWe sailed.\n\nFar.',
             f"{WRITTEN}\n\n*A boat.*\n\nWe sailed.{MORE}\n\nFar."),
            ("Code\n\n<pre>a</pre>", "Code\n\n```\na\n```"), arguments=("-m", "legacy"))

    def test_a_typed_header_is_the_header(self):
        self.check(
            (table(("Dish", "Euro"), ("Pie", "14")), "| Dish | Euro |\n| --- | --- |\n| Pie | 14 |"),
            (table(("", ""), ("<b>A</b>", "<b>B</b>"), ("c", "d")), "| A | B |\n| --- | --- |\n| c | d |"),
            (table(("", "Mon", "Tue"), ("Ann", "in", "out")),
             "| | Mon | Tue |\n| --- | --- | --- |\n| Ann | in | out |"),
            (table(("Pie", "14"), ("Tea", "3")), "| | |\n| --- | --- |\n| Pie | 14 |\n| Tea | 3 |"),
            (table(("Name:", "Ann"), ("Age:", "30")), "| | |\n| --- | --- |\n| Name: | Ann |\n| Age: | 30 |"))

    def test_a_url_that_something_touches_is_a_link(self):
        self.check(("See http://a.example/b\nor “http://a.example/c”, http://a.example/d.",
                    "See <http://a.example/b>\\\nor “<http://a.example/c>”, http://a.example/d."),
                   ("见http://a.example/b。见http://a.example/中", "见<http://a.example/b>。见http:<!---->//a.example/中"),
                   arguments=("-m", "nuxt"))

    def test_word_s_lists(self):
        self.check(
            (word_item("·", "a") + word_item("o", "<b>b</b>", 2) + word_item("·", "c") + "<p>d</p>",
             "- a\n  - **b**\n- c\n\nd"),
            (word_item("3.", "a") + word_item("4.", "b"), "3. a\n4. b"),
            ("·&nbsp;&nbsp;&nbsp; a\n\n·&nbsp;&nbsp;&nbsp; b", "- a\n- b"),
            ("· a\n\no b", "· a\n\no b"), (word_item("1.1", "a").replace("&nbsp;", ""), "1.1 a"))

    def test_an_empty_element_is_there_for_its_background(self):
        def holder(text, more=""):
            return f'<div style="background-image:url(&quot;https://a.example/a.png&quot;){more}">{text}</div>'
        self.check((holder("") + "Sam", f"{WRITTEN}\n\nSam"), (holder("") + IMAGE, WRITTEN), (holder("Sam"), "Sam"),
                   (holder("", ";background-repeat:repeat-x") + "Sam", "Sam"))
