"""The private link by which an owner with no account gets back what a cleared browser had.

Its key follows from a seed and `SECRET_KEY`, so the database alone does not give it away.
"""

from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from games.groups.models import Member
from games.history.merging import merge
from games.links import new_token
from games.players.models import Player
from games.registry import all_modes


def _key_of(owner: Member) -> str:
    return salted_hmac("groups.restore", owner.restore_seed, algorithm="sha256").hexdigest()[:32]


def link_for(owner: Member) -> str:
    return reverse("group-restore", args=[owner.group_id, _key_of(owner)])


def replace_link(owner: Member) -> None:
    owner.restore_seed = new_token()
    owner.save(update_fields=["restore_seed"])


def owner_with(token: str, key: str) -> Member | None:
    """A link never opens an account, so it stops working once its owner has signed in."""
    owners = Member.objects.filter(group=token, is_owner=True, player__browser__isnull=False)
    owners = owners.select_related("group", "player")
    return next((each for each in owners if constant_time_compare(_key_of(each), key)), None)


def restore(token: str, key: str, player: Player) -> bool:
    """Brings the owner's groups and games to this locked player, as signing in would."""
    if (owner := owner_with(token, key)) is None:
        return False
    guest = Player.objects.select_for_update(no_key=True).filter(pk=owner.player_id).first()
    if guest is None or (browser := guest.browser) is None:
        return False  # They signed in, or used the link elsewhere, while this waited for the lock.
    if guest != player:
        for mode in all_modes():
            mode.change_hands(browser, player)
        merge(guest, player)
        for mode in all_modes():  # The old browser may be lost. It is left as if signed out.
            mode.change_hands(browser, None)
    return True
