"""Connecting a real WordPress, by the API and by the command."""

import ssl
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from pydantic import ValidationError

from app.connectors.schemas import Access
from tests.command_line import run_grauzone
from tests.sites import HARMLESS
from tests.wordpress import EDITOR


@contextmanager
def redirecting_to(url, tls=None):
    """Yields a server's port, and the paths that it is asked for."""
    asked = []

    class Redirect(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(307)
            self.send_header("Location", f"{url}{self.path}")
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Redirect) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield server.server_port, asked
        finally:
            server.shutdown()


def test_the_command_connects_and_says_what_to_change_until_new_comments_are_held(wordpress, site_settings):
    def run(*arguments, password=None):
        result = run_grauzone("connect", *arguments, input=password, **site_settings)
        assert wordpress.password not in result.output
        return result.exit_code, result.output

    connect = ("wordpress", wordpress.url, "--user", EDITOR)
    # As WordPress is installed: it holds only a reader's first comment.
    wordpress.php("update_option('comment_moderation', 0);")

    code, printed = run(*connect, password="the one for signing in\n")
    assert (code, "application password" in printed) == (1, True)
    assert run("status")[0] == 1

    code, printed = run(*connect, password=f"{wordpress.password}\n")
    assert (code, "Comment must be manually approved" in printed) == (0, True)

    wordpress.php("update_option('comment_moderation', 1);")
    assert "manually" not in run(*connect, password=wordpress.password)[1]
    assert run("status") == (
        0,
        f"Connected to {wordpress.url} as {EDITOR}.\nNo server has run it yet.\nDecisions waiting: 0\n",
    )
    assert run("remove") == (0, "Not connected.\n")
    assert wordpress.count("any") == 0
    assert wordpress.rest("GET", "posts", status="private,trash").json() == []


def test_a_refusal_names_its_cause_and_stores_nothing(blog, wordpress, site):
    author = {"user": "volontaer", "password": wordpress.make_password("volontaer")}

    assert blog.connect(422, user="niemand")["cause"] == "password refused"
    assert blog.connect(422, **author)["cause"] == "not permitted"
    assert blog.connect(422, url=f"{wordpress.url}/wp-includes/js/wp-api.js")["cause"] == "no API"
    assert blog.connect(422, url=wordpress.url.replace("http:", "https:"))["cause"] == "unreachable"

    assert not blog.status()["platform"]
    assert "wordpress" not in [key["name"] for key in site.admin.get("/keys")["keys"]]
    site.anna.get("/connector", 403)
    site.admin.post("/connector/history", 409)


def test_the_password_follows_no_redirect_takes_no_proxy_and_is_never_shown(blog, wordpress, monkeypatch):
    with redirecting_to(wordpress.url) as (port, asked):
        monkeypatch.setenv("http_proxy", url := f"http://127.0.0.1:{port}")
        monkeypatch.setenv("no_proxy", "nothing.invalid")
        replies = [blog.connect(422, url=url), blog.connect(), blog.connect(422, user="a:b"), blog.status()]

    assert (replies[0]["cause"], len(asked)) == ("redirected", 1)
    assert wordpress.password not in str(replies)


def test_the_password_goes_only_to_a_trusted_certificate(blog, wordpress, tmp_path, monkeypatch):
    command = "openssl req -x509 -newkey ed25519 -nodes -keyout key -out certificate -subj /CN=localhost"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(tmp_path / "certificate", tmp_path / "key")

    with redirecting_to(wordpress.url, tls) as (port, asked):
        url = f"https://localhost:{port}"
        monkeypatch.setenv("no_proxy", "localhost")
        assert (blog.connect(422, url=url)["cause"], asked) == ("bad certificate", [])
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "certificate"))
        assert blog.connect(422, url=url)["cause"] == "redirected"


@pytest.mark.parametrize(
    ("url", "taken_as"),
    [
        ("https://Zeitung.example/blog/", "https://zeitung.example/blog"),
        ("http://localhost:8080", "http://localhost:8080"),
        ("http://[::1]", "http://[::1]"),
        ("http://zeitung.example", None),
        ("http://localhost.example", None),
        ("http://192.0.2.1", None),
        ("https://anna:geheim@zeitung.example", None),
        ("https://zeitung.example/?p=1", None),
        ("https://zeitung.example/?", None),
        ("zeitung.example", None),
    ],
)
def test_an_address_is_https_or_loopback_and_nothing_more(url, taken_as):
    def read():
        return Access(platform="wordpress", url=url, user="anna", password="geheim").url

    if taken_as:
        assert read() == taken_as
    else:
        with pytest.raises(ValidationError):
            read()


def test_a_wordpress_may_move_but_another_may_not_take_over_its_ids(blog, wordpress):
    (number,) = wordpress.fill([HARMLESS])
    blog.connect()
    author = blog.queued(number)["author"]

    assert blog.connect(url=wordpress.url.replace("127.0.0.1", "localhost"))["connected"]
    (later,) = wordpress.fill([f"{HARMLESS} Wirklich."])
    blog.queued(later, author=author)

    wordpress.php("$wpdb->query(\"UPDATE $wpdb->comments SET comment_date_gmt = '2025-01-01 00:00:00'\");")
    assert blog.connect(409)["cause"] == "other comments"
