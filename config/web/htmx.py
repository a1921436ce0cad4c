from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    """For type annotations: a request that django-htmx's middleware has seen."""

    htmx: HtmxDetails
