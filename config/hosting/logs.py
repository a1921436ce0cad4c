"""An address may be a private link, to a match or to reset a password. The log gets none."""

import logging


class WithoutAddresses(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        if (path := getattr(getattr(record, "request", None), "path", "/")) != "/":
            found = getattr(vars(record)["request"], "resolver_match", None)
            pattern = f"/{found.route}" if found else "an address"
            escaped = path.encode("unicode_escape").decode()  # As Django writes it.
            record.msg, record.args = record.getMessage().replace(escaped, pattern), ()
        return True
