// Asking the server.

/** The server has said no, in words for the player. `stale` if the page is behind the game. */
export class Refusal extends Error {
  constructor(message, stale = false) {
    super(message);
    this.stale = stale;
  }
}

export class Unreachable extends Refusal {
  constructor() {
    super("The server does not answer. Every order is saved: start `fof serve` again, and carry on.");
  }
}

export async function ask(what, request = {}) {
  let response;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(`/api/${what}`, { method: "POST", headers, body: JSON.stringify(request) });
  } catch {
    throw new Unreachable();
  }
  const reply = await response.json().catch(() => ({ error: "fof has failed: its terminal says how." }));
  if (reply.error) throw new Refusal(reply.error, reply.stale);
  return reply.answer;
}

export function addressOf(save) {
  return `/?${new URLSearchParams({ game: save })}`;
}
