"""A throwaway WordPress from Debian's packages, on loopback, as its readers and its staff use it."""

import html
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx

from tests.servers import TIMEOUT

INSTALLED = Path("/usr/share/wordpress")
MARIADB = Path("/usr/sbin/mariadbd")
EDITOR = "redaktion"
ARTICLE = 1

_CONFIG = """<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:' . __DIR__ . '/../mariadb.socket');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', getenv('WP_HOME'));
define('WP_SITEURL', WP_HOME);
define('WP_DEFAULT_THEME', 'twentytwentyone');
// Application passwords without HTTPS.
define('WP_ENVIRONMENT_TYPE', 'local');
// No request and no mail leaves.
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
function wp_mail() { return true; }
define('EMPTY_TRASH_DAYS', file_exists(__DIR__ . '/no-trash') ? 0 : 30);
$table_prefix = 'wp_';
require ABSPATH . 'wp-settings.php';
"""
_PLUGIN = """<?php
// All readers come from one address here.
add_filter('wp_is_comment_flood', '__return_false', 99);
add_action('wp_set_comment_status', function ($number, $status) {
    if (get_comment($number)->comment_post_ID != 1) return;
    file_put_contents(ABSPATH . 'statuses', "$number:$status ", FILE_APPEND);
}, 10, 2);
add_filter('rest_pre_dispatch', function ($result, $server, $request) {
    $route = '/wp/v2/comments/' . get_option('tests_refuse');
    return $request->get_method() == 'POST' && $request->get_route() == $route ? new WP_Error('no') : $result;
}, 10, 3);
"""
_INSTALL = """
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Zeitung', 'admin', 'admin@zeitung.invalid', false, '', wp_generate_password());
foreach ([$given[0] => 'editor', 'volontaer' => 'author'] as $name => $role) {
    wp_insert_user(['user_login' => $name, 'user_pass' => wp_generate_password(), 'role' => $role]);
}
"""
_RESET = """
$wpdb->query("DELETE FROM $wpdb->comments");
update_option('comment_moderation', 1);
delete_option('tests_refuse');
update_option('permalink_structure', '');
wp_untrash_post($given[0]);
wp_publish_post($given[0]);
"""


def is_installed() -> bool:
    theme = INSTALLED / "wp-content/themes/twentytwentyone"
    return MARIADB.exists() and theme.exists() and bool(shutil.which("php"))


