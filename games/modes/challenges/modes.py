from collections.abc import Collection, Iterator, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.groups import live
from games.groups.models import Group
from games.history.merging import set_aside
from games.models import Board
from games.modes.challenges import shared_device
from games.modes.challenges.models import (
    AT_THE_LINK,
    FRIEND_HERE,
    TO_ROUND,
    Attempt,
    Challenge,
    ChallengeRound,
)
from games.modes.challenges.to_do import listed, rounds_to_do
from games.players.models import Player
from games.registry import GameMode, Listed, register
from games.setups.presets import label_of, name_of
from games.views.open_games import SHOWN


class ChallengeMode(GameMode):
    shared_by = TO_ROUND
    read_with = f"{TO_ROUND}__challenge"

    def details(self, boards: Sequence[Board]) -> dict[UUID, str]:
        titled = Attempt.objects.filter(board__in=boards).exclude(round__challenge__title="")
        return dict(titled.values_list("board", "round__challenge__title"))

    def why_uncounted(self, board: Board) -> str:
        if board.mode == FRIEND_HERE:
            return str(_("A friend played it on your device."))
        round_ = board.challenge_attempt.round
        if round_.setter_knows and board.player_id in round_.challenge.setters:
            return str(_("You set this challenge."))
        return super().why_uncounted(board)

    def would_spoil(self, board: Board, reader: Player | None) -> bool:
        round_ = board.challenge_attempt.round
        return not (round_.has_ended or round_.shows_rows_to(reader))

    def hidden_games(self, player: Player) -> Collection[UUID]:
        being_guessed = player.boards.open().filter(mode=FRIEND_HERE).values(TO_ROUND)
        earlier = player.boards.filter(challenge_attempt__round__in=being_guessed)
        return set(earlier.exclude(outcome="").values_list("game", flat=True))


@register
class AtTheLink(ChallengeMode):
    name = AT_THE_LINK
    label = _("Challenge")
    page = "new-challenge"
    icon = "send"
    about = _("Choose a secret, send the link, and see who cracks it fastest.")
    position = 60
    needs_a_friend = True

    def url(self, board: Board) -> str:
        round_ = board.challenge_attempt.round
        is_setters = not round_.setter_knows and board.player_id in round_.challenge.setters
        return reverse("challenge-play" if is_setters else "challenge", args=[round_.challenge_id])

    def open_games(
        self, boards: Sequence[Board], player: Player | None, browser: str | None
    ) -> Iterator[Listed]:
        """Lists rounds to do, then the player's games in progress, then challenges they set."""
        if player is None:
            return
        to_do = rounds_to_do(player)
        yield from map(listed, to_do)
        joined = player.memberships.present().values_list("group", flat=True)
        playable = [
            board
            for board in boards
            if (round_ := board.challenge_attempt.round) not in to_do
            and round_.may_continue(board)
            and round_.challenge.group_id in joined
        ]
        yield from super().open_games(playable, player, browser)
        is_result = Q(rounds__attempts__board__counts=True, rounds__attempts__board__outcome__gt="")
        results = Count("rounds__attempts", filter=is_result)
        own = player.challenges.filter(closed=False).annotate(n=results)
        for challenge in own.order_by("-created_at")[:SHOWN]:
            title = f"{challenge.title or self.label} · {label_of(challenge.setup)}"
            status = ngettext("%(n)s result", "%(n)s results", challenge.n) % {"n": challenge.n}
            yield Listed(challenge.get_absolute_url(), title, status, challenge.created_at)

    def change_hands(self, browser: str, account: Player | None) -> None:
        if account:
            shared_device.make_way_for(account, browser)

    def merge(self, guest: Player, account: Player) -> None:
        guest.challenges.update(setter=account)
        owned = account.memberships.filter(is_owner=True).values("group")
        own = account.boards.open().filter(
            Q(challenge_attempt__round__challenge__setter=account)
            | Q(challenge_attempt__round__challenge__group__in=owned),
            challenge_attempt__round__setter_knows=True,
        )
        for board in own.filter(mode=AT_THE_LINK):
            set_aside(board)

    def export(self, player: Player) -> dict[str, Any]:
        return {
            "challenges": [
                {
                    "link": challenge.get_absolute_url(),
                    **({"title": challenge.title} if challenge.title else {}),
                    "variant": name_of(challenge.setup),
                    "created": challenge.created_at,
                    "secret": challenge.round.secret
                    if challenge.round.shows_rows_to(player)
                    else None,
                }
                for challenge in player.challenges.all()
            ],
            "memberships": [
                {
                    "link": reverse("challenge", args=[member.group_id]),
                    "name": member.name,
                    "joined": member.joined_at,
                }
                for member in player.memberships.filter(group__name="").order_by("id")
            ],
        }

    def forget(self, player: Player) -> None:
        ChallengeRound.objects.filter(challenge__setter=player).update(secret="", clues="")
        for token in player.challenges.values_list("token", flat=True):
            live.tell_everyone(token)
        Group.objects.filter(challenges__setter=player).update(short_code=None)
        player.challenges.update(setter=None, nonce="", title="")

    def owners(self) -> QuerySet[Player]:
        return Player.objects.filter(Exists(Challenge.objects.filter(setter=OuterRef("id"))))


@register
class FriendHere(ChallengeMode):
    name = FRIEND_HERE
    label = _("Friend on this device")
    position = 61

    def url(self, board: Board) -> str:
        return reverse("challenge-here", args=[board.challenge_attempt.round.challenge_id])
