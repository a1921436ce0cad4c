from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("challenges", "0013_title_and_rules_of_rounds"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="is_work",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="challengeround",
            name="due_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="challengeround",
            name="opens_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="challengeround",
            name="time_zone",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddIndex(
            model_name="challengeround",
            index=models.Index(
                condition=models.Q(("has_started", False)), fields=["opens_at"], name="queued_round"
            ),
        ),
    ]
