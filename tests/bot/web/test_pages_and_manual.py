import re
from pathlib import Path

MANUAL = Path(__file__).parents[3] / "docs" / "api.md"


async def test_the_manual_lists_exactly_the_routes(client):
    served = {
        f"{route.method} {route.resource.canonical}"
        for route in client.app.router.routes()
        if route.method != "HEAD" and not route.resource.canonical.startswith(("/static/", "/console"))
    }
    assert served == set(re.findall(r"^\| `([A-Z]+ /\S*)` \|", MANUAL.read_text(), re.MULTILINE))


async def test_the_chat_page_loads_only_its_own_files(client):
    page = await client.get("/")
    assert page.content_type == "text/html"
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    paths = set(re.findall(r'(?:src|href)="([^"]+)"', await page.text()))
    types = {(await client.get(f"/{path}")).content_type for path in paths}
    assert types == {"text/javascript", "image/svg+xml"}
