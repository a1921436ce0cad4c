"""What the site keeps in its data folder, which is the only place where it writes."""

import hashlib
import secrets
from pathlib import Path

from filelock import FileLock


def secret_key(data_dir: Path) -> str:
    """The stored SECRET_KEY. Its file is made on first use, and only its owner can read it."""
    path = data_dir / "secret-key"
    with FileLock(data_dir / "secret-key.lock"):
        if not path.exists() or not path.read_text():
            path.touch(mode=0o600)
            path.write_text(secrets.token_urlsafe(48))
        return path.read_text().strip()


def kernel_cache(data_dir: Path, kernels: Path) -> Path:
    """The folder for the solver's compiled kernels, named after a hash of their source.

    Numba recompiles a function when the function's own file changes, but not when it calls into
    another file that has changed. With the hash, any change starts a fresh cache.
    """
    source = b"".join(path.read_bytes() for path in sorted(kernels.glob("*.py")))
    return data_dir / "kernels" / hashlib.sha256(source).hexdigest()[:12]
