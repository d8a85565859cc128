messages:
  slack.absent: No estoy en esta conversación, así que no se ha hecho nada. Añádeme a un canal con `/invite @Tuppence` o envíame un mensaje directo.
  slack.uncertain: Si aquí no aparece ninguna respuesta, añádeme al canal con `/invite @Tuppence` o envíame un mensaje directo.