class WordPress:
    def __init__(self, folder: Path) -> None:
        self._root = folder / "wordpress"
        self._web: subprocess.Popen[bytes] | None = None
        # Or each start of PHP would compile all of WordPress anew.
        self._php = ["php", "-d", "opcache.enable_cli=1", "-d", f"opcache.file_cache={folder}"]
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._address = f"127.0.0.1:{free.getsockname()[1]}"
        self.url = f"http://{self._address}"
        self._variables = os.environ | {"WP_HOME": self.url, "PHP_CLI_SERVER_WORKERS": "2"}
        self.http = httpx.Client(base_url=self.url, timeout=TIMEOUT)

    def install(self) -> None:
        # A folder of our own, since Debian's wp-config.php reads /etc. PHP resolves a link to a script.
        self._root.mkdir()
        for path in INSTALLED.glob("*.php"):
            shutil.copy(path, self._root)
        for name in ("wp-admin", "wp-includes", "wp-content/themes"):
            (self._root / name).parent.mkdir(exist_ok=True)
            (self._root / name).symlink_to(INSTALLED / name)
        (self._root / "wp-config.php").write_text(_CONFIG)
        (self._root / "wp-content/mu-plugins").mkdir()
        (self._root / "wp-content/mu-plugins/tests.php").write_text(_PLUGIN)
        self.php(_INSTALL, EDITOR, before="define('WP_INSTALLING', true);")
        self._staff = EDITOR, self.make_password(name="staff")
        self.password = self.make_password()

    def reset(self) -> None:
        """Running, without comments, and holding every new one."""
        self.start()
        self.keep_trash(True)
        self.php(_RESET, ARTICLE)
        self.statuses_set()

    def start(self) -> None:
        if not self._web:
            command = [*self._php, "-S", self._address, "-t", str(self._root)]
            self._web = _start(command, self._variables)
            _wait_until(self._answers)

    def kill(self) -> None:
        if self._web:
            _kill(self._web)
            self._web = None

    def keep_trash(self, keep: bool) -> None:
        marker = self._root / "no-trash"
        marker.unlink(missing_ok=True) if keep else marker.touch()

    def php(self, code: str, *given: object, before: str = "") -> str:
        """Run `code` inside WordPress, with the values in `$given`, and return what it prints."""
        script = f"{before} require 'wp-load.php'; $given = json_decode(fgets(STDIN), true); {code}"
        done = subprocess.run(
            [*self._php, "-r", script],
            input=json.dumps(given),
            cwd=self._root,
            env=self._variables,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def make_password(self, user: str = EDITOR, name: str = "Grauzone") -> str:
        """As the profile page shows it. An earlier one of that name is revoked."""
        code = """
        $user = get_user_by('login', $given[0])->ID;
        foreach (WP_Application_Passwords::get_user_application_passwords($user) as $old) {
            if ($old['name'] !== $given[1]) continue;
            WP_Application_Passwords::delete_application_password($user, $old['uuid']);
        }
        [$password] = WP_Application_Passwords::create_new_application_password($user, ['name' => $given[1]]);
        echo WP_Application_Passwords::chunk_password($password);
        """
        return self.php(code, user, name)

    def comment(
        self, text: str, name: str = "Anna", email: str = "anna@leser.invalid", parent: int = 0
    ) -> int:
        """Through the article's form. Returns WordPress's number for it."""
        form = {
            "comment": text,
            "author": name,
            "email": email,
            "comment_post_ID": ARTICLE,
            "comment_parent": parent,
        }
        reply = httpx.post(f"{self.url}/wp-comments-post.php", data=form, timeout=TIMEOUT)
        assert reply.status_code == 302, reply.text
        return int(reply.headers["location"].rpartition("#comment-")[2])

    def fill(self, texts: Iterable[str], status: str = "0") -> list[int]:
        """Many comments at once, from long ago and each by another reader."""
        code = """
        foreach ($given[0] as $index => $text) {
            $wpdb->insert($wpdb->comments, [
                'comment_post_ID' => $given[2], 'comment_approved' => $given[1], 'comment_content' => $text,
                'comment_author' => "Leser $index", 'comment_date_gmt' => '2024-05-01 12:00:00',
            ]);
            echo $wpdb->insert_id, ' ';
        }
        """
        return [int(number) for number in self.php(code, list(texts), status, ARTICLE).split()]

    def page(self) -> str:
        """What a reader without cookies sees under the article."""
        reply = httpx.get(self.url, params={"p": ARTICLE}, timeout=TIMEOUT, follow_redirects=True)
        return html.unescape(reply.raise_for_status().text)

    def rest(self, method: str, route: str, **query: str | int) -> httpx.Response:
        """As a member of staff."""
        params = {"rest_route": f"/wp/v2/{route}", **query}
        return self.http.request(method, "/", params=params, auth=self._staff).raise_for_status()

    def change(self, number: int, **fields: str) -> None:
        self.rest("POST", f"comments/{number}", **fields)

    def status(self, number: int) -> str:
        return str(self.rest("GET", f"comments/{number}", _fields="status").json()["status"])

    def statuses_set(self) -> list[str]:
        """Every change of a comment's status since the last call, however briefly it lasted."""
        record = self._root / "statuses"
        changes = record.read_text().split() if record.exists() else []
        record.unlink(missing_ok=True)
        return changes

    def count(self, status: str) -> int:
        return int(
            self.rest("GET", "comments", status=status, per_page=1, _fields="id").headers["x-wp-total"]
        )

    def _answers(self) -> bool:
        with suppress(httpx.TransportError):
            return bool(self.http.get("/readme.txt"))
        return False


def _wait_until(ready: Callable[[], bool]) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not ready():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def _start(
    command: Sequence[str | Path], variables: Mapping[str, str] | None = None
) -> subprocess.Popen[bytes]:
    silent = subprocess.DEVNULL
    return subprocess.Popen(
        command, env=variables, start_new_session=True, stdin=silent, stdout=silent, stderr=silent
    )


def _kill(process: subprocess.Popen[bytes]) -> None:
    """With its workers."""
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@contextmanager
def running_wordpress() -> Iterator[WordPress]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="grauzone-wordpress-")))
        # Without its system tables MariaDB starts in a second, and a folder is a database.
        (folder / "data/wordpress").mkdir(parents=True)
        options = f"""--no-defaults --user=root --skip-networking --skip-grant-tables --datadir={folder}/data
            --socket={folder}/mariadb.socket --innodb-log-file-size=8M --innodb-flush-log-at-trx-commit=0"""
        stack.callback(_kill, _start([MARIADB, *options.split()]))
        _wait_until((folder / "mariadb.socket").exists)
        wordpress = WordPress(folder)
        stack.enter_context(wordpress.http)
        stack.callback(wordpress.kill)
        wordpress.install()
        wordpress.start()
        yield wordpress
