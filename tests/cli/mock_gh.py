"""Stands in for `gh pr`, and refuses what GitHub would. PULLS names its JSON file, and REMOTE the bare repository."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

parser = argparse.ArgumentParser(allow_abbrev=False)
parser.add_argument("noun", choices=["pr"])
parser.add_argument("verb", choices=["list", "create", "edit", "close"])
parser.add_argument("number", type=int, nargs="?")
for option in ("--head", "--state", "--json", "--jq", "--title", "--body-file", "--comment"):
    parser.add_argument(option)
given = parser.parse_args()
store = Path(os.environ["PULLS"])
pulls = json.loads(store.read_text())

if given.verb == "list":
    found = [{key: pull[key] for key in given.json.split(",")} for pull in pulls
             if (pull["head"], pull["state"]) == (given.head, given.state)]
    sys.exit(subprocess.run(["jq", "-r", given.jq], input=json.dumps(found), text=True).returncode)
if given.verb == "create":
    if any((pull["head"], pull["state"], pull["isCrossRepository"]) == (given.head, "open", False) for pull in pulls):
        sys.exit("a pull request for this branch already exists")
    if not subprocess.check_output(["git", "-C", os.environ["REMOTE"], "rev-list", f"HEAD..{given.head}"]):
        sys.exit("no commits between the branches")
    given.number = len(pulls) + 1
    pulls.append({"number": given.number, "head": given.head, "state": "open", "isCrossRepository": False})
if given.verb == "close":
    pulls[given.number - 1]["state"] = "closed"
else:
    pulls[given.number - 1].update(title=given.title, body=Path(given.body_file).read_text())
store.write_text(json.dumps(pulls))
