"""What an error from Redis means, in words for an operator."""

import redis
from redis import exceptions

UNSUPPORTED = "Use a plain Redis 7.0+ or Valkey: one primary, with replicas if you like."
# Words in the error, and what they establish.
_CAUSES = {
    "certificate verify failed": (
        "Redis's TLS certificate could not be verified. If it is self-signed, as on Heroku, add "
        "?ssl_cert_reqs=none to REDIS_URL, or name its authority with ?ssl_ca_certs=FILE."
    ),
    "max number of clients": "Redis has no connection to spare. Raise maxclients, or run fewer processes.",
    "without any input keys": f"Redis refuses scripts without keys, as serverless ones do. {UNSUPPORTED}",
    "undeclared key": f"This Redis refuses scripts that do not declare their keys. {UNSUPPORTED}",
    "cluster": f"This Redis is in cluster mode, which is not supported. {UNSUPPORTED}",
    "misconf": "Redis refuses writes because it cannot save to its disk. See its log.",
    "noreplicas": "Redis refuses writes until enough replicas are back.",
}


def is_failover(outcome: object) -> bool:
    """The server that we are connected to is no longer the primary."""
    if isinstance(outcome, redis.ReadOnlyError | exceptions.MasterDownError):
        return True
    return isinstance(outcome, redis.ResponseError) and str(outcome).startswith("UNBLOCKED")


def describe(error: BaseException) -> str:
    """Never with the error's own text, which may quote a command or an address."""
    if isinstance(error, redis.OutOfMemoryError):
        return "Redis is full. Raise its maxmemory, or forget conversations; accepted work waits until then."
    if isinstance(error, redis.AuthenticationError):
        return "Redis refused the user name or password. Correct them in REDIS_URL."
    if isinstance(error, exceptions.NoPermissionError):
        return "Redis's ACL refused a command. Give its user `~sw:* ~rq:* &rq:* +@all -@dangerous`."
    if is_failover(error):
        return "Redis is a read-only replica. If no failover is under way, point REDIS_URL at the primary."
    if isinstance(error, redis.BusyLoadingError):
        return "Redis is still loading its data."
    is_reply = isinstance(error, redis.ResponseError)
    for words, cause in _CAUSES.items():
        # A failed connection's text holds the host's name, in which "cluster" means nothing.
        if words in str(error).lower() and (is_reply or words != "cluster"):
            return cause
    if is_reply:
        return f"Redis refused a command ({type(error).__name__}). {UNSUPPORTED}"
    return (
        f"I can't reach Redis ({type(error).__name__}). Check that it runs, or correct REDIS_URL: "
        "it starts with rediss:// for TLS, and redis:// without."
    )
