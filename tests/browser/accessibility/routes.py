"""The routes that a `Tour` takes. Together they reach every page, in each of its states."""

from datetime import timedelta

from games.days import today
from solver.engine.rules import BULLS_AND_COWS, CLASSIC, Rules
from tests.support.accounts import PASSWORD
from tests.support.visitor import sign_in_as_admin


def type_in(visitor, code):
    visitor.can_type()
    visitor.page.keyboard.type(f"{code}\n")


def click(visitor, selector, then):
    visitor.pause()
    visitor.page.locator(selector).filter(visible=True).first.click()
    visitor.page.locator(then).filter(visible=True).first.wait_for()


def alone(tour):
    player = tour.visit("/")
    tour.check(player, "solo")
    click(player, "[data-more]", "#more")
    tour.check(player, "more")
    click(player.open("/"), "[data-help]", "#help")
    tour.check(player, "help")
    click(player.open("/"), ".menu-button", "#menu")
    tour.check(player, "menu")
    click(player, ".languages summary", "[name=language]")
    tour.check(player, "languages")
    player.open("/?variant=6&limit=8")
    for code in ("123456", "789012"):
        type_in(player, code)
    player.page.keyboard.type("12 ")
    click(player, ".notes-title", "#grid")
    for key in ("1", "3@1", "3@1", "4", "4", "5@2"):
        player.page.locator(f'[data-note="{key}"]').click()
    click(player, "[data-action=hint]", "#message")
    tour.check(player, "grid")
    player.open("/?variant=colours")
    for code in ("1122", "3456", "12"):
        type_in(player, code)
    player.page.locator("#message.problem").wait_for()
    for symbol in "122":
        player.page.locator(f'[data-note="{symbol}"]').click()
    tour.check(player, "refused")
    click(player, "[data-action=give_up]", "#confirm")
    tour.check(player, "confirm")
    click(player, "[value=yes]", "[data-result]")
    tour.check(player, "gave-up")
    player.open("/daily/").by_touch = False
    player.solve(BULLS_AND_COWS)
    tour.check(player, "daily")
    click(player, "a[href^='/review/']", ".lesson")
    tour.check(player, "review")
    click(player, ".turns summary", ".turns [open]")
    player.page.locator("#guess-1").fill("4567")
    click(player, ".turns [open] form.spread button", ".comparison")
    click(player, "#make-link", "#withdraw")
    tour.check(player, "review-explored")
    tour.check(player.open("/practice/?variant=colours"), "practice")
    type_in(player, "1123")
    player.page.locator("[data-right]").wait_for()
    tour.check(player, "practice-answered")
    player.open("/practice/dodger/?variant=colours").solve(CLASSIC)
    tour.check(player, "dodger")
    return player


def own_pages(tour, player):
    """For one who has solved today's puzzle."""
    tour.check(tour.visit("/stats/"), "no-stats")
    for address in (
        "/stats/",
        "/history/",
        "/daily/archive/",
        "/how-to-play/",
        "/privacy/",
        "/account/",
        "/nowhere/",
    ):
        tour.check(player.open(address), address.strip("/").replace("/", "-"))
    player.errors.clear()  # The browser logs the 404.
    player.open("/account/sign-up/")
    for field in ("username", "password1", "password2"):
        player.page.locator(f"[name={field}]").fill(tour.name)
    player.page.locator("[name=password2]").fill("other")
    click(player, "main .primary", ".errorlist")
    tour.check(player, "sign-up")
    signing_in(tour, player)


def signing_in(tour, player):
    """From the form for signing up, with today's puzzle solved."""
    for field in ("password1", "password2"):
        player.page.locator(f"[name={field}]").fill(PASSWORD)
    click(player, "main .primary", "main .notice")
    click(player, "[action$='sign-out/'] button", "[name=username]")
    player.open("/daily/").solve(BULLS_AND_COWS)
    player.open("/account/").page.locator("[name=username]").fill(tour.name)
    player.page.locator("[name=password]").fill(PASSWORD)
    click(player, "main .primary", "main .notice")
    tour.check(player, "set-aside")
    tour.check(player.open("/history/"), "history-set-aside")


