"""A throwaway PostgreSQL from the installed binaries."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg


def find_binaries():
    """Debian keeps them off the PATH."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


def dump_postgres(url):
    dump = subprocess.check_output([find_binaries() / "pg_dump", "--inserts", "--no-owner", url], text=True)
    return "".join(f"{line}\n" for line in dump.splitlines() if line and not line.startswith(("--", "\\")))


class Postgres:
    def __init__(self, folder, user, durable):
        self._folder = folder
        self._user = user
        self._durable = durable
        self._names = (f"test{number}" for number in itertools.count())
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._run(
            "initdb", "--username=grauzone", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={'on' if self._durable else 'off'}"
        self._run("pg_ctl", "start", "--wait", "--timeout=300", "--log=log", f"--options={options}")

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    @property
    def pid(self):
        return int(Path(self._folder, "data", "postmaster.pid").read_text().split()[0])

    def url(self, name):
        return f"postgresql://grauzone@127.0.0.1:{self.port}/{name}"

    def create_database(self):
        return self.url(self._create("DATABASE"))

    def create_schema(self, dump=""):
        """To the application as good as a database, and hundreds of files smaller."""
        name = self._create("SCHEMA")
        self._execute(dump.replace("public.", f"{name}."))
        return f"{self.url('postgres')}?options=-csearch_path%3D{name}"

    def _create(self, kind):
        name = next(self._names)
        self._execute(f"CREATE {kind} {name}")
        return name

    def _execute(self, statements):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statements)

    def _run(self, program, *arguments):
        command = [find_binaries() / program, "--pgdata=data", *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


@contextmanager
def running_postgres(durable=False):
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="grauzone-postgres-") as folder:
        if user:
            shutil.chown(folder, user)
        server = Postgres(folder, user, durable)
        server.start()
        try:
            yield server
        finally:
            server.stop()
