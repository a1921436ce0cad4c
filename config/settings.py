"""Settings come from the environment. With none set, the site needs no other service."""

import os
from pathlib import Path
from typing import Any

import django_stubs_ext
import platformdirs
from csp.constants import NONE, SELF

from config import datadir
from config.environment import database, email, env, names, positive

django_stubs_ext.monkeypatch()  # Lets classes such as ModelAdmin take a type argument.

BASE_DIR = Path(__file__).resolve().parent.parent
# An installed package carries its templates, static files and translations inside `config`.
IS_INSTALLED = (BASE_DIR / "config" / "assets").is_dir()
ASSETS = BASE_DIR / "config" / "assets" if IS_INSTALLED else BASE_DIR
USUAL_DATA_DIR = (
    platformdirs.user_data_path("bulls-and-cows") if IS_INSTALLED else BASE_DIR / "data"
)
DATA_DIR = Path(env.str("DATA_DIR", "") or USUAL_DATA_DIR).resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
os.environ["NUMBA_CACHE_DIR"] = str(
    datadir.kernel_cache(DATA_DIR, BASE_DIR / "solver" / "engine" / "kernels")
)

DEBUG = env.bool("DEBUG", False)
# Not read through django-environ, which takes a value that starts with "$" for a variable's name.
SECRET_KEY = os.environ.get("SECRET_KEY") or datadir.secret_key(DATA_DIR)
LOCAL_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS = names("ALLOWED_HOSTS") or LOCAL_HOSTS

# Whose site it is

# If this is empty, the site is called "Bulls and Cows".
SITE_NAME = " ".join(os.environ.get("SITE_NAME", "").split())
CONTACT_EMAIL = env.str("CONTACT_EMAIL", "").strip()

# Limits

MAX_GUESSES = positive("MAX_GUESSES", 100)
MAX_SOLVER_ROWS = positive("MAX_SOLVER_ROWS", 100)
MAX_BODY_BYTES = positive("MAX_BODY_BYTES", 64 * 1024)
MAX_WORDS_BYTES = max(positive("MAX_WORDS_BYTES", 3 * 1024 * 1024), MAX_BODY_BYTES)
MAX_MESSAGE_BYTES = positive("MAX_MESSAGE_BYTES", 4 * 1024)
MATCH_HOURS = positive("MATCH_HOURS", 12)
REVEAL_DAYS = positive("REVEAL_DAYS", 30)
SUGGESTION_SECONDS = positive("SUGGESTION_SECONDS", 2.0)
SEARCH_THREADS = positive("SEARCH_THREADS", min(4, max(1, (os.cpu_count() or 1) - 1)))
MAX_REQUESTS = positive("MAX_REQUESTS", 1000)
MAX_WAIT_SECONDS = positive("MAX_WAIT_SECONDS", 10.0)
MAX_UNSENT_BYTES = positive("MAX_UNSENT_BYTES", 1024 * 1024)
MAX_SOCKETS = positive("MAX_SOCKETS", 200)
JOIN_CODE_HOURS = positive("JOIN_CODE_HOURS", 12)
GUEST_DAYS = positive("GUEST_DAYS", 90)
GROUP_DAYS = positive("GROUP_DAYS", 365)
MAX_MEMBERS = positive("MAX_MEMBERS", 200)
MAX_GROUPS = positive("MAX_GROUPS", 20)
MAX_GROUP_WORK = positive("MAX_GROUP_WORK", 300)
# Each rate is counted per IP address, and allows for a class of 40 behind one address. The
# exception is RATE_MESSAGES, which is counted per socket.
RATES = {
    name: env.str(name, default)
    for name, default in {
        "RATE_PLAY": "6000/minute",
        "RATE_CREATE": "400/minute",
        "RATE_JOIN": "200/10 minutes",
        "RATE_SEARCH": "1200/minute",
        "RATE_SIGN_IN": "160/minute",
        "RATE_EMAIL": "80/hour",
        "RATE_MESSAGES": "600/minute",
    }.items()
}
# `LimitsMiddleware` applies the smaller MAX_BODY_BYTES to every path that takes no list of words.
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_WORDS_BYTES

# Application

