"""Django's backend, with this process's transactions waiting in line.

SQLite has no queue: a writer that finds it busy sleeps and tries again, and can be passed by
others for seconds on end.
"""

from threading import Lock

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_turn = Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    has_turn = False

    def _start_transaction_under_autocommit(self) -> None:
        self.has_turn = _turn.acquire(timeout=float(self.settings_dict["OPTIONS"]["timeout"]))
        if not self.has_turn:
            raise OperationalError("database is locked")
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._pass_turn()
            raise

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        self._pass_turn()  # If it failed, a rollback follows.

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._pass_turn()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._pass_turn()

    def _pass_turn(self) -> None:
        if self.has_turn:
            self.has_turn = False
            _turn.release()
