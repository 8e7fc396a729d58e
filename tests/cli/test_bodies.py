"""What each of WordPress's constructs becomes. A row is the stored content, the Markdown, and any warnings."""

import json

from support import UPLOADS, Case, attachment, post

IMAGE = f'<img src="{UPLOADS}/a.png" alt="A">'
WRITTEN_IMAGE = "![A](/wp-content/uploads/a.png)"
YOUTUBE = '<iframe src="https://www.youtube.com/embed/AbCdEfGhIjK" width="560" height="315" allowfullscreen></iframe>'
LIBRARY = [attachment(901, "b.png", parent=1, order=2, title="Alpha", alt="B", excerpt="Cap <b>B</b>"),
           attachment(902, "c.png", parent=1, order=1, title="beta"), attachment(903, "d.mp3", parent=1, title="Song")]
B, C = "![B](/wp-content/uploads/b.png)\n\n*Cap **B***", "![](/wp-content/uploads/c.png)"
SONG = '<audio controls src="/wp-content/uploads/d.mp3">\n</audio>'
OVERRIDABLE = {"bindings": {"__default": {"source": "core/pattern-overrides"}}}


def block(name, html=None, **attributes):
    opener = f"<!-- wp:{name} {json.dumps(attributes) + ' ' if attributes else ''}"
    return f"{opener}/-->" if html is None else f"{opener}-->{html}<!-- /wp:{name} -->"


