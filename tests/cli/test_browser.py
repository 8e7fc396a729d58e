"""The HTML report in a real browser."""

from browser import BrowserCase
from support import post

ENTER, TAB = "\ue007", "\ue004"


class Page(BrowserCase):
    def test_it_is_inert_and_works_from_the_keyboard(self):
        attack = '<img src="/probe" onerror="document.title=1">'
        content = (f'Hello <b>there</b>{attack}<script>document.title=1</script><iframe src="/probe"></iframe>'
                   '<link rel=stylesheet href="/probe"><form><input name="localName"></form>[box a=1]')
        self.migrate([post(1, content, title="&lt;/script&gt;" + attack.replace("<", "&lt;")), post(2, title="Other")],
                     "-n", "--report", "report.html")
        self.open(self.folder, "/report.html", dark=True)
        self.find("#search").send_keys("unknown-short", TAB, TAB, ENTER)
        self.assertEqual((self.find("#found").text, self.find(".post-title").text), ("1 post", "</script>" + attack))
        for side in ("first", "last"):
            self.assertEqual(self.find(f".pair > :{side}-child :is(b, strong)").text, "there")
        self.assertIn("loss: ", self.find("#warnings details:has(b) summary").text)
        self.browser.find_element("xpath", "//summary[b='unknown-shortcode']").send_keys(ENTER)
        self.assertEqual(self.find("#warnings pre").text, "shortcodes:\n  box: keep")
        self.assertEqual((self.browser.title, self.count("img, iframe, form"), self.server.requests),
                         ("Example: wxr2md report", 0, ["/report.html"]))
        self.assertEqual([entry for entry in self.browser.get_log("browser") if entry["source"] != "security"], [])
        self.assertEqual(self.find("body").value_of_css_property("background-color"), "rgba(20, 23, 27, 1)")

    def test_it_stays_usable_at_ten_thousand_posts(self):
        posts = [post(n, "Some words. " * 100 + "[box a=1]" * (n == 9999), date=f"{2005 + n % 15}-01-01 00:00:00")
                 for n in range(1, 10001)]
        self.migrate(posts, "-n", "--report", "report.html")
        self.assertLess((self.folder / "report.html").stat().st_size, 8 << 20)
        self.open(self.folder, "/report.html")
        self.assertEqual((self.find("#found").text, self.count("#post-list > details"), self.count("#chart li")),
                         ("10,000 posts", 50, 15))
        self.find("#post-list summary").click()
        self.assertIn("[box a=1]", self.find(".preview").text)
        self.find("#post-list > button").click()
        self.assertEqual(self.count("#post-list > details"), 100)
