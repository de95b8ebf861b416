"""The console's knowledge page."""

from aiohttp import web

from rejoinder.bot.web.console.shell import Console


def routes(console: Console) -> web.RouteTableDef:
    return web.RouteTableDef()
