"""A blog, its owner and the site's folder, with what must hold after every run.

Each piece of text is a word that appears nowhere else, such as `wp2n7z` from WordPress's post 2 or `mine9z` from the
owner, so the checks only search files for words and know nothing of the manifest.
"""

import json
import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from support import ENVIRONMENT, PNG, PROGRAM, UPLOADS, export, post

KILLER = Path(os.environ.get("WXR2MD_BUILD", Path(PROGRAM).parent)) / "tests/libkill_at.so"
KILLED = 137
JOURNAL = ".wxr2md/journal"
PICTURES = ("2020/01/image.png", "2020/02/image.png", "2020/03/shared.png")
LAYOUTS = {
    "dated": [],
    "flat": ['types.post.file="content/blog/{slug}.md"', 'media.file="static/media/{path}"',
             'media.url="/media/{path}"'],
    "bundles": ['types.post.file="content/blog/{slug}/index.md"', 'types.page.file="content/{slug}/index.md"',
                'media.file="{post.folder}/{name}"', "media.url=relative"],
}


class Broken(Exception):
    """Its arguments are the promise that was broken, and how."""


def require(holds, promise, detail):
    if not holds:
        raise Broken(promise, detail)


@dataclass
class Post:
    slug: str
    paragraphs: list
    pictures: list = field(default_factory=list)
    tags: list = field(default_factory=list)
    comments: list = field(default_factory=list)
    is_private: bool = False


def picture_word(picture):
    return f"picture{PICTURES.index(picture)}z".encode()


def holders(files, word):
    return [name for name, data in files.items() if word in data]


def is_ignored(name, files):
    return any(files.get(f"{name[:slash.start()]}/.gitignore") == b"*\n" for slash in re.finditer("/", name))


def outside_state(files):
    return {name: data for name, data in files.items() if not name.startswith(".wxr2md/")}


def linked_files(name, text):
    for url in re.findall(r"!\[\]\((.*?)\)", text.decode()):
        yield "static" + url if url.startswith("/") else os.path.normpath(os.path.join(os.path.dirname(name), url))


def is_named(name, report):
    return any(name in warning["message"] for warning in report["warnings"])


def reaches(flags, option, ids):
    return option in flags or any(f"{option}={id}" in flags for id in ids)


