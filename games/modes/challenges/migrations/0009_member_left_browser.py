from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("challenges", "0008_member_name")]

    operations = [
        migrations.AddField(
            "member",
            "left_browser",
            models.CharField(blank=True, default="", max_length=64),
            preserve_default=False,
        )
    ]
