messages:
  slack.absent: Não estou nesta conversa, então nada foi feito. Adicione-me a um canal com `/invite @Tuppence` ou envie-me uma mensagem direta.
  slack.uncertain: Se nenhuma resposta aparecer aqui, adicione-me ao canal com `/invite @Tuppence` ou envie-me uma mensagem direta.
