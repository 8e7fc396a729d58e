"""The redirects in a real nginx, which the test starts on loopback."""

import http.client
import shutil
import socket
import subprocess
import time
from urllib.parse import quote

from support import HOME, Case, needs, post

NGINX = shutil.which("nginx") or "/usr/sbin/nginx"
HOSTILE = quote('/a"; } $host b;\\{/')
ROUTE = "/2015-08-16-target"


@needs(NGINX)
class Nginx(Case):
    def serve(self, redirects):
        """Starts a server that answers 204 to whatever it does not redirect, and returns its port."""
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {self.folder};" for kind in kinds)
        configuration = self.write("nginx.conf", f"""
            daemon off; master_process off; pid {self.folder}/pid; error_log stderr; events {{}}
            http {{ access_log off; {temporary} server {{ listen 127.0.0.1:{port}; absolute_redirect off;
            include {redirects}; location / {{ return 204; }} }} }}""")
        server = subprocess.Popen([NGINX, "-c", configuration, "-p", self.folder])
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        while not (self.folder / "pid").exists():
            self.assertIsNone(server.poll())
            time.sleep(0.05)
        return port

    def test_it_follows_the_redirects(self):
        target = post(11, slug="target", date="2015-08-16 09:00:00", link=f"{HOME}/2015/08/target/",
                      meta={"_wp_old_slug": "former", "_wp_old_date": "2014-01-02"})
        self.migrate([target, post(2, slug="中", link=f"{HOME}/%e4%b8%ad/"), post(3, slug="odd", link=HOME + HOSTILE)],
                     "--set", "redirects.nginx=redirects.conf")
        port = self.serve(self.site / "redirects.conf")
        for path, location in [("/2015/08/target/", ROUTE), ("/2015/08/former", ROUTE), ("/?p=11", ROUTE),
                               ("/?p=11&a=b", ROUTE), ("/?p=111", None), ("/%E4%B8%AD/", "/2020-05-06-%E4%B8%AD"),
                               (HOSTILE, "/2020-05-06-odd"), (ROUTE, None), ("/", None)]:
            connection = http.client.HTTPConnection("127.0.0.1", port)
            connection.request("GET", path)
            reply = connection.getresponse()
            self.assertEqual((reply.status, reply.getheader("Location")), (301 if location else 204, location), path)
            connection.close()
