"""A WordPress REST API on loopback, which a test can bend."""

import json
import math
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, urlsplit

Record = dict[str, Any]
DATE = "Tue, 02 Jan 2024 03:04:05 GMT"


@dataclass
class Answer:
    body: Any = ""  # bytes and text go as they are, and anything else as JSON
    status: int = 200
    headers: dict[str, Any] = field(default_factory=dict)


@dataclass
class Question:
    path: str
    route: str | None  # such as "posts/3"; empty for the index, None outside the API
    query: dict[str, str]


def error(status: int, code: str, message: str = "Sorry.") -> Answer:
    return Answer({"code": code, "message": message, "data": {"status": status}}, status)


class Handler(BaseHTTPRequestHandler):
    server: "Blog"

    def do_GET(self) -> None:
        with self.server.lock:
            answer = self.server.answer(self.path)
        body = answer.body
        if not isinstance(body, (str, bytes)):
            body = self.server.wrap(json.dumps(body))
        body = body.encode() if isinstance(body, str) else body
        self.send_response_only(answer.status)
        for name, value in {"Date": DATE, "Content-Length": len(body), **answer.headers}.items():
            self.send_header(name, str(value))
        try:
            self.end_headers()
            self.wfile.write(body)
        except ConnectionError:
            pass  # The program wanted only the headers.


class Blog(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.folder = ""
        self.prefix: str | None = "/wp-json/wp/v2/"  # None if only ?rest_route= works
        self.home_page = Answer('<html lang="fr-FR"><title>Home</title></html>')
        self.index: Record = {"name": "Example", "timezone_string": "Europe/Paris", "gmt_offset": "1"}
        self.types = {"post": "posts", "page": "pages", "attachment": "media", "wp_template": "templates"}
        self.lists: dict[str, dict[int, Record]] = {
            name: {} for name in ("posts", "pages", "media", "users", "categories", "comments")}
        self.unlisted: set[int] = set()  # taken out of a page after it is counted, as plugins do
        self.bend: Callable[[Question], Answer | None] = lambda question: None
        self.wrap: Callable[[str], str | bytes] = lambda text: text
        self.asked: list[Question] = []
        self.lock = threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def url(self) -> str:
        return self.origin + self.folder

    def close(self) -> None:
        self.shutdown()
        self.server_close()

    def add(self, base: str, id: int, **fields: Any) -> None:
        self.lists.setdefault(base, {})[id] = {"id": id, **fields}

    def add_post(self, id: int, body: str = "<p>Text.</p>", base: str = "posts", **fields: Any) -> None:
        dates = dict.fromkeys(("date", "date_gmt", "modified", "modified_gmt"), "2020-05-06T12:00:00")
        self.add(base, id, **{
            "guid": {"rendered": f"{self.url}/?p={id}"}, "link": f"{self.url}/post-{id}/", "slug": f"post-{id}",
            "title": {"rendered": "A title"}, "content": {"rendered": body, "protected": False}, **dates, **fields})

    def route_of(self, path: str, query: dict[str, str]) -> str | None:
        if path == f"{self.folder}/" and "rest_route" in query:
            return query["rest_route"].removeprefix("/").removeprefix("wp/v2/")
        if self.prefix and path.startswith(self.folder + self.prefix):
            return path.removeprefix(self.folder + self.prefix)
        return "" if self.prefix and path == self.folder + self.prefix.removesuffix("wp/v2/") else None

    def answer(self, target: str) -> Answer:
        parts = urlsplit(target)
        query = dict(parse_qsl(parts.query))
        question = Question(parts.path, self.route_of(parts.path, query), query)
        self.asked.append(question)
        return self.bend(question) or self.usual_answer(question)

    def usual_answer(self, question: Question) -> Answer:
        route = question.route
        if route is None:
            return self.home_page if question.path.rstrip("/") == self.folder else Answer("<html>No such page", 404)
        if route == "":
            return Answer({"home": self.url, **self.index})
        if route == "types":
            return Answer({name: {"rest_base": base} for name, base in self.types.items()})
        if route == "taxonomies":
            return Answer({"category": {"rest_base": "categories"}})
        if route in self.lists:
            return self.page(self.lists[route], question.query)
        single = re.fullmatch(r"(\w+)/(\d+)", route)
        if single and int(single[2]) in self.lists[single[1]]:
            return Answer(self.lists[single[1]][int(single[2])])
        return error(404, "rest_post_invalid_id" if single else "rest_no_route")

    def page(self, records: dict[int, Record], query: dict[str, str]) -> Answer:
        size, number = int(query["per_page"]), int(query["page"])
        pages = math.ceil(len(records) / size)
        if records and number > pages:
            return error(400, "rest_post_invalid_page_number")
        ids = sorted(records, reverse=query.get("order") != "asc")[(number - 1) * size:number * size]
        fields = query["_fields"].split(",")
        return Answer([{key: value for key, value in records[id].items() if key in fields}
                       for id in ids if id not in self.unlisted],
                      headers={"X-WP-Total": len(records), "X-WP-TotalPages": pages})
