#!/bin/sh
# One turn of a chat that remembers: fetch the context, reply, and post the exchange. It needs curl and jq.
#
#     NIGHTJAR_KEY=... examples/chat.sh maya monday "I keep bees on the roof."
set -eu
user=$(jq -rn --arg user "$1" '$user | @uri') conversation=$2 message=$3

# post PATH [CURL OPTIONS] sends the JSON on standard input.
post() {
    path=$1
    shift
    curl -sS --fail-with-body "${NIGHTJAR_URL:-http://127.0.0.1:7470}/v1/users/$user/$path" \
        -H "Authorization: Bearer $NIGHTJAR_KEY" --data-binary @- "$@"
}

context=$(jq -n --arg query "$message" --arg conversation "$conversation" \
    '{$query, $conversation, max_tokens: 1000, format: "text"}' | post context)

# Call your model here, with the context's text in its system prompt.
reply=$(printf '%s' "$context" | jq -r '"What I know so far:\n\(.text)"')
printf '%s\n' "$reply"

# With the key, a retry stores nothing twice.
jq -n --arg conversation "$conversation" --arg message "$message" --arg reply "$reply" \
    '{$conversation, messages: [{role: "user", content: $message}, {role: "assistant", content: $reply}]}' |
    post 'transcripts?append=true' -H "Idempotency-Key: $(date +%s)-$$" --retry 3 >/dev/null
