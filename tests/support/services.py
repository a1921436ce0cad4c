"""PostgreSQL, Redis, nginx and Caddy, on free loopback ports and in a temporary folder.

Run as a module, it installs those that are missing.
"""

import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg

from tests.support.chromium import apt_install
from tests.support.server import ROOT, Server, wait_for

DEPLOY = ROOT / "docs" / "deploy"
SEARCH_PATH = os.pathsep.join(
    [
        *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))[-1:]),
        os.environ["PATH"],
        "/usr/sbin",
    ]
)
PACKAGES = {
    "initdb": "postgresql",
    "redis-server": "redis-server",
    "nginx": "nginx-light",
    "openssl": "openssl",
    "caddy": "caddy",
}


def program(name):
    return shutil.which(name, path=SEARCH_PATH)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def client_tls(authority):
    """The tests' WebSocket client reads in one thread while it writes in another.

    That is unsafe with TLS 1.3, whose session tickets arrive just as the first request is written.
    """
    context = ssl.create_default_context(cafile=authority)
    context.maximum_version = ssl.TLSVersion.TLSv1_2
    return context


def make_certificate(folder):
    """Makes a self-signed certificate for localhost. Its key is beside it, in privkey.pem."""
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    name = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
    arguments = ["openssl", *f"{certificate} {name}".split()]
    subprocess.run(arguments, cwd=folder, check=True, capture_output=True)
    return folder / "fullchain.pem"


class Service:
    stop_signal = signal.SIGTERM
    user = None

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp())
        self.port = free_port()
        if self.user:
            shutil.chown(self.folder, self.user)

    def is_ready(self):
        return is_listening(self.port)

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=log, stderr=log
            )
        wait_for(lambda: self.process.poll() is not None or self.is_ready())
        assert self.process.poll() is None, (self.folder / "log").read_text()
        return self

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(30)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(Service):
    stop_signal = signal.SIGINT  # Ends the sessions without waiting for them.
    user = "postgres" if os.geteuid() == 0 else None

    def __init__(self):
        super().__init__()
        self.url = f"postgresql://bulls@127.0.0.1:{self.port}/postgres"
        init = [program("initdb"), "-D", "db", "-U", "bulls", "-A", "trust", "-E", "UTF8", "-N"]
        subprocess.run(init, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        return [program("postgres"), "-D", "db", "-p", str(self.port), "-h", "127.0.0.1", "-k", ""]

    def is_ready(self):
        try:
            return self.query("SELECT 1")
        except psycopg.OperationalError:
            return False

    def create_site_database(self):
        """Creates a database whose owner is not a superuser, as the hosting guide does.

        Returns the database's URL.
        """
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute("CREATE ROLE site LOGIN")
            connection.execute("CREATE DATABASE site OWNER site")
        return f"postgresql://site@127.0.0.1:{self.port}/site"

    def query(self, statement):
        with psycopg.connect(self.url) as connection:
            return connection.execute(statement).fetchall()


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [
            program("redis-server"),
            "--port",
            str(self.port),
            "--bind",
            "127.0.0.1",
            "--save",
            "",
        ]


class Nginx(Service):
    """nginx with the docs' configuration. Only the host name, ports and certificate differ."""

    def __init__(self, servers):
        super().__init__()
        self.folder.chmod(0o755)
        self.plain_port = free_port()
        self.url = f"https://localhost:{self.port}"
        self.tls = client_tls(make_certificate(self.folder))
        site = (DEPLOY / "nginx.conf").read_text()
        for old, new in {
            "/etc/letsencrypt/live/play.example.com": self.folder,
            "play.example.com": "localhost",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            ":8001;": f":{servers[0].port};",
            ":8002;": f":{servers[1].port};",
        }.items():
            assert old in site
            site = site.replace(old, str(new))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        frame = f"daemon off; pid pid; events {{}} http {{ access_log log; {paths}\n{site} }}"
        (self.folder / "nginx.conf").write_text(frame)

    def command(self):
        return [program("nginx"), "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]


class Caddy(Service):
    """Caddy with the docs' Caddyfile, but another host name and ports, and a local certificate."""

    def __init__(self, server):
        super().__init__()
        self.url = f"https://localhost:{self.port}"
        options = [
            *("admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"),
            *(f"http_port {free_port()}", f"https_port {self.port}"),
            f"storage file_system {self.folder}",
        ]
        site = (DEPLOY / "Caddyfile").read_text()
        for old, new in {
            "\n{\n": "\n{\n" + "\n".join([*options, ""]),
            "play.example.com": "localhost",
            ":8001": f":{server.port}",
        }.items():
            assert site.count(old) == 1
            site = site.replace(old, new)
        (self.folder / "Caddyfile").write_text(site)

    def command(self):
        homes = [f"XDG_{kind}_HOME={self.folder}" for kind in ("CONFIG", "DATA")]
        return ["env", *homes, program("caddy"), "run"]

    @property
    def tls(self):
        return client_tls(self.folder / "pki/authorities/local/root.crt")

    def is_ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as plain:
            self.tls.wrap_socket(plain, server_hostname="localhost").close()
            return True
        return False


class Cluster:
    def __init__(self, postgres, redis, servers):
        self.postgres, self.redis, self.servers = postgres, redis, servers
        self.urls = [server.url for server in servers]


@contextmanager
def cluster(**env):
    """Two Daphne processes with data folders of their own, as on two machines."""
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        shared = {
            "DATABASE_URL": postgres.url,
            "REDIS_URL": redis.url,
            "SECRET_KEY": os.urandom(32).hex(),
        }
        folders = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in "12"]
        servers = [stack.enter_context(Server(folder, **env | shared)) for folder in folders]
        yield Cluster(postgres, redis, servers)


def run_from_guide(start, url, folder):
    """Runs the block of shell commands in docs/hosting.md that begins with the pattern `start`."""
    block = re.search(rf"```sh\n({start}.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
    env = {"PATH": SEARCH_PATH, "DATABASE_URL": url}
    return subprocess.run(["bash", "-e", "-c", block], cwd=folder, env=env, capture_output=True)


def install(packages):
    """Installs the missing programs. `packages` maps each program to its Debian package.

    Only root can install, so for anyone else this returns a message that names the command to run.
    """
    missing = [package for name, package in packages.items() if not program(name)]
    if missing and os.geteuid() != 0:
        return f"Install these first: sudo apt-get install {' '.join(missing)}"
    return apt_install(*missing) if missing else None


if __name__ == "__main__":
    sys.exit(install(PACKAGES))
