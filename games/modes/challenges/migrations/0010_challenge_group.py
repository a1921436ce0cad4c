from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("challenges", "0009_member_left_browser"), ("groups", "0001_initial")]

    operations = [
        migrations.AddField(
            "challenge",
            "group",
            models.ForeignKey("groups.group", models.CASCADE, null=True, related_name="challenges"),
        )
    ]
