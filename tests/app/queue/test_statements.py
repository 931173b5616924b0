from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import delete, update

from app.queue.tables import notes, statements
from app.sites.house_rules import HouseRules
from tests.sites import HARMLESS, HATEFUL, INSULT, RUDE, THREAT, path_of

GROUNDS = {"ground": "illegal", "rule": "§ 185 StGB", "explanation": "Beleidigt eine Leserin."}
RULES = {rule.name: rule for rule in HouseRules().rules}


def statement(site, id, **query):
    return site.platform.get("/queue/statement", id=id, **query)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_house_rule_gives_the_text_and_the_commissions_form(site):
    site.platform.submit("1", INSULT, created_at="2026-05-01T12:00:00Z")
    site.platform.get("/queue/statement", 404, id="1")

    decided = site.anna.decide(
        "1", "reject", house_rule="beleidigung", reason="Frau Müller ist keine Idiotin."
    )

    form, (event,) = statement(site, "1"), site.platform.events()
    text, facts, countries = form.pop("text"), form.pop("decision_facts"), form.pop("territorial_scope")
    assert form == {
        "puid": event["id"],
        "decision_visibility": ["DECISION_VISIBILITY_CONTENT_REMOVED"],
        "decision_ground": "DECISION_GROUND_INCOMPATIBLE_CONTENT",
        "incompatible_content_ground": RULES["Beleidigung"].rule,
        "incompatible_content_explanation": RULES["Beleidigung"].text,
        "content_type": ["CONTENT_TYPE_TEXT"],
        "category": "STATEMENT_CATEGORY_CYBER_VIOLENCE",
        "content_date": "2026-05-01",
        "application_date": decided["decision"]["at"][:10],
        "source_type": "SOURCE_VOLUNTARY",
        "automated_detection": "Yes",
        "automated_decision": "AUTOMATED_DECISION_NOT_AUTOMATED",
    }
    assert {"DE", "AT"} < set(countries)
    assert "Müller" not in facts
    last_day = datetime.fromisoformat(decided["decision"]["at"]) + timedelta(days=184)
    for part in ("01.05.2026", "Frau Müller", "Entschieden hat ein Mensch", f"Bis zum {last_day:%d.%m.%Y}"):
        assert part in text
    assert decided["decision"]["reason"] == "Beleidigung: Frau Müller ist keine Idiotin."
    assert (event["data"]["statement_text"], event["data"]["house_rule"]) == (text, "Beleidigung")


def test_bulk_and_automatic_rejections_have_statements(site):
    strict = site.admin.make_key("strict", "client", reject_above=0.1)
    strict.submit_all({"insult": INSULT, "hate": HATEFUL, "threat": THREAT})
    site.anna.decide_all("reject", site.platform.submit_all({"bare": HARMLESS}))
    site.anna.decide_all("reject", site.platform.submit_all({"spam": HARMLESS}), reason="Spam oder Werbung")

    events = {event["data"]["id"]: event["data"] for event in site.platform.events()}

    assert {id: (data["house_rule"], data["spam"]) for id, data in events.items()} == {
        "insult": ("Beleidigung", False),
        "hate": ("Hass gegen eine Gruppe", False),
        "threat": ("Drohung oder Gewaltaufruf", False),
        "bare": ("Sonstiger Verstoß", False),
        "spam": ("Spam oder Werbung", True),
    }
    assert statement(site, "threat")["automated_decision"] == "AUTOMATED_DECISION_FULLY"
    assert "ohne Zutun eines Menschen" in events["threat"]["statement_text"]
    assert statement(site, "spam")["category"] == "STATEMENT_CATEGORY_OTHER_VIOLATION_TC"


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_rejection_by_the_sites_rule_names_the_signal(site):
    site.admin.set_policy(rules={"link": "reject"}, house_rules={"language": "en"})
    site.platform.submit("1", "Mehr dazu auf https://example.org/angebot")

    issued = statement(site, "1")

    assert (issued["automated_detection"], issued["incompatible_content_ground"]) == ("Yes", "House rules")
    assert "It has a link that we do not allow." in issued["text"]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_own_grounds_reach_the_form_without_personal_data(site):
    site.platform.submit("1", HARMLESS, author="Karl König", created_at="1999-01-01T00:00:00Z")
    site.platform.report("1", "kim")
    site.anna.decide("1", "approve", expect=422, statement=GROUNDS)
    facts = "karl könig nennt die Nummer 030 23125123 und kim@example.org."
    other = {"visibility": ["DECISION_VISIBILITY_OTHER"], "visibility_other": "Nur für Angemeldete sichtbar."}

    site.anna.decide("1", "reject", statement=GROUNDS | other | {"facts": facts})

    issued = statement(site, "1")
    assert issued["decision_facts"] == "… nennt die Nummer … und …."
    assert facts in issued["text"]
    assert issued["illegal_content_legal_ground"] == GROUNDS["rule"]
    assert issued["decision_visibility_other"] == other["visibility_other"]
    assert (issued["source_type"], issued["content_date"]) == ("SOURCE_TYPE_OTHER_NOTIFICATION", "2000-01-01")


