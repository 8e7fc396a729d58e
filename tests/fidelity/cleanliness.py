"""Finds raw HTML in Markdown that Markdown itself could have said."""

import re
import subprocess

CMARK = ["cmark-gfm", "-e", "table", "-e", "strikethrough", "-e", "footnotes"]
RAW_HTML = re.compile(r"<html_(?:block|inline)[^>]*>(.*?)</html_", re.S)
# Markdown cannot say these, so their insides may be HTML too.
NEEDED = re.compile(r"&lt;(table|details|dl|video|audio|object|iframe|svg|math|ol(?= type| reversed))\b.*?&lt;/\1&gt;"
                    r"|&lt;!--.*?--&gt;|&lt;(?:a|span) (?:id|name)=", re.S)
NEEDLESS = re.compile(r"&lt;(p|div|span|font|center|a|img|ul|ol|li|h[1-6]|blockquote|pre|figure|hr"
                      r"|script|style|form)\b")
TABLE = re.compile(r"&lt;(table)\b(.*?)&lt;/table&gt;", re.S)
# What a pipe table cannot hold: merged cells, breaks and blocks, a caption, row headers.
BEYOND_PIPES = re.compile(r"(?:col|row)span=|&lt;(?:br|p|div|ul|ol|dl|h[1-6]|blockquote|pre|hr|table|caption|iframe)\b"
                          r"|&lt;th\b(?:(?!&lt;tr).)*&lt;td", re.S)
EMPHASIS = re.compile(r"&lt;(strong|em|b|i|del|code)\b")
CANNOT_FLANK = re.compile(r"(?<=\w)<(?:strong|em|del)>[^\w\s]|[^\w\s]</(?:strong|em|del)>(?=\w)")


def cmark(markdown, *options):
    return subprocess.run([*CMARK, *options], input=markdown.encode(), capture_output=True,
                          check=True).stdout.decode(errors="replace")


def needless_html(markdown):
    """The first raw tag that Markdown could have said; emphasis tags get an allowance beyond those that must be."""
    tree = cmark(markdown, "-t", "xml")
    html = "".join(RAW_HTML.findall(tree))
    raw = NEEDED.sub("", html)
    tag = NEEDLESS.search(raw) or next((t for t in TABLE.finditer(html) if not BEYOND_PIPES.search(t[2])), None)
    allowance = 3 + len(CANNOT_FLANK.findall(markdown) + re.findall("<(?:strong|emph|strikethrough|code)[ >]", tree))
    if not tag and len(EMPHASIS.findall(raw)) > allowance:
        tag = EMPHASIS.search(raw)
    return tag and tag[1]
