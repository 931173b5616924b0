"""A real nginx with one `server` block, which keeps all its files in a folder."""

import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.requirements import require
from tests.servers import TIMEOUT
from tests.sites import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running_nginx(folder, server_block, port):
    """As in Debian's configuration, it logs requests and errors unless the block says otherwise."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    require(program, "nginx is not installed")
    buffers = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}\n"
        f"http {{ access_log access.log; {buffers}\n{server_block}}}"
    )

    def listens():
        assert process.poll() is None, "nginx did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
    try:
        eventually(listens)
        yield
    finally:
        process.terminate()
        process.wait(TIMEOUT)
