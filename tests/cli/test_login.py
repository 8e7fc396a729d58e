"""Logging in for the export. Requests reach only the servers that these tests start on loopback."""

import gzip
import os
import pty
import signal
import termios
from urllib.parse import quote

from login_mock import PASSWORD, SESSION, STYLE, USER, Site, error_page
from support import ENVIRONMENT, PROGRAM, Case, needs, self_signed, snapshot

LOGGED_IN = f"Set-Cookie: {SESSION}=TOKEN; path=/"
CODE_FORM = f'{STYLE}<form action="wp-login.php?action=validate_2fa"><input name="authcode"></form>'


class LoginCase(Case):
    def setUp(self):
        super().setUp()
        self.fetched = self.folder / "wordpress-export"

    def fetch(self, url, *arguments, password=PASSWORD, status=0, env=()):
        self.run_program("fetch", url, "--user", USER, *arguments, status=status, start_new_session=True,
                         env={"WXR2MD_PASSWORD": password, **dict(env)})
        everything = self.output + self.errors + b"".join(snapshot(self.folder).values()).decode(errors="replace")
        for secret in (PASSWORD, quote(PASSWORD), "TOKEN"):
            self.assertNotIn(secret, everything)

    def assert_saved(self, site):
        self.assertEqual((self.fetched / "export.xml").read_text(), site.export)
        self.assertEqual((site.passwords(), site.open_logins), ([PASSWORD], 0))
        self.assertNotIn("log out", self.errors)


class Saving(LoginCase):
    def test_the_export_is_private_and_the_snapshot_is_a_visitors(self):
        site = Site(self)
        self.fetch(site.url, "-v")
        self.assert_saved(site)
        self.assertEqual((self.fetched / "export.xml").stat().st_mode & 0o777, 0o600)
        logout = max(number for number, (_, path, *_) in enumerate(site.requests) if "_wpnonce" in path)
        self.assertEqual({cookies for _, _, cookies, _ in site.requests[logout + 1:]}, {""})
        self.assertTrue((self.fetched / "snapshot.xml").exists())
        self.assertRegex(self.output, r"\n  wxr2md init \S+ -o site\n")

    def test_wordpress_in_a_folder(self):
        for home, wordpress in (("/blog", "/blog"), ("", "/wp"), ("/blog", "/blog/core"), ("/blog", "")):
            site = Site(self, home=home, wordpress=wordpress)
            self.fetch(site.url + home)
            self.assert_saved(site)

    def test_the_export_outlasts_a_snapshot_that_fails(self):
        site = Site(self, wordpress="/wp")
        site.has_api = False
        self.fetch(site.url, status=3)
        self.assert_saved(site)
        self.assertIn("the new export is saved in wordpress-export, but there is no snapshot beside it", self.errors)

    def test_a_new_export_beside_the_earlier_snapshot_is_told_of(self):
        site = Site(self)
        self.fetch(site.url)
        before = (self.fetched / "snapshot.xml").read_text()
        site.export += "<!-- Newer. -->"
        site.has_api = False
        self.fetch(site.url, status=3)
        self.assertIn("the snapshot beside it is still the earlier one: found no WordPress REST API", self.errors)
        self.assertEqual([(self.fetched / name).read_text() for name in ("export.xml", "snapshot.xml")],
                         [site.export, before])
        self.run_program("fetch", site.url, status=3)
        self.assertNotIn("new export", self.errors)

    def test_a_login_page_that_says_where_it_went(self):
        site = Site(self)
        site.answers = {"form": (302, "", "Location: /entrer/"),
                        "/entrer/": (200, site.login_page(), "Set-Cookie: wordpress_test_cookie=1; path=/")}
        self.fetch(site.url)
        self.assert_saved(site)

    def test_a_cookie_of_another_name(self):
        site = Site(self)
        site.cookie, site.answers = "autre", {"/wp-admin/": (200, site.logout_link())}
        self.fetch(site.url)
        self.assert_saved(site)

    def test_notices_and_compression_around_the_export(self):
        site = Site(self)
        site.export = f"<br><b>Deprecated</b>: x{site.export}<!-- cached -->"
        site.answers["export"] = (200, gzip.compress(site.export.encode()), "Content-Encoding: gzip")
        self.fetch(site.url)
        self.assert_saved(site)

    def test_a_failure_to_log_out_is_said(self):
        site = Site(self)
        site.answers["logout"] = (500,)
        self.fetch(site.url)
        self.assertIn("could not log out", self.errors)


