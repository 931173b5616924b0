import subprocess

import httpx

from app.filters.catalogue import COMPARED_FILTERS
from tests.servers import TIMEOUT
from tests.sites import HARMLESS, INSULT, User


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def assert_has_no_training_stack(environment):
    installed = {path.name.partition("-")[0] for path in environment.glob("**/site-packages/*.dist-info")}
    assert "onnxruntime" in installed
    assert not [name for name in installed if name.startswith(("tensorflow", "keras", "torch"))]


def assert_serves(url, admin_key):
    """Every shipped filter, the queue and the console."""
    with httpx.Client(base_url=url, timeout=TIMEOUT) as http:
        admin = User(http, admin_key)
        names = [card["name"] for card in admin.get("/filters")["filters"]]
        assert set(names) >= set(COMPARED_FILTERS)
        assert [admin.post("/classify", text=INSULT, filter=name)["filter"] for name in names] == names
        admin.submit_all({"harmless": HARMLESS, "insult": INSULT})
        assert admin.queue() == ["insult", "harmless"]
        assert http.get("/").is_success
