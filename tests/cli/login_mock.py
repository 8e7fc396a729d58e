"""A site on loopback that logs in and exports as WordPress does. It speaks French, since its words must not matter."""

import contextlib
import http.server
import json
import ssl
import threading
from urllib.parse import parse_qsl, urlsplit

from support import export, post

USER, PASSWORD = "chloé", 'sés&me +%41="ouvre'
SESSION = "wordpress_logged_in_0a1b"
STYLE = '<link rel="stylesheet" href="/wp-content/a.css">'


def error_page(text):
    return f'<!DOCTYPE html><html><body id="error-page"><div class="wp-die-message">{text}</div></body></html>'


class Handler(http.server.BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def reply(self, status, body="", *headers):
        body = body if isinstance(body, bytes) else body.encode()
        head = [f"HTTP/1.0 {status} X", f"Date: {self.server.date}", *headers, "", ""]
        self.wfile.write("\r\n".join(head).encode() + body)

    def do_GET(self):
        site, url = self.server, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        self.form, self.query = dict(parse_qsl(body)), dict(parse_qsl(url.query))
        self.cookies = self.headers.get("Cookie", "")
        site.requests.append((self.command, self.path, self.cookies, self.form))
        steps = {f"{site.wordpress}/wp-login.php": "form", f"{site.wordpress}/wp-admin/export.php": "export"}
        step = steps.get(url.path, url.path)
        if step == "form":
            step = "submit" if self.command == "POST" else self.query.get("action", step)
        if step in site.answers:
            self.reply(*site.answers[step])
        elif step in ("form", "submit", "export", "logout"):
            getattr(self, f"answer_{step}")()
        else:
            self.answer_visitor(url.path)

    do_POST = do_CONNECT = do_GET

    def answer_form(self):
        self.reply(200, self.server.login_page(), "Set-Cookie: wordpress_test_cookie=1; path=/")

    def answer_submit(self):
        site = self.server
        wanted = {"log": USER, "pwd": PASSWORD, "testcookie": "1", "jeton": "a&b"}
        if "wordpress_test_cookie" not in self.cookies or not wanted.items() <= self.form.items():
            return self.reply(200, site.login_page("<strong>Erreur</strong> : mot de passe incorrect."))
        site.open_logins += 1
        self.reply(302, "", f"Location: {site.wordpress}/wp-admin/",
                   f"Set-Cookie: {site.cookie}=TOKEN; path=/; HttpOnly")

    def answer_export(self):
        if "TOKEN" not in self.cookies:
            return self.reply(302, "", f"Location: {self.server.wordpress}/wp-login.php?reauth=1")
        self.reply(200, self.server.export if self.query == {"download": "true", "content": "all"} else "")

    def answer_logout(self):
        if self.query.get("_wpnonce") != "n0nce" or "TOKEN" not in self.cookies:
            return self.reply(403, error_page(self.server.logout_link()))
        self.server.open_logins -= 1
        self.reply(302, "", "Location: /", f"Set-Cookie: {self.server.cookie}=%20; path=/; Max-Age=0")

    def answer_visitor(self, path):
        site = self.server
        route = self.query.get("rest_route")
        if route is None and "/wp-json" in path:
            route = path.partition("/wp-json")[2]
        if route is None and path.rstrip("/") == site.home:
            return self.reply(200, f'<html>{STYLE}<link href="{site.url}{site.wordpress}/xmlrpc.php?rsd">')
        if route is None or not site.has_api:
            return self.reply(404, f'<html>{STYLE}<script src="/recaptcha/api.js"></script>Introuvable')
        # The API offers only pages, and has none, so the export alone decides what becomes of a post.
        pages = {"slug": "page", "rest_base": "pages", "rest_namespace": "wp/v2"}
        index = {"name": "Exemple", "url": site.url + site.wordpress, "home": site.url + site.home,
                 "namespaces": ["wp/v2"]}
        tags = {"slug": "post_tag", "rest_base": "tags", "rest_namespace": "wp/v2"}
        answers = {"": index, "wp/v2/types": {"page": pages}, "wp/v2/taxonomies": {"post_tag": tags}}
        self.reply(200, json.dumps(answers.get(route.strip("/"), [])), "Content-Type: application/json",
                   "X-WP-Total: 0", "X-WP-TotalPages: 0")


class Site(http.server.ThreadingHTTPServer):
    """`answers` maps a path or a step (form, submit, export or logout) to another answer: (status, body, *headers)."""

    def __init__(self, case, tls=None, home="", wordpress=""):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.home, self.wordpress, self.cookie, self.has_api = home, wordpress, SESSION, True
        self.date = "Mon, 01 Jan 2024 00:00:00 GMT"
        self.answers, self.requests, self.open_logins = {}, [], 0
        self.export = export(post(1, "</channel></rss>", status="draft"), post(2), home=self.url + home)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        case.addCleanup(self.server_close)
        case.addCleanup(self.shutdown)

    def shutdown_request(self, request):
        # These answers have no length, and newer libcurls take one for cut off unless TLS says that it has ended.
        if isinstance(request, ssl.SSLSocket):
            with contextlib.suppress(OSError):
                request.unwrap()
        super().shutdown_request(request)

    def handle_error(self, *arguments):
        pass

    def login_page(self, complaint="", more="", action=None):
        complaint = complaint and f'<div id="login_error">{complaint}</div>'
        action = action or f"{self.url}{self.wordpress}/wp-login.php"
        return f"""<html>{STYLE}{complaint}<form id="loginform" action="{action}" method="post">
            <input name="log"><input type="password" name="pwd">{more}<input type="hidden" name="testcookie" value="1">
            <input type="hidden" name="jeton" value="a&amp;b"></form>"""

    def logout_link(self):
        return f'<a href="{self.url}{self.wordpress}/wp-login.php?action=logout&amp;_wpnonce=n0nce">Se déconnecter</a>'

    def passwords(self):
        return [form["pwd"] for *_, form in self.requests if "pwd" in form]
