messages:
  ask.movement: Que voulais-tu dire ?
  movement.transfer: De {1} vers {2}
  movement.transfer.usual: Virement vers {2}
  movement.expense: Dépense payée avec {1}
  movement.expense.usual: Dépense
  movement.income: Revenu sur {1}
  movement.income.usual: Revenu
  movement.refund: Remboursement sur {1}
  movement.refund.usual: Remboursement
  movement.loan: Prêt via {1}
  movement.loan.usual: Prêt
  movement.repayment: Dette réglée via {1}
  movement.repayment.usual: Dette réglée
  rule.every.month_end.one: le dernier jour de chaque mois
  rule.every.month_end.other: le dernier jour du mois, tous les {1} mois
  refusal.two_movements: Je ne vois pas dans quel sens va l’argent dans « {1} ». Nomme les deux comptes avec « de » et « vers », ou dis ce qui est acheté.
