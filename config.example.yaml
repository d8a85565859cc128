# This file shows every setting of Tuppence. Copy it to tuppence.yaml, remove the
# "# " before each setting that you want, and run:
#     tuppence serve --config tuppence.yaml
# You need only a Telegram or Slack token. Each value here is the default, unless
# it is marked as an example. docs/settings.md explains them all.

## Where the books are kept. By default, they are in a SQLite file in your data folder.
database:
  # url: /var/lib/tuppence/tuppence.db  # example; or postgres://user:password@host/name

## The people who may start a household. If you name nobody, serve prints a claim code.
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
  ## Give an app token to use Socket Mode, or a signing secret to take events over HTTP.
  # app_token: xapp-from-Slack  # example
  # signing_secret: from-Slack  # example

## A language model is optional. Any OpenAI-compatible server will do.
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

## A speech model is optional too. It turns voice notes into text.
speech:
  # base_url: http://localhost:8000/v1  # example
  # api_key: from-your-provider  # example
  # model: whisper-1  # example

## Where exchange rates come from. You can set either source to off.
fx:
  # ecb_url: https://www.ecb.europa.eu/stats/eurofxref
  # wide_url: https://api.frankfurter.dev

## Bank feeds are added with "tuppence feed add".
feeds:
  # key_file: /var/lib/tuppence/feeds.key
  # enablebanking_url: https://api.enablebanking.com

## How long a card's Confirm button works before the card must be shown again.
gate:
  # ttl: 5m

## The address for webhooks, bank alerts, MCP and health checks. Tuppence opens
## no port unless you set it. See docs/proxy.md.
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
  ## To have each night's backup sent to you, give the public key that age-keygen
  ## prints, and your user ID. The bot tells you that ID when you send /id.
  # age_recipient: age1...  # example
  # send_to: telegram:1001  # example
