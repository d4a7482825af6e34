"""App Home, and the admin's buttons on it."""

from contextlib import suppress

from bot.admin import operations, reports
from bot.delivery.private import Declined
from bot.services import Services
from bot.store import policy, runs, usage
from bot.store.errands import Errand
from bot.views.home import AdminPanel, home_view
from core.store import keys


async def publish(services: Services, errand: Errand) -> None:
    database, user = services.database, errand.user
    panel = None
    if await services.is_admin(user):
        panel = AdminPanel(
            status=await reports.status_lines(services),
            paused=(await policy.load(database)).paused,
            running=await runs.latest(database, keys.RUNNING, 10),
        )
    view = home_view(
        services.identity,
        waiting=await runs.latest(database, keys.person(user, "waiting"), 10),
        recent=await runs.latest(database, keys.person(user, "runs"), 8),
        today=await usage.totals(database, ("person", user), usage.last_days(1)),
        month=await usage.totals(database, ("person", user), usage.last_days(30)),
        admin=panel,
    )
    await services.slack.call("views.publish", user_id=user, view=view)


async def pause(services: Services, errand: Errand) -> None:
    if await services.is_admin(errand.user):
        await operations.set_paused(services, errand.user, errand.value == "pause")
    await publish(services, errand)


async def stop(services: Services, errand: Errand) -> None:
    if await services.is_admin(errand.user):
        with suppress(Declined):  # it has ended, as the fresh page shows
            await operations.stop_by_id(services, errand.user, errand.value)
    await publish(services, errand)
