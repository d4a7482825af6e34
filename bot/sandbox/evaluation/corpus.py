"""Slack threads of a fictional online shop, for the evaluation and the benchmark of search.

`labelled()` has the threads that the questions ask about, and their look-alikes. `noise()` buries them in
routine traffic. It names the same services, symptoms and topics, but no template states a cause, a
decision, an owner or a procedure, so it answers no question.
"""

import random
import re
from collections.abc import Iterable, Iterator
from importlib.resources import files
from itertools import accumulate
from typing import TypeVar

import yaml

from core.types import Json

T = TypeVar("T")

# Each list is drawn from with Zipf weights, so the common entries come first.
WORDS = {
    "service": "checkout,storefront,cart,orders database,search,login,API,inventory,gateway,admin,Redis,"
    "Kafka,CDN,catalog,webhooks,image-resizer,loyalty-service,Postgres,iOS app,recommendations,sessions,"
    "settlement job,partner API,Kubernetes cluster,pgbouncer,DNS,VPN,RabbitMQ,CoreDNS,DynamoDB,GraphQL",
    "symptom": "errors,high latency,timeouts,failing tests,502s,retries,memory pressure,slow queries,"
    "restarts,stale data,disk usage,429s,rejected requests,connection resets,replication lag,deadlocks,"
    "flaky checks,blank pages,missing events,duplicate rows,expired tokens,pool warnings,OOMKilled pods",
    "topic": "refund,invoice,shipping,prices,coupon,return,account,email,card,password reset,dashboard,"
    "migration,feature flag,revenue,VAT,backup,index,budget,guest checkout,certificate,on-call,audit,DHL,"
    "free shipping,Adyen,vacation,Black Friday,label,personal data,AWS,Klarna,clickstream,contract,gift card,"
    "Node version,retention,conference,printer,accessibility,dark mode,offsite,wifi,donation,espresso,sofa",
    "thing": "ticket,page,report,doc,test,draft,config,review,script,plan,export,question,template,checklist",
    "did": "checked,updated,fixed,reviewed,added,tested,merged,moved,removed,renamed,restored,postponed",
    "do": "check,update,fix,review,test,look at,move,approve,run,clear,delete,define,renew,decide on",
    "when": "today,this morning,yesterday,again,this week,after lunch,on Monday,last month,since Friday",
    "env": "production,staging,canary,the sandbox,CI,preview",
    "role": "backend-dev,oncall,sre,frontend-dev,support-agent,pm,payments-dev,qa,analyst,dba,data-eng,"
    "designer,finance,mobile-dev,support-lead,security-eng,warehouse-lead,hr-partner,new-hire",
}
PARENTS = {
    "alerts": "{service}: {symptom} above threshold on {host} for {n} minutes, alert {id}"
    "|Resolved: {symptom} on {service} in {env}, host {host}, after {n} minutes",
    "deploys": "Deployed {service} {version} to {env}, commit {sha}, {n} files changed"
    "|Rolling back {service} {version} in {env} while we look at the {symptom}"
    "|Release {version} of {service} is waiting for approval, includes the {topic} {thing}",
    "support": "Ticket {id}: customer asks about the {topic} on order {order}, can someone {do} it?"
    "|A customer wrote in {when} about {topic} and {topic}, details are in {id}",
    "platform": "Has anyone seen {symptom} from {service} in {env} {when}? Trace {sha}"
    "|Stand-up: {did} the {service} {thing}, next I'll {do} the {topic} {thing}",
    "incidents": "Investigating {symptom} on {service} {when}, about {n} requests affected, see {id}",
    "payments": "Payment for order {order} is still pending, could you {do} the {topic} {thing}?",
    "product": "What do we think of the new {topic} {thing}? Comments are open in {id}",
    "data": "The {topic} {thing} has {n} more rows than the {service} {thing} {when}",
    "people-ops": "Reminder to {do} your team's {topic} {thing}, {n} are still open",
    "random": "Anyone for coffee? I need a break from the {topic} {thing}|Who is in the office {when}?",
}
REPLIES = (
    "Thanks!|Looking|I {did} the {topic} {thing} {when}, could you {do} it when you have a moment?"
    "|Seeing {symptom} on {host} too, but {service} looks normal from here|+1"
    "|Not sure why yet. I {did} the {service} {thing} and opened {id} to keep track"
    "|Is this related to the {symptom} we had on {service} {version} in {env}?|Done, see {id}"
    "|How long would it take to {do} the {topic} {thing}? We also have {topic} to get through"
    "|Can't reproduce in {env} with {sha}, what did you run and which version was it?"
    "|Who has time to {do} the {service} {thing}? I'm busy with {topic} until tomorrow"
    "|Order {order} might be the same, the customer mentioned the {topic} {when}"
    "|No decision yet, let's go over the {topic} {thing} at the next meeting"
    "|Down to {n} an hour on {host}, I'll keep watching {service} for {symptom}"
)
REPLY_COUNTS = {0: 36, 1: 13, 2: 12, 3: 10, 4: 8, 6: 10, 9: 7, 15: 3, 32: 0.7, 60: 0.3}


def labelled(name: str = "threads.yml") -> list[Json]:
    """The file's own header says what a thread has."""
    return list(yaml.safe_load((files("bot.sandbox.evaluation") / name).read_bytes()))


def noise(count: int, seed: int = 1) -> Iterator[Json]:
    """Yield threads with `count` messages in all, the same ones for the same seed."""
    rng = random.Random(seed)

    def draw(values: list[T], weights: Iterable[float] | None = None) -> Iterator[T]:
        totals = list(accumulate(weights or (1 / rank for rank in range(1, len(values) + 1))))
        while True:
            yield from rng.choices(values, cum_weights=totals, k=1024)

    slots = {name: draw(words.split(",")).__next__ for name, words in WORDS.items()}
    slots |= {
        "host": draw([f"{kind}-{n}" for n in range(1, 900) for kind in ("web", "worker", "db")]).__next__,
        # The major versions are above any in threads.yml.
        "version": lambda: f"{rng.randrange(30, 40)}.{rng.randrange(40)}.{rng.randrange(10)}",
        "id": lambda: f"SHOP-{rng.randrange(10_000, 100_000)}",
        "order": lambda: str(rng.randrange(1_000_000, 10_000_000)),
        "sha": lambda: f"{rng.getrandbits(32):08x}",
        "n": lambda: str(int(2 * rng.paretovariate(0.8))),
    }
    slot = re.compile(r"\{(\w+)\}")

    def message(template: str) -> str:
        return f"{slots['role']()}: {slot.sub(lambda match: slots[match[1]](), template)}"

    channels, sizes = draw(list(PARENTS)), draw(list(REPLY_COUNTS), REPLY_COUNTS.values())
    replies = REPLIES.split("|")
    while count > 0:
        channel = next(channels)
        parent = rng.choice(PARENTS[channel].split("|"))
        templates = [parent, *rng.choices(replies, k=min(next(sizes), count - 1))]
        count -= len(templates)
        yield {"channel": channel, "messages": [message(template) for template in templates]}
