"""A blog with every kind of old address, and where each host must send it."""

from urllib.parse import quote

from support import HOME, export, post

HOSTILE = quote('/a"; } $host b\\{/')
ROUTE = "/2015-08-16-target"
CHINESE = "/2020-05-06-%E4%B8%AD"
SETTINGS = ["--set", "index.feed=/feed.xml", "--set", "archives.post_tag='/topics/{slug}/'"]

PATHS = {
    "/2015/08/target/": ROUTE, "/2015/08/target": ROUTE, "/2014/01/former/": ROUTE, "/2015/08/former": ROUTE,
    "/%e4%b8%ad/": CHINESE, "/%E4%B8%AD/": CHINESE, "/%e4%b8%ad": CHINESE, HOSTILE: "/2020-05-06-odd",
    "/me@home(1)/": "/2020-05-06-signs", "/me%40home%281%29/": "/2020-05-06-signs",
    "/feed/": "/feed.xml", "/feed": "/feed.xml", "/feed/atom/": "/feed.xml", "/tag/leek/": "/topics/leek/",
    "/2015/08/": "/", "/author/editor/": "/", "/2015/08/target/more/": None, "/2016/": None, ROUTE: None,
}
QUERIES = {
    "/?p=11": ROUTE, "/?p=11&a=b": ROUTE, "/index.php?p=11": ROUTE, "/?name=target": ROUTE, "/?name=%e4%b8%ad": CHINESE,
    "/?name=%E4%B8%AD": CHINESE, "/?feed=rss2": "/feed.xml", "/?tag=leek": "/topics/leek/", "/?p=111": None,
}


def old_blog(folder=""):
    home = HOME + folder
    return export(
        post(1, type="page", slug="welcome", link=f"{home}/"),
        post(2, slug="%e4%b8%ad", link=f"{home}/%e4%b8%ad/"),
        post(3, slug="odd", link=home + HOSTILE),
        post(4, slug="signs", link=f"{home}/me@home(1)/"),
        post(11, slug="target", date="2015-08-16 09:00:00", link=f"{home}/2015/08/target/",
             terms=[("post_tag", "leek")], meta={"_wp_old_slug": "former", "_wp_old_date": "2014-01-02"}),
        home=home)


def in_folder(folder, expected):
    return {folder + url: target for url, target in expected.items()}
