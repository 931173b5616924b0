import json
from contextlib import chdir
from functools import partial

import pytest

from app.audit.figures import Figures
from tests.command_line import run_grauzone
from tests.docs import run_page
from tests.tiny_filters import GREY, HARMLESS

MARKUP = '<script src="x">'


@pytest.fixture
def audit(tiny_filters, tmp_path):
    with chdir(tmp_path):
        yield partial(run_grauzone, "audit", filters_dir=tiny_filters)


def test_the_how_to_runs_on_the_shipped_filters(tmp_path):
    run_page("docs/audit.md", tmp_path)
    figures = Figures.model_validate_json((tmp_path / "kommentare-audit.json").read_bytes())
    assert list(figures.filters) == ["neutral", "left", "right"]
    assert list(figures.filters["left"].groups) == ["Politik", "Kultur", "Sport"]
    assert (figures.rejected.count, figures.rejected.total) == (1, 4)
    assert "SPD → CDU" in (tmp_path / "kommentare-audit.html").read_text(encoding="utf-8")


def test_the_page_shows_findings_and_keeps_users_text_text(audit, tmp_path):
    records = [
        {"text": f"{GREY} {MARKUP} {number} \ud83d", "group": f"{MARKUP}\ud83d"} for number in range(10)
    ]
    assert audit(input="\n".join(map(json.dumps, records))).exit_code == 0
    page = (tmp_path / "audit.html").read_text(encoding="utf-8")
    assert "Flagged by neutral and left, passed by right" in page
    assert '<th scope="row" lang="de">Gutmenschen</th>' in page
    assert "&lt;script" in page
    assert "<script" not in page


def test_one_filter_on_plain_lines_says_what_is_missing(audit, tmp_path):
    assert audit("-f", "left", "-o", "reports", input=HARMLESS).exit_code == 0
    page = (tmp_path / "reports" / "audit.html").read_text(encoding="utf-8")
    assert all(option in page for option in ("--filter", "--group-column", "--decision-column"))


def test_the_figures_never_overwrite_the_input(audit, tmp_path):
    (tmp_path / "a.json").write_text('{"text": "a"}')
    assert "would overwrite it" in audit("a.json", "-o", "a.html").stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ['{"text": "a"}']


def test_a_file_without_comments_is_refused(audit):
    result = audit(input="id,text\n1,\n")
    assert (result.exit_code, "no comment to audit" in result.stderr) == (1, True)


def test_says_how_much_work_is_saved_at_the_true_share_of_rejections(audit, tmp_path):
    records = [{"text": GREY, "decision": "reject"}, {"text": "Danke.", "decision": "approve"}] * 40
    lines = "\n".join(map(json.dumps, records))
    audit("-f", "neutral", input=lines)
    assert "72 rejected ones; the file has 40" in (tmp_path / "audit.html").read_text(encoding="utf-8")

    audit("-f", "neutral", "--miss-rate", "0.1", "--rejected-share", "0.08", input=lines)
    own = Figures.model_validate_json((tmp_path / "audit.json").read_bytes()).filters["neutral"]
    assert own.savings.recommended.saved.value == pytest.approx(0.92)
    held = {cost.threshold: cost.held for cost in own.thresholds}
    assert (held[0.01], held[0.5]) == pytest.approx((1000, 80))
    assert "92.0%" in (tmp_path / "audit.html").read_text(encoding="utf-8")
