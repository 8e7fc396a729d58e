"""The shell steps of samples/workflow.yml and action.yml, against a bare repository, and mocks of a site and `gh`."""

import json
import shutil
import subprocess
import sys

import yaml
from login_mock import PASSWORD, USER, Site
from runner import Runner, expand, is_taken
from support import ENVIRONMENT, PROGRAM, ROOT, Case, export, needs, post

STEPS = yaml.safe_load((ROOT / "samples/workflow.yml").read_text())["jobs"]["import"]["steps"]
BRANCH = "wxr2md-import"
FILE = "posts/2020-05-06-post-1.md"
TEXT = "The frist paragraph.\n\nThe second.\n\nThe third."


@needs("git", "jq")
class Workflow(Case):
    def setUp(self):
        super().setUp()
        self.server = Site(self)
        self.remote, self.runner, self.day = self.folder / "remote.git", self.folder / "runner", 0
        self.write("action/scripts/run", f"""#!/bin/sh
            case " $* " in *" fetch "*) ;; *) set -- --origin {self.server.url} "$@" ;; esac
            exec "{PROGRAM}" "$@"
            """).chmod(0o755)
        self.write("bin/gh", f'#!/bin/sh\nexec "{sys.executable}" "{ROOT}/tests/cli/mock_gh.py" "$@"\n').chmod(0o755)
        self.environment = {
            **ENVIRONMENT, "PATH": f"{self.folder}/bin:{ENVIRONMENT['PATH']}", "REMOTE": str(self.remote),
            "PULLS": str(self.write("pulls.json", "[]")), "GIT_CONFIG_GLOBAL": "/dev/null",
            "GITHUB_ACTION_PATH": f"{self.folder}/action"}
        # This runner is not called Linux, so the steps for the cache and the PATH are left to test_action_cache.py.
        (self.folder / "bin/wxr2md").symlink_to(PROGRAM)
        self.write("site/wxr2md.yaml", "extends: plain\n")
        self.git("init", "--bare", "--initial-branch=trunk", self.remote)
        self.git("init", "--initial-branch=trunk")
        self.git("remote", "add", "origin", self.remote)
        self.commit()

    def git(self, *arguments):
        command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *arguments]
        return subprocess.run(command, cwd=self.site, env=self.environment, check=True, capture_output=True,
                              text=True).stdout.strip()

    def in_remote(self, *arguments):
        return self.git("-C", self.remote, *arguments)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--message", "Work on the site")
        self.git("push", "origin", "trunk")

    def edit(self, old, new):
        (self.site / FILE).write_text((self.site / FILE).read_text().replace(old, new))
        self.commit()

    def pulls(self):
        return json.loads((self.folder / "pulls.json").read_text())

    def states(self):
        return [pull["state"] for pull in self.pulls()]

    def branches(self):
        return self.in_remote("branch", "--format=%(refname:short)").split()

    def accept(self):
        self.git("pull", "--ff-only", "origin", BRANCH)
        self.git("push", "origin", "trunk")
        self.write("pulls.json", json.dumps([{**pull, "state": "merged"} for pull in self.pulls()]))

    def run_workflow(self, *items, build=""):
        """Runs the job on a fresh runner, with an export and a snapshot that are a day newer than the last."""
        self.day += 1
        self.server.date = f"Mon, {self.day:02} Jan 2024 00:00:00 GMT"
        self.server.export = export(*items, home=self.server.url, date=self.server.date)
        shutil.rmtree(self.runner, ignore_errors=True)
        self.git("clone", "--depth=1", self.remote.as_uri(), self.runner / "site")
        context = {"vars.WORDPRESS_URL": self.server.url, "vars.WORDPRESS_USER": USER,
                   "secrets.WORDPRESS_PASSWORD": PASSWORD, "github.token": "unused",
                   "vars.BUILD_COMMAND": build, "vars.BUILT_FOLDER": "dist"}
        runner = Runner(self.runner, self.environment, context)
        for step in STEPS:
            if "run" in step and is_taken(step, context):
                runner.run_shell(step, context)
            elif step.get("uses") == "./wxr2md":
                self.outputs = runner.run_action({name: expand(value, context) for name, value in step["with"].items()})
                context.update({f"steps.{step['id']}.outputs.{name}": value for name, value in self.outputs.items()})
        return runner.log

    def test_one_pull_request_is_made_anew_from_the_default_branch(self):
        self.run_workflow(post(1), post(2))
        self.write("site/README.md", "Mine.\n")
        self.commit()
        self.run_workflow(post(1), post(2))
        self.assertEqual(self.in_remote("rev-parse", f"{BRANCH}^"), self.in_remote("rev-parse", "trunk"))
        self.run_workflow(post(1), post(2, status="private"))
        self.assertEqual((self.states(), self.branches()), (["open"], ["trunk", BRANCH]))
        self.assertNotIn("post-2.md", self.in_remote("log", "--stat", BRANCH) + self.pulls()[0]["body"])
        self.assertIn(FILE, self.pulls()[0]["body"])

    def test_the_same_changes_are_not_pushed_again(self):
        self.run_workflow(post(1))
        pushed = self.in_remote("rev-parse", BRANCH)
        self.run_workflow(post(1))
        self.assertEqual((self.states(), self.in_remote("rev-parse", BRANCH)), (["open"], pushed))

    def test_a_dead_image_and_a_newer_date_open_nothing(self):
        item = post(1, '<img src="/wp-content/uploads/dead.png">')
        self.run_workflow(item)
        self.accept()
        self.run_workflow(item)
        self.assertIn("download-failed", (self.runner / "summary").read_text())
        self.assertEqual((self.outputs["status"], self.states(), self.branches()), ("1", ["merged"], ["trunk"]))

    def test_it_closes_its_own_pull_request_and_no_other(self):
        self.run_workflow(post(1))
        self.accept()
        fork = {"number": 2, "head": BRANCH, "state": "open", "isCrossRepository": True}
        self.write("pulls.json", json.dumps([*self.pulls(), fork]))
        self.run_workflow(post(1, "Changed."))
        self.run_workflow(post(1))
        self.assertEqual((self.states(), self.branches()), (["merged", "open", "closed"], ["trunk"]))

    def test_edits_are_merged(self):
        self.run_workflow(post(1, TEXT))
        self.accept()
        self.edit("frist", "first")
        self.run_workflow(post(1, TEXT.replace("third", "last")))
        self.assertIn("The first paragraph.\n\nThe second.\n\nThe last.", self.in_remote("show", f"{BRANCH}:{FILE}"))
        self.assertEqual(self.pulls()[1]["title"], "Import from WordPress")

    def test_a_conflict_shows_until_it_is_settled(self):
        self.run_workflow(post(1, TEXT))
        self.accept()
        self.edit("second", "mine")
        self.run_workflow(post(1, TEXT.replace("second", "theirs")))
        self.assertEqual(self.in_remote("diff", "trunk", BRANCH, "--", "posts"), "")
        self.assertEqual(self.pulls()[1]["title"], "Import from WordPress: 1 in conflict")
        self.assertIn(f"conflict: ` {FILE} `", self.pulls()[1]["body"])
        self.run_workflow(post(1, TEXT))
        self.assertEqual(self.states(), ["merged", "closed"])

    def test_the_built_site_is_verified(self):
        self.write("site/wxr2md.yaml", "extends: hugo\n")
        self.commit()
        build = ('[ -z "$(env | grep "[o]uvre"; grep -rl "<wp:" "$RUNNER_TEMP")" ]\n'
                 'mkdir -p dist/post-1; echo Home | tee dist/index.html >dist/index.xml\n'
                 'echo "<p>{}</p>" >dist/post-1/index.html')
        self.assertIn("Checked dist", self.run_workflow(post(1, TEXT), build=build.format(TEXT)))
        self.assertNotIn("dist/", self.in_remote("log", "--stat", BRANCH))
        with self.assertRaisesRegex(AssertionError, "missing-text"):
            self.run_workflow(post(1, TEXT), build=build.format("Nothing"))
        self.assertFalse((self.runner / "fetched").exists())
