"""The Firefox on PATH, driven through WebDriver BiDi. Playwright needs a build of its own."""

import itertools
import json
import shutil
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.servers import TIMEOUT, Server
from tests.sites import eventually

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
ENTER = "\ue007"
# It resolves no name, and so stays on loopback. One process for pages is enough.
_PREFERENCES = {"network.dns.disabled": True, "dom.ipc.processPrelaunch.enabled": False}
_FIND = """(selector, text) => {
  const found = [...document.querySelectorAll(selector)].findLast((it) => it.textContent.includes(text));
  if (!found || found.closest(".fresh")) return null;
  found.scrollIntoView({ block: "center" });
  return found;
}"""


class Tab:
    """Real keys and clicks. `faults` has the errors that its scripts have logged."""

    def __init__(self, socket):
        self._socket, self._ids, self.faults = socket, itertools.count(), []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def find(self, selector, text=""):
        """Waits for the last such element to contain `text` and to have been shown long enough."""
        return eventually(lambda: self._call(_FIND, selector, text).get("sharedId"))

    def value(self, selector):
        return self._call("(selector) => document.querySelector(selector).value", selector)["value"]

    def focus(self, selector):
        self._call("(selector) => document.querySelector(selector).focus()", selector)

    def click(self, selector, text=""):
        origin = {"type": "element", "element": {"sharedId": self.find(selector, text)}}
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *presses])

    def type(self, keys):
        self._perform("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._send("input.performActions", context=self._tab, actions=[source])

    def _call(self, function, *strings):
        return self._send(
            "script.callFunction",
            functionDeclaration=function,
            arguments=[{"type": "string", "value": string} for string in strings],
            target={"context": self._tab},
            awaitPromise=False,
        )["result"]

    def _send(self, method, **params):
        id_ = next(self._ids)
        self._socket.send(json.dumps({"id": id_, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(TIMEOUT))).get("id") != id_:
            if message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@contextmanager
def running_firefox(profile):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [FIREFOX, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with (profile / "log").open("w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log)
    try:
        address = Server(process, profile / "log").wait_for_log(r"BiDi listening on (ws://\S+)\n")[1]
        with connect(f"{address}/session", open_timeout=TIMEOUT) as socket:
            yield Tab(socket)
    finally:
        process.terminate()
        process.wait(TIMEOUT)
