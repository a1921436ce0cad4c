"""What the benchmarks share."""

import os
import tempfile
import time
from contextlib import contextmanager

from tests.support.server import SHARED, Server

TIME_OK = """(code) => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!document.querySelector(`[data-board=mine] [data-guess="${code}"][data-bulls]`)) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
    }).observe(document.body, { childList: true, subtree: true });
    document.querySelector(".key.ok").click();
})"""


def use_django(data_dir=SHARED):
    """Set Django up in this process, by default with the kernels that the tests compiled."""
    import django

    os.environ["DATA_DIR"] = str(data_dir)
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()


@contextmanager
def scratch_folder():
    """A data folder that shares the tests' compiled kernels."""
    with tempfile.TemporaryDirectory() as folder:
        yield Server(folder).folder


@contextmanager
def scratch_server(**env):
    with tempfile.TemporaryDirectory() as folder, Server(folder, **env) as server:
        yield server


def timed(function, *arguments, **keywords):
    start = time.perf_counter()
    function(*arguments, **keywords)
    return time.perf_counter() - start


def percentile(seconds, share):
    return sorted(seconds)[min(int(len(seconds) * share), len(seconds) - 1)]


def report(name, seconds):
    shares = {"p50": 0.5, "p95": 0.95, "p99": 0.99, "max": 1}
    figures = "  ".join(f"{k} {percentile(seconds, v) * 1000:.1f}" for k, v in shares.items())
    print(f"{name}: {figures} ms  (n={len(seconds)})", flush=True)


def time_guesses(url, games=60):
    """Seconds per solo guess over HTTP, five guesses a game."""
    import httpx

    seconds = []
    with httpx.Client(base_url=url) as client:
        for _ in range(games):
            client.cookies.clear()
            client.get("/")
            headers = {"X-CSRFToken": client.cookies["csrftoken"], "HX-Request": "true"}
            for turn, code in enumerate(["01234", "56789", "13579", "02468", "97531"], 1):
                form = {"action": "guess", "turn": turn, "code": code}
                response = client.post("/?variant=5", data=form, headers=headers)
                seconds.append(response.raise_for_status().elapsed.total_seconds())
    return seconds


def time_ok(page, code):
    """Seconds from OK to the frame that shows the reply to `code`, which is already typed."""
    return page.evaluate(TIME_OK, code)
