messages:
  slack.absent: Je ne suis pas dans cette conversation, donc rien n’a été fait. Ajoutez-moi à un canal avec `/invite @Tuppence`, ou envoyez-moi un message direct.
  slack.uncertain: Si aucune réponse n’apparaît ici, ajoutez-moi au canal avec `/invite @Tuppence`, ou envoyez-moi un message direct.
