messages:
  ask.movement: ¿Cuál de estas opciones querías decir?
  movement.transfer: De {1} a {2}
  movement.transfer.usual: Traspaso a {2}
  movement.expense: Gasto pagado con {1}
  movement.expense.usual: Gasto
  movement.income: Ingreso en {1}
  movement.income.usual: Ingreso
  movement.refund: Reembolso en {1}
  movement.refund.usual: Reembolso
  movement.loan: Préstamo con {1}
  movement.loan.usual: Préstamo
  movement.repayment: Devolución con {1}
  movement.repayment.usual: Devolución
  rule.every.month_end.one: el último día de cada mes
  rule.every.month_end.other: el último día del mes, cada {1} meses
  refusal.two_movements: No sé hacia dónde va el dinero en «{1}». Nombra las dos cuentas con «de» y «a», o di qué se compra.
