"""Mail and the manifest come in the reader's language, as pages do."""

import re

import pytest
from django.test import Client

from tests.support.accounts import sign_up

pytestmark = pytest.mark.django_db
SITE = {
    "es": "Picas y Fijas",
    "ja": "ヒット＆ブロー",
    "ko": "숫자야구",
    "zh-hans": "1A2B 猜数字",
    "zh-hant": "1A2B 猜數字",
}
PASSWORD = {
    "es": "contraseña",
    "ja": "パスワード",
    "ko": "비밀번호",
    "zh-hans": "密码",
    "zh-hant": "密碼",
}


@pytest.mark.parametrize("language", SITE)
def test_the_manifest_that_a_page_links_names_the_site_in_its_language(client, language):
    address = re.search(r'rel="manifest" href="([^"]+)"', client.get(f"/{language}/").text)[1]
    assert client.get(address).json()["name"] == SITE[language]


@pytest.mark.parametrize("language", SITE)
def test_a_reset_mail_is_in_the_language_of_the_page_that_asked(
    client, settings, mailoutbox, language
):
    settings.SENDS_EMAIL = True
    sign_up(Client(), email="daisy@example.com")
    client.post(f"/{language}/account/reset/", {"email": "daisy@example.com"})
    (mail,) = mailoutbox
    assert PASSWORD[language] in mail.subject
    assert SITE[language] in mail.body
    assert "password" not in mail.body
    form = client.get(re.search(r"http://testserver(\S+)", mail.body)[1], follow=True)
    assert f'<html lang="{language}">' in form.text
    assert 'name="new_password1"' in form.text
