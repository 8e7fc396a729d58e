"""Builds a converted site with the real generator, starting from starters."""

import os
import subprocess
from pathlib import Path

import html5lib

from support import ENVIRONMENT, PROGRAM

OUTPUT = {"hugo": "public", "jekyll": "_site", "eleventy": "_site", "astro": "dist", "nuxt": ".output/public"}
COMMANDS = {"hugo": ["hugo", "--panicOnWarning"], "jekyll": ["jekyll", "build", "--quiet", "--strict_front_matter"]}
NO_TELEMETRY = {"ASTRO_TELEMETRY_DISABLED": "1", "NUXT_TELEMETRY_DISABLED": "1", "LC_ALL": "C.UTF-8"}


def start_site(generator, site, *arguments, program=PROGRAM):
    """Runs init in an empty folder. The arguments may name exports, and another preset for the generator."""
    preset = [] if "-m" in arguments else ["-m", generator]
    done = subprocess.run([program, "init", *arguments, *preset, "-o", site], text=True, env=ENVIRONMENT,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert done.returncode == 0, done.stdout[-3000:]
    if generator not in COMMANDS:
        # The bundlers resolve links to real paths, so the modules are linked file by file where that can be done.
        modules = Path(os.environ["WXR2MD_SITES"]) / generator / "node_modules"
        if subprocess.run(["cp", "-al", modules, site], stderr=subprocess.DEVNULL).returncode:
            subprocess.run(["cp", "-a", modules, site], check=True)


def build_site(generator, site, env=()):
    done = subprocess.run(COMMANDS.get(generator, ["npm", "run", "build"]), cwd=site, text=True,
                          env={**ENVIRONMENT, **NO_TELEMETRY, **dict(env)}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert done.returncode == 0, done.stdout[-3000:]
    return site / OUTPUT[generator]


def articles(built, replacements=None):
    """Each post's element in the built site, by WordPress id."""
    found = {}
    for path in built.rglob("*.html"):
        if path.is_file():
            page = html5lib.parse(path.read_text().translate(replacements or {}), namespaceHTMLElements=False)
            for element in page.iterfind(".//*[@data-wordpress-id]"):
                if element.get("data-wordpress-id").isdigit():
                    found[int(element.get("data-wordpress-id"))] = element
    return found
