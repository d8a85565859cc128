messages:
  # cards
  "on": sí
  "off": "no"
  private: Privado
  nothing_saved: No se ha guardado nada.
  button.confirm: Confirmar
  button.confirm_all: Confirmar las {1}
  button.cancel: Cancelar
  button.category: Categoría
  button.account: Cuenta
  button.back: Volver
  button.retry: Reintentar
  button.undo: Deshacer
  button.always: Usar siempre {1}
  button.open: Abrir {1}
  button.more: Más
  button.total: Total
  button.new_household: Nuevo hogar
  kind.expense: Gasto
  kind.income: Ingreso
  kind.refund: Devolución
  kind.transfer: Traspaso
  kind.loan: Préstamo
  kind.repayment: Pago de deuda
  kind.adjustment: Ajuste de saldo
  entry.settles: "{1} pagó a {2}"
  entry.lent: Prestado a {1}
  entry.borrowed: Prestado por {1}
  entry.repaid_by: Devuelto por {1}
  entry.repaid_to: Devuelto a {1}
  entry.shared: "Reparto: {1}"
  entry.paid_by: pagado por {1}
  entry.refund_of: Devolución de {1}
  entry.rate: "Cambio ({1}) del {2}: 1 {3} = {4}"
  batch.added.one: "{1} apunte"
  batch.added.other: "{1} apuntes"
  batch.changed.one: "{1} cambio"
  batch.changed.other: "{1} cambios"
  batch.removed.one: "{1} apunte eliminado"
  batch.removed.other: "{1} apuntes eliminados"
  batch.out: salen {1}
  batch.in: entran {1}
  card.file: todas-las-lineas.txt
  card.see_file: El archivo recoge todas las líneas.
  card.more_notes.one: … y {1} aviso más.
  card.more_notes.other: … y {1} avisos más.
  card.rationale: "Modelo: {1}"
  card.for_adult: De {1}. Lo confirma un adulto.
  card.for_owner: Decide un titular.
  card.sent_to_group: Tiene que confirmarlo un adulto, así que la tarjeta está en el grupo del hogar.
  card.replaced: Sustituida por la tarjeta de abajo.
  card.cancelled: Cancelado. No se ha guardado nada.
  card.conflict: "Conflicto: {1}"
  card.late: El botón había caducado y no se ha guardado nada. Revisa la tarjeta y pulsa otra vez.
  card.differs: Algo ha cambiado desde esta tarjeta y no se ha guardado nada. Revísala y pulsa otra vez.
  held.off: "No hay cambio {1} para el {2}: las fuentes están desactivadas. Queda en espera, sin guardar."
  held.unreachable: "No hay cambio {1} para el {2}: la fuente no responde. Queda en espera, sin guardar."
  held.not_published: "No hay cambio {1} para el {2}: no se ha publicado ninguno. Queda en espera, sin guardar."
  held.next: Reintenta o escribe cuánto fue en {1}, como `= 23,10`.
  ask.account: ¿Qué cuenta?
  ask.to: ¿A qué cuenta?
  ask.account_named: Varias cuentas encajan con «{1}». ¿Cuál?
  ask.account_unknown: No hay ninguna cuenta «{1}». ¿Cuál querías decir?
  ask.category: ¿Qué categoría?
  ask.which_line: ¿Para qué línea?
  ask.amount: ¿Qué importe querías decir?
  ask.how_much: ¿Cuánto? Responde a esta tarjeta con el importe.
  ask.currency: ¿Qué moneda querías decir?
  ask.date: ¿Qué fecha querías decir?
  ask.debt: ¿Qué deuda?
  note.lookalike: "⚠ Se parece a #{1} {2}, del {3}, que {4} ya guardó."
  note.unverified: ⚠ No encuentro {1} en tus propias palabras. Revisa el importe.
  note.trip: "Viaje {1}: los importes van en {2} hasta el {3}."
  note.joint: "{1} es una cuenta conjunta, así que nadie debe nada."
  note.balance: "Saldo de {1}: {2} → {3}"
  note.reconciled: ⚠ {1} está conciliada hasta el {2}, y esto cambia un apunte anterior.
  receipt.saved: Guardado
  receipt.removed: "Eliminado: {1}"
  receipt.changed: "Cambiado: {1}"
  tap.unknown: Este botón ya no vale aquí y no se ha guardado nada. Envíalo otra vez o mira `/pending`.
  tap.not_for_you: Este botón no es para ti. No se ha guardado nada.
  tap.not_yours: Esta tarjeta no es tuya; solo {1} puede responder. No se ha guardado nada.
  tap.needs_adult: Solo un adulto puede confirmarlo. No se ha guardado nada.
  tap.needs_owner: Solo un titular puede decidirlo. No se ha guardado nada.
  tap.replaced: Esta tarjeta se sustituyó por otra más reciente. Usa esa o mira `/pending`.
  tap.still_held: Todavía no hay cambio y no se ha guardado nada.
  tap.saved: Ya está guardado.
  tap.saved_as: Ya está guardado como {1}.
  tap.cancelled: Esta tarjeta se canceló. No se ha guardado nada.
  tap.conflicted: Esta tarjeta terminó en un conflicto. No se ha guardado nada.
  tap.lapsed: Esta tarjeta caducó a los 30 días. No se ha guardado nada.
  change.change: "Cambiar: {1}"
  change.remove: "Eliminar: {1}"
  change.restore: "Recuperar: {1}"
  change.forget: Olvidar la categoría aprendida para «{1}»
  change.new.member: "Nuevo miembro: {1}"
  change.new.login: Vincular este acceso a {1}
  change.new.account: "Nueva cuenta: {1}"
  change.new.category: "Nueva categoría: {1}"
  change.new.tag: "Nueva etiqueta: {1}"
  change.new.budget: "Presupuesto: {1}"
  change.new.rule: "Nuevo apunte periódico: {1}"
  change.new.debt: "Nueva deuda: {1}"
  change.new.goal: "Nueva meta: {1}"
  change.new.trip: "Nuevo viaje: {1}"
  noun.settings: ajustes
  noun.member: miembro
  noun.login: acceso
  noun.chat: chat
  noun.account: cuenta
  noun.category: categoría
  noun.tag: etiqueta
  noun.budget: presupuesto
  noun.rule: apunte periódico
  noun.debt: deuda
  noun.goal: meta
  noun.trip: viaje
  noun.entries: apuntes en una tarjeta
  noun.members: miembros
  noun.accounts: cuentas
  noun.categories: categorías
  noun.tags: etiquetas
  field: "{1}: {2}"
  field.account: Cuenta
  field.amount: Importe
  field.carry: Arrastre
  field.categories: Categorías
  field.category: Categoría
  field.currency: Moneda
  field.date: Fecha
  field.default: Cuenta habitual
  field.description: Descripción
  field.digests: Resúmenes
  field.due: Vence
  field.from: Desde
  field.kind: Tipo
  field.limit: Al mes
  field.locale: Idioma y región
  field.login: Acceso
  field.member: Miembro
  field.merged: Fusionada con
  field.name: Nombre
  field.owner: Titular
  field.payday: El mes empieza el día
  field.payer: Pagado por
  field.privacy: Privacidad
  field.reconciled: Conciliada hasta
  field.refund_of: Devolución de
  field.reminders: Recordatorios
  field.repeats: Se repite
  field.role: Papel
  field.saved: Ahorrado
  field.shares: Reparto
  field.status: Estado
  field.tags: Etiquetas
  field.target: Objetivo
  field.until: Hasta
  field.voice: Todas las notas de voz del grupo
  field.zone: Zona horaria
  role.owner: Titular
  role.adult: Adulto
  role.child: Menor
  member.suspended: salió del chat
  account.kind.bank: banco
  account.kind.cash: efectivo
  account.kind.card: tarjeta
  account.kind.savings: ahorro
  account.joint: conjunta
  rule.variable: pregunta cada vez
  rule.every.day.one: cada día
  rule.every.day.other: cada {1} días
  rule.every.week.one: cada semana
  rule.every.week.other: cada {1} semanas
  rule.every.month.one: cada mes
  rule.every.month.other: cada {1} meses
  rule.every.year.one: cada año
  rule.every.year.other: cada {1} años

  # conversation
  stranger.join: Envía `/join` para que un titular te deje entrar.
  unknown_command: No conozco ese comando. Mira `/help`.
  not_understood: No veo ningún apunte ahí y no se ha guardado nada. Prueba `café 3,50` o mira `/help`.
  trouble.failing: Algo ha fallado por mi parte y no se ha procesado. No se ha guardado nada. Envíalo otra vez.
  trouble.flooding: Es mucho de golpe, así que voy más despacio. Lo atenderé todo por orden.
  start.greeting: ¡Hola! Llevo las cuentas del hogar. Envía `/start`, o `/start EUR Europe/Madrid es-ES` con tu moneda y zona horaria.
  start.currency: ¿En qué moneda lleváis las cuentas?
  start.zone: ¿En qué zona horaria estáis?
  start.already: Las cuentas ya están listas. Escribe algo como `café 3,50` o mira `/help`.
  start.tie: Ya tienes un hogar. Confirma para llevar sus cuentas también en este chat.
  start.deaf.telegram: "Aún no puedo leer este grupo: el modo de privacidad me oculta los mensajes normales. Hazme administrador, o desactívalo en BotFather (Bot Settings → Group Privacy) y vuelve a añadirme."
  start.deaf.slack: Aún no puedo leer este canal. Invítame y comprueba que la aplicación tiene los permisos de su manifiesto.
  claim.done: Este servidor ya es tuyo. Añádeme al grupo del hogar y envía allí `/start`, o envía `/start` aquí para llevar las cuentas a solas.
  code.bad: Ese código es incorrecto, ya se usó o tiene más de una hora.
  link.in_direct: Ese código es la llave de tu sitio en las cuentas; pídemelo por mensaje directo.
  link.code: Desde tu otro acceso, envíame `/link {1}` antes de una hora. Vale una vez; no lo compartas.
  household.which: Para el hogar de {1}. `/household` lo cambia.
  household.now: Tus mensajes directos van al hogar de {1}.
  join.ask: "{1} quiere unirse al hogar."
  join.waiting: Un titular aún tiene que dejarte entrar; no se ha guardado nada.
  join.back: Hola de nuevo. Si era un apunte, envíalo otra vez.
  found.title: Nuevo hogar
  found.done: Las cuentas están abiertas.
  found.next: Escribe algo como `café 3,50`. Los demás pueden enviar `/join`, y `/help` muestra el resto.
  found.account: Main
  category.groceries: Supermercado
  category.eating_out: Comer fuera
  category.transport: Transporte
  category.housing: Vivienda
  category.utilities: Suministros
  category.health: Salud
  category.shopping: Compras
  category.fun: Ocio
  category.travel: Viajes
  category.salary: Sueldo
  category.other: Otros
  words.on: si activar
  words.off: no desactivar ninguna
  unsaved.one: "Sin contar: {1} apunte sin guardar ({2}). Mira `/pending`."
  unsaved.other: "Sin contar: {1} apuntes sin guardar ({2}). Mira `/pending`."
  unsaved.unknown.one: "{1} aún no se puede confirmar"
  unsaved.unknown.other: "{1} aún no se pueden confirmar"
  pending.none: No tienes nada pendiente.
  pending.title.one: "{1} tarjeta pendiente"
  pending.title.other: "{1} tarjetas pendientes"
  pending.apart: Fuera de la confirmación
  pending.held: en espera, sin cambio
  pending.open_it: ábrela para responder
  list.more.one: … y {1} más después.
  list.more.other: … y {1} más después.
  pending.differs: "Sin guardar, porque algo ha cambiado: {1}. Mira `/pending`."
  month.spent: Gastado {1}
  month.income: Ingresos {1}
  month.net: Queda {1}
  month.before: "{1}: {2} de gasto"
  accounts.title: Cuentas
  accounts.none: No tienes cuenta propia.
  account.yours_by_default: tu cuenta habitual
  categories.title: Categorías
  tags.title: Etiquetas
  rules.title: Categorías aprendidas de lo confirmado
  members.title: Miembros
  chats.title: Chats
  settings.title: Ajustes
  list.none: No hay nada.
  find.latest: Últimos apuntes
  find.total.one: "{1} apunte · {2} de gasto"
  find.total.other: "{1} apuntes · {2} de gasto"
  why.removed: (eliminado)
  why.entered: "{1} anotó {2}"
  why.confirmed: confirmado por {1}
  origin.phrase: escrito
  origin.command: por comando
  origin.model: leído por el modelo
  origin.photo: de una foto
  origin.voice: de una nota de voz
  origin.import: importado
  origin.schedule: periódico
  origin.platform: del servicio de chat
  menu.month: El gasto de este mes
  menu.find: Buscar apuntes
  menu.pending: Lo que falta por confirmar
  menu.accounts: Saldos y cuentas
  menu.edit: Cambiar un apunte
  menu.undo: Deshacer un cambio
  menu.delete: Eliminar un apunte
  menu.why: El historial de un apunte
  menu.categories: Categorías
  menu.tags: Etiquetas
  menu.rules: Lo que he aprendido de las categorías
  menu.members: Quién está en el hogar
  menu.chats: Los chats del hogar
  menu.settings: Moneda, zona horaria e idioma
  menu.help: Qué escribir
  menu.start: Crear un hogar
  menu.join: Pedir unirse al hogar
  menu.household: A qué hogar van tus mensajes directos
  menu.link: Usar las cuentas desde otro acceso
  usage.month: "Por ejemplo: `/month` · `/month 2026-03`"
  usage.find: "Por ejemplo: `/find coffee` · `/find #rome` · `/find`"
  usage.pending: "Por ejemplo: `/pending`"
  usage.accounts: "Por ejemplo: `/account add Wise USD 500` · `/account default Visa` · `/account add Mortgage loan 240000 at 6%` · `/account add Broker investment 5000` · `/account set Main 1200` · `/account set Main joint` · `/account set Visa Ben` · `/account rename Main to Giro` · `/account retire Visa`"
  usage.edit: "Por ejemplo: `/edit 214 amount 14` · `/edit 214 yesterday` · `/edit 214 category Fun` · `/edit 214 = 23.10` · `/edit 214 untag rome` · `/edit 214 unsplit` · `/edit 214 public` · `/edit last` · `/edit 214 groceries 150, shopping 62` · `/edit 214 transfer to Savings` · `/edit 214 paid by Ben` · `/edit 214 interest 1150` · `/edit 60-100 #holiday` · `/edit amazon category Shopping`"
  usage.undo: "Por ejemplo: `/undo` para tu último cambio · `/undo 214`"
  usage.delete: "Por ejemplo: `/delete 214` · `/delete last` · `/delete 60 61` · `/delete 60-100` · `/delete netflix 2026`"
  usage.why: "Por ejemplo: `/why 214`"
  usage.categories: "Por ejemplo: `/category add Pets` · `/category rename Fun to Leisure` · `/category merge Travel into Fun` · `/category retire Travel`"
  usage.tags: "Por ejemplo: `hotel 240 #rome` · `/tag rename rome to italy` · `/tag retire rome`"
  usage.rules: "Por ejemplo: `/rules add amazon Shopping` · `/rules remove coffee`"
  usage.members: "Por ejemplo: `/member role Ben owner` · `/member role Ben guest` · `/member rename Ben to Benny` · `/member remove Ben` · `/member leave`"
  usage.chats: "Por ejemplo: `/start` en otro chat lo vincula · `/chats remove` desvincula este"
  usage.settings: "Por ejemplo: `/settings zone Europe/Lisbon` · `/settings locale de-DE` · `/settings payday 25` · `/settings split Ana 60 Ben 40` · `/settings digests off` · `/settings reminders off` · `/settings voice on`"
  usage.start: O escríbelo todo, como `/start EUR Europe/Madrid es-ES`.
  usage.join: Envía `/join` en el grupo del hogar.
  usage.household: Envía `/household` por mensaje directo y elige uno.
  usage.link: Envía `/link` por mensaje directo y luego el código desde tu otro acceso.

  # import
  menu.import: Importar un archivo del banco
  usage.import: Envíame el archivo del banco con el pie `/import` o `/import Visa`. Leo CSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 y MT940, y las exportaciones de Firefly III, Actual Budget, YNAB y ezBookkeeping.
  menu.reconcile: Comparar una cuenta con el saldo del banco
  usage.reconcile: "Indica la cuenta, el saldo del banco y, si no es de hoy, la fecha: `/reconcile Main 1234,56` o `/reconcile Visa -310,20 2026-03-31`."
  menu.export: Obtener las cuentas en un archivo
  usage.export: "`/export` envía una hoja de cálculo. Otros formatos: `/export csv`, `/export jsonl` o `/export hledger`. Para un solo año: `/export csv 2026`."
  import.title: Importación
  import.days: Importación · del {1} al {2}
  import.into: Importación en {3} · del {1} al {2}
  import.counts: "Nuevas: {1} · emparejadas: {2} · ya importadas: {3} · dudosas: {4}"
  import.flow: Entran {1} · salen {2}
  import.joined: "Emparejadas como traspasos entre vuestras cuentas: {1}"
  import.skipped: "Filas omitidas que no son pagos: {1}"
  import.verified: Los saldos del archivo cuadran con todas las líneas.
  import.gap: ⚠ Los saldos del archivo no cuadran en la línea {1}. Puede faltar una fila.
  import.closing: El saldo final del banco es {1}. Compáralo con `/reconcile`.
  import.converted: ⚠ Algunas líneas van en {1} y {2} se lleva en {3}, así que se convierten al cambio de cada día.
  import.amount_wins: "#{1}: {2} → {3}, según el banco"
  import.held: Reintenta más tarde. Un archivo se guarda entero o no se guarda.
  import.line: "Línea {1}: {2}"
  import.was: era {1}
  batch.outlines.one: Esto cambia el vínculo bancario de {1} apunte privado, no su texto.
  batch.outlines.other: Esto cambia el vínculo bancario de {1} apuntes privados, no su texto.
  field.files: Archivos del banco
  fate.new: nueva
  fate.matched: emparejada con {1}
  fate.joined: la otra mitad de un traspaso {1}
  fate.known: ya importada como {1}
  fate.note: omitida, un título o una nota
  fate.balance: omitida, un saldo o un total
  fate.pending: omitida, aún sin contabilizar
  fate.undated: omitida, sin fecha
  fate.declined: omitida, rechazada o anulada
  fate.no_amount: omitida, no mueve dinero
  fate.other_side: omitida, segunda fila de un traspaso
  fate.split_parent: omitida, total de partes con su propia línea
  ask.file.account: ¿De qué cuenta es este archivo?
  ask.file.date_order: La línea {1} tiene la fecha «{2}». ¿Qué va primero en este archivo, el día o el mes?
  ask.file.sign: La línea {1} tiene «{2}». Los bancos escriben los gastos en negativo y muchas tarjetas en positivo, y aquí caben ambas cosas. ¿Qué signo llevan los gastos en este archivo?
  ask.file.decimal: La línea {1} tiene el importe «{2}». ¿Qué signo precede a los decimales?
  ask.file.fee: La línea {1} tiene «{2}», con una comisión de {3}. ¿La comisión ya está en el importe?
  ask.file.spending: La línea {1} tiene «{2}». ¿Cuál de estos marca el dinero que sale?
  ask.file.column: La línea {1}, «{2}», tiene varios importes. ¿Cuál salió de la cuenta o entró en ella?
  answer.dmy: Primero el día
  answer.mdy: Primero el mes
  answer.ymd: Primero el año
  answer.negative: Gastos en negativo
  answer.positive: Gastos en positivo
  answer.point: Punto decimal
  answer.comma: Coma decimal
  answer.on_top: Comisión aparte
  answer.included: Comisión incluida
  answer.none: Ninguno
  reconcile.title: Conciliar {1} el {2}
  reconcile.balances: Banco {1} · cuentas {2}
  reconcile.agrees: Coinciden.
  reconcile.difference: "Diferencia: {1}"
  reconcile.unknown: "Apuntes que no han salido en ningún archivo del banco:"
  reconcile.more.one: … y {1} anterior.
  reconcile.more.other: … y {1} anteriores.
  reconcile.none_unknown: Todos los apuntes han salido en un archivo del banco, así que falta un pago o el saldo inicial.
  reconcile.explains: Sin estos, las cuentas coinciden con el banco.
  reconcile.next: Importa el extracto o corrige los apuntes y vuelve a preguntar. O cierra la diferencia con un ajuste.
  reconcile.already: "{1} ya está conciliada hasta el {2}."
  button.adjust: Ajustar y conciliar
  export.caption.one: "{1} apunte"
  export.caption.other: "{1} apuntes"
  export.masked: Los apuntes privados de los demás solo muestran importe, fecha, cuenta y miembro.
  no_rate.off: las fuentes están desactivadas
  no_rate.unreachable: la fuente no responde
  no_rate.not_published: no se ha publicado ninguno
  refusal.no_rate: "No hay cambio {1} → {2} para el {3}: {4}."
  refusal.import_needs_account: "Indica con `--account` de qué cuenta es el archivo: {1}."
  refusal.import_nothing_new: "No hay nada nuevo en ese archivo. Líneas ya importadas: {1}. Filas que no son pagos: {2}."
  refusal.imported_since: "#{1} no se puede recuperar: su línea del banco se importó después como #{2}."
  refusal.export_too_big: El archivo superaría los {1} MB, demasiado para un chat. Pide un año, como `/export csv 2026`, o ejecuta `tuppence export` en el servidor.
  refusal.export_too_many_rows: Una hoja de cálculo admite como mucho {1} filas. Exporta en CSV.
  refusal.reconcile_future: El {1} aún no ha llegado. Indica la fecha del saldo del banco.
  refusal.file_not_fetched: No he podido descargar el archivo. Envíalo otra vez.
  refusal.file_empty: El archivo está vacío o no contiene pagos.
  refusal.file_unknown: No conozco ese formato. Descarga el extracto como CSV, xlsx, xls, PDF, OFX, QIF, CAMT.053 o MT940.
  refusal.file_xls: Ese archivo es de Excel 95 o anterior. Guárdalo como xlsx o CSV.
  refusal.file_archive: Es un archivo comprimido. Descomprímelo y usa el extracto de dentro.
  refusal.file_encrypted: El archivo está cifrado o tiene contraseña. Guarda una copia sin ella.
  refusal.file_damaged: El libro está cortado o dañado. Descárgalo otra vez.
  refusal.file_no_table: No encuentro columnas de fechas e importes. ¿Es un extracto bancario?
  refusal.file_too_big: El archivo supera el límite de {1} MB. Descarga un periodo más corto.
  refusal.file_unzipped_too_big: Descomprimido, el libro supera el límite de {1} MB. Guárdalo como CSV o descarga un periodo más corto.
  refusal.file_too_many_rows: El archivo supera el límite de {1} filas. Divídelo.
  refusal.file_over_one_batch: El archivo supera las {1} filas, el máximo de una tarjeta. Divídelo o ejecuta `tuppence import` en el servidor.
  refusal.file_too_many_columns: El archivo supera el límite de {1} columnas.
  refusal.file_several_sheets: El libro tiene pagos en varias hojas, como «{1}» y «{2}». Guarda cada una en su propio archivo.
  refusal.file_several_tables: En la línea {1} empieza otra tabla distinta. Guarda cada una en su propio archivo.
  refusal.file_cut_off: El archivo se corta en la línea {1}. Descárgalo otra vez.
  refusal.file_bad_row: La línea {1} no encaja con el resto. Corrígela o descarga el archivo otra vez.
  refusal.file_investments: En la línea {1} empieza una lista de inversiones, que no llevo. Exporta solo las cuentas bancarias.
  refusal.file_bad_date: "Línea {1}: no puedo leer «{2}» como fecha."
  refusal.file_bad_amount: "Línea {1}: no puedo leer «{2}» como importe."
  refusal.file_bad_currency: "Línea {1}: no conozco la moneda «{2}»."
  refusal.file_no_direction: "Línea {1}: no sé si «{2}» es dinero que entra o sale."
  refusal.file_far_future: "Línea {1}: falta más de un año para el {2}."
  refusal.file_unfit_amount: "Línea {1}: {2} tiene demasiados decimales para esa moneda o es demasiado grande. ¿Es la cuenta correcta?"
  refusal.file_unconvertible: "Línea {1}: {2} es demasiado pequeño o grande para convertirlo."
  refusal.file_bad_entry: "Línea {1}: su tipo, cuentas, importes y cambios no concuerdan."
  refusal.file_private: La línea {1} es un apunte privado. Envía el archivo por mensaje directo; solo un titular puede importar los de otros.
  refusal.file_new_member: El archivo tiene apuntes de {1}, que no es miembro. Solo un titular puede importarlo.

  # leaving
  menu.erase: Borrar el hogar y todas sus cuentas
  usage.erase: "`/erase` muestra lo que se borraría y ofrece antes la exportación. Para quitar un apunte, envía `/delete 214`."
  refusal.erase_alone: Ese comando es para todo el hogar. {1}
  erase.title: ¿Borrar este hogar para siempre?
  erase.entries.one: "{1} apunte"
  erase.entries.other: "{1} apuntes"
  erase.pictures.one: "{1} foto de recibo"
  erase.pictures.other: "{1} fotos de recibos"
  erase.accounts.one: "{1} cuenta"
  erase.accounts.other: "{1} cuentas"
  erase.members.one: "{1} miembro"
  erase.members.other: "{1} miembros"
  erase.what: "Confirmar borra las cuentas de todos, también los apuntes privados: {1}. Con ellas se van categorías, etiquetas, presupuestos, apuntes periódicos, deudas, metas, viajes, tarjetas pendientes, ajustes e historial."
  erase.final: No se puede deshacer, así que exporta antes. Una exportación oculta los apuntes privados, salvo los tuyos por mensaje directo.
  erase.stays: Los mensajes de vuestros chats se quedan allí. Las copias de seguridad del servidor conservan las cuentas hasta que se renueven.
  erase.done: El hogar y todas sus cuentas se han borrado. Adiós.
  button.export_first: Exportar antes
  restored: Las cuentas se han restaurado desde una copia y están como el {1} a las {2}. Lo guardado después se ha perdido; anotadlo de nuevo. Las tarjetas y botones anteriores ya no valen.
  backup.caption: Copia de Tuppence, cifrada para tu clave age.
  backup.part: Parte {1} de {2}. Une las partes en orden antes de restaurar.

  # model
  note.heard: "🎤 He oído: «{1}»"
  note.no_picture: No he podido guardar la imagen. Puede ser demasiado grande o de un formato que no leo.
  words.receipt: recibo ticket tique factura
  refusal.model_down: El modelo no responde. Prueba más tarde o escríbelo como `café 3,50`, que no necesita modelo.
  refusal.model_blind: El modelo no acepta esa imagen; quizá solo lee texto. Envía la foto con un pie como `supermercado 42,10`.
  refusal.model_budget: Se ha agotado el límite de hoy de {1} llamadas al modelo. Los apuntes como `café 3,50` y los comandos siguen funcionando.
  refusal.bad_tool_call: La respuesta del modelo no servía. Dilo de otra forma o escríbelo como `café 3,50`.
  refusal.reply_adds: Una respuesta a una tarjeta solo puede corregirla. Envía el apunte nuevo en un mensaje aparte.
  refusal.cancel_instead: Ese apunte aún es solo una tarjeta. Pulsa Cancelar en ella.
  refusal.private_by_rule: Nunca envío lo privado al modelo. Escríbelo como `regalo 80 privado`.
  refusal.media_too_big: El archivo supera los {1} MB. Envía uno más pequeño o escríbelo como `café 3,50`.
  refusal.media_lost: No he podido descargar el archivo. Envíalo otra vez.
  refusal.bad_picture: No puedo leer esa imagen. Envíala como JPEG, PNG o WebP.
  refusal.no_vision: No hay un modelo para leer fotos. Envíala con un pie como `supermercado 42,10` y la guardaré con el apunte.
  refusal.no_speech: No hay un modelo de voz, así que no puedo escuchar notas. Escríbelo como `café 3,50`.
  refusal.bad_voice: No he entendido nada en esa nota de voz. Prueba otra vez o escríbelo como `café 3,50`.
  refusal.speech_down: El servidor de voz no responde. Prueba más tarde o escríbelo como `café 3,50`.

  # planning
  menu.budgets: Presupuestos y lo que queda
  menu.recurring: Alquiler, sueldo y otros apuntes periódicos
  menu.upcoming: Lo que vence pronto
  menu.goals: Metas de ahorro
  menu.trip: La moneda y la etiqueta de un viaje
  usage.budgets: "Por ejemplo: `/budget Supermercado 400` · `/budget total 2000` · `/budget Regalos 600 anual` · `/budget #roma 1500` · `/budget mover 50 de Ocio a Supermercado` · `/budget sugerir` · `/budget Ocio 80 arrastre` · `/budget Viajes 300 desde 2026-07` · `/budget Ocio no` · `/budgets 2026-03`"
  usage.recurring: "Por ejemplo: `/recurring add water 30 monthly from 2026-05-01` · `/recurring add +2500 salary monthly` · `/recurring add cleaner 40 every 2 weeks until 2026-12-31` · `/recurring add electricity variable monthly` · `/recurring set rent 950` · `/recurring rename rent to flat` · `/recurring retire rent`"
  usage.upcoming: "Por ejemplo: `/upcoming` · `/upcoming 90` para 90 días"
  usage.goals: "Por ejemplo: `/goal add Holiday 2000 by 2026-12-01` · `/goal add Car 8000 in Savings` · `/goal add Lego 200 for Cleo` · `/goal save Bike 150` · `/goal set Bike 700` · `/goal rename Bike to Scooter` · `/goal retire Bike`"
  usage.trip: "Por ejemplo: `/trip CZK #prague` · `/trip CZK #prague until 2026-04-20` · `/trip until sunday` · `/trip end`"
  noun.rules: apuntes periódicos
  noun.goals: metas
  change.end.budget: Terminar el presupuesto de {1} desde {2}
  change.end.trip: Terminar el viaje {1}
  note.budget_was: Hasta entonces son {1} al mes.
  note.rule_next: "Próximo: {1}"
  note.rule_today: Hoy es una de sus fechas. Ese apunte también se anota, si no lo está ya.
  note.rule_back: "Ya vencidos desde el {2}: {1}. Confirmar guarda también lo que aparece aquí."
  note.rule_asks: "Ya vencidos desde el {2}: {1}. Enseguida preguntaré cada importe."
  refusal.no_budget: "{1} no tiene presupuesto. Pon uno, como `/budget {1} 100`."
  refusal.budget_currency: Los presupuestos van en {1}, la moneda del hogar.
  refusal.bad_period: Un apunte puede repetirse cada 1 a {1} días, semanas, meses o años.
  refusal.needs_period: Di cada cuánto, como `monthly`, `weekly`, `yearly` o `every 2 weeks`.
  refusal.never_occurs: "No ocurriría nunca: empieza el {1} y termina el {2}."
  refusal.too_far_back: Empezar el {1} crearía más de {2} apuntes atrasados. Empieza más tarde.
  refusal.rule_kind: Un apunte periódico es un gasto, un ingreso o un traspaso, y no cambia de tipo.
  refusal.rule_plain: "Un apunte periódico no puede ser privado, repartirse entre categorías, decir quién pagó ni llevar un importe cobrado. Quita eso."
  refusal.unclear_date: No puedo leer «{1}» como una sola fecha. Escríbela como `2026-03-02`.
  refusal.date_passed: El {1} ya ha pasado. Indica una fecha posterior.
  refusal.goal_currency: "{1} se lleva en {2}. Indica el importe en {2}."
  refusal.goal_follows_account: "{1} sigue el saldo de {2}. Traspasa dinero allí, como `move 100 to {2}`."
  refusal.goal_overdrawn: "{1} solo tiene {2}."
  refusal.no_trip: "No estás de viaje. Empieza uno, como `/trip CZK #praga`."
  refusal.trip_backwards: El viaje terminaría el {2}, antes de empezar el {1}.
  budget.this_month: "{1}: {2} de {3} este mes"
  budget.in_month: "{1}: {2} de {3} en {4}"
  budget.of: "{1}: {2} de {3}"
  budget.left: quedan {1}
  budget.over: "{1} de más"
  budget.carried: "{1} de arrastre"
  budget.alert.80: ⚠ {1} ha llegado al 80 % de su presupuesto.
  budget.alert.100: ⚠ {1} ha llegado al 100 % de su presupuesto.
  budgets.title: Presupuestos de {1}
  budgets.total: En total
  budgets.none: No hay presupuestos para {1}.
  recurring.title: Apuntes periódicos
  recurring.none: No hay apuntes periódicos.
  recurring.next: próximo el {1}
  recurring.until: hasta el {1}
  recurring.ended: terminado
  upcoming.title: Vence hasta el {1}
  upcoming.none: No vence nada hasta el {1}.
  upcoming.more.one: … y {1} más.
  upcoming.more.other: … y {1} más.
  goals.title: Metas
  goals.none: No hay metas.
  goal.progress: "{1}: {2} de {3} ({4} %)"
  goal.monthly: "{1} al mes hasta el {2}"
  goal.to_go: faltan {1}
  goal.late: faltan {1}, vencía el {2}
  goal.reached: conseguida ✓
  trip.none: No estás de viaje.
  trip.title: Viaje {1}
  trip.over: El viaje {1} ha terminado.
  trip.total: "Gasto total: {1}"
  schedule.posted: "Apunte periódico del {1}:"
  schedule.due: Ha vencido un apunte periódico.
  schedule.catch_up: Vencieron mientras yo no funcionaba, así que esperan confirmación.
  schedule.member_gone: "{1} lo creó y ya no puede aprobarlo, así que espera confirmación. Con `/recurring take {2}` pasa a ser tuyo."
  schedule.failed: No he podido anotar {1}, del {2}. {3}
  schedule.lapsed.one: "{1} tarjeta caducó a los 30 días y no se guardó."
  schedule.lapsed.other: "{1} tarjetas caducaron a los 30 días y no se guardaron."
  schedule.waiting.one: "Recordatorio: {1} apunte sigue sin guardar. Mira `/pending`."
  schedule.waiting.other: "Recordatorio: {1} apuntes siguen sin guardar. Mira `/pending`."
  schedule.overdue.lent: "Atrasado: {1} aún debe {2}, vencía el {3}."
  schedule.overdue.borrowed: "Atrasado: aún se deben {2} a {1}, vencía el {3}."
  digest.week: La semana pasada, {1} – {2}
  digest.week_before: "La semana anterior: {1}"
  digest.off: "`/settings digests off` detiene estos resúmenes."

  # refusals
  refusal.usage: No he podido leerlo. {1}
  refusal.unreadable_correction: No he podido leerlo como corrección. Responde solo con lo que cambia, como `4,50` o `ayer`.
  refusal.long_message: El mensaje supera los {1} caracteres. Envíalo por partes o como archivo.
  refusal.long_description: Una descripción admite como mucho {1} caracteres. Acórtala.
  refusal.bad_amount: No puedo leer «{1}» como importe. Escríbelo como `12,50`.
  refusal.two_amounts: «{1}» puede ser {2} o {3}. Escríbelo sin separador de miles.
  refusal.two_currencies: «{1}» puede estar en varias monedas. Usa un código, como `{2}`.
  refusal.not_positive: El importe tiene que ser mayor que cero.
  refusal.too_precise: "{1} tiene demasiados decimales: {2} tiene {3}. Redondéalo y envíalo otra vez."
  refusal.too_large: "{1} es un importe demasiado grande. Revísalo y envíalo otra vez."
  refusal.rounds_to_nothing: "{1} vale menos que la unidad mínima de {2}. Súmalo a otro apunte."
  refusal.unknown_currency: No conozco la moneda «{1}». Usa un código, como `USD`.
  refusal.charged_currency: Este apunte no se convierte a {1}. Indica la cifra en {2}.
  refusal.nothing_to_charge: No veo un apunte reciente para esa cifra. Responde a su tarjeta o usa `/edit 214 = 23,10`.
  refusal.bad_date: La fecha «{1}» no existe. Escríbela como `2026-03-02`.
  refusal.far_future: Falta más de un año para el {1}. Revisa el año.
  refusal.unknown_locale: No conozco el idioma «{1}». Escríbelo como `es-ES`.
  refusal.bad_payday: Un mes puede empezar del día 1 al {1}.
  refusal.currency_is_fixed: Las cuentas ya se llevan en {1} y la moneda no puede cambiar. Una cuenta puede tener cualquier moneda.
  refusal.bad_name: Un nombre necesita de 1 a {1} caracteres.
  refusal.name_taken: El nombre «{1}» ya está en uso. Elige otro.
  refusal.name_retaken: Eso recuperaría el nombre «{1}», que ahora está en uso. Cambia antes el nombre del otro.
  refusal.unknown_name: "No encuentro: {1} «{2}». Elige entre: {3}."
  refusal.none_yet: "No encuentro: {1} «{2}»."
  refusal.ambiguous_name: "«{1}» encaja con varios: {2}. Usa el nombre completo."
  refusal.named_twice: "{1} aparece dos veces."
  refusal.retired: "{1} ya no está en uso. Envíalo otra vez con otra opción."
  refusal.too_many: El límite de {1} es {2}.
  refusal.no_change: Eso no cambiaría nada.
  refusal.needs_guest: Solo un miembro puede hacerlo.
  refusal.needs_adult: Solo un adulto puede hacerlo.
  refusal.needs_owner: Solo un titular puede hacerlo.
  refusal.needs_group: Tiene que confirmarlo un adulto y el hogar no tiene un grupo donde preguntar.
  refusal.not_your_card: Esa tarjeta solo la puede cambiar {1}.
  refusal.already_member: "{1} ya es miembro."
  refusal.asker_gone: "{1} ya no es miembro activo."
  refusal.last_owner: Un hogar necesita un titular. Nombra antes a otra persona.
  refusal.last_chat: Un hogar necesita al menos un chat.
  refusal.chat_taken: Este chat ya pertenece a un hogar.
  refusal.no_entry: "No existe el apunte #{1}. Búscalo con `/find`."
  refusal.void: "#{1} ya está eliminado. `/undo {1}` lo recupera."
  refusal.private_entry: "#{1} es privado. Solo su autor puede cambiarlo, por mensaje directo."
  refusal.entry_moved_on: "#{1} cambió después de esta tarjeta. Mira `/why {1}` y pídelo de nuevo."
  refusal.changed_since: "#{1} ha cambiado desde entonces. `/undo {1}` deshace ese cambio y `/delete {1}` lo elimina."
  refusal.record_changed_since: Eso ha cambiado desde entonces. Míralo otra vez y pídelo de nuevo.
  refusal.kind_is_fixed: "#{1} no puede pasar a ese tipo. Elimínalo con `/delete {1}` y anótalo de nuevo."
  refusal.nothing_to_undo: Aquí no hay nada que deshacer. Para un apunte, indica su número, como `/undo 214`.
  refusal.cannot_amend: Una respuesta no puede cambiar esa tarjeta. Cancélala y envíalo otra vez, o usa `/edit`.
  refusal.which_line: Esa tarjeta tiene varias líneas. Nombra la que quieres, como `{1} 4,50`.
  refusal.edited_batch: Ese mensaje ya se guardó con otro número de apuntes. Cámbialos uno a uno, como `/edit {1} 14`.
  refusal.not_learned: No se ha aprendido nada para «{1}». Mira `/rules`.
  refusal.private_child: Los apuntes de un menor no pueden ser privados.
  refusal.private_in_group: Solo su autor puede hacer privado un apunte, por mensaje directo.
  refusal.private_shared: Solo puede ser privado un gasto, ingreso o devolución sin repartir.
  refusal.same_account: El dinero iría de {1} a {1}. Indica dos cuentas distintas.
  refusal.needs_second_account: Un traspaso necesita dos cuentas. Añade una, como `/account add Ahorro`.
  refusal.account_currency: "{1} se lleva en {2} y eso no puede cambiar. Añade otra cuenta."
  refusal.bad_account_kind: El tipo de una cuenta es cash, bank, card, savings, loan, investment o property.
  refusal.account_not_empty: "{1} aún tiene {2}. Traspásalo o usa antes `/account set {1} 0`."
  refusal.last_account: Un hogar necesita al menos una cuenta.
  refusal.used_by_rule: El apunte periódico «{2}» usa {1}. Cámbialo primero.
  refusal.bad_merge: Una categoría solo se puede fusionar con otra que esté en uso.
  refusal.fallback_category: "{1} recoge lo que no cabe en otra categoría. Puedes renombrarla o fusionarla."
  refusal.not_a_purchase: "#{1} no es un gasto que se pueda devolver."
  refusal.refund_too_large: "#{1} solo costó {2}. Revisa el importe."
  refusal.does_not_add_up: Las partes suman {1}, pero el total es {2}.
  refusal.only_costs_split: Solo se puede repartir un gasto o una devolución.
  refusal.nobody_to_split: Aún no hay otro adulto con quien repartir. Puede enviar `/join` en el grupo.
  refusal.needs_person: Di con quién es, como `presté 50 a Alex`.
  refusal.pay_yourself: No puedes saldar cuentas contigo.
  refusal.no_debt: No hay deuda pendiente con {1} en ese sentido. Mira `/owed`.
  refusal.debt_currency: La deuda con {1} está en {2}. Indica el importe en {2}.
  refusal.overpaid: "Sería más de lo debido: con {1} solo quedan {2}."

  # reports
  owed.title: Entre miembros
  owed.none: No se debe nada entre miembros.
  owed.owes: "{1} debe {2}"
  owed.is_owed: A {1} se le deben {2}
  owed.settle.one: Un pago lo salda
  owed.settle.other: "{1} pagos lo saldan"
  owed.pays: "{1} paga {3} a {2}"
  debts.title: Con otros
  debts.none: No hay deudas pendientes fuera del hogar.
  debt.lent: "{1} nos debe {2}"
  debt.borrowed: Debemos {2} a {1}
  debt.repaid: "{1}: nada pendiente"
  debt.written_off: "{1}: {2} dados por perdidos"
  debt.due: vence el {1}
  debt.overdue: ⚠ atrasada desde el {1}
  year.spent: Gasto
  year.income: Ingresos
  year.top: "Sobre todo en: {1}"
  chart.others.one: "{1} más"
  chart.others.other: "{1} más"
  total.all_time: Desde siempre
  total.until: Hasta el {1}
  total.since: Desde el {1}
  total.text: «{1}»
  total.by_tag: Un apunte cuenta en cada una de sus etiquetas.
  note.written_off: Se dan por perdidos {1}. Deja de contar como deuda y no es gasto ni ingreso.
  refusal.unknown_debt: Esa deuda no existe. Mira `/debts`.
  refusal.debt_closed: La deuda con {1} está cerrada.
  refusal.due_before_loan: El préstamo es del {1}, así que no puede vencer el {2}.
  refusal.not_a_date: No puedo leer «{1}» como fecha. Escríbela como `2026-05-01`.
  refusal.two_dates: «{1}» puede ser `{2}` o `{3}`. Escribe la que quieres decir.
  refusal.backwards_dates: El {1} es posterior al {2}. Pon primero la fecha anterior, con su año.
  refusal.total_ambiguous: «{1}» tiene aquí varios sentidos. Di cuál, como `/total {2} {1}`, o ponlo entre comillas para buscarlo.
  refusal.nothing_to_settle: No tienes ese pago pendiente con {1}. Mira `/owed`.
  refusal.settle_currency: Con {1} tienes que saldar en varias monedas. Indica una, como `/settle {1} {2}`.
  refusal.not_your_payment: Solo {1} o {2} pueden anotar ese pago.
  refusal.oversettled: "Es más de lo debido: {1} tiene que pagar {3} a {2}. Mira `/owed`."
  refusal.refunded_already: "#{1} costó {2} y ya se han devuelto {3}. Revisa el importe."
  refusal.private_category: Todos ven las categorías, así que un apunte privado no puede añadir «{1}». Usa otra o una etiqueta.
  refusal.overpaid_after: Quedaría más devuelto que prestado con {1}. Elimina antes el pago; `/debt {1}` lo muestra.
  note.oversettled: "⚠ Es más de lo debido: {1} tiene que pagar {3} a {2}. El resto quedará a deber al revés."
  note.private_category: Todos ven las categorías, así que «{1}» pasa a ser una etiqueta privada.
  debt.reverse: "`/delete` y su número anula un pago."
  button.by_category: Por categoría
  total.matches.one: "{1} apunte coincide."
  total.matches.other: "{1} apuntes coinciden."
  worth.title: "Patrimonio: {1}"
  worth.unknown: ⚠ Sin contar, hoy no hay cambio
  stats.title: Tarjetas recientes confirmadas sin cambios
  stats.none: Aún no se ha respondido a ninguna tarjeta.
  stats.unchanged: "{1} % ({2} de {3})"
  stats.changed: "corregidas antes: {1}"
  stats.cancelled: "canceladas: {1}"
  menu.year: El año, mes a mes
  menu.total: Sumar cualquier gasto
  menu.owed: Quién debe a quién
  menu.settle: Saldar cuentas con un miembro
  menu.debts: Dinero prestado y debido
  menu.networth: Todo lo que tenéis y debéis
  menu.stats: Cuánto aciertan mis tarjetas
  usage.year: "Por ejemplo: `/year` · `/year 2026`"
  usage.total: "Por ejemplo: `/total groceries march` · `/total #rome` · `/total by member 2026` · `/total Visa last month` · `/total coffee from 2026-01-01 to 2026-03-15`"
  usage.owed: "Por ejemplo: `dinner 90 split` · `/owed`"
  usage.settle: "Por ejemplo: `/settle Ben` · `/settle Ben 45 EUR`"
  usage.debts: "Por ejemplo: `lent Alex 50` · `/debt Alex` · `/debt due Alex 1 May` · `/debt rename Alex to Alexa` · `/debt write off Alex` · `/debts all`"
  usage.networth: "Por ejemplo: `/networth`"
  usage.stats: "Por ejemplo: `/stats`"

  # slack
  slack.absent: No estoy en esta conversación, así que no se ha hecho nada. Añádeme a un canal con `/invite @Tuppence` o envíame un mensaje directo.
  slack.uncertain: Si aquí no aparece ninguna respuesta, añádeme al canal con `/invite @Tuppence` o envíame un mensaje directo.
