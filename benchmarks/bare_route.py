"""The baseline for acknowledgements: a FastAPI route that only parses the JSON, served as Keepword's are."""

import sys

from fastapi import FastAPI, Request

from keepword.web.server import listen, serve

web = FastAPI()


@web.post("/webhook/green-api")
async def receive(request: Request) -> dict[str, bool]:
    await request.json()
    return {"stored": False}


serve(web, listen("127.0.0.1", int(sys.argv[1])))
