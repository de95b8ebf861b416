// Offers the viewer's own time zone, where the report is in another.
const select = document.querySelector('select[name="zone"]');
const button = document.getElementById("own-zone");
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;

if (own !== select.value && [...select.options].some(({ value }) => value === own)) {
  const address = new URL(location);
  address.searchParams.set("zone", own);
  Object.assign(button, { href: address, hidden: false, textContent: `Use my time zone, ${own}` });
}
