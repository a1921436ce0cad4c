"""What a seat's frames do: moves, withdrawing, and asking for a rematch."""

from games.logic import moves
from games.logic.duel import Side
from games.logic.ending import Reason
from games.logic.refusals import RoundNotOver
from games.models import Game
from matches import protocol, refusals
from matches.referee import Referee
from matches.socket.frames import Frame
from solver.engine.rules import score


def act(referee: Referee, side: Side, frame: Frame) -> None:
    number, referee.actor = frame.fields["round"], side
    if frame.type == "rematch":
        _ask_for_rematch(referee, side, number)
        return
    if frame.type == "withdraw":
        _withdraw(referee, side, number)
        return
    move = frame.move_by(side, referee.state.setup.rules)
    if move in _moves_of(referee, number):
        return
    if referee.state.ending or not isinstance(move, moves.Reply | moves.Reveal | moves.Quit):
        referee.check_open()
    if number != referee.match.round:
        raise refusals.WrongRound
    if isinstance(move, moves.Hint | moves.Note):
        referee.match.game.play(move)
        referee.to_tell.add(side)
    elif isinstance(move, moves.Quit) and _may_cancel(referee, side):
        referee.close(Reason.CANCELLED, side)
    elif not referee.is_full and not isinstance(move, moves.Commit):
        raise refusals.NobodyJoined
    else:
        if isinstance(move, moves.Reveal):
            _check_reveal(referee, move)
        referee.play(move)
        _accepted(referee)


def _moves_of(referee: Referee, number: int) -> tuple[moves.Logged, ...]:
    if number == referee.match.round:
        return referee.state.moves
    game = Game.objects.filter(round__token=referee.match.token, round__number=number).first()
    return game.played if game else ()


def _may_cancel(referee: Referee, side: Side) -> bool:
    """Whether a quit from this seat cancels the match with no result, and is not a loss.

    In the first round, the creator can cancel until a friend has joined and the creator has chosen
    a secret. Joining alone is not enough, because the creator may not yet have seen it.
    """
    is_new = referee.match.round == 1 and not referee.state.is_over
    has_committed = referee.is_full and referee.state.has_chosen(side)
    return is_new and side == Side.FIRST and not has_committed


def _withdraw(referee: Referee, side: Side, number: int) -> None:
    """Lets a seat leave without a win or a loss, where that takes nothing from the other seat.

    A seat may give up an unconfirmed win over a rival who quit or lied. The creator may cancel the
    match before the first round's play begins.
    """
    state = referee.state
    if number != referee.match.round:
        raise refusals.WrongRound
    if state.ending:
        return
    if state.is_unconfirmed(side) and state.has_forfeited(side.rival):
        referee.play(moves.Stop(Reason.NO_SECRET, side))
        _accepted(referee)
    elif number == 1 and side == Side.FIRST and not state.has_begun and not state.is_over:
        referee.close(Reason.CANCELLED, side)
    else:
        raise refusals.PlayHasBegun


def _check_reveal(referee: Referee, reveal: moves.Reveal) -> None:
    state, guess = referee.state, referee.state.pending
    if not state.is_over and not (state.is_expired and guess):
        raise RoundNotOver
    protocol.check_reveal(referee.match.token, referee.match.round, state, reveal)
    if guess and guess.side != reveal.side:
        # The link has ended with the rival's last guess unanswered. The revealed secret is enough
        # to score that guess.
        state.setup.rules.check_symbols(reveal.secret)
        referee.play(moves.Reply(reveal.side, guess.turn, *score(reveal.secret, guess.code)))


def _ask_for_rematch(referee: Referee, side: Side, number: int) -> None:
    seat = referee.seats[side]
    if 1 <= number < referee.match.round or (number == referee.match.round and seat.wants_rematch):
        return
    referee.check_open()
    if number != referee.match.round:
        raise refusals.WrongRound
    if not referee.is_full:
        raise refusals.NobodyJoined
    if not referee.state.is_over:
        raise RoundNotOver
    if not _may_move_on(referee, side):
        raise refusals.RevealFirst
    seat.wants_rematch = True
    seat.save()
    _accepted(referee)


def _may_move_on(referee: Referee, side: Side) -> bool:
    return not referee.state.is_unconfirmed(side) or referee.state.boards[side].gave_up


def _accepted(referee: Referee) -> None:
    referee.to_tell.update(referee.seats)
    if referee.match.ended:
        for side, seat in referee.seats.items():
            if not seat.browser and referee.state.is_unconfirmed(side):
                referee.play(moves.Stop(Reason.LEFT, side))
        return
    referee.match.restart_clock()
    seats = referee.seats.items()
    if all(seat.wants_rematch and _may_move_on(referee, side) for side, seat in seats):
        _next_round(referee)


def _next_round(referee: Referee) -> None:
    # The round nearly always has its ending by now, and then this does nothing. The exception is a
    # seat that quit, won anyway because its rival lied, and has not confirmed that win.
    referee.play(moves.Stop(Reason.LIE))
    referee.match.round += 1
    referee.match.start_round(referee.state.setup, [referee.seats[side].player_id for side in Side])
    for seat in referee.seats.values():
        seat.wants_rematch = False
        seat.save()