class Model:
    def __init__(self, folder):
        self.folder, self.site = folder, folder / "site"
        self.posts, self.layout, self.converts_private, self.committed = {}, "dated", False, None
        self.edits = {}  # For each of the owner's words, the post or the picture that it is in.
        self.backed_up = set()  # The owner's words that a run was told to overwrite.
        self.declined = set()  # WordPress's words that --keep-edits has turned down.
        self.spared = set()  # The posts that --keep-edits has left public.
        self.has_left_files = False  # Whether `git reset` has left files that the manifest does not know.
        self.orphans = set()  # The pictures among them, which nothing tells from the owner's own.
        self.users = {picture: set() for picture in PICTURES}  # The posts that have ever shown each picture.
        for picture in PICTURES:
            self.write(f"../uploads/{picture}", PNG + picture_word(picture))
        for id, slug in enumerate("abcd", 1):
            self.add(id, slug)
        for id, picture in ((1, 0), (2, 1), (1, 2), (3, 2)):
            self.toggle_picture(id, PICTURES[picture])
        self.comment(2, 0)

    def write(self, name, data):
        path = Path(os.path.normpath(self.site / name))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    def paths(self):
        return sorted(f"{folder}/{name}" for folder, _, names in os.walk(self.site) for name in names)

    def files(self):
        return {path[len(str(self.site)) + 1:]: Path(path).read_bytes() for path in self.paths()}

    def stamps(self):
        return {(path, status.st_ino, status.st_mtime_ns) for path in self.paths() for status in [os.stat(path)]}

    def file_of(self, id):
        names = holders(outside_state(self.files()), f"\nwordpress_id: {id}\n".encode())
        return next((name for name in names if name.endswith(".md")), None)

    # What happens in WordPress.

    def add(self, id, slug):
        self.posts.setdefault(id, Post(slug, [f"wp{id}p{place}z" for place in range(3)]))

    def post(self, id):
        """A post that is not there is changed to no effect."""
        return self.posts.get(id, Post("", []))

    def rewrite(self, id, place, serial):
        self.post(id).paragraphs[place:place + 1] = [f"wp{id}n{serial}z"]

    def tag(self, id, serial):
        self.post(id).tags = [f"tag{serial}z"]

    def comment(self, id, serial):
        self.post(id).comments.append(f"wp{id}c{serial}z")

    def rename(self, id, slug):
        self.post(id).slug = slug

    def swap_slugs(self, one, other):
        if one in self.posts and other in self.posts:
            self.posts[one].slug, self.posts[other].slug = self.posts[other].slug, self.posts[one].slug

    def toggle_private(self, id):
        self.post(id).is_private = not self.post(id).is_private

    def delete(self, id):
        if len(self.posts) > 1:
            self.posts.pop(id, None)

    def toggle_picture(self, id, picture):
        self.post(id).pictures = sorted(set(self.post(id).pictures) ^ {picture})
        self.users[picture].add(id)

    # What the owner does.

    def edit(self, id, place, serial):
        """Adds a word to one of the first three paragraphs, or a last paragraph, or a key of the front matter."""
        name, word = self.file_of(id), f"mine{serial}z"
        if not name:
            return
        text = (self.site / name).read_text()
        if place < 3:
            end = list(re.finditer(r"wp\d\w+z", text))[place].end()
            text = f"{text[:end]} {word}{text[end:]}"
        elif place == 3:
            text += f"\nAnd {word}.\n"
        else:
            text = text.replace("\nwordpress_id:", f"\n{word}: true\nwordpress_id:")
        self.write(name, text.encode())
        self.edits[word.encode()] = id

    def format(self, id):
        if name := self.file_of(id):
            self.write(name, (self.site / name).read_bytes().replace(b'"', b"'").replace(b"*", b"_"))

    def move(self, id, serial):
        if name := self.file_of(id):
            top = name[:name.index("content/")]
            os.renames(self.site / name, self.site / f"{top}content/mine/moved-{serial}.md")

    def move_bundle(self, id, serial):
        name = self.file_of(id)
        if name and name.endswith("/index.md"):
            top = name[:name.index("content/")]
            old, new = os.path.dirname(name), f"{top}content/mine/bundle-{serial}"
            os.renames(self.site / old, self.site / new)
            self.orphans |= {orphan.replace(old, new) for orphan in self.orphans}

    def remove(self, id):
        if name := self.file_of(id):
            (self.site / name).unlink()
            self.forget_undone_edits()

    def retouch(self, picture, serial):
        files, word = outside_state(self.files()), f"mine{serial}z".encode()
        if names := [name for name in holders(files, picture_word(picture)) if name.endswith(".png")]:
            self.write(names[0], files[names[0]] + word)
            self.edits[word] = picture

    def forget_undone_edits(self):
        # A killed run may have left a merged text under a temporary name.
        files = {name: data for name, data in outside_state(self.files()).items() if not name.endswith(".tmp")}
        self.edits = {word: place for word, place in self.edits.items() if holders(files, word)}

    def tracked_files(self):
        files = self.files()
        return {name: data for name, data in files.items() if name != JOURNAL and not is_ignored(name, files)}

    def git_commit(self):
        self.committed = self.tracked_files(), dict(self.edits), set(self.spared)

    def git_reset(self):
        """As `git reset --hard` does, this leaves the files that are new since the commit."""
        if not self.committed:
            return
        files, edits, spared = self.committed
        left = set(self.tracked_files()) - set(files)
        self.has_left_files |= bool(left)
        self.orphans |= {name for name in left if name.endswith(".png")}
        for name, data in files.items():
            self.write(name, data)
        self.edits.update(edits)
        self.spared |= spared
        self.forget_undone_edits()

    def git_reset_and_clean(self):
        if self.committed:
            for name in self.tracked_files():
                (self.site / name).unlink()
            self.git_reset()

    def toggle_status_flag(self):
        self.converts_private = not self.converts_private

    def lay_out(self, layout):
        self.layout = layout

    # Runs.

    def item(self, id):
        given = self.posts[id]
        blocks = [f"Some <em>text</em> {word}." for word in given.paragraphs]
        blocks += [f'<img src="{UPLOADS}/{picture}">' for picture in given.pictures]
        return post(id, "\n\n".join(blocks), slug=given.slug, status="private" if given.is_private else "publish",
                    type="page" if id in (4, 6) else "post", date=f"2020-05-0{1 + id // 3} 12:00:00",
                    terms=[("post_tag", tag) for tag in given.tags],
                    comments=[{"id": n, "content": word} for n, word in enumerate(given.comments, 1)])

    def prepare(self, flags):
        """Writes the export, and returns the flags without those that name a post which nobody knows."""
        self.write("../export.xml", export(*map(self.item, self.posts)).encode())
        unknown = [f"={id}" for id in range(1, 7) if id not in self.posts]
        flags = [flag for flag in flags if not flag.endswith(tuple(unknown))]
        for id, given in self.posts.items():
            if reaches(flags, "--keep-edits", [id]):
                self.declined.update(given.paragraphs + given.tags)
                if given.is_private:
                    self.spared.add(id)
        return flags

    def execute(self, flags, **variables):
        command = [PROGRAM, "export.xml", "-m", "hugo", "-j1", "--uploads", "uploads", "--report", "report.json",
                   *flags, *(f"--set={setting}" for setting in LAYOUTS[self.layout])]
        if self.converts_private:
            command.append("--status=publish,private")
        done = subprocess.run(command, cwd=self.folder, env={**ENVIRONMENT, **variables}, capture_output=True,
                              text=True, timeout=300)
        if done.returncode == KILLED and variables:
            return None
        require(done.returncode in (0, 1) and "Sanitizer" not in done.stderr, "a run ends", done.stderr)
        report = json.loads((self.folder / "report.json").read_text())
        require(report.pop("dry_run") == ("--dry-run" in flags), "the report says whether the run was dry", flags)
        return {"status": done.returncode, **report}

    def first_run(self):
        self.execute(self.prepare([]))

    def killed_run(self, point, *flags):
        flags = self.prepare(flags)
        # AddressSanitizer otherwise insists on being the first library.
        self.execute(flags, LD_PRELOAD=str(KILLER), KILL_AT=str(point), ASAN_OPTIONS="verify_asan_link_order=0")
        self.check_edits(self.files(), flags)

    def run(self, *flags):
        flags = self.prepare(flags)
        before = self.stamps()
        dry = self.execute([*flags, "--dry-run"])
        require(self.stamps() == before, "a dry run writes nothing", self.stamps() ^ before)
        report = self.execute(flags)
        files = self.files()
        public = {name: data for name, data in files.items() if not is_ignored(name, files)}
        self.check_edits(files, flags)
        self.check_privacy(public, report)
        self.check_texts(files, report)
        self.check_routes(public, report)
        require(dry == report, "the dry run equals the real run",
                [(dry[key], report[key]) for key in report if dry[key] != report[key]])
        before = self.stamps()
        self.execute(flags)
        require(self.stamps() == before, "the same run again writes nothing",
                sorted({os.path.relpath(stamp[0], self.site) for stamp in self.stamps() ^ before}))
        return report

    # The promises.

    def check_edits(self, files, flags):
        backups = {name: data for name, data in files.items() if name.startswith(".wxr2md/backups/")}
        for word, place in list(self.edits.items()):
            if holders(outside_state(files), word):
                continue
            require(reaches(flags, "--force", self.users.get(place, [place])), "no edit is lost", word)
            self.backed_up.add(word)
            del self.edits[word]
        for word in self.backed_up:
            require(holders(backups, word), "what is overwritten is backed up", word)

    def check_privacy(self, public, report):
        def require_named(name):
            require(report["status"] == 1 and is_named(name, report), "nothing private is public", name)

        self.spared = {id for id in self.spared if id not in self.posts or self.posts[id].is_private}
        private = {id for id, given in self.posts.items() if given.is_private}
        for id in private - self.spared:
            for name in holders(public, f"wp{id}".encode()):
                require_named(name)
        # A picture may stay for a public file that shows it, and with a post that has not left the site.
        shown = {file for name, data in public.items() if name.endswith(".md") for file in linked_files(name, data)}
        staying = {entry["id"] for entry in report["posts"] if entry["action"] in ("stale", "conflict")} | self.spared
        for picture in PICTURES:
            users = {id for id, given in self.posts.items() if picture in given.pictures}
            if users and users <= private and not self.users[picture] & staying:
                for name in set(holders(public, picture_word(picture))) - shown - self.orphans:
                    require_named(name)

    def check_texts(self, files, report):
        entries = {entry["id"]: entry for entry in report["posts"]}
        for id, given in self.posts.items():
            if given.is_private and not self.converts_private:
                continue
            require(id in entries, "every post is reported", id)
            if entries[id]["action"] in ("conflict", "kept"):
                continue
            text = files.get(entries[id]["file"], b"").decode()
            for word in set(given.paragraphs + given.tags) - self.declined:
                require(word in text, "WordPress's text is in the post", (word, entries[id]))

    def check_routes(self, public, report):
        served = {}
        for name, data in public.items():
            # The program removes nothing that its manifest does not know, but it must say that the file is there.
            if name.endswith(".md") and not (self.has_left_files and is_named(name, report)):
                route = re.search(rb"^url: .(.*).$", data, re.M)[1]
                require(served.setdefault(route, name) == name, "no two files have one route", (served[route], name))
