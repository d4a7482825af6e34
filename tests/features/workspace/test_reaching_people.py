"""Notifying people, and writing to them."""

import asyncio
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.delivery.reaching import MESSAGES_A_DAY, outgoing
from bot.features.workspace.notifying import named_in
from bot.sandbox.demo import labels
from bot.sandbox.slack.limits import Fault
from bot.slack.markup import with_names
from bot.slack.person import Person
from bot.store import direct_messages
from bot.views.answer import markdown_messages
from bot.views.blocks import short
from tests.support.chat import Chat, text_of
from tests.support.script import FINALIZE, reply, tasks
from tests.support.writing import approved, dm_with, pings_in, propose


def last_in(channel):
    return list(channel.messages.values())[-1]


async def test_a_post_notifies_those_whom_its_approval_lists(world):
    jo, absent = world.person("Jo Marsh"), world.person("absentee")
    target = world.add_channel(members=[world.asker, world.colleague, world.admin, jo])
    text = (
        f"<@{world.colleague.id}> and @jo marsh's team, not <@{absent.id}>, `<@{world.admin.id}>` or <!here>"
    )
    shown, _ = await approved(world, "post_message", channel=target.id, text=text)
    assert "This will notify\n@colleague, @Jo Marsh\n" in shown and "@absentee: not a person in" in shown
    assert pings_in(last_in(target)) == {world.colleague.id, jo.id}
    assert last_in(target)["blocks"][0]["text"].startswith("@colleague and @jo marsh's team, not ＠absentee")


async def test_a_name_is_found_whatever_stands_around_it(world):
    names = ("Ana Ruiz (she/her)", "Pat O’Neil", "ida", "ken", "jo.marsh", "lee", "max")
    people = [world.person(name) for name in names]
    target = world.add_channel(members=[world.asker, *people])
    text = f"@Ana Ruiz (she/her), @Pat O'Neil, _@ida_, お願い@kenさん, @jo.marsh/@lee and @{people[-1].id}"
    shown, _ = await approved(world, "post_message", channel=target.id, text=text)
    assert pings_in(last_in(target)) == {each.id for each in people}
    assert "will not notify" not in shown and people[-1].id not in shown


async def test_an_address_is_left_alone_and_an_unknown_name_is_pointed_out(world):
    target = world.add_channel(members=[world.asker, world.admin])
    addresses = "https://x.example/a?u=@boss x.example/@boss josé@boss.example"
    text = f"{addresses} @bossy @boss_two @here"
    chat, form = await propose(world, "post_message", channel=target.id, text=text)
    shown = text_of(form)
    assert "This will notify" not in shown and pings_in(form) == {world.asker.id}
    await chat.click(form, "Approve")
    await chat.answer(2)
    for said in (shown, world.calls("answer")[-1].tool_results[-1]):
        assert all(words in said for words in ("will not notify", "@bossy: ", "@boss_two: ", "@here: "))
    assert last_in(target)["blocks"][0]["text"].startswith(addresses) and not pings_in(last_in(target))


async def test_eleven_people_are_too_many(world):
    crowd = [world.person(f"crowd-{number}") for number in range(11)]
    target = world.add_channel(members=[world.asker, *crowd])
    _, answer = await propose(
        world, "post_message", channel=target.id, text=" ".join(f"<@{x.id}>" for x in crowd)
    )
    assert "can notify 10 people" in text_of(answer) and "Approve" not in labels(answer)


async def test_a_group_is_notified_only_while_an_admin_allows_it(world):
    target = world.add_channel()
    post = {"channel": target.id, "text": "<!subteam^S0ONCALL1> look"}
    shown, _ = await approved(world, "post_message", **post)
    assert "This will not notify" in shown and not pings_in(last_in(target))
    chat, early = await propose(world, "post_message", **post)
    assert "may notify" in await world.command("groups allow <!subteam^S0ONCALL1|@oncall>")
    await chat.click(early, "Approve")
    assert "has changed since it was shown" in text_of(await chat.answer(2)) and len(target.messages) == 1
    shown, _ = await approved(world, "post_message", **post)
    assert "This will notify" in shown and pings_in(last_in(target)) == {"S0ONCALL1"}
    assert "notifies no user group" in await world.command("groups clear")


async def test_elsewhere_a_mention_is_a_name(world):
    tag = f"<@{world.colleague.id}>"
    item = {"id": "a", "text": f"Is it {tag}?", "type": "select", "options": [tag, "<@U0NOBODY>"]}
    planned = tasks("a") | {"message": f"For {tag}"}
    planned["tasks"][0]["title"] = f"Ask {tag}"
    question = {"question": {"reason": f"About {tag}", "items": [item]}}
    world.script(planner=[planned, question, FINALIZE], task=f"{tag} owes it", answer=f"{tag} owes it.")
    chat = await world.ask("who owes it?")
    form = await chat.answer()
    assert "Is it @colleague?" in text_of(form)
    await chat.click(form, "Submit", {"item0": "0"})
    assert "colleague owes it." in text_of(await chat.answer(2))
    await world.idle()
    sent = str([call.arguments for call in world.sandbox.calls if call.method.startswith("chat.")])
    assert world.colleague.id not in sent and "U0NOBODY" not in sent


