"""Keeps request paths out of the log, by logging the URL pattern in their place.

A path may be a private link, such as a match's or one that resets a password.
"""

import logging


class WithoutAddresses(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        if (path := getattr(getattr(record, "request", None), "path", "/")) != "/":
            found = getattr(vars(record)["request"], "resolver_match", None)
            pattern = f"/{found.route}" if found else "an address"
            # Django escapes the path like this before logging it.
            escaped = path.encode("unicode_escape").decode()
            record.msg, record.args = record.getMessage().replace(escaped, pattern), ()
        return True
