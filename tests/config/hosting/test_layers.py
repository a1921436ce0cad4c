import asyncio

from config.hosting.layers import LocalChannelLayer


def test_a_group_reaches_its_members_and_nothing_is_kept_of_one_who_has_left():
    async def play():
        layer = LocalChannelLayer()
        stays, leaves = await layer.new_channel(), await layer.new_channel()
        for channel in (stays, leaves):
            await layer.group_add("class", channel)
        await layer.group_send("class", {"n": 1})
        await layer.group_discard("class", leaves)
        await layer.group_send("class", {"n": 2})
        heard = [await layer.receive(channel) for channel in (stays, stays, leaves)]
        await layer.group_discard("class", stays)
        waits = [asyncio.wait_for(layer.receive(channel), 0.01) for channel in (stays, leaves)]
        await asyncio.gather(*waits, return_exceptions=True)
        await layer.send(leaves, {"n": 3})
        return heard, layer.queues, layer.groups

    assert asyncio.run(play()) == ([{"n": 1}, {"n": 2}, {"n": 1}], {}, {})


def test_a_full_channel_drops_messages_and_holds_nobody_up():
    async def play():
        layer = LocalChannelLayer(capacity=2)
        channel = await layer.new_channel()
        for number in range(5):
            await layer.send(channel, {"n": number})
        return layer.queues[channel].qsize(), await layer.receive(channel)

    assert asyncio.run(play()) == (2, {"n": 0})