class Failing(LoginCase):
    def setUp(self):
        super().setUp()
        self.server = Site(self)
        self.fetch(self.server.url)
        self.good = snapshot(self.fetched)

    def assert_fails(self, message, answers, *arguments, password=PASSWORD, tries=1):
        self.server.answers, self.server.requests = answers, []
        self.fetch(self.server.url, *arguments, password=password, status=3)
        self.assertIn(message, self.errors)
        self.assertEqual((len(self.server.passwords()), self.server.open_logins), (tries, 0))
        self.assertEqual(snapshot(self.fetched), self.good)

    def test_a_wrong_password(self):
        self.assert_fails("did not accept", {}, password="faux")
        self.assertIn('It says: "Erreur : mot de passe incorrect."', self.errors)
        self.assert_fails("did not accept", {"submit": (403, self.server.login_page("Non"))})
        self.assert_fails("did not accept", {"submit": (302, "", "Location: /wp-login.php?login=failed")})

    def test_the_sites_words_are_no_way_to_print_the_password_or_escapes(self):
        repeated = self.server.login_page("Pas " + PASSWORD.replace("&", "&amp;"))
        self.assert_fails("did not accept", {"submit": (200, repeated)})
        self.assert_fails("Non", {"submit": (200, self.server.login_page("Non\x1b[2J"))})
        self.assertNotIn("\x1b", self.errors)

    def test_a_second_factor(self):
        withdrawn = f"Set-Cookie: {SESSION}=%20; path=/; expires=Thu, 01-Jan-2015 00:00:00 GMT"
        for answers in ({"submit": (200, CODE_FORM, LOGGED_IN, withdrawn)},
                        {"submit": (302, "", "Location: /code"), "/code": (200, CODE_FORM)},
                        {"submit": (200, self.server.login_page("Code", '<input name="googleotp">'))},
                        {"export": (302, "", "Location: /code"), "/code": (200, CODE_FORM)}):
            self.assert_fails("second factor", answers)

    def test_a_moved_login_page(self):
        for answer in ((404, "Introuvable"), (302, "", "Location: /404/"), (302, "", "Location: /")):
            self.assert_fails("moved the login page", {"form": answer}, tries=0)

    def test_a_user_who_may_not_export(self):
        for answer in ((403, error_page("Désolé")), (302, "", "Location: /")):
            self.assert_fails("may not export", {"export": answer})

    def test_a_firewall(self):
        for answer in ((403, "Interdit"), (401, ""), (503, '<div id="challenge-running">'),
                       (202, '<meta content="0;/.well-known/sgcaptcha/">')):
            self.assert_fails("firewall", {"form": answer}, tries=0)
            self.assert_fails("firewall", {"submit": answer})
            self.assert_fails("firewall", {"export": answer})

    def test_a_captcha(self):
        page = self.server.login_page("Erreur", '<div class="g-recaptcha"></div>')
        self.assert_fails("has a captcha", {"form": (200, page), "submit": (200, page)})

    def test_a_cut_off_export(self):
        whole = self.server.export.encode()
        quoted_end = whole.index(b"</rss>") + len("</rss>")
        for answer in ((200, whole[:-20]), (200, whole[:quoted_end]),
                       (200, whole[:-200] + error_page("Erreur critique").encode()),
                       (200, whole[:100], f"Content-Length: {len(whole)}"),
                       (200, gzip.compress(whole)[:-30], "Content-Encoding: gzip")):
            self.assert_fails("cut off", {"export": answer})

    def test_other_faults(self):
        self.assert_fails("larger than --download-limit", {"export": (200, self.server.export + " " * (1 << 20))},
                          "--download-limit", "1")
        self.assert_fails("answered 500", {"export": (500, error_page("Erreur critique"))})
        self.assert_fails("other than an export", {"export": (200, '<rss version="2.0"><channel></channel></rss>')})
        self.assert_fails("asked for it again", {"export": (302, "", "Location: /wp-login.php")})
        self.assert_fails("does not know", {"submit": (200, STYLE)})
        self.assert_fails("in a loop", {"form": (302, "", "Location: /wp-login.php")}, tries=0)

    def test_nothing_goes_to_another_port_host_or_scheme(self):
        other = Site(self)
        port = self.server.server_port
        for url in (other.url, f"http://localhost:{port}", f"https://127.0.0.1:{port}"):
            away = (307, "", f"Location: {url}/wp-login.php")
            self.assert_fails(f"leads to {url},", {"form": away}, tries=0)
            form = self.server.login_page(action=f"{url}/wp-login.php")
            self.assert_fails(f"leads to {url},", {"form": (200, form)}, tries=0)
            self.assert_fails(f"leads to {url},", {"submit": away})
            self.assert_fails(f"leads to {url},", {"export": away})
        self.assertEqual(other.requests, [])


