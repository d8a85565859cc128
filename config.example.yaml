# Every setting of Tuppence. Copy this file, remove the "# " before what you
# change, and run: tuppence serve --config tuppence.yaml
# A value is the default unless it is marked as an example.
# docs/settings.md explains each one.

database:
  # url: /var/lib/tuppence/tuppence.db  # example; or postgres://user:password@host/name

## Who may found a household. With nobody named, serve prints a claim code.
# owners: [telegram:1001, slack:U0123]  # example

telegram:
  # token: "123456:from-BotFather"  # example
  # api_url: https://api.telegram.org
  ## Without a webhook, Tuppence polls and needs no open port.
  # webhook_url: https://books.example.org/telegram/webhook  # example
  # webhook_secret: a-long-random-word  # example

slack:
  # bot_token: xoxb-from-Slack  # example
  # api_url: https://slack.com/api/
  ## Either an app token, for Socket Mode, or a signing secret, for HTTP.
  # app_token: xapp-from-Slack  # example
  # signing_secret: from-Slack  # example

## Any OpenAI-compatible server. With no model named, none is used.
llm:
  # base_url: http://localhost:11434/v1  # example
  # api_key: from-your-provider  # example
  # model: qwen3:8b  # example
  # timeout: 90s
  # daily_calls: 200
  # max_tokens: 4096
  # token_limit_field: auto
  # temperature: 0.5  # example
  # reasoning_effort: none  # example

## The same, for voice notes.
speech:
  # base_url: http://localhost:8000/v1  # example
  # api_key: from-your-provider  # example
  # model: whisper-1  # example

## Exchange rates. Either source can be off.
fx:
  # ecb_url: https://www.ecb.europa.eu/stats/eurofxref
  # wide_url: https://api.frankfurter.dev

## Bank feeds are added with "tuppence feed add".
feeds:
  # key_file: /var/lib/tuppence/feeds.key
  # enablebanking_url: https://api.enablebanking.com

gate:
  # ttl: 5m

## Webhooks and health checks. Nothing listens unless this is set.
http:
  # listen: 127.0.0.1:8080  # example

log:
  # level: info
  # format: text

limits:
  # events_per_minute: 60
  # pace: true

backup:
  # dir: /var/backups/tuppence  # example
  # keep: 14
  # nightly: true
  ## The public key that age-keygen prints.
  # age_recipient: age1...  # example
  # send_to: telegram:1001  # example
