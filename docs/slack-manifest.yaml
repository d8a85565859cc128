display_information:
  name: Tuppence
  description: Keeps your household's books
features:
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: Tuppence
    always_online: true
  slash_commands:
    - command: /tuppence
      description: Add an entry or read the books
      usage_hint: coffee 3.50, month, help
      should_escape: true
oauth_config:
  scopes:
    bot:
      # Read entries, only in conversations that the bot is in.
      - channels:history
      - groups:history
      - im:history
      - mpim:history
      # Know whether the bot is in a conversation, and who leaves it.
      - channels:read
      - groups:read
      - mpim:read
      # Post cards and receipts, and take /tuppence.
      - chat:write
      - commands
      # Read receipts, voice clips and statements; send charts and exports.
      - files:read
      - files:write
      # Open a direct message, and show people by name.
      - im:write
      - users:read
settings:
  event_subscriptions:
    bot_events:
      - member_joined_channel
      - member_left_channel
      - message.channels
      - message.groups
      - message.im
      - message.mpim
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
