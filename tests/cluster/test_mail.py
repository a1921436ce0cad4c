"""Mail through a real SMTP server on loopback, with TLS and a password."""

import email
import email.policy
import re
import ssl
from contextlib import contextmanager

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support import services
from tests.support.accounts import PASSWORD
from tests.support.seat import Seat
from tests.support.server import Server

MAIL_PASSWORD = "a/b#c"
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")


class Inbox(list):
    async def handle_DATA(self, _server, _session, envelope):
        self.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


@contextmanager
def site_with_mail(folder, scheme, password=MAIL_PASSWORD):
    certificate, inbox = services.make_certificate(folder), Inbox()
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, folder / "privkey.pem")
    options = {
        "smtp+tls": {"tls_context": tls, "require_starttls": True},
        "smtp+ssl": {"ssl_context": tls, "auth_require_tls": False},
    }[scheme]

    def check(_server, _session, _envelope, _mechanism, given):
        return AuthResult(success=given.password.decode() == MAIL_PASSWORD, handled=False)

    smtp = Controller(inbox, "127.0.0.1", services.free_port(), authenticator=check, **options)
    smtp.start()
    env = {
        "EMAIL_URL": f"{scheme}://site:{password}@localhost:{smtp.port}",
        "EMAIL_FROM": "play@example.com",
        "ALLOWED_HOSTS": "127.0.0.1",
        "SSL_CERT_FILE": str(certificate),
    }
    try:
        with Server(folder, **env) as server:
            admin = ("--noinput", "--username", "Daisy", "--email", "daisy@example.com")
            server.manage("createsuperuser", *admin, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
            yield Seat(server.url), inbox
    finally:
        smtp.stop()


@pytest.mark.parametrize(
    ("scheme", "language", "subject"),
    [
        ("smtp+tls", "en", "Reset your Bulls and Cows password"),
        ("smtp+ssl", "ja", "パスワードの再設定"),
    ],
)
def test_the_reset_mail_arrives_and_its_link_works(tmp_path, scheme, language, subject):
    with site_with_mail(tmp_path, scheme) as (visitor, inbox):
        visitor.http.headers["Accept-Language"] = language
        visitor.post("/account/reset/", email="daisy@example.com")
        (mail,) = inbox
        assert subject in mail["Subject"]
        (link,) = re.findall(r"\S*127\.0\.0\.1\S*", mail.get_content())
        assert "new_password1" in visitor.http.get(link, follow_redirects=True).text


@pytest.mark.parametrize(
    ("password", "said", "arrived"),
    [(MAIL_PASSWORD, "has accepted the test mail", 2), ("wrong", "2 mails could not be sent", 0)],
)
def test_the_dashboard_sends_a_test_and_shows_failures(tmp_path, password, said, arrived):
    with site_with_mail(tmp_path, "smtp+tls", password) as (admin, inbox):
        admin.post("/account/reset/", email="daisy@example.com")
        admin.post("/account/", username="Daisy", password=PASSWORD)
        admin.post("/admin/test-mail/", to="daisy@example.com")
        page = admin.http.get("/admin/").text
        assert (said in page, "SMTPAuthenticationError" in page) == (True, not arrived)
        assert len(inbox) == arrived
