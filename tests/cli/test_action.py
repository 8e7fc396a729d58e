"""The last step of action.yml, against a mock of a site."""

import json
import subprocess

from login_mock import PASSWORD, USER, Site
from runner import ACTION, expand
from support import ENVIRONMENT, PROGRAM, Case, export, post, snapshot

STEP = ACTION["runs"]["steps"][-1]


class Action(Case):
    def setUp(self):
        super().setUp()
        self.server, self.runner = Site(self), self.folder / "runner"
        self.login = {"site": self.server.url, "user": USER, "password": PASSWORD}
        self.site.mkdir()
        self.runner.mkdir()
        # It notes for each call whether the password is in its environment.
        self.write("action/scripts/run", f"""#!/bin/sh
            env | grep -c ouvre >>"{self.folder}/calls"
            exec "{PROGRAM}" "$@"
            """).chmod(0o755)

    def act(self, inputs, status=0):
        inputs = {name: entry["default"] for name, entry in ACTION["inputs"].items()} | inputs
        context = {f"inputs.{name}": str(value) for name, value in inputs.items()}
        variables = {name: expand(value, context) for name, value in STEP["env"].items()}
        variables |= {"GITHUB_ACTION_PATH": self.folder / "action", "RUNNER_TEMP": self.runner,
                      "GITHUB_OUTPUT": self.runner / "outputs", "GITHUB_STEP_SUMMARY": self.runner / "summary"}
        done = subprocess.run(["bash", "-eo", "pipefail", "-c", STEP["run"]], cwd=self.site, capture_output=True,
                              env=ENVIRONMENT | variables, text=True, start_new_session=True)
        self.output, self.errors = done.stdout, done.stderr
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertEqual([path for path in self.runner.iterdir() if path.is_dir()], [])
        self.assert_nowhere(PASSWORD, "<wp:")
        if status == 0:
            self.report = json.loads((self.runner / "wxr2md-report.json").read_text())

    def test_a_site_with_a_login(self):
        self.act(self.login)
        self.assertEqual((self.body(2), self.report["live"]["unchecked"]), ("Text.", 1))
        self.assertEqual((self.folder / "calls").read_text().split(), ["0", "1", "0"])

    def test_a_site_without_one(self):
        self.act({"site": self.server.url, "export": self.write("my export.xml", self.server.export)})
        self.assertEqual((self.body(2), self.report["live"]["unchecked"]), ("Text.", 1))
        self.assertEqual(self.server.passwords(), [])

    def test_a_failed_fetch_converts_nothing(self):
        self.server.export += " " * (1 << 20)
        self.act(self.login | {"fetch-arguments": "--download-limit\n1\n"}, status=3)
        self.assertIn("larger than --download-limit", self.errors)
        self.assertEqual(snapshot(self.site), {})

    def test_inputs_that_do_not_go_together(self):
        for inputs in ({}, self.login | {"user": ""}, self.login | {"password": ""},
                       self.login | {"site": "", "export": "a.xml"}):
            self.act(inputs, status=2)
            self.assertIn("::error", self.output)
        self.assertEqual(self.server.requests, [])

    def test_inputs_stay_text(self):
        self.assertNotIn("${{", STEP["run"])
        user = '-x "$(touch made)" *'
        self.act(self.login | {"user": user}, status=3)
        self.assertEqual([form["log"] for *_, form in self.server.requests if form], [user])
        self.assertEqual(snapshot(self.site), {})

    def test_an_export_with_a_conflict_and_one_that_cannot_be_read(self):
        self.migrate([post(1)], "-m", "hugo")
        self.path_of(1).write_text("Mine.")
        inputs = {"export": self.write("my export.xml", export(post(1, "New."))), "mapping": "hugo",
                  "arguments": "--prune\n--set\nfront_matter.a=b c\n"}
        self.act(inputs)
        self.assertIn("status=1", (self.runner / "outputs").read_text())
        self.assertIn("conflict", (self.runner / "summary").read_text())
        self.write("my export.xml", "")
        self.act(inputs, status=3)
