"""The redirects in a real nginx and a real Apache, which each test starts on loopback."""

import http.client
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

from old_blog import PATHS, QUERIES, SETTINGS, in_folder, old_blog
from support import Case, needs

NGINX = shutil.which("nginx") or "/usr/sbin/nginx"
APACHE = shutil.which("apache2") or "/usr/sbin/apache2"
HTTXT2DBM = shutil.which("httxt2dbm") or "/usr/sbin/httxt2dbm"
MODULES = Path("/usr/lib/apache2/modules")


def lines_to_paste(file):
    return "\n".join(line[1:] for line in file.read_text().splitlines() if line.startswith("#   "))


class Server:
    """What each format must do. A subclass gives its `key`, its `file` and the `command` that serves it."""

    file = "redirects.conf"

    def serve(self, folder=""):
        self.migrate(old_blog(folder), *SETTINGS, "--set", f"redirects.{self.key}={self.file}")
        self.assertEqual(self.codes(), [])
        self.write("site/www/index.html", "home")
        self.write("site/www/2015/08/other/index.html", "a page below a month")
        self.write("site/www/2020/index.html", "a year, which the theme serves")
        # Started as root, Apache reads files as another user.
        self.folder.chmod(0o755)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        server = subprocess.Popen(self.command(self.site / self.file, self.site / "www"), start_new_session=True)
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        while not (self.folder / "pid").exists():
            self.assertIsNone(server.poll())
            time.sleep(0.02)

    def get(self, url):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        connection.request("GET", url)
        reply = connection.getresponse()
        connection.close()
        if reply.status != 301:
            return reply.status
        return urlsplit(reply.getheader("Location"))._replace(scheme="", netloc="").geturl()

    def check(self, expected):
        self.assertEqual({url: self.get(url) for url in expected}, expected)

    def test_a_blog_at_the_root(self):
        self.serve()
        self.check({url: target or 404 for url, target in PATHS.items()})
        self.check({url: target or 200 for url, target in QUERIES.items()})
        self.check({"/": 200, "/2020/": 200, "/2020/05/": "/"})

    def test_a_blog_in_a_folder(self):
        self.serve("/notes")
        moved = {url: target for url, target in (PATHS | QUERIES).items() if target}
        self.check(in_folder("/notes", moved) | {"/2015/08/target/": 404, "/?name=target": 200})


@needs(NGINX)
class Nginx(Server, Case):
    key = "nginx"

    def blocks(self, file):
        return "", f"include {file};"

    def command(self, file, root):
        in_http, in_server = self.blocks(file)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {self.folder};" for kind in kinds)
        configuration = self.write("nginx.conf", f"""
            daemon off; master_process off; pid {self.folder}/pid; error_log stderr crit; events {{}}
            http {{ access_log off; {temporary} {in_http}
                    server {{ listen 127.0.0.1:{self.port}; root {root}; {in_server} }} }}""")
        return [NGINX, "-c", configuration, "-p", self.folder]


class NginxMap(Nginx):
    key = "nginx_map"

    def blocks(self, file):
        return f"include {file};", lines_to_paste(file)


@needs(APACHE)
class Apache(Server, Case):
    key = "apache"
    file = "www/.htaccess"

    def in_host(self, file):
        return ""

    def command(self, file, root):
        modules = "\n".join(f"LoadModule {name}_module {MODULES}/mod_{name}.so"
                            for name in ("mpm_event", "authz_core", "dir", "rewrite"))
        configuration = self.write("httpd.conf", f"""{modules}
            ServerName localhost
            Listen 127.0.0.1:{self.port}
            PidFile {self.folder}/pid
            ErrorLog {self.folder}/errors
            User nobody
            Group nogroup
            <Directory {root}>
                AllowOverride All
            </Directory>
            <VirtualHost *>
                DocumentRoot {root}
                {self.in_host(file)}
            </VirtualHost>
            """)
        return [APACHE, "-X", "-d", self.folder, "-f", configuration]


class ApacheMap(Apache):
    key = "apache_map"
    file = "redirects.txt"

    def in_host(self, file):
        return lines_to_paste(file).replace("THIS_FILE", str(file))


@needs(APACHE, HTTXT2DBM)
class ApacheMapAsDbm(ApacheMap):
    def in_host(self, file):
        arguments = re.search("`httxt2dbm (.*)`", file.read_text())[1].replace("THIS_FILE", file.name).split()
        subprocess.run([HTTXT2DBM, *arguments], cwd=file.parent, check=True)
        return lines_to_paste(file).replace("txt:THIS_FILE", f"dbm:{file.parent / arguments[-1]}")
