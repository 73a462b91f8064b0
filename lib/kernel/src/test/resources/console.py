"""Talks to a real kernel for the tests: a JSON request on each line in, a JSON answer out."""

import json
import sys
from typing import Any

from jupyter_client.manager import start_new_kernel

manager, client = start_new_kernel(kernel_name="ambiguity", stdout=sys.stderr)


def execute(code: str, stop: bool) -> dict[str, str]:
    """With `stop`, presses the stop button once the cell has printed something."""
    answer = {"text": "", "html": "", "png": "", "error": ""}

    def collect(message: dict[str, Any]) -> None:
        content = message["content"]
        data = content.get("data", {})
        if stop and "text" in content and not answer["text"]:
            manager.interrupt_kernel()
        answer["text"] += content.get("text", "") + data.get("text/plain", "")
        answer["html"] += data.get("text/html", "")
        answer["png"] += data.get("image/png", "")
        answer["error"] += "\n".join(content.get("traceback", []))

    client.execute_interactive(code, output_hook=collect, allow_stdin=False, timeout=300)
    return answer


def inspect(code: str) -> dict[str, str]:
    """Shift-Tab, with the cursor at the | in the code."""
    reply = client.inspect(code.replace("|", ""), code.index("|"), reply=True, timeout=300)
    return {"text": reply["content"]["data"].get("text/plain", "")}


def queue(cells: list[str], stop_on_error: bool) -> dict[str, str]:
    """Sends the cells at once, with a Tab after them, and lists the status of each reply."""
    sent = [client.execute(cell, stop_on_error=stop_on_error) for cell in cells]
    sent.append(client.complete("Str"))
    status: dict[str, str] = {}
    while sent[-1] not in status:
        reply = client.get_shell_msg(timeout=300)
        status[reply["parent_header"]["msg_id"]] = reply["content"]["status"]
    return {"text": " ".join(status[one] for one in sent)}


for line in sys.stdin:
    request = json.loads(line)
    code, action = request["code"], request["action"]
    if action.startswith("queue"):
        answer = queue(code.splitlines(), action == "queue")
    else:
        answer = inspect(code) if action == "inspect" else execute(code, action == "stop")
    print(json.dumps(answer), flush=True)
manager.shutdown_kernel(now=True)