class Bodies(Case):
    def check(self, *rows, mapping="plain", settings=(), also=(), meta=()):
        self.migrate([post(n, row[0], meta=meta) for n, row in enumerate(rows, 1)] + [*also], "-m", mapping,
                     *[word for setting in settings for word in ("--set", setting)], "--prune=all")
        for n, (stored, markdown, *codes) in enumerate(rows, 1):
            with self.subTest(stored):
                self.assertEqual(self.body(n), markdown)
                self.assertEqual(sorted(set(self.codes(n))), codes)

    def test_paragraphs_and_emphasis(self):
        self.check(
            ("a\nb\n\nc<br><br>d\n\n&nbsp;\n\n<p> </p>", "a\\\nb\n\nc\n\nd"),
            (block("paragraph", "<p>a\nb<br>c</p>"), "a b\\\nc"),
            ("<em>sun</em><em>flower </em><b></b>x <b>a</b> <b>b</b>", "*sunflower* x **a b**"),
            ("今日は<strong>「晴れ」</strong>で、<b>重点</b>。", "今日は<strong>「晴れ」</strong>で、**重点**。"),
            ("<strong>First.\n\nSecond.</strong>", "**First.**\n\n**Second.**"),
            ('<b style="font-weight:normal">a <span style="font-weight:700;font-style:italic">b</span></b>', "a ***b***"),
            ("H<sub>2</sub>O <strike>old</strike> <q>q</q> <kbd>K</kbd> <abbr title=T>t</abbr>",
             'H<sub>2</sub>O ~~old~~ “q” <kbd>K</kbd> <abbr title="T">t</abbr>'),
            ("<ruby>漢<rt>kan</rt></ruby>", "<ruby>漢<rt>kan</rt></ruby>"),
            ("One.&nbsp; Two &check; &#151; &copy 2009", "One. Two ✓ — © 2009"),
            ("&nbsp;&nbsp;a\n　　中", "&nbsp;&nbsp;a\\\n　　中"),
            ('<p class=MsoNormal><o:p>a</o:p><!--[if gte mso 9]><xml>b</xml><![endif]--></p><font face=x>c</font>', "a\n\nc"),
            ("<h2><b>Bold</b><br>line #</h2>", "## **Bold** line \\#"),
            ('a <img class="wp-smiley" src="x.gif" alt=":-)">', "a :-)"))

    def test_text_is_escaped_only_where_it_must_be(self):
        self.check(
            ("1986. A year\n# no\n- no\n===\n-1 &gt; 2", "1986\\. A year\\\n\\# no\\\n\\- no\\\n\\===\\\n-1 > 2"),
            ("a * b, snake_case, C:\\dir, 1~2, a[0], [sic], a &lt; b, R&amp;D, {x}", "a * b, snake_case, C:\\dir, 1~2, a[0], [sic], a < b, R&D, {x}"),
            ("*a* _b_ [c](d) &lt;e&gt; &amp;amp; `f` ~g~", "\\*a\\* \\_b\\_ \\[c\\](d) &lt;e> &amp;amp; \\`f\\` \\~g\\~"),
            ("see http://a.example/x_y and http://a.example/中*", "see http://a.example/x_y and http\\://a.example/中\\*"))

    def test_each_dialect_has_its_own_hazards(self):
        text = "a[0] :hover {{ x }} :smile: 12:30:45 a|b $$"
        self.check((text, "a\\[0\\] \\:hover \\{\\{ x }} \\:<!---->smile: 12:30:45 a|b $$"),
                   ('<a href="http://a.example/?q=%D6%D0">x</a>', '<a to="http://a.example/?q=%D6%D0">x</a>', "unsafe-url"),
                   (f'<a href="{UPLOADS}/a.JPG">x</a>', "[x](/wp-content/uploads/a.JPG){external}", "unsafe-url"),
                   (f'<a href="{UPLOADS}/a.pdf">x</a>', "[x](/wp-content/uploads/a.pdf){external}"), mapping="nuxt")
        self.check((text, "a[0] :hover \\{\\{ x }} :smile: 12:30:45 a|b $$"), ('<h2 id="Old_1">T</h2>', "## T {#Old_1}"),
                   ("a\\\nb", "a&#92;\\\nb"), ("<pre>{{&lt; x &gt;}}</pre>", "<pre><code>&#123;{&lt; x &gt;}}</code></pre>"), mapping="hugo")
        self.check((text, "a\\[0\\] :hover {{ x }} :smile: 12:30:45 a\\|b \\$\\$"), ("<u>a*<b>b</b></u> c", "<u>a&#42;<strong>b</strong></u> c"),
                   ("<sub>a\nb</sub>", "<sub>a<br>b</sub>"), ("<del>a\nb</del>\nc", "~~a<br>b~~\\\nc"), ("<ol start=5><li>a</ol>", '{:start="5"}\n5. a'), mapping="jekyll")
        self.check(('<img src="http://a.example/a" alt="a*b">', '<img src="http://a.example/a" alt="a*b">'),
                   ("a[ref]n[/ref]", 'a<sup id="fnref-1"><a href="#fn-1">1</a></sup>\n\n* * *\n\n1. <span id="fn-1"></span>n'), mapping="eleventy")

    def test_the_more_tag(self):
        self.check(("a<!--more Read on-->b", "a\n\n<!--more-->\n\nb"), ("<h2>a</h2>b\n\nc", "## a\n\nb\n\n<!--more-->\n\nc"), ("a", "a"),
                   ("<ul><li>a<!--more--></li><li>b</li></ul>c", "- a\n- b\n\n<!--more-->\n\nc"),
                   ("a<!--nextpage-->b<!--more--><!--noteaser-->c", "a\n\nb\n\n<!--more-->\n\nc", "hidden-content"), mapping="legacy")

    def test_lists_quotes_and_tables(self):
        self.check(
            ("<ol start=5><li>a<ul><li>b</ul><li><li>c</ol>", "5. a\n   - b\n6. <!-- -->\n7. c"),
            ("<ol><li>one</ol><ol><li>uno</ol>", "1. one\n\n<!-- -->\n\n1. uno"),
            ("<ul><li>a</li><ul><li>b</li></ul></ul>", "- a\n  - b"), ("<li>a<li>b", "- a\n- b"), ("<ul><li></li>a<li>b</ul>", "a\n\n- b"),
            ("<ol><li>a<li value=7>b</ol>", "1. a\n\n<!-- -->\n\n7. b"),
            ("<ol type=a><li>x</ol>", '<ol type="a">\n<li>x</li>\n</ol>'),
            ('<ol style="list-style-type: upper-roman"><li>x</ol><ol><li>y</ol>', '<ol type="I">\n<li>x</li>\n</ol>\n\n1. y'),
            ("<blockquote>a\n\n<pre>b\n\nc</pre></blockquote><hr>", "> a\n>\n> ```\n> b\n>\n> c\n> ```\n\n* * *"),
            ("<dl><dt>Term<dd>Meaning</dl>", "**Term**\n\nMeaning"),
            ("<table><tr><td>a|b<td align=right>c<br>d<tr><td><code>e|f</code><td align=right></table>",
             "| | |\n| --- | --: |\n| a\\|b | c<br>d |\n| `e\\|f` | |"),
            ("<table><caption>T</caption><tr><td><b>a</b><td><b>b</b><tr><th>c<td>d</table>", "*T*\n\n| a | b |\n| --- | --- |\n| **c** | d |"),
            ("<table><tr><th colspan=2>a<tr><td>b<td>*c*</table>",
             '<table>\n<tr>\n<th colspan="2">a</th>\n</tr>\n<tr>\n<td>b</td>\n<td>*c*</td>\n</tr>\n</table>'),
            ("<table><tr><td>a<tr><td><h2>b</h2></table>", "a\n\n## b"),
            (block("details", "<details><summary>S</summary><p>a</p><pre>b\n\nc</pre></details>"),
             "<details>\n<summary>S</summary>\n<p>a</p>\n<pre><code>b&#10;&#10;c</code></pre>\n</details>"),
            (block("verse", '<pre class="wp-block-verse">a\n  b</pre>'), "a\\\n&nbsp;&nbsp;b"))

    def test_code_arrives_intact(self):
        def fence(language, code):
            return f"```{language}\n{code}\n```"
        self.check(
            ('[code language="bash"]\na && b\n\n[gallery]\n[/code]', fence("bash", "a && b\n\n[gallery]")),
            ("[sourcecode lang=c++]a &lt; b[/sourcecode]", fence("cpp", "a < b")), ("[php]<?php &amp; ?>[/php]", fence("php", "<?php &amp; ?>")),
            ('<pre lang="cpp">T<int> a; if (a<b && c>d)</pre>', fence("cpp", "T<int> a; if (a<b && c>d)")),
            ('<pre class="lang:c# decode:true">a&lt;b</pre>', fence("csharp", "a<b")), ('<pre class="brush: js;">a</pre>', fence("javascript", "a")),
            ('<pre class="EnlighterJSRAW" data-enlighter-language="null">a</pre>', fence("", "a")),
            ('<pre><code class="language-py">a</code></pre>', fence("python", "a")), ('[cc_ruby]a[/cc_ruby] [cci]<b>[/cci]', fence("ruby", "a") + "\n\n`<b>`"),
            ('<code lang="c">#include <a.h>\nb</code>', fence("c", "#include <a.h>\nb")), ("<code>cd a\nmake</code>", fence("", "cd a\nmake")),
            ('<pre><span style="color:blue">int</span>&nbsp;a;<br>&nbsp;&nbsp;b</pre>', fence("", "int a;\n  b")),
            ("<pre>#include <stdio.h>\nList<String> a;</pre>", fence("", "#include <stdio.h>\nList<String> a;")),
            ("<pre><ul><li>a</li></ul></pre>", fence("", "<ul><li>a</li></ul>")), ("<pre>```</pre>", "````\n```\n````"),
            ("<pre>[code]a[/code]</pre>", fence("", "a")), ("<code>[[gallery]]</code> <code>`</code>", "`[gallery]` `` ` ``"),
            (block("syntaxhighlighter/code", "<pre>a &amp;&amp; b</pre>", language="python"), fence("python", "a && b")),
            (block("code", "<pre><code>a</code></pre>", className="language-go"), fence("go", "a")),
            ('<pre>see <a href="http://a.example">this</a></pre>', fence("", "see this"), "markup-in-code"),
            ('<pre class="brush:php">echo "<b>a</b>";</pre>', fence("php", 'echo "<b>a</b>";')),
            ('<div class="csharpcode">\n<pre>a</pre>\n<pre>&nbsp;</pre><pre>  b</pre></div>', fence("", "a\n \n  b")),
            ('<div style="font-family: monospace; white-space: pre;"><div>a {</div><div>  *b;</div></div>', fence("", "a {\n  *b;")),
            ('<pre><ol class="linenums"><li><code>a</code></li><li>b<o:p></o:p></li></ol></pre>', fence("", "a\nb")),
            ("<pre>x<sup>2</sup></pre>", fence("", "x2"), "markup-in-code"),
            ("Set table[c] first; the [code omitted] part.", "Set table[c] first; the [code omitted] part."))
        self.check(("<pre>a</pre>", fence("c", "a")), ("[ps]a[/ps]", fence("postscript", "a")),
                   settings=["body.code_language=c", "body.language_aliases.ps=postscript"])

    def test_captions_galleries_and_players(self):
        self.check(
            ("[gallery] [playlist] [audio]", f"{C}\n\n{B}\n\n{SONG}\n\n*Song*\n\n{SONG}"),
            ('[gallery ids="901,902,999"]', f"{B}\n\n{C}", "missing-reference"), ('[gallery id=1 orderby=title order=DESC]', f"{C}\n\n{B}"),
            ("[gallery id=1 exclude=901]", C), ("[gallery]", "", "missing-reference"), ("[[gallery]]", "\\[gallery\\]"),
            (f'[caption width="3"]{IMAGE} Dusk [detail][/caption]', f"{WRITTEN_IMAGE}\n\n*Dusk [detail]*"),
            (IMAGE.replace("<img", '<img class="alignleft"') + "Text", f"{WRITTEN_IMAGE}\n\nText"),
            (f'[caption width="3" caption="Old"]{IMAGE}[/caption]', f"{WRITTEN_IMAGE}\n\n*Old*"),
            (f'<img src="data:image/gif;base64,R0lG" data-src="{UPLOADS}/a.png" alt="A">', WRITTEN_IMAGE),
            (f'[video mp4="{UPLOADS}/v.mp4" poster="{UPLOADS}/a.png"][/video]',
             '<video controls src="/wp-content/uploads/v.mp4" poster="/wp-content/uploads/a.png">\n</video>'),
            ("<video><source src=//a.example/a.mp4><source src=//a.example/a.webm><track src=//a.example/t kind=captions>No video</video>",
             '<video controls>\n<source src="https://a.example/a.mp4">\n<source src="https://a.example/a.webm">\n'
             '<track src="https://a.example/t" kind="captions">\n</video>'), also=LIBRARY)

    def test_embeds(self):
        self.check(
            ("a\nhttps://youtu.be/AbCdEfGhIjK\nb", f"a\n\n{YOUTUBE}\n\nb"), ("[youtube=http://www.youtube.com/watch?v=AbCdEfGhIjK&amp;w=3]", YOUTUBE),
            ('<object><param name="movie" value="http://www.youtube.com/v/AbCdEfGhIjK&hl=en"><embed src="x"></object>', YOUTUBE),
            (block("embed", "<figure><div>\nhttps://youtu.be/AbCdEfGhIjK\n</div><figcaption>C</figcaption></figure>", url="x"), f"{YOUTUBE}\n\n*C*"),
            ("[vimeo 42]", YOUTUBE.replace("www.youtube.com/embed/AbCdEfGhIjK", "player.vimeo.com/video/42")),
            ("[embed]https://twitter.com/a/status/1[/embed]", "<https://twitter.com/a/status/1>", "embed-as-link"),
            ('<script src="https://gist.github.com/a/1f.js"></script>', "<https://gist.github.com/a/1f>", "embed-as-link"),
            ("[gist 1f]", "<https://gist.github.com/1f>", "embed-as-link"), ("http://a.example/page", "<http://a.example/page>"),
            ('<embed src="http://a.example/a.swf">', "<http://a.example/a.swf>", "embed-as-link"),
            ('<iframe src="https://a.example/m" width="4" srcdoc="x" style="y"></iframe>', '<iframe src="https://a.example/m" width="4"></iframe>'),
            ("[youtube AbCdEfGhIjK]a[youtube]AbCdEfGhIjK[/youtube]", f"{YOUTUBE}\n\na\n\n{YOUTUBE}"), ("[tweet]A line[/tweet]", "A line"),
            ("[video]https://youtu.be/AbCdEfGhIjK[/video]", YOUTUBE), (f"[audio:{UPLOADS}/d.mp3,{UPLOADS}/d.mp3|titles=a,b]", f"{SONG}\n\n{SONG}"),
            ("[youtube is fun]", "\\[youtube is fun\\]"))

    def test_blocks(self):
        hours = post(77, block("paragraph", "<p>Open.</p>", metadata={"name": "when", **OVERRIDABLE}) + block("block", ref=77), type="wp_block")
        self.check(
            (block("block", ref=77), "Open."), (block("block", ref=77, content={"when": {"content": "Shut."}}), "Shut."),
            (block("block", ref=78), "", "missing-reference"),
            (block("cover", f'<div class="wp-block-cover" style="background-image:url({UPLOADS}/a.png)"><p>T</p></div>'), "![](/wp-content/uploads/a.png)\n\nT"),
            (block("file", f'<div><a href="{UPLOADS}/a.pdf">N</a><a href="x" class="wp-block-file__button">Download</a></div>'), "[N](/wp-content/uploads/a.pdf)"),
            (block("social-links", "<ul>" + block("social-link", url="a.example/me", service="github") + block("social-link") + "</ul>"), "- [Github](https://a.example/me)"),
            (block("gallery", f'<ul class="blocks-gallery-grid"><li>{IMAGE}</li><li>{IMAGE}</li></ul>'), f"{WRITTEN_IMAGE}\n\n{WRITTEN_IMAGE}"),
            (block("comments", block("paragraph", "<p>No comments.</p>")) + block("archives") + "a", "a", "dropped-block"),
            (block("paragraph", "<p>a</p>", metadata={"blockVisibility": False}), "", "hidden-from-visitors"),
            ("a" + block("premium-content/subscriber-view", "b") + "c" + block("jetpack/paywall") + "d", "ac", "members-only"),
            (block("math", "<math>x</math>", latex="a^2"), "$$a^2$$"), (block("plugin/box", "<div>a</div>"), "a"),
            (block("divi/text", content={"innerContent": {"desktop": {"value": "<p>a</p>"}}}), "a"),
            (block("paragraph", '<p>a<sup data-fn="n"><a href="#n">1</a></sup>.</p>') + block("footnotes"), "a[^1].\n\n[^1]: *Note*"),
            also=[hours, post(78, "Secret.", type="wp_block", status="draft")], meta={"footnotes": '[{"id":"n","content":"<i>Note</i>"}]'})

    def test_plugins(self):
        table = post(40, '[["A","B"],["x","#colspan#"],["hidden","row"]]', type="tablepress_table", meta={
            "_tablepress_export_table_id": "3", "_tablepress_table_options": '{"table_head":true}', "_tablepress_table_visibility": '{"rows":[1,1,0]}'})
        self.check(
            ("a[efn_note]One\n\nTwo[/efn_note](b)", "a[^1]\\(b)\n\n[^1]: One\n\n    Two"),
            ("<details>a[mfn]n[/mfn]</details>", '<details>\n<p>a<sup id="fnref-1"><a href="#fn-1">1</a></sup></p>\n</details>\n\n* * *\n\n1. <span id="fn-1"></span>n'),
            ("$latex \\pi r_1^2 * k&s=2$ [latex]a<b[/latex]", "$\\pi r_1^2 * k$ $a< b$"),
            ("\\(a\\) b ((note))", "\\\\(a\\\\) b ((note))", "typed-footnote", "typed-math"),
            ("[table id=3 /]", '<table>\n<tr>\n<th>A</th>\n<th>B</th>\n</tr>\n<tr>\n<td colspan="2">x</td>\n</tr>\n</table>', "hidden-from-visitors"),
            ('a<sup id="fnref-1"><a href="#fn-1">1</a></sup>\n<div class="footnotes"><hr><ol><li id="fn-1">n&#160;<a href="#fnref-1">^</a></li></ol></div>', "a[^1]\n\n[^1]: n"),
            ('<script type="math/tex">a+b</script>', "$a+b$"), ('[vc_row disable_element="yes"]a[/vc_row]', "", "hidden-from-visitors"),
            ('[fusion_person name="N" title="T" value="5" currency="€"]a[/fusion_person]', "## T\n\nN\n\n€5\n\na"),
            ("[table id=4 /]", "", "missing-reference"),
            (f'[et_pb_section][et_pb_text]<h2>H</h2>a[/et_pb_text][et_pb_image src="{UPLOADS}/a.png" alt="A"][/et_pb_image]'
             '[et_pb_button button_text="Go" button_url="http://a.example" /][et_pb_blog /][/et_pb_section]',
             f"## H\n\na\n\n{WRITTEN_IMAGE}\n\n[Go](http://a.example)", "dropped-shortcode"),
            ('[vc_row][vc_custom_heading text="H" font_container="tag:h3"][vc_single_image image="902"][vc_raw_html]JTNDYiUzRWElM0MvYiUzRQ==[/vc_raw_html]'
             '[vc_btn title="Go" link="url:http%3A%2F%2Fa.example|title:x"][/vc_row]', f"### H\n\n{C}\n\n**a**\n\n[Go](http://a.example)"),
            (f'[fusion_builder_row][fusion_title size="1"]H[/fusion_title][fusion_imageframe]{UPLOADS}/c.png[/fusion_imageframe][/fusion_builder_row]', f"# H\n\n{C}"),
            ('[box id="4"]Ten[/box]', '\\[box id="4"\\]Ten[/box]', "unknown-shortcode"), ("a [members]Secret.[/members] b", "a b", "members-only"),
            ('[contact-form to="me@example.com"][/contact-form]', "", "dropped-form"), also=[table, *LIBRARY])
        self.assert_nowhere("Secret.", "me@example.com")
        self.check(("\\(a\\) b ((note)) $$c$$", "$a$ b[^1]\n\n$$c$$\n\n[^1]: note"), settings=["body={typed_math: true, typed_footnotes: true}"])

    def test_elementor_when_the_stored_copy_lacks_the_text(self):
        widgets = [{"widgetType": kind, "settings": settings} for kind, settings in [
            ("heading", {"title": "Hello there", "header_size": "h3"}), ("text-editor", {"editor": "<p>Some longer text.</p>"}),
            ("button", {"text": "Go", "link": {"url": "http://a.example"}}), ("video", {"youtube_url": "https://youtu.be/AbCdEfGhIjK"}), ("map", {})]]
        self.check(("", f"### Hello there\n\nSome longer text.\n\n[Go](http://a.example)\n\n{YOUTUBE}", "dropped-element"),
                   meta={"_elementor_edit_mode": "builder", "_elementor_data": json.dumps([{"elements": widgets}])})

    def test_nothing_active_survives_and_nothing_vanishes_silently(self):
        self.check(
            ('<p onclick="x()">Hi <a href=" Java&#9;Script:x()">there</a></p><script>x()</script>', "Hi there", "dropped-script"),
            ('<iframe src="javascript:x()"></iframe><a href="data:text/html,x">a</a>', "a", "dropped-element", "dropped-script"),
            ('<form>Name <input></form>a', "a", "dropped-form"), ("<style>p{}</style><svg><text>t</text></svg>a", "a", "dropped-element"),
            ('<div style="display:none">a</div>', "a", "hidden-content"), ("a <!-- b", "a", "dropped-element"),
            ("If a<b then stop.\n\nc", "If a", "dropped-element"), ("List<String> a", "List a", "dropped-element"),
            ('<wxr-part n="0"></wxr-part>a', "a"))
        self.check(("<script>a\n\nb</script>", "<script>a\n\nb</script>"), settings=["body.scripts=html"])

    def test_no_step_takes_text_from_another(self):
        self.check(
            (f'[caption width="9" caption="Energy $latex E$ curve"]{IMAGE}[/caption]', f"{WRITTEN_IMAGE}\n\n*Energy $E$ curve*"),
            ("[embed]\nhttps://youtu.be/AbCdEfGhIjK\n[/embed]", YOUTUBE),
            ('<wxr-embed src="https://youtu.be/AbCdEfGhIjK"></wxr-embed>a', "a"),
            ("x<$latex y$z", "x&lt;$y$z"),
            (block("shortcode", "[members]") + block("paragraph", "<p>$$a$$</p>") + block("shortcode", "[/members]b"), "b", "members-only"),
            ("a[members]b<!-- [/members] -->c", "a", "members-only"),
            ("a [private joke\nb]", "a \\[private joke\\\nb\\]"))
        self.check(("[a][[a]]b[/a]", "\\[a\\]b"), settings=["shortcodes.a=unwrap"])
        self.check((block("box", "a[members]b[/members]"), "<aside>a</aside>", "members-only"), settings=["blocks.box=<aside>{content}</aside>"])

    def test_classes_count_as_whole_words(self):
        self.check(
            ('<pre class="brush: cpp; title: reverse">a * b</pre>', "```cpp\na * b\n```"),
            ('<ol class="slideshow-steps"><li>a</li></ol>', "1. a"),
            (f'<ul class="my-gallery"><li>{IMAGE}</li></ul>', WRITTEN_IMAGE),
            ('<p class="no-wp-caption-text">a</p>', "a"))

    def test_rarer_forms(self):
        pattern = post(77, block("image", "<figure><img src=x></figure>", metadata={"name": "i", **OVERRIDABLE})
                       + block("button", '<div><a href="http://a.example">Old</a></div>', metadata={"name": "b", **OVERRIDABLE}), type="wp_block")
        self.check(
            (block("block", ref=77, content={"i": {"url": f"{UPLOADS}/a.png", "alt": "A"}, "b": {"text": "New"}}), f"{WRITTEN_IMAGE}\n\n[New](http://a.example)"),
            (block("kevinbatdorf/code-block-pro", "<div>Copy</div>", code="a &lt; b", language="c"), "```c\na < b\n```"),
            ("[code]<br />\na<br />\nb</p>\n<p>c[/code]", "```\na\nb\n\nc\n```"), ("[[code]a[/code]]", "\\[code\\]a[/code]"),
            ('<textarea name="code" class="java">a &lt; b</textarea>', "```java\na < b\n```"),
            (f'<pre>a <img class="wp-smiley" src="x" alt=":)">{IMAGE}b</pre>', f"```\na :)\n```\n\n{WRITTEN_IMAGE}\n\n```\nb\n```"),
            (f"[caption]{IMAGE} Unseen[/caption]", WRITTEN_IMAGE, "dropped-element"), ('[gallery include="902,901" orderby=ID]', f"{B}\n\n{C}"),
            ("[googlemaps https://a.example/m?a=1&amp;w=3]", '<iframe src="https://a.example/m?a=1"></iframe>'),
            ("[spotify spotify:track:1]", "<https://open.spotify.com/track/1>", "embed-as-link"), ("[soundcloud id=1]", "", "dropped-shortcode"),
            ('<math><mi>x</mi><annotation encoding="application/x-tex">x^2</annotation></math>', "$x^2$"), ("<math><mi>x</mi></math>", "x", "dropped-element"),
            ('<span style="text-decoration:line-through">a</span> <span style="vertical-align:super">b</span> '
             '<mark style="background-color:rgba(0, 0, 0, 0)">c</mark>', "~~a~~ <sup>b</sup> c"),
            ("a<select><option>b</select><map></map><video></video>", "a", "dropped-element", "dropped-form"),
            ('<a href="data:image/x,a">a</a>', "a", "dropped-script"),
            ("<details open><ol reversed start=9><li>a</ol><blockquote><h3>b</h3><hr></blockquote></details>",
             '<details open>\n<ol reversed start="9">\n<li>a</li>\n</ol>\n<blockquote>\n<h3>b</h3>\n<hr>\n</blockquote>\n</details>'),
            also=[pattern, *LIBRARY])
        self.check(("$latex a_1 * b_{2}$", "$a_1 * b\\_\\{2}$", "math"),
                   ('<img src="http://a.example/%D6.png">', "![](http://a.example/%25D6.png)", "unsafe-url"), mapping="nuxt")

    def test_a_span_tells_formulas_from_prices(self):
        self.check(("$5, $10 and $latex a*b<c$", '$5, $10 and <span class="math">$a\\*b&lt;c$</span>'),
                   (block("math", "<math>x</math>", latex="a^2"), '<span class="math">$$a^2$$</span>'), settings=["body.math=span"])

    def test_what_styles_and_scripts_made_of_the_markup(self):
        post_url = "https://social.example/p/1"
        self.check(
            (f'<a href="https://a.example/" style="float:left">{IMAGE}</a>News.', f"[{WRITTEN_IMAGE}](https://a.example/)\n\nNews."),
            (f'a{IMAGE[:-1]} style="display:block">b {IMAGE[:-1]} align=left> c', f"a\n\n{WRITTEN_IMAGE}\n\nb {WRITTEN_IMAGE} c"),
            (f'<table><tr><td>{IMAGE}<tr><td class="tr-caption">Cap</table>', f"{WRITTEN_IMAGE}\n\n*Cap*"),
            ('<span style="display:block">a</span><span style="display:block">b</span>', "a\n\nb"),
            ("a<b>,</b> b <i>c, d</i><i>.</i>", "a, b *c, d.*"),
            ('<iframe style="width:350px;height:100%;display:none" src="https://a.example/"></iframe>', '<iframe src="https://a.example/" width="350" hidden></iframe>'),
            ('[iframe src="https://a.example/" height="90"]', '<iframe src="https://a.example/" height="90"></iframe>'),
            ("[embedyt]https://youtu.be/AbCdEfGhIjK[/embedyt]", YOUTUBE), ('<lite-youtube videoid="AbCdEfGhIjK"></lite-youtube>', YOUTUBE),
            (f'<blockquote class="twitter-tweet"><a href="{post_url}"></a></blockquote>', f"<{post_url}>", "embed-as-link"),
            (f'<div class="fb-post" data-href="{post_url}"></div>', f"<{post_url}>", "embed-as-link"),
            (f'<blockquote class="tiktok-embed" cite="{post_url}">Said</blockquote>', "> Said"),
            (f'a <a href="{post_url}"><i class="fa fa-share"></i></a>', "a", "dropped-element"), (f'a <a href="{post_url}"></a>', "a"),
            ('a<span class="screen-reader-text"> b</span>', "a b", "hidden-content"),
            (f'<object data="/player.swf"><param name="FlashVars" value="id=1&amp;soundFile={UPLOADS}/d.mp3"></object>', SONG),
            ("<form><input>\n\n" + "word " * 200, ("word " * 200).strip(), "dropped-form"),
            (block("kadence/singlebtn", text="Buy", link=post_url), f"[Buy]({post_url})"))

    def test_code_that_was_pasted_with_its_highlighter(self):
        self.check(
            ('<pre><div><div><span>bash</span><button><svg></svg>Copy</button></div><div><code class="language-bash"><span>ls</span> -l</code></div></div></pre>',
             "```bash\nls -l\n```"),
            ("<table>" + "".join(f'<tr><td class="blob-num"></td><td class="blob-code">{line}</td></tr>' for line in ("<span>if</span> a:", "", "    b")) + "</table>",
             "```\nif a:\n\n    b\n```"),
            ('<table><tr><td class="gutter"><div>1</div><div>2</div></td><td class="code"><div><code class="java plain">a {</code></div>'
             "<div><code>&nbsp;&nbsp;</code><code>b</code></div></td></tr></table>", "```java\na {\n  b\n```"),
            ("<table><tr><td><pre>1\n2</pre></td><td><pre>a\n b</pre></td></tr></table>", "```\na\n b\n```"))

    def test_anchors_stay(self):
        self.check(('<a href="#n">x</a><p id="n">a</p><p id="m">b</p><a name="k"></a><pre>c</pre>',
                    '[x](#n)\n\n<span id="n"></span>a\n\nb\n\n<span id="k"></span>\n\n```\nc\n```'),
                   ('<h2 id="set-up">Set up</h2><h2 id="Old">New</h2>', '## Set up\n\n## <span id="Old"></span>New'), mapping="nuxt")
