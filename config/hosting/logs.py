"""Filters that keep private links and needless tracebacks out of the log."""

import logging


class WithoutAddresses(logging.Filter):
    """Logs a request's URL pattern in place of its path.

    A path may be a private link, such as a match's or one that resets a password.
    """

    def filter(self, record: logging.LogRecord) -> bool:
        if (path := getattr(getattr(record, "request", None), "path", "/")) != "/":
            found = getattr(vars(record)["request"], "resolver_match", None)
            pattern = f"/{found.route}" if found else "an address"
            # Django escapes the path like this before logging it.
            escaped = path.encode("unicode_escape").decode()
            record.msg, record.args = record.getMessage().replace(escaped, pattern), ()
        return True


class WithoutTraceback(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        record.exc_info = None
        return True
