"""A model of GitHub's runner: it takes the steps of a job or an action, keeps a cache, and reads commands in a log."""

import re
import shutil
import subprocess

import yaml
from support import ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())


def expand(text, context):
    return re.sub(r"\$\{\{ (\S+) \}\}", lambda match: context.get(match[1], ""), text)


def is_taken(step, context):
    if "if" not in step:
        return True
    name, operator, value = re.fullmatch(r"(\S+) (==|!=) '(.*)'", step["if"]).groups()
    return (context.get(name, "") == value) == (operator == "==")


def commands_in(log):
    """The name and the rest of each command that the runner would obey. Any word counts as a command's name."""
    commands, token = [], None
    for line in re.split(r"\r\n|\r|\n", log):
        match = re.match(r"\s*::([\w-]+)( .*?::.*|::.*)", line) or re.search(r"##\[([\w-]+)[^]]*\](.*)", line)
        if not match:
            continue
        if token:
            token = None if match[1] == token else token
        elif match[1] == "stop-commands":
            token = match[2].removeprefix("::")
        else:
            commands.append((match[1], match[2]))
    assert token is None, "commands were left switched off"
    return commands


class Runner:
    """`caches` is a folder that outlives it. As on GitHub, a cache is never replaced, and the newest match wins."""

    def __init__(self, folder, environment, context, caches=None):
        self.folder, self.caches, self.context, self.log = folder, caches, context, ""
        self.environment = environment | {
            "RUNNER_TEMP": str(folder), "GITHUB_OUTPUT": f"{folder}/outputs", "GITHUB_PATH": f"{folder}/paths",
            "GITHUB_STEP_SUMMARY": f"{folder}/summary"}
        folder.mkdir(exist_ok=True)

    def run_shell(self, step, context):
        for name in ("outputs", "paths"):
            (self.folder / name).write_text("")
        variables = {name: expand(value, context) for name, value in step.get("env", {}).items()}
        options = ["-eo", "pipefail"] if step.get("shell") == "bash" else ["-e"]
        done = subprocess.run(["bash", *options, "-c", step["run"]], env=self.environment | variables, text=True,
                              cwd=self.folder / step.get("working-directory", ""), capture_output=True)
        self.log += done.stdout + done.stderr
        assert done.returncode == 0, self.log
        for line in (self.folder / "outputs").read_text().splitlines():
            name, value = line.split("=", 1)
            context[f"steps.{step['id']}.outputs.{name}"] = value
        for line in (self.folder / "paths").read_text().splitlines():
            self.environment["PATH"] = f"{line}:{self.environment['PATH']}"

    def saved(self):
        """The caches, oldest first. Each is named by its place and its key."""
        return sorted(self.caches.iterdir())

    def restore(self, path, key, **inputs):
        for prefix in (key, *inputs["restore-keys"].splitlines()):
            matches = [cache for cache in self.saved() if cache.name.partition(" ")[2].startswith(prefix)]
            if matches:
                shutil.copytree(matches[-1], path, symlinks=True, dirs_exist_ok=True)
                return

    def save(self, path, key):
        if key not in [cache.name.partition(" ")[2] for cache in self.saved()]:
            shutil.copytree(path, self.caches / f"{len(self.saved()):03} {key}", symlinks=True)

    def run_action(self, inputs):
        """Returns the action's outputs."""
        inputs = {name: entry["default"] for name, entry in ACTION["inputs"].items()} | inputs
        context = self.context | {f"inputs.{name}": value for name, value in inputs.items()}
        uses = {"actions/cache/restore@v5": self.restore, "actions/cache/save@v5": self.save}
        for step in ACTION["runs"]["steps"]:
            if not is_taken(step, context):
                continue
            if "run" in step:
                self.run_shell(step, context)
            else:
                uses[step["uses"]](**{name: expand(value, context) for name, value in step["with"].items()})
        return {name: expand(entry["value"], context) for name, entry in ACTION["outputs"].items()}
