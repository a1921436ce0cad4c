import unicodedata
from collections import Counter
from typing import Any

from django.db import migrations


def fold_names(apps: Any, schema_editor: Any) -> None:
    """Accounts whose names fold alike all stay, numbered in the order in which they were made."""
    User = apps.get_model("players", "User")
    users, seen = list(User.objects.only("username").order_by("id")), Counter[str]()
    for user in users:
        folded = unicodedata.normalize("NFKC", user.username).casefold()
        user.folded_name = unicodedata.normalize("NFKC", folded)
        user.namesake = seen[user.folded_name]
        seen[user.folded_name] += 1
    User.objects.bulk_update(users, ["folded_name", "namesake"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("players", "0006_folded_name")]

    operations = [migrations.RunPython(fold_names, migrations.RunPython.noop)]
