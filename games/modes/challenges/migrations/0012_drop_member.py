from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("challenges", "0011_members_join_groups")]

    operations = [
        migrations.DeleteModel("Member"),
        migrations.RemoveField("challenge", "short_code"),
        migrations.RemoveField("challenge", "short_code_until"),
        migrations.AlterField(
            "challenge",
            "group",
            models.ForeignKey("groups.group", models.CASCADE, related_name="challenges"),
        ),
    ]