class Password(LoginCase):
    def test_a_proxy_never_gets_it(self):
        site, proxy = Site(self), Site(self)
        proxy.has_api = False
        self.fetch(site.url, status=3, env={"http_proxy": proxy.url, "all_proxy": proxy.url})
        self.assert_saved(site)
        self.assertEqual([request for request in proxy.requests if request[2] or request[3]], [])

    def test_plain_http_is_refused_before_any_request(self):
        proxy = Site(self)
        self.fetch("http://blog.invalid", status=2, env={"http_proxy": proxy.url})
        self.assertIn("https address", self.errors)
        self.assertEqual(proxy.requests, [])

    @needs("openssl")
    def test_https_needs_a_trusted_certificate(self):
        context, certificate = self_signed(self.folder)
        site = Site(self, context)
        self.fetch(site.url, status=3)
        self.assertIn("certificate", self.errors)
        self.assertEqual(site.requests, [])
        self.fetch(site.url, env={"CURL_CA_BUNDLE": certificate})
        self.assert_saved(site)

    def test_without_a_terminal_it_must_be_given(self):
        site = Site(self)
        self.fetch(site.url, password="", status=2)
        self.assertIn("WXR2MD_PASSWORD", self.errors)
        self.assertEqual(site.requests, [])

    def type_at_prompt(self, site, keys):
        """Returns the exit status, and what the terminal showed."""
        child, terminal = pty.fork()
        if child == 0:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            os.execve(PROGRAM, [PROGRAM, "fetch", site.url, "--user", USER, "-o", self.fetched],
                      {**ENVIRONMENT, "WXR2MD_PASSWORD": ""})
        self.addCleanup(os.close, terminal)
        shown = b""
        while not shown.endswith(b": "):
            shown += os.read(terminal, 1000)
        os.write(terminal, keys.encode())
        try:
            while more := os.read(terminal, 1000):
                shown += more
        except OSError:
            pass  # Linux ends a terminal's output with an error.
        self.assertTrue(termios.tcgetattr(terminal)[3] & termios.ECHO)
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), shown.decode()

    def test_the_prompt_shows_nothing_and_gives_the_echo_back(self):
        site = Site(self)
        self.assertEqual(self.type_at_prompt(site, "ab\x03"),
                         (-signal.SIGINT, f"Password of {USER} at {site.url}: \r\n"))
        status, self.errors = self.type_at_prompt(site, PASSWORD + "\n")
        self.assertEqual(status, 0)
        self.assertNotIn("ouvre", self.errors)
        self.assert_saved(site)
