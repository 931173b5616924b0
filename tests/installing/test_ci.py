from tests.docs import ROOT


def test_ci_ends_with_the_readmes_test_command():
    command = (ROOT / ".ci" / "run").read_text().splitlines()[-1]

    assert "pytest" in command
    assert command in (ROOT / "README.md").read_text(encoding="utf-8").splitlines()
