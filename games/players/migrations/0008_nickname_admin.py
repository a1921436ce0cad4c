from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("players", "0007_fold_names")]

    operations = [
        migrations.CreateModel(
            name="Nickname",
            fields=[],
            options={
                "verbose_name": "nickname",
                "verbose_name_plural": "nicknames",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("players.player",),
        ),
    ]