def duels(tour):
    player = tour.visit("/cpu/?variant=5")
    tour.check(player, "cpu-choose")
    type_in(player, "01234")
    player.in_phase("guess")
    type_in(player, "56789")
    click(player, "[data-action=hint]", "#message")
    tour.check(player, "cpu")
    player.by_touch = False
    player.solve(Rules(10, 5, repeats=False))
    tour.check(player, "cpu-over")
    player.open("/two-players/")
    type_in(player, "1234")
    player.page.locator(".intro .notice").wait_for()
    tour.check(player, "hand-over")
    type_in(player, "5678")
    player.in_phase("guess")
    type_in(player, "5678")
    player.in_phase("study")
    tour.check(player, "study")
    click(player, "[data-action=pass]", "[data-action=take]")
    tour.check(player, "cover")
    click(player, "[data-action=take]", ".slots")
    type_in(player, "1234")
    player.ends("draw")
    tour.check(player, "draw")
    click(player, "a[href^='/review/']", ".lesson")
    tour.check(player, "duel-review")


def links(tour):
    host = tour.visit("/challenge/")
    type_in(host, "0719")
    host.page.wait_for_url("**/c/*/")
    guest = tour.visit(host.page.url)
    type_in(guest, "0719")
    guest.ends("won")
    click(guest, "#extras summary", "[data-review]")
    tour.check(guest, "challenge")
    tour.check(host.open(host.page.url), "setter")
    click(host, ".standing summary", "[data-board]")
    tour.check(host, "guesses")
    click(host, ".standing a", "h1 bdi")
    tour.check(host, "result")
    tour.check(host.open("/online/"), "online")
    click(host, "main .primary", ".qr")
    tour.check(host, "invite")
    tour.check(guest.open(host.page.url), "join")
    click(guest, "main .primary", "#presence[data-state=here]")
    for player in (host, guest):
        type_in(player, "1234")
    host.in_phase("guess")
    type_in(host, "5678")
    guest.in_phase("guess")
    tour.check(guest, "match")
    click(guest, ".tools [data-action=quit]", "#confirm")
    click(guest, "[value=yes]", "[data-result]")
    click(host, "[data-handover]", "#handover")
    tour.check(host, "handover")
    tour.check(guest, "lost-round")
    tour.check(guest.open(f"{guest.page.url}continue/"), "claim")


def match_of(tour):
    """The host is to play."""
    host = tour.visit("/online/?variant=4")
    click(host, "main .primary", ".qr")
    guest = tour.visit(host.page.url)
    click(guest, "main .primary", "#presence[data-state=here]")
    for player in (host, guest):
        type_in(player, "1234")
    host.in_phase("guess")
    return host, guest


def troubles(tour):
    host, guest = match_of(tour)
    match = host.page.url
    third = tour.visit(match)
    tour.check(third, "full")
    third.open("/open/").page.locator("#link").fill("hello")
    click(third, "main .primary", "#message.problem")
    tour.check(third, "open-link")
    tour.check(guest, "waiting")
    guest.page.evaluate("localStorage.clear()")
    guest.open(match).page.locator("#lost").wait_for()
    type_in(host, "5678")
    host.pending().wait_for()
    tour.check(guest, "lost-secret")
    tour.check(host, "pending")
    ended = "UPDATE matches_match SET expires_at = datetime('now', '-1 minute') WHERE token = ?"
    tour.server.sql(ended, match.split("/")[-2])
    host.open(match).ends("void")
    tour.check(host, "void")
    tour.check(third.open(match), "expired")
    third.errors.clear()  # The browser logs the 410.

    player = tour.visit("/daily/").has_worker()
    player.page.context.set_offline(True)
    type_in(player, "0123")
    player.page.locator("#sending:not(:empty)").wait_for()
    tour.check(player, "offline-pending")
    tour.check(player.open("/"), "offline-solo")
    tour.check(player.open("/how-to-play/"), "offline-guide")
    tour.check(player.open("/stats/"), "needs-server")


