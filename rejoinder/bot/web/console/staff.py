"""An admin's page of staff accounts."""

import asyncio

from aiohttp import web

from rejoinder.bot.staff.passwords import MIN_PASSWORD_LENGTH
from rejoinder.bot.staff.records import Role, StaffError
from rejoinder.bot.web.console.shell import Console, admin_only
from rejoinder.bot.web.staff_cookie import read_form

STAFF = "/console/staff"


def routes(console: Console) -> web.RouteTableDef:
    routes = web.RouteTableDef()
    accounts = console.accounts

    def change(action: str, form: dict[str, str]) -> str:
        name, password = form.get("name", ""), form.get("password", "")
        display_name = form.get("display_name", "")
        if action == "add":
            return f"Added {accounts.add(name, password, _role(form), display_name).name}."
        if action == "display-name":
            return accounts.set_display_name(name, display_name).describe_display_name()
        if action == "role":
            accounts.set_role(name, _role(form))
            return f"{name} is now an {_role(form)}."
        if action == "password":
            accounts.set_password(name, password)
            return f"{name} has a new password, and is signed out everywhere."
        accounts.remove(name)
        return f"Removed {name}. Their conversations are back in the queue."

    @routes.get(STAFF)
    @admin_only
    async def page(request: web.Request) -> web.Response:
        members = await asyncio.to_thread(accounts.all)
        return console.render(request, "staff/page.html", members=members, min_length=MIN_PASSWORD_LENGTH)

    @routes.post(STAFF + "/{action:add|display-name|role|password|remove}")
    @admin_only
    async def act(request: web.Request) -> web.Response:
        try:
            done = await asyncio.to_thread(change, request.match_info["action"], await read_form(request))
        except StaffError as error:
            return console.redirect(request, STAFF, str(error), "danger")
        still = await console.cookie.account(request)
        return console.redirect(request, STAFF if still and still.is_admin else "/console/", done)

    return routes


def _role(form: dict[str, str]) -> Role:
    match form.get("role"):
        case "admin" | "agent" as role:
            return role
    raise StaffError("The role must be admin or agent.")
