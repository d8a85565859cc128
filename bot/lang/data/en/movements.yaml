# The question about which way money moved. A ".usual" reading names no account to pay from.
messages:
  ask.movement: Which of these did you mean?
  movement.transfer: From {1} to {2}
  movement.transfer.usual: Transfer to {2}
  movement.expense: Spending paid with {1}
  movement.expense.usual: Spending
  movement.income: Income into {1}
  movement.income.usual: Income
  movement.refund: Refund to {1}
  movement.refund.usual: Refund
  movement.loan: Loan, using {1}
  movement.loan.usual: Loan
  movement.repayment: Repayment, using {1}
  movement.repayment.usual: Repayment
  rule.every.month_end.one: on the last day of each month
  rule.every.month_end.other: on the last day of the month, every {1} months
  refusal.two_movements: I cannot tell which way the money goes in “{1}”. Name both accounts with “from” and “to”, or say what is bought.
