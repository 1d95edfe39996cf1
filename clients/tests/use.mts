// Uses the TypeScript package as an app would. The server has an LLM that always says two things.

import assert from "node:assert/strict";
import { Nightjar, NightjarError, paginate, type SearchReply } from "nightjar-client";

const USER = "maya/ü ?#%";
const SAID = ["One\u2028line.", "Two\nlines, 🐝."];

const nightjar = new Nightjar({ key: process.env.NIGHTJAR_KEY ?? "", url: process.env.NIGHTJAR_URL });

async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const collected = [];
  for await (const item of items) collected.push(item);
  return collected;
}

async function remembers(): Promise<void> {
  const chat = { conversation: "a/b", messages: [{ role: "user", content: "I keep bees on the roof." }] };
  const posted = await nightjar.postTranscript(USER, chat, { append: true, wait: 120, idempotency_key: "first" });
  assert.equal(posted.status, "done");
  assert.equal((await nightjar.postTranscript(USER, chat, { append: true, idempotency_key: "first" })).id, posted.id);
  const file = Buffer.from("role,text\nuser,My sister lives in Oslo.\n");
  await nightjar.postTranscript(USER, file, { agent: "tutor", wait: 120 });

  const found: SearchReply = await nightjar.search(USER, { query: "bees", types: ["memory"] });
  assert.match(found.items[0].content, /bees/);
  const conversations = await all(paginate((cursor) => nightjar.listConversations(USER, { limit: 1, cursor })));
  assert.deepEqual(
    conversations.map(({ agents }) => agents),
    [["tutor"], []],
  );

  assert.equal((await nightjar.importUser("twin", await nightjar.exportUser(USER))).rows.messages, 2);
  assert.equal(await nightjar.deleteConversation(USER, "a/b"), undefined);
  assert.equal((await nightjar.listMessages(USER)).items.length, 1);
}

async function refuses(): Promise<void> {
  await assert.rejects(nightjar.listMemories(USER, { limit: 0 }), { status: 422, message: /`limit` is 0/ });
  await assert.rejects(nightjar.deleteConversation(USER, ".."), TypeError);
  await assert.rejects(nightjar.getUser(USER, { signal: AbortSignal.abort() }), { name: "AbortError" });
  // @ts-expect-error The field is misspelt.
  await assert.rejects(nightjar.search(USER, { qeury: "bees" }), /qeury/);
  // @ts-expect-error The option is misspelt, and ignoring it would show every agent's memories.
  await assert.rejects(nightjar.listMemories(USER, { agnet: "tutor" }), /agnet/);
}

async function chats(): Promise<void> {
  await nightjar.putAgent("sage", { instructions: "You are Sage." });
  const turn = await nightjar.chat(USER, { agent: "sage", message: "Hello." });
  const events = await all(nightjar.streamTurnEvents(USER, turn.id));
  assert.deepEqual(
    events.map((event) => (event.type === "message" ? event.text : event.type)),
    [...SAID, "end"],
  );
  assert.deepEqual(await all(nightjar.streamTurnEvents(USER, turn.id, { last_event_id: 2 })), events.slice(2));
  await assert.rejects(all(nightjar.streamTurnEvents("nobody", turn.id)), NightjarError);
}

await remembers();
await refuses();
await chats();
