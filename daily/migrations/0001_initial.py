from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField(verbose_name="date in Japan")),
                (
                    "variant",
                    models.CharField(
                        choices=[("3", "3 digits"), ("4", "4 digits"), ("5", "5 digits")],
                        max_length=1,
                        verbose_name="length",
                    ),
                ),
                ("secret", models.CharField(max_length=5)),
            ],
            options={
                "verbose_name": "puzzle",
                "verbose_name_plural": "puzzles",
                "ordering": ["-date", "variant"],
                "constraints": [
                    models.UniqueConstraint(fields=("date", "variant"), name="one_puzzle_a_day")
                ],
            },
        ),
    ]
