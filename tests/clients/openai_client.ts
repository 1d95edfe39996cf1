// Chats through the proxy with OpenAI's TypeScript client, as the user in the first argument.

import assert from "node:assert/strict";
import OpenAI, { AuthenticationError, RateLimitError } from "openai";

type Chat = OpenAI.ChatCompletionMessageParam[];

const user = process.argv[2];
const options = { baseURL: `${process.env.NIGHTJAR_URL}/v1`, apiKey: process.env.NIGHTJAR_KEY, maxRetries: 0 };
const client = new OpenAI(options);
const tools = [{ type: "function" as const, function: { name: "weather" } }];

async function whole(messages: Chat): Promise<OpenAI.ChatCompletion> {
  const reply = await client.chat.completions.create({ model: "large", messages, tools, user }).withResponse();
  assert.equal(reply.response.headers.get("x-nightjar-memory"), "ok");
  return reply.data;
}

function streamed(messages: Chat): Promise<OpenAI.ChatCompletion> {
  const headers = { "X-Nightjar-User": user };
  return client.chat.completions.stream({ model: "large", messages, tools }, { headers }).finalChatCompletion();
}

assert.equal((await client.models.list()).data[0].id, "large");
await assert.rejects(
  async () => await new OpenAI({ ...options, apiKey: "wrong" }).models.list(),
  (error) => error instanceof AuthenticationError && error.message.includes("the key is unknown"),
);

for (const [complete, hobby] of [
  [whole, "I keep bees."],
  [streamed, "I knit."],
] as const) {
  const chat: Chat = [
    { role: "system", content: "Be brief." },
    { role: "user", content: [{ type: "text", text: hobby }] },
  ];
  const { choices, model, usage } = await complete(chat);
  assert.match(choices[0].message.content ?? "", /^Reply \d+ 🐝$/);
  assert.deepEqual([model, usage?.total_tokens], ["large", 33]);

  chat.push(choices[0].message, { role: "user", content: "Is it raining?" });
  const { message } = (await complete(chat)).choices[0];
  const call = message.tool_calls?.[0];
  assert(call?.type === "function" && call.function.arguments === '{"city":"Oslo"}');
  chat.push(message, { role: "tool", tool_call_id: call.id, content: "Sleet" });
  assert.equal((await complete(chat)).choices[0].finish_reason, "stop");

  await assert.rejects(
    complete([{ role: "user", content: "Fail." }]),
    (error) => error instanceof RateLimitError && error.headers.get("retry-after") === "7",
  );
}
