"""Renders exports with Debian's WordPress, on a database of its own that has no network."""

import contextlib
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import wxr

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
import real_wordpress  # noqa: E402

# A plain WordPress shows these as typed or not at all, so it cannot say what readers saw.
UNKNOWN = re.compile(
    r"\[(?:/[a-z][\w-]*\]|[a-z][\w-]*\s+[\w-]+=|(?:youtube|vimeo|gist|tweet|wpvideo|googlemaps|"
    r"googlevideo|soundcloud|slideshow|polldaddy|slideshare|dailymotion|playlist|flickr)\b)"
    r"|\$latex|fnref|noteaser|\[audio\s+http|orderby=.?rand|<!-- wp:(?:social-link|footnotes|[a-z-]+/)",
    re.I,
)
# Here a plain WordPress has less than readers saw (lists of posts, backgrounds), or more (what styles hid).
DRAWN = re.compile(r"<!-- wp:(?:query|page-list|latest-posts)\b|backgroundImage|_mcePaste|blockVisibility|\"bindings\"")
# A membership plugin decided who could read a post with such a field.
ACCESS = re.compile(r"_members_access_role|rcp_(?:subscription|user)_level|um_content_restriction")
CORE = re.compile(r"\[/?(?:wp_caption|caption|gallery|audio|video|embed)\b(?!\s+http)")
PRE = re.compile(r"<pre\b([^>]*)>(.*?)</pre>", re.S | re.I)
RAW_CODE = re.compile(r"<(?!/?(?:span|code|br|b|strong|em|i|font|a|p|div|u|mark)\b)[a-z?/!]", re.I)


def is_judged(item):
    """False where a plugin, a builder or the theme's styles decided what readers saw."""
    content = item.get("content", "")
    if ("_elementor_edit_mode", "builder") in item["meta"] or DRAWN.search(content):
        return False
    if any(value and ACCESS.fullmatch(key) for key, value in item["meta"]):
        return False
    for attributes, body in PRE.findall(content):
        literal = "lang" in attributes and not re.search("decode:true|escaped|language", attributes)
        if RAW_CODE.search(body) or (literal and re.search(r"&#?\w+;|<[a-z]", body)):
            return False
    return not UNKNOWN.search(CORE.sub("", content))


def render(root, socket, scratch, export):
    home, items = wxr.read(export)
    real_wordpress.empty_database(socket, "wp")
    php = ["php", "-d", "memory_limit=-1", Path(__file__).with_name("render.php"), socket, scratch, root]
    site = json.dumps({"home": home, "items": items})
    lines = subprocess.run(php, input=site, text=True, stdout=subprocess.PIPE, check=True).stdout
    by_id = {int(item["post_id"]): item for item in reversed(items)}
    for line in lines.splitlines():
        post = json.loads(line)
        item = by_id[post["id"]]
        judged = not item["damaged"] and is_judged(item)
        yield post | {"slug": item.get("post_name", ""), "home": home, "judged": judged}


@contextlib.contextmanager
def running(root):
    """Gives a function from an export to its posts as readers got them from the WordPress in that folder."""
    with tempfile.TemporaryDirectory() as scratch, real_wordpress.database() as socket:
        yield lambda export: list(render(root, socket, scratch, export))
