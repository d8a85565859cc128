messages:
  ask.movement: Was davon ist gemeint?
  movement.transfer: Von {1} auf {2}
  movement.transfer.usual: Umbuchung auf {2}
  movement.expense: Ausgabe, bezahlt mit {1}
  movement.expense.usual: Ausgabe
  movement.income: Einnahme auf {1}
  movement.income.usual: Einnahme
  movement.refund: Erstattung auf {1}
  movement.refund.usual: Erstattung
  movement.loan: Darlehen über {1}
  movement.loan.usual: Darlehen
  movement.repayment: Rückzahlung über {1}
  movement.repayment.usual: Rückzahlung
  rule.every.month_end.one: am letzten Tag jedes Monats
  rule.every.month_end.other: alle {1} Monate am Monatsletzten
  refusal.two_movements: Bei „{1}“ erkenne ich nicht, wohin das Geld geht. Nenne beide Konten mit „von“ und „auf“, oder schreib, was gekauft wird.
