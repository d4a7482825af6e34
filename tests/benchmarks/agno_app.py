"""The peer: one Agno agent with session history, on the same stand-ins. It runs in its own environment."""

import functools
import os

import uvicorn
from agno.agent import Agent
from agno.db.sqlite import SqliteDb
from agno.models.openai import OpenAIChat
from agno.os import AgentOS
from agno.os.interfaces.slack import Slack
from slack_sdk import WebClient
from slack_sdk.web.async_client import AsyncWebClient

for client in (WebClient, AsyncWebClient):  # Agno has no setting for Slack's address
    client.__init__ = functools.partialmethod(client.__init__, base_url=os.environ["SLACK_API_URL"])

agent = Agent(
    model=OpenAIChat(id="stand-in"),
    db=SqliteDb(db_file="agno.db"),
    add_history_to_context=True,
    telemetry=False,
)
slack = Slack(agent=agent, token=os.environ["SLACK_BOT_TOKEN"], streaming=False)
app = AgentOS(agents=[agent], interfaces=[slack], telemetry=False).get_app()
uvicorn.run(app, host="127.0.0.1", port=int(os.environ["PORT"]), log_level="warning")
