// One turn of a chat that remembers: fetch the context, reply, and post the exchange.
//
//     NIGHTJAR_KEY=... npx tsx examples/chat.mts maya monday "I keep bees on the roof."

import { randomUUID } from "node:crypto";

const { NIGHTJAR_URL: url = "http://127.0.0.1:7470", NIGHTJAR_KEY: key } = process.env;

async function post<Reply>(user: string, path: string, body: object, headers = {}): Promise<Reply> {
  const reply = await fetch(`${url}/v1/users/${encodeURIComponent(user)}/${path}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${key}`, ...headers },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(await reply.text());
  return (await reply.json()) as Reply;
}

/** Call your model here, with the context in its system prompt. */
async function generate(context: string, message: string): Promise<string> {
  return `You said: ${message}\nWhat I know so far:\n${context}`;
}

async function turn(user: string, conversation: string, message: string): Promise<string> {
  const wanted = { query: message, conversation, max_tokens: 1000, format: "text" };
  const context = await post<{ text: string }>(user, "context", wanted);
  const reply = await generate(context.text, message);

  const messages = [
    { role: "user", content: message },
    { role: "assistant", content: reply },
  ];
  // Send a retry with the same key, and nothing is stored twice.
  await post(user, "transcripts?append=true", { conversation, messages }, { "Idempotency-Key": randomUUID() });
  return reply;
}

const [user, conversation, message] = process.argv.slice(2);
console.log(await turn(user, conversation, message));
