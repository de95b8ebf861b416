// Follows one conversation: over a socket where one opens, and by polling whenever none is live.

const TICK_MS = 2000;
const IDLE_POLL_MS = 15000;
const LONGEST_REDIAL_MS = 60000;
const OPENING_MS = 10000;
const SILENCE_MS = 60000; // The server repeats itself more often than this.

// `reader` gives `after()`, `credentials()` and `isWatching()`, and takes `onView` and `onFailure`.
function follow(id, reader) {
  let socket = null;
  let [live, polling, stopped] = [false, false, false];
  let [failures, dialAt, pollAt, giveUpAt, typedAt] = [0, 0, 0, 0, 0];

  function dial() {
    const address = new URL(`v1/conversations/${id}/socket`, server).href.replace(/^http/, "ws");
    // The jitter keeps every visitor from returning in the same instant after a restart.
    dialAt = Date.now() + Math.min(1000 * 2 ** failures++, LONGEST_REDIAL_MS) * (1 + Math.random());
    giveUpAt = Date.now() + OPENING_MS;
    try {
      socket = new WebSocket(address);
    } catch {
      return; // Some browsers throw when the page's policy forbids sockets.
    }
    socket.onopen = () => socket.send(JSON.stringify({ ...reader.credentials(), after: reader.after() }));
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.error) return; // The poll that follows the close is refused in the same words.
      [live, failures, giveUpAt] = [true, 0, Date.now() + SILENCE_MS];
      reader.onView(frame);
    };
    socket.onclose = () => {
      hangUp();
      poll();
    };
  }

  function hangUp() {
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    [socket, live] = [null, false];
  }

  async function poll() {
    if (live || polling) return;
    polling = true;
    pollAt = Date.now() + IDLE_POLL_MS;
    const report = await call(reader.credentials(), `conversations/${id}/view?after=${reader.after()}`).then(
      (view) => () => reader.onView(view),
      (error) => () => reader.onFailure(error),
    );
    polling = false;
    if (!live && !stopped) report(); // What a socket has said meanwhile is newer.
  }

  function tick() {
    if (socket && Date.now() > giveUpAt) hangUp();
    if (!socket && Date.now() >= dialAt) dial();
    if (reader.isWatching() || Date.now() >= pollAt) poll();
  }

  const timer = setInterval(tick, TICK_MS);
  tick();
  return {
    poll,
    // After a sleep, a socket may look open and be dead.
    wake() {
      hangUp();
      dialAt = pollAt = 0;
      tick();
    },
    typing() {
      if (!live || Date.now() - typedAt < TICK_MS) return;
      typedAt = Date.now();
      socket.send('{"typing":true}');
    },
    stop() {
      stopped = true;
      clearInterval(timer);
      hangUp();
    },
  };
}