def devices(tour):
    host, guest = match_of(tour)
    match, token = host.page.url, host.page.url.split("/")[-2]
    click(guest, ".tools [data-action=quit]", "#confirm")
    click(guest, "[value=yes]", "[data-result]")
    click(guest, "#rematch", "#status")
    click(host, "#rematch", '[data-round="2"]')
    host.open("/account/sign-up/").page.locator("[name=username]").fill(f"m-{tour.name}")
    for field in ("password1", "password2"):
        host.page.locator(f"[name={field}]").fill("grass and clover")
    click(host, "main .primary", "[action$='sign-out/']")
    host.page.context.clear_cookies(name="browser")  # It is now the account's second device.
    tour.check(host.open(match), "seat-elsewhere")
    ended = "UPDATE matches_match SET expires_at = datetime('now', '-1 minute') WHERE token = ?"
    tour.server.sql(ended, token)
    guest.open(match).ends("lost")
    tour.check(guest, "rematch-never-began")
    host.open(match).ends("won")
    tour.check(host, "past-rounds")
    host.errors.clear()  # The browser logs the 410.


def classroom(tour):
    setter = tour.visit("/challenge/?variant=4")
    click(setter, "#show-options", "[name=together]")
    for option in ("[value=easy]", "[name=together]"):
        setter.page.locator(option).check()
    tour.check(setter, "options")
    click(setter, "[data-action=secret]", "#project")
    click(setter, "#project", ".short-code")
    pupil = tour.visit(f"/join/?code={setter.page.locator('.short-code').inner_text()}")
    pupil.page.locator("#name").fill("花子")
    tour.check(pupil, "join-by-code")
    click(pupil, "main .primary", "#naming-again")
    tour.check(pupil, "lobby")
    click(setter, "#start", "#end")
    pupil.in_phase("guess")
    tour.check(setter, "projector-clues")
    click(pupil, "[data-action=hint]", "#hint")
    click(pupil, "[data-action=give_up]", "#confirm")
    click(pupil, "[value=yes]", "[data-result]")
    click(pupil, ".someone-else summary", "#next-name")
    tour.check(pupil, "ranking")
    pupil.open(f"/join/?code={setter.page.locator('.short-code').inner_text()}")
    pupil.page.locator("#name").fill("Mei")
    click(pupil, "main .primary", "[name=who]")
    tour.check(pupil, "who-is-it")
    click(setter, "#end", "#confirm")
    click(setter, "[value=yes]", "[data-action=next]")
    click(setter, "[data-action=next]", '#stage[data-round="2"] .totals')
    setter.page.wait_for_load_state()
    tour.check(setter, "projector")
    click(setter, ".wall-links a", ".standing summary")
    click(setter, ".standing summary", "[data-action=remove]")
    click(setter, "[data-action=remove]", "#confirm")
    click(setter, "[value=yes]", "#show-removed")
    click(setter, "#show-removed", "[data-action=let_in]")
    tour.check(setter, "removed")


