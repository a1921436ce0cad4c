"""Helpers that sign up, sign in and manage an account through Django's test client."""

import json

PASSWORD = "grass and clover"


def sign_up(client, name="Daisy", **more):
    client.get("/")
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/account/sign-up/", form | more)


def sign_in(client, password=PASSWORD, page="/account/", name="daisy", **meta):
    client.get("/")
    return client.post(page, {"username": name, "password": password}, **meta)


def delete_account(client):
    return client.post("/account/delete/", {"password": PASSWORD})


def download(client):
    return json.loads(client.get("/account/download/").getvalue())
