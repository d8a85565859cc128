# The service's settings. /usr/share/doc/tuppence/config.example.yaml lists them all.
# Put in a token, then run: sudo systemctl enable --now tuppence

database:
  url: /var/lib/tuppence/tuppence.db

telegram:
  token: ""

slack:
  bot_token: ""
  app_token: ""
