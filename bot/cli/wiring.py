"""The one place where the bot's parts are put together. Each part is handed only what it uses."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from aiohttp import web
from redis import RedisError

from bot.config.logs import Scrubber
from bot.config.settings import Settings
from bot.delivery.edit_sender import EditSender
from bot.delivery.posting import Poster
from bot.features import Feature
from bot.features.archive import Archive
from bot.features.automations import Automations
from bot.features.extensions import Extensions
from bot.features.feedback import Feedback
from bot.features.files import Files
from bot.features.memory import Memory
from bot.features.skills import Skills
from bot.features.tracing import Tracing
from bot.features.web import Web
from bot.features.workspace import Workspace
from bot.interactions.admin.commands import Commands, subcommands
from bot.interactions.admin.configure import Configuration
from bot.interactions.admin.forget import Forgetting
from bot.interactions.admin.guidance import Guidance
from bot.interactions.admin.operations import Operations
from bot.interactions.admin.reports import Reports
from bot.interactions.answers import AnswerButtons
from bot.interactions.approvers import Approvers
from bot.interactions.aside import SideQuestions
from bot.interactions.branch import Branching
from bot.interactions.dispatch import Dispatcher
from bot.interactions.forms import FormButtons
from bot.interactions.health import Health
from bot.interactions.home import Home
from bot.interactions.intake import Intake
from bot.interactions.shortcut import Shortcut
from bot.interactions.stop import Stopping
from bot.listeners.app import build_app
from bot.listeners.clicks import Clicks
from bot.listeners.heartbeat import LOOK_SECONDS, Heartbeat
from bot.listeners.messages import Messages
from bot.listeners.metrics import Metrics
from bot.listeners.transport import Listener
from bot.slack.client import Slack, http_session
from bot.slack.directory import Directory
from bot.slack.door import Door
from bot.store import form_copies
from bot.store.connection import open_database, queue_in
from bot.store.interactions import Handler
from bot.store.loops import repeat
from bot.store.meter import Meter
from bot.store.private_redis import private_redis
from bot.turns.context import ThreadReader
from bot.turns.conversation import ConversationJob
from bot.turns.crash_isolation import CrashIsolation
from bot.turns.engine import Engine
from bot.turns.models import Models
from bot.turns.taking_back import TakingBack
from bot.turns.toolbox import Toolbox
from bot.turns.turn import Turn
from core.planexec import Budget
from core.store.database import Database
from core.store.lease import Lease, LeaseRenewer
from core.tasks import Background, alongside
from core.tools.documents.helpers import Helpers

_PATIENCE = 30  # work waits this many seconds for a restarting Redis, rather than lose its calls in flight
_LISTENER_PATIENCE = 0.25  # a listener must fail within Slack's three seconds, so that Slack retries


def list_features(
    settings: Settings, slack: Slack, database: Database, directory: Directory, scrub: Scrubber, door: Door
) -> list[Feature]:
    """To remove a feature, delete its folder and the lines of this file that name it."""
    helpers, features, is_over_http = Helpers(), list[Feature](), not settings.slack_app_token
    archived = desk_report = teach = None
    features.append(archive := Archive(settings, slack, database, directory, door, helpers))
    archived = archive.messages
    features.insert(0, Workspace(slack, database, door, archived, settings.spadework_context_tokens))
    features.append(Files(settings, slack, database, directory, door, archived, helpers))
    features.append(Web(settings, slack.http, helpers))
    features.append(automations := Automations(slack, database, directory, door, is_over_http=is_over_http))
    desk_report = automations.desks.report
    features.append(memory := Memory(slack, database, directory, scrub))
    teach = memory.teach
    return [
        *features,
        Feedback(slack, database, directory, teach, desk_report),
        Skills(settings.spadework_skills),
        Extensions(settings, slack, database, scrub),
        Tracing(settings, database, scrub),
    ]


@asynccontextmanager
async def open_features(settings: Settings) -> AsyncIterator[tuple[list[Feature], Directory]]:
    """For a command that must work while Slack is out of reach, or `spadework up` is not running."""
    async with AsyncExitStack() as stack:
        slack = Slack.as_bot(settings, await stack.enter_async_context(http_session()))
        database, scrub = Database(settings.redis_address, patience=0), Scrubber(settings.secrets())
        stack.push_async_callback(database.close)
        if settings.spadework_secret_key and settings.spadework_mcp_config and not settings.redis_url:
            try:
                await database.redis.ping()  # for the tokens
            except RedisError:
                await stack.enter_async_context(private_redis(settings.private_redis_socket))
        directory = Directory(slack, database)
        features = list_features(settings, slack, database, directory, scrub, Door(slack, database, scrub))
        yield features, directory


@asynccontextmanager
async def open_bot(settings: Settings) -> AsyncIterator["Bot"]:
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings, _PATIENCE))
        http = await stack.enter_async_context(http_session())
        slack = Slack.as_bot(settings, http)
        await slack.sign_in()
        bot = Bot(settings, slack, database)
        stack.push_async_callback(bot.models.close)
        stack.push_async_callback(bot.background.finish)
        yield bot


class Bot:
    """Everything that one process shares. Only this folder and the tests hold it."""

    def __init__(self, settings: Settings, slack: Slack, database: Database) -> None:
        self.settings = settings
        self.slack = slack
        self.database = database
        self.scrub = Scrubber(settings.secrets())
        self.directory = Directory(slack, database, settings.spadework_admins)
        self.door = Door(slack, database, self.scrub)
        self.features = list_features(settings, slack, database, self.directory, self.scrub, self.door)
        self.queue = queue_in(database)
        self.background = Background()
        self.edit_sender = EditSender(slack, database, settings.spadework_edits_per_minute)
        self.poster_for = partial(Poster, slack, database, self.edit_sender, self.background)
        self.reader = ThreadReader(
            slack, database, self.directory, self.door, settings.spadework_context_tokens
        )
        self.taking_back = TakingBack(slack, database, self.door, self.reader, self.features)
        self.toolbox = Toolbox(self.features, self.scrub)
        self.models = Models(settings)
        budget = Budget(
            tokens=settings.spadework_run_tokens,
            seconds=settings.spadework_run_timeout,
            tool_seconds=settings.spadework_tool_timeout,
            context_tokens=settings.spadework_context_tokens,
        )
        meter = Meter(database, self.models.prices, self.background)
        self.engine = Engine(
            database, self.models, meter, budget, settings.spadework_streaming, settings.spadework_planner
        )
        self.leases = LeaseRenewer(database)
        self.isolation = CrashIsolation()
        self.dispatcher = self._dispatcher()

    async def work_on(self, lease: Lease) -> None:
        new_turn = partial(
            Turn,
            slack=self.slack,
            directory=self.directory,
            reader=self.reader,
            toolbox=self.toolbox,
            taking_back=self.taking_back,
            engine=self.engine,
            edit_sender=self.edit_sender,
        )
        job = ConversationJob(
            lease,
            queue=self.queue,
            leases=self.leases,
            isolation=self.isolation,
            slack=self.slack,
            directory=self.directory,
            reader=self.reader,
            engine=self.engine,
            edit_sender=self.edit_sender,
            background=self.background,
            poster_for=self.poster_for,
            new_turn=new_turn,
            features=self.features,
        )
        await job.run()

    @asynccontextmanager
    async def listener(self) -> AsyncIterator[Listener]:
        async with open_database(self.settings, _LISTENER_PATIENCE) as database:
            slack, queue = self.slack, queue_in(database)
            intake = Intake(slack, database, queue, self.directory, self.background, self.dispatcher.start)
            messages = Messages(slack.identity, intake, self.door)
            clicks = Clicks(slack, database, self.dispatcher, self.door)
            heartbeat = Heartbeat(database)
            app = build_app(slack, messages, clicks, heartbeat, self.features)
            metrics = Metrics(database, queue, self.features)
            routes = [web.get("/metrics", metrics.serve)]
            listener = Listener(self.settings, slack.http, app, Health(slack, queue), routes)
            look = partial(heartbeat.look, listener.hears_slack)
            async with (
                AsyncExitStack() as stack,
                alongside(repeat(database, "The heartbeat", look, LOOK_SECONDS)),
            ):
                for feature in self.features:
                    await stack.enter_async_context(feature.listening(routes))
                yield listener

    def _dispatcher(self) -> Dispatcher:
        slack, database, queue, directory = self.slack, self.database, self.queue, self.directory
        reports = Reports(
            slack.identity, database, queue, directory, self.models, Health(slack, queue), self.features
        )
        operations = Operations(database, queue)
        when_denied = [each.when_denied for each in self.features if each.when_denied]
        configuration = Configuration(database, self.models, self.toolbox.ids, when_denied)
        guidance = Guidance(slack, database, directory)
        forgetting = Forgetting(slack, database, queue, directory, self.poster_for, self.features)
        approvers = Approvers(slack, database, directory, self.toolbox.ids)
        table = subcommands(reports, operations, configuration, guidance, forgetting, approvers)
        for feature in self.features:
            table |= feature.commands
        forms = FormButtons(slack, database, queue, directory)
        answers = AnswerButtons(slack, database, queue, directory, self.poster_for, self.features)
        home = Home(slack, database, directory, reports, operations, self.features)
        # Posted messages and stored interactions hold these names, so they never change.
        buttons: dict[str, Handler] = {
            "submit": forms.submit,
            "dismiss": forms.dismiss,
            "approve": forms.rule,
            "deny": forms.rule,
            "show_write": forms.show_write,
            "edit_instructions": guidance.edit,
            "stop": Stopping(slack, database, queue, directory).stop,
            "retry": answers.retry,
            "show_answer": answers.show_held,
            "show_privately": answers.show_privately,
            "show_workings": answers.show_workings,
            "feedback": answers.feedback,
            "branch": Branching(slack, database, directory, self.poster_for).branch,
            "forget": forgetting.confirmed,
            "home_pause": home.pause,
            "home_stop": home.stop,
        }
        for feature in self.features:
            buttons |= feature.handlers
        others: dict[str, Handler] = {
            "aside": SideQuestions(
                slack, database, directory, self.reader, self.engine, self.taking_back
            ).answer,
            "command": Commands(slack, database, directory, table).run,
            "shortcut": Shortcut(slack.identity, database, queue, self.poster_for).ask,
            "save_instructions": guidance.save,
            "home": home.opened,
            form_copies.SEND: approvers.send_copies,
            form_copies.REDRAW: approvers.redraw_copies,
        }
        dispatcher = Dispatcher(
            slack, database, self.background, self.edit_sender, buttons, others, home.publish
        )
        intake = Intake(slack, database, queue, directory, self.background, dispatcher.start)
        others["message_through_app"] = intake.check_writer
        return dispatcher
