messages:
  slack.absent: Je ne suis pas dans cette conversation, donc rien n’a été fait. Ajoute-moi à un canal avec `/invite @Tuppence`, ou envoie-moi un message direct.
  slack.uncertain: Si aucune réponse n’apparaît ici, ajoute-moi au canal avec `/invite @Tuppence`, ou envoie-moi un message direct.
