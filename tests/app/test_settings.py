import re
from pathlib import Path

from app.settings import ENV_PREFIX, Settings


def test_the_manual_lists_exactly_the_settings_there_are():
    manual = (Path(__file__).parents[2] / "docs" / "configuration.md").read_text(encoding="utf-8")

    listed = re.findall(rf"^\| `{ENV_PREFIX}(\w+)`", manual, re.MULTILINE)

    assert sorted(listed) == sorted(name.upper() for name in Settings.model_fields)


def test_an_empty_variable_means_the_default(monkeypatch):
    monkeypatch.setenv("GRAUZONE_ADMIN_KEY", "")
    monkeypatch.setenv("GRAUZONE_PORT", "")

    assert (Settings().admin_key, Settings().port) == (None, 8000)