@pytest.mark.parametrize("backend", ["sqlite"])
def test_what_the_commission_would_refuse_is_refused(site):
    site.platform.submit("1", INSULT)
    for wrong in (
        {"category": "STATEMENT_CATEGORY_INVENTED"},
        {"rule": " \n"},
        {"explanation": "\u00a0"},
        {"visibility": ["DECISION_VISIBILITY_INVENTED"]},
        {"visibility": ["DECISION_VISIBILITY_OTHER"]},
    ):
        site.anna.decide("1", "reject", expect=422, statement=GROUNDS | wrong)
    assert "Beleidigung" in site.anna.decide("1", "reject", expect=422, house_rule="Erfunden")["detail"]
    twins = [{"name": name, "rule": "Regel 1", "text": "So nicht."} for name in ("Ton", "ton")]
    site.admin.call("PUT", "/sites/default/policy", {"revision": 0, "house_rules": {"rules": twins}}, 422)


def test_a_statement_stays_as_issued_through_edits_and_new_rules(site):
    site.platform.submit("1", INSULT, author="carl")
    site.anna.decide("1", "reject", statement=GROUNDS)
    first = statement(site, "1")
    own = {"name": "Ton", "rule": "Regel 1", "text": "Bitte freundlicher."}
    site.admin.set_policy(
        house_rules={"rules": [own], "how_to_object": "Schreiben Sie an forum@example.org."}
    )

    site.platform.submit("1", RUDE)

    assert statement(site, "1") == first
    assert site.platform.events()[0]["data"]["statement_text"] == first["text"]
    assert site.anna.get("/queue/log")["entries"][1]["statement"]["rule"] == GROUNDS["rule"]

    rejected = site.anna.decide("1", "reject", 3, house_rule="Ton")
    second = statement(site, "1")
    site.anna.undo(rejected)

    assert "Bitte freundlicher." in second["text"]
    assert "forum@example.org" in second["text"]
    assert (statement(site, "1"), statement(site, "1", revision=4)) == (first, second)
    exported = site.admin.get("/queue/author", author="carl")["comments"][0]
    for history in (
        exported,
        site.anna.get("/queue/context", id="1"),
        site.anna.get("/queue/dossier", id="1"),
    ):
        kept = [(each["undone"], each["statement"]["text"]) for each in history["statements"]]
        assert kept == [(False, first["text"]), (True, second["text"])]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_private_note_is_only_in_the_moderators_context(site):
    site.platform.submit("1", INSULT, author="carl")

    decided = site.anna.decide("1", "reject", private_note="Zweitkonto?")

    (note,) = site.ben.get("/queue/context", id="1")["private_notes"]
    assert (note["by"], note["text"]) == ("anna", "Zweitkonto?")
    exported = site.admin.get("/queue/author", author="carl")
    assert exported["private_notes_withheld"] == 1
    replies = [decided, exported, site.platform.events(), site.platform.read("1"), statement(site, "1")]
    replies += [site.anna.send("GET", "/queue/export").text, site.anna.get("/queue/dossier", id="1")]
    assert "Zweitkonto" not in str(replies)
    site.admin.call("DELETE", path_of("1"))
    site.platform.get("/queue/statement", 410, id="1")


def test_a_rejection_from_before_statements_were_stored_gets_an_acceptable_one(site):
    site.platform.submit("1", INSULT)
    site.anna.decide("1", "reject", statement=GROUNDS)
    old = GROUNDS | {
        "facts": None,
        "category": "STATEMENT_CATEGORY_X",
        "visibility": ["DECISION_VISIBILITY_X"],
    }
    for change in (delete(statements), update(notes).values(statement=old)):
        site.run(site.database.write, lambda connection, change=change: connection.execute(change).rowcount)

    issued = statement(site, "1")

    assert issued["illegal_content_legal_ground"] == GROUNDS["rule"]
    assert issued["category"] == "STATEMENT_CATEGORY_ILLEGAL_OR_HARMFUL_SPEECH"
    assert site.platform.read("1")["decision"]["statement"]["category"] == "STATEMENT_CATEGORY_X"
    assert site.platform.appeal("1")["contested"] == 2


@pytest.mark.parametrize("backend", ["sqlite"])
def test_no_appeal_is_promised_beyond_the_retention_period(site):
    site.admin.set_policy(retention_days=30)
    site.platform.submit("1", INSULT)
    site.anna.decide("1", "reject")

    assert f"Bis zum {datetime.now(UTC) + timedelta(days=29):%d.%m.%Y}" in statement(site, "1")["text"]


def test_unchanged_rules_follow_the_language():
    german = HouseRules().model_dump()
    german["rules"][0]["text"] = "Unser eigener Text."

    english = HouseRules(**german | {"language": "en"})

    assert [rule.name for rule in english.rules[:2]] == ["Beleidigung", "Hate against a group"]
    assert english.general.name == "Other breach"
