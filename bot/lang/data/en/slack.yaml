# Answers to /tuppence in a conversation where the bot cannot post.
messages:
  slack.absent: I am not in this conversation, so nothing was done. Add me to a channel with `/invite @Tuppence`, or send me a direct message.
  slack.uncertain: If no answer appears here, add me to the channel with `/invite @Tuppence`, or send me a direct message.
