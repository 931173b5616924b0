"""Batches as other clients than Google's Python one write them."""

import re

import pytest

from app.limits import MAX_BATCH_SIZE
from tests.servers import ADMIN_KEY

MULTIPART = "multipart/mixed; boundary=cut"
BODY = '{"comment": {"text": "Du Idiot"}, "requestedAttributes": {"TOXICITY": {}}}'


def part(path="/v1alpha1/comments:analyze", header="Accept: */*", body=BODY):
    return f"--cut\r\nContent-Type: application/http\r\n\r\nPOST {path}\r\n{header}\r\n\r\n{body}\r\n"


def batch(*parts):
    return "".join([*parts, "--cut--\r\n"])


def send(http, content, query="", **headers):
    return http.post(f"/batch{query}", content=content, headers={"Content-Type": MULTIPART} | headers)


def statuses(reply):
    return [int(status) for status in re.findall(r"^HTTP/1.1 (\d+)", reply.text, re.MULTILINE)]


def test_a_batch_admits_no_call_that_would_be_refused_alone(running):
    calls = batch(
        part(),
        part(header=f"Authorization: Bearer {ADMIN_KEY}"),
        part(header=f"X-Goog-Api-Key: {ADMIN_KEY}"),
        part(f"/prefix/v1alpha1/comments%3Aanalyze?key={ADMIN_KEY}"),
        part(f"/v1alpha1/comments:analyze?key={ADMIN_KEY}", body="[" * 100_000),
    )
    http = running.admin.http

    assert statuses(send(http, calls)) == [200, 200, 200, 200, 400]
    assert statuses(send(http, calls, Via="1.1 proxy")) == [403, 200, 200, 200, 400]
    assert statuses(send(http, calls, f"?key={ADMIN_KEY}", Via="1.1 proxy")) == [200, 200, 200, 200, 400]


def test_a_full_batch_is_answered(running):
    assert statuses(send(running.admin.http, batch(part() * MAX_BATCH_SIZE))) == [200] * MAX_BATCH_SIZE


@pytest.mark.parametrize(
    ("content", "content_type", "cause"),
    [
        (BODY, "application/json", "multipart/mixed"),
        (batch(part()), "multipart/mixed; boundary*=a; boundary*0=b", "multipart/mixed"),
        (batch(), MULTIPART, "at least one part"),
        (part() * 2, MULTIPART, "closing boundary"),
        (batch(part(), "--cut\r\nnonsense\r\n"), MULTIPART, "Part 2"),
        (batch(part("/keys")), MULTIPART, "only calls to"),
        (batch(part("/batch")), MULTIPART, "only calls to"),
        (batch(part() * (MAX_BATCH_SIZE + 1)), MULTIPART, "at most 1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_batch_is_refused_whole(running, content, content_type, cause):
    reply = send(running.admin.http, content, **{"Content-Type": content_type})

    assert reply.status_code == 400
    assert cause in reply.json()["error"]["message"]
