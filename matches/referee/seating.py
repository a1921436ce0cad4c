"""Who sits in a match: creating it, joining it, moving a seat and leaving one."""

from django.conf import settings
from django.utils.crypto import constant_time_compare
from django.utils.translation import get_language

from games.logic import moves
from games.logic.duel import Side
from games.logic.ending import Reason
from games.logic.game import Owed
from games.logic.setup import Setup
from games.players.models import Player
from games.players.names import give_name
from matches import refusals
from matches.models import Match, Seat
from matches.referee import store
from matches.referee.referee import Referee


def create_match(setup: Setup, player: Player, browser: str) -> Match:
    match = Match()
    match.start_round(setup, [player.pk, None])
    match.restart_clock()
    match.save(force_insert=True)
    match.seats.create(side=Side.FIRST, browser=browser, player=player, language=_language())
    return match


def join(referee: Referee, player: Player, browser: str) -> None:
    if referee.side_of(browser) is not None:
        return
    referee.check_open()
    if referee.is_full:
        raise refusals.MatchFull
    seat = Seat(match=referee.match, side=Side.SECOND, browser=browser, language=_language())
    seat_player(referee, seat, player)
    referee.match.restart_clock()


def hand_over(
    referee: Referee,
    side: Side,
    key: str,
    player: Player,
    browser: str,
    held: list[str] | None = None,
) -> None:
    """Moves a seat to `browser`, if `key` is the seat's handover key.

    `held` lists the commitments whose secrets the new browser has. It is None if the browser did
    not say.
    """
    if referee.side_of(browser) == side:
        return  # This is a retry of a claim whose response was lost.
    if referee.state.ending:
        referee.check_open()
    seat = referee.seats.get(side)
    if seat is None or not constant_time_compare(key, seat.handover_key):
        raise refusals.SpentHandover
    if referee.side_of(browser) is not None:
        raise refusals.OtherSeat
    commit = None if referee.state.ending else referee.state.find(moves.Commit, side)
    if commit and held is not None and commit.commitment not in held:
        raise refusals.WithoutSecret
    seat.browser = browser
    seat.handovers += 1
    if seat.player and seat.player.user_id and not player.user_id:
        # Nobody is signed in on the new browser, so the seat stays with its account.
        player = seat.player
    elif seat.player and seat.player.nickname and not player.name:
        give_name(player, seat.player.nickname)
    seat_player(referee, seat, player)


def seat_player(referee: Referee, seat: Seat, player: Player) -> None:
    """Gives the seat to `player`, and the current round too unless it already has a result."""
    seat.player = player
    seat.save()
    if not (board := referee.match.game.boards[seat.side]).outcome:
        board.player = player
        board.save()
    referee.seats = store.load_seats(referee.match)
    referee.to_tell.update(referee.seats)


def keep_language(referee: Referee, side: Side) -> None:
    """Stores the request's language on the seat.

    A seat's view is often drawn during the other seat's move, when there is no request to take the
    language from.
    """
    if referee.seats[side].language != _language():
        referee.seats[side].language = _language()
        referee.seats[side].save()


def leave(referee: Referee, side: Side) -> None:
    """Empties the seat of a player who is being deleted. The other seat may still confirm a win."""
    seat = referee.seats[side]
    seat.browser, seat.player, seat.name, seat.wants_rematch = "", None, "", False
    seat.save()
    state = referee.state
    is_decided = state.is_over or (state.is_last_chance and state.pending)
    if not is_decided or state.is_unconfirmed(side) or state.owed_by(side) is Owed.REPLY:
        referee.play(moves.Stop(Reason.LEFT, side))
    referee.end_link(early=True)
    referee.to_tell.update(referee.seats)


def _language() -> str:
    return get_language() or settings.LANGUAGE_CODE
