"""One site with a row in every table that sites own, under the ids and names of the API's examples."""

from app.connectors import repository as connectors
from app.connectors.mirrors import repository as mirrors
from app.connectors.mirrors.mirror import Mirror
from app.db.columns import now
from tests.app.learning.versions import fill_learning
from tests.sites import GREY, HARMLESS, INSULT


def fill(admin, site, mark, address):
    """`admin` has this site alone. `mark` goes into every free text, and `address` answers nothing."""
    admin.set_policy(site, claim_seconds=600 + len(mark))
    admin.call("PUT", "/queue/webhook", {"url": f"{address}{mark}"})
    fields = {"thread": "haushalt-2027", "url": f"https://{mark}.example", "parent_text": f"{GREY} {mark}"}
    admin.submit("c-1001", f"{INSULT} {mark}", author="leser-17", **fields)
    admin.submit("c-1002", f"{HARMLESS} {mark}", author="leser-17", **fields)
    admin.submit("c-1003", f"{GREY} {mark}", author="leser-99", **fields)
    admin.submit(mark, f"{GREY} {mark}", author=mark)
    admin.report("c-1001", "leser-99", reason=mark)
    statement = {"ground": "illegal", "rule": mark, "explanation": mark}
    admin.decide("c-1001", "reject", reason=mark, statement=statement)
    admin.decide("c-1002", "approve")
    admin.submit("noticed", f"{HARMLESS} Oder? {mark}", author="leser-17")
    admin.give_notice("noticed", explanation=mark, name=mark)
    admin.decide("noticed", "reject", 2, private_note=mark)
    admin.appeal("noticed", mark)
    admin.call("PUT", "/queue/legal-hold", {"reason": mark}, id="noticed")
    admin.submit("linked", f"Mehr auf https://{mark}.example.org")
    admin.call("PUT", "/queue/marks", {"author": "leser-17", "mark": "watched", "reason": mark})
    admin.claim(ids=["c-1003"])
    admin.submit("erased", f"Ich wohne seit Jahren am Lindenweg, sagt {mark}.")
    admin.post("/queue/erasures", id="erased")
    admin.post(
        "/v1alpha1/comments:suggestscore",
        comment={"text": f"{GREY} {mark}"},
        attributeScores={"TOXICITY": {"summaryScore": {"value": 1}}},
        clientToken="comment:1",
    )
    with admin.http.app.state.database.writing() as connection:
        # No route connects a platform that does not answer.
        scope = admin.http.app.state.sites.load(connection, [site])[0].scope(connection)
        access = {"platform": "wordpress", "url": f"{address}{mark}", "user": mark, "password": mark}
        connectors.create(scope, **access, salt=mark, connected_at=now(), imported=0)
        mirrors.save(scope, [Mirror("c-1003", "pending", now())])
    fill_learning(admin, site)
