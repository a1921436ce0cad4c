"""The site's VAPID key, which signs its pushes.

The key is derived from `SECRET_KEY`, so every process and every backup has it.
"""

from base64 import urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac


def private_key() -> ec.EllipticCurvePrivateKey:
    seed = salted_hmac("matches.vapid", "1", algorithm="sha256").digest()
    return ec.derive_private_key(int.from_bytes(seed) % 2**255 + 1, ec.SECP256R1())


def public_key() -> str:
    """The public key, in the form that a browser needs in order to subscribe."""
    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")
