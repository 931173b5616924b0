"""Running the commands that a page of the manual shows, as a reader would type them."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent


def code_blocks(page, language, section=None):
    """The page's fenced blocks in that language, or only those under the heading `## section`."""
    text = (ROOT / page).read_text(encoding="utf-8")
    if section:
        text = text.partition(f"\n## {section}\n")[2].partition("\n## ")[0]
    blocks = re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    assert blocks, f"{page} has no {language} block under {section or 'any heading'}"
    return blocks


def run_page(page, cwd, section=None, env=None, replace=None):
    """Run the page's `sh` blocks in one shell, and return what they print."""
    script = "\n".join(code_blocks(page, "sh", section))
    for shown, actual in {"uv run ": "", **(replace or {})}.items():
        script = script.replace(shown, actual)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    shell = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        cwd=cwd,
        env={**os.environ, "PATH": path, **(env or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )
    assert shell.returncode == 0, f"{page} failed:\n{shell.stdout}\n{shell.stderr}"
    return shell.stdout
