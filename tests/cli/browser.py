"""Headless Chromium, on a test's own files and on pages that it serves from loopback. It can reach no other host."""

import functools
import http.server
import shutil
import threading
import unittest

from support import Case, needs


class Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        self.server.requests.append(self.path)


@functools.cache
def shared_browser():
    """Starts the browser that the tests of a file share."""
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for argument in ("--headless=new", "--no-sandbox", "--disable-dev-shm-usage", "--window-size=1200,1000", "--no-proxy-server",
                     "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(argument)
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    unittest.addModuleCleanup(shared_browser.cache_clear)
    unittest.addModuleCleanup(browser.quit)
    browser.implicitly_wait(10)
    return browser


@needs("chromium", "chromedriver")
class BrowserCase(Case):
    def serve(self, folder):
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.server.requests = []
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()
        self.addCleanup(self.server.server_close)
        self.addCleanup(self.server.shutdown)
        return f"http://127.0.0.1:{self.server.server_port}"

    def visit(self, url, dark=False, size=(1200, 900)):
        self.browser = shared_browser()
        self.browser.get("about:blank")
        self.browser.get_log("browser")
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}]})
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                     {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})
        self.browser.get(url)

    def open(self, folder, path, **options):
        self.visit(self.serve(folder) + path, **options)

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def count(self, selector):
        return self.browser.execute_script("return document.querySelectorAll(arguments[0]).length", selector)
