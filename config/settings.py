"""Settings come from the environment. With none set, the site needs no other service."""

import os
import warnings
from pathlib import Path

import django_stubs_ext
import environ
from csp.constants import NONE, SELF

from config import datadir

django_stubs_ext.monkeypatch()  # Lets classes such as ModelAdmin take a type argument.
env = environ.Env()

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = Path(env.str("DATA_DIR", "") or BASE_DIR / "data").resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
os.environ["NUMBA_CACHE_DIR"] = str(
    datadir.kernel_cache(DATA_DIR, BASE_DIR / "solver" / "engine" / "kernels")
)

DEBUG = env.bool("DEBUG", False)
# Read as it is: django-environ takes a value that starts with "$" for the name of another.
SECRET_KEY = os.environ.get("SECRET_KEY") or datadir.secret_key(DATA_DIR)
LOCAL_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = [host.strip() for host in env.list("ALLOWED_HOSTS", default=[])] or LOCAL_HOSTS

# Limits

MAX_GUESSES = env.int("MAX_GUESSES", 100)
MAX_SOLVER_ROWS = env.int("MAX_SOLVER_ROWS", 100)
MAX_BODY_BYTES = env.int("MAX_BODY_BYTES", 64 * 1024)
MAX_MESSAGE_BYTES = env.int("MAX_MESSAGE_BYTES", 4 * 1024)
MATCH_HOURS = env.int("MATCH_HOURS", 12)
SUGGESTION_SECONDS = env.float("SUGGESTION_SECONDS", 2.0)
SEARCH_THREADS = env.int("SEARCH_THREADS", min(4, max(1, (os.cpu_count() or 1) - 1)))
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_BODY_BYTES

# Application

INSTALLED_APPS = [
    "config",
    "solver",
    "games",
    "games.players",
    "games.challenges",
    "matches",
    "daily",
    "daily.apps.DashboardAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.players.browser.BrowserMiddleware",
    "config.limits.LimitsMiddleware",
]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
AUTH_USER_MODEL = "players.User"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.i18n",
                "django.templatetags.static",
                "solver.templatetags.pegs",
                "template_partials.templatetags.partials",
            ],
        },
    }
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English")]
TIME_ZONE = "UTC"

# Storage

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "db.sqlite3",
        "OPTIONS": {
            # A transaction takes the write lock as it starts, since rows cannot be locked.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
}

CHANNEL_LAYERS = {"default": {"BACKEND": "config.layers.LocalChannelLayer"}}

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "config.static.Storage"},
}
# WhiteNoise streams files with a plain iterator, which is fine for files this small.
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

# Accounts

LOGIN_URL = LOGIN_REDIRECT_URL = "account"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SENDS_EMAIL = bool(env.str("EMAIL_URL", ""))
if SENDS_EMAIL:
    globals().update(env.email_url("EMAIL_URL"))
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "webmaster@localhost")
EMAIL_TIMEOUT = 10

# Security

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
# Browsers log an error for this header over plain HTTP, as on a home network.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None
CSRF_FAILURE_VIEW = "config.errors.csrf_failure"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refused request is the visitor's business, and its address may be a private link.
        "django.request": {"level": "ERROR"},
        "django.security.csrf": {"level": "ERROR"},
    },
}
