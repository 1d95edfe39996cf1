"""Chats through the proxy with OpenAI's Python client, as the user in the first argument."""

import os
import sys

from openai import AuthenticationError, OpenAI, RateLimitError
from openai.types.chat import ChatCompletion, ChatCompletionMessageParam, ChatCompletionToolParam

USER = sys.argv[1]
TOOLS: list[ChatCompletionToolParam] = [{"type": "function", "function": {"name": "weather"}}]

client = OpenAI(base_url=f"{os.environ['NIGHTJAR_URL']}/v1", api_key=os.environ["NIGHTJAR_KEY"], max_retries=0)


def whole(messages: list[ChatCompletionMessageParam]) -> ChatCompletion:
    reply = client.chat.completions.with_raw_response.create(model="large", messages=messages, tools=TOOLS, user=USER)
    assert reply.headers["x-nightjar-memory"] == "ok"
    return reply.parse()


def streamed(messages: list[ChatCompletionMessageParam]) -> ChatCompletion:
    with client.chat.completions.stream(
        model="large", messages=messages, extra_body={"tools": TOOLS}, extra_headers={"X-Nightjar-User": USER}
    ) as stream:
        return stream.get_final_completion()


assert [model.id for model in client.models.list()] == ["large"]
try:
    client.with_options(api_key="wrong").models.list()
    sys.exit("a wrong key was let in")
except AuthenticationError as error:
    assert "the key is unknown" in error.message

for complete, hobby in [(whole, "I keep bees."), (streamed, "I knit.")]:
    chat: list[ChatCompletionMessageParam] = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": [{"type": "text", "text": hobby}]},
    ]
    completion = complete(chat)
    text = completion.choices[0].message.content
    assert text and text.startswith("Reply ") and text.endswith(" 🐝")
    assert completion.model == "large" and completion.usage and completion.usage.total_tokens == 33

    chat += [{"role": "assistant", "content": text}, {"role": "user", "content": "Is it raining?"}]
    (call,) = complete(chat).choices[0].message.tool_calls or []
    assert call.type == "function" and call.function.arguments == '{"city":"Oslo"}'
    chat += [
        {
            "role": "assistant",
            "tool_calls": [{"id": call.id, "type": "function", "function": {"name": "weather", "arguments": "{}"}}],
        },
        {"role": "tool", "tool_call_id": call.id, "content": "Sleet"},
    ]
    assert complete(chat).choices[0].finish_reason == "stop"

    try:
        complete([{"role": "user", "content": "Fail."}])
        sys.exit("the provider's error did not come through")
    except RateLimitError as error:
        assert error.code == "rate_limit_exceeded" and error.response.headers["retry-after"] == "7"
