import os
from pathlib import Path

# One folder for every run, so that the kernels are compiled once.
os.environ["DATA_DIR"] = str(Path(__file__).parent.parent / ".cache" / "data")
# A developer's own settings must not reach the tests. `make test-cluster` names its database.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
for name in ("REDIS_URL", "ALLOWED_HOSTS", "HTTPS", "TRUSTED_PROXIES", "EMAIL_URL", "DEBUG"):
    os.environ.pop(name, None)
os.environ["PUSH_SERVICES"] = "none"  # No test sends anything off this machine.

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
