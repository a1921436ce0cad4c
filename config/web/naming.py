"""What the site is called. Its host may give it a name, and otherwise it has the game's."""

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
