"""Seeded random posts that try WordPress's automatic paragraphs and its grammar of shortcodes."""

import random

SETTINGS = ["--set", "shortcodes.probe='⟦{attr.a}¦{attr.b}¦{attr.0}¦{content}⟧'"]
SPACES = ["", " ", "\n", "\n", "\n\n", "\n \n", "\n\n\n", "<br>", "<br />\n", "<br/> \n", "<br><br>", "\n<!-- note -->\n", "&nbsp;"]
ELEMENTS = ["<b>@</b>", "<em>@</em>", '<a\nhref="https://a.example/">w</a>', "<span>@</span>", "<p>@</p>", "<div>@</div>", "<DIV>@</DIV>", "<center>@</center>",
            "<blockquote>@</blockquote>", "<ul>\n<li>w @</li>\n\n<li>w</li></ul>", "<h2>w</h2>", "<hr />", "<pre>w\n\n w</pre>", "<address>@</address>",
            "<table><tr><td>w\nw</td>\n<td>w</td></tr>\n\n<tr><td>w</td><td>w</td></tr></table>", "@</p>", "<p>@", "</div>@"]
ARGUMENTS = [' a="1 2"', " a='3'", " a=4", ' A = "5"', " b=6/", ' b="x]y"', " word", ' "two words"', "=7", ' a="8"b="9"', " a=“1”", " \u00a0b=2", " a=", ' b=""', " /"]


def paragraphs(chance, depth=3):
    parts = []
    for _ in range(chance.randint(1, 4)):
        element = chance.choice(ELEMENTS) if depth and chance.random() < 0.5 else f"w{chance.randint(0, 99)}"
        parts += [chance.choice(SPACES), element.replace("@", paragraphs(chance, depth - 1)) if "@" in element else element]
    return "".join(parts) + chance.choice(SPACES)


def shortcodes(chance):
    def tag():
        return f"[probe{''.join(chance.choices(ARGUMENTS, k=chance.randint(0, 3)))}]"
    makers = [tag, tag, lambda: "[/probe]", lambda: f"[{tag()}]", lambda: "w", lambda: "w", lambda: chance.choice(["[probes]", "[Probe]", "[ probe]", "&#91;probe]"])]
    return "w " + "".join(chance.choice(makers)() for _ in range(chance.randint(1, 5))) + " w"


def export(seed, count):
    chance = random.Random(seed)
    items = "".join(f"<item><content:encoded><![CDATA[{(shortcodes if n % 2 else paragraphs)(chance)}]]></content:encoded><wp:post_id>{n}</wp:post_id>"
                    f"<wp:post_name>p{n}</wp:post_name><wp:post_date>2020-01-01 00:00:00</wp:post_date><wp:status>publish</wp:status>"
                    "<wp:post_type>post</wp:post_type></item>\n" for n in range(1, count + 1))
    return ('<rss xmlns:wp="http://wordpress.org/export/1.2/" xmlns:content="http://purl.org/rss/1.0/modules/content/"><channel>'
            f"<link>https://blog.example.com</link><wp:wxr_version>1.2</wp:wxr_version>\n{items}</channel></rss>\n")
