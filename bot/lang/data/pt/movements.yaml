messages:
  ask.movement: Qual destas opções você quis dizer?
  movement.transfer: De {1} para {2}
  movement.transfer.usual: Transferência para {2}
  movement.expense: Despesa paga com {1}
  movement.expense.usual: Despesa
  movement.income: Receita em {1}
  movement.income.usual: Receita
  movement.refund: Reembolso em {1}
  movement.refund.usual: Reembolso
  movement.loan: Empréstimo com {1}
  movement.loan.usual: Empréstimo
  movement.repayment: Devolução com {1}
  movement.repayment.usual: Devolução
  rule.every.month_end.one: no último dia de cada mês
  rule.every.month_end.other: no último dia do mês, a cada {1} meses
  refusal.two_movements: Não sei para onde vai o dinheiro em “{1}”. Indique as duas contas com “de” e “para”, ou diga o que é comprado.
