"""Says whether the official Standard Webhooks verifier takes a delivery."""

import sys

from standardwebhooks import Webhook, WebhookVerificationError

secret, message_id, timestamp, signature, body = sys.argv[1:]
headers = {"webhook-id": message_id, "webhook-timestamp": timestamp, "webhook-signature": signature}
try:
    Webhook(secret).verify(body, headers)
    print("genuine")
except WebhookVerificationError:
    print("forged")
