// Requests to the server.

const TIMEOUT_MS = 30000;

// A failure's `status` is set only if our server refused. A proxy's own 404 must not pass for an erasure.
async function call({ token, identity }, path, body) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (identity) headers["Rejoinder-Identity"] = identity;
  if (isOwnSite) headers["Rejoinder-Same-Origin"] = "1";
  const response = await fetch(new URL(`v1/${path}`, server), {
    method: body ? "POST" : "GET",
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const reply = await response.json();
  if (response.ok) return reply;
  throw Object.assign(new Error(reply.error), { status: reply.error && response.status });
}

// Only the server can verify an identity. The id tells one customer from the next on this browser.
function customerIn(identity) {
  if (!identity) return null;
  try {
    return String(JSON.parse(atob(identity.split(".")[0].replace(/-/g, "+").replace(/_/g, "/"))).id);
  } catch {
    return "unreadable";
  }
}
