// Drives Nightjar with mem0's TypeScript client, and with its version 2, which calls other routes.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { MemoryClient, MemoryNotFoundError } from "mem0ai";
import { MemoryClient as OlderClient } from "mem0ai-2";

const { NIGHTJAR_URL: host, NIGHTJAR_KEY: apiKey, MEM0_TELEMETRY: telemetry } = process.env;
assert(host && apiKey && telemetry === "false");

const said = (content: string) => [{ role: "user" as const, content }];

/** The client's types promise a list of memories, where mem0's API and Nightjar give an event. */
async function madeBy(reply: unknown): Promise<string[]> {
  const url = `${host}/v1/event/${(reply as { eventId: string }).eventId}/`;
  for (;;) {
    const answer = await fetch(url, { headers: { Authorization: `Token ${apiKey}` } });
    const event = (await answer.json()) as { status: string; results: { id: string }[] };
    if (event.status === "SUCCEEDED") return event.results.map((memory) => memory.id);
    assert.match(event.status, /PENDING|RUNNING/);
    await setTimeout(100);
  }
}

async function current(client: MemoryClient) {
  await client.ping();
  const filters = { user_id: "maya" };
  const given = { userId: "maya", runId: "trip", metadata: { camelCase: 1 }, expirationDate: "2999-01-31" };
  const [peanuts, bees] = await madeBy(await client.add(said("I am allergic to peanuts. I keep bees."), given));

  const { results } = await client.search("What is she allergic to?", { filters, topK: 1 });
  assert.equal(results.length, 1);
  const { id, userId, runId, metadata, expirationDate } = results[0];
  assert.deepEqual({ id, userId, runId, metadata, expirationDate }, { id: peanuts, ...given });
  const page = await client.getAll({ filters, page: 2, pageSize: 1 });
  assert.deepEqual([page.count, page.results[0].id], [2, peanuts]);

  await client.update(bees, { text: "Keeps wasps", expirationDate: null });
  await client.batchUpdate([{ memoryId: bees, text: "Keeps hens" }]);
  assert.equal((await client.get(bees)).memory, "Keeps hens");
  assert.equal((await client.history(bees)).at(-1)?.oldMemory, "Keeps wasps");
  await client.delete(bees, { deleteLinked: true });
  await assert.rejects(client.get(bees), MemoryNotFoundError);
  await client.batchDelete([peanuts]);
  assert.equal((await client.getAll({ filters })).count, 0);

  await assert.rejects(client.add(said("Hi"), { userId: "maya", customInstructions: "Food" }), /custom_instructions/);
  await assert.rejects(client.deleteAll(), /user_id/);
  await client.add(said("Plays the oboe"), { userId: "maya", infer: false });
  const [maya] = (await client.users()).results;
  assert.deepEqual([maya.name, maya.totalMemories], ["maya", 1]);
  await client.deleteAll({ userId: "maya" });
  assert.equal((await client.getAll({ filters })).count, 0);
  await client.deleteUsers();
  assert.equal((await client.users()).count, 0);
}

async function older(client: OlderClient) {
  const [chess] = await client.add(said("I play chess."), { user_id: "tom", async_mode: false });
  assert.match(chess.data?.memory ?? "", /chess/);
  const v2 = { api_version: "v2", filters: { user_id: "tom" } };
  for (const options of [{ user_id: "tom" }, v2]) {
    assert.equal((await client.search("chess", options))[0].id, chess.id);
    assert.equal((await client.getAll(options))[0].id, chess.id);
  }
  await client.deleteAll({ user_id: "tom" });
  assert.deepEqual(await client.getAll(v2), []);
  await client.deleteUsers({ user_id: "tom" });
  assert.equal((await client.users()).count, 0);
}

await current(new MemoryClient({ apiKey, host }));
await older(new OlderClient({ apiKey, host }));
