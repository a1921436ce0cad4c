from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("players", "0005_nickname")]

    operations = [
        migrations.AddField("user", "folded_name", models.TextField(editable=False, null=True)),
        migrations.AddField(
            "user", "namesake", models.PositiveSmallIntegerField(default=0, editable=False)
        ),
        migrations.AddConstraint(
            "user",
            models.UniqueConstraint(
                fields=("folded_name", "namesake"), name="one_user_per_folded_name"
            ),
        ),
    ]
