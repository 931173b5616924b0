import pytest


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/", "text/html"), ("/console/main.js", "text/javascript"), ("/console/styles/page.css", "text/css")],
)
def test_files_need_no_key_and_carry_the_policy(make_client, path, kind):
    response = make_client(address="192.0.2.1").get(path)
    assert response.headers["content-type"].startswith(kind)
    policy = dict(rule.split(" ", 1) for rule in response.headers["content-security-policy"].split("; "))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'", "'script'"}


def test_an_unchanged_file_is_not_sent_again(client):
    tag = client.get("/console/main.js").headers["etag"]
    assert client.get("/console/main.js", headers={"If-None-Match": tag}).status_code == 304


def test_only_the_consoles_files_are_served(client):
    for path in ("missing.js", "styles", "", "%2e%2e/endpoints.py", "..%2fdemo.toml", "%00", "x" * 5000):
        assert client.get(f"/console/{path}").status_code == 404, path
