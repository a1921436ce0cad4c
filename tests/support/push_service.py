"""A push service on loopback. It checks each push's signature (RFC 8292) and decrypts it.

The encryption is that of RFC 8291.
"""

import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encode(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decode(text):
    return urlsafe_b64decode(f"{text}===")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def derive(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class PushService(ThreadingHTTPServer):
    """A push service with one subscription.

    `answers` lists the (status, headers) to give to the next pushes. Once it is empty, every push
    gets 201.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.public = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.keys = {"p256dh": encode(self.public), "auth": encode(self.auth)}
        self.subscription = {"endpoint": f"{self.url}/push/one", **self.keys}
        self.answers, self.paths, self.pushes = [], [], Queue()
        self.signed_by, self.contact, self.tokens = None, None, []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def check_signature(self, header):
        scheme, _, rest = header.partition(" ")
        fields = dict(field.strip().split("=", 1) for field in rest.split(","))
        signed, _, signature = fields["t"].rpartition(".")
        halves = (int.from_bytes(decode(signature)[at : at + 32]) for at in (0, 32))
        point(decode(fields["k"])).verify(
            encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256())
        )
        claims = json.loads(decode(signed.split(".")[1]))
        assert (scheme, claims["aud"]) == ("vapid", self.url)
        assert claims["sub"].startswith(("https://", "mailto:"))
        assert time.time() < claims["exp"] <= time.time() + 24 * 60 * 60
        self.signed_by, self.contact = fields["k"], claims["sub"]
        self.tokens.append(fields["t"])

    def open(self, body):
        salt, theirs, sealed = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(ec.ECDH(), point(theirs))
        secret = derive(shared, self.auth, b"WebPush: info\0" + self.public + theirs, 32)
        key = derive(secret, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(secret, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        service.paths.append(self.path)
        body = self.rfile.read(int(self.headers["Content-Length"]))
        service.check_signature(self.headers["Authorization"])
        assert self.headers["TTL"].isdecimal()
        status, headers = service.answers.pop(0) if service.answers else (201, {})
        if status == 201:
            service.pushes.put(service.open(body))
        self.send_response(status)
        for name, value in (headers | {"Content-Length": "0"}).items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
