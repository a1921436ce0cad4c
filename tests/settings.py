import os
from pathlib import Path

# One folder for every run, so that the kernels are compiled once.
os.environ["DATA_DIR"] = str(Path(__file__).parent.parent / ".cache" / "data")

from config.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
