"""An MCP server, written without the SDK, that does what real ones are reported to do.

It speaks stdio, one request at a time. The tests also serve `respond` over HTTP.
"""

import json
import os
import sys
import time

ANYTHING = {"type": "object"}
SCHEMAS = {
    "tag": {"type": "object", "properties": {"tags": {"type": "array"}}},
    "find": {"anyOf": [{"properties": {name: {}}, "required": [name]} for name in ("id", "name")]},
    **dict.fromkeys(["summary", "twice", "huge", "hang", "pid", "die_once"], ANYTHING),
}


def call(name, arguments):
    text, more = f"{name} got {arguments}", {}
    if name == "summary":
        text, more = "Found 1 ticket.", {"structuredContent": {"tickets": ["T-7"]}}
    elif name == "twice":
        text, more = '{"n": 7}', {"structuredContent": {"n": 7}}
    elif name == "huge":
        text = "x" * 50_000_000
    elif name == "hang":
        time.sleep(3600)
    elif name == "pid":
        text = str(os.getpid())
    elif name == "die_once" and not os.path.exists(arguments["mark"]):
        open(arguments["mark"], "w").close()
        os._exit(1)
    return {"content": [{"type": "text", "text": text}], **more}


def respond(request):
    given = request.get("params", {})
    if request["method"] == "initialize":
        about = {"name": "awkward", "version": "1"}
        result = {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": about}
    elif request["method"] == "tools/list":
        result = {"tools": [{"name": name, "inputSchema": each} for name, each in SCHEMAS.items()]}
        result["tools"].append({"name": "shapeless", "inputSchema": "none"})
    elif request["method"] == "tools/call":
        result = call(given["name"], given.get("arguments", {}))
    else:
        return {"jsonrpc": "2.0", "id": request["id"], "error": {"code": -32601, "message": "Unknown"}}
    if given.get("arguments", {}).get("id_last"):
        return {"result": result, "jsonrpc": "2.0", "id": request["id"]}
    return {"jsonrpc": "2.0", "id": request["id"], "result": result}


if __name__ == "__main__":
    print("Starting up!", flush=True)
    for line in sys.stdin:
        if "id" in (request := json.loads(line)):
            print(json.dumps(respond(request)), flush=True)
