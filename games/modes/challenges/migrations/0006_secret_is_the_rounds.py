from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("challenges", "0005_first_rounds")]

    operations = [
        migrations.RemoveField("attempt", "challenge"),
        migrations.AlterField(
            "attempt",
            "round",
            models.ForeignKey("challenges.round", models.CASCADE, related_name="attempts"),
        ),
        migrations.RemoveField("challenge", "secret"),
    ]
