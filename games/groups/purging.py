from datetime import timedelta

from django.conf import settings
from django.db import transaction

from games.days import today
from games.groups.membership import delete_group, locked_groups
from games.groups.models import Group


def purge_groups() -> None:
    """Deletes lasting groups that nobody has opened for GROUP_DAYS. Members keep their games."""
    long_ago = today() - timedelta(days=settings.GROUP_DAYS)
    unused = Group.objects.lasting().filter(opened_on__lt=long_ago)
    for token in list(unused.values_list("token", flat=True)):
        with transaction.atomic():
            # Check the date again under the lock, in case someone has just opened the group.
            for group in locked_groups().filter(token=token, opened_on__lt=long_ago):
                delete_group(group)
