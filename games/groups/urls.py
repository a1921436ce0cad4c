from typing import Any

from django.urls import path, re_path

from games.groups.live import NewsConsumer
from games.groups.views import arriving, managing, members, overview

urlpatterns = [
    path("groups/", arriving.your_groups, name="groups"),
    path("groups/join/<slug:invitation>/", arriving.invited, name="group-invitation"),
    path("g/<slug:token>/", overview.OverviewPage.as_view(), name="group"),
    path("g/<slug:token>/members/", members.MembersPage.as_view(), name="group-members"),
    path("g/<slug:token>/members/<int:id_>/", members.MemberPage.as_view(), name="group-member"),
    path("g/<slug:token>/manage/", managing.ManagePage.as_view(), name="group-manage"),
    path("g/<slug:token>/restore/<slug:key>/", arriving.restore, name="group-restore"),
]

news: Any = NewsConsumer.as_asgi()
# An ordinary challenge has the same token as its group, so one pattern serves both: a challenge's
# pages connect under /c/, and a lasting group's under /g/.
socket_patterns = [
    re_path(r"^[cg]/(?P<token>[a-z0-9]{1,14})/(?P<part>watch/|table/|)socket$", news)
]
