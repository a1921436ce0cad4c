"""PostgreSQL, Redis and nginx, on free loopback ports and in a temporary folder."""

import os
import shutil
import signal
import socket
import ssl
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psycopg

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
}


def program(name):
    return shutil.which(name, path=SEARCH_PATH)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Service:
    stop_signal = signal.SIGTERM
    user = None

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp())
        self.port = free_port()
        if self.user:
            shutil.chown(self.folder, self.user)

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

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
    """The configuration in the docs, with only its name, ports and certificate changed."""

    def __init__(self, servers):
        super().__init__()
        self.folder.chmod(0o755)
        self.url = f"https://localhost:{self.port}"
        certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        name = "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
        arguments = ["openssl", *f"{certificate} {name}".split()]
        subprocess.run(arguments, cwd=self.folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        site = (DEPLOY / "nginx.conf").read_text()
        for old, new in {
            "/etc/letsencrypt/live/play.example.com": self.folder,
            "play.example.com": "localhost",
            "listen 80;": f"listen 127.0.0.1:{free_port()};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            ":8001;": f":{servers[0].port};",
            ":8002;": f":{servers[1].port};",
        }.items():
            assert old in site
            site = site.replace(old, str(new))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        frame = f"daemon off; pid pid; events {{}} http {{ access_log off; {paths}\n{site} }}"
        (self.folder / "nginx.conf").write_text(frame)

    def command(self):
        return [program("nginx"), "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]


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