def groups(tour):
    owner = tour.visit("/groups/")
    tour.check(owner, "groups")
    owner.page.locator("#group").fill("3年2組 Thursday maths club")
    owner.page.locator("#name").fill("Ms Sato")
    click(owner, "main .primary", ".qr")
    click(owner, "#keep summary", "#keep textarea")
    tour.check(owner, "group-manage")
    home = owner.page.url.removesuffix("manage/")
    private_link = owner.page.locator("#keep textarea").input_value()
    pupil = tour.visit(owner.page.locator("share-box").get_attribute("data-url"))
    pupil.page.locator("#name").fill("Bartholomew-Jonathan")
    tour.check(pupil, "group-invitation")
    click(pupil, "main .primary", "#panels")
    for title, opens in (("Later", f"{today() + timedelta(days=9)}T09:00"), ("Week 1", "")):
        owner.open(f"{home}work/new/").page.locator("[name=title]").fill(title)
        owner.page.locator("[name=kind][value=own]").check()
        owner.page.locator("[name=code]").fill("0719")
        owner.page.locator("[name=opens_at]").fill(opens)
        owner.page.locator("[name=due_at]").fill(f"{today() + timedelta(days=12)}T15:00")
        if opens:
            tour.check(owner, "set-work")
        click(owner, ".work-form .primary", ".piece")
    pupil.open("/daily/").by_touch = False
    pupil.solve(BULLS_AND_COWS)
    tour.check(pupil, "daily-place")
    tour.check(pupil.open(home), "group")
    click(pupil, ".piece a", ".slots")
    tour.check(pupil, "work")
    type_in(pupil, "0719")
    pupil.ends("won")
    tour.check(owner.open(f"{home}work/"), "work-table")
    click(owner, "#opened a", "#project")
    tour.check(owner, "work-watched")
    tour.check(owner.open(f"{home}members/"), "members")
    click(owner, "#present a", "[value=remove]")
    tour.check(owner, "member")
    tour.check(pupil.open(private_link), "group-restore")


def riddles(tour):
    player = tour.visit("/riddles/682.1.0_614.0.1_206.0.2_738.0.0_780.0.1/")
    type_in(player, "062")
    click(player, "[data-action=hint]", "#hint")
    tour.check(player, "riddle")
    type_in(player, "042")
    player.ends("won")
    tour.check(player, "riddle-solved")
    tour.check(player.open("/riddles/sheet/?variant=5&count=2"), "sheet")
    player.open("/solver/?symbols=10&length=3&repeats=0&rows=682.1.0_614.0.1_206.0.2_738.0.0")
    click(player, "#explain summary", "#explain table")
    tour.check(player, "explain")


def solver(tour):
    user = tour.visit("/solver/?rows=1122.1.1&strategy=fewest&code=1111")
    for fold in ("#groups", "#codes", ".guide"):
        user.page.locator(f"{fold} > summary").click()
    tour.check(user, "solver")
    user.open("/solver/?symbols=10&length=6&more=1&rows=123456.6.0_x123456.1.1_654321.6.0")
    user.page.locator(".paste summary").click()
    tour.check(user, "nothing-fits")
    click(user.open("/solver/?symbols=10&length=4&repeats=0"), ".paste summary", "#text")
    user.page.locator("#text").fill("My game\n0123 XXXX\n4567")
    click(user, "#paste .button", "#report button")
    tour.check(user, "paste-choices")
    click(user, "#report button", "#report [data-guess], #report .code")
    tour.check(user, "paste-read")
    tour.check(user.open("/solver/think/"), "think")
    tour.check(user.open("/solver/think/?rows=0123.4.0"), "think-found")
    tour.check(user.open("/solver/think/?rows=0123.0.0_4567.0.0"), "think-slip")
    other = "/solver/other/?reply=bulls&"
    tour.check(user.open(f"{other}words="), "other-words")
    tour.check(user.open(f"{other}words=tiger+timer+tired+lemon&text=tiger+4%0Await"), "other-rows")
    tour.check(user.open(f"{other}words=tiger+timer&text=tiger+0"), "other-nothing-fits")
    tour.check(user.open(f"{other}length=20&text={'1234567890' * 2}+3"), "other-long")


def every_mode(tour):
    """Each is played to its end."""
    for part in (duels, links, riddles):
        part(tour)
    return alone(tour)


def everything(tour):
    own_pages(tour, every_mode(tour))
    for part in (troubles, devices, classroom, groups, solver):
        part(tour)
    admin = sign_in_as_admin(tour.visit("/admin/"), tour.server)
    tour.check(admin, "dashboard", within=".overview")
    for address in ("/account/", "/account/password/", "/account/delete/"):
        tour.check(admin.open(address), "signed-in")
