from playwright.async_api import expect

MARKUP = "<img src=x onerror=alert(1)>\"'"


async def sign_in(page, name, password):
    await page.get_by_label("Name").fill(name)
    await page.get_by_label("Password").fill(password)
    await page.get_by_role("button", name="Sign in").click()


async def test_signing_in_changing_the_password_and_signing_out(site, assert_accessible):
    page = await site.page()
    await page.goto("/console/password")
    await expect(page.get_by_text("rejoinder staff add NAME --admin")).to_be_visible()
    await sign_in(page, MARKUP, MARKUP)
    await expect(page.get_by_role("alert")).to_have_text("Wrong name or password.")
    await expect(page.get_by_label("Name")).to_have_value(MARKUP)
    await assert_accessible(page)

    site.console.accounts.add(MARKUP, site.PASSWORD)
    await sign_in(page, MARKUP, site.PASSWORD)
    await expect(page.get_by_role("banner")).to_contain_text(MARKUP)
    await page.get_by_label("Current password").fill(site.PASSWORD)
    await page.get_by_label("New password").fill(MARKUP)
    await page.get_by_label("Repeat").fill(MARKUP)
    await page.get_by_role("button", name="Change password").click()
    await expect(page.get_by_text("Your password is changed.")).to_be_visible()
    await assert_accessible(page)

    await page.get_by_role("button", name="Sign out").click()
    await expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert site.console.cookie.sign_ins.with_password(MARKUP, MARKUP)


async def test_an_admin_manages_staff_on_a_phone_in_the_dark(site, assert_accessible):
    page = await site.staff_page("admin", viewport={"width": 390, "height": 800}, color_scheme="dark")
    dialog, flash = page.get_by_role("dialog"), page.locator("#flashes")
    await page.goto("/console/staff")
    await page.get_by_role("button", name="Make agent").click()
    await expect(flash).to_contain_text("'admin' is the last admin")

    await page.get_by_role("button", name="Add a member").click()
    await dialog.get_by_label("Name").fill(MARKUP)
    await dialog.get_by_label("Password").fill(MARKUP)
    await dialog.get_by_role("button", name="Add").click()
    await expect(flash).to_have_text(f"Added {MARKUP}.")
    await assert_accessible(page)
    assert await page.evaluate("document.documentElement.scrollWidth") == 390

    row = page.get_by_role("listitem").filter(has_text=MARKUP)
    await row.get_by_role("button", name="Display name").click()
    await dialog.get_by_label("Shown to customers as").fill(MARKUP)
    await dialog.get_by_role("button", name="Save").click()
    await expect(row).to_contain_text(f"Shown as {MARKUP}")
    await row.get_by_role("button", name="Reset password").click()
    await dialog.get_by_label("Password").first.fill(site.PASSWORD)
    await dialog.get_by_role("button", name="Set password").click()
    await expect(flash).to_contain_text("has a new password")
    await row.get_by_role("button", name="Remove").click()
    await dialog.get_by_role("button", name="Remove").click()
    await expect(page.get_by_role("listitem")).to_have_count(1)


async def test_an_agent_is_shown_no_admins_page(agent, assert_accessible):
    assert (await agent.goto("/console/staff")).status == 403
    await expect(agent.get_by_text("Only an admin can do that.")).to_be_visible()
    await expect(agent.get_by_role("link", name="Staff")).to_have_count(0)
    await assert_accessible(agent)
    await agent.keyboard.press("Tab")
    await expect(agent.get_by_role("link", name="Skip to content")).to_be_focused()