@pytest.mark.parametrize("in_its_thread", [False, True])
async def test_a_dm_says_for_whom_it_is_and_a_reply_knows_it(world, in_its_thread):
    shown, answer = await approved(
        world, "post_message", channel=f"<@{world.colleague.id}>", text="Run the drill"
    )
    assert (
        "This will notify\ncolleague, in a DM" in shown
        and "may not read" not in shown
        and "✅ Done" in answer
    )
    dm = dm_with(world, world.colleague)
    [message] = dm.messages.values()
    assert "A message from asker" in text_of(message)
    world.script(planner=reply("Noted."))
    chat = Chat(world, dm, message["ts"] if in_its_thread else "")
    await chat.say("which one?", by=world.colleague)
    await world.until(lambda: "Noted." in text_of(last_in(dm)))
    prompt = world.calls("planner")[-1].text
    assert "Run the drill" in prompt and "from asker" in prompt and "do it" not in prompt


async def test_the_approval_warns_of_what_the_recipient_may_not_read(world):
    secret = world.add_channel("private", members=[world.asker])
    _, form = await propose(world, "post_message", where=secret, channel=world.colleague.id, text="Hi")
    assert f"#{secret.name}, which colleague may not read" in text_of(form)


async def test_a_guest_reaches_only_those_who_share_a_channel(world):
    guest, stranger = world.person("visitor", "guest"), world.person("stranger")
    here = world.add_channel(members=[guest])
    world.add_channel(members=[guest, world.colleague])
    _, refusal = await propose(world, "post_message", by=guest, where=here, channel=stranger.id, text="Hi")
    assert "Nobody by that name" in text_of(refusal) and "stranger" not in text_of(refusal)
    _, form = await propose(
        world, "post_message", by=guest, where=here, channel=world.colleague.id, text="Hi"
    )
    assert "Approve" in labels(form)


async def test_a_person_can_refuse_messages_also_after_their_approval(world):
    message = {"channel": f"<@{world.colleague.id}>", "text": "Hi"}
    await approved(world, "post_message", **message)
    chat, form = await propose(world, "post_message", **message)
    dm = dm_with(world, world.colleague)
    await world.note_after(world.colleague, world.colleague.click(dm, last_in(dm), "Stop such messages"))
    await chat.click(form, "Approve")
    assert "takes no messages" in text_of(await chat.answer(2)) and len(dm.messages) == 1
    assert "People can have me" in await world.command("Messages ON", by=world.colleague)


async def test_the_daily_limit(world):
    for _ in range(MESSAGES_A_DAY - 1):
        await direct_messages.reserve(world.database, world.asker.id, MESSAGES_A_DAY)
    await approved(world, "post_message", channel=world.colleague.id, text="The last")
    _, answer = await propose(world, "post_message", channel=world.colleague.id, text="One more")
    assert "20 messages a day" in text_of(answer)


async def test_a_dm_that_slack_refused_does_not_count(world):
    to_them = Fault("chat.postMessage", "cannot_dm_bot", when=lambda x: x["channel"] == world.colleague.id)
    world.sandbox.faults.append(to_them)
    await approved(world, "post_message", channel=world.colleague.id, text="Hi")
    assert await direct_messages.sent_today(world.database, world.asker.id) == 0
    await approved(world, "post_message", channel=world.colleague.id, text="Hi")
    assert await direct_messages.sent_today(world.database, world.asker.id) == 1


async def test_a_dm_whose_reply_is_lost_is_not_sent_again(world):
    to_them = Fault(
        "chat.postMessage", status=0, applied=True, when=lambda x: x["channel"] == world.colleague.id
    )
    world.sandbox.faults.append(to_them)
    _, answer = await approved(world, "post_message", channel=world.colleague.id, text="Hi")
    assert "can't tell whether" in answer and len(dm_with(world, world.colleague).messages) == 1


PIECES = [
    "<@U1>",
    "<@U2|x>",
    "<@U9>",
    "<!here>",
    "<!channel|x>",
    "@everyone",
    "<!subteam^S1>",
    "<!subteam^S2|@b>",
]
PIECES += [
    "@ann",
    "@b",
    "<",
    ">",
    "@",
    "!",
    "U1",
    "U2",
    "here",
    "subteam^",
    "S2",
    "`",
    "```",
    "\n",
    " ",
    "|",
    "\\",
]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join)


class Everyone:
    """A directory in which one person has chosen an awkward name."""

    def __init__(self, name):
        self.people = {
            id: Person(id, each, None, spellings=(each,)) for id, each in (("U1", "ann"), ("U2", name))
        }
        self.roster = self

    async def members(self, channel):
        for id in self.people:
            yield id

    async def person(self, id):
        return self.people.get(id) or Person(id, id, None)

    async def find(self, words):
        return None

    async def groups(self):
        return {"S1": "a", "S2": "b"}


@given(TEXTS.filter(str.strip), TEXTS)
def test_no_text_notifies_by_itself(text, name):
    audience = SimpleNamespace(directory=Everyone(name), is_among_members=True)
    named = asyncio.run(named_in(text, SimpleNamespace(id="C1", label="#c"), audience, ["S1"]))
    assert set(named.notified) <= {"U1", "U2", "S1"} and bool(named.notified) == (
        "This will notify" in named.shown
    )
    spelled = with_names(text, {"U2": name})
    for words in (outgoing(named.text), outgoing(spelled)):
        assert not pings_in({"text": short(words, 200), "blocks": [{"type": "markdown", "text": words}]})
    for content in markdown_messages(spelled, ()):
        assert not pings_in(content.model_dump())
