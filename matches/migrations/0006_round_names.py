from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0005_notifications")]

    operations = [
        migrations.AddField("round", "first_name", models.CharField(max_length=30, null=True)),
        migrations.AddField("round", "second_name", models.CharField(max_length=30, null=True)),
    ]
