from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("players", "0001_initial"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="player",
            name="player_is_guest_or_account",
        ),
        migrations.AddConstraint(
            model_name="player",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("browser__isnull", True), ("user__isnull", True), _connector="OR"
                ),
                name="player_is_not_both",
            ),
        ),
    ]
