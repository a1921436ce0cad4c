"""Template tags for the site's name and contact address. The name defaults to the game's."""

from django import template
from django.conf import settings
from django.utils.translation import gettext as _

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return settings.SITE_NAME or _("Bulls and Cows")


@register.simple_tag
def contact_email() -> str:
    return str(settings.CONTACT_EMAIL)
