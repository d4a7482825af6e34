display_information:
  name: Spadework
  description: Plans and carries out real work, and answers with sources.
features:
  bot_user:
    display_name: Spadework
    always_online: true
  app_home:
    home_tab_enabled: true
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  slash_commands:
  - command: /spadework
    description: See your usage and runs; admins run the bot from here
    usage_hint: help
    should_escape: true
  shortcuts:
  - name: Ask Spadework about this
    type: message
    callback_id: ask_about_message
    description: Ask a question about this message, in its thread
oauth_config:
  scopes:
    bot:
    - app_mentions:read
    - canvases:read
    - canvases:write
    - channels:history
    - channels:join
    - channels:read
    - chat:write
    - commands
    - files:read
    - files:write
    - groups:history
    - groups:read
    - im:history
    - im:read
    - mpim:history
    - mpim:read
    - reactions:read
    - reactions:write
    - search:read.public
    - usergroups:read
    - users:read
settings:
  socket_mode_enabled: true
  event_subscriptions:
    bot_events:
    - app_home_opened
    - app_mention
    - message.channels
    - message.groups
    - message.im
    - message.mpim
    - channel_left
    - group_left
    - member_joined_channel
    - reaction_added
    - reaction_removed
    - file_change
    - file_deleted
    - file_unshared
  interactivity:
    is_enabled: true
