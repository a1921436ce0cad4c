"""The private link of an owner who has no account.

If the owner's browser is cleared, the link gives them back their groups and games. The key in the
link is derived from a stored seed and `SECRET_KEY`, so the database alone does not reveal it.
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
    """The owner whose private link has this key, or None.

    A link must never give access to an account, so it stops working once its owner has signed in.
    """
    owners = Member.objects.filter(group=token, is_owner=True, player__browser__isnull=False)
    owners = owners.select_related("group", "player")
    return next((each for each in owners if constant_time_compare(_key_of(each), key)), None)


def restore(token: str, key: str, player: Player) -> bool:
    """Moves the owner's groups and games to `player`, as signing in would.

    The caller must have locked `player`. Returns False if the link no longer works.
    """
    if (owner := owner_with(token, key)) is None:
        return False
    guest = Player.objects.select_for_update(no_key=True).filter(pk=owner.player_id).first()
    if guest is None or (browser := guest.browser) is None:
        # The owner signed in, or used the link elsewhere, while this request waited for the lock.
        return False
    if guest != player:
        for mode in all_modes():
            mode.change_hands(browser, player)
        merge(guest, player)
        for mode in all_modes():  # The old browser may have been lost, so treat it as signed out.
            mode.change_hands(browser, None)
    return True