INSTALLED_APPS = [
    "config",
    "config.compat",
    "solver",
    "games",
    "games.players",
    "games.review",
    "games.history",
    "games.dashboard",
    "games.groups",
    "games.modes.solo",
    "games.modes.cpu",
    "games.modes.two_players",
    "games.modes.riddles",
    "games.modes.challenges",
    "games.modes.dodger",
    "games.modes.practice",
    "matches",
    "daily",
    "games.dashboard.apps.DashboardAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "config.hosting.static.Config",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "config.hosting.cors.middleware",
    "games.players.double_taps.DoubleTapMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "config.web.languages.LanguageAddressMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "config.hosting.request_limits.LimitsMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.players.browser.BrowserMiddleware",
]

ROOT_URLCONF = "config.urls"
LANGUAGE_URLCONF = "config.language_urls"
ASGI_APPLICATION = "config.asgi.application"
AUTH_USER_MODEL = "players.User"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.cache",
                "django.templatetags.i18n",
                "django.templatetags.static",
                "games.templatetags.games",
                "games.templatetags.ways",
                "config.finding.tags",
                "config.web.languages",
                "config.web.naming",
                "config.web.script_tags",
                "solver.templatetags.pegs",
                "template_partials.templatetags.partials",
            ],
        },
    }
]

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("ja", "日本語"),
    ("ko", "한국어"),
    ("zh-hans", "简体中文"),
    ("zh-hant", "繁體中文"),
]
LOCALE_PATHS = [ASSETS / "locale"]
FORMAT_MODULE_PATH = "config.formats"
LANGUAGE_COOKIE_AGE = 400 * 24 * 60 * 60
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

# Storage

DATABASES = {"default": database(DATA_DIR)}
BACKUPS_KEPT = 0 if env.str("BACKUPS_KEPT", "") in ("", "0") else positive("BACKUPS_KEPT", 1)

REDIS_URL = env.str("REDIS_URL", "")
CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "config.hosting.layers.LocalChannelLayer"}}
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    },
}
# These two caches hold content that is the same for every visitor. They live in each process's
# memory, so an upgrade empties them.
for name in ("local", "template_fragments"):
    backend = "dummy.DummyCache" if DEBUG else "locmem.LocMemCache"
    CACHES[name] = {"BACKEND": f"django.core.cache.backends.{backend}", "LOCATION": name}
if REDIS_URL:
    # Not RedisChannelLayer, which drops idle sockets and receives nothing after Redis restarts.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_timeout": 1, "socket_connect_timeout": 1},
    }
# Without Redis, rate counts get a cache of their own. Otherwise requests from many addresses could
# fill the default cache and evict its counts of failed sign-ins.
CACHES["rates"] = CACHES["default"] | ({} if REDIS_URL else {"LOCATION": "rates"})

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS / "static"]
# No other site needs our static files, so they can do without the CORS header.
WHITENOISE_ALLOW_ALL_ORIGINS = False
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "config.hosting.static.Storage"},
}

# Accounts

LOGIN_URL = LOGIN_REDIRECT_URL = "account"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SENDS_EMAIL = bool(env.str("EMAIL_URL", ""))
globals().update(email())
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "webmaster@localhost")
EMAIL_TIMEOUT = 10

# The push services of Chrome, Firefox, Safari and Edge. The site posts notifications only to
# addresses that match PUSH_SERVICES.
USUAL_PUSH_SERVICES = [
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",  # Some builds of Chromium.
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
]
PUSH_SERVICES = [each for each in names("PUSH_SERVICES") or USUAL_PUSH_SERVICES if each != "none"]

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
TRUSTED_PROXIES = names("TRUSTED_PROXIES")
HTTPS = env.bool("HTTPS", False)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = env.bool("HTTPS_SUBDOMAINS", False)
# Browsers log an error for this header over plain HTTP, as on a home network.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
CSRF_FAILURE_VIEW = "config.web.errors.csrf_failure"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {
        "private": {"()": "config.hosting.logs.WithoutAddresses"},
        "brief": {"()": "config.hosting.logs.WithoutTraceback"},
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["private"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Refused requests are not logged. They are no fault of the site's, and the address may be a
        # private link.
        "django.request": {"level": "ERROR"},
        "django.security.csrf": {"level": "ERROR"},
        # Crawlers send wrong host names all day. The message has the name, so needs no traceback.
        "django.security.DisallowedHost": {"filters": ["brief"]},
    },
}
