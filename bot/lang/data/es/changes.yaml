# Changing many entries at once, reshaping one, and rules for categories.
changes:
  untag: desetiquetar
  unsplit: individual
  public: público, pública
  kind: tipo
  last: último, última
  transfer: transferencia, traspaso
  loan: préstamo
  repayment: devolución, pago de deuda
  payer: pagado por, pagada por, pagó, lo pagó, pagador
  by: por
  rest: resto
  lead: dividir en, repartir en
  loan_account: hipoteca, préstamo
  instalment: cuota, letra, amortización
  allowance: paga, paga semanal, mesada, semanada
  evenly: a medias, a partes iguales, por igual

messages:
  many.change.one: "Cambiar {1} apunte"
  many.change.other: "Cambiar {1} apuntes"
  many.remove.one: "Eliminar {1} apunte"
  many.remove.other: "Eliminar {1} apuntes"
  many.restore.one: "Recuperar {1} apunte"
  many.restore.other: "Recuperar {1} apuntes"
  many.moved: "{1} movidos entre cuentas"
  many.left_out.one: "{1} apunte queda fuera ({2}). {3}"
  many.left_out.other: "{1} apuntes quedan fuera ({2}). {3}"
  many.picked: "Apuntes que coinciden: {1}"
  note.payer: "Esto lo pagó {1}."
  ask.change: "¿Qué hay que cambiar? Responde a esta tarjeta, por ejemplo con una categoría, una fecha o `#vacaciones`."
  ask.other_half: "{2} ya tiene #{1}, de {3} el {4}. ¿Es el mismo dinero? Si lo es, la transferencia sustituye a #{1}."
  ask.other_halves: "{2} ya tiene #{1}, de {3} el {4}. ¿Es el mismo dinero? Si lo es, cada transferencia sustituye al apunte equivalente de la otra cuenta."
  button.same_money: "Es el mismo"
  button.other_money: "Es otro"
  button.change_all: "Cambiar todos"
  button.delete_all: "Eliminar todos"
  button.change_others.one: "Cambiar {1} más de {2}"
  button.change_others.other: "Cambiar {1} más de {2}"
  button.apply_rule.one: "Cambiar también {1} apunte guardado"
  button.apply_rule.other: "Cambiar también {1} apuntes guardados"
  button.skip_payee: "Saltar"
  menu.sort: "Clasificar lo que sigue en Otros"
  usage.sort: "Por ejemplo: `/sort` · `/sort mes pasado`"
  sort.left.one: "Queda {1} comercio en {2}."
  sort.left.other: "Quedan {1} comercios en {2}. Este es el mayor."
  sort.done: "No queda nada por clasificar en {1}."
  rules.written: "Reglas escritas por vosotros"
  change.new.category_rule: "Nueva regla para próximos apuntes e importaciones con «{1}»"
  noun.category_rule: "la regla para"
  noun.category_rules: "reglas de categorías"
  refusal.rule_needs_words: "Una regla necesita una palabra que buscar, como `/rules add amazon Compras`."
  refusal.no_category: "Una transferencia, un préstamo o su devolución no tienen categoría."
  refusal.no_payer: "Solo puedo cambiar quién pagó en un gasto, un ingreso o un reembolso."
  refusal.private_payer: "Un apunte privado sigue siendo de su autor. Hazlo público primero."
  refusal.payer_account: "{1} es de {2}, así que nadie más puede haber pagado con ella. Cambia primero la cuenta."
  refusal.bank_says_in: "El extracto del banco muestra que este dinero entró en {1}, y ese cambio diría otra cosa."
  refusal.bank_says_out: "El extracto del banco muestra que este dinero salió de {1}, y ese cambio diría otra cosa."
  refusal.parts_currency: "Todas las partes de un apunte deben estar en la misma moneda."
  refusal.many_deleted: "Un apunte eliminado no se puede cambiar."
  refusal.many_adjustment: "Un saldo indicado solo se cambia por separado, con su número."
  refusal.many_divided: "Un apunte repartido entre categorías solo cambia de categoría por separado, con su número."
  refusal.many_bank_amount: "Un importe que vino del banco solo se cambia por separado, con su número."
  refusal.many_unchanged: "Ahí no cambiaría nada."
  refusal.too_many_picked: "Son más de {1} apuntes, que es lo máximo que puede cambiar una tarjeta. Acótalo con un año, un mes o una cuenta, o indica un rango de números más corto."
  refusal.none_in_range: "En ese rango no hay ningún apunte que puedas cambiar aquí."
  refusal.none_picked: "Ningún apunte que puedas cambiar aquí coincide con esto: {1}."
  refusal.no_last_entry: "Todavía no has guardado ningún apunte."
