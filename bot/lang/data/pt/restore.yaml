# What a household is told after a restore, besides the time that it is back to.
messages:
  origin.restore: "após uma restauração"
  restored.loaded: "As contas foram carregadas de um backup e contêm tudo até {1} às {2}. Se vocês salvaram algo depois disso, lancem de novo. Os cartões e botões anteriores não valem mais."
  restored.carried_over: "Quem foi removido depois continua removido, e o que foi tornado privado continua privado."
  restored.not_carried_over: "Não consigo saber o que mudou desde então. Se depois disso vocês tornaram um lançamento privado ou desvincularam um login ou uma conversa, façam isso de novo."
  restored.confirm_members: "Alguém pode ter sido removido desde então. {1}, confirme cada membro abaixo. Até lá, eles não podem usar as contas."
  restored.still_member: "{1} ({2}) ainda é membro? Se você confirmar, a pessoa volta a ter acesso. Se cancelar, ela fica de fora."
