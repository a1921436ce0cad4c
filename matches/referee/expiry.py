"""Ends and purges matches whose links have expired while nobody had them open."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.history.batches import in_batches
from games.logic.duel import Side
from games.models import Board, Game
from matches.models import Match, Seat, Subscription
from matches.referee.referee import Referee


def end_expired(matches: QuerySet[Match]) -> None:
    now = timezone.now()
    never_confirmed = Q(game__reason="", expires_at__lte=now - timedelta(days=settings.REVEAL_DAYS))
    due = matches.filter(Q(ended=False) | never_confirmed, expires_at__lte=now)
    for token in list(due.values_list("token", flat=True)):
        with suppress(Match.DoesNotExist):
            Referee.handle(token)


def end_for_subscribers() -> None:
    """Ends expired matches promptly if a seat gets notifications, so that it is told on time.

    Other matches can wait for a visit or for the purge.
    """
    end_expired(Match.objects.filter(seats__browser__in=Subscription.objects.values("browser")))


def purge_matches() -> int:
    """Deletes ended matches, and returns how many.

    Their games are kept, except for a round that never began.
    """
    end_expired(Match.objects.all())
    over = Match.objects.filter(ended=True).exclude(game__reason="")
    # Keep a match until its notices have been pushed.
    over = over.exclude(seats__notice__isnull=False)
    # A round that never began leaves no game to show. So if a friend had joined, keep the match for
    # REVEAL_DAYS, during which its page can tell both seats what happened.
    second_seat = Seat.objects.filter(match=OuterRef("token"), side=Side.SECOND)
    has_result = Board.objects.filter(game=OuterRef("game")).exclude(outcome="")
    lately = timezone.now() - timedelta(days=settings.REVEAL_DAYS)
    over = over.filter(Exists(has_result) | ~Exists(second_seat) | Q(expires_at__lte=lately))
    purged = 0
    for batch in in_batches(over.values_list("token", flat=True)):
        with transaction.atomic():
            # Lock the match before its seats, as the referee does, or the two could deadlock.
            idle = Match.objects.select_for_update(skip_locked=True).filter(token__in=batch)
            games = dict(idle.values_list("token", "game"))
            Match.objects.filter(token__in=games).delete()
            Game.objects.filter(id__in=games.values()).exclude(board__outcome__gt="").delete()
        purged += len(games)
    return purged
