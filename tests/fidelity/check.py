"""Converts exports and compares each post with what a real WordPress shows. Run it through scripts/fidelity."""

import argparse
import collections
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote

import soup
import wordpress
from cleanliness import cmark, needless_html
from reading import Reading, compare

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
import generators  # noqa: E402
import real_wordpress  # noqa: E402

sys.setrecursionlimit(20000)

# Generators may set these themselves, as WordPress does.
TYPOGRAPHY = str.maketrans({"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2026": "...", "\u2013": "--", "\u2014": "---"})


def converted_bodies(program, export, settings):
    """By id, since a post is found by that; and for ids that repeat, by the file's name too."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([program, export, "-q", "-o", folder, "--report", f"{folder}/report.json", *settings], check=False)
        bodies = collections.defaultdict(dict)
        for entry in json.loads(Path(folder, "report.json").read_text())["posts"]:
            if entry["action"] != "failed":
                body = re.split(r"^---\n", Path(folder, entry["file"]).read_text(), maxsplit=2, flags=re.M)[2]
                bodies[entry["id"]][Path(entry["file"]).stem] = body.replace("){external}", ")")
        return bodies


def faults_of(post, namesakes):
    if not namesakes:
        return {"missing": "no file has this id"}
    body = next((body for name, body in namesakes.items() if name.endswith(unquote(post["slug"]))), next(iter(namesakes.values())))
    faults = compare(Reading(post["html"]), Reading(cmark(body, "--unsafe")), post["home"])
    tag = needless_html(body)
    return faults | ({"needless HTML": f"<{tag}>"} if tag else {})


def markdown_judge(program, export, settings):
    bodies = converted_bodies(program, export, settings)
    return lambda post: faults_of(post, bodies[post["id"]])


def built_judge(program, export, settings, generator):
    with tempfile.TemporaryDirectory() as folder:
        site = Path(folder, "site")
        generators.start_site(generator, site, export, program=program)
        subprocess.run([program, export, "-q", "-m", generator, "-o", site, *settings], check=False)
        articles = generators.articles(generators.build_site(generator, site), TYPOGRAPHY)
    return lambda post: (compare(Reading(post["html"].translate(TYPOGRAPHY)), Reading(articles[post["id"]]), post["home"])
                         if post["id"] in articles else {"missing": "no page has this id"})


def main():
    parser = argparse.ArgumentParser(prog="scripts/fidelity", description=__doc__)
    parser.add_argument("program", help=argparse.SUPPRESS)
    parser.add_argument("exports", type=Path, nargs="*")
    parser.add_argument("--random", type=int, metavar="SEED", help="check 2000 random posts, and not an export")
    parser.add_argument("--built", choices=generators.OUTPUT, help="check the pages that this generator builds, and not the Markdown")
    parser.add_argument("--wordpress", choices=real_wordpress.VERSIONS, default="6.1", help="the version to compare with (default: 6.1)")
    parser.add_argument("--least", type=float, default=99, metavar="PERCENT", help="exit 1 below this (default: 99)")
    arguments = parser.parse_intermixed_args()
    passed = total = 0
    with wordpress.running(real_wordpress.unpacked(arguments.wordpress)) as render, tempfile.NamedTemporaryFile("w", suffix=".xml") as made:
        is_random = arguments.random is not None
        if is_random:
            print(soup.export(arguments.random, 2000), file=made, flush=True)
        for export in [Path(made.name)] if is_random else arguments.exports:
            run = arguments.program, export, soup.SETTINGS if is_random else []
            judge = built_judge(*run, arguments.built) if arguments.built else markdown_judge(*run)
            for post in (post for post in render(export) if post["judged"] or is_random):
                faults = judge(post)
                for aspect, example in faults.items():
                    print(f"{export.name}, post {post['id']}, {aspect}:\n{example}".replace("\n", "\n    "))
                total, passed = total + 1, passed + (not faults)
    share = 100 * passed / max(total, 1)
    print(f"{passed} of {total} posts faithful{'' if arguments.built else ' and clean'} ({share:.1f}%)")
    sys.exit(share < arguments.least)


if __name__ == "__main__":
    main()
