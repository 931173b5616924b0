import json

import pytest

from tests.docs import code_blocks, run_page
from tests.servers import ADMIN_KEY, as_variables, default_settings

PAGE = "docs/drop-in.md"


def test_the_commands_make_a_key_score_send_feedback_and_erase_it(running):
    printed = run_page(
        PAGE,
        running.folder,
        env=as_variables(default_settings(running.folder)) | {"ADMIN_KEY": ADMIN_KEY},
        replace={"http://localhost:8000": running.server.url, "curl ": "curl -w '\\n' "},
    )

    analysis, feedback, erased = map(json.loads, printed.splitlines()[1:])
    assert analysis["attributeScores"]["TOXICITY"]["summaryScore"]["value"] == 15 / 16
    assert feedback["clientToken"] == "comment:1001"
    assert erased["feedback"] == 1


@pytest.mark.parametrize(
    ("section", "printed"),
    [("Other Perspective clients", "0.9375\n"), ("OpenAI's moderations", "True 0.9375\n")],
)
def test_the_programs_print_the_score(running, monkeypatch, capsys, section, printed):
    monkeypatch.setenv("KEY", running.keys["neutral"])
    [program] = code_blocks(PAGE, "python", section)

    exec(program.replace("http://localhost:8000", running.server.url), {})

    assert capsys.readouterr().out == printed
