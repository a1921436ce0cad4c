from django.db import migrations, models

import games.days


class Migration(migrations.Migration):
    dependencies = [
        ("groups", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="invitation",
            field=models.CharField(max_length=14, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="group",
            name="is_closed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="group",
            name="made_on",
            field=models.DateField(default=games.days.today),
        ),
        migrations.AddField(
            model_name="group",
            name="name",
            field=models.CharField(blank=True, max_length=40, verbose_name="name"),
        ),
        migrations.AddField(
            model_name="group",
            name="opened_on",
            field=models.DateField(default=games.days.today),
        ),
        migrations.AddField(
            model_name="member",
            name="first_day",
            field=models.DateField(default=games.days.today),
        ),
        migrations.AddField(
            model_name="member",
            name="is_owner",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="member",
            name="restore_seed",
            field=models.CharField(blank=True, max_length=14),
        ),
    ]
